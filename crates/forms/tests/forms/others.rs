//! Other programs' forms. Each file in `tests/files` is deal 1.

use jackpeak_forms::{Form, one_table};
use jackpeak_rules::{Game, Position, described::Table};

use super::*;

pub(crate) const SOLVITAIRE: &str = include_str!("../files/solvitaire.json");
pub(crate) const PYSOL: &str = include_str!("../files/pysol.txt");
pub(crate) const DIGITS: &str = include_str!("../files/digits.txt");
pub(crate) const ROWS: &str = include_str!("../files/rows.txt");
pub(crate) const PICTURE: &str = include_str!("../files/tripeaks-picture.txt");
pub(crate) const BARE_ARRAYS: &str = include_str!("../files/bare-arrays.txt");

const FILES: [(Form, &str); 5] = [
    (Form::Solvitaire, SOLVITAIRE),
    (Form::Pysol, PYSOL),
    (Form::Digits, DIGITS),
    (Form::Rows, ROWS),
    (Form::Picture, PICTURE),
];

/// What is in a text, read as its form needs.
fn found(form: Form, text: &str) -> Vec<(Form, Option<Deal>)> {
    let game = match form.suits(Game::Vegas) {
        true => Game::KLONDIKE3,
        false => Game::TriPeaks,
    };
    let order = match form {
        Form::Rows => Order::Rows,
        _ => Order::Piles,
    };
    let entries = Reader::new(text.chars(), game, order).map(|entry| match entry.unwrap().found {
        Found::Table(form, table) => (form, table.deal()),
        other => panic!("{other:?} in:\n{text}"),
    });
    entries.collect()
}

pub(crate) fn as_people_save(file: &str) -> Vec<String> {
    let each_line = |before: &str, after: &str| {
        let lines = file.lines().map(|line| format!("{before}{line}{after}\n"));
        lines.collect::<String>()
    };
    vec![
        file.to_owned(),
        file.trim_end().to_owned(),
        file.replace('\n', "\r\n"),
        file.replace('\n', "\r"),
        format!("\u{feff}{file}"),
        format!("\u{feff}{}\u{1a}", file.replace('\n', "\r\n")),
        each_line("    ", ""),
        each_line("\t", "  "),
        each_line("", "\n"),
        file.replace(' ', "\u{a0}"),
        format!("My hardest deal\n{file}"),
        format!("Klondike, game 1 as played in 3D\n\n{file}\n\n"),
        format!("# from a friend\n{file}# not won yet\n"),
    ]
}

#[test]
fn each_file_gives_deal_1_however_it_was_saved() {
    for (form, file) in FILES {
        for text in as_people_save(file) {
            assert_eq!(found(form, &text), [(form, Some(deal(1)))], "{text}");
        }
    }
}

#[test]
fn each_form_round_trips_alone_and_many_to_a_file() {
    for form in Form::WRITTEN {
        let texts: Vec<_> = (1..=100).flat_map(|it| form.write(&deal(it))).collect();
        let deals: Vec<_> = (1..=100).map(|it| (form, Some(deal(it)))).collect();
        for gap in ["\n", "\n\n", "\n# next\n"] {
            assert_eq!(found(form, &texts.join(gap)), deals);
        }
    }
    for (form, file) in FILES.into_iter().filter(|it| it.0 != Form::Solvitaire) {
        assert_eq!(form.write(&deal(1)).unwrap(), file.trim_end());
    }
}

#[test]
fn one_file_may_hold_several_forms() {
    let ours = deal(1).to_string();
    let file = format!("{DIGITS}{ours}\n\n{SOLVITAIRE}\n# two\n{PYSOL}{ours}\n{DIGITS}");
    let forms = [
        Form::Digits,
        Form::Piles,
        Form::Solvitaire,
        Form::Pysol,
        Form::Piles,
        Form::Digits,
    ];
    assert_eq!(
        found(Form::Piles, &file),
        forms.map(|it| (it, Some(deal(1))))
    );
}

