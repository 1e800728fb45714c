//! A goal in TriPeaks, with cards unknown. Games are short, so each move is tried in many. No move
//! can be undone, so no advice loops.

use jackpeak_rules::{Aim, BestWin, Game, Move};

use super::{Pursuit, trial::Trial};
use crate::{
    Hint,
    advice::outlook,
    games::{coach::Care, coach_of},
    why::Why,
};

/// The games that one hint may play, shared among its moves.
const GAMES: u64 = 192;
/// The games that say how sure it is. They are others, since the chosen move may have been lucky.
const CHECKS: u64 = 40;
/// The share of a win that each move costs, when the goal is the fewest.
const MOVE_PRICE: f32 = 0.015;

pub(super) fn hint(pursuit: &Pursuit, aim: Aim) -> Hint {
    let (plain, legal) = (pursuit.plain(), pursuit.seen.legal());
    let Some(usual) = plain.mv.filter(|_| legal.len() > 1) else {
        return plain;
    };
    let games = GAMES / legal.len() as u64;
    let trials: Vec<Trial> = (0..games)
        .map(|seed| pursuit.trial(CHECKS + seed))
        .collect();
    let mut player = coach_of(Game::TriPeaks).hasty(1.0);
    let mut scores = |mv| {
        let mut played = |trial: &Trial| trial.clone().played(&[mv], |seen, _| player(seen));
        Vec::from_iter(trials.iter().map(|trial| score(&played(trial), aim)))
    };
    let to_beat = scores(usual);
    let others = legal.into_iter().filter(|&mv| mv != usual);
    let gains = others.map(|mv| (mv, sure_gain(&scores(mv), &to_beat)));
    match gains.max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((mv, gain)) if gain > 0.0 => {
            let outlook = outlook(&pursuit.seen, Some(mv), Care::Quick);
            Hint::new(&pursuit.seen, Some(mv), Why::BestForGoal, outlook, None)
        }
        _ => plain.promising_nothing(),
    }
}

/// Whether each of some games met the goal.
pub(super) fn tried(pursuit: &Pursuit, first: &[Move]) -> Vec<bool> {
    let mut player = coach_of(Game::TriPeaks).hasty(1.0);
    let played = |seed| pursuit.trial(seed).played(first, |seen, _| player(seen));
    (0..CHECKS).map(played).map(|it| it.is_met()).collect()
}

fn score(trial: &Trial, aim: Aim) -> f32 {
    let (seen, met) = (trial.position.seen(), f32::from(trial.is_met()));
    match aim {
        Aim::Meet(_) => met,
        Aim::Best(BestWin::FewestMoves {}) => met * (1.0 - MOVE_PRICE * trial.move_count as f32),
        Aim::Best(BestWin::MostPoints {}) => seen.points().unwrap_or(0) as f32,
    }
}

/// The mean gain of one move's scores on another's in the same games, less its standard error.
fn sure_gain(scores: &[f32], others: &[f32]) -> f32 {
    let gains = || {
        scores
            .iter()
            .zip(others)
            .map(|(score, other)| score - other)
    };
    let games = scores.len() as f32;
    let mean = gains().sum::<f32>() / games;
    let squares = gains().map(|gain| (gain - mean) * (gain - mean));
    mean - squares.sum::<f32>().sqrt() / games
}
