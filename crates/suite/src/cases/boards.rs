//! Run points, the boards, and what a finished game is told of them.

use jackpeak_app::{ExportKind, Storage};
use jackpeak_rules::Game;
use serde_json::{Value, json};

use crate::fixture::{Visitor, cause, column, fields, from, id, ok};

/// A deck in which each card is a rank above the last.
fn ladder() -> Vec<String> {
    let suit = |suit| {
        "A23456789TJQK"
            .chars()
            .map(move |rank| format!("{rank}{suit}"))
    };
    "CDHS".chars().flat_map(suit).collect()
}

pub(crate) async fn a_run_earns_more_with_each_card_and_each_peak(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let cards = ladder();
    // The waste, then row by row from the bottom, make one run. The stock's first card is a five.
    let parts = [26..29, 20..26, 11..20, 1..11, 0..1, 30..52, 29..30];
    let deal = parts.map(|part| cards[part].join(" ")).join(" ");
    let counter = |view: &Value| fields(view, &["run", "points", "next_points", "peaks_cleared"]);

    let view = ann.practise("tripeaks", json!({"deal": deal})).await;
    assert_eq!(counter(&view), json!([0, 0, 100, 0]));
    let view = ann.play(view, &cards[1..4]).await;
    assert_eq!(counter(&view), json!([3, 900, 700, 0]));
    assert_eq!(
        view["gain"],
        json!({"points": 500, "peak": null, "bonus": 0})
    );
    let view = ann.try_move(&view, "draw").await.unwrap();
    assert_eq!(counter(&view), json!([0, 900, 100, 0]));
    assert_eq!(view["gain"], Value::Null);
    let view = ann.try_move(&view, "undo").await.unwrap();
    assert_eq!(counter(&view), json!([3, 900, 700, 0]));
    assert_eq!(view["gain"], Value::Null);

    let mut view = ann.play(view, &cards[4..26]).await;
    for (peak, (points, bonus)) in [(5100, 500), (5300, 1000), (5500, 5000)].iter().enumerate() {
        view = ann.try_move(&view, &cards[26 + peak]).await.unwrap();
        let gain = json!({"points": points, "peak": peak, "bonus": bonus});
        assert_eq!(view["gain"], gain);
    }
    assert_eq!(fields(&view, &["points", "score"]), json!([84_900, 2800]));
    assert_eq!(ann.history(json!({})).await["games"][0]["points"], 84_900);
    assert_eq!(
        ok(ann.app.receipt(ann.id, id(&view)).await)["points"],
        84_900
    );
    assert!(ann.export(ExportKind::GamesCsv).await.contains(",84900,"));
    let stats = &ann.stats().await["tripeaks"];
    assert_eq!(fields(stats, &["played", "best_points"]), json!([0, null]));
    assert_eq!(stats["practice"], json!({"played": 1, "won": 1}));
}

pub(crate) async fn the_best_runs_have_a_board_beside_the_fastest(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let bob = ann.another().await;
    // Somebody who has cleared no card is not counted among the players.
    let idle = ann.another().await;
    idle.end(&idle.deal("tripeaks").await).await;
    let first = ann.win(Game::TriPeaks, 5000).await;
    let alone = json!({
        "new_best": true, "previous_points": null, "own_place": 1, "place": 1, "players": 1,
    });
    assert_eq!(ann.result(&first).await["by_points"], alone);
    // Of her two wins, the one with more points is made the slower.
    let number = |view: &Value, field| view[field].as_u64().unwrap();
    let (view, mut line) = ann.deal_winnable(Game::TriPeaks).await;
    let last = line.pop().unwrap();
    let view = ann.play(view, &line).await;
    let due = number(&view, "points") + number(&view, "next_points") + 5000;
    let is_higher = due > number(&first, "points");
    ann.wait(if is_higher { 9000 } else { 4000 });
    let second = ann.try_move(&view, &last).await.unwrap();
    let (quick, slow) = if is_higher {
        (&first, &second)
    } else {
        (&second, &first)
    };
    let bobs = bob.win(Game::TriPeaks, 3000).await;
    let [low, high, other] = [quick, slow, &bobs].map(|it| number(it, "points"));
    let place = if high > other { 1 } else { 2 };

    let runs = ann.board_of(json!({"by": "points"})).await;
    let in_order = json!([high.max(other), high.min(other)]);
    assert_eq!(column(&runs["players"], "points"), in_order);
    assert_eq!(column(&runs["mine"], "points"), json!([high, low]));
    let fastest = ann.board().await;
    assert_eq!(column(&fastest["players"], "points"), json!([other, low]));
    assert_eq!(ann.stats().await["tripeaks"]["best_points"], high);
    let standing = |is_best: bool, place: u8| {
        json!({
            "new_best": is_best, "previous_points": if is_higher { low } else { high },
            "own_place": if is_best { 1 } else { 2 }, "place": place, "players": 2,
        })
    };
    let standings = json!({
        "by_points": standing(is_higher, place),
        "by_score": standing(!is_higher, 2),
        "daily": null,
    });
    let names = ["by_points", "by_score", "daily"];
    assert_eq!(
        fields(&ann.result(&second).await, &names),
        fields(&standings, &names)
    );

    let open = ann.deal("tripeaks").await;
    let early = ann.app.result(ann.id, id(&open), from(json!({}))).await;
    assert_eq!(cause(early)["code"], "not_over");
    assert_eq!(
        ann.result(&ann.end(&open).await).await["by_points"],
        Value::Null
    );
}

