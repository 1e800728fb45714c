//! The worked shuffles and move-tree counts that any implementation must match.

use jackpeak_rules::{Card, Deal, DealNumber, Position, ServerSeed};
use serde_json::Value;

fn examples(pointer: &str) -> Vec<Value> {
    let vectors: Value = serde_json::from_str(include_str!("vectors.json")).unwrap();
    let examples = vectors.pointer(pointer).unwrap().as_array().unwrap();
    assert!(!examples.is_empty());
    examples.clone()
}

fn numbered(example: &Value) -> Deal {
    Deal::numbered(DealNumber::new(example["number"].as_u64().unwrap()).unwrap())
}

#[test]
fn seeds_give_the_worked_commitments_and_deals() {
    for example in [examples("/shuffles"), examples("/later_shuffles")].concat() {
        let text = |field: &str| example[field].as_str().unwrap();
        let server: ServerSeed = text("server_seed").parse().unwrap();
        let seed = server.of_shuffle(example["shuffle_index"].as_u64().unwrap_or(0) as u32);
        let deal = Deal::shuffled(&seed, &text("client_seed").parse().unwrap());
        assert_eq!(server.commitment().to_string(), text("commitment"));
        assert_eq!(deal.to_string(), text("deal"));
    }
}

#[test]
fn numbers_give_the_worked_deals() {
    for example in examples("/numbered") {
        assert_eq!(numbered(&example).to_string(), example["deal"]);
    }
}

#[test]
fn move_trees_have_the_known_sizes() {
    fn sequences(position: &Position, depth: u64) -> u64 {
        if depth == 0 {
            return 1;
        }
        let after = |mv| {
            let mut next = position.clone();
            next.play(mv).unwrap();
            sequences(&next, depth - 1)
        };
        position.seen().legal().into_iter().map(after).sum()
    }

    for example in examples("/move_trees/counts") {
        let game = example["game"].as_str().unwrap().parse().unwrap();
        let position = Position::new(game, &numbered(&example));
        let counted = sequences(&position, example["depth"].as_u64().unwrap());
        assert_eq!(counted, example["sequences"], "{example}");
    }
}

#[test]
fn every_card_is_equally_likely_in_every_place() {
    const EXPECTED: u32 = 1000;
    let server = ServerSeed::new([7; 32]);
    let mut counts = [[0_u32; 52]; 52];
    for client in 0..52 * EXPECTED {
        let deal = Deal::shuffled(&server, &client.to_string().parse().unwrap());
        for (place, card) in deal.cards().iter().enumerate() {
            counts[card.index()][place] += 1;
        }
    }

    let mut chi_square = 0.0;
    for card in Card::ALL {
        for (place, count) in counts[card.index()].into_iter().enumerate() {
            let off = count.abs_diff(EXPECTED);
            assert!(off < 157, "{card} at {place} is five deviations out");
            chi_square += f64::from(off * off) / f64::from(EXPECTED);
        }
    }
    // For fair permutations its mean is 52 × 51 and its deviation about 74.
    assert!((chi_square - 2652.0).abs() < 4.0 * 74.0, "{chi_square}");
}
