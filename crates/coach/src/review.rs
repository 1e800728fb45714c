//! The review of a game: what was still within reach after each move, and where it slipped away.

use std::{cmp::Reverse, rc::Rc};

use jackpeak_rules::{Deal, Game, Move, Position, Refusal, Rules};
use jackpeak_solver::{Budget, Goal, Solution, Solver, Verdict};

use crate::{
    hint::advise,
    lesson::{self, Lesson},
    variant::Variant,
};

/// What one position may take. A phone has that much memory, so a review is the same on any device.
pub(crate) const BUDGET: Budget = Budget::DEFAULT
    .with_work(4_000_000)
    .with_memory_bytes(48_000_000);
/// The less that is allowed once a few have used that up.
pub(crate) const HASTY_BUDGET: Budget = Budget::DEFAULT.with_work(50_000);
const PATIENCE: u8 = 3;

/// What a game could have been.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Review {
    /// The best result within reach of the deal, and then after each move.
    pub best: Vec<Best>,
    /// Where that fell, in the order played.
    pub slips: Vec<Slip>,
    /// The index in `slips` of the one that lost the win, or else the most cards. One that is
    /// settled goes before any that is unknown.
    pub turning_point: Option<usize>,
    /// Whether the deal could be won, with every card known. `None` if that was not settled.
    pub winnable: Option<bool>,
}

/// The most cards that can be scored from a position, with every card known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Best {
    /// A count that some line reaches.
    pub cards: u8,
    /// Whether it is proved that no line does better.
    pub exact: bool,
}

/// A move that put cards out of reach, or stopping with cards still to gain.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Slip {
    /// The number of moves made before it.
    pub after: usize,
    /// The move, or `None` for stopping.
    pub played: Option<Move>,
    /// One or more moves that keep the best result within reach and put the slip behind them:
    /// the lesson's move or the coach's, if that does.
    pub better: Vec<Move>,
    /// How far the best result fell.
    pub cards_lost: u8,
    /// Whether the game could be won before it, and provably not after.
    pub lost_win: bool,
    /// Whether the player could have known.
    pub judgement: Judgement,
    /// The coach's hint there; `None` if that was to stop, or the review was cancelled.
    pub coach: Option<Move>,
    /// What a [`Judgement::Mistake`] teaches. No other slip has one.
    pub lesson: Option<Lesson>,
}

/// Whether a slip could have been foreseen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Judgement {
    /// The coach, seeing what the player saw, clearly prefers another move.
    Mistake,
    /// The move was as good as any, on what could be seen.
    BadLuck,
    /// The search did not settle whether anything was lost, or was cancelled.
    Unknown,
}

/// Reviews a game that ended after these moves. What a search does not settle, within its budget
/// and before `cancelled` says so, is marked as not exact or as unknown.
///
/// # Errors
///
/// If a move of `line` is illegal.
pub fn review(
    game: Game,
    deal: &Deal,
    line: &[Move],
    cancelled: &dyn Fn() -> bool,
) -> Result<Review, Refusal> {
    review_with_rules(game.into(), deal, line, cancelled)
}

/// [`review`] for any rules. Klondike is played for the win, so its only slip is the one that lost
/// that, and the cards within reach afterwards get only a short search.
///
/// # Errors
///
/// If a move of `line` is illegal.
pub fn review_with_rules(
    rules: Rules,
    deal: &Deal,
    line: &[Move],
    cancelled: &dyn Fn() -> bool,
) -> Result<Review, Refusal> {
    review_from(Position::with_rules(rules, deal), line, cancelled)
}

/// [`review_with_rules`] for a game that began at any position, such as a described table's.
///
/// # Errors
///
/// If a move of `line` is illegal.
pub fn review_from(
    start: Position,
    line: &[Move],
    cancelled: &dyn Fn() -> bool,
) -> Result<Review, Refusal> {
    let rules = start.seen().rules();
    let mut positions = Vec::with_capacity(line.len() + 1);
    positions.push(start);
    for &mv in line {
        positions.push(played_on(&positions[positions.len() - 1], &[mv])?);
    }
    let mut reviewer = Reviewer {
        solver: Solver::new(BUDGET),
        unsettled: 0,
        only_win: Variant::of(rules).is_klondike(),
        cancelled,
    };
    let reach = reviewer.reach(&positions, line);
    if reviewer.only_win {
        // A better line may be long, and is searched after each of its moves.
        reviewer.solver = hasty_solver();
    }
    let slips: Vec<Slip> = (positions.iter().enumerate())
        .filter_map(|(after, position)| {
            reviewer.slip(position, after, &line[after..], &reach[after..])
        })
        .collect();
    let gravest = |&index: &usize| {
        let slip: &Slip = &slips[index];
        let settled = slip.judgement != Judgement::Unknown;
        (slip.lost_win, settled, slip.cards_lost, Reverse(index))
    };
    let is_winnable = reach[0].best.cards == rules.table().all_cards();
    let is_settled = is_winnable || reach[0].best.exact || reach[0].is_lost;
    Ok(Review {
        winnable: is_settled.then_some(is_winnable),
        best: reach.iter().map(|reach| reach.best).collect(),
        turning_point: (0..slips.len()).max_by_key(gravest),
        slips,
    })
}

