//! Mistakes, counted and set as puzzles.

use jackpeak_app::{Result, Storage};
use jackpeak_rules::Game;
use serde_json::{Value, json};

use crate::fixture::{Visitor, cause, column, fields, from, id, ok};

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
        ann.end(&ann.deal("tripeaks").await).await;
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
    let open = async |after: &Value| {
        let which = from(json!({"after": after}));
        ann.app.puzzle(ann.id, id(&lost), which).await
    };
    assert_eq!(cause(open(&json!(99)).await)["code"], "no_puzzle");
    let (after, lesson) = (&slips[0]["after"], &slips[0]["lesson"]);
    let puzzle = ok(open(after).await);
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
