//! Temporal-difference learning: the network plays, and each outlook is taught what came next.

use jackpeak_rules::Card;

use crate::{
    engine::{Board, Outlook, Turn, plans::Planner},
    learner::Learner,
};

const GAMES_A_STEP: u32 = 32;
/// The share of turns on which any plan is tried, so that poor positions are known too.
const CURIOSITY: f32 = 0.03;

/// What differs between the games.
pub(crate) struct Recipe {
    pub(crate) games: u32,
    /// The size of the first steps, which falls to nothing. Too large a one makes learning stall.
    pub(crate) first_rate: f32,
    /// The λ of TD(λ): how much a lesson rests on later turns, beside the very next.
    pub(crate) foresight: f32,
    /// The weight of an error in the cards, beside one in the chance of a win.
    pub(crate) cards_weight: f32,
}

/// A network's weights after training from nothing, as they are stored.
pub(crate) fn train<B: Board>(recipe: Recipe) -> Vec<u8> {
    let games = recipe.games;
    let mut rng = fastrand::Rng::with_seed(games.into());
    let mut learner = Learner::new::<B>(&mut rng, recipe.cards_weight);
    let mut planner = Planner::<B>::new();
    let mut progress = Progress::new(games);
    let mut deal = Card::ALL;
    let mut turns = Vec::new();
    for game in 1..=games {
        rng.shuffle(&mut deal);
        let end = planner.play(&learner.net, &deal, |plans| {
            let is_curious = rng.f32() < CURIOSITY;
            let pick = if is_curious {
                rng.usize(..plans.len())
            } else {
                0
            };
            turns.push((plans[pick].end, plans[0].outlook, pick == 0));
            pick
        });
        let mut target = end.result();
        progress.add(target);
        for (board, best, was_best) in turns.drain(..).rev() {
            if board.turn() != Turn::Over {
                learner.teach(&board, target);
            }
            // What follows an experiment says nothing about the turns before it.
            let trust = if was_best { recipe.foresight } else { 0.0 };
            target = Outlook {
                cards: best.cards + trust * (target.cards - best.cards),
                win: best.win + trust * (target.win - best.win),
            };
        }
        if game % GAMES_A_STEP == 0 {
            learner.step(recipe.first_rate * (1.0 - game as f32 / games as f32));
        }
    }
    learner.bytes()
}

/// Prints how the games are going, five times in a run.
struct Progress {
    every: u32,
    played: u32,
    cards: f64,
    wins: f64,
}

impl Progress {
    fn new(games: u32) -> Self {
        Self {
            every: games.div_ceil(5),
            played: 0,
            cards: 0.0,
            wins: 0.0,
        }
    }

    fn add(&mut self, result: Outlook) {
        self.played += 1;
        self.cards += f64::from(result.cards);
        self.wins += f64::from(result.win);
        if self.played.is_multiple_of(self.every) {
            let mean = |sum: &mut f64| std::mem::take(sum) / f64::from(self.every);
            let (cards, wins) = (mean(&mut self.cards), 100.0 * mean(&mut self.wins));
            println!("{} games: {cards:.2} cards, {wins:.1}% won", self.played);
        }
    }
}
