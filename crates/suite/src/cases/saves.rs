//! Save files.

use jackpeak_app::{Company, ExportKind, Storage};
use jackpeak_rules::Game;
use serde_json::{Value, json};

use crate::{
    Memory,
    fixture::{Visitor, cause, id, ok, own_win},
    forge::{altered, file, packed, unpacked},
};

/// Some of everything: a jackpot, a score, a daily, and games under way.
async fn veteran<S: Storage>(storage: S) -> Visitor<S> {
    let ann = Visitor::alone(storage).await;
    ann.win(Game::Vegas, 30_000).await;
    ann.win(Game::TriPeaks, 20_000).await;
    let daily = ann.practise("tripeaks", json!({"daily": "2026-12-25"}));
    let daily = daily.await;
    ann.play(daily.clone(), &own_win(&daily)).await;
    let shown = ann.practise("tripeaks", json!({"daily": "2026-12-24"}));
    ann.solve(shown.await).await;
    ann.try_move(&ann.deal("vegas").await, "draw")
        .await
        .unwrap();
    ann
}

async fn records<S: Storage>(of: &Visitor<S>) -> Value {
    json!([
        of.money().await,
        of.me().await["unfinished"],
        of.stats().await,
        of.board().await,
        of.board_of(json!({"by": "points"})).await,
        of.daily_board().await,
        of.weekly_board(json!({})).await,
        of.calendar().await,
        ok(of.app.jackpot().await),
        of.export(ExportKind::Everything).await,
    ])
}

async fn carry(from: &Visitor<impl Storage>, to: &Visitor<impl Storage>) {
    to.load(&from.save().await).await.unwrap();
}

pub(crate) async fn a_save_moves_a_player_whole(storage: impl Storage) {
    let (old, new) = (
        veteran(Memory::default()).await,
        Visitor::alone(storage).await,
    );
    let replaced = new.practise("vegas", json!({"winnable": "any"})).await;
    new.win(Game::TriPeaks, 1000).await;
    carry(&old, &new).await;
    assert_eq!(records(&new).await, records(&old).await);
    assert_eq!(
        cause(new.app.view(new.id, id(&replaced)).await)["code"],
        "no_game"
    );

    // It plays on, and moves on again with a countdown running. Its seeds must not come round again.
    for _ in 0..20 {
        jackpeak_app::Machine::random::<1>(new.app.machine());
    }
    let open = json!({"id": new.me().await["active"][0]});
    new.end(&new.try_move(&new.view(&open).await, "draw").await.unwrap())
        .await;
    let counting = new.deal("tripeaks").await;
    new.wait(3000);
    carry(&new, &old).await;
    old.wait(900_000);
    assert_eq!(old.stats().await, new.stats().await);
    let waiting = old.view(&counting).await;
    assert_eq!(
        json!([waiting["status"], waiting["remaining_ms"]]),
        json!(["paused", 177_000])
    );
}

