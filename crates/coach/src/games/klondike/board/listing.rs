//! The plans of Klondike. There are too many series of steps to try them all, so each flip that may
//! be possible is looked for by itself, with the steps that it needs. Any other step can wait until
//! the card has been seen, unless in draw three it brings a needed card in reach.

use rustc_hash::FxHashSet;

use super::{
    packed::{Acts, Key, Klondike},
    prospects::Prospects,
};
use crate::{
    engine::{Board, Lister, Plan, bits},
    games::vegas::board::{Act, VegasStep},
};

/// The most boards to pass through for one flip, and the most when the game hangs on it.
const MOST_BOARDS: usize = 400;
const LAST_HOPE: usize = 3000;

/// A board on the way, and the first step towards it.
type Way<const THREES: bool> = (Option<VegasStep>, Klondike<THREES>);

/// Finds plans flip by flip.
#[derive(Default)]
pub(crate) struct ByFlip<const THREES: bool> {
    met: FxHashSet<Key>,
    ways: Vec<Way<THREES>>,
    /// What each of the ways needs for the flip.
    needs: Vec<Acts>,
}

impl<const THREES: bool> Lister<Klondike<THREES>> for ByFlip<THREES> {
    fn list(&mut self, board: &Klondike<THREES>, plans: &mut Vec<Plan<Klondike<THREES>>>) {
        if let Some(bit) = bits(board.safe(board.lids())).next() {
            let (from, act) = (board.tableau(), Act::Up(bit as u8));
            let step = VegasStep { from, act };
            return plans.push(Plan::new(step, board.after(step)));
        }
        let may = board.prospects();
        let flips = may.acts(board.lids());
        for most in [MOST_BOARDS, LAST_HOPE] {
            let ups = bits(flips.up).map(|bit| (1 << bit, 0));
            for (up, across) in ups.chain(bits(flips.across).map(|bit| (0, 1 << bit))) {
                let flip = Flip {
                    goal: Acts { up, across },
                    may: &may,
                    first_plan: plans.len(),
                    plans,
                };
                self.look_for(flip, board, most);
            }
            if !plans.is_empty() {
                return;
            }
        }
        plans.push(self.closing(board, &may));
    }
}

/// The search for one flip.
struct Flip<'a, const THREES: bool> {
    goal: Acts,
    may: &'a Prospects,
    plans: &'a mut Vec<Plan<Klondike<THREES>>>,
    /// Where its own plans start.
    first_plan: usize,
}

impl<const THREES: bool> Flip<'_, THREES> {
    fn found(&self) -> &[Plan<Klondike<THREES>>] {
        &self.plans[self.first_plan..]
    }

    /// Makes the flip at the end of a way, if it can be made.
    fn ends(&mut self, (first, board): &Way<THREES>) -> bool {
        let mut is_possible = false;
        board.steps_for(self.goal, |step| {
            is_possible = true;
            let end = board.after(step);
            if !self.found().iter().any(|plan| plan.end.leads_to(&end)) {
                self.plans.push(Plan::new(first.unwrap_or(step), end));
            }
        });
        is_possible
    }
}

impl<const THREES: bool> Klondike<THREES> {
    /// Whether the other board is this one, or has only moved more cards that are still spare here.
    fn leads_to(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(Self::unmoved);
        match ours == theirs {
            true => self == other,
            false => theirs & !ours == 0 && ours & !theirs & !self.spare() == 0,
        }
    }
}

impl<const THREES: bool> ByFlip<THREES> {
    /// Breadth first, in rounds: the ways of each round have one more needless step. The first
    /// round that comes to the flip is the last.
    fn look_for(&mut self, mut flip: Flip<THREES>, start: &Klondike<THREES>, most: usize) {
        if flip.ends(&(None, *start)) {
            return;
        }
        self.start(start);
        self.needs.clear();
        let mut round = 0;
        loop {
            while self.needs.len() < self.ways.len() && self.met.len() < most {
                let at = self.needs.len();
                let needs = self.ways[at].1.needs(flip.goal, flip.may);
                self.needs.push(needs);
                self.go_on(at, needs, &mut flip);
            }
            let is_hopeless = round == self.needs.len() || !THREES && most < LAST_HOPE;
            if is_hopeless || !flip.found().is_empty() {
                return;
            }
            for at in round..self.needs.len() {
                if self.met.len() >= most {
                    return;
                }
                self.go_on(at, self.needs[at].others(), &mut flip);
            }
            round = self.needs.len();
        }
    }

    fn start(&mut self, board: &Klondike<THREES>) {
        self.met.clear();
        self.met.insert(board.key());
        self.ways.clear();
        self.ways.push((None, *board));
    }

    /// Lengthens a way by each of these acts.
    fn go_on(&mut self, at: usize, acts: Acts, flip: &mut Flip<THREES>) {
        let (first, board) = self.ways[at];
        board.steps_for(board.spare_acts(acts), |step| {
            let way = (first.or(Some(step)), board.after(step));
            if self.met.insert(way.1.key()) && !flip.ends(&way) {
                self.ways.push(way);
            }
        });
    }

    /// With no card left to turn, the plan that gets most cards up: the win, if there is one.
    /// Depth first, trying low cards to the foundations first, and needless steps last.
    fn closing(&mut self, start: &Klondike<THREES>, may: &Prospects) -> Plan<Klondike<THREES>> {
        self.start(start);
        let most = if start.table.unseen == 0 {
            LAST_HOPE
        } else {
            MOST_BOARDS
        };
        let (mut best, mut steps) = (self.ways[0], Vec::new());
        while let Some(way @ (first, board)) = self.ways.pop() {
            if board.cards() > best.1.cards() {
                best = way;
            }
            let cards = u32::from(best.1.cards());
            if cards == may.home.count_ones() || self.met.len() > most {
                break;
            }
            let may = board.prospects();
            if may.home.count_ones() <= cards {
                continue;
            }
            let up = may.home & !board.tableau().home;
            let needs = board.needs(Acts { up, across: 0 }, &may);
            board.steps_for(board.spare_acts(Acts::ALL), |step| steps.push(step));
            steps.sort_by_key(|step| match step.act {
                Act::Across(bit) => 1 + u8::from(needs.across >> bit & 1 == 0),
                _ => 0,
            });
            for step in steps.drain(..).rev() {
                let next = board.after(step);
                if self.met.insert(next.key()) {
                    self.ways.push((first.or(Some(step)), next));
                }
            }
        }
        let (first, end) = best;
        Plan::new(first.unwrap_or(start.stop()), end.after(end.stop()))
    }
}
