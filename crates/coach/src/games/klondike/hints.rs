//! Klondike hints: a look through the stock, and then the search's steps, one real move at a time.
//!
//! Hints have no memory, and the stock can be gone through for ever. They still never loop, since
//! each makes headway on the first of these that it changes:
//!
//! 1. A card is seen for the first time, or leaves the talon, or stops being a base. None of that
//!    can be undone.
//! 2. A draw passes a card that only this pass could show. Only taking a card brings such back.
//! 3. Otherwise the search is given the very same board, and so picks the same step. Each hint is a
//!    draw that brings the step's card nearer to the top of the waste, or a move along a shortest
//!    way to the step's arrangement, as in Vegas. Neither undoes the other.
//!
//! In the first pass, every hint is a draw of unseen cards or sends up a card that stays up.

use jackpeak_rules::{Card, Draw, Move, Seen, piles};

use super::board::{DrawOne, DrawThree, Klondike};
use crate::{
    engine::{
        Board, Outlook, Plan, bits,
        search::{Allowance, Search},
    },
    games::{
        coach::Advice,
        network::{Network, network},
        piles::{
            arrangements::{fullest, next_shift},
            moves::{flip, is_loose, loose_cards, shuffle, table_of, to_pile, towards},
            tableau::{Tableau, bit_of, card_at},
        },
        vegas::board::{Act, VegasStep},
    },
    why::Why,
};

const ALLOWANCE: Allowance = Allowance {
    work: 300,
    margins: [0.06, 0.015],
};
/// The orders of the unseen cards that are tried when more than one card is to be turned.
const SAMPLES: usize = 24;

pub(super) fn network_of<const THREES: bool>() -> &'static Network {
    static DRAW_ONE: Network = network!(DrawOne, "klondike1.bin");
    static DRAW_THREE: Network = network!(DrawThree, "klondike3.bin");
    if THREES { &DRAW_THREE } else { &DRAW_ONE }
}

pub(super) fn advise<const THREES: bool>(seen: &Seen, table: &piles::Seen) -> Advice {
    let mut picker = Picker::<THREES>::new();
    let (mv, cause) = picker.next_move(seen, table);
    let Some((board, plan)) = picker.planned else {
        return Advice::new(mv, cause, picker.outlook(seen, None));
    };
    Advice {
        planned: bits(board.unmoved() & !plan.end.unmoved())
            .map(card_at)
            .collect(),
        ..Advice::new(mv, cause, plan.outlook)
    }
}

/// The outlook after a legal move, and the flips that are due.
pub(super) fn outlook<const THREES: bool>(seen: &Seen, mv: Move) -> Outlook {
    Picker::<THREES>::new().outlook(seen, Some(mv))
}

/// Picks the moves of one game. It remembers only what it would otherwise work out again, so its
/// moves are those of a new one.
pub(super) struct Picker<const THREES: bool> {
    search: Search<'static, Klondike<THREES>>,
    /// The last tableau, and its fullest arrangement.
    arranged: Option<(Tableau, Tableau)>,
    /// The last board searched, and its best plan.
    planned: Option<(Klondike<THREES>, Plan<Klondike<THREES>>)>,
}

impl<const THREES: bool> Picker<THREES> {
    pub(super) fn new() -> Self {
        Self {
            search: Search::remembering(network_of::<THREES>().get()),
            arranged: None,
            planned: None,
        }
    }

    pub(super) fn next_move(&mut self, seen: &Seen, table: &piles::Seen) -> (Option<Move>, Why) {
        if let Some(flip) = flip(seen) {
            return (Some(flip), Why::FlipIsFree);
        }
        if !table.knows_stock() {
            return first_pass(seen, table);
        }
        let (now, step) = self.step(table);
        let wanted = match step.act {
            Act::Up(bit) | Act::Across(bit) => Some(card_at(bit.into())),
            _ if step.from == now => return (None, Why::NothingLeftToTry),
            _ => None,
        };
        // Cards go up at once, but come back only when the card that needs them is at hand.
        if let Some(card) = wanted.filter(|&card| is_buried(table, card))
            && next_shift(now, step.from).is_none_or(|bit| now.home >> bit & 1 != 0)
        {
            return (Some(Move::Draw), why_draw(seen, table, card));
        }
        let (mv, cause) = towards(seen, table, now, step);
        if let Some(Move::ToFoundation(card)) = mv
            && let Some(across) = self.instead_of_detour(seen, table, card)
        {
            return (Some(across), Why::NeededToBuild { card });
        }
        // The next card of the waste is not what these moves are for.
        let cause = match cause {
            Why::UpUncoversWaste { card, .. } => Why::UpScores { card },
            Why::AcrossUncoversWaste { card, .. } | Why::AcrossSavesCard { card } => {
                Why::AcrossOpensWay { card }
            }
            cause => cause,
        };
        (mv, cause)
    }