pub(crate) async fn a_bad_save_is_refused_and_leaves_the_old_data(storage: impl Storage) {
    let ann = veteran(storage).await;
    let (text, before) = (ann.save().await, records(&ann).await);
    let resaved = format!("\u{feff}{:#}", text.parse::<Value>().unwrap()).replace('\n', "\r\n");
    assert_eq!(file(&resaved).check(), file(&text).check());
    assert_eq!(file(&text).check().unwrap().games, 5);

    // The entries are the start, the welcome, five games, no more lines, and the end.
    let entries = unpacked(&text);
    let altered = |field, value| altered(&text, field, value);
    let middle = text.len() / 2;
    let flipped = if &text[middle..=middle] == "A" {
        "B"
    } else {
        "A"
    };
    for (bad, fault) in [
        (text.replace(":3,", ":4,"), "A newer Jackpeak"),
        (text[..middle].to_owned(), "cut short"),
        (
            [&text[..middle], flipped, &text[middle + 1..]].concat(),
            "changed since it was written",
        ),
        (
            text.replace(r#""checksum":""#, r#""checksum":"0"#),
            "changed since it was written",
        ),
        (packed(&[" ".repeat(17 << 20)]), "unpacks to too much"),
        (altered("/8", json!({"lines": []})), "cut short"),
        (altered("/0", json!({"lines": []})), "out of order"),
        (
            altered("/8/end/balance", json!(99_999)),
            "holds £999.99, but the ledger says",
        ),
        (altered("/8/end/jackpot", json!(-1)), "out of range"),
        (
            altered("/2/game/jackpot_paid", json!(1011)),
            "its jackpot is £10.11, but the ledger has £10.10",
        ),
        (
            altered("/1/lines/0/1", json!("jackpot_start")),
            "not a player's",
        ),
        (
            altered("/2/game/lines/2/1", json!("pay")),
            "in its statement twice",
        ),
        (
            altered("/2/game/moves", json!("draw")),
            "its cards do not follow",
        ),
        (altered("/2/game/client_seed_hex", json!("21")), ": step "),
        (altered("/2/game/rules", json!("vegas/9")), ": rules: "),
        (altered("/7", entries[6].clone()), "two unfinished games"),
        (String::new(), "not a Jackpeak save"),
        ("[]".to_owned(), "not a Jackpeak save"),
        (
            ann.export(ExportKind::Everything).await,
            "not a Jackpeak save",
        ),
    ] {
        let checked = file(&bad).check().unwrap_err().to_string();
        assert!(checked.contains(fault), "{fault}: {checked}");
        assert_eq!(ann.load(&bad).await.unwrap_err().to_string(), checked);
    }
    let twins = altered("/3/game/id", entries[2]["game"]["id"].clone());
    let refusal = ann.load(&twins).await.unwrap_err().to_string();
    assert!(refusal.contains("told apart"), "{refusal}");
    assert_eq!(records(&ann).await, before);
}

pub(crate) async fn a_save_holds_the_moment_at_which_it_began(storage: impl Storage) {
    let ann = veteran(storage).await;
    let before = ann.save().await;
    let mut saving = ann.app.save(ann.id).await.unwrap();
    ann.end(&json!({"id": ann.me().await["active"][0]})).await;
    ann.win(Game::Vegas, 1000).await;
    let text = ann.app.next_save_piece(&mut saving).await.unwrap();
    assert_eq!(text, Some(before));

    let mut saving = ann.app.save(ann.id).await.unwrap();
    ann.app.start_afresh(ann.id).await.unwrap();
    let overtaken = ann.app.next_save_piece(&mut saving).await;
    assert_eq!(cause(overtaken)["code"], "busy");
}

pub(crate) async fn starting_afresh_leaves_nothing(storage: impl Storage) {
    let (ann, newcomer) = (
        veteran(storage).await,
        Visitor::alone(Memory::default()).await,
    );
    let spent = ann.me().await["commitment"].clone();
    ann.app.start_afresh(ann.id).await.unwrap();
    newcomer.wait(50_000);
    newcomer.app.start_afresh(newcomer.id).await.unwrap();
    assert_eq!(records(&ann).await, records(&newcomer).await);
    assert_eq!(ann.money().await, [10_000, 1000]);
    assert_ne!(ann.deal("vegas").await["commitment"], spent);
}

pub(crate) async fn a_shared_house_neither_saves_nor_loads(storage: impl Storage) {
    // A player whose folder has been served can still take their own games away.
    let ann = Visitor::alone(storage).await;
    let bob = ann.another().await;
    ann.end(&ann.deal("vegas").await).await;
    bob.win(Game::Vegas, 1000).await;
    let laptop = Visitor::alone(Memory::default()).await;
    carry(&ann, &laptop).await;
    assert_eq!(laptop.money().await, ann.money().await);
    assert_eq!(
        cause(ann.app.start_afresh(ann.id).await)["code"],
        "shared_house"
    );

    let guest = Visitor::first(Memory::default(), Company::Shared).await;
    let loaded = guest.load(&laptop.save().await).await;
    assert_eq!(cause(loaded)["code"], "shared_house");
    assert_eq!(
        cause(guest.app.save(guest.id).await)["code"],
        "shared_house"
    );
}
