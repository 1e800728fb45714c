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
    pub fn left_of(&self, mut challenge: Challenge, seen: &Seen) -> Option<Challenge> {
        if let Challenge::TakeRank { rank, count, .. } = &mut challenge {
            // An imagined game has made up which cards were taken from the peaks.
            let is_made_up = |card: &&Card| card.rank() == *rank && seen.is_scored(**card);
            let made_up = Card::ALL.iter().filter(is_made_up).count() as u8;
            *count = count.saturating_sub(self.taken).saturating_add(made_up);
        }
        match (self.reached, challenge.headway_at(seen, self.moves.into())) {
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
            line: self.line.strip_prefix(&[mv]).unwrap_or(&[]).to_vec(),
        };
        next.reached =
            self.has_reached(aim, before.seen()) || next.has_reached(aim, position.seen());
        Ok(next)
    }

    fn has_reached(&self, aim: Aim, seen: &Seen) -> bool {
        matches!(aim, Aim::Meet(challenge) if aim != Aim::default()
            && self.left_of(challenge, seen) == Some(Challenge::JustWin {}))
    }
}
