//! The routes of play, as docs/interface.md gives them.

use super::*;

#[tokio::test]
async fn a_new_player_has_100_pounds_and_a_commitment() {
    let (_data, _server, player) = local().await;
    let me = player.get("/me").await.ok();
    assert_eq!(player.money().await, [10_000, 1000]);
    assert_eq!(
        (&me["bets"], &me["active"]),
        (&json!([52, 104, 260, 520, 1040]), &json!([]))
    );
    assert_eq!(player.post("/players", json!({})).await.ok(), me);

    let view = player.deal("vegas").await;
    let after = player.get("/me").await.ok();
    assert_eq!(view["commitment"], me["commitment"]);
    assert_ne!(after["commitment"], me["commitment"]);
    assert_eq!(after["active"], json!([view["id"]]));
    let stale = json!({"game": "tripeaks", "commitment": me["commitment"]});
    player
        .post("/games", stale)
        .await
        .refused(409, "commitment");
}

#[tokio::test]
async fn views_have_the_documented_tables() {
    let (_data, _server, player) = local().await;
    let view = player.practise("vegas", json!({"number": 1})).await.ok();
    let view = player.play(view, &["draw", "3s-3"]).await;
    let table = json!({
        "stock": 23, "waste": [], "foundations": {"C": 0, "D": 0, "H": 0, "S": 0},
        "tableau": [
            {"down": 0, "up": ["JC"]}, {"down": 1, "up": ["4C"]}, {"down": 2, "up": ["4H", "3S"]},
            {"down": 3, "up": ["9C"]}, {"down": 4, "up": ["7H"]}, {"down": 5, "up": ["8S"]},
            {"down": 6, "up": ["TC"]},
        ],
    });
    assert_eq!((&view["table"], &view["step"]), (&table, &json!(2)));
    assert_eq!(view["legal"], json!(["7H-6", "draw", "undo"]));

    let view = player.practise("tripeaks", json!({"number": 1})).await.ok();
    let view = player.make(&view, "4S").await.ok();
    let mut peaks = vec![json!("??"); 18];
    peaks.extend(["QS", "TD", "8S", "", "5S", "4D", "AD", "7C", "8C", "TC"].map(Value::from));
    peaks[21] = Value::Null;
    assert_eq!(
        view["table"],
        json!({"stock": 23, "waste": "4S", "peaks": peaks})
    );
}

#[tokio::test]
async fn the_last_move_can_be_sent_again_and_no_other() {
    let (_data, _server, player) = local().await;
    let dealt = player.deal("tripeaks").await;
    let first = player.make(&dealt, "draw").await.ok();
    assert_eq!(player.make(&dealt, "DRAW").await.ok(), first);
    player.make(&dealt, "7H").await.refused(409, "at step 1");
    let second = player.make(&first, "draw").await.ok();
    player.make(&dealt, "draw").await.refused(409, "at step 2");
    player
        .make(&json!({"id": dealt["id"], "step": 9}), "draw")
        .await
        .refused(409, "at step 2");
    player
        .make(&second, "undo")
        .await
        .refused(422, "no undo outside practice");
    assert_eq!(player.ask(&dealt, "").await.ok()["table"], second["table"]);
}

#[tokio::test]
async fn one_real_game_of_each_kind_and_one_practice_game_can_be_unfinished() {
    let (_data, _server, player) = local().await;
    let (vegas, tripeaks) = (player.deal("vegas").await, player.deal("tripeaks").await);
    player
        .post("/games", json!({"game": "vegas"}))
        .await
        .refused(409, "Finish or end");
    let first = player.practise("vegas", json!({"number": 5})).await.ok();
    let second = player.practise("tripeaks", json!({"number": 5})).await.ok();
    assert_eq!(player.ask(&first, "").await.ok()["status"], "lost");
    let active = json!([vegas["id"], tripeaks["id"], second["id"]]);
    assert_eq!(player.get("/me").await.ok()["active"], active);
    assert_eq!(player.money().await, [10_000 - 104, 1010]);
}

#[tokio::test]
async fn pause_resume_and_end_can_be_repeated() {
    let (_data, _server, player) = local().await;
    let view = player.deal("tripeaks").await;
    let paused = player.tell(&view, "pause").await.ok();
    assert_eq!(player.tell(&view, "pause").await.ok(), paused);
    player.make(&view, "draw").await.refused(409, "paused");
    for _ in 0..2 {
        assert_eq!(
            player.tell(&view, "resume").await.ok()["table"],
            view["table"]
        );
    }
    let ended = player.tell(&view, "end").await.ok();
    for verb in ["end", "pause", "resume"] {
        assert_eq!(player.tell(&view, verb).await.ok(), ended);
    }
    player.make(&view, "draw").await.refused(409, "over");
}

#[tokio::test]
async fn no_answer_about_an_unfinished_real_game_names_an_unseen_card_or_its_seed() {
    let (data, _server, player) = local().await;
    for (game, seen) in [
        ("vegas", &[0, 2, 5, 9, 14, 20, 27][..]),
        ("tripeaks", &Vec::from_iter(18..29)),
        ("klondike1", &[0, 2, 5, 9, 14, 20, 27]),
        ("klondike3", &[0, 2, 5, 9, 14, 20, 27]),
    ] {
        data.fix_next_seed(&player).await;
        let new = json!({"game": game, "client_seed": "test"});
        let view = player.post("/games", new).await.ok();
        let secrets = format!("SELECT deal || ' ' || server_seed FROM games WHERE game = '{game}'");
        let secrets = data.texts(&secrets).await.unwrap().remove(0);
        let secrets = secrets
            .split(' ')
            .enumerate()
            .filter(|(place, _)| !seen.contains(place));

        player.ask(&view, "/receipt").await.refused(409, "not over");
        player.ask(&view, "/review").await.refused(409, "not over");
        player
            .ask(&view, "/solution")
            .await
            .refused(403, "only helps in practice");
        let retry = json!({"retry": {"id": view["id"], "after": 0}});
        player.practise(game, retry).await.refused(409, "not over");
        let mut said = view.to_string();
        for route in ["", "/hint", "/chores"] {
            said += &player.ask(&view, route).await.text;
        }
        for route in ["/me", "/games?limit=1", "/me/export.json", "/me/games.csv"] {
            said += &player.get(route).await.text;
        }
        let words: Vec<_> = said.split(|sign: char| !sign.is_alphanumeric()).collect();
        for (_, secret) in secrets {
            assert!(!words.contains(&secret), "{secret} is in {said}");
        }
    }
}

