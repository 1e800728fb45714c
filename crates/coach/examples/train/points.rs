//! Fits the points of the TriPeaks play-out rule.
//!
//! At each choice of a play-out, a second one in the same world takes another card. The gap in
//! points between the two cards is moved towards the gap between the two results.

use jackpeak_rules::Card;

use crate::engine::{
    Board, bits,
    tripeaks::{
        TriPeaks,
        playout::{Points, World, score},
    },
};

const FIRST_RATE: f32 = 0.0004;

/// The points after this many games, as they are stored.
pub(crate) fn fit(games: u32) -> Vec<u8> {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut deal = Card::ALL;
    let mut points: Points = [0.0; _];
    let mut lessons = Vec::new();
    let mut progress = crate::Progress::new(games);
    for game in 0..games {
        rng.shuffle(&mut deal);
        let board = TriPeaks::dealt(&deal);
        let mut world = World::new(&board);
        world.shuffle(&mut rng);
        let mut playout = world.start(&board);
        while let Some(choices) = playout.next_choice() {
            let place = playout.favourite(choices, &points);
            let others = choices ^ 1 << place;
            let pick = rng.u32(..others.count_ones()) as usize;
            let other = bits(others.into()).nth(pick).expect("there are several");
            let mut fork = playout;
            fork.take(other);
            let traits = [place, other].map(|place| playout.traits(choices, place));
            lessons.push((traits, TriPeaks::worth(fork.finish(&points))));
            playout.take(place);
        }
        let result = playout.finish(&points);
        let rate = FIRST_RATE * (1.0 - game as f32 / games as f32).powi(2);
        for ([ours, theirs], their_worth) in lessons.drain(..) {
            let gap = TriPeaks::worth(result) - their_worth;
            let step = rate * (gap - (score(&ours, &points) - score(&theirs, &points)));
            for (ours, theirs) in ours.into_iter().zip(theirs) {
                points[usize::from(ours)] += step;
                points[usize::from(theirs)] -= step;
            }
        }
        progress.add(result);
    }
    points
        .iter()
        .flat_map(|points| points.to_le_bytes())
        .collect()
}
