//! Jackpeak's own form.

use jackpeak_rules::Card;

use super::*;

const TWO_DEALS: &str = "more than one deal; a deal file has one a line";

#[test]
fn any_usual_layout_gives_the_same_deals() {
    let (a, b) = (deal(1).to_string(), deal(2).to_string());
    let both = |change: &dyn Fn(&str) -> String| format!("{}\n{}\n", change(&a), change(&b));
    for file in [
        format!("{a}\n{b}"),
        format!("\u{feff}{a}\r\n{b}\r\n\u{1a}"),
        format!("{a}\r{b}\r"),
        format!("{a}\n{b}\0\0\n\0\0\0"),
        format!("\n  # mine\n{a} # hard, 7H first\n \t\n,,,\n\"# 7H\"\n{b}\n\n"),
        format!("sep=;\nDeals as played in 3D\n\ndeal;best\n{a};52\n{b};7\n"),
        format!("\u{feff}deal\tbest\n{a}\t52\n\u{feff}deal\tbest\n{b}\t7\n"),
        format!("id,deal,first\n1,\"{a}\",7H\n2,\"{b}\",\"draw, draw\"\n"),
        format!("Deal 1: {a} 52 winnable\n{{\"number\":2,\"deal\":\"{b}\"}}\n"),
        format!("Deal: hard ones\nid,first,cards\n3d,7H,\"{a}\"\n2c,AS,{b},KD\n"),
        format!("Deal #1: {a} # was {b}\nDeal #2: {b}\n"),
        both(&|deal| deal.to_lowercase().replace('t', "10")),
        both(&|deal| deal.replace('S', "♠\u{fe0f}").replace('H', "♥")),
        both(&|deal| deal.replace(' ', ", ")),
        both(&|deal| deal.replace(' ', "\t") + "\t52"),
        both(&|deal| deal.replace(' ', "\u{a0}")),
        both(&|deal| deal.replace(' ', " \u{200b} ")),
        both(&|deal| deal.replacen(' ', "; ", 28)),
        both(&|deal| format!("['{}']", deal.replace(' ', "', '"))),
    ] {
        assert_eq!(read(&file), [&*a, &*b], "{file}");
    }
}

#[test]
fn a_bad_line_is_named_with_its_cause_and_the_rest_is_read() {
    let deck = Card::ALL.map(|card| card.to_string()).join(" ");
    let not_a_card = |word| format!("{word:?} is not a card (such as 7H or TS)");
    for (line, cause) in [
        (
            deck.replace("8H", "7H"),
            "7H appears twice, 8H is missing".into(),
        ),
        (
            deck.replace(" KS", "\t52"),
            "a deal has 52 cards, not 51, KS is missing".into(),
        ),
        (
            deck.clone() + " 7H",
            "a deal has 52 cards, not 53, 7H appears twice".into(),
        ),
        (deck.replace("AC", "1C"), not_a_card("1C")),
        (deck.replace("8H", "8X"), not_a_card("8X")),
        (
            deck.replace("2C", "2X").replace(' ', ",") + ",52",
            not_a_card("2X"),
        ),
        (deck.replace("KS", "KZ"), not_a_card("KZ")),
        (
            deck.replace("8H", "8X") + " # was " + &deck,
            not_a_card("8X"),
        ),
        (format!("[\"{deck}\", \"{deck}\"]"), TWO_DEALS.into()),
        (format!("{deck} {deck}"), TWO_DEALS.into()),
        (format!("first {deck} second {deck}"), TWO_DEALS.into()),
    ] {
        // On the first line too, where it must not pass for a header.
        let file = format!("{line}\r\n{deck}\r\n\r\n{line}\r\n");
        let expected = [
            format!("line 1: {cause}"),
            deck.clone(),
            format!("line 4: {cause}"),
        ];
        assert_eq!(read(&file), expected);
    }
    let under_the_header = read(&format!("deal,best\nlost,52\n{deck}"));
    assert_eq!(
        under_the_header[0],
        format!("line 2: {}", not_a_card("lost"))
    );
    assert!(read("7H 8H")[0].starts_with("line 1: a deal has 52 cards, not 2"));
}

#[test]
fn a_deal_in_another_notation_is_not_skipped_in_silence() {
    let deal = deal(1).to_string();
    for (foreign, said) in [
        ("H7 ".repeat(52), "line 1: not in a known form"),
        (deal.replace(' ', "-"), "line 1: not in a known form"),
        (deal.replace(' ', ""), "line 1: not in a known form"),
        (deal.replace(' ', "_"), "note 1: text with no deal"),
        ("pile 4 has 5H 5C KH 9C".into(), "note 1: text with no deal"),
    ] {
        let read = read(&format!("{foreign}\n{deal}\n"));
        assert!(
            read[0].starts_with(said) && read[1..] == [&*deal],
            "{read:?}"
        );
    }
}

#[test]
fn what_is_no_deal_file_is_soon_refused() {
    let endless_line = read_as(Game::Vegas, Order::Piles, std::iter::repeat('A'));
    assert!(endless_line[0].starts_with("line 1: longer than 65536 bytes"));
    let bad = read(&"1,2\n".repeat(30).replacen("1,2", "id,deal", 1));
    assert_eq!(bad[20..], ["stopped after 20 bad lines in a row"]);
    for empty in ["", "\n", "deal\tbest\n# none\n"] {
        assert!(read(empty)[0].starts_with("no deals found"));
    }
}

#[test]
fn endless_input_with_no_deal_stops() {
    for (lines, end) in [
        ("y\n", "stopped after 1000 bad lines in a row"),
        ("deal\n", "stopped after 1000 bad lines in a row"),
        (
            "one\n# two\n\nthree\n",
            "stopped after 1000 bad lines in a row",
        ),
        ("\n", "stopped after 1048576 lines in a row with no deal"),
        ("\0", "line 1: longer than 65536 bytes"),
    ] {
        let read = read_as(Game::Vegas, Order::Piles, lines.chars().cycle());
        assert!(read.last().unwrap().starts_with(end), "{read:?}");
    }
}
