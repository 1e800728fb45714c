//! What the coach goes on to do. A hint may promise only that.

use std::cell::OnceCell;

use jackpeak_rules::{Card, Move, Rank, Seen, Tally, piles::builds_on};

use crate::{
    games::{coach::Advice, coach_of},
    why::Why,
};

/// A promise about what comes later than this is no use to a player.
const MOST_MOVES: usize = 40;

/// Where the tables that the coach is asked about come from.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    Game,
    /// A description does not tell the run in hand, so each later hint starts from none.
    Description,
}

/// The moves of the hints from a table on, up to the first that turns a card. Each takes a search, so
/// they are worked out only if they are asked for.
pub(crate) struct Sequel<'a> {
    seen: &'a Seen,
    advice: &'a Advice,
    source: Source,
    found: OnceCell<(Vec<Move>, u8)>,
}

impl<'a> Sequel<'a> {
    pub(crate) fn new(seen: &'a Seen, advice: &'a Advice, source: Source) -> Self {
        let found = OnceCell::new();
        Self {
            seen,
            advice,
            source,
            found,
        }
    }

    fn found(&self) -> &(Vec<Move>, u8) {
        self.found.get_or_init(|| {
            let mut follower = coach_of(self.seen.game()).follower(1.0);
            let mut known = std::iter::repeat_n(self.advice.mv, self.advice.times);
            let mut follower = |seen: &Seen| match self.source {
                Source::Game => follower(seen),
                Source::Description => follower(&seen.clone().with_tally(Tally::default())),
            };
            let player = |seen: &Seen| known.next().unwrap_or_else(|| follower(seen));
            until_a_card_turns(self.seen, player, MOST_MOVES)
        })
    }

    fn has(&self, is_it: impl Fn(Move) -> bool) -> bool {
        self.found().0.iter().any(|&mv| is_it(mv))
    }

    /// In TriPeaks, the cards that it takes, and those that the last of them turns over.
    pub(crate) fn run(&self) -> (u8, u8) {
        match self.found() {
            (takes, _) if takes.last() == Some(&Move::Draw) => (takes.len() as u8 - 1, 0),
            (takes, turned) => (takes.len() as u8, *turned),
        }
    }

    fn builds(&self, is_it: impl Fn(Card) -> bool) -> bool {
        self.has(|mv| matches!(mv, Move::ToPile(card, _) if is_it(card)))
    }

    fn plays(&self, card: Card) -> bool {
        self.builds(|built| built == card) || self.sends_up(card)
    }

    fn sends_up(&self, card: Card) -> bool {
        self.has(|mv| mv == Move::ToFoundation(card))
    }

    /// Whether a hint may give this reason: all that it says will follow does, and the player has seen
    /// each card that it names.
    pub(crate) fn bears_out(&self, why: Why) -> bool {
        match why {
            Why::DrawMissesRun { run, .. } | Why::LongerRun { run, .. } => self.run().0 == run,
            Why::RunTurnsMore { turned, .. } => self.run().1 == turned,
            Why::UpUncoversWaste { under: card, .. }
            | Why::AcrossUncoversWaste { under: card, .. }
            | Why::DrawBuriesTwo { under: card, .. }
            | Why::MakesWay { other: card, .. }
            | Why::BringsInReach { other: card, .. } => self.plays(card),
            Why::GivesHome { other, .. }
            | Why::DrawBuriesHome { other, .. }
            | Why::BackToMakeRoom { other, .. } => self.builds(|card| card == other),
            Why::AcrossFrees { under: card, .. } | Why::BackToHelpUp { other: card, .. } => {
                self.sends_up(card)
            }
            Why::BackToLetOthersUp { .. } => self.has(|mv| matches!(mv, Move::ToFoundation(_))),
            Why::NeededToBuild { card } => self.builds(|other| builds_on(other, card)),
            Why::AcrossEmptiesPile { .. } => self.builds(|card| card.rank() == Rank::KING),
            Why::TakesHome { other, .. } | Why::TakesSpace { other, .. } => {
                !self.seen.unseen().contains(&other)
            }
            // The others promise nothing, or only the card that their draws stop at.
            _ => true,
        }
    }
}

/// A player's next moves, as far as they do not depend on where the unseen cards lie, and the number
/// of cards that the last of them turns.
pub(crate) fn until_a_card_turns(
    seen: &Seen,
    mut player: impl FnMut(&Seen) -> Option<Move>,
    most_moves: usize,
) -> (Vec<Move>, u8) {
    let (mut position, unseen) = (seen.guess(), seen.unseen().len());
    let (mut moves, mut turned) = (Vec::new(), 0);
    while turned == 0
        && moves.len() < most_moves
        && !position.seen().is_won()
        && let Some(mv) = player(position.seen())
    {
        position.play(mv).expect("players choose legal moves");
        moves.push(mv);
        turned = unseen - position.seen().unseen().len();
    }
    (moves, turned as u8)
}
