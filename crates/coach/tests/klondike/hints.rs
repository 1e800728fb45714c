//! Hints are honest, legal, sensible and finite.

use std::collections::HashSet;

use jackpeak_coach::{Player, Why, chores, hint, odds};
use jackpeak_rules::{Card, Deal, DealNumber, Game, LineTotals, Move, Pile, Position, Rank};

use crate::{KLONDIKES, dealt, layout, played, solve, support::wander, table};

fn coach(start: &Position) -> Vec<Move> {
    Player::Coach.play(&mut start.clone())
}

/// The position with the unseen cards at these places shuffled round.
fn rearranged(start: &Position, places: &[usize]) -> Position {
    let unseen = start.seen().unseen();
    let cards = start.deal().cards().iter().copied();
    let mut hidden: Vec<Card> = cards.filter(|card| unseen.contains(card)).collect();
    places
        .windows(2)
        .for_each(|pair| hidden.swap(pair[0], pair[1]));
    start.seen().imagine(&hidden).unwrap()
}

/// How many moves the player makes alike in two games, or `None` if it parts before they look
/// different.
fn moves_alike(player: impl Fn(&Position) -> Vec<Move>, mut games: [Position; 2]) -> Option<usize> {
    let [ours, theirs] = games.each_ref().map(player);
    for made in 0.. {
        if games[0].seen() != games[1].seen() {
            return Some(made);
        }
        match (ours.get(made), theirs.get(made)) {
            (None, None) => return Some(made),
            (Some(&mv), Some(&other)) if mv == other => {
                games.iter_mut().for_each(|game| game.play(mv).unwrap());
            }
            _ => break,
        }
    }
    None
}

/// `Player::play` is given every card, and so could peek. The solver does, and must be caught.
#[test]
fn whole_games_are_played_alike_until_a_card_that_differs_is_turned() {
    let bottoms = [0, 1, 3, 6, 10, 15];
    let all_face_down: Vec<usize> = (0..21).collect();
    for game in KLONDIKES {
        let (mut longest, mut caught) = (0, 0);
        for (index, places) in (0..).zip([&bottoms[3..], &bottoms[4..], &all_face_down, &[15, 44]])
        {
            let start = dealt(game, index);
            let games = [rearranged(&start, places), start];
            assert_ne!(games[0].deal(), games[1].deal());
            let alike = moves_alike(coach, games.clone());
            longest = longest.max(alike.expect("the coach peeked"));
            caught += u32::from(moves_alike(|start| solve(start).moves, games).is_none());
        }
        assert!(longest > 80 && caught > 0, "{game}: {longest} {caught}");
    }
}

#[test]
fn the_coach_plays_the_very_moves_that_hints_give_one_by_one() {
    for game in KLONDIKES {
        for (index, careless_moves) in [(10, 0), (11, 0), (12, 15), (13, 120)] {
            let mut position = dealt(game, index);
            wander(&mut position, careless_moves, index);
            let line = coach(&position);
            for (made, &mv) in line.iter().enumerate() {
                let hint = hint(position.seen());
                assert!(line[made..].starts_with(&hint.moves), "{game} {index}");
                assert_eq!(hint.mv, Some(mv), "{game} {index}");
                assert!(
                    hint.cause.to_string().ends_with('.') && hint.cause.to_string().len() < 90,
                    "{hint:?}"
                );
                assert!((0.0..=1.0).contains(&hint.win_chance), "{hint:?}");
                position.play(mv).unwrap();
            }
            let last = hint(position.seen());
            let cause = if position.seen().is_won() {
                Why::GameWon
            } else {
                Why::NothingLeftToTry
            };
            assert_eq!((last.mv, last.cause), (None, cause));
        }
    }
}

/// The aces that it costs nothing to send up.
fn free_aces(position: &Position) -> usize {
    let table = table(position.seen());
    let tops = Pile::ALL
        .into_iter()
        .filter_map(|pile| table.up(pile).last());
    let waste = table
        .waste()
        .last()
        .filter(|_| table.game() == Game::KLONDIKE1);
    tops.chain(waste)
        .filter(|card| card.rank() == Rank::ACE)
        .count()
}

