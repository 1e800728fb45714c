//! Everything that the player can do before the next card is turned over.

use jackpeak_rules::Card;

use super::{
    Board, Lister, Plan, Prices, Stepwise, Turn,
    net::{Net, Working},
};

/// The most boards to pass through when listing plans. Only a long dig through the Vegas waste
/// comes near it.
const MOST_BOARDS: usize = 200;

/// Lists and values plans. It keeps its memory between boards.
pub(crate) struct Planner<B: Board> {
    pub(crate) prices: Prices,
    plans: Vec<Plan<B>>,
    lister: B::Lister,
    working: Working,
}

impl<B: Board> Planner<B> {
    pub(crate) fn new(prices: Prices) -> Self {
        Self {
            prices,
            plans: Vec::new(),
            lister: B::Lister::default(),
            working: Working::default(),
        }
    }

    /// The plans from a board on the player's turn, as the network values them, best first. Of
    /// equal plans the one found first, which has no needless step, comes first.
    pub(crate) fn plans(&mut self, net: &Net, board: &B) -> &[Plan<B>] {
        self.plans.clear();
        self.lister.list(board, &mut self.plans);
        // Nothing that might come later is worth more than the win in hand.
        if self.plans.iter().any(Plan::wins) {
            self.plans.retain(Plan::wins);
        }
        self.value(net);
        &self.plans
    }

    /// Plays a deal from its first board to its end, and gives the last board. At each turn `choose` picks one of
    /// the plans. The hidden cards are only ever turned over, never consulted.
    pub(crate) fn play(
        &mut self,
        net: &Net,
        deal: &[Card; 52],
        mut board: B,
        mut choose: impl FnMut(&[Plan<B>]) -> usize,
    ) -> B {
        loop {
            board = match board.turn() {
                Turn::Over => return board,
                Turn::Card(place) => board.shown(deal[usize::from(place)]),
                Turn::Player => {
                    let plans = self.plans(net, &board);
                    plans[choose(plans)].end
                }
            }
        }
    }

    fn value(&mut self, net: &Net) {
        for plan in &mut self.plans {
            *plan = plan.valued(net.outlook(&plan.end, &mut self.working), self.prices);
        }
        self.plans.sort_by(|a, b| b.worth.total_cmp(&a.worth));
    }
}

/// Finds plans by trying every step.
pub(crate) struct EveryStep<B: Board> {
    passed: Vec<B>,
    to_do: Vec<(B::Step, B)>,
}

impl<B: Board> Default for EveryStep<B> {
    fn default() -> Self {
        Self {
            passed: Vec::new(),
            to_do: Vec::new(),
        }
    }
}

impl<B: Stepwise> Lister<B> for EveryStep<B> {
    /// Depth first, so that a dig that is cut short has still been followed to its end once.
    fn list(&mut self, board: &B, plans: &mut Vec<Plan<B>>) {
        self.passed.clear();
        self.to_do.clear();
        board.steps(|step, next| self.reach(step, next, plans));
        while let Some((first, board)) = self.to_do.pop() {
            board.steps(|_, next| self.reach(first, next, plans));
        }
        for plan in plans {
            plan.earned = board.earned(&plan.end);
        }
    }
}

impl<B: Board> EveryStep<B> {
    fn reach(&mut self, first: B::Step, end: B, plans: &mut Vec<Plan<B>>) {
        if end.turn() != Turn::Player {
            if !plans.iter().any(|plan| plan.end == end) {
                plans.push(Plan::new(first, end, 0.0));
            }
        } else if self.passed.len() < MOST_BOARDS && !self.passed.contains(&end) {
            self.passed.push(end);
            self.to_do.push((first, end));
        }
    }
}
