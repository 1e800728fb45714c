//! A finished game beside the coach's game of it, and beside par.

use jackpeak_app::{ExportKind, Storage};
use jackpeak_coach::Player;
use jackpeak_rules::{Deal, Game, LineTotals, Move, Position};
use serde_json::{Value, json};

use crate::{
    Memory,
    fixture::{Visitor, cause, column, fields, from, id, ok, own_win, texts},
    forge::{altered, unpacked},
};

impl<S: Storage> Visitor<S> {
    async fn coach(&self, view: &Value, moves: bool) -> Value {
        let with = from(json!({"moves": moves}));
        ok(self.app.coach_game(self.id, id(view), with).await)
    }

    async fn par(&self, view: &Value, moves: bool) -> Value {
        let with = from(json!({"moves": moves}));
        ok(self.app.par(self.id, id(view), with).await)
    }

    pub(crate) async fn against_coach(&self, query: Value) -> Value {
        ok(self.app.against_coach(self.id, from(query)).await)
    }
}

fn counts(record: &Value) -> Value {
    fields(record, &["ahead", "level", "behind", "waiting"])
}

pub(crate) async fn a_player_is_ahead_of_level_with_or_behind_the_coach(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    for game in Game::ALL {
        // A deal that the coach plays less well than it could be played.
        for number in 1_u64.. {
            let practise = async || {
                ann.practise(&game.to_string(), json!({"number": number}))
                    .await
            };
            let dealt = Position::new(game, &Deal::numbered(number.to_string().parse().unwrap()));
            let own = Player::Coach.play(&mut dealt.clone());
            let totals = LineTotals::of(&dealt, &own).unwrap();
            let level = ann
                .end(&ann.play(practise().await, &texts(&own)).await)
                .await;
            let (coach, par) = (ann.coach(&level, true).await, ann.par(&level, true).await);
            let figures = ["cards", "move_count", "points"];
            assert_eq!(fields(&coach, &figures), fields(&json!(totals), &figures));
            assert_eq!(
                fields(&coach, &["player", "moves", "parts_at"]),
                json!(["level", own, own.len()])
            );

            let line: Vec<Move> = from(par["moves"].clone());
            let best = LineTotals::of(&dealt, &line).unwrap();
            let parts_at: usize = from(par["parts_at"].clone());
            assert_eq!(par["cards"], best.cards);
            assert_eq!(line[..parts_at], own[..parts_at]);
            assert_eq!(column(&par["frames"], "move"), json!(line[parts_at..]));
            assert!(best.merit(game) >= totals.merit(game));
            // Between two wins, but for Vegas, where they are level.
            let is_telling = totals.cards == game.all_cards() || game == Game::Vegas;
            if best.merit(game) == totals.merit(game) || totals.cards == 0 || !is_telling {
                continue;
            }
            let ahead = ann
                .end(&ann.play(practise().await, &texts(&line)).await)
                .await;
            assert_eq!(ann.coach(&ahead, false).await["player"], "ahead", "{game}");
            assert_eq!(ann.par(&ahead, false).await["moves"], Value::Null);
            let behind = ann.end(&practise().await).await;
            assert_eq!(ann.coach(&behind, false).await["player"], "behind");
            break;
        }
    }
    assert_eq!(
        counts(&ann.against_coach(json!({})).await),
        json!([0, 0, 0, 0]),
        "it was practice"
    );
}

pub(crate) async fn nothing_of_the_coachs_game_or_par_is_told_before_the_end(
    storage: impl Storage,
) {
    let ann = Visitor::alone(storage).await;
    for game in Game::ALL {
        let view = ann.deal(&game.to_string()).await;
        for with in [json!({}), json!({"moves": true})] {
            let par = ann.app.par(ann.id, id(&view), from(with.clone())).await;
            let coach = ann.app.coach_game(ann.id, id(&view), from(with)).await;
            assert_eq!(
                [&cause(par)["code"], &cause(coach)["code"]],
                ["not_over"; 2]
            );
        }
    }
    assert_eq!(
        counts(&ann.against_coach(json!({})).await),
        json!([0, 0, 0, 0])
    );
    assert_eq!(ann.app.machine().searches.get(), 0);
}

