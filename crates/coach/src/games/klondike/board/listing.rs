//! The plans of Klondike.
//!
//! While the stock holds unseen cards, a plan cannot draw past them, and so all can be tried. After
//! that there are too many, so each flip that may be possible is looked for by itself, with the steps
//! that it needs. Any other card of the talon can wait until it is on top of the waste. There, each
//! flip is looked for both with and without playing it, which may save a later pass.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{
    closing::closing,
    packed::{Acts, Key, Klondike},
    prospects::Prospects,
    way::Way,
};
use crate::{
    engine::{Lister, Plan, bits},
    games::vegas::board::Act,
};

/// The most ways to begin without a draw: before unseen cards, and before a search for each flip.
const MOST_OPENINGS: [usize; 2] = [60, 5];
/// The most boards to pass through for one flip, and the most when the game hangs on it.
const MOST_BOARDS: usize = 400;
const LAST_HOPE: usize = 3000;

type Plans<const THREES: bool> = Vec<Plan<Klondike<THREES>>>;

/// Finds plans flip by flip.
#[derive(Default)]
pub(crate) struct ByFlip<const THREES: bool> {
    /// The ways that need no draw, each with the flips that could have been made before its end.
    openings: Vec<(Way<THREES>, Acts)>,
    ways: Vec<Way<THREES>>,
    /// The index of the way to each board.
    met: FxHashMap<Key, usize>,
    /// What each of the ways needs for the flip; `None` for those that can make it.
    needs: Vec<Option<Acts>>,
}

impl<const THREES: bool> Lister<Klondike<THREES>> for ByFlip<THREES> {
    fn list(&mut self, board: &Klondike<THREES>, plans: &mut Plans<THREES>) {
        let start = Way::from(*board);
        if let Some(bit) = bits(board.safe(board.lids())).next() {
            return plans.push(start.ending(board.plain_step(Act::Up(bit as u8))));
        }
        self.open(start, plans);
        if board.is_exploring() {
            let ways = self.openings.iter().map(|(way, _)| way);
            return plans.extend(ways.map(|way| way.ending(way.board.plain_step(Act::Draw))));
        }
        for at in 0..self.openings.len() {
            self.look_for_each(self.openings[at], MOST_BOARDS, plans);
        }
        if plans.is_empty() {
            self.look_for_each(self.openings[0], LAST_HOPE, plans);
        }
        if plans.is_empty() {
            plans.push(closing(board));
        }
    }
}

/// The search for one flip.
struct Flip<'a, const THREES: bool> {
    goal: Acts,
    may: &'a Prospects,
    plans: &'a mut Plans<THREES>,
    /// Where its own plans start.
    first_plan: usize,
    is_found: bool,
}

impl<const THREES: bool> Flip<'_, THREES> {
    /// Makes the flip at the end of a way, if it can be made.
    fn ends(&mut self, way: &Way<THREES>) -> bool {
        let mut is_possible = false;
        way.board.steps_for(self.goal, |step| {
            is_possible = true;
            let plan = way.ending(step);
            let is_needless = self.plans.iter().enumerate().any(|(index, known)| {
                let is_own = index >= self.first_plan;
                known.earned >= plan.earned
                    && (known.end == plan.end || is_own && known.end.leads_to(&plan.end))
            });
            if !is_needless {
                self.plans.push(plan);
            }
        });
        self.is_found |= is_possible;
        is_possible
    }
}

impl<const THREES: bool> Klondike<THREES> {
    /// Whether the other board is this one but for draws, or has only moved more cards that are still
    /// spare here.
    fn leads_to(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(Self::unmoved);
        match ours == theirs {
            true => self.key() == other.key(),
            false => theirs & !ours == 0 && ours & !theirs & !self.spare() == 0,
        }
    }
}

impl<const THREES: bool> ByFlip<THREES> {
    /// Lists the openings, and the flips that they come to. A flip that was possible before some other
    /// step is not made after it: made first, it shows its card in time for that decision.
    fn open(&mut self, start: Way<THREES>, plans: &mut Plans<THREES>) {
        let openings = &mut self.openings;
        openings.clear();
        openings.push((start, Acts::default()));
        let mut at = 0;
        while let Some(&(way @ Way { board, .. }, mut passed)) = openings.get(at) {
            board.steps_for(passed.others().of(board.lids()), |step| {
                plans.push(way.ending(step));
                passed.insert(step.act);
            });
            openings[at].1 = passed;
            let (acts, most) = match board.is_exploring() {
                true => (board.spare_acts(Acts::ALL), MOST_OPENINGS[0]),
                false => (Acts::ALL.of(board.top()), MOST_OPENINGS[1]),
            };
            board.steps_for(acts, |step| {
                let next = way.then(step);
                if openings.len() < most && openings.iter().all(|(it, _)| it.board != next.board) {
                    openings.push((next, passed));
                }
            });
            at += 1;
        }
    }

    fn look_for_each(
        &mut self,
        (start, passed): (Way<THREES>, Acts),
        most: usize,
        plans: &mut Plans<THREES>,
    ) {
        let may = start.board.prospects();
        let flips = may.acts(start.board.lids());
        let ups = bits(flips.up & !passed.up).map(|bit| (1 << bit, 0));
        let acrosses = bits(flips.across & !passed.across).map(|bit| (0, 1 << bit));
        for (up, across) in ups.chain(acrosses) {
            let flip = Flip {
                goal: Acts { up, across },
                may: &may,
                first_plan: plans.len(),
                is_found: false,
                plans,
            };
            self.look_for(flip, start, most);
        }
    }

    /// Breadth first, in rounds: the ways of each round have one more needless step. The first
    /// round that comes to the flip is the last.
    fn look_for(&mut self, mut flip: Flip<THREES>, start: Way<THREES>, most: usize) {
        self.ways.clear();
        self.met.clear();
        self.needs.clear();
        self.reach(start);
        let mut round = 0;
        loop {
            while let Some(way) = self.ways.get(self.needs.len()).copied() {
                let is_dead_end = flip.ends(&way) || self.ways.len() >= most;
                let needs = (!is_dead_end).then(|| way.board.needs(flip.goal, flip.may));
                self.needs.push(needs);
                needs.inspect(|&needs| self.go_on(way, needs));
            }
            // With passes to spare in draw one, a needless step brings no card in reach.
            let only_needs = !THREES && most < LAST_HOPE && start.board.can_turn_over();
            if flip.is_found || only_needs || round == self.needs.len() {
                return;
            }
            for at in std::mem::replace(&mut round, self.needs.len())..round {
                if let Some(needs) = self.needs[at].filter(|_| self.ways.len() < most) {
                    self.go_on(self.ways[at], needs.others());
                }
            }
        }
    }

    /// Lengthens a way by each of these acts.
    fn go_on(&mut self, way: Way<THREES>, acts: Acts) {
        let acts = way.board.spare_acts(acts);
        way.board.steps_for(acts, |step| self.reach(way.then(step)));
    }

    /// Notes a way. It takes the place of a dearer one to the same board, unless that has been followed.
    fn reach(&mut self, way: Way<THREES>) {
        match self.met.entry(way.board.key()) {
            Entry::Vacant(entry) => {
                entry.insert(self.ways.len());
                self.ways.push(way);
            }
            Entry::Occupied(entry) => {
                let at = *entry.get();
                if at >= self.needs.len() && way.cost < self.ways[at].cost {
                    self.ways[at] = way;
                }
            }
        }
    }
}
