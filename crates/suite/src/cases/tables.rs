//! Tables from elsewhere.

use jackpeak_app::{DealFile, ReceiptCheck, Storage, TableView};
use serde_json::{Value, json};

use crate::fixture::{Visitor, cause, fields, from, id, ok};

pub(crate) async fn a_described_table_gets_advice_and_stores_nothing(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let tops = ["JC", "4C", "4H", "9C", "7H", "8S", "TC"];
    let pile = |at: usize| json!({"down": vec!["??"; at], "up": [tops[at]]});
    let table = json!({
        "tableau": Vec::from_iter((0..7).map(pile)),
        "foundations": {}, "waste": [], "stock": vec!["??"; 24],
    });
    let of = |table: &Value| json!({"game": "vegas", "table": table});
    let mut hint = ok(ann.app.table_hint(ann.id, from(of(&table))).await);
    let more = ["sureness", "sure", "progress"];
    let [sureness, ..] = more.map(|it| hint.as_object_mut().unwrap().remove(it).unwrap());
    assert_eq!(sureness["code"], "best_guess");
    let solution = ann.app.table_solution(ann.id, from(of(&table))).await;
    assert_eq!(
        cause(solution),
        json!({"code": "cards_unknown", "args": {"count": 45}})
    );

    let drawn = json!({"game": "vegas", "table": table, "move": "draw"});
    let drawn = ok(TableView::after(&from(drawn)));
    assert_eq!(
        fields(&drawn, &["unnamed", "legal", "deal"]),
        json!([[{"pile": "waste", "index": 0}], [], null])
    );
    let unnamed = ann.app.table_hint(ann.id, from(of(&drawn["text"]))).await;
    assert_eq!(cause(unnamed)["code"], "cards_unnamed");
    let mut twice = drawn["table"].clone();
    twice["waste"][0] = json!("7H");
    assert_eq!(
        cause(TableView::after(&from(of(&twice)))),
        json!({"code": "card_twice", "args": {"card": "7H"}})
    );
    assert_eq!(ann.history(json!({})).await["games"], json!([]));

    // Those are the face-up cards of deal 1.
    let view = ann.practise("vegas", json!({"number": 1})).await;
    assert_eq!(
        ok(ann.app.hint(ann.id, id(&view), from(json!({}))).await),
        hint
    );
    let text = format!(
        "Mine\n{}\nGood luck\n7H 8H\n",
        view["practice"]["deal"].as_str().unwrap()
    );
    let read = ok(from::<DealFile>(json!({"game": "vegas", "text": text})).read());
    assert_eq!(
        read["entries"][0]["table"]["deal"],
        view["practice"]["deal"]
    );
    assert_eq!(read["entries"][1]["refusal"]["cause"]["code"], "not_a_deck");
    assert_eq!(
        fields(&read["notes"][0], &["line", "cause"]),
        json!([3, {"code": "passed_over", "args": {}}])
    );
}

pub(crate) async fn a_goal_is_followed_from_table_to_table(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let ask = async |asked: &Value| ann.app.table_hint(ann.id, from(asked.clone())).await;
    let within = |most| json!({"code": "win_in_moves", "args": {"most": most}});
    // The king of diamonds, the queen and king of hearts and the king of spades are left.
    let mut asked = json!({
        "game": "klondike1", "table": "KS/QH:KD/////KH/KC QD JH QS//",
        "goal": within(104), "progress": {"moves": 100, "points": 500},
    });
    for _ in 0..5 {
        let hint = ok(ask(&asked).await);
        assert_eq!(hint["sureness"]["code"], "goal_proved");
        assert_eq!(hint["progress"]["line"][0], hint["move"]);
        (asked["move"], asked["progress"]) = (hint["move"].clone(), hint["progress"].clone());
        let mut after = ok(TableView::after(&from(asked.clone())));
        (asked["table"], asked["progress"]) = (after["text"].take(), after["progress"].take());
    }
    assert_eq!(
        fields(&asked["progress"], &["moves", "points", "reached", "line"]),
        json!([104, 545, true, []])
    );

    let fewest = json!({"code": "fewest_moves", "args": {}});
    let (known, hidden) = (
        "KS/QH:KD/////KH/KC QD JH QS//",
        "KS/??:KD/////??:KH/KC QD JH JS//",
    );
    for (table, goal, sureness) in [
        (known, within(103), "no_line_found"),
        (known, within(99), "goal_missed"),
        (known, fewest.clone(), "goal_proved"),
        (hidden, fewest, "win_proved"),
        (hidden, within(120), "goal_tried"),
    ] {
        let asked =
            json!({"game": "klondike1", "table": table, "goal": goal, "progress": {"moves": 100}});
        assert_eq!(ok(ask(&asked).await)["sureness"]["code"], sureness);
    }
    let points = json!({"code": "most_points", "args": {}});
    assert_eq!(
        cause(ask(&json!({"game": "vegas", "table": known, "goal": points})).await),
        json!({"code": "goal_of_other_game", "args": {"game": "vegas"}})
    );
}

pub(crate) async fn a_table_part_way_through_is_played_as_practice(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let money = ann.money().await;
    for game in ["tripeaks", "vegas", "klondike3"] {
        let dealt = ann.practise(game, json!({"winnable": "easy"})).await;
        let mut table = json!({"game": game, "table": dealt["practice"]["deal"]});
        let solution = ok(ann.app.table_solution(ann.id, from(table.clone())).await);
        let line: Vec<String> = from(solution["moves"].clone());
        let (made, left) = line.split_at(line.len() / 2);
        for mv in made {
            let asked = json!({"game": game, "table": table["table"], "move": mv});
            table["table"] = ok(TableView::after(&from(asked)))["deal"].take();
        }

        let halfway = ann.play(dealt, made).await;
        let view = ann.practise(game, json!({"deal": table["table"]})).await;
        let same = ["table", "cards"];
        assert_eq!(fields(&view, &same), fields(&halfway, &same));
        assert_eq!(
            (&view["step"], &view["practice"]["deal"]),
            (&json!(0), &table["table"])
        );
        ok(ann.app.hint(ann.id, id(&view), from(json!({}))).await);

        let won = ann.play(view, left).await;
        assert_eq!(won["status"], "won");
        let review: Value = ann
            .app
            .review(ann.id, id(&won))
            .await
            .unwrap()
            .get()
            .parse()
            .unwrap();
        assert_eq!(review["frames"][0]["table"], halfway["table"]);
        let receipt = from(ok(ann.app.receipt(ann.id, id(&won)).await));
        assert_eq!(json!(ReceiptCheck::of(&receipt))["passed"], true);
    }
    assert_eq!(ann.money().await, money);
    // Reading a save replays and audits every game.
    ann.load(&ann.save().await).await.unwrap();
}
