//! Runs a search that has reached a worker as JSON.

use crate::{
    coach::{
        advice::{FindChores, FindHint},
        comparison::PlayAsCoach,
        findings::FindMistakes,
        par::FindPar,
        puzzles::WeighAnswer,
        review::FindReview,
        solution::FindSolution,
        table_advice::FindTableHint,
    },
    daily::deal::{FindDaily, FindGoals},
    play::{practice::FindWinnable, shuffle::FindShuffle},
    search::{Cancelled, Search},
};

/// Runs the search with this [`Search::NAME`] from its JSON, and gives what it found as JSON.
pub fn run_described(name: &str, search: &str, cancelled: Cancelled) -> serde_json::Result<String> {
    fn run<J: Search>(search: &str, cancelled: Cancelled) -> serde_json::Result<String> {
        serde_json::to_string(&serde_json::from_str::<J>(search)?.run(cancelled))
    }
    match name {
        FindHint::NAME => run::<FindHint>(search, cancelled),
        FindTableHint::NAME => run::<FindTableHint>(search, cancelled),
        FindChores::NAME => run::<FindChores>(search, cancelled),
        FindSolution::NAME => run::<FindSolution>(search, cancelled),
        FindReview::NAME => run::<FindReview>(search, cancelled),
        FindMistakes::NAME => run::<FindMistakes>(search, cancelled),
        WeighAnswer::NAME => run::<WeighAnswer>(search, cancelled),
        FindWinnable::NAME => run::<FindWinnable>(search, cancelled),
        FindDaily::NAME => run::<FindDaily>(search, cancelled),
        FindGoals::NAME => run::<FindGoals>(search, cancelled),
        FindShuffle::NAME => run::<FindShuffle>(search, cancelled),
        PlayAsCoach::NAME => run::<PlayAsCoach>(search, cancelled),
        FindPar::NAME => run::<FindPar>(search, cancelled),
        _ => Err(serde::de::Error::custom("no search has that name")),
    }
}
