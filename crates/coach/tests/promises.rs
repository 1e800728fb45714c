//! What a hint says will follow, does: each promise is checked against the hints that come after it.

#[expect(dead_code, reason = "these tests need only its deals")]
mod support;

use std::{collections::BTreeSet, num::NonZeroU8};

use jackpeak_coach::{Expectation, Hint, Why, hint};
use jackpeak_rules::{
    Card, Deal, DealNumber, Draw, Game, Move, Passes, Position, Rank, Seen, piles::builds_on,
};

const GAMES: u64 = 200;

/// A hint, and the table that it was for.
struct Given {
    seen: Seen,
    hint: Hint,
    /// The cards that its moves turned.
    turned: usize,
}

fn follow(mut position: Position) -> (Vec<Given>, bool) {
    let mut given = Vec::new();
    loop {
        let seen = position.seen().clone();
        let hint = hint(&seen);
        assert_eq!(hint.mv, hint.moves.first().copied());
        if hint.moves.is_empty() {
            return (given, seen.is_won());
        }
        hint.moves.iter().for_each(|&mv| position.play(mv).unwrap());
        let turned = seen.unseen().len() - position.seen().unseen().len();
        given.push(Given { seen, hint, turned });
        assert!(given.len() < 500, "the hints loop");
    }
}

/// Whether the first hint's reason is borne out by these, which end where a new card is turned.
/// `None` if it promises nothing.
fn is_kept(why: Why, hints: &[Given]) -> Option<bool> {
    let moves: Vec<Move> = hints.iter().map(|it| it.hint.moves[0]).collect();
    let builds = |is_it: &dyn Fn(Card) -> bool| {
        (moves[1..].iter()).any(|&mv| matches!(mv, Move::ToPile(card, _) if is_it(card)))
    };
    let goes_up = |card| moves.contains(&Move::ToFoundation(card));
    let plays = |card| goes_up(card) || builds(&|built| built == card);
    let takes = moves.iter().filter(|&&mv| mv != Move::Draw).count();
    let turns = match moves.last() {
        Some(Move::Take(_)) => hints[hints.len() - 1].turned,
        _ => 0,
    };
    let kept = match why {
        Why::StartsRun { run, .. } => takes == usize::from(run) && turns == 0,
        Why::StartsRunTurning { run, .. } => takes == usize::from(run) && turns > 0,
        Why::DrawMissesRun { run, .. } | Why::LongerRun { run, .. } => takes == usize::from(run),
        Why::RunTurnsMore { turned, .. } => turns == usize::from(turned),
        Why::DrawToReach { card } | Why::DrawPast { card, .. } | Why::TurnOverToReach { card } => {
            let Seen::Piles(next) = &hints[1].seen else {
                unreachable!()
            };
            assert_eq!(next.waste().last(), Some(&card), "the draws stop short");
            let mut before_a_draw = moves[1..].iter().take_while(|&&mv| mv != Move::Draw);
            before_a_draw
                .any(|&mv| matches!(mv, Move::ToPile(it, _) | Move::ToFoundation(it) if it == card))
        }
        Why::UpUncoversWaste { under: card, .. }
        | Why::AcrossUncoversWaste { under: card, .. }
        | Why::DrawBuriesTwo { under: card, .. }
        | Why::MakesWay { other: card, .. }
        | Why::BringsInReach { other: card, .. } => plays(card),
        Why::GivesHome { other, .. }
        | Why::DrawBuriesHome { other, .. }
        | Why::BackToMakeRoom { other, .. } => builds(&|card| card == other),
        Why::AcrossFrees { under: card, .. } | Why::BackToHelpUp { other: card, .. } => {
            goes_up(card)
        }
        Why::NeededToBuild { card } => builds(&|other| builds_on(other, card)),
        Why::AcrossEmptiesPile { .. } => builds(&|card| card.rank() == Rank::KING),
        Why::BackToLetOthersUp { .. } => moves.iter().any(|mv| matches!(mv, Move::ToFoundation(_))),
        _ => return None,
    };
    // A card that is flipped on the way may change things. A draw past the promised card may not.
    Some(kept || matches!(moves.last(), Some(Move::Flip(_))))
}

