//! Arbitrary requests to every route in the OpenAPI document.

use proptest::{
    prelude::*,
    sample::select,
    strategy::ValueTree,
    test_runner::{Config, RngSeed, TestRunner},
};

use super::*;

on_both_databases!(no_request_causes_a_panic_or_a_5xx);

const FIELDS: &[&str] = &[
    "game",
    "bet",
    "seconds",
    "client_seed",
    "commitment",
    "practice",
    "deal",
    "number",
    "winnable",
    "daily",
    "retry",
    "id",
    "after",
    "step",
    "move",
    "name",
    "password",
    "before",
    "limit",
    "today",
    "date",
    "by",
    "relaxed",
    "moves",
    "table",
    "text",
    "order",
];
const WORDS: &[&str] = &[
    "vegas",
    "tripeaks",
    "draw",
    "undo",
    "7H-F",
    "flip-1",
    "",
    "\0",
    "'",
    "2026-02-30",
    "-009999-01-01",
    "9999-12-31",
    "1970-01-01",
    "long enough",
];

fn scalar() -> impl Strategy<Value = Value> + Clone {
    prop_oneof![
        select(WORDS).prop_map(Value::from),
        any::<String>().prop_map(Value::from),
        select(&[0, 1, -1, 104, 65_535, i64::MAX, i64::MIN][..]).prop_map(Value::from),
        select(vec![
            json!(null),
            json!(true),
            json!(1e300),
            json!(u64::MAX),
            json!([])
        ]),
    ]
}

fn object(value: impl Strategy<Value = Value>) -> impl Strategy<Value = Value> {
    prop::collection::vec((select(FIELDS), value), 0..3).prop_map(Value::from_iter)
}

/// Bytes, JSON in the API's own words, or a good body with one field changed.
fn body() -> impl Strategy<Value = Vec<u8>> {
    let value = scalar().prop_recursive(3, 8, 3, object).boxed();
    let nearly = select(vec![
        (json!({"game": "vegas", "bet": 104}), "/bet"),
        (json!({"game": "tripeaks", "seconds": 60}), "/seconds"),
        (
            json!({"game": "tripeaks", "client_seed": ""}),
            "/client_seed",
        ),
        (json!({"game": "vegas", "practice": {}}), "/practice"),
        (
            json!({"game": "vegas", "practice": {"deal": ""}}),
            "/practice/deal",
        ),
        (
            json!({"game": "vegas", "practice": {"number": 1}}),
            "/practice/number",
        ),
        (
            json!({"game": "tripeaks", "practice": {"daily": ""}}),
            "/practice/daily",
        ),
        (
            json!({"game": "vegas", "practice": {"retry": {"id": "", "after": 0}}}),
            "/practice/retry/id",
        ),
        (json!({"step": 0, "move": "draw"}), "/step"),
        (json!({"step": 0, "move": "draw"}), "/move"),
        (json!({"game": "vegas", "text": ""}), "/text"),
        (json!({"game": "vegas", "table": ""}), "/table"),
        (
            json!({"game": "tripeaks", "table": {"peaks": [], "waste": [""], "stock": []}}),
            "/table/waste/0",
        ),
        (credentials("Ann"), "/name"),
        (credentials("Ann"), "/password"),
    ]);
    let changed = (nearly, value.clone()).prop_map(|((mut body, field), value)| {
        *body.pointer_mut(field).unwrap() = value;
        body
    });
    let json = prop_oneof![1 => object(value), 4 => changed];
    prop_oneof![1 => any::<Vec<u8>>(), 5 => json.prop_map(|json| json.to_string().into_bytes())]
}

fn escaped(value: &Value) -> String {
    let text = value.as_str().map_or(value.to_string(), str::to_owned);
    text.bytes().map(|byte| format!("%{byte:02X}")).collect()
}

/// A guest with real and practice games, finished and not.
async fn player_with_games(server: &Server) -> (Client, [Value; 4]) {
    let player = server.guest().await;
    let games = [
        player
            .tell(&player.deal("tripeaks").await, "end")
            .await
            .ok(),
        player.practise("vegas", json!({"number": 1})).await.ok(),
        player.deal("tripeaks").await,
        player.deal("vegas").await,
    ];
    (player, games)
}

async fn no_request_causes_a_panic_or_a_5xx(kind: Kind) {
    let database = Database::new(kind).await;
    let server = database.serve_with(&["--requests-per-second", "100000"]);
    let mut runner = TestRunner::new(Config {
        rng_seed: RngSeed::Fixed(52),
        ..Config::default()
    });
    let query = prop::collection::vec((select(FIELDS), scalar()), 0..3);
    let requests = (body(), query, prop::option::weighted(0.2, scalar()));

    let (mut player, mut games) = player_with_games(&server).await;
    let document = server.visitor().get("/openapi.json").await.ok();
    for (path, methods) in document["paths"].as_object().unwrap() {
        for method in methods.as_object().unwrap().keys() {
            let method: Method = method.to_uppercase().parse().unwrap();
            let cases = match (method.as_str(), path.as_str()) {
                ("POST", "/games" | "/games/{id}/moves") => 300,
                ("DELETE", _) => 5,
                _ => 20,
            };
            for _ in 0..cases {
                let game = games.first().unwrap().clone();
                games.rotate_left(1);
                let (body, query, id) = requests.new_tree(&mut runner).unwrap().current();
                let path = path.replace("{id}", &escaped(id.as_ref().unwrap_or(&game["id"])));
                let query = query
                    .iter()
                    .map(|(name, value)| format!("{name}={}&", escaped(value)));
                let route = format!("{path}?{}", query.collect::<String>());
                // A fresh connection: the server may close one whose body it had no need to read.
                let request = player
                    .request(method.clone(), &route)
                    .header("connection", "close");
                let answer = request.body(body.clone()).send().await.unwrap();
                let (status, body) = (answer.status(), String::from_utf8_lossy(&body));
                assert!(
                    !status.is_server_error(),
                    "{method} {route} {body}: {status}"
                );
                if status.is_client_error() {
                    assert_eq!(answer.headers()["content-type"], "application/problem+json");
                }
                if method == Method::DELETE {
                    (player, games) = player_with_games(&server).await;
                }
            }
        }
    }
    assert!(!server.log().contains("panicked"), "{}", server.log());
    database.assert_audit_passes();
}