pub(crate) async fn the_record_counts_each_real_game_without_help_once(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let mut games = Vec::new();
    for _ in 0..12 {
        games.push(ann.end(&ann.deal("vegas").await).await);
    }
    let hinted = ann.deal("vegas").await;
    ann.hint(&hinted).await;
    ann.coach(&ann.end(&hinted).await, false).await;
    ann.coach(&ann.end(&ann.deal("tripeaks").await).await, false)
        .await;
    games.push(ann.win(Game::TriPeaks, 1_000).await);

    let opened = ann.coach(&games[0], false);
    ann.overtaken(opened, ann.coach(&games[0], false)).await;
    assert_eq!(ann.against_coach(json!({})).await["waiting"], 2);
    let peaks = ann.against_coach(json!({"game": "tripeaks"})).await;
    assert_eq!(column(&peaks["latest"], "id"), json!([id(&games[12])]));
    let record = ann.against_coach(json!({})).await;
    assert_eq!(column(&record["latest"], "id"), column(&json!(games), "id"));

    let searches = ann.app.machine().searches.get();
    let mut results = Vec::new();
    for game in &games {
        results.push(ann.coach(game, false).await["player"].clone());
    }
    let count = |name| results.iter().filter(|it| *it == name).count();
    assert_eq!(
        counts(&record),
        json!([count("ahead"), count("level"), count("behind"), 0])
    );
    assert_eq!(ann.against_coach(json!({})).await, record);
    assert_eq!(
        ann.app.machine().searches.get(),
        searches,
        "it is all stored"
    );
    assert!(ann.export(ExportKind::GamesCsv).await.contains(",behind,"));

    // Another coach, who scored a card in the first game, stored that.
    let saved = ann.save().await;
    let entries = unpacked(&saved);
    let at = entries
        .as_array()
        .unwrap()
        .iter()
        .position(|it| it["game"]["id"] == games[0]["id"]);
    let stored = |player| {
        let coach = json!({"player": player, "cards": 1, "move_count": 1}).to_string();
        altered(
            &saved,
            &format!("/{}/game/coach", at.unwrap()),
            json!(coach),
        )
    };
    let bob = Visitor::alone(Memory::default()).await;
    bob.load(&saved).await.unwrap();
    assert_eq!(bob.against_coach(json!({})).await, record);
    assert_eq!(
        cause(bob.load(&stored("ahead")).await)["code"],
        "save_damaged"
    );
    bob.load(&stored("behind")).await.unwrap();
    let kept = bob.coach(&games[0], true).await;
    assert_eq!(
        fields(&kept, &["cards", "move_count", "moves"]),
        json!([1, 1, null])
    );
}

pub(crate) async fn watching_a_dailys_best_line_or_the_coach_shows_its_line(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let daily = async |date| ann.practise("tripeaks", json!({"daily": date})).await;
    let attempt = async |view: &Value| ann.view(view).await["daily"]["attempt"].clone();

    let first = daily("2026-12-25").await;
    assert_eq!(
        fields(&ann.par(&first, false).await, &["verdict", "exact"]),
        json!(["winnable", true])
    );
    let won = ann.play(first.clone(), &own_win(&first)).await;
    ann.coach(&won, false).await;
    let second = daily("2026-12-25").await;
    assert_eq!(attempt(&second).await, "repeat");
    ann.par(&won, true).await;
    assert_eq!(
        [attempt(&won).await, attempt(&second).await],
        ["clean", "shown"]
    );
    assert_eq!(ann.result(&won).await["daily"]["earned"], true);
    assert_eq!(ann.daily_board().await["mine"]["place"], 1);

    let lost = ann.end(&daily("2026-12-24").await).await;
    ann.coach(&lost, true).await;
    ann.load(&ann.save().await).await.unwrap();
    assert_eq!(attempt(&daily("2026-12-24").await).await, "shown");

    let open = daily("2026-12-23").await;
    ann.par(&open, true).await;
    assert_eq!(attempt(&open).await, "shown");
}