fn played_on(position: &Position, moves: &[Move]) -> Result<Position, Refusal> {
    let mut position = position.clone();
    moves.iter().try_for_each(|&mv| position.play(mv))?;
    Ok(position)
}

fn hasty_solver() -> Solver {
    Solver::new(HASTY_BUDGET)
}

/// The best result from a position, and the moves that reach it.
#[derive(Clone)]
struct Reach {
    best: Best,
    /// The moves begin with this many of the game's own. A copy of those for every position of a
    /// long game would take as much memory as the search.
    follows: usize,
    then: Rc<[Move]>,
    /// Whether it is proved that there is no win.
    is_lost: bool,
}

impl From<Solution> for Reach {
    fn from(
        Solution {
            verdict,
            cards,
            exact,
            moves,
            ..
        }: Solution,
    ) -> Self {
        Self {
            best: Best { cards, exact },
            follows: 0,
            then: moves.into(),
            is_lost: verdict == Verdict::Unwinnable,
        }
    }
}

impl Reach {
    /// What this shows about the position one move earlier.
    fn before(&self, exact: bool) -> Self {
        Self {
            best: Best { exact, ..self.best },
            follows: self.follows + 1,
            then: self.then.clone(),
            is_lost: exact && self.is_lost,
        }
    }

    /// The moves, given those that the game went on with.
    fn moves(&self, rest: &[Move]) -> Vec<Move> {
        [&rest[..self.follows], &self.then].concat()
    }

    /// The moves that are left after the game's next, if they begin with it.
    fn moves_after(&self, played: Move) -> Option<(usize, Rc<[Move]>)> {
        match (self.follows, &*self.then) {
            (1.., _) => Some((self.follows - 1, self.then.clone())),
            (0, [first, others @ ..]) if *first == played => Some((0, others.into())),
            (0, _) => None,
        }
    }
}

/// A slip's move, and the best result that it put out of reach.
#[derive(Clone, Copy)]
struct Loss {
    played: Option<Move>,
    cards: u8,
}

struct Reviewer<'a> {
    solver: Solver,
    unsettled: u8,
    /// Whether the win is all that counts.
    only_win: bool,
    cancelled: &'a dyn Fn() -> bool,
}

