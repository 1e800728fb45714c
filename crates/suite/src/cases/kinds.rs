//! Winnable games that count, three passes, untouched deals, and the records that keep them apart.

use jackpeak_app::{ExportKind, ReceiptCheck, Storage};
use jackpeak_coach::Player;
use jackpeak_rules::{Deal, Game, Position, ServerSeed};
use serde_json::{Value, json};

use crate::{
    Memory,
    fixture::{Visitor, cause, column, fields, from, id, ok, texts},
    forge::altered,
};

impl<S: Storage> Visitor<S> {
    /// Wins an easy deal as the greedy player would, in this time.
    async fn win_easy(&self, game: Game, ms: i64) -> Value {
        let new = json!({"game": game.plain(), "passes": game.pass_limit(), "winnable": "easy"});
        let view = self.deal_as(new).await;
        let deal = self.stored_deal(&view).await;
        let line = Player::Greedy.play(&mut Position::new(game, &deal));
        self.wait(ms);
        let won = self.play(view, &texts(&line)).await;
        assert_eq!(won["status"], "won", "simple play wins an easy deal");
        won
    }

    async fn lose(&self, new: Value) -> Value {
        let view = self.deal_as(new).await;
        self.end(&self.try_move(&view, "draw").await.unwrap()).await
    }

    async fn receipt(&self, view: &Value) -> Value {
        ok(self.app.receipt(self.id, id(view)).await)
    }
}

/// The code of each check that failed, and of each part that was not checked.
fn checked(receipt: &Value) -> (Vec<Value>, Vec<Value>) {
    let check = json!(ReceiptCheck::of(&from(receipt.clone())));
    let codes = |list: &str, passed: Value| {
        let all = check[list].as_array().unwrap().iter();
        let wanted = all.filter(|it| it["passed"] == passed);
        wanted.map(|it| it["cause"]["code"].clone()).collect()
    };
    (
        codes("checks", json!(false)),
        codes("unchecked", Value::Null),
    )
}

pub(crate) async fn a_winnable_game_is_real_and_its_receipt_names_its_shuffle(
    storage: impl Storage,
) {
    let ann = Visitor::alone(storage).await;
    let mut indexes = Vec::new();
    for (game, grade) in [
        ("tripeaks", "hard"),
        ("klondike1", "Medium"),
        ("klondike3", "easy"),
    ] {
        let commitment = ann.me().await["commitment"].clone();
        let view =
            (ann.deal_as(json!({"game": game, "winnable": grade, "client_seed": "x"}))).await;
        assert_eq!(
            fields(&view, &["game", "winnable", "practice", "commitment"]),
            json!([game, grade.to_lowercase(), null, commitment])
        );
        assert_eq!(
            ann.me().await["unfinished"][0]["winnable"],
            view["winnable"]
        );
        assert!(
            !view.to_string().contains("shuffle"),
            "it would tell of the cards"
        );

        let receipt = ann.receipt(&ann.end(&view).await).await;
        let index = from(receipt["shuffle_index"].clone());
        let seed: ServerSeed = receipt["server_seed"].as_str().unwrap().parse().unwrap();
        let deal = Deal::shuffled(&seed.of_shuffle(index), &"x".parse().unwrap());
        assert_eq!(receipt["deal"], deal.to_string());
        let (failed, unchecked) = checked(&receipt);
        assert!(failed.is_empty() && unchecked.contains(&json!("shuffle_picked")));
        for (field, value, fault) in [
            ("shuffle_index", json!(index + 1), "shuffle_differs"),
            ("shuffle_index", Value::Null, "field_missing"),
            ("winnable", Value::Null, "field_missing"),
            ("game", json!("vegas"), "staked_shuffle_picked"),
        ] {
            let mut forged = receipt.clone();
            forged[field] = value;
            assert_eq!(checked(&forged).0[0], fault, "{field}");
        }
        indexes.push(index);
    }
    assert!(indexes.iter().any(|&index| index > 0));

    let random = ann
        .receipt(&ann.lose(json!({"game": "tripeaks"})).await)
        .await;
    assert_eq!(
        fields(&random, &["winnable", "shuffle_index"]),
        json!([null, null])
    );
    assert!(!checked(&random).1.contains(&json!("shuffle_picked")));
}

