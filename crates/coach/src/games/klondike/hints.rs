//! Klondike hints: the picker's steps, spelled out as real moves.

use jackpeak_rules::{Card, Draw, Move, Seen, piles};

use super::{
    board::{DrawOne, DrawThree, Klondike},
    picker::{Pick, Picker},
};
use crate::{
    engine::{Board, Outlook, Prices, bits},
    games::{
        coach::Advice,
        network::{Network, network},
        piles::{
            arrangements::{Shift, least_shift},
            moves::{act, flip, is_loose, loose_cards, shift, shuffle, table_of, to_pile},
            tableau::{bit_of, card_at},
        },
        vegas::board::Act,
    },
    why::Why,
};

/// The orders of the unseen cards that are tried when more than one card is to be turned.
const SAMPLES: usize = 24;

pub(super) fn network_of<const THREES: bool>() -> &'static Network {
    static DRAW_ONE: Network = network!(DrawOne, "klondike1.bin");
    static DRAW_THREE: Network = network!(DrawThree, "klondike3.bin");
    if THREES { &DRAW_THREE } else { &DRAW_ONE }
}

/// Gives the hints of one game.
pub(super) struct Hinter<const THREES: bool>(Picker<THREES>);

/// A move, why it is made, and how many times in a row.
pub(super) struct Idea {
    pub(super) mv: Option<Move>,
    cause: Why,
    times: usize,
}

impl From<(Option<Move>, Why)> for Idea {
    fn from((mv, cause): (Option<Move>, Why)) -> Self {
        let times = 1;
        Self { mv, cause, times }
    }
}

impl<const THREES: bool> Hinter<THREES> {
    pub(super) fn new(prices: Prices) -> Self {
        Self(Picker::new(network_of::<THREES>().get(), prices))
    }

    pub(super) fn hasty(prices: Prices) -> Self {
        let mut hinter = Self::new(prices);
        hinter.0.is_hasty = true;
        hinter
    }

    pub(super) fn advise(&mut self, seen: &Seen) -> Advice {
        let Idea { mv, cause, times } = self.idea(seen);
        if matches!(mv, Some(Move::Flip(_))) {
            return Advice::new(mv, cause, self.outlook(seen, None));
        }
        let board = self.0.board(table_of(seen));
        let plan = self.0.plan(board.tidied());
        let planned = bits(board.unmoved() & !plan.end.unmoved());
        Advice {
            times,
            planned: planned.map(card_at).collect(),
            ..Advice::new(mv, cause, plan.outlook)
        }
    }

    pub(super) fn idea(&mut self, seen: &Seen) -> Idea {
        if let Some(flip) = flip(seen) {
            return (Some(flip), Why::FlipIsFree).into();
        }
        let (table, Pick { draws, step }) = (table_of(seen), self.0.pick(seen));
        let needed = least_shift(table, step);
        let (mv, cause) = match (needed, step.act) {
            (Some(Shift::Safe(card)), _) => (Some(Move::ToFoundation(card)), why_safe(seen, card)),
            // The tableau is made ready only once the card that needs it is at hand.
            (_, Act::Up(bit) | Act::Across(bit)) if draws > 0 => {
                let cause = why_reach(seen, table, card_at(bit.into()), draws);
                return Idea {
                    times: draws,
                    ..(Some(Move::Draw), cause).into()
                };
            }
            (Some(Shift::Needed(card)), _) => shift(seen, table, card, step),
            (None, Act::Stop) => (None, Why::NothingLeftToTry),
            (None, Act::Draw) => (Some(Move::Draw), why_explore(table)),
            (None, step) => act(seen, table, step),
        };
        if let Some(Move::ToFoundation(card)) = mv
            && let Some(across) = self.instead_of_detour(seen, card)
        {
            return (Some(across), Why::NeededToBuild { card }).into();
        }
        // Before the last pass, the waste comes round again, and its next card is not what a move is for.
        let cause = match cause {
            _ if table.is_last_pass() => cause,
            Why::UpUncoversWaste { card, .. } => Why::UpScores { card },
            Why::AcrossUncoversWaste { card, .. } | Why::AcrossSavesCard { card } => {
                Why::PlayWhileOnTop { card }
            }
            _ => cause,
        };
        (mv, cause).into()
    }

