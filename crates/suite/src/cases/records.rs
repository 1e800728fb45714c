//! Lists, boards and exports, and games that outlive today's terms.

use jackpeak_app::{Changes, ExportKind, Lookup, Numbered, Scope, Storage, StoredGame};
use jackpeak_house::Pence;
use jackpeak_rules::Game;
use serde_json::{Value, json};

use crate::fixture::{Visitor, cause, column, from, id, ok};

async fn stored<S: Storage>(player: &Visitor<S>, view: &Value) -> StoredGame {
    let game = player.app.storage().game(player.id, Lookup::Id(id(view)));
    game.await.unwrap().unwrap()
}

pub(crate) async fn boards_rank_real_games_with_no_help(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let bob = ann.another().await;
    ann.end(&ann.deal("tripeaks").await).await;
    for ms in [9000, 5000, 7000] {
        ann.win(Game::TriPeaks, ms).await;
    }
    bob.win(Game::TriPeaks, 6000).await;
    let (view, line) = bob.deal_winnable(Game::TriPeaks).await;
    ok(bob.app.hint(bob.id, id(&view), from(json!({}))).await);
    let assisted = bob.play(view, &line).await;
    let retry = json!({"retry": {"id": assisted["id"], "after": 0}});
    let retry = json!({"game": "tripeaks", "seconds": 180, "practice": retry});
    bob.play(bob.try_deal(retry, None).await.unwrap(), &line)
        .await;

    let board = ann.board().await;
    assert_eq!(column(&board["players"], "elapsed_ms"), json!([5000, 6000]));
    assert_eq!(column(&board["players"], "you"), json!([true, false]));
    assert_eq!(
        column(&board["mine"], "elapsed_ms"),
        json!([5000, 7000, 9000])
    );
    let stats = &bob.stats().await["tripeaks"];
    assert_eq!(
        ["played", "won", "assisted"].map(|it| &stats[it]),
        [2, 2, 1]
    );
}

pub(crate) async fn lists_come_in_pages_newest_first(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let mut ids = Vec::new();
    for game in ["vegas", "tripeaks", "vegas"] {
        ids.push(ann.end(&ann.deal(game).await).await["id"].clone());
    }
    let (view, line) = ann.deal_winnable(Game::TriPeaks).await;
    let open = ann.play(view, &line[..12]).await;
    assert_ne!(open["cards"], 0);
    ann.another().await.deal("vegas").await;

    let page = ann.history(json!({"limit": 2})).await;
    assert_eq!(column(&page["games"], "id"), json!([open["id"], ids[2]]));
    assert_eq!(page["games"][0]["cards"], open["cards"]);
    let rest = ann
        .history(json!({"limit": 2, "before": page["next"]}))
        .await;
    assert_eq!(column(&rest["games"], "id"), json!([ids[1], ids[0]]));
    assert_eq!(rest["next"], Value::Null);
    let vegas = ann.history(json!({"game": "vegas"})).await;
    assert_eq!(column(&vegas["games"], "id"), json!([ids[2], ids[0]]));

    let page = ann.statement(json!({"limit": 2})).await;
    assert_eq!(column(&page["entries"], "game_id"), json!([ids[2], ids[0]]));
    let rest = ann.statement(json!({"before": page["next"]})).await;
    assert_eq!(column(&rest["entries"], "kind"), json!(["welcome"]));
    let balances = &ann.stats().await["balances"];
    assert_eq!(column(balances, "balance"), json!([10_000, 9896, 9792]));
}

