//! What people paste: other programs' printouts, with whatever stands round them.

use jackpeak_forms::{Form, one_table};
use jackpeak_rules::{Move, Position, described::Table};

use super::{others::as_people_save, printers::*, *};

fn dealt(number: u64) -> Position {
    Position::new(Game::KLONDIKE3, &deal(number))
}

fn written(form: Form, number: u64) -> String {
    form.write(&deal(number)).unwrap() + "\n"
}

fn entries(text: &str) -> Vec<String> {
    read_as(Game::KLONDIKE3, Order::Piles, text.chars())
}

fn without_notes(text: &str) -> Vec<String> {
    let mut entries = entries(text);
    entries.retain(|entry| !entry.starts_with("note"));
    entries
}

/// Deal 2 in every form for the piles.
fn samples() -> Vec<String> {
    let forms = [Form::Piles, Form::Solvitaire, Form::Pysol, Form::Digits];
    let printed = PRINTERS.map(|print| print(&(&dealt(2)).into()));
    printed
        .into_iter()
        .chain(forms.map(|form| written(form, 2)))
        .collect()
}

/// A table from the first pass of a random game.
fn half_played(seed: u64) -> Table {
    let (mut position, mut rng) = (dealt(seed), fastrand::Rng::with_seed(seed));
    for _ in 0..rng.u8(..60) {
        let mut legal = position.seen().legal();
        legal.retain(|&mv| mv != Move::Draw || !position.stock().is_empty());
        let flip = legal.iter().copied().find(|mv| !mv.counts());
        if let Some(mv) = flip.or_else(|| rng.choice(legal)) {
            position.play(mv).unwrap();
        }
    }
    while let Some(flip) = position.seen().legal().into_iter().find(|mv| !mv.counts()) {
        position.play(flip).unwrap();
    }
    Table::from(&position)
}

#[test]
fn each_printout_gives_its_deal_in_any_letter_case_or_width() {
    let wide = |sign: char| match sign {
        '!'..='~' => char::from_u32(u32::from(sign) + 0xfee0).unwrap(),
        ' ' => '\u{3000}',
        _ => sign,
    };
    for sample in samples() {
        let respelled = [
            sample.to_lowercase(),
            sample.to_uppercase(),
            sample.chars().map(wide).collect(),
        ];
        for text in as_people_save(&sample).into_iter().chain(respelled) {
            assert_eq!(entries(&text), [deal(2).to_string()], "{text}");
        }
    }
}

#[test]
fn each_printout_of_a_game_in_progress_gives_that_table() {
    for (table, print) in (1..=24)
        .map(half_played)
        .flat_map(|it| PRINTERS.map(|print| (it.clone(), print)))
    {
        let text = print(&table);
        for text in [text.replace('\n', "\n\n"), text.repeat(2), text] {
            assert_eq!(
                one_table(&text, Game::KLONDIKE3, Order::Piles),
                Ok(table.clone()),
                "{text}"
            );
        }
    }
}

#[test]
fn columns_that_lost_their_spacing_are_read_only_where_that_is_safe() {
    let mut refused = 0;
    for table in (1..=24).map(half_played).chain([(&dealt(2)).into()]) {
        let text = in_columns(&table);
        let trimmed = Vec::from_iter(text.lines().map(str::trim)).join("\n");
        for text in [trimmed.replace("  ", " "), trimmed] {
            match one_table(&text, Game::KLONDIKE3, Order::Piles) {
                Ok(read) => assert_eq!(read, table, "{text}"),
                Err(fault) => {
                    assert!(
                        table.deal().is_none() && fault.to_string().contains("spacing"),
                        "{text}"
                    );
                    refused += 1;
                }
            }
        }
    }
    assert!(refused > 24, "{refused}");
}

#[test]
fn a_chat_or_a_programs_output_round_a_deal_is_no_fault() {
    let chatter: String = (0..30)
        .map(|at| format!("[12:{at:02}] Ann: what next?\n"))
        .collect();
    let moves = "IC @@AL KC JD @AH KD GB AD LJ JH @@AC FE ".repeat(9);
    for sample in samples() {
        let quoted: String = sample.lines().map(|line| format!("> {line}\n")).collect();
        for text in [
            format!("{chatter}{sample}{chatter}"),
            format!("Ah\nlook at this:\n```text\n{sample}```\n7H on 8S?\nha ha\nAh!\n"),
            format!("Bo wrote:\n{quoted}\nThanks."),
            format!("`{}`.", sample.trim()),
            format!(
                "{sample}\nMoves: {moves}\n\n(Result: Minimal Foundation: 52 Moves: 104)\nDone 00:00:01.5\n"
            ),
            format!(
                "{sample}Minimum Moves Needed: 70\n\nSolved in 104 moves.\nDR2 W3 4C F4 5S 26 F2 NEW 7H\n"
            ),
            format!("{sample}\n✓ Solved\n3D    W:F1  2D    T1:T2@3  R  4D\n"),
        ] {
            assert_eq!(without_notes(&text), [deal(2).to_string()], "{text}");
        }
    }
    for text in [
        format!("[12:01] Ann: {}", written(Form::Pysol, 2)),
        format!("Try **{}**!", deal(2)),
        format!("It was {}.", deal(2)),
    ] {
        assert_eq!(entries(&text), [deal(2).to_string()], "{text}");
    }
}