    /// A card that would go up only to come back for the next step goes to its pile at once.
    fn instead_of_detour(&mut self, seen: &Seen, card: Card) -> Option<Move> {
        let across = to_pile(seen, card).filter(|_| is_loose(table_of(seen), card))?;
        let mut next_step = |mv| {
            let mut after = seen.guess();
            after
                .play(mv)
                .ok()
                .filter(|()| flip(after.seen()).is_none())?;
            Some(self.0.pick(after.seen()).step)
        };
        let step = next_step(Move::ToFoundation(card))?;
        let comes_back = step.from.home >> bit_of(card) & 1 == 0;
        (comes_back && next_step(across)?.act == step.act).then_some(across)
    }

    /// The outlook after a legal move, if any, and the flips that are due.
    pub(super) fn outlook(&mut self, seen: &Seen, mv: Option<Move>) -> Outlook {
        let mut hidden = seen.unseen();
        let imagine = |hidden: &[Card]| {
            let mut position = seen.imagine(hidden).expect("these are the unseen cards");
            let mut next = mv.or_else(|| flip(seen));
            while let Some(mv) = next {
                position.play(mv).expect("the move is legal");
                next = flip(position.seen());
            }
            Klondike::<THREES>::new(table_of(position.seen())).tidied()
        };
        let board = imagine(&hidden);
        let turned = hidden.len() - board.unseen().count();
        if turned == 0 {
            return self.0.search.outlook(&board, 1);
        }
        let cases = if turned == 1 { hidden.len() } else { SAMPLES };
        let mut rng = fastrand::Rng::with_seed(0);
        Outlook::mean((0..cases).map(|_| {
            match turned {
                // This puts each card in each place once.
                1 => hidden.rotate_left(1),
                _ => shuffle(&mut hidden, &mut rng),
            }
            (self.0.search.outlook(&imagine(&hidden), 0), 1)
        }))
    }
}

/// For a player who does not know the waste. With no pass limit, every move can wait until the whole
/// stock has been seen, so only the safe ones are made.
pub(super) fn look_through(table: &piles::Seen) -> (Option<Move>, Why) {
    if let Some(safe @ Move::ToFoundation(card)) = table.safe_move() {
        return (Some(safe), Why::UpIsSafe { card });
    }
    let cause = match tempting(table) {
        Some(card) => Why::LookBeforeMoving { card },
        None => Why::LookThroughStock,
    };
    (Some(Move::Draw), cause)
}

/// A card that a player would want to move: best of all, to a foundation.
fn tempting(table: &piles::Seen) -> Option<Card> {
    let clicks = loose_cards(table).filter_map(|card| Some((card, table.click(card)?)));
    let best = clicks.min_by_key(|&(card, mv)| mv != Move::ToFoundation(card));
    best.map(|(card, _)| card)
}

fn why_safe(seen: &Seen, card: Card) -> Why {
    match seen.cards() + 1 == seen.game().all_cards() {
        true => Why::LastCard { card },
        false => Why::UpIsSafe { card },
    }
}

/// Why to draw cards that have not been seen.
fn why_explore(table: &piles::Seen) -> Why {
    let shifts_stock = table.game().terms().draw == Draw::Three && !table.is_last_pass();
    match tempting(table) {
        Some(card) if shifts_stock && table.waste().last() == Some(&card) => {
            Why::DrawKeepsOrder { card }
        }
        Some(card) => Why::DrawLeaving { card },
        None => Why::DrawNothingHelps,
    }
}

fn why_reach(seen: &Seen, table: &piles::Seen, card: Card, draws: usize) -> Why {
    let can_go_up = |&&top: &&Card| seen.check(Move::ToFoundation(top)).is_ok();
    let draws_left = table.stock().div_ceil(table.game().terms().draw as u8);
    match table.waste().last().filter(can_go_up) {
        Some(&other) => Why::DrawPast { card, other },
        None if draws > draws_left.into() => Why::TurnOverToReach { card },
        None => Why::DrawToReach { card },
    }
}