#[test]
fn a_near_miss_is_read_rightly_or_refused_with_its_cause() {
    let ours = deal(1).to_string();
    for text in as_people_save(BARE_ARRAYS) {
        let read = read(&text);
        assert!(
            read.len() == 1 && read[0].contains("lists with no keys"),
            "{read:?}"
        );
    }
    let joined = PYSOL.replace('\n', " ");
    assert_eq!(read(&joined), [&*ours]);
    assert_eq!(read(&joined.replace(['<', '>'], "")), [&*ours]);
    assert_eq!(
        read(&format!("[\"{}\"]", ours.replace(' ', "\", \""))),
        [&*ours]
    );
    for (text, cause) in [
        (
            joined.replace("<5D> 4C", "5D <4C>"),
            "on one line is read only as dealt",
        ),
        (
            format!("{}\n{ours}", &DIGITS[3..]),
            "has 156, three a card, not 153",
        ),
        (
            DIGITS.replacen("111", "151", 1),
            "151 is not a card in digits",
        ),
        (
            PYSOL.replace("<5D> 4C", "5D <4C>"),
            "pile 2 has a face-down card on a face-up one",
        ),
        (PYSOL.replace("JC", "7H"), "7H appears twice, JC is missing"),
        (
            SOLVITAIRE.replace("[\"JC\"],", "[\"JC\"]"),
            "broken JSON at line 3",
        ),
        (
            SOLVITAIRE.replace("[\"JC\"],\n[", "[\"JC\", "),
            "a board has 7 piles, not 6",
        ),
        (
            PICTURE.to_owned(),
            "this form (TriPeaks picture) is for tripeaks",
        ),
    ] {
        assert!(read(&text)[0].contains(cause), "{text}: {:?}", read(&text));
    }
}

/// Taking out what such a refusal named would leave 52 cards in another order than ours.
#[test]
fn an_unknown_form_lists_the_known_ones_and_invites_no_edit() {
    let by_rows: Vec<_> = ROWS.split_whitespace().collect();
    let mut rest = &by_rows[..];
    let as_dealt =
        [7, 6, 5, 4, 3, 2, 1, 24].map(|width| rest.split_off(..width).unwrap().join(" "));
    let labelled = PYSOL.replace(['<', '>'], "").replace("Talon:", "Deck");
    for text in [
        as_dealt.join("\n"),
        labelled.replace('\n', " pile "),
        labelled,
        PYSOL.replace("Talon:", "Stock:"),
        PYSOL.replace("Talon:", "Stock:").replace('\n', " "),
        (PYSOL.replace("Talon:", "stock").replace(['<', '>'], "")).replace('\n', " "),
        SOLVITAIRE.replace("tableau piles", "columns"),
    ] {
        let refusals = read(&text);
        assert!(
            refusals[0].contains("the known forms are"),
            "{text}: {refusals:?}"
        );
        assert!(
            refusals.iter().all(|it| it.starts_with("line ")),
            "{refusals:?}"
        );
    }
}

#[test]
fn a_game_in_progress_is_read_in_each_form_that_has_one() {
    let mut position = Position::new(Game::KLONDIKE1, &deal(1));
    for mv in "draw draw draw draw draw AC-F".split(' ') {
        position.play(mv.parse().unwrap()).unwrap();
    }
    let table = Table::from(&position);
    let drawn = r#", "AC", "3C", "7D", "QH", "3S"], "waste": []"#;
    let json = SOLVITAIRE.replace(drawn, r#"], "waste": ["3S", "QH", "7D", "3C"]"#);
    let pysol = PYSOL.replace("3S QH 7D 3C AC ", "");
    for text in [
        json.replace("[[], [], [], []]", r#"[["AC"], [], [], []]"#),
        json.replace(
            r#""foundation": [[], [], [], []]"#,
            r#""foundations": ["AC"]"#,
        ),
        format!("Foundations: H-0 C-A D-0 S-0\nWaste: 3S QH 7D 3C\n{pysol}"),
        format!("{pysol}Waste: 3S QH 7D 3C\nFoundations: AC"),
        table.to_string(),
    ] {
        assert_eq!(
            one_table(&text, Game::KLONDIKE1, Order::Piles),
            Ok(table.clone()),
            "{text}"
        );
    }
}

#[test]
fn unknown_cards_stay_unknown() {
    let a_card_a_line = deal(1).to_string().replace("5D", "??").replace(' ', "\n");
    assert_eq!(read(&a_card_a_line), [deal(1).to_string()]);

    let text = PICTURE.replacen("Jc", "0", 1).replace("Ah", "0");
    let table = one_table(&text, Game::TriPeaks, Order::Piles).unwrap();
    assert_eq!((table.unknown(), table.unnamed().len()), (2, 0));
    assert_eq!(
        table.unused(),
        ["JC", "AH"].map(|card| card.parse().unwrap())
    );
}
