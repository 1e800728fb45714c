//! The coach's routes. Its judgement is tested in its own crate.

use super::*;

fn texts(moves: &Value) -> Vec<String> {
    serde_json::from_value(moves.clone()).unwrap()
}

#[tokio::test]
async fn a_hint_is_a_legal_move_and_marks_a_real_game() {
    let (data, _server, player) = local().await;
    for game in ["vegas", "tripeaks"] {
        data.fix_next_seed(&player).await;
        let new = json!({"game": game, "client_seed": "test"});
        let view = player.post("/games", new).await.ok();
        let mut hint = player.ask(&view, "/hint").await.ok();
        assert_eq!(
            hint["week_cards"].take(),
            json!((game == "vegas").then_some(0))
        );
        assert_eq!(player.ask(&view, "/hint").await.ok(), hint);
        let after = player
            .make(&view, hint["move"].as_str().unwrap())
            .await
            .ok();
        assert_eq!(
            (&view["assisted"], &after["assisted"]),
            (&json!(false), &json!(true))
        );
        player.tell(&view, "end").await.ok();
        assert_eq!(player.ask(&view, "/hint").await.ok()["move"], Value::Null);
    }
}

#[tokio::test]
async fn a_winnable_deal_is_won_by_its_solution_and_moves_no_money() {
    let (_data, _server, player) = local().await;
    for game in ["vegas", "tripeaks"] {
        let view = player
            .practise(game, json!({"winnable": "medium"}))
            .await
            .ok();
        assert_eq!(view["practice"]["grade"], "medium");
        let solution = player.ask(&view, "/solution").await.ok();
        assert_eq!(
            player.play(view, &texts(&solution["moves"])).await["status"],
            "won"
        );
        assert_eq!(player.get("/me/stats").await.ok()[game]["played"], 0);
    }
    assert_eq!(player.money().await, [10_000, 1000]);
}

#[tokio::test]
async fn the_tripeaks_win_that_is_shown_has_the_most_points_even_from_within_a_run() {
    let (_data, _server, player) = local().await;
    let view = player.practise("tripeaks", json!({"number": 2})).await.ok();
    let table = json!({"game": "tripeaks", "table": view["practice"]["deal"]});
    let solution = player.ask(&view, "/solution").await.ok();
    assert_eq!(player.post("/tables/solution", table).await.ok(), solution);

    let (mut view, line) = (view, texts(&solution["moves"]));
    for mv in line.chunks(1) {
        view = player.play(view, mv).await;
        if view["run"] == 5 {
            break;
        }
    }
    let rest = player.ask(&view, "/solution").await.ok();
    let won = player.play(view, &texts(&rest["moves"])).await;
    assert_eq!(won["points"], 32_900);

    let lost = player.practise("tripeaks", json!({"number": 5})).await.ok();
    let most = player.ask(&lost, "/solution").await.ok();
    assert_eq!((&most["cards"], &most["exact"]), (&json!(26), &json!(true)));
    assert_eq!(player.play(lost, &texts(&most["moves"])).await["cards"], 26);
}

#[tokio::test]
async fn daily_deals_are_the_same_for_everybody_and_make_a_streak() {
    let (_data, server, ann) = shared(Kind::Sqlite).await;
    let bob = server.guest().await;
    for date in ["2026-02-28", "2026-03-01"] {
        let view = ann.practise("tripeaks", json!({"daily": date})).await.ok();
        let bobs = bob.practise("tripeaks", json!({"daily": date})).await.ok();
        assert_eq!(bobs["practice"], view["practice"]);
        let light = ann.ask(&view, "/solution?moves=false").await.ok();
        assert_eq!(light["moves"], json!([]));
        let solution = bob.ask(&bobs, "/solution").await.ok();
        ann.play(view, &texts(&solution["moves"])).await;
    }
    let shown = ann
        .practise("tripeaks", json!({"daily": "2026-03-02"}))
        .await
        .ok();
    let solution = ann.ask(&shown, "/solution").await.ok();
    ann.play(shown, &texts(&solution["moves"])).await;
    let calendar = ann
        .get("/me/daily?game=tripeaks&today=2026-03-02")
        .await
        .ok();
    assert_eq!(column(&calendar["days"], "won"), json!([true, true, false]));
    assert_eq!([&calendar["streak"], &calendar["best_streak"]], [2, 2]);
}

