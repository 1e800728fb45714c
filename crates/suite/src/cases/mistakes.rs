//! Mistakes, counted and set as puzzles.

use jackpeak_app::{Result, Storage};
use jackpeak_rules::Game;
use serde_json::{Value, json};

use crate::{
    fixture::{Visitor, cause, column, fields, from, id, ok},
    forge::{packed, unpacked},
};

impl<S: Storage> Visitor<S> {
    /// Loses a real game that could be won, by drawing the whole stock. Gives its review's mistakes.
    async fn blunder(&self) -> (Value, Vec<Value>) {
        let (view, _) = self.deal_winnable(Game::TriPeaks).await;
        let lost = self.play(view, &vec!["draw".to_owned(); 23]).await;
        self.end(&lost).await;
        let review = self.app.review(self.id, id(&lost)).await.unwrap();
        let mut slips: Vec<Value> = from(review.get().parse::<Value>().unwrap()["slips"].take());
        slips.retain(|slip| slip["judgement"] == "mistake" && slip["move"] == "draw");
        assert!(slips.len() > 1);
        (lost, slips)
    }

    async fn mistakes(&self) -> Value {
        ok(self.app.mistakes(self.id, from(json!({}))).await)
    }

    async fn puzzles(&self) -> Value {
        ok(self.app.puzzles(self.id, from(json!({}))).await)["puzzles"].take()
    }

    /// The `after` of each puzzle that is listed as solved.
    async fn solved(&self) -> Value {
        let mut puzzles: Vec<Value> = from(self.puzzles().await);
        puzzles.retain(|puzzle| puzzle["solved"] == true);
        column(&json!(puzzles), "after")
    }

    /// What is stored of each game's review, oldest first.
    async fn findings(&self) -> Vec<Value> {
        let entries: Vec<Value> = from(unpacked(&self.save().await));
        let texts = (entries.iter()).filter_map(|entry| entry["game"]["findings"].as_str());
        texts.map(|text| text.parse().unwrap()).collect()
    }

    /// Gives the oldest games these findings, by way of a save file.
    async fn store_findings(&self, findings: &[&Value]) {
        let mut entries: Vec<Value> = from(unpacked(&self.save().await));
        let games = entries.iter_mut().filter_map(|entry| entry.get_mut("game"));
        for (game, findings) in games.zip(findings) {
            game["findings"] = json!(findings.to_string());
        }
        let file = packed(&[json!(entries).to_string()]);
        self.load(&file).await.unwrap();
    }

    async fn open(&self, game: &Value, after: &Value) -> Result<Value> {
        let which = from(json!({"after": after}));
        Ok(json!(self.app.puzzle(self.id, id(game), which).await?))
    }

    async fn answer(&self, puzzle: &Value, mv: &Value) -> Result<Value> {
        let answer = from(json!({"after": puzzle["after"], "move": mv}));
        Ok(json!(
            self.app.answer_puzzle(self.id, id(puzzle), answer).await?
        ))
    }
}