impl Reviewer<'_> {
    fn solve(&mut self, position: &Position) -> Reach {
        let goal = if self.only_win { Goal::Win } else { Goal::Best };
        let reach = Reach::from(self.solver.solve(position, goal, self.cancelled));
        let is_settled = reach.best.exact || self.only_win && reach.is_lost;
        if !is_settled && self.unsettled < PATIENCE {
            self.unsettled += 1;
            if self.unsettled == PATIENCE {
                self.solver = hasty_solver();
            }
        }
        reach
    }

    /// A position's reach, given that of an earlier one.
    fn measure(&mut self, position: &Position, earlier: Option<&Reach>) -> Reach {
        if !(self.only_win && earlier.is_some_and(|earlier| earlier.is_lost)) {
            let reach = self.solve(position);
            if !(self.only_win && reach.is_lost) {
                return reach;
            }
        }
        let most = hasty_solver().solve(position, Goal::Best, self.cancelled);
        Reach {
            is_lost: true,
            ..most.into()
        }
    }

    /// The reach of every position. The best result never rises as a game goes on, so bisection
    /// finds where it falls without solving the positions in between.
    fn reach(&mut self, positions: &[Position], line: &[Move]) -> Vec<Reach> {
        let mut reach = vec![self.measure(&positions[0], None)];
        // Later positions that are solved already, the nearest last.
        let mut ahead = Vec::new();
        if !line.is_empty() {
            ahead.push((
                line.len(),
                self.measure(&positions[line.len()], reach.first()),
            ));
        }
        while let Some((far, later)) = ahead.pop() {
            let near = reach.len() - 1;
            let best = reach[near].best;
            let is_level = best.exact && best.cards == later.best.cards;
            // Without an exact figure to start from, each of hundreds of moves would be searched.
            let is_given_up = self.only_win && !best.exact;
            if far > near + 1 && !is_level && !is_given_up {
                let middle = near.midpoint(far);
                ahead.extend([
                    (far, later),
                    (middle, self.measure(&positions[middle], reach.last())),
                ]);
                continue;
            }
            reach.resize(far + 1, later);
            for index in (near + 1..far).rev() {
                reach[index] = reach[index + 1].before(is_level);
            }
        }
        tighten(&mut reach, line);
        reach
    }

    /// The slip made at a position, if any. `rest` and `reach` start from there.
    fn slip(
        &mut self,
        position: &Position,
        after: usize,
        rest: &[Move],
        reach: &[Reach],
    ) -> Option<Slip> {
        let (seen, played) = (position.seen(), rest.first().copied());
        let stopped = Best {
            cards: seen.cards(),
            exact: true,
        };
        let (before, left) = (reach[0].best, reach.get(1).map_or(stopped, |r| r.best));
        let cards_lost = before.cards.checked_sub(left.cards).filter(|&n| n > 0)?;
        let could_win = before.cards == seen.game().all_cards();
        let is_lost = reach.get(1).is_none_or(|next| next.is_lost);
        let is_settled = left.exact || self.only_win && is_lost;
        if self.only_win && !could_win {
            return None;
        }
        let best_line = reach[0].moves(rest);
        let mut slip = Slip {
            after,
            played,
            better: vec![*best_line.first()?],
            cards_lost,
            lost_win: could_win && is_settled,
            judgement: Judgement::Unknown,
            coach: None,
            lesson: None,
        };
        if (self.cancelled)() {
            return Some(slip);
        }
        let advice = advise(seen);
        slip.coach = advice.mv;
        if is_settled {
            slip.lesson = lesson::for_move(seen, &advice, played).lesson;
            slip.judgement = match slip.lesson {
                Some(_) => Judgement::Mistake,
                None => Judgement::BadLuck,
            };
        }
        let loss = Loss {
            played,
            cards: before.cards,
        };
        slip.better = match slip.lesson.map(|lesson| lesson.better).or(slip.coach) {
            Some(mv) if played != Some(mv) && self.mends(position, &[mv], loss) => vec![mv],
            _ => self.mending(position, &best_line, loss),
        };
        Some(slip)
    }

    fn keeps(&mut self, position: &Position, cards: u8) -> bool {
        self.solve(position).best.cards >= cards
    }

    /// Whether `moves` keep the cards within reach, and deal with the slip. A flip or a safe card
    /// keeps them too, but is no lesson if the slip would lose them just the same afterwards.
    fn mends(&mut self, position: &Position, moves: &[Move], loss: Loss) -> bool {
        played_on(position, moves)
            .is_ok_and(|after| self.keeps(&after, loss.cards) && self.is_past(&after, moves, loss))
    }

    /// Whether play has moved on from the slip, or made it impossible or harmless.
    fn is_past(&mut self, after: &Position, moves: &[Move], loss: Loss) -> bool {
        let again = loss.played.and_then(|mv| played_on(after, &[mv]).ok());
        if self.only_win && moves.last() == Some(&Move::Draw) {
            // Klondike's draws come round again, so they are no way past a slip.
            return again.is_none();
        }
        !self.only_win && moves.contains(&Move::Draw)
            || again.is_none_or(|again| self.keeps(&again, loss.cards))
    }

    /// The start of the best line as far as mends the slip, less the moves that it can spare.
    fn mending(&mut self, position: &Position, best_line: &[Move], loss: Loss) -> Vec<Move> {
        let (mut after, mut moves) = (position.clone(), Vec::new());
        for &mv in best_line {
            after.play(mv).expect("the solver's moves are legal");
            moves.push(mv);
            if self.is_past(&after, &moves, loss) {
                break;
            }
        }
        for spare in (0..moves.len() - 1).rev() {
            if self.only_win && moves[spare] == Move::Draw {
                continue;
            }
            let shorter = [&moves[..spare], &moves[spare + 1..]].concat();
            if self.mends(position, &shorter, loss) {
                moves = shorter;
            }
        }
        moves
    }
}

/// Where searches were cut short, lets neighbouring positions share what they found.
fn tighten(reach: &mut [Reach], line: &[Move]) {
    for index in (0..line.len()).rev() {
        if reach[index + 1].best.cards > reach[index].best.cards {
            let is_lost = reach[index].is_lost;
            reach[index] = Reach {
                is_lost,
                ..reach[index + 1].before(false)
            };
        }
    }
    for (index, &mv) in line.iter().enumerate() {
        let (earlier, later) = reach.split_at_mut(index + 1);
        let (now, next) = (&earlier[index], &mut later[0]);
        if now.best.cards > next.best.cards
            && let Some(moves) = now.moves_after(mv)
        {
            next.best.cards = now.best.cards;
            (next.follows, next.then) = moves;
        }
        next.best.exact |= now.best.exact && now.best.cards == next.best.cards;
    }
}