#[tokio::test]
async fn a_review_finds_where_the_win_went_and_trying_again_from_there_wins() {
    let (data, _server, player) = local().await;
    let (view, _) = data.deal_winnable(&player, Game::Vegas).await;
    let view = player.play(view, &["draw"; 24]).await;
    player.tell(&view, "end").await.ok();

    let review = player.ask(&view, "/review").await.ok();
    let slip = &review["slips"][review["turning_point"].as_u64().unwrap() as usize];
    let frames = review["frames"].as_array().unwrap();
    let frame = &frames[slip["after"].as_u64().unwrap() as usize];
    assert_eq!(
        (frames.len(), &frame["best"], &slip["lost_win"]),
        (25, &json!(52), &json!(true))
    );
    assert_eq!(frames[24]["table"], view["table"]);
    assert_eq!(frames[0]["hidden"]["stock"][23], view["table"]["waste"][2]);

    let retry = json!({"retry": {"id": view["id"], "after": slip["after"]}});
    let again = player.practise("vegas", retry).await.ok();
    assert_eq!(again["table"], frame["table"]);
    let again = player.play(again, &texts(&slip["better"])).await;
    assert_eq!(
        player.ask(&again, "/solution").await.ok()["verdict"],
        "winnable"
    );
}

#[tokio::test]
async fn finish_is_offered_once_a_win_is_certain() {
    let (data, _server, player) = local().await;
    let (view, line) = data.deal_winnable(&player, Game::Vegas).await;
    assert_eq!(player.ask(&view, "/chores").await.ok()["finish"], json!([]));
    let turned = line
        .iter()
        .rposition(|mv| mv == "draw" || mv.starts_with("flip"));
    let view = player.play(view, &line[..=turned.unwrap()]).await;
    let chores = player.ask(&view, "/chores").await.ok();
    assert_eq!(
        player.play(view, &texts(&chores["finish"])).await["status"],
        "won"
    );
}

#[tokio::test]
async fn the_odds_count_this_houses_jackpot() {
    let database = Database::new(Kind::Sqlite).await;
    let server = database.serve_with(&["--jackpot-start", "52", "--jackpot-growth", "0"]);
    let odds = &server.visitor().get("/odds").await.ok()["vegas"]["coach"];
    let [cards, wins, without, with] = [
        "cards",
        "win_rate",
        "return_without_jackpot",
        "return_with_jackpot",
    ]
    .map(|field| odds[field].as_f64().unwrap());
    assert!((without - cards / 10.4).abs() < 1e-9);
    assert!((with - without - 50.0 * wins).abs() < 1e-9);
}

#[tokio::test]
async fn a_hints_moves_begin_with_its_move_and_can_all_be_played() {
    let (_data, _server, player) = local().await;
    for game in ["tripeaks", "vegas", "klondike3"] {
        let mut view = player.practise(game, json!({"number": 13})).await.ok();
        let table = json!({"game": game, "table": view["practice"]["deal"]});
        let described = player.post("/tables/hint", table).await.ok();
        assert_eq!(described["moves"], json!([described["move"]]));
        loop {
            let hint = player.ask(&view, "/hint").await.ok();
            let moves = texts(&hint["moves"]);
            assert_eq!(json!(moves.first()), hint["move"]);
            match &moves[..] {
                [] => break,
                [_] => {}
                several => assert!(several.iter().all(|mv| mv == "draw"), "{hint}"),
            }
            view = player.play(view, &moves).await;
        }
        player.tell(&view, "end").await.ok();
        assert_eq!(player.ask(&view, "/hint").await.ok()["moves"], json!([]));
    }
}
