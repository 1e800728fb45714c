use jackpeak_house::Receipt;
use serde_json::json;

use super::*;

fn won() -> Value {
    let (seeds, line) = winnable(Game::Vegas);
    let mut round = vegas(seeds);
    assert_eq!(Receipt::new("id", &round).unwrap_err(), PlayError::NotOver);
    play(&mut round, &line);
    json!(Receipt::new("id", &round).unwrap())
}

fn faults(receipt: &Value) -> Vec<String> {
    let receipt: Receipt = serde_json::from_value(receipt.clone()).unwrap();
    let faults = receipt
        .verify()
        .into_iter()
        .filter(|finding| !finding.passed)
        .map(|finding| format!("{}: {}", finding.part, finding.cause));
    faults.collect()
}

#[test]
fn an_altered_receipt_is_told_which_part_is_wrong() {
    let receipt = won();
    assert_eq!(faults(&receipt), [""; 0]);

    let moves = receipt["moves"].as_array().unwrap();
    let other = "ab".repeat(32);
    for (field, value, first_fault) in [
        (
            "commitment",
            json!(other),
            "commitment: commitment is not the SHA-256",
        ),
        (
            "commitment",
            json!(null),
            "commitment: commitment is missing",
        ),
        (
            "server_seed",
            json!(other),
            "commitment: server_seed is not the seed",
        ),
        (
            "server_seed",
            json!("zz"),
            "commitment: server_seed: \"zz\" is not",
        ),
        (
            "client_seed",
            json!("other"),
            "shuffle: deal does not follow",
        ),
        (
            "deal",
            json!(seeds(999).deal().to_string()),
            "shuffle: deal does not follow",
        ),
        ("game", json!("tripeaks"), "moves: move "),
        (
            "moves",
            json!(["draw", "undo"]),
            "moves: move 2, undo, is not legal.",
        ),
        (
            "moves",
            json!(moves[..moves.len() - 1]),
            "moves: cards is 52, but the moves score 51",
        ),
        (
            "bet",
            json!(260),
            "pay: paid is £5.20, but at this bet 52 × £0.25 is £13.00",
        ),
        ("bet", json!(105), "pay: bet: 105 pence is not a bet."),
        ("cards", json!(51), "moves: cards is 51, but"),
        ("paid", json!(530), "pay: paid is £5.30"),
        (
            "jackpot_paid",
            json!(0),
            "pay: jackpot_paid is £0.00, but the game was won",
        ),
    ] {
        let mut altered = receipt.clone();
        altered[field] = value;
        let faults = faults(&altered);
        assert!(faults[0].starts_with(first_fault), "{field}: {faults:?}");
    }
}

#[test]
fn a_receipt_stripped_of_its_seeds_fails_and_cannot_pass_for_practice_with_its_pay() {
    let mut receipt = won();
    for field in ["commitment", "server_seed", "client_seed"] {
        receipt[field] = json!(null);
    }
    assert_eq!(faults(&receipt)[0], "commitment: server_seed is missing");
    receipt["practice"] = json!(true);
    assert!(faults(&receipt)[0].contains("must be 0 outside real Vegas"));
}

#[test]
fn a_lost_game_cannot_claim_the_jackpot() {
    let mut round = vegas(seeds(0));
    act(&mut round, Act::End, START).unwrap();
    let mut receipt = json!(Receipt::new("id", &round).unwrap());
    receipt["jackpot_paid"] = json!(1000);
    assert_eq!(
        faults(&receipt),
        ["pay: jackpot_paid is £10.00, but the game was lost"]
    );
}

fn unchecked(receipt: &Value) -> Vec<Value> {
    let receipt: Receipt = serde_json::from_value(receipt.clone()).unwrap();
    let causes = receipt
        .unchecked()
        .into_iter()
        .map(|(_, cause)| json!(cause));
    causes.map(|cause| cause["code"].clone()).collect()
}

#[test]
fn a_change_that_cannot_be_caught_is_named_as_unchecked() {
    let mut round = vegas(seeds(0));
    act(&mut round, Act::End, START).unwrap();
    let (lost, won) = (json!(Receipt::new("id", &round).unwrap()), won());
    let mut free = lost.clone();
    free["bet"] = json!(0);
    for (receipt, field, value, code) in [
        (&lost, "bet", json!(1040), "bet_without_cards"),
        (&lost, "moves", json!(["draw"]), "moves_as_played"),
        (&free, "practice", json!(true), "practice_shuffle"),
        (&won, "cards", json!(null), "cards_not_stated"),
        (&won, "jackpot_paid", json!(123_456), "jackpot_size"),
    ] {
        let mut altered = receipt.clone();
        altered[field] = value;
        assert_eq!(faults(&altered), [""; 0]);
        assert!(unchecked(&altered).contains(&json!(code)), "{field}");
    }
    assert_eq!(
        unchecked(&won),
        ["commitment_shown_first", "moves_as_played", "jackpot_size"]
    );
}

#[test]
fn a_finding_carries_the_cause_behind_it() {
    let mut receipt = won();
    receipt["moves"] = json!(["draw", "7X-F"]);
    let receipt: Receipt = serde_json::from_value(receipt).unwrap();
    assert_eq!(
        json!(receipt.verify()[2].cause),
        json!({"code": "move_unreadable", "number": 2, "why": {"code": "not_a_card", "text": "7X"}})
    );
}

#[test]
fn a_receipt_stays_good_when_its_bet_is_no_longer_taken() {
    let mut receipt = won();
    assert!(Bet::new(Pence(208)).is_err());
    (receipt["bet"], receipt["paid"]) = (json!(208), json!(52 * 20));
    assert_eq!(faults(&receipt), [""; 0]);
}