pub(crate) async fn mistakes_are_counted_when_asked_for_and_only_once(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let searches = || ann.app.machine().searches.get();
    let (lost, slips) = ann.blunder().await;
    let before = searches();
    let retry = json!({"retry": {"id": lost["id"], "after": 23}});
    ann.end(&ann.practise("tripeaks", retry).await).await;
    for _ in 0..10 {
        ann.deal("tripeaks").await;
        ann.wait(180_000);
    }
    ann.win(Game::Vegas, 1000).await;
    ann.deal("vegas").await;
    ann.stats().await;
    assert_eq!(
        searches(),
        before,
        "neither play nor totals wait for a review"
    );

    // One kind of game at a time, and ten at most.
    assert_eq!(ann.mistakes().await["waiting"], 12);
    assert_eq!(ann.mistakes().await["waiting"], 2);
    let all = ann.mistakes().await;
    assert_eq!(
        fields(&all, &["waiting", "puzzles"]),
        json!([0, slips.len()])
    );
    assert_eq!(
        column(&all["real"]["games"], "mistakes"),
        json!([slips.len(), 0])
    );
    assert_eq!(all["real"]["average"], slips.len() as f64 / 2.0);
    assert_eq!(column(&all["practice"]["games"], "mistakes"), json!([0]));
    let made = |kind: &Value| {
        slips
            .iter()
            .filter(|it| it["lesson"]["kind"] == *kind)
            .count()
    };
    let commonest = &all["real"]["kinds"][0];
    let most = slips.iter().map(|it| made(&it["lesson"]["kind"])).max();
    assert_eq!(commonest["count"], made(&commonest["kind"]));
    assert_eq!(commonest["count"], json!(most));

    assert_eq!(ann.mistakes().await, all);
    assert_eq!(searches(), before + 3);
    let vegas = ok(ann
        .app
        .mistakes(ann.id, from(json!({"game": "vegas"})))
        .await);
    assert_eq!(
        fields(&vegas["real"], &["average", "kinds"]),
        json!([0.0, []])
    );
}

pub(crate) async fn a_mistake_is_set_as_a_puzzle(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let (lost, slips) = ann.blunder().await;
    assert_eq!(
        cause(ann.open(&lost, &json!(99)).await)["code"],
        "no_puzzle"
    );
    let (after, lesson) = (&slips[0]["after"], &slips[0]["lesson"]);
    let puzzle = ok(ann.open(&lost, after).await);
    assert_eq!(
        fields(&puzzle, &["played", "kind"]),
        json!(["draw", lesson["kind"]])
    );
    assert_eq!(
        puzzle["view"]["table"]["stock"],
        23 - after.as_u64().unwrap()
    );
    let legal: Vec<Value> = from(puzzle["view"]["legal"].clone());
    assert!(legal.contains(&lesson["move"]) && !legal.contains(&json!("undo")));

    assert_eq!(
        cause(ann.answer(&puzzle, &json!("flip-1")).await)["code"],
        "not_in_this_game"
    );
    for mv in [json!("draw"), Value::Null] {
        let answer = ok(ann.answer(&puzzle, &mv).await);
        assert_eq!(fields(&answer, &["good", "lesson"]), json!([false, lesson]));
    }
    assert_eq!(ann.mistakes().await["puzzles"], slips.len());
    let right = ok(ann.answer(&puzzle, &lesson["move"]).await);
    assert_eq!(right["good"], true);
    assert_eq!(right["view"]["table"]["waste"], lesson["move"]);

    let puzzles = ann.puzzles().await;
    assert_eq!(puzzles[0]["after"], slips[1]["after"]);
    let last = fields(&puzzles[slips.len() - 1], &["after", "solved"]);
    assert_eq!(last, json!([after, true]));
    ann.load(&ann.save().await).await.unwrap();
    assert_eq!(ann.puzzles().await, puzzles);

    let bob = ann.another().await;
    assert_eq!(
        cause(bob.answer(&puzzle, &Value::Null).await)["code"],
        "no_game"
    );
}

/// Findings as the first coach stored them, with no version.
fn first_coachs(mistakes: &[Value]) -> Value {
    json!({"moves": 23, "mistakes": mistakes})
}

/// One of today's mistakes, as the first coach stored it once it was solved.
fn solved(mistake: &Value) -> Value {
    let mut mistake = mistake.clone();
    mistake["solved"] = json!(true);
    mistake
}