#[test]
fn text_between_or_after_deals_is_named_once() {
    for sample in samples() {
        let (lines, deal) = (sample.lines().count(), deal(2).to_string());
        let text = format!("Deal 1\n{sample}Deal 2\n{sample}not won\nyet\n{sample}---\nthe end");
        let note = |line| format!("note {line}: text with no deal in it, so passed over");
        let expected = [
            &*deal,
            &deal,
            &note(2 * lines + 3),
            &deal,
            &note(3 * lines + 6),
        ];
        assert_eq!(entries(&text), expected, "{text}");
    }
}

#[test]
fn a_numbered_row_is_read_and_a_deal_in_a_comment_is_named() {
    let (a, b, digits) = (
        deal(1).to_string(),
        deal(2).to_string(),
        written(Form::Digits, 2),
    );
    assert_eq!(
        entries(&format!("game,deal\n1,{a}\n#2,{b}\n#3 {digits}#4 is lost")),
        [&*a, &b, &b]
    );
    for comment in [
        format!("# {b}"),
        format!("#{b}"),
        format!("\"# {b}\""),
        format!("#{digits}"),
    ] {
        let note = "note 1: a comment, so its deal is left out";
        assert_eq!(entries(&format!("{comment}\n{a}")), [note, &a]);
    }
}

#[test]
fn under_a_header_the_deals_own_cell_is_judged() {
    let deal = deal(1).to_string();
    let text = format!("id,deal\n1,\"lost, sadly\"\n#N/A,{deal}\n");
    let lost = "line 2: \"lost\" is not a card (such as 7H or TS)";
    assert_eq!(entries(&text), [lost, &deal]);
    assert!(entries(&format!("id,deal\nlost\n2,{deal}"))[0].starts_with("note 2"));
}

#[test]
fn colours_and_numbered_moves_from_a_terminal_are_no_fault() {
    let picture = written(Form::Picture, 1).replace("Jc", "\u{1b}[1;32mJc\u{1b}[0m");
    let text = format!("{picture}\n   1. 4D 5S 4S AD\n8C 7C 8S 7H 6D draw 5H\n");
    let note = "note 8: text with no deal in it, so passed over";
    let read = read_as(Game::TriPeaks, Order::Piles, text.chars());
    assert_eq!(read, [&deal(1).to_string(), note]);
}

#[test]
fn a_cell_of_several_lines_is_one_cell() {
    let (a, b) = (deal(1).to_string(), deal(2).to_string());
    for text in [
        format!("number,deal,note\n1,{a},\"won\nat last\"\n2,{b},easy\n"),
        format!("1,{a},\"won, with\n7H 8H\n\nat last\",52\n2,{b},easy\n"),
        format!("number;note;deal\n1;\"won\nat\nlast\";{a}\n2;easy;{b}\n"),
    ] {
        assert_eq!(entries(&text), [&*a, &b], "{text}");
    }
}

#[test]
fn a_board_may_have_its_suits_first_but_bare_cards_may_not() {
    let suit_first = |text: &str| {
        let cards = jackpeak_rules::Card::ALL.map(|card| card.to_string());
        let reversed = |card: &String| card.to_lowercase().chars().rev().collect::<String>();
        cards
            .iter()
            .fold(text.replace(['<', '>'], ""), |text, card| {
                text.replace(card, &reversed(card))
            })
    };
    let boards = written(Form::Pysol, 1) + &suit_first(&written(Form::Pysol, 2));
    assert_eq!(entries(&boards), [1, 2].map(|it| deal(it).to_string()));
    let bare = suit_first(&written(Form::Piles, 2));
    for text in [format!("{}\n{}", &bare[..78], &bare[78..]), bare] {
        assert!(
            entries(&text)[0].starts_with("line 1: not in a known form"),
            "{text}"
        );
    }
}

#[test]
fn piles_with_names_or_numbers_but_no_marks_could_run_either_way() {
    let table = Table::from(&dealt(2));
    for text in [
        named(&table).replace('|', ""),
        numbered(&table).replace('-', " "),
    ] {
        assert!(
            entries(&text)[0].starts_with("line 1: not in a known form"),
            "{text}"
        );
    }
}

