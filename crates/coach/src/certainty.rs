//! Proves that a win is certain without looking at the unseen cards.
//!
//! That every order of them can be won is not enough, since the player must move before knowing the
//! order. So the solver's line for one order is only a guess, good as far as its first turned card.
//! It stands if the win is still certain whichever card that turns out to be. If not, the order that
//! beat it gives the next guess.
//!
//! Each of those inner proofs is the very one that is made when the player gets there, and has less
//! of the budget now than it will then. So once a finish is offered, it stays offered.

use jackpeak_rules::{Card, Draw, Move, Passes, Pile, Position, Seen, piles};
use jackpeak_solver::{Budget, Goal, Solver, Verdict};

/// What any one search may spend: a few milliseconds.
pub(crate) const BUDGET: Budget = Budget::DEFAULT.with_work(10_000);
/// Each further unseen card multiplies the cost of a proof; five take up to 10 ms.
const MOST_UNSEEN: usize = 5;
/// A proof with five unseen cards takes 326 searches if every first guess stands.
const MOST_SEARCHES: u32 = 450;

/// What can be said of a table with no search.
enum Glance {
    Certain,
    NeedsProof,
    TooHard,
}

fn glance(table: &piles::Seen, unseen: usize) -> Glance {
    let is_all_up = Pile::ALL.into_iter().all(|pile| table.down(pile) == 0);
    let terms = table.game().terms();
    match (terms.draw, terms.passes, table.knows_stock()) {
        // The lowest card left is then always on top of a pile, or can be drawn.
        (Draw::One, Passes::Unlimited, false) if is_all_up => Glance::Certain,
        // The proof turns one card at a time.
        (Draw::Three, _, false) => Glance::TooHard,
        _ if unseen > MOST_UNSEEN => Glance::TooHard,
        _ => Glance::NeedsProof,
    }
}

/// Whether it takes a search to tell if the win is certain, and one that is short enough.
pub(crate) fn can_be_proved(table: &piles::Seen) -> bool {
    let unseen = Seen::Piles(table.clone()).unseen().len();
    matches!(glance(table, unseen), Glance::NeedsProof)
}

pub(crate) fn is_certain(table: &piles::Seen) -> bool {
    !certain_line(table, &mut Solver::new(BUDGET), &|| false).is_empty()
}

/// [`holds_after`], for a caller that has no solver at hand.
pub(crate) fn stays_certain(table: &piles::Seen, moves: &[Move]) -> bool {
    holds_after(table, moves, &mut Solver::new(BUDGET), &|| false)
}

/// Some moves up to the win or to the next card turned, or none if the win is not proved certain.
pub(crate) fn certain_line(
    table: &piles::Seen,
    solver: &mut Solver,
    cancelled: &dyn Fn() -> bool,
) -> Vec<Move> {
    let seen = &Seen::Piles(table.clone());
    match glance(table, seen.unseen().len()) {
        Glance::Certain => vec![Move::Draw],
        Glance::NeedsProof => Proof::new(solver, cancelled)
            .prove(seen)
            .unwrap_or_default(),
        Glance::TooHard => Vec::new(),
    }
}

/// Whether the win is proved certain after some legal moves, of which only the last may turn a card.
pub(crate) fn holds_after(
    table: &piles::Seen,
    moves: &[Move],
    solver: &mut Solver,
    cancelled: &dyn Fn() -> bool,
) -> bool {
    let seen = &Seen::Piles(table.clone());
    let unseen = seen.unseen();
    match glance(table, unseen.len()) {
        Glance::Certain => true,
        Glance::NeedsProof => {
            let (after, mut proof) = (imagine(seen, &unseen, moves), Proof::new(solver, cancelled));
            match after.seen().unseen().len() < unseen.len() {
                true => proof.check(seen, moves).is_ok(),
                false if after.seen().is_won() => true,
                false => proof.prove(after.seen()).is_ok(),
            }
        }
        Glance::TooHard => false,
    }
}

enum Doubt {
    /// No guess survived this order of the unseen cards.
    BeatenBy(Vec<Card>),
    /// The budget is spent, or a search gave up.
    Unsettled,
}

struct Proof<'a> {
    solver: &'a mut Solver,
    cancelled: &'a dyn Fn() -> bool,
    searches_left: u32,
}

impl<'a> Proof<'a> {
    fn new(solver: &'a mut Solver, cancelled: &'a dyn Fn() -> bool) -> Self {
        Self {
            solver,
            cancelled,
            searches_left: MOST_SEARCHES,
        }
    }

    fn prove(&mut self, seen: &Seen) -> Result<Vec<Move>, Doubt> {
        let mut order = seen.unseen();
        let mut guesses = Vec::new();
        loop {
            let line = self.guess(seen, &order)?;
            if order.is_empty() {
                return Ok(line);
            }
            if guesses.contains(&line) {
                return Err(Doubt::BeatenBy(order));
            }
            match self.check(seen, &line) {
                Ok(()) => return Ok(line),
                Err(Doubt::BeatenBy(worse)) => order = worse,
                Err(Doubt::Unsettled) => return Err(Doubt::Unsettled),
            }
            guesses.push(line);
        }
    }

    /// A winning line for this order, as far as its first turned card.
    fn guess(&mut self, seen: &Seen, order: &[Card]) -> Result<Vec<Move>, Doubt> {
        self.searches_left = self.searches_left.checked_sub(1).ok_or(Doubt::Unsettled)?;
        let solution = self
            .solver
            .solve(&imagine(seen, order, &[]), Goal::Win, self.cancelled);
        match solution.verdict {
            Verdict::Winnable => Ok(up_to_a_turn(seen, solution.moves)),
            Verdict::Unwinnable => Err(Doubt::BeatenBy(order.to_vec())),
            Verdict::Unknown => Err(Doubt::Unsettled),
        }
    }

    /// Proves the win certain after `line`, for each card that its last move could turn.
    fn check(&mut self, seen: &Seen, line: &[Move]) -> Result<(), Doubt> {
        let mut order = seen.unseen();
        for _ in 0..order.len() {
            let after = imagine(seen, &order, line);
            match self.prove(after.seen()) {
                Ok(_) => order.rotate_left(1),
                Err(Doubt::BeatenBy(rest)) => {
                    let worse = imagine(after.seen(), &rest, &[]);
                    let cards = worse.deal().cards().iter().copied();
                    return Err(Doubt::BeatenBy(
                        cards.filter(|card| order.contains(card)).collect(),
                    ));
                }
                Err(Doubt::Unsettled) => return Err(Doubt::Unsettled),
            }
        }
        Ok(())
    }
}

/// A line as far as its first turned card.
pub(crate) fn up_to_a_turn(seen: &Seen, mut line: Vec<Move>) -> Vec<Move> {
    let draws_turn = !matches!(seen, Seen::Piles(table) if table.knows_stock());
    let turns = |&mv: &Move| matches!(mv, Move::Flip(_)) || mv == Move::Draw && draws_turn;
    line.truncate(line.iter().position(turns).map_or(line.len(), |at| at + 1));
    line
}

/// The position after `line`, if the unseen cards lie in this order.
fn imagine(seen: &Seen, order: &[Card], line: &[Move]) -> Position {
    let mut position = seen.imagine(order).expect("they are its unseen cards");
    for &mv in line {
        position.play(mv).expect("the moves name only seen cards");
    }
    position
}
