//! Every reason is true of its position, and nine mistakes in ten get a concrete one.
//!
//! The checks in `tripeaks` and `vegas` share nothing with the coach: they make real moves with the
//! rules, and look. `--nocapture` shows the shares, and `SHOW_LESSONS=1` every lesson too.

mod player;
#[path = "../support/mod.rs"]
#[expect(dead_code, reason = "these tests need only its deals")]
mod support;
mod tripeaks;
mod vegas;

use std::collections::BTreeMap;

use jackpeak_coach::{Judgement, Lesson, MistakeKind, Why, hint, review, weigh};
use jackpeak_rules::{Game, Move, Position, Seen};

const GAMES: u64 = 1000;
/// Hints are followed to the end in one game of this many. The others are asked for one.
const FOLLOWED: u64 = 50;

fn after(position: &Position, mv: Move) -> Position {
    let mut next = position.clone();
    next.play(mv).unwrap();
    next
}

/// Whether a reason to make one move, and not another, is true. `None` is stopping.
fn holds(position: &Position, why: Why, better: Option<Move>, worse: Option<Move>) -> bool {
    match (why, position.seen()) {
        (Why::GameWon, seen) => seen.is_won(),
        (_, Seen::Peaks(_)) => tripeaks::holds(position, why, better, worse),
        (_, Seen::Piles(_)) => vegas::holds(position, why, better, worse),
    }
}

/// Whether a reason names what a move does. The others are only opinions, however true.
fn is_concrete(why: Why) -> bool {
    !matches!(
        why,
        Why::BetterOdds
            | Why::TakeBestChances { .. }
            | Why::DrawForLaterRun
            | Why::DrawLeaving { .. }
            | Why::DrawNothingHelps
            | Why::NeededToBuild { .. }
            | Why::AcrossOpensWay { .. }
            | Why::PlayWhileOnTop { .. }
            | Why::BackToLetOthersUp { .. }
    )
}

fn check_lesson(position: &Position, lesson: &Lesson) {
    let Lesson {
        better,
        played,
        cause,
        if_better,
        if_played,
        ..
    } = *lesson;
    let context = || format!("{lesson:?}\n{}", picture(position));
    assert!(
        position.seen().check(better).is_ok() && Some(better) != played,
        "{}",
        context()
    );
    let is_ahead =
        if_better.win_chance() > if_played.win_chance() || if_better.cards() > if_played.cards();
    assert!(is_ahead, "{}", context());
    let is_true = cause == Why::BetterOdds || holds(position, cause, Some(better), played);
    assert!(is_true, "false: {cause} {}", context());
}

/// Gives the hint's move.
fn check_hint(position: &Position) -> Option<Move> {
    let hint = hint(position.seen());
    // A hint with no lesson does not say which other move its reason speaks of.
    let rivals = match hint.lesson {
        Some(lesson) => vec![lesson.played.unwrap()],
        None => position.seen().legal(),
    };
    let mut rivals = rivals
        .into_iter()
        .map(Some)
        .filter(|&mv| mv != hint.mv)
        .chain([None]);
    let is_true = rivals.any(|worse| holds(position, hint.cause, hint.mv, worse));
    assert!(is_true, "false: {hint:?}\n{}", picture(position));
    if let Some(lesson) = hint.lesson {
        assert_eq!(Some(lesson.better), hint.mv);
        check_lesson(position, &lesson);
    }
    hint.mv
}

fn picture(position: &Position) -> String {
    match position.seen() {
        Seen::Peaks(table) => tripeaks::picture(table),
        Seen::Piles(table) => vegas::picture(table),
    }
}

/// The lessons of one game, each checked.
fn lessons_of(game: Game, index: u64) -> Vec<Lesson> {
    let mut rng = fastrand::Rng::with_seed(index);
    let start = Position::new(game, &support::deal(index));
    let line = player::play(start.clone(), &mut rng);
    let at = |moves: usize| {
        line[..moves]
            .iter()
            .fold(start.clone(), |now, &mv| after(&now, mv))
    };

    let mut asked = at(rng.u32(..=line.len() as u32) as usize);
    while let Some(mv) = check_hint(&asked).filter(|_| index.is_multiple_of(FOLLOWED)) {
        asked.play(mv).unwrap();
    }

    let review = review(start.clone(), &line, &|| false).unwrap();
    let lessons = review.slips.iter().filter_map(|slip| {
        assert_eq!(slip.lesson.is_some(), slip.judgement == Judgement::Mistake);
        let (lesson, position) = (slip.lesson?, at(slip.after));
        assert_eq!(lesson.played, slip.played);
        check_lesson(&position, &lesson);
        if let Some(played) = slip.played.filter(|_| index.is_multiple_of(FOLLOWED)) {
            // As a puzzle, it refuses the mistake and accepts what it teaches.
            assert_eq!(weigh(position.seen(), played).unwrap().lesson, Some(lesson));
            assert_eq!(weigh(position.seen(), lesson.better).unwrap().lesson, None);
        }
        if std::env::var_os("SHOW_LESSONS").is_some() {
            println!(
                "{game} {index}: {}\n{lesson:?}\n{}\n",
                lesson.cause,
                picture(&position)
            );
        }
        Some(lesson)
    });
    lessons.collect()
}

fn reasons_are_true_and_concrete(game: Game) {
    let lessons: Vec<Lesson> = (0..GAMES)
        .flat_map(|index| lessons_of(game, index))
        .collect();
    let mut kinds = BTreeMap::<MistakeKind, usize>::new();
    for lesson in &lessons {
        *kinds.entry(lesson.kind).or_default() += 1;
    }
    println!("{game}: {kinds:?}");
    // Stopping is easy to explain, so it must not carry the moves.
    for is_stop in [false, true] {
        let these = lessons
            .iter()
            .filter(|lesson| lesson.played.is_none() == is_stop);
        let (all, concrete) = (
            these.clone().count(),
            these.filter(|l| is_concrete(l.cause)).count(),
        );
        println!("{game}: {concrete} of {all} concrete, stopping: {is_stop}");
        assert!(all >= 20 && concrete * 10 >= all * 9, "{concrete} of {all}");
    }
}

#[test]
fn tripeaks_reasons_are_true_and_nine_in_ten_concrete() {
    reasons_are_true_and_concrete(Game::TriPeaks);
}

#[test]
fn vegas_reasons_are_true_and_nine_in_ten_concrete() {
    reasons_are_true_and_concrete(Game::Vegas);
}

#[test]
fn draw_one_reasons_are_true_and_nine_in_ten_concrete() {
    reasons_are_true_and_concrete(Game::KLONDIKE1);
}

#[test]
fn draw_three_reasons_are_true_and_nine_in_ten_concrete() {
    reasons_are_true_and_concrete(Game::KLONDIKE3);
}
