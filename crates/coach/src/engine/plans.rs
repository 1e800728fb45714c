//! Everything that the player can do before the next card is turned over.

use jackpeak_rules::Card;

use super::{
    Board, Outlook, Turn,
    net::{Net, Working},
};

/// The most boards to pass through when listing plans. Only a long dig through the Vegas waste
/// comes near it.
const MOST_BOARDS: usize = 200;

/// A series of steps that ends by turning a card over, or by stopping.
#[derive(Clone, Copy)]
pub(crate) struct Plan<B: Board> {
    pub(crate) first: B::Step,
    pub(crate) end: B,
    pub(crate) outlook: Outlook,
}

impl<B: Board> Plan<B> {
    pub(crate) fn worth(&self) -> f32 {
        B::worth(self.outlook)
    }
}

/// Lists and values plans. It keeps its memory between boards.
pub(crate) struct Planner<B: Board> {
    plans: Vec<Plan<B>>,
    passed: Vec<B>,
    to_do: Vec<(B::Step, B)>,
    working: Working,
}

impl<B: Board> Planner<B> {
    pub(crate) fn new() -> Self {
        Self {
            plans: Vec::new(),
            passed: Vec::new(),
            to_do: Vec::new(),
            working: Working::default(),
        }
    }

    /// The plans from a board on the player's turn, as the network values them, best first. Of
    /// equal plans the one found first, which has no needless step, comes first.
    pub(crate) fn plans(&mut self, net: &Net, board: &B) -> &[Plan<B>] {
        self.list(board);
        self.value(net);
        &self.plans
    }

    /// Plays a deal to its end, and gives the last board. At each turn `choose` picks one of
    /// the plans. The hidden cards are only ever turned over, never consulted.
    pub(crate) fn play(
        &mut self,
        net: &Net,
        deal: &[Card; 52],
        mut choose: impl FnMut(&[Plan<B>]) -> usize,
    ) -> B {
        let mut board = B::dealt(deal);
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
            plan.outlook = net.outlook(&plan.end, &mut self.working);
        }
        self.plans.sort_by(|a, b| b.worth().total_cmp(&a.worth()));
    }

    /// Depth first, so that a dig that is cut short has still been followed to its end once.
    fn list(&mut self, board: &B) {
        self.plans.clear();
        self.passed.clear();
        self.to_do.clear();
        board.steps(|step, next| self.reach(step, next));
        while let Some((first, board)) = self.to_do.pop() {
            board.steps(|_, next| self.reach(first, next));
        }
    }

    fn reach(&mut self, first: B::Step, end: B) {
        if end.turn() != Turn::Player {
            if !self.plans.iter().any(|plan| plan.end == end) {
                let outlook = Outlook::default();
                self.plans.push(Plan {
                    first,
                    end,
                    outlook,
                });
            }
        } else if self.passed.len() < MOST_BOARDS && !self.passed.contains(&end) {
            self.passed.push(end);
            self.to_do.push((first, end));
        }
    }
}
