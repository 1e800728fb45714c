//! Settles a close choice between plans by playing them out in the same worlds.

use super::{
    TriPeaks,
    playout::{Points, World},
};
use crate::engine::{Board, Outlook, plans::Plan};

/// The most worlds that a plan is played out in.
const MOST_WORLDS: u32 = 8192;
const FIRST_WORLDS: u32 = 128;
/// The network's error is as large as the luck in this many worlds, and the rule's as in this many.
const NET_ERROR: f32 = 350.0;
const RULE_ERROR: f32 = 1500.0;
/// A plan drops out once it is behind by this many times the usual swing from the worlds to come.
const DOUBT: f32 = 1.6;

/// The play-outs' share of the verdict, beside the network's: the more exact, the greater.
fn share(worlds: u32) -> f32 {
    1.0 / (1.0 + NET_ERROR / RULE_ERROR + NET_ERROR / worlds as f32)
}

/// A plan, and how its play-outs have gone beside those of the leader of each round.
struct Runner {
    plan: Plan<TriPeaks>,
    lead: f32,
    squares: f32,
}

/// The best of these plans from a board, which come with the network's values. The number of
/// worlds doubles each round, and a plan drops out once more worlds would hardly save it.
pub(crate) fn race(board: &TriPeaks, plans: &[Plan<TriPeaks>], points: &Points) -> Plan<TriPeaks> {
    let mut runners: Vec<Runner> = (plans.iter())
        .map(|&plan| Runner {
            plan,
            lead: 0.0,
            squares: 0.0,
        })
        .collect();
    let mut world = World::new(board);
    let mut rng = fastrand::Rng::with_seed(0);
    let mut worlds = 0;
    while runners.len() > 1 && worlds < MOST_WORLDS {
        for _ in 0..worlds.max(FIRST_WORLDS) {
            world.shuffle(&mut rng);
            let mut pace = None;
            for runner in &mut runners {
                let worth = TriPeaks::worth(world.start(&runner.plan.end).finish(points));
                let lead = worth - *pace.get_or_insert(worth);
                runner.lead += lead;
                runner.squares += lead * lead;
            }
            worlds += 1;
        }
        let trust = share(worlds);
        let verdict = |r: &Runner| r.plan.worth() * (1.0 - trust) + r.lead / worlds as f32 * trust;
        runners.sort_by(|a, b| verdict(b).total_cmp(&verdict(a)));
        let variance = runners.iter().map(|r| r.squares).fold(0.0, f32::max) / worlds as f32;
        let swing = (variance * (share(MOST_WORLDS) - trust) / NET_ERROR).sqrt();
        let floor = verdict(&runners[0]) - DOUBT * swing;
        let rivals = runners[1..]
            .iter()
            .take_while(|r| verdict(r) > floor)
            .count();
        runners.truncate(1 + rivals);
    }
    runners[0].plan
}

/// The outlook after a step from a board, given the network's. Every step from one board meets
/// the same worlds, so that their outlooks can be compared closely.
pub(crate) fn appraise(
    board: &TriPeaks,
    after: &TriPeaks,
    net: Outlook,
    points: &Points,
) -> Outlook {
    const WORLDS: u32 = MOST_WORLDS / 2;
    let mut world = World::new(board);
    let mut rng = fastrand::Rng::with_seed(0);
    let played = Outlook::mean((0..WORLDS).map(|_| {
        world.shuffle(&mut rng);
        (world.start(after).finish(points), 1)
    }));
    let blend = |net: f32, played: f32| net + (played - net) * share(WORLDS);
    Outlook {
        cards: blend(net.cards, played.cards),
        win: blend(net.win, played.win),
    }
}