#[tokio::test]
async fn a_refusal_reads_the_same_whether_a_card_is_face_down_or_in_the_stock() {
    let (_data, _server, player) = local().await;
    let view = player.practise("vegas", json!({"number": 1})).await.ok();
    player
        .make(&view, "AS-F")
        .await
        .refused(422, "The ace of spades is not face up on the table.");
    player
        .make(&view, "AH-F")
        .await
        .refused(422, "The ace of hearts is not face up on the table.");
}

#[tokio::test]
async fn bad_input_names_its_cause_and_changes_nothing() {
    let (_data, _server, player) = local().await;
    let me = player.get("/me").await.ok();
    for (body, cause) in [
        (json!({}), "missing field `game`"),
        (
            json!({"game": "poker"}),
            "vegas, tripeaks, klondike1 or klondike3",
        ),
        (
            json!({"game": "vegas", "bet": 100}),
            "100 pence is not a bet",
        ),
        (json!({"game": "vegas", "bet": 1.04}), "bet: invalid type"),
        (json!({"game": "vegas", "seconds": 60}), "no time limit"),
        (
            json!({"game": "vegas", "practise": {"number": 1}}),
            "unknown field `practise`",
        ),
        (
            json!({"game": "vegas", "client_seed": "x".repeat(65)}),
            "at most 64 bytes",
        ),
        (json!({"game": "tripeaks", "bet": 104}), "takes no bet"),
        (json!({"game": "tripeaks", "seconds": 0}), "1 to 3600"),
        (json!({"game": "tripeaks", "seconds": 3601}), "1 to 3600"),
        (
            json!({"game": "vegas", "practice": {"number": 0}}),
            "not a deal number",
        ),
        (
            json!({"game": "vegas", "practice": {"deal": "7H 7H"}}),
            "7H appears twice",
        ),
        (
            json!({"game": "vegas", "practice": {"winnable": "evil"}}),
            "easy, medium, hard",
        ),
        (
            json!({"game": "vegas", "practice": {"daily": "9999-01-01"}}),
            "dates run from",
        ),
        (
            json!({"game": "vegas", "practice": {"daily": "25/12/2026"}}),
            "such as 2026-12-25",
        ),
    ] {
        player.post("/games", body).await.refused(422, cause);
    }
    let raw = |body: String| Answer::of(player.request(Method::POST, "/games").body(body));
    raw("{\"game\":".into()).await.refused(400, "not JSON");
    raw("[\"vegas\"]".into()).await.refused(400, "JSON object");
    raw(" ".repeat(16 * 1024 + 1))
        .await
        .refused(413, "at most 16384 bytes");
    player
        .post("/me/refill", json!({}))
        .await
        .refused(409, "out of reach");
    player.get("/games/%00").await.refused(404, "no such game");
    player.get("/games?limit=many").await.refused(400, "limit");
    player
        .get("/games?limit=101")
        .await
        .refused(422, "1 to 100");
    player
        .get("/nothing")
        .await
        .refused(404, "nothing at this address");
    player.delete("/games").await.refused(405, "method");
    assert_eq!(player.get("/me").await.ok(), me);
}

#[tokio::test]
async fn the_page_is_served_at_its_own_routes_and_packed_when_asked() {
    let (_data, _server, player) = local().await;
    let home = Answer::of(player.page("/")).await;
    assert!(home.text.contains("<title>"), "{}", home.text);
    assert_eq!(Answer::of(player.page("/games/abc")).await.text, home.text);
    assert_eq!(Answer::of(player.page("/missing.js")).await.status, 404);

    let script = home.text.split('"').find(|it| it.ends_with(".js")).unwrap();
    for (accepted, used) in [
        ("gzip, br", "br"),
        ("gzip, br;q=0", "gzip"),
        ("identity", ""),
    ] {
        let answer = Answer::of(player.page(script).header("accept-encoding", accepted)).await;
        assert_eq!(answer.header("content-encoding"), used);
        assert!(answer.header("content-type").contains("javascript"));
    }
}

#[tokio::test]
async fn the_openapi_document_is_whole_and_every_route_in_it_is_in_the_manual() {
    let (_data, _server, player) = local().await;
    let answer = player.get("/openapi.json").await;
    let document = answer.ok();
    assert_eq!(
        outcome(jackpeak().arg("openapi")),
        (0, format!("{}\n", answer.text))
    );
    for named in answer.text.split("\"#").skip(1) {
        let pointer = named.split('"').next().unwrap();
        assert!(document.pointer(pointer).is_some(), "{pointer} is missing");
    }
    let manual = include_str!("../../docs/interface.md");
    for (path, methods) in document["paths"].as_object().unwrap() {
        for method in methods.as_object().unwrap().keys() {
            let route = format!("`{} {path}`", method.to_uppercase());
            assert!(
                manual.contains(&route),
                "{route} is not in docs/interface.md"
            );
        }
    }
}