pub(crate) async fn a_kind_of_game_that_is_not_dealt_is_refused(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let before = ann.me().await;
    for (new, code) in [
        (
            json!({"game": "vegas", "winnable": "easy"}),
            "never_winnable",
        ),
        (
            json!({"game": "tripeaks", "winnable": "any"}),
            "no_such_grade",
        ),
        (
            json!({"game": "tripeaks", "winnable": "easy", "practice": {"number": 1}}),
            "winnable_practice",
        ),
        (json!({"game": "vegas", "passes": 3}), "takes_no_passes"),
        (
            json!({"game": "klondike1", "passes": 0}),
            "passes_not_offered",
        ),
        (
            json!({"game": "klondike1", "passes": 200}),
            "passes_not_offered",
        ),
        (json!({"game": "klondike1-passes200"}), "passes_not_offered"),
        (
            json!({"game": "klondike1-passes200", "passes": 3}),
            "passes_twice",
        ),
        (
            json!({"game": "klondike1", "passes": 3, "practice": {"daily": "2026-12-25"}}),
            "daily_takes_no_passes",
        ),
    ] {
        let refused = ann.try_deal(new.clone(), None).await;
        assert_eq!(refused.as_ref().unwrap_err().class().0, 422);
        assert_eq!(cause(refused)["code"], code, "{new}");
    }
    assert_eq!(ann.me().await, before);

    ann.deal("tripeaks").await;
    let again = ann.try_deal(json!({"game": "tripeaks", "winnable": "hard"}), None);
    assert_eq!(cause(again.await)["code"], "unfinished_game");
    assert_eq!(ann.app.machine().searches.get(), 0);
}

pub(crate) async fn a_search_whose_seed_was_spent_meanwhile_starts_again(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let easy = ann.deal_as(json!({"game": "klondike3", "winnable": "easy"}));
    let view = ann.overtaken(easy, ann.deal("vegas")).await;
    assert_eq!(ann.app.machine().searches.get(), 2);
    let mut position = Position::new(Game::KLONDIKE3, &ann.stored_deal(&view).await);
    Player::Greedy.play(&mut position);
    assert!(position.seen().is_won());

    let shown = ann.me().await["commitment"].clone();
    let new = json!({"game": "klondike1", "winnable": "easy", "commitment": shown});
    let late = ann.overtaken(ann.try_deal(new, None), ann.deal("tripeaks"));
    assert_eq!(cause(late.await)["code"], "stale_commitment");
}

pub(crate) async fn each_pass_limit_finishes_the_stock_and_has_hints_and_a_review(
    storage: impl Storage,
) {
    let ann = Visitor::alone(storage).await;
    for game in Game::dealt().filter(|game| game.pass_limit().is_some()) {
        let passes = game.pass_limit().unwrap();
        let kind = json!([game.plain(), passes]);
        let mut view = ann
            .deal_as(json!({"game": game.plain(), "passes": passes}))
            .await;
        assert_eq!(fields(&view, &["game", "passes"]), kind);
        while view["legal"].as_array().unwrap().contains(&json!("draw")) {
            view = ann.try_move(&view, "draw").await.unwrap();
        }
        assert_eq!(
            (&view["turnovers"], &view["table"]["stock"]),
            (&json!(passes - 1), &json!(0))
        );
        assert_eq!(
            cause(ann.try_move(&view, "draw").await)["code"],
            "stock_finished"
        );
        assert_ne!(ann.hint(&view).await["move"], "draw");

        let mut receipt = ann.receipt(&ann.end(&view).await).await;
        assert_eq!(fields(&receipt, &["game", "passes"]), kind);
        assert!(checked(&receipt).0.is_empty());
        receipt["passes"] = json!(passes - 1);
        assert_eq!(checked(&receipt).0, [json!("move_illegal")]);

        let review = ok(ann.app.review(ann.id, id(&view)).await);
        assert_eq!(fields(&review, &["game", "passes"]), kind);
        let retry = json!({"retry": {"id": id(&view), "after": 0}});
        let retry = ann.practise(&game.plain().to_string(), retry).await;
        assert_eq!(fields(&retry, &["game", "passes"]), kind);
        let listed = ann
            .history(json!({"game": game.plain(), "passes": passes}))
            .await;
        assert_eq!(
            column(&listed["games"], "id"),
            json!([id(&retry), id(&view)])
        );
    }
}