    /// A card that would go up only to come back for the next step goes to its pile at once.
    fn instead_of_detour(&mut self, seen: &Seen, table: &piles::Seen, card: Card) -> Option<Move> {
        let across = to_pile(seen, card).filter(|_| is_loose(table, card))?;
        let mut after = seen.guess();
        after.play(Move::ToFoundation(card)).ok()?;
        if flip(after.seen()).is_some() {
            return None;
        }
        let (_, step) = self.step(table_of(after.seen()));
        (step.from.home >> bit_of(card) & 1 == 0).then_some(across)
    }

    /// The tableau as it is, and the step to make. The stock must be known, and no flip due.
    fn step(&mut self, table: &piles::Seen) -> (Tableau, VegasStep) {
        let now = Klondike::<THREES>::new(table, table.known_stock());
        let known = self.arranged.filter(|&(last, _)| last == now.tableau());
        let from = known.map_or_else(|| fullest(now.tableau()), |(_, from)| from);
        self.arranged = Some((now.tableau(), from));
        let board = now.arranged(from);
        // A card on the table goes first, and then the one that is fewest draws away.
        let coming = table.known_stock().iter().chain(table.waste());
        let draws = |&bit: &usize| {
            let card = card_at(bit);
            (coming.clone().position(|&next| next == card)).filter(|_| is_buried(table, card))
        };
        if let Some(bit) = bits(board.safe_cards()).min_by_key(draws) {
            let act = Act::Up(bit as u8);
            return (now.tableau(), VegasStep { from, act });
        }
        let known = self.planned.filter(|&(last, _)| last == board);
        let plan = known.map_or_else(|| self.search.best(&board, ALLOWANCE), |(_, plan)| plan);
        self.planned = Some((board, plan));
        (now.tableau(), plan.first)
    }

    /// The outlook after a move, if any, and the flips that are due.
    fn outlook(&mut self, seen: &Seen, mv: Option<Move>) -> Outlook {
        let mut hidden = seen.unseen();
        let imagine = |hidden: &[Card]| {
            let mut position = seen.imagine(hidden).expect("these are the unseen cards");
            let mut next = mv.or_else(|| flip(seen));
            while let Some(mv) = next {
                position.play(mv).expect("the move is legal");
                next = flip(position.seen());
            }
            Klondike::<THREES>::new(table_of(position.seen()), position.stock()).tidied()
        };
        let board = imagine(&hidden);
        let turned = hidden.len() - board.unseen().count();
        if turned == 0 {
            return self.search.outlook(&board, 1);
        }
        let cases = if turned == 1 { hidden.len() } else { SAMPLES };
        let mut rng = fastrand::Rng::with_seed(0);
        Outlook::mean((0..cases).map(|_| {
            match turned {
                // This puts each card in each place once.
                1 => hidden.rotate_left(1),
                _ => shuffle(&mut hidden, &mut rng),
            }
            (self.search.outlook(&imagine(&hidden), 0), 1)
        }))
    }
}

/// Every move can wait until the stock has been seen, and is then better judged. So only the safe
/// ones are made.
pub(super) fn first_pass(seen: &Seen, table: &piles::Seen) -> (Option<Move>, Why) {
    if let Some(safe @ Move::ToFoundation(card)) = table.safe_move() {
        return (Some(safe), Why::UpIsSafe { card });
    }
    let cause = match tempting(seen, table) {
        Some(card)
            if table.game().terms().draw == Draw::Three && table.waste().last() == Some(&card) =>
        {
            Why::DrawKeepsOrder { card }
        }
        Some(card) => Why::LookBeforeMoving { card },
        None => Why::LookThroughStock,
    };
    (Some(Move::Draw), cause)
}

/// A card that a player would want to move: best of all, to a foundation.
fn tempting(seen: &Seen, table: &piles::Seen) -> Option<Card> {
    let can_go_up = |&card: &Card| seen.check(Move::ToFoundation(card)).is_ok();
    let can_move = |&card: &Card| table.click(card).is_some();
    (loose_cards(table).find(can_go_up)).or_else(|| loose_cards(table).find(can_move))
}

/// Whether it takes a draw to get at this card.
fn is_buried(table: &piles::Seen, card: Card) -> bool {
    let under_top = table.waste().split_last().map_or(&[][..], |(_, rest)| rest);
    under_top.contains(&card) || table.known_stock().contains(&card)
}

fn why_draw(seen: &Seen, table: &piles::Seen, card: Card) -> Why {
    let can_go_up = |&&top: &&Card| seen.check(Move::ToFoundation(top)).is_ok();
    match table.waste().last().filter(can_go_up) {
        _ if table.stock() == 0 => Why::TurnOverToReach { card },
        Some(&other) => Why::DrawPast { card, other },
        None => Why::DrawToReach { card },
    }
}
