//! What holds in every position of both games.

use jackpeak_rules::{Card, Deal, DealNumber, Game, Move, Pile, Position, Seen, peaks::Place};
use proptest::{prelude::*, sample::Index, test_runner::RngSeed};

/// Every position of a game played at random, with the cards that TriPeaks has buried in its waste.
fn played() -> impl Strategy<Value = Vec<(Position, Vec<Card>)>> {
    let picks = prop::collection::vec(any::<Index>(), 0..150);
    (0..2_usize, 1..1_000_000_u64, picks).prop_map(|(game, number, picks)| {
        let deal = Deal::numbered(DealNumber::new(number).unwrap());
        let mut states = vec![(Position::new(Game::ALL[game], &deal), Vec::new())];
        for pick in picks {
            let (mut position, mut buried) = states.last().unwrap().clone();
            let legal = position.seen().legal();
            if legal.is_empty() {
                break;
            }
            if let Seen::Peaks(seen) = position.seen() {
                buried.push(seen.waste());
            }
            position.play(*pick.get(&legal)).unwrap();
            states.push((position, buried));
        }
        states
    })
}

fn face_up(seen: &Seen) -> Vec<Card> {
    match seen {
        Seen::Piles(seen) => {
            let is_home = |card: &Card| card.rank().number() <= seen.foundation(card.suit());
            let tableau = Pile::ALL.into_iter().flat_map(|pile| seen.up(pile));
            let home = Card::ALL.into_iter().filter(is_home);
            tableau.chain(seen.waste()).copied().chain(home).collect()
        }
        Seen::Peaks(seen) => {
            let up = seen.peaks().into_iter().filter_map(|place| match place {
                Place::Up(card) => Some(card),
                _ => None,
            });
            up.chain([seen.waste()]).collect()
        }
    }
}

fn hidden(position: &Position) -> Vec<Card> {
    [position.face_down().concat(), position.stock().to_vec()].concat()
}

fn every_move() -> Vec<Move> {
    let of_card = |card| {
        let to_piles = Pile::ALL.map(|pile| Move::ToPile(card, pile));
        to_piles
            .into_iter()
            .chain([Move::Take(card), Move::ToFoundation(card)])
    };
    let others = Pile::ALL.map(Move::Flip).into_iter().chain([Move::Draw]);
    Card::ALL
        .into_iter()
        .flat_map(of_card)
        .chain(others)
        .collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(52),
        ..Default::default()
    })]

    #[test]
    fn all_52_cards_always_remain(states in played()) {
        for (position, buried) in states {
            let mut cards = [face_up(position.seen()), hidden(&position), buried].concat();
            cards.sort();
            prop_assert_eq!(cards, Card::ALL);
        }
    }

    #[test]
    fn a_move_is_accepted_exactly_when_it_is_listed_as_legal(states in played()) {
        let moves = every_move();
        for (position, _) in states {
            let legal = position.seen().legal();
            for &mv in &moves {
                let listed = legal.iter().filter(|&&it| it == mv).count();
                prop_assert_eq!(usize::from(position.clone().play(mv).is_ok()), listed, "{}", mv);
            }
        }
    }

    #[test]
    fn what_was_seen_is_the_same_however_the_unseen_cards_lie(states in played(), turn: Index) {
        let (position, _) = states.last().unwrap();
        let (seen, mut hidden) = (position.seen(), hidden(position));
        prop_assert_eq!(seen.imagine(&hidden), Some(position.clone()));
        prop_assert_eq!(seen.imagine(&[hidden.as_slice(), &Card::ALL[..1]].concat()), None);

        // Plays the same moves on another deal, from the start.
        hidden.reverse();
        let by = turn.index(hidden.len() + 1);
        hidden.rotate_left(by);
        let mut other = Position::new(seen.game(), seen.imagine(&hidden).unwrap().deal());
        for pair in states.windows(2) {
            let leads_on = |&mv: &Move| {
                let mut next = pair[0].0.clone();
                next.play(mv).is_ok() && next == pair[1].0
            };
            other.play(pair[0].0.seen().legal().into_iter().find(leads_on).unwrap()).unwrap();
        }
        prop_assert_eq!(other.seen(), seen);
        hidden.sort();
        prop_assert_eq!(seen.unseen(), hidden);
    }

    #[test]
    fn the_readers_refuse_or_round_trip_any_text(
        texts in prop::collection::vec(
            prop_oneof![
                any::<Vec<u8>>().prop_map(|bytes| String::from_utf8_lossy(&bytes).into_owned()),
                "(flip|draw|10|[a2-9tjqkAK][cdhsH♠♥]|[fF0-8]|[- ,;→]){0,4}",
            ],
            50,
        )
    ) {
        for text in texts {
            prop_assert!(text.parse::<Deal>().is_err());
            if let Ok(mv) = text.parse::<Move>() {
                prop_assert_eq!(mv.to_string().parse(), Ok(mv));
            }
        }
    }
}

#[test]
fn every_move_reads_back_from_its_text() {
    for mv in every_move() {
        assert_eq!(mv.to_string().parse(), Ok(mv));
    }
}