pub(crate) async fn a_relaxed_game_counts_and_has_its_own_board(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    for new in [
        json!({"game": "tripeaks", "relaxed": true, "seconds": 60}),
        json!({"game": "vegas", "relaxed": true}),
    ] {
        assert_eq!(
            cause(ann.try_deal(new, None).await)["code"],
            "not_relaxable"
        );
    }
    let new = json!({"game": "tripeaks", "relaxed": true, "attended": true});
    let (view, line) = ann.deal_winnable_as(new).await;
    assert_eq!(fields(&view, &["seconds", "practice"]), json!([null, null]));
    ann.wait(7_200_000);
    let won = ann.play(view, &line).await;

    assert_eq!(ann.stats().await["tripeaks"]["won"], 1);
    assert_eq!(ann.board().await["players"], json!([]));
    let board = ann.board_of(json!({"relaxed": true, "by": "points"})).await;
    assert_eq!(column(&board["players"], "points"), json!([won["points"]]));
    assert_eq!(ann.result(&won).await["by_points"]["new_best"], true);
}

/// Ends a real Vegas game with this many cards up.
async fn vegas_for<S: Storage>(player: &Visitor<S>, cards: u8) {
    if cards == 0 {
        player.end(&player.deal("vegas").await).await;
        return;
    }
    let (mut view, line) = player.deal_winnable(Game::Vegas).await;
    let mut line = line.iter();
    while view["cards"] != cards {
        view = player.try_move(&view, line.next().unwrap()).await.unwrap();
    }
    player.end(&view).await;
}

pub(crate) async fn the_week_ranks_vegas_by_average_cards(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let (bob, cat) = (ann.another().await, ann.another().await);
    for (player, cards, games) in [(&ann, 3, 12), (&bob, 3, 10), (&cat, 4, 1)] {
        vegas_for(player, cards).await;
        for _ in 1..games {
            vegas_for(player, 0).await;
        }
    }
    ann.end(&ann.practise("vegas", json!({"number": 1})).await)
        .await;

    let week = cat.weekly_board(json!({})).await;
    assert_eq!(
        fields(&week, &["from", "to"]),
        json!(["2026-12-21", "2026-12-27"])
    );
    assert_eq!(column(&week["players"], "average"), json!([0.3, 0.25]));
    assert_eq!(column(&week["players"], "games"), json!([10, 12]));
    assert_eq!(fields(&week["mine"], &["place", "games"]), json!([null, 1]));

    // To the last moment of Sunday, and over it.
    ann.wait(60 * 3_600_000 - 1);
    vegas_for(&cat, 0).await;
    ann.wait(1);
    vegas_for(&cat, 0).await;
    let next = cat.weekly_board(json!({})).await;
    assert_eq!(
        json!([next["players"], next["mine"]["games"]]),
        json!([[], 1])
    );
    let last = cat.weekly_board(json!({"date": "2026-12-21"})).await;
    assert_eq!(last["mine"]["games"], 2);
}

pub(crate) async fn a_hinted_game_counts_in_its_week_up_to_its_first_hint(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let (mut view, line) = ann.deal_winnable(Game::Vegas).await;
    let mut line = line.iter();
    for (cards, told) in [(2, json!(2)), (5, Value::Null)] {
        while view["cards"] != cards {
            view = ann.try_move(&view, line.next().unwrap()).await.unwrap();
        }
        assert_eq!(ann.hint(&view).await["week_cards"], told);
    }
    ann.end(&view).await;
    // A hint is no way to leave a bad game out.
    let bad = ann.deal("vegas").await;
    ann.hint(&bad).await;
    ann.end(&bad).await;
    let mine = &ann.weekly_board(json!({})).await["mine"];
    assert_eq!(fields(mine, &["games", "average"]), json!([2, 1.0]));

    let practice = ann.practise("vegas", json!({"number": 1})).await;
    assert_eq!(ann.hint(&practice).await["week_cards"], Value::Null);
}

