//! Picks Klondike's next step, and the draws of seen cards that come before it.
//!
//! Hints have no memory, and the search may change its mind as the draws bring other cards to the top.
//! So the picker makes those draws in its head, and searches again wherever a card could be moved,
//! until the search wants no more draws. Its answer from anywhere along the way is then the same.
//!
//! Hints never loop. Each step sees a card for the first time, or takes one from the talon, or moves
//! a base, and none of that can be undone. Each move before it is a draw towards the step's card, or
//! a shift [towards](crate::games::piles::arrangements) its arrangement. Neither undoes the other.

use jackpeak_rules::{Move, Position, Seen, piles};

use super::board::Klondike;
use crate::{
    engine::{
        Plan, Prices, bits,
        net::Net,
        search::{Allowance, Search},
    },
    games::{
        piles::{arrangements::fullest, moves::table_of, sure_steps::sure_step, tableau::Tableau},
        vegas::board::{Act, VegasStep},
    },
};

const ALLOWANCE: Allowance = Allowance {
    work: 300,
    margins: [0.04, 0.015],
};

/// A step, and how many draws of seen cards come first. Turning the waste over is one.
#[derive(Clone, Copy)]
pub(super) struct Pick {
    pub(super) draws: usize,
    pub(super) step: VegasStep,
}

/// It remembers only what it would otherwise work out again, so its picks are those of a new one.
pub(super) struct Picker<const THREES: bool> {
    pub(super) search: Search<'static, Klondike<THREES>>,
    /// Whether it takes the network's word, and neither looks ahead nor proves anything.
    pub(super) is_hasty: bool,
    /// The last tableau, and its fullest arrangement.
    arranged: Option<(Tableau, Tableau)>,
    /// The boards that were searched in this game, and their best plans.
    planned: Vec<(Klondike<THREES>, Plan<Klondike<THREES>>)>,
    /// The same boards, and the steps that were picked.
    stepped: Vec<(Klondike<THREES>, VegasStep)>,
}

impl<const THREES: bool> Picker<THREES> {
    pub(super) fn new(net: &'static Net, prices: Prices) -> Self {
        Self {
            search: Search::remembering(net, prices),
            is_hasty: false,
            arranged: None,
            planned: Vec::new(),
            stepped: Vec::new(),
        }
    }

    /// The board that stands for every arrangement of a table on which no flip is due.
    pub(super) fn board(&mut self, table: &piles::Seen) -> Klondike<THREES> {
        let now = Klondike::<THREES>::new(table);
        let known = self.arranged.filter(|&(last, _)| last == now.tableau());
        let from = known.map_or_else(|| fullest(now.tableau()), |(_, from)| from);
        self.arranged = Some((now.tableau(), from));
        now.arranged(from)
    }

    /// No flip may be due.
    pub(super) fn pick(&mut self, seen: &Seen) -> Pick {
        let start = self.board(table_of(seen));
        let (mut board, mut position, mut laps) = (start, seen.guess(), Vec::new());
        for draws in 0.. {
            if draws == 0 || board.has_choice() {
                let step = self.step(board, &position);
                if !board.must_reach(step) {
                    // A move on the table is no better for waiting.
                    let draws = if board.plays_top(step) { draws } else { 0 };
                    return Pick { draws, step };
                }
            }
            board.draw();
            position.play(Move::Draw).expect("a card is in reach");
            if board.top() == 0 {
                if laps.contains(&board) {
                    break;
                }
                laps.push(board);
            }
        }
        // The search would go round for ever, so its plan from the start of a pass stands.
        let step = self.step(board, &position);
        let (mut board, mut draws) = (start, 0);
        while board.must_reach(step) {
            board.draw();
            draws += 1;
        }
        Pick { draws, step }
    }

    fn step(&mut self, board: Klondike<THREES>, position: &Position) -> VegasStep {
        if let Some(bit) = bits(board.safe_cards()).next() {
            return board.plain_step(Act::Up(bit as u8));
        }
        if let Some(&(_, step)) = self.stepped.iter().rfind(|(known, _)| *known == board) {
            return step;
        }
        let plan = self.plan(board);
        let others = || [self.search.first_steps(&board), board.every_step()].concat();
        let step = match plan.wins() || self.is_hasty {
            true => plan.first,
            false => sure_step(position.seen(), plan.first, others),
        };
        self.stepped.push((board, step));
        step
    }

    pub(super) fn plan(&mut self, board: Klondike<THREES>) -> Plan<Klondike<THREES>> {
        if let Some(&(_, plan)) = self.planned.iter().rfind(|(known, _)| *known == board) {
            return plan;
        }
        let allowance = match self.is_hasty {
            true => Allowance::NONE,
            false => ALLOWANCE,
        };
        let plan = self.search.best(&board, allowance);
        self.planned.push((board, plan));
        plan
    }
}
