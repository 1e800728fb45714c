//! Causes are values, with all that a sentence in any language needs.

use jackpeak_rules::{
    Card, ClientSeed, Deal, DealNumber, Game, Illegal, Move, Position, Unreadable,
};
use serde_json::{Value, json};
use strum::VariantNames;

fn refused(game: Game, mv: &str) -> Value {
    let new_deck = Deal::try_from(&Card::ALL[..]).unwrap();
    let refusal = Position::new(game, &new_deck).play(mv.parse().unwrap());
    json!(refusal.unwrap_err())
}

#[test]
fn a_refused_move_gives_its_cards_and_piles_as_text() {
    for (game, mv, cause) in [
        (
            Game::Vegas,
            "3C-F",
            json!({"code": "out_of_turn", "suit": "C", "rank": 1}),
        ),
        (Game::Vegas, "3C-1", json!({"code": "ace_takes_nothing"})),
        (
            Game::Vegas,
            "3C-3",
            json!({"code": "does_not_build", "top": "6C", "colour": "red", "rank": 5}),
        ),
        (
            Game::Vegas,
            "flip-4",
            json!({"code": "nothing_to_flip", "pile": "4"}),
        ),
        (
            Game::Vegas,
            "3C",
            json!({"code": "not_in_this_game", "game": "vegas"}),
        ),
        (
            Game::TriPeaks,
            "9D",
            json!({"code": "not_neighbour", "card": "9D", "waste": "3H"}),
        ),
    ] {
        assert_eq!(refused(game, mv), cause);
        assert!(Illegal::VARIANTS.contains(&cause["code"].as_str().unwrap()));
    }
}

#[test]
fn unreadable_text_gives_what_was_typed() {
    let deck = Card::ALL.map(|card| card.to_string()).join(" ");
    for (error, cause) in [
        (
            "7X".parse::<Card>().err(),
            json!({"code": "not_a_card", "text": "7X"}),
        ),
        (
            "7H-8".parse::<Move>().err(),
            json!({"code": "not_a_pile", "text": "8"}),
        ),
        (
            "x".repeat(99).parse::<Move>().err(),
            json!({"code": "not_a_move", "text": "x".repeat(20) + "…"}),
        ),
        (
            "1,5".parse::<DealNumber>().err(),
            json!({"code": "not_a_deal_number", "text": "1,5", "most": DealNumber::MAX.get()}),
        ),
        (
            "é".repeat(33).parse::<ClientSeed>().err(),
            json!({"code": "seed_too_long", "most": 64, "bytes": 66}),
        ),
        (
            deck.replace("8H", "7H").parse::<Deal>().err(),
            json!({"code": "not_a_deck", "count": 52, "repeated": [{"card": "7H", "times": 2}], "missing": ["8H"]}),
        ),
    ] {
        assert_eq!(json!(error.unwrap().cause()), cause);
        assert!(Unreadable::VARIANTS.contains(&cause["code"].as_str().unwrap()));
    }
}