pub(crate) async fn no_board_gives_a_place_for_no_cards(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let daily = ann.practise("tripeaks", json!({"daily": "2026-12-25"}));
    let daily = ann.end(&daily.await).await;
    assert_eq!(ann.result(&daily).await["daily"]["place"], Value::Null);
    assert_eq!(ann.daily_board().await["players"], json!([]));

    ann.end(&ann.deal("tripeaks").await).await;
    assert_eq!(
        fields(&ann.board().await, &["players", "mine"]),
        json!([[], []])
    );

    for _ in 0..10 {
        vegas_for(&ann, 0).await;
    }
    let week = ann.weekly_board(json!({})).await;
    assert_eq!(
        fields(&week["mine"], &["place", "games"]),
        json!([null, 10])
    );
}

pub(crate) async fn a_personal_best_needs_a_game_without_help(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let (view, line) = ann.deal_winnable(Game::TriPeaks).await;
    ann.hint(&view).await;
    ann.play(view, &line).await;
    let bests = [
        "won",
        "best_cards",
        "best_score",
        "best_points",
        "best_win_ms",
    ];
    let stats = ann.stats().await;
    assert_eq!(
        fields(&stats["tripeaks"], &bests),
        json!([1, 0, null, null, null])
    );
    let won = ann.win(Game::TriPeaks, 9000).await;
    assert_eq!(
        fields(&ann.stats().await["tripeaks"], &bests),
        json!([2, 28, 2800, won["points"], 9000])
    );
}

pub(crate) async fn a_result_says_what_was_true_when_the_game_ended(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let first = ann.win(Game::TriPeaks, 9000).await;
    let standings = async || fields(&ann.result(&first).await, &["by_points", "by_score"]);
    let then = standings().await;
    let (view, line) = ann.deal_winnable(Game::TriPeaks).await;
    ann.end(&ann.play(view, &line[..10]).await).await;
    assert_eq!(standings().await, then, "after a worse game");
    ann.win(Game::TriPeaks, 1000).await;
    assert_eq!(standings().await, then, "after a better one");
}

pub(crate) async fn vegas_tells_its_break_even_card_and_its_returns(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    assert_eq!(ann.deal("vegas").await["break_even"], 11);
    let practice = ann.practise("vegas", json!({"number": 1})).await;
    assert_eq!(practice["break_even"], Value::Null);

    let odds = ok(ann.app.odds().await);
    let pay = column(&odds["bets"], "all_cards_pay");
    assert_eq!(pay, json!([260, 520, 1300, 2600, 5200]));
    let returns: Vec<f64> = from(column(&column(&odds["bets"], "coach"), "with_jackpot"));
    assert_eq!(odds["vegas"]["coach"]["return_with_jackpot"], returns[1]);
    assert!(
        returns.is_sorted_by(|a, b| a > b),
        "one jackpot for every bet"
    );
}

pub(crate) async fn a_finished_game_says_whether_its_deal_could_be_won(storage: impl Storage) {
    let ann = Visitor::alone(storage).await;
    let (mut view, _) = ann.deal_winnable(Game::TriPeaks).await;
    let early = ann.app.verdict(ann.id, id(&view)).await;
    assert_eq!(cause(early)["code"], "not_over");
    for _ in 0..23 {
        view = ann.try_move(&view, "draw").await.unwrap();
    }
    ann.end(&view).await;
    let verdict = ok(ann.app.verdict(ann.id, id(&view)).await);
    assert_eq!(verdict, json!({"verdict": "winnable"}));

    // The bottom row is aces, twos and threes, and the stock holds nothing below a seven.
    let mut cards = ladder();
    cards.sort_by_key(|card| "456K7A2389TJQ".find(&card[..1]));
    cards[16..32].rotate_left(4);
    let hopeless = ann
        .practise("tripeaks", json!({"deal": cards.join(" ")}))
        .await;
    ann.end(&hopeless).await;
    let verdict = ok(ann.app.verdict(ann.id, id(&hopeless)).await);
    assert_eq!(verdict, json!({"verdict": "unwinnable"}));
}