/// Checks one game, and gives the codes of the promises that were made in it.
fn check(start: Position) -> BTreeSet<String> {
    let (given, is_won) = follow(start);
    let mut codes = BTreeSet::new();
    for (index, Given { seen, hint, turned }) in given.iter().enumerate() {
        let rest = &given[index..];
        let end = rest.iter().position(|it| it.turned > 0);
        let rest = &rest[..end.map_or(rest.len(), |end| end + 1)];
        let context = || {
            let said: Vec<_> = rest.iter().map(|it| it.hint.cause.to_string()).collect();
            format!("{hint:?}\n{said:#?}")
        };
        for why in [hint.cause]
            .into_iter()
            .chain(hint.lesson.map(|it| it.cause))
        {
            let words = why.to_string();
            let names_unseen = seen
                .unseen()
                .iter()
                .any(|card| words.contains(&card.name()));
            assert!(!names_unseen, "it names an unseen card: {}", context());
            if let Some(is_kept) = is_kept(why, rest) {
                assert!(is_kept, "a broken promise: {}", context());
                codes.insert(serde_json::json!(why)["code"].as_str().unwrap().to_owned());
            }
        }
        if let Some(Move::Take(card) | Move::ToFoundation(card) | Move::ToPile(card, _)) = hint.mv {
            let words = hint.cause.to_string();
            let named = Card::ALL.map(|it| Some((words.find(&it.name())?, it.name())));
            let first = named.into_iter().flatten().min().map(|(_, name)| name);
            assert_eq!(
                first,
                Some(card.name()),
                "it is about another move: {words}"
            );
        }
        if hint.moves.len() > 1 {
            assert!(hint.moves.iter().all(|&mv| mv == Move::Draw) && *turned == 0);
        }
        if hint.expectation == Expectation::CertainWin {
            assert!(is_won, "a certain win was lost: {}", context());
            codes.insert("certain_win".to_owned());
        }
        if seen.game() == Game::TriPeaks && seen.cards() == 27 && seen.legal().len() > 1 {
            assert_ne!(hint.mv, Some(Move::Draw), "it draws past the last card");
        }
    }
    codes
}

fn keeps_its_promises(game: Game, expected: &[&str]) {
    let start = |index| {
        println!("{game} {index}");
        Position::new(game, &support::deal(index))
    };
    let made: BTreeSet<String> = (0..GAMES).map(start).flat_map(check).collect();
    for &code in expected {
        assert!(made.contains(code), "no hint was {code}: {made:?}");
    }
}

const OF_KLONDIKE: [&str; 5] = [
    "draw_to_reach",
    "turn_over_to_reach",
    "gives_home",
    "across_empties_pile",
    "certain_win",
];

#[test]
fn in_tripeaks() {
    keeps_its_promises(
        Game::TriPeaks,
        &["starts_run", "starts_run_turning", "longer_run"],
    );
}

#[test]
fn in_vegas() {
    keeps_its_promises(
        Game::Vegas,
        &["draw_buries_two", "makes_way", "back_to_make_room"],
    );
}

#[test]
fn in_draw_one() {
    keeps_its_promises(Game::KLONDIKE1, &OF_KLONDIKE);
}

#[test]
fn in_draw_three() {
    keeps_its_promises(Game::KLONDIKE3, &OF_KLONDIKE);
}

#[test]
fn in_draw_three_with_three_passes() {
    let three = Passes::AtMost(NonZeroU8::new(3).unwrap());
    keeps_its_promises(Game::Klondike(Draw::Three, three), &OF_KLONDIKE);
}

#[test]
fn the_counts_of_a_run_agree_in_tripeaks_deal_4() {
    let deal = Deal::numbered(DealNumber::new(4).unwrap());
    assert!(!check(Position::new(Game::TriPeaks, &deal)).is_empty());
}

#[test]
fn vegas_does_not_promise_the_card_under_one_and_then_leave_it() {
    let deal = "JH 8S QD 5D 3C 8D TS 8C 9S AD 4H 2S JD QS AH 4C 6D 3H KD 7C QH 2C 7S 5H 9H 3S 8H 6H \
        KC TC 6C AC AS KS 7D 9C 6S KH 5C 3D 9D JS TD 2D 5S 7H TH JC 4S 2H 4D QC";
    let moves = "AD-F flip-4 AH-F flip-5 draw JH-5 KC-1 QH-1 flip-6 6H-6 flip-7 8H-4 flip-7 7C-3 \
        flip-6 QS-6 flip-5 draw TC-5 draw draw AC-F draw AS-F draw draw draw draw draw draw 5C-3 \
        draw draw 9D-5 draw JS-1 draw TD-1 9S-1 flip-4 8C-5 flip-4 TS-6 KD-4 flip-6 draw 2D-F 3D-F \
        draw draw 7H-5 draw draw JC-2 draw draw 2H-F 3H-F flip-6 draw 4D-3 3S-3 flip-7 9H-4 flip-7 \
        4S-7 draw";
    let mut position = Position::new(Game::Vegas, &deal.parse().unwrap());
    for mv in moves.split(' ') {
        check(position.clone());
        position.play(mv.parse().unwrap()).unwrap();
    }
}
