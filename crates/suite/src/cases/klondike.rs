//! Classic Klondike, in both draws.

use jackpeak_app::{ExportKind, ReceiptCheck, Storage};
use jackpeak_rules::Game;
use serde_json::{Value, json};

use crate::{
    Memory,
    fixture::{Visitor, cause, column, from, id, ok},
    forge::{altered, file},
};

const DRAWS: [(Game, usize); 2] = [(Game::KLONDIKE1, 1), (Game::KLONDIKE3, 3)];

/// The ace of spades is on pile 2, and the two and three lie under it and on pile 1. The stock's
/// first and third cards are red queens, and piles 3 and 4 show black kings.
const DEAL: &str = "3S 2S AS AC 2C KC 3C 4C 5C KS 6C 7C 8C 9C 2H TC JC QC AD 2D 3D \
                    4D 5D 6D 7D 8D 9D TD QD JD QH KD AH 3H 4H 5H 6H 7H 8H 9H TH JH KH \
                    4S 5S 6S 7S 8S 9S TS JS QS";

fn line(moves: &str) -> Vec<String> {
    moves.split(' ').map(str::to_owned).collect()
}

fn draws(count: usize) -> Vec<String> {
    vec!["draw".to_owned(); count]
}

pub(crate) async fn klondike_goes_through_its_stock_again_and_again(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    for (game, size) in DRAWS {
        let dealt = ann.practise(&game.to_string(), json!({"deal": DEAL})).await;
        let vegas = ann.practise("vegas", json!({"deal": DEAL})).await;
        assert_eq!(dealt["table"], vegas["table"], "K1");
        assert_eq!(dealt["legal"], vegas["legal"], "K1");

        let view = ann.practise(&game.to_string(), json!({"deal": DEAL})).await;
        let first = ann.play(view, &draws(1)).await;
        assert_eq!(first["table"]["waste"], json!(["QD", "JD", "QH"][..size]));
        let mut view = first.clone();
        for pass in 1..=5 {
            view = ann.play(view, &draws(24 / size)).await;
            assert_eq!(view["table"], dealt["table"], "K3: no card is turned");
            assert_eq!(view["turnovers"], pass);
            view = ann.play(view, &draws(1)).await;
            assert_eq!(view["table"], first["table"], "K3: in the same order");
        }
        assert_eq!(view["game"], game.to_string());
    }
}

pub(crate) async fn klondike_earns_and_loses_points(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    for (game, queen, rest, left) in [
        ("klondike1", "QD-3", 23, &[0, 0][..]),
        ("klondike3", "QH-3", 7, &[25, 25, 25, 5, 0]),
    ] {
        let mut view = ann.practise(game, json!({"deal": DEAL})).await;
        let moves = format!("AS-F flip-2 2S-F 2S-6 2S-F draw {queen}");
        for (mv, points) in line(&moves).iter().zip([10, 15, 25, 10, 20, 20, 25]) {
            view = ann.try_move(&view, mv).await.unwrap();
            assert_eq!(view["points"], points, "K4: {mv}");
        }
        assert_eq!(view["move_count"], 6);
        view = ann.play(view, &draws(rest)).await;
        for &points in left {
            while view["table"]["stock"] != 0 {
                view = ann.try_move(&view, "draw").await.unwrap();
            }
            let before = view["points"].as_i64().unwrap();
            assert_eq!(view["draw_cost"], before - points);
            view = ann.try_move(&view, "draw").await.unwrap();
            assert_eq!(view["points"], points, "K4");
            let undone = ann.try_move(&view, "undo").await.unwrap();
            assert_eq!(undone["points"], before, "K5");
            view = ann.try_move(&undone, "draw").await.unwrap();
        }
        ann.wait(600_000);
        assert_eq!(ann.view(&view).await["elapsed_ms"], view["clock_rests_ms"]);
    }
}

pub(crate) async fn k5_undoing_a_first_sight_marks_real_klondike(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let marks = |view: &Value| json!([view["assisted"], view["undo_marks"]]);
    let undos = |count| vec!["undo".to_owned(); count];
    for (game, size) in DRAWS {
        let dealt = ann.deal(&game.to_string()).await;
        let pass = 24 / size;
        let view = ann.play(dealt.clone(), &draws(pass + 3)).await;
        assert_eq!(marks(&view), json!([false, false]));
        let view = ann.play(view, &undos(3)).await;
        assert_eq!(marks(&view), json!([false, true]), "those had been seen");
        let view = ann.play(view, &undos(1)).await;
        assert_eq!(marks(&view), json!([true, false]));
        let view = ann.play(view, &undos(pass - 1)).await;
        assert_eq!(view["table"], dealt["table"]);
        assert_eq!(
            cause(ann.try_move(&view, "undo").await)["code"],
            "nothing_to_undo"
        );
        ann.end(&view).await;
        assert_eq!(ann.stats().await[game.to_string()]["assisted"], 1);

        let (mut view, line) = ann.deal_winnable(game).await;
        let flip = line.iter().position(|mv| mv.starts_with("flip")).unwrap();
        view = ann.play(view, &line[..flip]).await;
        view = ann.play(view, &undos(1)).await;
        view = ann.play(view, &line[flip - 1..=flip]).await;
        assert_eq!(marks(&view), json!([false, true]));
        assert_eq!(
            marks(&ann.play(view, &undos(1)).await),
            json!([true, false])
        );

        let view = ann.practise(&game.to_string(), json!({"number": 1})).await;
        let view = ann.play(view, &draws(1)).await;
        assert_eq!(marks(&view), json!([false, false]));
        assert_eq!(ann.play(view, &undos(1)).await["assisted"], false);
    }
}