#[test]
fn a_command_lines_moves_are_played() {
    let after = |number, moves: &str| {
        let mut position = dealt(number);
        moves
            .split(' ')
            .for_each(|mv| position.play(mv.parse().unwrap()).unwrap());
        Table::from(&position).to_string()
    };
    let (digits, one) = (written(Form::Digits, 74), written(Form::Digits, 1));
    for (text, table) in [
        (
            format!("Klondike.exe -D 3 -M \"IJ\" {digits}"),
            after(74, "8H-5 flip-4"),
        ),
        (
            format!("klondike -m ij -d 3 -s 500 \\\n  {digits}"),
            after(74, "8H-5 flip-4"),
        ),
        (
            format!("KlondikeSolver /DC 3 -m 4 /D {digits}"),
            deal(74).to_string(),
        ),
        (
            format!("Klondike -D 3 -M 'JK @@@@@@@@AE @@@@@@@@' {one}"),
            after(
                1,
                &format!("7H-6 flip-5{0} AH-F{0} draw", " draw".repeat(8)),
            ),
        ),
    ] {
        assert_eq!(entries(&text), [table], "{text}");
    }
    for (moves, named) in [("\"IJ FG\"", "FG"), ("\"IJ X\"", "X"), ("\"IJ", "\"")] {
        let refusal = format!("line 1: {named:?} is not a move that can be played in this deal");
        assert_eq!(
            entries(&format!("Klondike.exe -D 3 -M {moves} {digits}")),
            [refusal]
        );
    }
}

#[test]
fn another_draw_size_is_named() {
    let (digits, deal) = (written(Form::Digits, 2), deal(2).to_string());
    let note =
        |line| format!("note {line}: the text is for draw 3, which is not the game asked for");
    let as_draw_one = |text: &str| read_as(Game::KLONDIKE1, Order::Piles, text.chars());
    assert_eq!(
        as_draw_one(&named(&(&dealt(2)).into())),
        [deal.clone(), note(9)]
    );
    for before in [
        "Klondike.exe -D 3 ",
        "solver /DC 3 /D ",
        "Stuck in draw three\n",
    ] {
        assert_eq!(
            as_draw_one(&format!("{before}{digits}")),
            [note(1), deal.clone()]
        );
    }
    assert_eq!(as_draw_one(&format!("Draw 3 times\n{digits}")), [deal]);
}

#[test]
fn solvitaire_has_signs_for_an_unknown_card_and_an_empty_pile() {
    let table = Table::from(dealt(2).seen());
    let tops = ["KH", "QH", "4D", "3C", "4S", "KC", "6S"]
        .iter()
        .enumerate();
    let piles = tops.map(|(down, top)| [vec!["##"; down], vec![top]].concat());
    let json = serde_json::json!({
        "tableau piles": Vec::from_iter(piles),
        "foundations": ["", "", "", ""], "stock": vec!["##"; 24], "waste": "",
    });
    let text = format!("{json:#}");
    for text in [text.to_lowercase(), text.to_uppercase(), text] {
        assert_eq!(entries(&text), [table.to_string()], "{text}");
    }
}

#[test]
fn solvitaire_is_written_with_only_the_suit_in_lower_case() {
    assert!(written(Form::Solvitaire, 1).contains(r#"["As", "Js", "10s", "Kd", "7H"]"#));
}

#[test]
fn a_green_felt_number_is_refused_unless_its_cards_come_too() {
    let link = "https://GreenFelt.net/klondike?game=7\n";
    assert!(without_notes(link)[0].starts_with("Green Felt's game numbers are not read"));
    let with_cards = format!("{link}{}", deal(2));
    assert_eq!(without_notes(&with_cards), [deal(2).to_string()]);
}

#[test]
fn moves_are_played_or_refused_wherever_they_stand() {
    let digits = written(Form::Digits, 74);
    let moved = entries(&format!("Klondike -D 3 -M IJ {digits}"));
    let continued = format!("Klondike -D 3 {} \\\n  -M \"IJ\"\n", digits.trim());
    assert_eq!(entries(&continued), moved);
    let plain = deal(74).to_string();
    assert_eq!(entries(&format!("python -m solver {digits}")), [plain]);

    let before_a_board = format!("Klondike -M IJ\n{}", written(Form::Pysol, 74));
    for text in [before_a_board, format!("{digits}-M IJ\n")] {
        let read = one_table(&text, Game::KLONDIKE3, Order::Piles);
        assert_eq!(
            read,
            Err(jackpeak_forms::LayoutError::MovesWithoutDigits.into())
        );
    }
}