#[test]
fn from_any_position_the_coach_never_loops_or_dawdles_and_stops_only_when_stuck() {
    for game in KLONDIKES {
        let mut lost = 0;
        for index in 20..44 {
            let mut position = dealt(game, index);
            wander(&mut position, (index as usize - 20).pow(2), index);
            let (mut passed, mut last) = (HashSet::from([layout(&position)]), Move::Draw);
            let mut was_here = 0;
            for mv in coach(&position) {
                assert!(
                    mv != Move::Draw || free_aces(&position) == 0,
                    "{game} {index}"
                );
                if let (Move::ToFoundation(card), Move::ToPile(other, _))
                | (Move::ToPile(other, _), Move::ToFoundation(card)) = (last, mv)
                {
                    assert_ne!(card, other, "{game} {index}: a detour");
                }
                position.play(mv).unwrap();
                was_here += u32::from(!passed.insert(layout(&position)));
                last = mv;
            }
            assert_eq!(was_here, 0, "{game} {index}: the hints loop");
            let seen = position.seen();
            assert_ne!(
                chores(table(seen), &|| false).stuck,
                seen.is_won(),
                "{game} {index}"
            );
            lost += u32::from(!seen.is_won());
        }
        assert!((3..22).contains(&lost), "{game}: {lost}");
    }
}

#[test]
fn once_every_card_is_seen_the_coach_wins_whenever_the_solver_does() {
    for game in KLONDIKES {
        let mut won = 0;
        for index in 50..80 {
            let mut position = dealt(game, index);
            for mv in solve(&position).moves {
                if !position.seen().unseen().is_empty() {
                    position.play(mv).unwrap();
                }
            }
            if position.seen().unseen().is_empty() {
                wander(&mut position, 40, index);
                let is_won = played(&position, &coach(&position)).seen().is_won();
                assert_eq!(is_won, solve(&position).cards == 52, "{game} {index}");
                won += u32::from(is_won);
            }
        }
        assert!(won >= 15, "{game}: {won}");
    }
}

#[test]
fn the_coach_wins_in_few_moves_and_passes() {
    for (game, most) in KLONDIKES.into_iter().zip([[160, 4], [155, 9]]) {
        let starts = (100..140).map(|index| dealt(game, index));
        let games = starts.map(|start| LineTotals::of(&start, &coach(&start)).unwrap());
        let wins: Vec<LineTotals> = games.filter(|game| game.cards == 52).collect();
        let mean =
            |of: fn(&LineTotals) -> u32| wins.iter().map(of).sum::<u32>() / wins.len() as u32;
        let (moves, passes) = (mean(|it| it.move_count), mean(|it| it.passes_used.unwrap()));
        assert!(
            moves < most[0] && passes < most[1],
            "{game}: {moves} {passes}"
        );
        assert!(mean(|it| it.points.unwrap()) > 450, "{game}");
    }
}

/// The cards scored and the games won on the numbered deals from 1.
fn totals(player: Player, game: Game, deals: u32) -> (u32, u32) {
    (1..=deals).fold((0, 0), |(cards, wins), number| {
        let deal = Deal::numbered(DealNumber::new(number.into()).unwrap());
        let mut position = Position::new(game, &deal);
        player.play(&mut position);
        let seen = position.seen();
        (
            cards + u32::from(seen.cards()),
            wins + u32::from(seen.is_won()),
        )
    })
}

/// Playing all 5,000 deals takes minutes. So the odds must be those of the manual's measurement,
/// and the coach the one that was measured: another shows in the first few deals.
#[test]
fn the_coach_is_the_one_whose_odds_are_published() {
    let advice = "measure the coach again, for odds.rs and docs/benchmarks.md";
    for (game, measured) in KLONDIKES.into_iter().zip([(349, 6), (231, 3)]) {
        let row = format!("| {}, % won |", game.title());
        let mut manual = include_str!("../../../../docs/benchmarks.md").lines();
        let cells = manual.find(|line| line.starts_with(&row)).unwrap();
        let published = format!("**{:.1}**", 100.0 * odds(game).unwrap().coach.win_rate);
        assert!(cells.contains(&published), "{game}: {advice}");
        assert_eq!(
            totals(Player::Coach, game, 10),
            measured,
            "{game}: {advice}"
        );
    }
}

#[test]
fn the_published_odds_of_simple_play_are_what_it_scores() {
    for game in KLONDIKES {
        let odds = odds(game).unwrap();
        let (cards, wins) = totals(Player::Greedy, game, odds.deals);
        let mean = |total: u32| f64::from(total) / f64::from(odds.deals);
        assert_eq!(
            (odds.simple.cards, odds.simple.win_rate),
            (mean(cards), mean(wins))
        );
    }
}
