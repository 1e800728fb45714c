//! Save files.

use jackpeak_app::{Company, Denial, ExportKind, Save, Storage};
use jackpeak_house::GameName;
use serde_json::{Value, json};

use crate::{
    Memory,
    fixture::{Visitor, cause, id, ok, own_win},
};

/// Some of everything: a jackpot, a score, a daily, and games under way.
async fn veteran<S: Storage>(storage: S) -> Visitor<S> {
    let ann = Visitor::alone(storage).await;
    ann.win(GameName::Vegas, 30_000).await;
    ann.win(GameName::TriPeaks, 20_000).await;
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
    let (text, _) = from.app.save(from.id).await.unwrap();
    let save = Save::read(&text).unwrap();
    to.app.load(to.id, save).await.unwrap();
}

pub(crate) async fn a_save_moves_a_player_whole(storage: impl Storage) {
    let (old, new) = (
        veteran(Memory::default()).await,
        Visitor::alone(storage).await,
    );
    let replaced = new.practise("vegas", json!({"winnable": "any"})).await;
    new.win(GameName::TriPeaks, 1000).await;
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

pub(crate) async fn a_bad_save_is_refused(storage: impl Storage) {
    let ann = veteran(storage).await;
    let (text, _) = ann.app.save(ann.id).await.unwrap();
    let file: Value = text.parse().unwrap();
    let refusal = |text: &str| Save::read(text).err().map(|denial| denial.to_string());
    let resaved = format!("\u{feff}{file:#}").replace('\n', "\r\n");
    assert_eq!(refusal(&resaved), None);

    for (field, value, fault) in [
        ("/jackpeak_save", json!(3), "A newer Jackpeak"),
        (
            "/data/balance",
            json!(99_999),
            "holds £999.99, but the ledger says",
        ),
        ("/data/jackpot", json!(-1), "out of range"),
        (
            "/data/games/0/row/jackpot_paid",
            json!(1011),
            "its jackpot is £10.11, but the ledger has £10.10",
        ),
        (
            "/data/statement/1/game",
            json!(999),
            "A game in its statement is missing",
        ),
        (
            "/data/statement/0/reason",
            json!("jackpot_start"),
            "not a player's",
        ),
        (
            "/data/games/0/moves",
            json!("draw"),
            "its cards do not follow",
        ),
        (
            "/data/games/0/row/client_seed_hex",
            json!("21"),
            "not the one that its seeds make",
        ),
        ("/data/games/1/row/board", json!(60), "lists and boards"),
        (
            "/data/games/1/row/id",
            file["data"]["games"][0]["row"]["id"].clone(),
            "told apart",
        ),
        (
            "/data/games/1/row/started_at",
            json!(1),
            "changed since it was written",
        ),
    ] {
        let mut altered = file.clone();
        *altered.pointer_mut(field).unwrap() = value;
        let refusal = refusal(&altered.to_string()).unwrap_or_default();
        assert!(refusal.contains(fault), "{field}: {refusal}");
    }
    assert!(
        refusal(&text[..text.len() / 2])
            .unwrap()
            .contains("damaged")
    );
    for other in ["", "[]", &ann.export(ExportKind::Everything).await] {
        assert_eq!(Save::read(other).err(), Some(Denial::NotASave));
    }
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
    bob.win(GameName::Vegas, 1000).await;
    let laptop = Visitor::alone(Memory::default()).await;
    carry(&ann, &laptop).await;
    assert_eq!(laptop.money().await, ann.money().await);
    assert_eq!(
        cause(ann.app.start_afresh(ann.id).await)["code"],
        "shared_house"
    );

    let guest = Visitor::first(Memory::default(), Company::Shared).await;
    let save = Save::read(&laptop.app.save(laptop.id).await.unwrap().0).unwrap();
    assert_eq!(
        cause(guest.app.load(guest.id, save).await)["code"],
        "shared_house"
    );
    assert_eq!(
        cause(guest.app.save(guest.id).await)["code"],
        "shared_house"
    );
}
