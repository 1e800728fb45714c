//! `jackpeak solve`, run as a person or a script would.

use std::{
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
};

use jackpeak_rules::{Deal, Draw, Game, LineTotals, Move, Passes, Position};
use serde_json::Value;

fn start(args: &str) -> Child {
    Command::new(env!("CARGO_BIN_EXE_jackpeak"))
        .arg("solve")
        .args(args.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// The exit status, standard output and standard error.
fn solve(args: &str, input: &str) -> (i32, String, String) {
    let mut child = start(args);
    // A program that refuses its input need not read it all.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    let output = child.wait_with_output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    (output.status.code().unwrap(), out, errors)
}

fn objects(text: &str) -> Vec<Value> {
    text.lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

fn deal(number: u64) -> Deal {
    Deal::numbered(number.to_string().parse().unwrap())
}

#[test]
fn json_lines_come_in_order_and_replay_to_their_count() {
    for game in [Game::Vegas, Game::TriPeaks] {
        let args = format!("{game} --number 11 --count 60 --json --threads");
        let (status, out, errors) = solve(&format!("{args} 4"), "");
        assert_eq!((status, &*errors), (0, ""));
        assert_eq!(out, solve(&format!("{args} 1"), "").1);
        assert_eq!(out.lines().count(), 60);
        for (line, number) in objects(&out).iter().zip(11..) {
            let mut position = Position::new(game, &deal(number));
            for mv in line["moves"].as_array().unwrap() {
                position
                    .play(mv.as_str().unwrap().parse().unwrap())
                    .unwrap();
            }
            assert_eq!(line["number"], number);
            assert_eq!(line["cards"], position.seen().cards());
            assert_eq!(line["exact"], true);
            assert_eq!(line["verdict"] == "winnable", position.seen().is_won());
        }
    }
}

#[test]
fn klondike_is_solved_for_a_win_and_each_result_names_its_rules() {
    for game in [Game::KLONDIKE1, Game::KLONDIKE3] {
        let args = format!("{game} --number 1 --count 20");
        let (status, out, errors) = solve(&format!("{args} --json"), "");
        assert_eq!((status, &*errors, out.lines().count()), (0, "", 20));
        assert_eq!(out, solve(&format!("{args} --json --goal win"), "").1);
        assert!(
            out.contains(r#""verdict":"unwinnable","exact":false"#),
            "{out}"
        );
        for (line, number) in objects(&out).iter().zip(1..) {
            let mut position = Position::new(game, &deal(number));
            for mv in line["moves"].as_array().unwrap() {
                let mv = mv.as_str().unwrap().parse().unwrap();
                position.play(mv).unwrap();
            }
            assert_eq!(line["rules"], game.to_string());
            assert_eq!(line["verdict"] == "winnable", position.seen().is_won());
        }
        let title = game.title();
        assert!(solve(&args, "").1.contains(&format!("\nRules: {title}\n")));
        let (_, one, _) = solve(&format!("{game} --number 1"), "");
        assert!(one.starts_with(&format!("{title}, ")), "{one}");
    }
}

/// The JSON lines for numbered deals from 1 on, each checked against a replay of its moves.
fn replayed(game: Game, args: &str) -> Vec<Value> {
    let (status, out, errors) = solve(&format!("{args} --number 1 --json"), "");
    assert_eq!((status, &*errors), (0, ""), "{args}");
    let lines = objects(&out);
    for (line, number) in lines.iter().zip(1..) {
        let moves: Vec<Move> = serde_json::from_value(line["moves"].clone()).unwrap();
        let totals = LineTotals::of(&Position::new(game, &deal(number)), &moves).unwrap();
        let figure = |name| line.get(name).map(|it| it.as_u64().unwrap() as u32);
        assert_eq!(figure("cards"), Some(totals.cards.into()));
        assert_eq!(figure("move_count"), Some(totals.move_count));
        assert_eq!(figure("points"), totals.points);
        assert_eq!(figure("passes_used"), totals.passes_used);
        assert_eq!(
            line["verdict"] == "winnable",
            totals.cards == game.all_cards()
        );
    }
    lines
}

#[test]
fn every_goal_gives_the_figures_that_its_game_has() {
    for game in Game::ALL {
        let goals = ["win", "best", "shortest", "points"];
        for goal in &goals[..if game == Game::Vegas { 3 } else { 4 }] {
            let args = format!("{game} --goal {goal} --count 3 --work-limit 30000");
            let line = &replayed(game, &args)[2];
            let has = ["points", "passes_used", "passes"].map(|name| line.get(name).is_some());
            let is_klondike = matches!(game, Game::Klondike(..));
            assert_eq!(has, [game != Game::Vegas, is_klondike, false], "{args}");
        }
    }
}

#[test]
fn the_shortest_wins_are_summed_up_in_moves() {
    let (_, out, _) = solve("tripeaks --number 1 --count 5 --goal shortest", "");
    for part in [
        "deal 1      winnable in 40 moves, the fewest\n",
        "deal 5      unwinnable\n",
        "\nMean moves of a win: 40.50 (95% interval ",
        "\nWins with the fewest moves proved: 4 of 4, 100.00%\n",
        "\nMoves    Deals\n   36        1  #",
    ] {
        assert!(out.contains(part), "{out}");
    }
    assert!(!out.contains("cards"), "{out}");
}

#[test]
fn the_most_points_are_summed_up_in_points() {
    let (_, out, _) = solve("tripeaks --number 1 --count 5 --goal points", "");
    for part in [
        "deal 1      winnable, at best 22100 points\n",
        "deal 5      unwinnable, at best ",
        "\nMean points of a win: 25200.00 (95% interval ",
        "\nWins with the most points proved: 4 of 4, 100.00%\n",
    ] {
        assert!(out.contains(part), "{out}");
    }
    assert!(!out.contains("cards"), "{out}");
}

#[test]
fn past_the_work_limit_the_line_so_far_is_given_and_not_called_the_best() {
    for (goal, row, mean) in [
        ("shortest", "winnable in at most ", "of a win: at most "),
        ("points", "winnable, at least ", "of a win: at least "),
    ] {
        let args = format!("tripeaks --count 9 --goal {goal} --work-limit 1000");
        let lines = replayed(Game::TriPeaks, &args);
        assert!(lines.iter().all(|line| line["exact"] == false));
        let (_, out, _) = solve(&format!("{args} --number 1"), "");
        for part in [row, mean, " proved: 0 of "] {
            assert!(out.contains(part), "{out}");
        }
        assert!(!out.contains(", the fewest") && !out.contains("at best"));
    }
}

#[test]
fn a_pass_limit_is_kept_to_and_named() {
    let game = Game::Klondike(Draw::Three, Passes::AtMost(2.try_into().unwrap()));
    let args = "klondike3 --passes 2 --work-limit 100000";
    for line in replayed(game, &format!("{args} --count 10")) {
        assert_eq!(line["rules"], "klondike3");
        assert_eq!(line["passes"], 2);
    }
    let (_, one, _) = solve(&format!("{args} --number 1"), "");
    assert!(one.starts_with("Klondike, draw three, 2 passes, deal 1\n"));
    let (_, rows, _) = solve(args, &format!("{}\n{}", deal(1), deal(2)));
    assert!(rows.contains("\nRules: Klondike, draw three, 2 passes\n"));
}

#[test]
fn a_described_table_counts_the_passes_that_it_has_had() {
    // In its second pass.
    let table = "KS/QH:KD//////KC QD JH QS/KH//1";
    let (status, out, _) = solve("klondike1 --passes 2 --json", table);
    assert_eq!((status, &objects(&out)[0]["passes"]), (0, &2.into()));
    assert_eq!(objects(&out)[0]["passes_used"], 2);

    let (status, _, errors) = solve("klondike1 --passes 1", table);
    assert_eq!(status, 1);
    assert!(
        errors.contains("more often than --passes allows"),
        "{errors}"
    );
}

#[test]
fn one_deal_is_drawn_with_its_verdict_and_moves() {
    let deck: Vec<String> = jackpeak_rules::Card::ALL
        .map(|card| card.to_string())
        .into();
    let (_, vegas, _) = solve("vegas -", &format!("deal\n{}\n", deck.join(" ")));
    assert!(
        vegas.starts_with(
            "Jackpot Vegas, line 2

  1     2     3     4     5     6     7
 AC   [2C]  [4C]  [7C]  [JC]  [3D]  [9D]
       3C   [5C]  [8C]  [QC]  [4D]  [TD]
"
        ),
        "{vegas}"
    );
    assert!(vegas.contains("\nStock: 3H 4H "), "{vegas}");
    assert!(vegas.contains("\n   1. AC-F "), "{vegas}");

    let (_, tripeaks, _) = solve("tripeaks", &deck.join(" "));
    assert!(
        tripeaks.contains(
            "
         [AC]              [2C]              [3C]
      [4C]  [5C]        [6C]  [7C]        [8C]  [9C]
   [TC]  [JC]  [QC]  [KC]  [AD]  [2D]  [3D]  [4D]  [5D]
 6D    7D    8D    9D    TD    JD    QD    KD    AH    2H

Waste: 3H
"
        ),
        "{tripeaks}"
    );
    assert!(
        tripeaks.contains("Result: winnable, all 28 cards"),
        "{tripeaks}"
    );
}

#[test]
fn many_deals_end_with_their_share_and_histogram() {
    let (status, out, _) = solve("tripeaks crates/solver/tests/deals/tripeaks.tsv", "");
    assert_eq!(status, 0);
    assert!(
        out.starts_with("line 2      winnable, all 28 cards\n"),
        "{out}"
    );
    assert!(
        out.contains("Winnable: 478 of 500, 95.60% (95% interval 93.43% to 97.08%)"),
        "{out}"
    );
    assert!(
        out.contains("\n   26        2  #\n   27       20  ##\n   28      478  ###"),
        "{out}"
    );
}

#[test]
fn a_bad_line_is_named_and_fails_the_run_but_loses_no_other() {
    let bad = deal(1).to_string().replace("8H", "7H");
    let (status, out, errors) = solve(
        "vegas - --json",
        &format!("# mine\n{}\n{bad}\n{}", deal(1), deal(2)),
    );
    assert_eq!(status, 1);
    assert_eq!(
        errors,
        "jackpeak: line 3: 7H appears twice, 8H is missing\n"
    );
    let lines: Vec<_> = objects(&out)
        .iter()
        .map(|line| line["line"].as_u64())
        .collect();
    assert_eq!(lines, [Some(2), Some(4)]);
}

#[test]
fn text_round_the_deals_is_named_but_is_no_fault() {
    let text = format!("Draw 3\n{}\nGood luck\n#2,{}\n", deal(1), deal(2));
    let (status, out, errors) = solve("vegas - --json", &text);
    assert_eq!((status, objects(&out).len()), (0, 2));
    assert_eq!(
        errors,
        "jackpeak: line 1: the text is for draw 3, which is not the game asked for\n\
         jackpeak: line 3: text with no deal in it, so passed over\n"
    );
}

#[test]
fn other_programs_files_are_read_and_their_form_is_named() {
    let result = |args: &str| {
        let (status, out, errors) = solve(&format!("{args} --json"), "");
        assert_eq!((status, &*errors), (0, ""), "{args}");
        objects(&out).remove(0)
    };
    for (game, file, form) in [
        ("klondike3", "solvitaire.json", "solvitaire"),
        ("klondike3", "pysol.txt", "pysol"),
        ("vegas", "digits.txt", "digits"),
        ("vegas", "rows.txt --order rows", "rows"),
        ("tripeaks", "tripeaks-picture.txt", "picture"),
    ] {
        let read = result(&format!("{game} crates/forms/tests/files/{file}"));
        assert_eq!(
            read["moves"],
            result(&format!("{game} --number 1"))["moves"]
        );
        assert_eq!(read["form"], form);

        let mut write = Command::new(env!("CARGO_BIN_EXE_jackpeak"));
        let written = write.args(["deal", "--number", "1", "--count", "2", "--form", form]);
        let written = String::from_utf8(written.output().unwrap().stdout).unwrap();
        let (_, out, _) = solve(&format!("{game} - --json --order rows"), &written);
        assert_eq!(
            objects(&out)[1]["moves"],
            result(&format!("{game} --number 2"))["moves"]
        );
    }
    let (_, drawn, _) = solve("vegas crates/forms/tests/files/pysol.txt", "");
    assert!(drawn.contains("\nRead as: PySolFC board\n"), "{drawn}");
    let (_, rows, _) = solve("vegas -", &format!("{}\n{}", deal(1), deal(2)));
    assert!(rows.contains("\nRead as: Jackpeak's order (2)\n"), "{rows}");
}

#[test]
fn a_game_in_progress_is_solved_from_where_it_stands() {
    let table = "KS/QH:KD/////KH/KC QD JH QS//";
    let (status, out, _) = solve("klondike1 -", table);
    assert_eq!(status, 0);
    assert!(out.contains("\nUp:    KC QD JH QS\n"), "{out}");
    assert!(out.contains("winnable, all 52 cards\n   1. K"), "{out}");

    let (status, _, errors) = solve(
        "klondike1 -",
        &table.replace("QH:", "??:").replace("KH", "??"),
    );
    assert_eq!(status, 1);
    assert!(errors.contains("line 1: 2 cards are unknown"), "{errors}");
}

#[test]
fn any_usual_encoding_gives_the_same_deal() {
    let moves = |encoding: &str, bytes: &[u8]| {
        let mut child = start(&format!("vegas - --json --encoding {encoding}"));
        child.stdin.take().unwrap().write_all(bytes).unwrap();
        let out = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        objects(&out)[0]["moves"].clone()
    };
    let plain = moves("utf-8", deal(1).to_string().as_bytes());
    let file = format!(
        "Données\r\n{}\r\n",
        deal(1).to_string().replace(' ', "\u{a0}")
    );
    let latin1: Vec<u8> = file.chars().map(|sign| sign as u8).collect();
    assert_eq!(moves("utf-8", &latin1), plain);
    for (name, order) in [
        ("utf-16le", u16::to_le_bytes as fn(_) -> _),
        ("utf-16be", u16::to_be_bytes),
    ] {
        let utf16 = |text: &str| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        let symbols = file.replace('C', "♣");
        assert_eq!(moves("utf-8", &utf16(&format!("\u{feff}{symbols}"))), plain);
        let mut unmarked = start("vegas -");
        unmarked
            .stdin
            .take()
            .unwrap()
            .write_all(&utf16(&file))
            .unwrap();
        let refusal = unmarked.wait_with_output().unwrap().stderr;
        assert!(String::from_utf8_lossy(&refusal).contains(&format!("--encoding {name}")));
        assert_eq!(moves(name, &utf16(&symbols)), plain);
    }
}

#[test]
fn refused_input_is_status_1_and_wrong_usage_status_2() {
    let long = "7H ".repeat(100_000);
    for (args, input, status, cause) in [
        ("vegas no-such-file", "", 1, "cannot read no-such-file"),
        ("vegas -", "", 1, "standard input: no deals found"),
        ("vegas -", &long, 1, "line 1: longer than 65536 bytes"),
        (
            "vegas --number 9007199254740991 --count 2",
            "",
            1,
            "past the last deal",
        ),
        ("spider --number 1", "", 2, "klondike3"),
        ("vegas - --number 1", "", 2, "cannot be used with"),
        ("vegas --count 3", "", 2, "--number"),
        ("vegas --number 1 --threads 0", "", 2, "--threads"),
        ("vegas --number 1 --time-limit -1", "", 2, "above zero"),
        ("vegas --number 1 --time-limit nan", "", 2, "above zero"),
        ("vegas --number 1 --work-limit 0", "", 2, "--work-limit"),
        ("vegas --number 1 --goal points", "", 2, "has no points"),
        ("vegas --number 1 --passes 1", "", 2, "is for klondike1"),
        ("tripeaks --number 1 --passes 2", "", 2, "is for klondike1"),
        ("klondike1 --number 1 --passes 0", "", 2, "from 1 to 255"),
        ("klondike1 --number 1 --passes -1", "", 2, "from 1 to 255"),
    ] {
        let (found, out, errors) = solve(args, input);
        assert_eq!((found, &*out), (status, ""), "{args}");
        assert!(errors.contains(cause), "{args}: {errors}");
    }
}

#[test]
fn past_the_time_limit_the_answer_is_unknown() {
    // The limit rounds to no time at all, so the result does not depend on the machine.
    let (status, out, _) = solve("tripeaks --number 1 --json --time-limit 1e-12", "");
    assert_eq!(status, 0);
    assert_eq!(objects(&out)[0]["verdict"], "unknown");
    assert_eq!(objects(&out)[0]["exact"], false);
}

#[test]
fn each_answer_comes_before_the_next_deal_is_sent() {
    let mut child = start("vegas - --json");
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for number in 1..=3 {
        writeln!(input, "{}", deal(number)).unwrap();
        assert_eq!(
            objects(&answers.next().unwrap().unwrap())[0]["line"],
            number
        );
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = start("tripeaks --number 1 --count 1000000000000");
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert!(first.unwrap().unwrap().starts_with("deal 1 "));
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (output.status.code(), &output.stderr[..]),
        (Some(0), &b""[..])
    );
}
