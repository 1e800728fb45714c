//! `jackpeak simulate`, run as a person or a script would.

use std::process::Command;

use jackpeak_coach::hint;
use jackpeak_rules::{Deal, Draw, Game, Passes, Position, Seen};
use serde_json::Value;

/// The exit status, then standard output and standard error together.
fn simulate(args: &str) -> (i32, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_jackpeak"));
    let output = program
        .arg("simulate")
        .args(args.split(' '))
        .output()
        .unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

/// Replays a JSON line on a numbered deal, showing `watch` each position and the move made there.
fn replay(game: Game, number: u64, line: &str, watch: impl Fn(&Position, &str)) {
    let object: Value = serde_json::from_str(line).unwrap();
    let deal = Deal::numbered(number.to_string().parse().unwrap());
    let (mut position, mut move_count) = (Position::new(game, &deal), 0);
    for mv in object["moves"]
        .as_array()
        .unwrap()
        .iter()
        .flat_map(Value::as_str)
    {
        watch(&position, mv);
        move_count += u32::from(!mv.starts_with("flip"));
        position.play(mv.parse().unwrap()).unwrap();
    }
    assert_eq!(object["cards"], position.seen().cards());
    assert_eq!(object["won"], position.seen().is_won());
    assert_eq!(object["move_count"], move_count);
    let figure = |name| object.get(name).map(|it| it.as_u64().unwrap() as u32);
    assert_eq!(figure("points"), position.seen().points());
    let passes_used = match position.seen() {
        Seen::Piles(seen) if game != Game::Vegas => Some(seen.turnovers() + 1),
        _ => None,
    };
    assert_eq!(figure("passes_used"), passes_used);
}

#[test]
fn json_lines_come_in_order_and_replay_to_their_result() {
    for game in Game::ALL {
        let args = format!("{game} --player greedy --number 9001 --count 150 --json --threads");
        let (status, out) = simulate(&format!("{args} 3"));
        assert_eq!((status, out.lines().count()), (0, 150));
        assert_eq!(out, simulate(&format!("{args} 1")).1);
        assert!(out.contains(r#""won":true"#) && out.contains(r#""won":false"#));
        for (line, number) in out.lines().zip(9001..) {
            replay(game, number, line, |_, _| {});
        }
    }
}

#[test]
fn the_coach_plays_the_very_moves_that_hints_give() {
    for game in Game::ALL {
        let (status, out) = simulate(&format!("{game} --player coach --number 9001 --json"));
        assert_eq!(status, 0);
        assert!(out.contains(&format!(r#""rules":"{game}""#)), "{out}");
        replay(game, 9001, &out, |position, mv| {
            assert_eq!(hint(position.seen()).mv.unwrap().to_string(), mv);
        });
    }
}

#[test]
fn both_players_keep_to_a_pass_limit() {
    for (name, draw) in [("klondike1", Draw::One), ("klondike3", Draw::Three)] {
        for (player, passes) in [("greedy", 2), ("coach", 1), ("coach", 3)] {
            let args = format!("{name} --player {player} --passes {passes} --number 1 --count 4");
            let (status, out) = simulate(&format!("{args} --json"));
            assert_eq!((status, out.lines().count()), (0, 4), "{out}");
            assert!(out.contains(&format!(r#""rules":"{name}","passes":{passes},"#)));
            assert!(out.contains(&format!(r#""passes_used":{passes},"#)));
            let game = Game::Klondike(draw, Passes::AtMost(passes.try_into().unwrap()));
            for (line, number) in out.lines().zip(1..) {
                replay(game, number, line, |_, _| {});
            }
        }
    }
}

#[test]
fn people_get_a_summary() {
    let (status, out) = simulate("TriPeaks --player Greedy --number 9001 --count 20");
    assert_eq!(status, 0);
    assert!(
        out.contains("won, 28 cards") && out.contains("Won"),
        "{out}"
    );
}

#[test]
fn a_bad_player_or_pass_limit_is_wrong_usage() {
    for (args, cause) in [
        ("vegas --number 1", "--player"),
        ("vegas --number 1 --player cheat", "greedy, coach"),
        ("vegas --number 1 --player greedy --passes 3", "klondike1"),
    ] {
        let (status, out) = simulate(args);
        assert_eq!(status, 2);
        assert!(out.contains(cause), "{out}");
    }
}
