//! Looking ahead: the average over every card that may come, of the best plan for that card.

use super::{Board, Outlook, Plan, Prices, Turn, net::Net, plans::Planner};

/// The most plans that are compared by looking ahead.
const MOST_RIVALS: usize = 6;
/// The most cards to look ahead.
const DEEPEST: u8 = 8;
/// Further down the tree, the second-best plan is looked into only if it is this close.
const INNER_MARGIN: f32 = 0.005;
/// A depth's work is only foreseen. One that runs to this many times the allowance is given up.
pub(crate) const OVERRUN: usize = 4;

/// How hard to look.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    /// The most boards to plan from at one depth.
    pub(crate) work: usize,
    /// How far a plan's worth may be behind the best and still be a rival: before any looking
    /// ahead, and after some.
    pub(crate) margins: [f32; 2],
}

impl Allowance {
    /// No looking ahead.
    pub(crate) const NONE: Self = Self {
        work: 0,
        margins: [0.0; 2],
    };
}

/// A search of one game's boards.
pub(crate) struct Search<'a, B: Board> {
    net: &'a Net,
    planner: Planner<B>,
    /// The boards whose plans have been listed.
    pub(crate) work: usize,
    /// Past this much work, the search looks no further ahead.
    most_work: usize,
    /// The plans that were looked into, if they are kept.
    memory: Option<Vec<Finding<B>>>,
}

/// What looking ahead from the end of a plan came to.
#[derive(Clone, Copy)]
struct Finding<B> {
    end: B,
    depth: u8,
    outlook: Outlook,
    pub(crate) work: usize,
}

impl<'a, B: Board> Search<'a, B> {
    pub(crate) fn new(net: &'a Net) -> Self {
        Self {
            net,
            planner: Planner::new(B::PRICES),
            work: 0,
            most_work: usize::MAX,
            memory: None,
        }
    }

    /// A search for many boards of one game, which does not look into the same plan twice. Its
    /// answers are those of a new search.
    pub(crate) fn remembering(net: &'a Net, prices: Prices) -> Self {
        Self {
            planner: Planner::new(prices),
            memory: Some(Vec::new()),
            ..Self::new(net)
        }
    }

    /// The best plan on the player's turn. The search goes one card deeper at a time, for as long
    /// as others that begin differently are too close to call, and the work allows.
    pub(crate) fn best(&mut self, board: &B, allowance: Allowance) -> Plan<B> {
        let mut rivals = self.planner.plans(self.net, board).to_vec();
        rivals.truncate(MOST_RIVALS);
        self.most_work = OVERRUN * allowance.work;
        let mut work_for_each = 1;
        for depth in 1..=DEEPEST {
            let floor = rivals[0].worth - allowance.margins[usize::from(depth > 1)];
            rivals.retain(|plan| plan.worth >= floor);
            let work = work_for_each * board.unseen().count() * rivals.len();
            let favourite = rivals[0];
            let is_alike = |plan: &Plan<B>| board.begin_alike(plan.first, favourite.first);
            if rivals.iter().all(is_alike) || work > allowance.work {
                break;
            }
            self.work = 0;
            for plan in &mut rivals {
                *plan = plan.valued(self.look_into(plan.end, depth), self.planner.prices);
            }
            if self.work > self.most_work {
                return favourite;
            }
            rivals.sort_by(|a, b| b.worth.total_cmp(&a.worth));
            work_for_each = self.work / rivals.len();
        }
        rivals[0]
    }

    /// The first steps of all the plans from a board on the player's turn, best first.
    pub(crate) fn first_steps(&mut self, board: &B) -> Vec<B::Step> {
        let plans = self.planner.plans(self.net, board);
        plans.iter().map(|plan| plan.first).collect()
    }

    /// The outlook of any board, looking `depth` cards ahead. One that waits for a card needs a
    /// depth of at least 1.
    pub(crate) fn outlook(&mut self, board: &B, depth: u8) -> Outlook {
        if board.turn() != Turn::Player {
            return self.awaiting(board, depth);
        }
        self.work += 1;
        let plans = self.planner.plans(self.net, board);
        let (best, second) = (plans[0], plans.get(1).copied());
        if depth == 0 || self.work > self.most_work {
            return best.outlook;
        }
        let rival = second.filter(|second| second.worth > best.worth - INNER_MARGIN);
        let mut deeper =
            |plan: Plan<B>| plan.valued(self.awaiting(&plan.end, depth), self.planner.prices);
        let best = deeper(best);
        match rival.map(deeper) {
            Some(other) if other.worth > best.worth => other.outlook,
            _ => best.outlook,
        }
    }

    /// A finding counts for the work that it took, so that remembering it changes no decision.
    fn look_into(&mut self, end: B, depth: u8) -> Outlook {
        let mut known = self.memory.iter().flatten().rev();
        if let Some(known) = known.find(|known| known.depth == depth && known.end == end) {
            self.work += known.work;
            return known.outlook;
        }
        let before = self.work;
        let outlook = self.awaiting(&end, depth);
        if let Some(memory) = self.memory.as_mut().filter(|_| self.work <= self.most_work) {
            let work = self.work - before;
            memory.push(Finding {
                end,
                depth,
                outlook,
                work,
            });
        }
        outlook
    }

    fn awaiting(&mut self, board: &B, depth: u8) -> Outlook {
        if board.turn() == Turn::Over {
            return board.result();
        }
        Outlook::mean(board.outcomes().map(|(next, count)| {
            // Two cards that turn over together count as one.
            let depth = depth - u8::from(next.turn() == Turn::Player);
            (self.outlook(&next, depth), count)
        }))
    }
}
