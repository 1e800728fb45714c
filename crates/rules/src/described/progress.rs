//! What a game has come to that its table does not show.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::{
    Aim, Card, Challenge, Headway, Illegal, Move, Position, Seen,
    peaks::{Place, TIPS},
};

/// No game earns this many, and no sum with it overflows.
const MOST_PEAKS_POINTS: u32 = 1_000_000;
const MOST_PILES_POINTS: u32 = 10_000;

/// What a goal counts, and no table shows. Whatever is left out is as at the deal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    /// The moves so far, less flips.
    pub moves: u16,
    /// The points so far.
    pub points: u32,
    /// TriPeaks: the cards taken since the last draw.
    pub run: u8,
    /// The cards taken of the rank that `take_rank` asks for.
    pub taken: u8,
    /// Whether the goal needs only the win from here.
    pub reached: bool,
    /// Whether the goal was seen to be still undone after its last move.
    pub late: bool,
    /// The rest of the winning line that is being followed, if every card is known.
    #[cfg_attr(feature = "openapi", schema(value_type = Vec<String>))]
    pub line: Vec<Move>,
}

impl Progress {
    /// The game at this table, if its unknown cards are the [unused](Table::unused) ones in this
    /// `order`.
    pub fn imagine<K: Ord>(
        &self,
        table: &Table,
        order: impl FnMut(&Card) -> K,
    ) -> Result<Position, Illegal> {
        let position = table.guessing_by(order)?.laid_out();
        let seen = self.counted(position.seen().clone());
        Ok(Position::described(position.deal().clone(), seen))
    }

    /// The same cards, with these points and this run.
    pub fn counted(&self, mut seen: Seen) -> Seen {
        match &mut seen {
            Seen::Piles(piles) => piles.points = self.points.min(MOST_PILES_POINTS) as u16,
            Seen::Peaks(peaks) => {
                let tips = peaks.peaks().into_iter().take(TIPS);
                peaks.runs.peaks_cleared = tips.filter(|&tip| tip == Place::Gone).count() as u8;
                peaks.runs.current = self.run.min(peaks.cards());
                peaks.runs.points = self.points.min(MOST_PEAKS_POINTS);
            }
        }
        seen
    }

    /// What a challenge still asks of an [imagined](Self::imagine) game, with its moves counted
    /// from there. `None` if it is missed.
    ///
    /// No table shows when a deed was done, so it was in time unless it was seen to be `late`.
    pub fn left_of(&self, mut challenge: Challenge, seen: &Seen) -> Option<Challenge> {
        if let Challenge::TakeRank { rank, count, .. } = &mut challenge {
            // An imagined game has made up which cards were taken from the peaks.
            let is_made_up = |card: &&Card| card.rank() == *rank && seen.is_scored(**card);
            let made_up = Card::ALL.iter().filter(is_made_up).count() as u8;
            *count = count.saturating_sub(self.taken).saturating_add(made_up);
        }
        let headway = match challenge {
            _ if self.late && challenge.deadline().is_some() => Headway::Missed,
            // A win is the last move, so its time is known.
            Challenge::WinInMoves { .. } => challenge.headway_at(seen, self.moves.into()),
            _ if challenge.headway_at(seen, 0) == Headway::Reached => Headway::Reached,
            _ => challenge.headway_at(seen, self.moves.into()),
        };
        match (self.reached, headway) {
            (true, _) | (_, Headway::Reached) => Some(Challenge::JustWin {}),
            (false, Headway::Missed) => None,
            (false, Headway::Open) => Some(match challenge.deadline() {
                Some(last) => challenge.with_deadline(last - self.moves),
                None => challenge,
            }),
        }
    }

    /// The progress after a move at this table.
    pub fn after(&self, table: &Table, aim: Aim, mv: Move) -> Result<Self, Illegal> {
        let before = self.imagine(table, |card| card.index())?;
        let mut position = before.clone();
        position.play(mv)?;
        let is_wanted = matches!((aim, mv), (Aim::Meet(Challenge::TakeRank { rank, .. }), Move::Take(card))
            if card.rank() == rank);
        let mut next = Self {
            moves: self.moves.saturating_add(mv.counts().into()),
            points: position.seen().points().unwrap_or(0),
            run: match position.seen() {
                Seen::Peaks(peaks) => peaks.runs().current,
                Seen::Piles(_) => 0,
            },
            taken: self.taken.saturating_add(is_wanted.into()),
            reached: false,
            late: false,
            line: self.line.strip_prefix(&[mv]).unwrap_or(&[]).to_vec(),
        };
        if let Aim::Meet(challenge) = aim
            && aim != Aim::default()
        {
            let is_reached = |left| left == Some(Challenge::JustWin {});
            let was_reached = is_reached(self.left_of(challenge, before.seen()));
            next.late = !was_reached && challenge.deadline().is_some_and(|last| next.moves > last);
            next.reached = was_reached || is_reached(next.left_of(challenge, position.seen()));
        }
        Ok(next)
    }
}
