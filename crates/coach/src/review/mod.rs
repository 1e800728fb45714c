//! The review of a game: what was still within reach after each move, and where it slipped away.

pub(crate) mod aim;
mod reach;

use std::{cmp::Reverse, marker::PhantomData};

use jackpeak_rules::{Goal, Illegal, Move, Passes, Position};

pub use self::reach::Best;
use self::{
    aim::{Aim, MostCards, Searcher, TheWin},
    reach::{Reach, tighten},
};
use crate::{
    advice::advise,
    best_win::best_win,
    lesson::{self, Lesson},
};

/// What a game could have been.
#[derive(Clone, Debug, PartialEq, Eq)]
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

/// A move that put cards out of reach, or stopping with cards still to gain.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// Whether the lesson's move is proved to lose the win, or cards, on this deal as well.
    pub lesson_loses_too: bool,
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

/// Reviews a game that went from `start` by these moves. What a search does not settle, within its
/// budget and before `cancelled` says so, is marked as not exact or as unknown.
///
/// A game whose goal is the win has only one slip: the move that lost it.
///
/// # Errors
///
/// If a move of `line` is illegal.
pub fn review(
    start: Position,
    line: &[Move],
    cancelled: &dyn Fn() -> bool,
) -> Result<Review, Illegal> {
    let goal = start.seen().game().terms().goal;
    let mut positions = Vec::with_capacity(line.len() + 1);
    positions.push(start);
    for &mv in line {
        positions.push(played_on(&positions[positions.len() - 1], &[mv])?);
    }
    Ok(match goal == Goal::Best {
        true => review_for::<MostCards>(&positions, line, cancelled),
        false => review_for::<TheWin>(&positions, line, cancelled),
    })
}

fn review_for<A: Aim>(
    positions: &[Position],
    line: &[Move],
    cancelled: &dyn Fn() -> bool,
) -> Review {
    let game = positions[0].seen().game();
    let mut reviewer = Reviewer::<A> {
        searcher: Searcher::new(cancelled),
        aim: PhantomData,
    };
    let reach = reviewer.reach(positions, line);
    A::turn_to_lines(&mut reviewer.searcher);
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
    let is_winnable = reach[0].best.cards == game.all_cards();
    let is_settled = is_winnable || reach[0].best.exact || reach[0].is_lost;
    Review {
        winnable: is_settled.then_some(is_winnable),
        best: reach.iter().map(|reach| reach.best).collect(),
        turning_point: (0..slips.len()).max_by_key(gravest),
        slips,
    }
}

fn played_on(position: &Position, moves: &[Move]) -> Result<Position, Illegal> {
    let mut position = position.clone();
    moves.iter().try_for_each(|&mv| position.play(mv))?;
    Ok(position)
}

/// Whether a draw can be taken back by going through the stock, and so is no way past a slip.
fn draws_come_round(position: &Position) -> bool {
    position.seen().game().terms().passes != Passes::ONE
}

/// A slip's move, and the best result that it put out of reach.
#[derive(Clone, Copy)]
struct Loss {
    played: Option<Move>,
    cards: u8,
}

struct Reviewer<'a, A> {
    searcher: Searcher<'a>,
    aim: PhantomData<A>,
}

impl<A: Aim> Reviewer<'_, A> {
    /// The reach of every position. The best result never rises as a game goes on, so bisection
    /// finds where it falls without solving the positions in between.
    fn reach(&mut self, positions: &[Position], line: &[Move]) -> Vec<Reach> {
        let mut reach = vec![A::measure(&mut self.searcher, &positions[0], None)];
        // Later positions that are solved already, the nearest last.
        let mut ahead = Vec::new();
        if !line.is_empty() {
            ahead.push((
                line.len(),
                A::measure(&mut self.searcher, &positions[line.len()], reach.first()),
            ));
        }
        while let Some((far, later)) = ahead.pop() {
            let near = reach.len() - 1;
            let best = reach[near].best;
            let is_level = best.exact && best.cards == later.best.cards;
            if far > near + 1 && !is_level && A::is_worth_following(&reach[near]) {
                let middle = near.midpoint(far);
                ahead.extend([
                    (far, later),
                    (
                        middle,
                        A::measure(&mut self.searcher, &positions[middle], reach.last()),
                    ),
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
        let is_settled = reach.get(1).is_none_or(A::is_settled);
        if !A::counts_loss(could_win) {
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
            lesson_loses_too: false,
        };
        if (self.searcher.cancelled)() {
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
            _ if could_win => {
                let win = best_win(position, best_line.clone(), self.searcher.cancelled);
                // After a slip that was not settled, the better win may begin with that very move.
                let begins_alike = win.first() == played.as_ref();
                self.mending(position, if begins_alike { &best_line } else { &win }, loss)
            }
            _ => self.mending(position, &best_line, loss),
        };
        slip.lesson_loses_too = slip.lesson.is_some_and(|lesson| {
            slip.better != [lesson.better] && self.loses(position, lesson.better, loss.cards)
        });
        Some(slip)
    }

    /// Whether a move is proved to put so many cards out of reach.
    fn loses(&mut self, position: &Position, mv: Move, cards: u8) -> bool {
        let after = played_on(position, &[mv]).expect("the coach's moves are legal");
        let reach = self.searcher.solve::<A>(&after);
        A::is_settled(&reach) && reach.best.cards < cards
    }

    fn keeps(&mut self, position: &Position, cards: u8) -> bool {
        self.searcher.solve::<A>(position).best.cards >= cards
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
        match draws_come_round(after) {
            true if moves.last() == Some(&Move::Draw) => again.is_none(),
            false if moves.contains(&Move::Draw) => true,
            _ => again.is_none_or(|again| self.keeps(&again, loss.cards)),
        }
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
            if draws_come_round(position) && moves[spare] == Move::Draw {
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
