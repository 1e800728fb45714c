//! The house's rules, with the time and the seeds under the test's control.

mod clock;
mod money;
mod receipts;
mod touch;
mod undo;

use jackpeak_house::{
    Act, Action, Bet, Now, Opening, Pence, PlayError, Policy, Progress, Round, Seconds, Seeds,
    Tally, Till, Time, View,
};
use jackpeak_rules::{Game, Move, Position, ServerSeed};
use jackpeak_solver::{Budget, Goal, Solver};
use serde_json::Value;

const START: Time = Time(1_000_000);

fn after(ms: i64) -> Time {
    Time(START.0 + ms)
}

fn seeds(client: u32) -> Seeds {
    Seeds {
        picked: None,
        server: ServerSeed::new([7; 32]),
        client: client.to_string().parse().unwrap(),
    }
}

/// The first seeds whose deal can be won, and the moves that win it.
fn winnable(game: Game) -> (Seeds, Vec<Move>) {
    let mut solver = Solver::new(Budget::default());
    let solved = (0..).map(seeds).map(|seeds| {
        let solution = solver.solve(&Position::new(game, &seeds.deal()), Goal::Win, &|| false);
        (solution.cards == game.all_cards()).then_some((seeds, solution.moves))
    });
    solved.flatten().next().unwrap()
}

fn till() -> Till {
    Till::new(Policy::DEFAULT, Pence(10_000), Pence(1_000))
}

fn bet(pence: i64) -> Bet {
    Bet::new(Pence(pence)).unwrap()
}

fn vegas(seeds: Seeds) -> Round {
    Round::real(Game::Vegas, seeds, Bet::DEFAULT, None, &mut till(), START).unwrap()
}

fn tripeaks(seeds: Seeds) -> Round {
    Round::real(
        Game::TriPeaks,
        seeds,
        Bet::DEFAULT,
        Some(Seconds::DEFAULT),
        &mut till(),
        START,
    )
    .unwrap()
}

/// Acts, settles from this till if that ends the game, and says whether anything changed.
fn act_with(round: &mut Round, act: Act, now: Now, till: &mut Till) -> Result<bool, PlayError> {
    let (progress, done) = round.clone().act(act, now);
    let changed = !matches!(progress, Progress::Same(_));
    *round = match progress {
        Progress::Same(round) | Progress::Changed(round) => round,
        Progress::Ended(ended) => {
            let mut tally = Tally::default();
            ended.settle(till, &mut tally)
        }
    };
    done.map(|()| changed)
}

/// A moment in a house that has been open since the game was dealt.
fn at(time: Time) -> Now {
    Now {
        time,
        open_since: START,
        offset: Default::default(),
    }
}

fn act(round: &mut Round, act: Act, now: Time) -> Result<bool, PlayError> {
    act_with(round, act, at(now), &mut till())
}

fn step_at(round: &mut Round, action: Action, now: Time) -> Result<bool, PlayError> {
    act(round, Act::Step(round.log().actions().len(), action), now)
}

fn step(round: &mut Round, action: &str) -> Result<bool, PlayError> {
    step_at(round, action.parse().unwrap(), START)
}

fn play(round: &mut Round, moves: &[Move]) {
    play_with(round, moves, &mut till());
}

fn play_with(round: &mut Round, moves: &[Move], till: &mut Till) {
    for &mv in moves {
        let step = Act::Step(round.log().actions().len(), Action::Move(mv));
        act_with(round, step, at(START), till).unwrap();
    }
}

fn view(round: &Round, now: Time) -> Value {
    serde_json::to_value(View::new("id", round, now)).unwrap()
}

fn seeded() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases: 100,
        rng_seed: proptest::test_runner::RngSeed::Fixed(52),
        ..Default::default()
    }
}