pub(crate) async fn kinds_of_deal_share_a_streak_but_no_win_rate_or_board(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let three = Game::KLONDIKE1.limited(3.try_into().unwrap()).unwrap();
    ann.lose(json!({"game": "klondike1"})).await;
    ann.win(Game::KLONDIKE1, 9_000).await;
    let slow = ann.win_easy(Game::KLONDIKE1, 7_000).await;
    assert_eq!(
        ann.result(&slow).await["bests"],
        json!(["time", "moves", "points"])
    );
    let quick = ann.win_easy(Game::KLONDIKE1, 5_000).await;
    ann.win_easy(three, 3_000).await;
    ann.lose(json!({"game": "klondike1", "passes": 3, "winnable": "medium"}))
        .await;
    ann.win_easy(Game::TriPeaks, 1_000).await;

    let stats = ann.stats().await;
    let rate = |of: &Value| fields(of, &["played", "won", "best_win_ms"]);
    let (one, easy) = (&stats["klondike1"], &stats["klondike1"]["winnable"]["easy"]);
    assert_eq!(
        (rate(one), rate(easy)),
        (json!([2, 1, 9_000]), json!([2, 2, 5_000]))
    );
    assert_eq!(one["streak"], 3);
    let moves = [&slow, &quick].map(|won| won["move_count"].as_u64());
    assert_eq!(easy["best_moves"], json!(moves.iter().min()));
    let mut limited = stats["limited"].as_array().unwrap().iter();
    let limited = (limited.find(|it| it["game"] == "klondike1" && it["passes"] == 3)).unwrap();
    assert_eq!(
        fields(limited, &["played", "streak", "best_streak"]),
        json!([0, 0, 1])
    );
    assert_eq!(rate(&limited["winnable"]["easy"]), json!([1, 1, 3_000]));
    assert_eq!(rate(&limited["winnable"]["medium"]), json!([1, 0, null]));
    assert_eq!(stats["tripeaks"]["played"], 0);

    let result = ann.result(&quick).await;
    assert_eq!(
        (&result["streak"], &result["bests"][0]),
        (&json!(3), &json!("time"))
    );
    assert_eq!(result["by_score"]["new_best"], true);
    for (board, times) in [
        (json!({"game": "klondike1"}), json!([9_000])),
        (
            json!({"game": "klondike1", "winnable": "easy"}),
            json!([5_000, 7_000]),
        ),
        (
            json!({"game": "klondike1", "passes": 3, "winnable": "easy"}),
            json!([3_000]),
        ),
        (
            json!({"game": "klondike1", "passes": 3, "winnable": "medium"}),
            json!([]),
        ),
        (json!({"game": "klondike3"}), json!([])),
        (json!({"winnable": "easy"}), json!([1_000])),
        (json!({"relaxed": true}), json!([])),
        (json!({}), json!([])),
    ] {
        let found = ann.board_of(board.clone()).await;
        assert_eq!(column(&found["mine"], "elapsed_ms"), times, "{board}");
        assert_eq!(found["players"][0]["elapsed_ms"], times[0], "{board}");
    }

    let (saved, bob) = (ann.save().await, Visitor::alone(Memory::default()).await);
    bob.load(&saved).await.unwrap();
    assert_eq!(bob.stats().await, stats);
    assert_eq!(bob.receipt(&quick).await, ann.receipt(&quick).await);
    let csv = ann.export(ExportKind::GamesCsv).await;
    assert!(csv.contains(",3,medium,false,"), "{csv}");
}

pub(crate) async fn an_untouched_deal_is_not_counted(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    for game in [Game::TriPeaks, Game::KLONDIKE3] {
        let name = game.to_string();
        let record = async || fields(&ann.stats().await[&name], &["played", "streak"]);
        ann.win(game, 1_000).await;
        let dealt = ann.deal(&name).await;
        assert_eq!(dealt["untouched"], true);
        assert_eq!(
            fields(&ann.end(&dealt).await, &["ending", "untouched"]),
            json!(["ended", true])
        );
        assert_eq!(record().await, json!([1, 1]));
        assert_eq!(ann.history(json!({})).await["games"][0]["untouched"], true);

        let hinted = ann.deal(&name).await;
        ann.hint(&hinted).await;
        assert_eq!(ann.end(&hinted).await["untouched"], false);
        assert_eq!(ann.lose(json!({"game": game})).await["untouched"], false);
        assert_eq!(record().await, json!([3, 0]));
    }
    let undone = ann.deal("klondike1").await;
    let undone = ann.play(undone, &["draw", "undo"].map(str::to_owned)).await;
    assert_eq!(ann.end(&undone).await["untouched"], false);
    let waited = ann.deal("tripeaks").await;
    ann.wait(180_000);
    assert_eq!(
        fields(&ann.end(&waited).await, &["ending", "untouched"]),
        json!(["out_of_time", false])
    );
    assert_eq!(ann.end(&ann.deal("vegas").await).await["untouched"], false);
    let stats = ann.stats().await;
    let played = ["klondike1", "tripeaks", "vegas"].map(|game| &stats[game]["played"]);
    assert_eq!(json!(played), json!([1, 4, 1]));

    let saved = ann.save().await;
    ann.load(&saved).await.unwrap();
    assert_eq!(ann.stats().await, stats);
    let forged = altered(&saved, "/3/game/untouched", json!(false));
    assert_eq!(cause(ann.load(&forged).await)["code"], "save_damaged");
}