pub(crate) async fn exports_hold_every_row(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    for _ in 0..9 {
        ann.end(&ann.deal("vegas").await).await;
    }
    let open = ann.deal("vegas").await;
    let all: Value = ann.export(ExportKind::Everything).await.parse().unwrap();
    assert_eq!(
        column(&all["games"], "id"),
        column(&ann.history(json!({})).await["games"], "id")
    );
    assert_eq!(all["games"][0]["receipt"], Value::Null);
    assert_eq!(all["games"][9]["receipt"]["bet"], 104);
    assert_eq!(all["ledger"], ann.statement(json!({})).await["entries"]);

    let games = ann.export(ExportKind::GamesCsv).await;
    assert_eq!(games.lines().count(), 11);
    let newest = ",,2026-12-25T12:00:00Z,vegas,false,false,,0,,,0,104,0,0,,,,,false,,,,,,2026-12-25 12:00:00";
    assert_eq!(
        games.lines().nth(1).unwrap(),
        format!("{}{newest}", id(&open))
    );
    let ledger = ann.export(ExportKind::LedgerCsv).await;
    assert!(ledger.ends_with(",welcome,10000,10000,,2026-12-25 12:00:00\r\n"));
}

pub(crate) async fn a_player_who_leaves_takes_their_records_with_them(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let bob = ann.another().await;
    let won = bob.win(Game::TriPeaks, 1000).await;
    bob.app.leave(bob.id).await.unwrap();
    assert_eq!(cause(bob.app.me(bob.id).await)["code"], "no_player");
    assert_eq!(
        cause(bob.app.view(bob.id, id(&won)).await)["code"],
        "no_game"
    );
    assert_eq!(ann.board().await["players"], json!([]));
    assert_eq!(
        ann.app.storage().house().await.unwrap().balance,
        Pence(-11_000)
    );
    assert_ne!(ann.another().await.id, bob.id);
}

pub(crate) async fn a_game_keeps_its_terms_when_its_bet_is_dropped(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let (view, line) = ann.deal_winnable(Game::Vegas).await;
    let mut game = stored(&ann, &view).await;
    ann.end(&view).await;
    // The same game again, as if dealt when 208 pence was a bet.
    (game.row.id, game.row.bet, game.row.win_rate) = ("ab".repeat(12), Pence(208), Pence(20));
    let old = json!({"id": game.row.id});
    let scope = Scope {
        player: Some(ann.id),
        money: false,
        adds: Some(Numbered::Game),
    };
    let added = ann.app.storage().change(scope, |loaded| {
        game.row.number = loaded.number.unwrap();
        let game = Some(game);
        Ok((
            Changes {
                game,
                ..Changes::default()
            },
            (),
        ))
    });
    added.await.unwrap();

    let up = 1 + line.iter().position(|mv| mv.ends_with("-F")).unwrap();
    let view = ann.play(ann.view(&old).await, &line[..up]).await;
    assert_eq!(ann.end(&view).await["amount_won"], 20);
    assert_eq!(ann.money().await[0], 10_000 - 104 + 20);
    assert_eq!(ann.history(json!({})).await["games"][0]["bet"], 208);
}

pub(crate) async fn a_damaged_game_is_named_and_set_aside(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let real = ann.deal("vegas").await;
    let view = ann.practise("vegas", json!({"number": 1})).await;
    let mut game = stored(&ann, &view).await;
    game.row.version += 1;
    "draw ZZ".clone_into(&mut game.moves);
    ann.app.storage().update(game).await.unwrap();
    assert_eq!(
        ann.history(json!({})).await["games"][0]["id"],
        view["id"],
        "it replays nothing"
    );

    let named = json!({"code": "game_damaged", "args": {"id": view["id"]}});
    assert_eq!(cause(ann.app.view(ann.id, id(&view)).await), named);
    assert_eq!(ann.me().await["active"], json!([real["id"]]));
    assert_eq!(
        ann.history(json!({})).await["set_aside"],
        json!([view["id"]])
    );
    ann.practise("vegas", json!({"number": 2})).await;
    let all: Value = ann.export(ExportKind::Everything).await.parse().unwrap();
    assert_eq!(
        all["games"][1],
        json!({"id": view["id"], "set_aside": true})
    );

    ann.load(&ann.save().await).await.unwrap();
    assert_eq!(stored(&ann, &view).await.moves, "draw ZZ");
}
