//! The best line on the seven piles: the fewest moves, the most points, or cards up by a given move.
//!
//! The search for a win comes first. It settles the verdict, and its line is the one to beat. Then
//! ever wider [sweeps](sweep) take the [steps] from each [table], for one [aim] or another.

mod aim;
mod board;
mod deadline;
mod easy;
mod floor;
mod guess;
pub mod lessons;
mod memory;
mod points;
mod shortest;
mod spell;
mod steps;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
mod ups;
mod weights;

use jackpeak_rules::{CardSet, Condition, LineTotals, Move, Position, piles::Seen};

use self::{
    deadline::UpBy, memory::Memory, points::MostPoints, shortest::FewestMoves, sweep::Sweeps,
    table::Table,
};
use super::{cards, verdict::win_within};
use crate::{
    effort::Effort,
    solution::{Solution, Verdict},
};

/// The widths of the sweeps. Once the line is seldom beaten they grow faster, since a sweep that
/// falls just short of a proof costs as much as the proof.
const WIDTHS: [usize; 7] = [8, 24, 128, 768, 16_000, 300_000, usize::MAX];
/// No sweep proves the most points, so those end sooner.
const POINTS_WIDTHS: [usize; 5] = [8, 32, 128, 512, 2048];

pub(super) fn shortest(position: &Position, seen: &Seen, mut effort: Effort) -> Solution {
    let (first, memory_bytes) = any_win(position, seen, &mut effort);
    if first.verdict != Verdict::Winnable {
        return first;
    }
    let start @ (board, _) = &Table::of(position, seen);
    let mut aim = FewestMoves {
        position,
        board,
        line: first.moves,
    };
    let (limit, memory) = (aim.cost(), Memory::new(memory_bytes));
    let proved = Sweeps::new(start, &mut aim, limit, &mut effort, &memory).run(&WIDTHS);
    Solution {
        exact: matches!(proved, Ok(true)),
        moves: aim.line,
        work: effort.spent(),
        ..first
    }
}

pub(super) fn most_points(position: &Position, seen: &Seen, mut effort: Effort) -> Solution {
    let (first, memory_bytes) = any_win(position, seen, &mut effort);
    // In Vegas no line has points, so none does better.
    if first.verdict == Verdict::Unknown || seen.points().is_none() {
        return first;
    }
    let totals =
        |line: &[Move]| LineTotals::of(position, line).expect("the search makes only legal moves");
    let points = |line: &[Move]| totals(line).points.unwrap_or(0) as u16;
    let start = &Table::of(position, seen);
    let must_win = first.verdict == Verdict::Winnable;
    let mut aim = MostPoints::new(position, start, must_win, first.moves.clone());
    let (limit, memory) = (
        aim.limit_for(points(&first.moves)),
        Memory::new(memory_bytes),
    );
    // However the sweeps end, the aim has their best line.
    let _ = Sweeps::new(start, &mut aim, limit, &mut effort, &memory).run(&POINTS_WIDTHS);
    let moves = std::cmp::max_by_key(first.moves, aim.line, |line| points(line));
    Solution {
        verdict: first.verdict,
        cards: totals(&moves).cards,
        exact: points(&moves) == aim.ceiling,
        moves,
        work: effort.spent(),
    }
}

pub(super) fn up_by(
    position: &Position,
    seen: &Seen,
    cards: CardSet,
    by_move: u16,
    mut effort: Effort,
) -> Solution {
    let (first, memory_bytes) = any_win(position, seen, &mut effort);
    let is_in_time = |line| Condition::UpBy { cards, by_move }.is_met(position, line) == Ok(true);
    if first.verdict != Verdict::Winnable || is_in_time(&first.moves) {
        return first;
    }
    let start @ (board, _) = &Table::of(position, seen);
    let mut aim = UpBy {
        position,
        board,
        wanted: cards
            .iter()
            .map(cards::only)
            .fold(0, |all, card| all | card | cards::lower(card)),
        memory_bytes: memory_bytes / 2,
        win: None,
    };
    let memory = Memory::new(memory_bytes / 2);
    let proved = Sweeps::new(
        start,
        &mut aim,
        by_move.saturating_add(1),
        &mut effort,
        &memory,
    )
    .run(&WIDTHS);
    let work = effort.spent();
    match (aim.win, proved) {
        (Some(moves), _) => Solution {
            moves,
            work,
            ..first
        },
        (None, Ok(true)) => Solution::without_a_line(position, Verdict::Unwinnable, work),
        (None, _) => Solution::without_a_line(position, Verdict::Unknown, work),
    }
}

/// The verdict, with its line, and the memory that is then free.
fn any_win(position: &Position, seen: &Seen, effort: &mut Effort) -> (Solution, usize) {
    let bytes = effort.free_bytes();
    (
        effort.part(bytes, |effort| win_within(position, seen, None, effort)),
        bytes,
    )
}