pub(crate) async fn klondike_is_recorded_and_never_touches_money(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    for (game, _) in DRAWS {
        let name = game.to_string();
        let won = ann.win(game, 30_000).await;
        assert_eq!(won["status"], "won");
        let open = ann.deal(&name).await;
        for (new, code) in [
            (json!({"game": name}), "unfinished_game"),
            (json!({"game": name, "bet": 104}), "takes_no_bet"),
            (json!({"game": name, "seconds": 60}), "takes_no_limit"),
        ] {
            let refusal = json!({"code": code, "args": {"game": name}});
            assert_eq!(cause(ann.try_deal(new, None).await), refusal);
        }

        let games = &ann.history(json!({"game": name})).await["games"];
        assert_eq!(column(games, "id"), json!([open["id"], won["id"]]));
        assert_eq!(column(games, "points"), json!([0, won["points"]]));
        let stats = &ann.stats().await[&name];
        assert_eq!(
            json!(["played", "won", "best_points", "best_win_ms"].map(|it| &stats[it])),
            json!([1, 1, won["points"], 30_000])
        );

        let receipt = ok(ann.app.receipt(ann.id, id(&won)).await);
        let passes = |receipt| ReceiptCheck::of(&from(receipt)).passed;
        assert!(receipt["points"] == won["points"] && passes(receipt.clone()));
        for (field, value) in [
            ("points", json!(9999)),
            ("paid", json!(520)),
            ("game", json!("vegas")),
        ] {
            let mut altered = receipt.clone();
            altered[field] = value;
            assert!(!passes(altered), "{field}");
        }
    }
    assert_eq!(ann.me().await["active"].as_array().unwrap().len(), 2);
    assert_eq!(ann.money().await, [10_000, 1000]);
    let entries = &ann.statement(json!({})).await["entries"];
    assert_eq!(column(entries, "kind"), json!(["welcome"]));
    assert_eq!(ann.stats().await["vegas"]["played"], 0);
}

pub(crate) async fn a_save_carries_klondike_with_its_points_and_marks(storage: impl Storage) {
    let old = Visitor::alone(Memory::default()).await;
    old.win(Game::KLONDIKE3, 1000).await;
    let open = old.deal("klondike1").await;
    let open = old.play(open, &line("draw draw undo")).await;
    let text = old.save().await;

    let new = Visitor::alone(storage).await;
    new.load(&text).await.unwrap();
    new.wait(1000);
    assert_eq!(new.view(&open).await, old.view(&open).await);
    assert_eq!(new.stats().await, old.stats().await);
    let all = ExportKind::Everything;
    assert_eq!(new.export(all).await, old.export(all).await);

    for (field, value, fault) in [
        ("/2/game/points", json!(9999), "its points do not"),
        ("/3/game/assisted", json!(false), "not marked"),
    ] {
        let refusal = file(&altered(&text, field, value))
            .check()
            .unwrap_err()
            .to_string();
        assert!(refusal.contains(fault), "{refusal}");
    }
}

pub(crate) async fn the_coach_and_the_solver_help_in_klondike(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    for (game, choice) in [
        ("klondike1", json!({"daily": "2026-12-25"})),
        ("klondike3", json!({"winnable": "any"})),
    ] {
        let real = ann.deal(game).await;
        assert_eq!(ok(ann.app.chores(ann.id, id(&real)).await)["stuck"], false);
        let hint = ok(ann.app.hint(ann.id, id(&real), from(json!({}))).await);
        assert!(real["legal"].as_array().unwrap().contains(&hint["move"]));
        assert_eq!(ann.view(&real).await["assisted"], true);

        let stopped = ann.end(&ann.practise(game, choice.clone()).await).await;
        let review = ok(ann.app.review(ann.id, id(&stopped)).await);
        assert_eq!(review["game"], game);
        assert_eq!(column(&review["slips"], "lost_win"), json!([true]));
        let won = ann.solve(ann.practise(game, choice).await).await;
        assert_eq!(won["status"], "won");
    }
    for (game, tried) in [("klondike1", json!([false])), ("klondike3", json!([]))] {
        let calendar = ann.app.calendar(ann.id, from(json!({"game": game})));
        assert_eq!(column(&ok(calendar.await)["days"], "won"), tried);
    }
}
