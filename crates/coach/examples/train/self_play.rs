//! Temporal-difference learning: the network plays, and each outlook is taught what came next.

use jackpeak_rules::Card;

use crate::{
    engine::{Outlook, Turn, net::Net, plans::Planner},
    learner::{ErrorWeights, Learner, untrained},
    pupil::Pupil,
};

const GAMES_A_STEP: u32 = 32;
/// The share of turns on which any plan is tried, so that poor positions are known too.
const CURIOSITY: f32 = 0.03;
/// A network that keeps changing its mind is held to its plan after this many pauses.
const MOST_PAUSES: u32 = 20;

/// What differs between the games.
pub(crate) struct Recipe {
    pub(crate) games: u32,
    /// The size of the first steps, which falls to nothing. Too large a one makes learning stall.
    pub(crate) first_rate: f32,
    /// The λ of TD(λ): how much a lesson rests on later turns, beside the very next.
    pub(crate) foresight: f32,
    pub(crate) weights: ErrorWeights,
}

/// A board that waited for a card, or was the last.
struct Lesson<B> {
    board: B,
    /// The bonus of the steps since the board before.
    earned: f32,
    /// The outlook at the start of those steps, had the last choice among them been the best.
    best: Outlook,
    was_best: bool,
}

/// A network's weights as they are stored, after training from nothing or from earlier ones.
pub(crate) fn train<B: Pupil>(recipe: Recipe, earlier: Option<&[u8]>) -> Vec<u8> {
    let games = recipe.games;
    let mut rng = fastrand::Rng::with_seed(games.into());
    let net = earlier.map_or_else(|| untrained::<B>(&mut rng), Net::from_bytes::<B>);
    let mut learner = Learner::new(net, recipe.weights);
    let mut planner = Planner::<B>::new(B::PRICES);
    let mut progress = Progress::new(games);
    let mut lessons = Vec::new();
    for game in 1..=games {
        play(&mut planner, &learner.net, &mut rng, &mut lessons);
        progress.add(&lessons);
        let mut target = lessons[lessons.len() - 1].board.result();
        for lesson in lessons.drain(..).rev() {
            if lesson.board.turn() != Turn::Over {
                learner.teach(&lesson.board, target);
            }
            // What follows an experiment says nothing about the turns before it.
            let trust = if lesson.was_best {
                recipe.foresight
            } else {
                0.0
            };
            let (best, later) = (lesson.best, target.after_earning(lesson.earned));
            target = Outlook {
                cards: best.cards + trust * (later.cards - best.cards),
                win: best.win + trust * (later.win - best.win),
                bonus: best.bonus + trust * (later.bonus - best.bonus),
            };
        }
        if game % GAMES_A_STEP == 0 {
            learner.step(recipe.first_rate * (1.0 - game as f32 / games as f32));
        }
    }
    learner.bytes()
}

/// Plays a new shuffle. The hidden cards are only ever turned over, never consulted.
fn play<B: Pupil>(
    planner: &mut Planner<B>,
    net: &Net,
    rng: &mut fastrand::Rng,
    lessons: &mut Vec<Lesson<B>>,
) {
    let mut deal = Card::ALL;
    rng.shuffle(&mut deal);
    let mut board = B::start(&deal, rng);
    let (mut earned, mut pauses) = (0.0, 0);
    loop {
        match board.turn() {
            Turn::Over => return,
            Turn::Card(place) => board = board.shown(deal[usize::from(place)]),
            Turn::Player => {
                let plans = planner.plans(net, &board);
                let is_curious = rng.f32() < CURIOSITY;
                let pick = if is_curious {
                    rng.usize(..plans.len())
                } else {
                    0
                };
                let plan = &plans[pick];
                let pause = board
                    .pause(plan)
                    .filter(|_| pick == 0 && pauses < MOST_PAUSES);
                if let Some((next, so_far)) = pause {
                    (board, earned, pauses) = (next, earned + so_far, pauses + 1);
                    continue;
                }
                lessons.push(Lesson {
                    board: plan.end,
                    earned: earned + plan.earned,
                    best: plans[0].outlook.after_earning(earned),
                    was_best: pick == 0,
                });
                (board, earned, pauses) = (plan.end, 0.0, 0);
            }
        }
    }
}

/// Prints how the games are going, five times in a run.
#[derive(Default)]
struct Progress {
    every: u32,
    played: u32,
    cards: f64,
    wins: f64,
    bonus: f64,
}

impl Progress {
    fn new(games: u32) -> Self {
        Self {
            every: games.div_ceil(5),
            ..Self::default()
        }
    }

    fn add<B: Pupil>(&mut self, game: &[Lesson<B>]) {
        let result = game[game.len() - 1].board.result();
        self.played += 1;
        self.cards += f64::from(result.cards);
        self.wins += f64::from(result.win);
        self.bonus += f64::from(result.win * game.iter().map(|it| it.earned).sum::<f32>());
        if self.played.is_multiple_of(self.every) {
            let bonus = std::mem::take(&mut self.bonus) / self.wins;
            let mean = |sum: &mut f64| std::mem::take(sum) / f64::from(self.every);
            let (cards, wins) = (mean(&mut self.cards), 100.0 * mean(&mut self.wins));
            let played = self.played;
            println!(
                "{played} games: {cards:.2} cards, {wins:.1}% won, with a bonus of {bonus:.1}"
            );
        }
    }
}
