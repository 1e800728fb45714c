//! Text as people type it.

use jackpeak_rules::{ClientSeed, Deal, DealNumber, Game, Move, is_invisible};

fn clean() -> String {
    Deal::numbered(DealNumber::new(1).unwrap()).to_string()
}

fn fault(text: &str) -> String {
    text.parse::<Deal>().unwrap_err().to_string()
}

#[test]
fn a_deal_in_any_spelling_is_the_same_deal() {
    let clean = clean();
    for typed in [
        clean.to_lowercase(),
        clean.replace('T', "10"),
        clean
            .replace('S', "♠\u{fe0f}")
            .replace('H', "♡")
            .replace('D', "♦")
            .replace('C', "♣"),
        clean.replace(' ', ", "),
        clean.replace(' ', ";"),
        clean.replace(' ', "\t"),
        clean.replace(' ', "\u{a0}"),
        format!("\u{feff} {}\r\n", clean.replacen(' ', "\n", 20)),
    ] {
        assert_eq!(typed.parse::<Deal>().unwrap().to_string(), clean, "{typed}");
    }
}

#[test]
fn a_bad_deal_is_refused_with_its_cause() {
    let clean = clean();
    assert_eq!(
        fault(&clean.replace("8H", "7H")),
        "7H appears twice, 8H is missing"
    );
    assert_eq!(
        fault(&clean.replace("8H", "")),
        "a deal has 52 cards, not 51, 8H is missing"
    );
    assert_eq!(
        fault(&clean.replace("8H", "1H")),
        r#""1H" is not a card (such as 7H or TS)"#
    );
    assert!(fault("").ends_with("4C is missing, and 48 more"));
    assert!(fault(&"\x1b[2J".repeat(999)).starts_with(r#""\u{1b}[2J"#));
    assert!(fault(&"x".repeat(999)).len() < 80);
}

#[test]
fn a_move_in_any_spelling_is_the_same_move() {
    for (typed, clean) in [
        (" Draw ", "draw"),
        ("10♥", "TH"),
        ("7h-f", "7H-F"),
        ("7H – 4", "7H-4"),
        ("7H->4", "7H-4"),
        ("FLIP 4", "flip-4"),
    ] {
        assert_eq!(typed.parse::<Move>().unwrap().to_string(), clean);
    }
    for wrong in ["", "7H-0", "7H-8", "flip", "flip-F", "7H-4-5", "draw-1"] {
        assert!(wrong.parse::<Move>().is_err(), "{wrong}");
    }
}

#[test]
fn deal_numbers_run_from_1_to_2_to_the_53_less_1() {
    let read = |text: &str| text.parse().ok().map(DealNumber::get);
    assert_eq!(
        ["#7", " 1,000 ", "12_345"].map(read),
        [7, 1000, 12345].map(Some)
    );
    assert_eq!(read("9007199254740991"), Some(DealNumber::MAX.get()));
    assert_eq!(
        ["0", "-1", "1,5", "1.0", "", "9007199254740992"].map(read),
        [None; 6]
    );
}

#[test]
fn a_client_seed_has_at_most_64_bytes() {
    assert!("é".repeat(32).parse::<ClientSeed>().is_ok());
    let error = "é".repeat(33).parse::<ClientSeed>().unwrap_err();
    assert_eq!(
        error.to_string(),
        "a client seed has at most 64 bytes, not 66"
    );
}

#[test]
fn games_are_named_in_any_case() {
    assert_eq!("Tri-Peaks".parse(), Ok(Game::TriPeaks));
    assert_eq!("VEGAS".parse(), Ok(Game::Vegas));
    assert!("klondike".parse::<Game>().is_err());
}

#[test]
fn cards_moves_games_and_deal_numbers_come_back_from_json() {
    let json = r#"["7H","7H-4","klondike3","1500"]"#;
    let read: (jackpeak_rules::Card, Move, Game, DealNumber) = serde_json::from_str(json).unwrap();
    assert_eq!(serde_json::to_string(&read).unwrap(), json);
    assert!(serde_json::from_str::<Move>(r#""7H-8""#).is_err());
}

/// Names are stored without them: with another list, some players could not sign in.
#[test]
fn the_invisible_characters_never_change() {
    let invisible = ('\0'..=char::MAX).filter(|&sign| is_invisible(sign));
    let codes: Vec<u64> = invisible.map(u64::from).collect();
    assert_eq!((codes.len(), codes.iter().sum()), (4166, 3_769_354_955_u64));
}