pub(crate) async fn another_coachs_findings_are_reviewed_again(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let (lost, slips) = ann.blunder().await;
    let puzzles = ann.puzzles().await;
    let mut later = ann.findings().await.remove(0);
    later["coach"] = json!(u32::MAX);
    let is_sound = |after: &u64| slips.iter().all(|slip| slip["after"] != *after);
    let sound = (0..23).find(is_sound).unwrap();
    let kind = &slips[0]["lesson"]["kind"];
    let wrong = json!({"after": sound, "kind": kind, "fingerprint": "0", "solved": false});
    later["mistakes"] = json!([wrong]);
    let first = first_coachs(&[wrong]);

    for stale in [&first, &later] {
        ann.store_findings(&[stale]).await;
        assert_eq!(ann.puzzles().await, puzzles);
        // A puzzle may be asked for before any list.
        ann.store_findings(&[stale]).await;
        assert_eq!(
            cause(ann.open(&lost, &json!(sound)).await)["code"],
            "no_puzzle"
        );
        for slip in &slips {
            let puzzle = ann.open(&lost, &slip["after"]).await.unwrap();
            ann.answer(&puzzle, &Value::Null).await.unwrap();
        }
    }

    for _ in 0..11 {
        ann.deal("tripeaks").await;
        ann.wait(180_000);
    }
    ann.app.settle_overdue(ann.id).await.unwrap();
    ann.store_findings(&[&first; 12]).await;
    let before = ann.app.machine().searches.get();
    assert_eq!(ann.mistakes().await["waiting"], 2);
    assert_eq!(ann.mistakes().await["waiting"], 0);
    assert_eq!(ann.puzzles().await, puzzles);
    assert_eq!(ann.app.machine().searches.get(), before + 2);
}

pub(crate) async fn a_solved_puzzle_stays_solved_under_any_coach(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let (lost, slips) = ann.blunder().await;
    assert_eq!(ann.solved().await, json!([]));
    let found = ann.findings().await.remove(0)["mistakes"].take();
    let first = json!([slips[0]["after"]]);

    // Today's coach does not know this kind of mistake, and finds no fault with the move.
    let dropped = json!({"after": 99, "kind": "bygone", "fingerprint": "dropped", "solved": true});
    let stale = first_coachs(&[solved(&found[0]), dropped]);
    ann.store_findings(&[&stale]).await;
    assert_eq!(ann.solved().await, first);
    assert_eq!(ann.open(&lost, &first[0]).await.unwrap()["solved"], true);

    // A coach that finds no mistake at all keeps what was solved, as today's has.
    let mut lenient = ann.findings().await.remove(0);
    assert!(lenient.to_string().contains("dropped"), "{lenient}");
    (lenient["coach"], lenient["mistakes"]) = (json!(u32::MAX), json!([]));
    ann.store_findings(&[&lenient]).await;
    assert_eq!(ann.solved().await, first);
    ann.load(&ann.save().await).await.unwrap();
    assert_eq!(ann.solved().await, first);

    // A retry shares the puzzle, and is reviewed while the game in which it was solved still waits.
    let retry = json!({"retry": {"id": lost["id"], "after": 23}});
    ann.end(&ann.practise("tripeaks", retry).await).await;
    for _ in 0..9 {
        ann.deal("tripeaks").await;
        ann.wait(180_000);
    }
    ann.store_findings(&[&stale]).await;
    assert_eq!(ann.solved().await, first);
}

pub(crate) async fn reviews_and_answers_that_race_lose_no_solved_puzzle(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let (lost, slips) = ann.blunder().await;
    let solve = async |slip: &Value| {
        let puzzle = json!({"id": lost["id"], "after": slip["after"]});
        let answer = ann.answer(&puzzle, &slip["lesson"]["move"]).await;
        assert_eq!(answer.unwrap()["good"], true);
    };
    let afters = |count: usize| column(&json!(slips[..count]), "after");

    ann.store_findings(&[&first_coachs(&[])]).await;
    let listed = ann.overtaken(ann.solved(), solve(&slips[0])).await;
    assert_eq!([listed, ann.solved().await], [afters(1), afters(1)]);

    // While an answer is weighed, another server's coach reviews the game.
    let mut other = ann.findings().await.remove(0);
    other["coach"] = json!(u32::MAX);
    ann.overtaken(solve(&slips[1]), ann.store_findings(&[&other]))
        .await;
    assert_eq!(ann.solved().await, afters(2));
}
