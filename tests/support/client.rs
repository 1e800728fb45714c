//! A script that plays through the API.

use std::time::Duration;

use reqwest::{Method, RequestBuilder, header::HeaderMap};
use serde_json::{Value, json};

#[derive(Clone)]
pub(crate) struct Client {
    http: reqwest::Client,
    url: String,
    pub(crate) cookie: String,
}

#[derive(Debug)]
pub(crate) struct Answer {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) text: String,
}

impl Answer {
    pub(crate) async fn try_of(request: RequestBuilder) -> reqwest::Result<Self> {
        let response = request.send().await?;
        Ok(Self {
            status: response.status().as_u16(),
            headers: response.headers().clone(),
            text: response.text().await?,
        })
    }

    pub(crate) async fn of(request: RequestBuilder) -> Self {
        Self::try_of(request).await.unwrap()
    }

    pub(crate) fn header(&self, name: &str) -> &str {
        self.headers
            .get(name)
            .map_or("", |value| value.to_str().unwrap())
    }

    #[track_caller]
    pub(crate) fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.text);
        serde_json::from_str(&self.text).unwrap()
    }

    /// Checks that this is a problem document with this status, whose detail has these words.
    #[track_caller]
    pub(crate) fn refused(&self, status: u16, words: &str) {
        assert_eq!(self.status, status, "{}", self.text);
        assert_eq!(self.header("content-type"), "application/problem+json");
        let problem: Value = serde_json::from_str(&self.text).unwrap();
        assert_eq!(problem["status"], status);
        assert!(
            problem["detail"].as_str().unwrap().contains(words),
            "{problem}"
        );
    }
}

impl Client {
    pub(crate) fn new(url: &str) -> Self {
        let http = reqwest::Client::builder()
            .no_proxy()
            .timeout(Duration::from_secs(60));
        Self {
            http: http.build().unwrap(),
            url: url.to_owned(),
            cookie: String::new(),
        }
    }

    pub(crate) fn with_cookie_of(mut self, answer: &Answer) -> Self {
        answer.ok();
        self.cookie = answer
            .header("set-cookie")
            .split(';')
            .next()
            .unwrap()
            .to_owned();
        self
    }

    /// The same player at another server.
    pub(crate) fn at(&self, url: &str) -> Self {
        Self {
            url: url.to_owned(),
            ..self.clone()
        }
    }

    /// A request outside the API.
    pub(crate) fn page(&self, path: &str) -> RequestBuilder {
        self.http.get(format!("{}{path}", self.url))
    }

    pub(crate) fn request(&self, method: Method, route: &str) -> RequestBuilder {
        let request = self
            .http
            .request(method, format!("{}/api/v1{route}", self.url));
        request.header("cookie", &self.cookie)
    }

    pub(crate) async fn get(&self, route: &str) -> Answer {
        Answer::of(self.request(Method::GET, route)).await
    }

    pub(crate) async fn post(&self, route: &str, body: Value) -> Answer {
        Answer::of(self.request(Method::POST, route).json(&body)).await
    }

    pub(crate) async fn delete(&self, route: &str) -> Answer {
        Answer::of(self.request(Method::DELETE, route)).await
    }

    /// Follows the sign-in link that has this token.
    pub(crate) async fn follow(&self, token: &str) -> Answer {
        self.post("/session/link", json!({"token": token})).await
    }

    pub(crate) async fn deal(&self, game: &str) -> Value {
        self.post("/games", json!({"game": game})).await.ok()
    }

    pub(crate) async fn practise(&self, game: &str, choice: Value) -> Answer {
        self.post("/games", json!({"game": game, "practice": choice}))
            .await
    }

    /// `GET`s a route of a game: `""`, `"/hint"` and so on.
    pub(crate) async fn ask(&self, view: &Value, route: &str) -> Answer {
        self.get(&format!("/games/{}{route}", view["id"].as_str().unwrap()))
            .await
    }

    /// `end`, `pause` or `resume`.
    pub(crate) async fn tell(&self, view: &Value, verb: &str) -> Answer {
        let route = format!("/games/{}/{verb}", view["id"].as_str().unwrap());
        self.post(&route, json!({})).await
    }

    pub(crate) fn move_request(&self, view: &Value, mv: &str) -> RequestBuilder {
        let route = format!("/games/{}/moves", view["id"].as_str().unwrap());
        (self.request(Method::POST, &route)).json(&json!({"step": view["step"], "move": mv}))
    }

    pub(crate) async fn make(&self, view: &Value, mv: &str) -> Answer {
        Answer::of(self.move_request(view, mv)).await
    }

    pub(crate) async fn play(&self, mut view: Value, moves: &[impl AsRef<str>]) -> Value {
        for mv in moves {
            view = self.make(&view, mv.as_ref()).await.ok();
        }
        view
    }

    /// Plays simply to the end of the game.
    pub(crate) async fn play_out(&self, mut view: Value) -> Value {
        while let Some(mv) = simple_move(&view) {
            view = self.make(&view, &mv).await.ok();
        }
        self.tell(&view, "end").await.ok()
    }

    pub(crate) async fn money(&self) -> [i64; 2] {
        let me = self.get("/me").await.ok();
        ["balance", "jackpot"].map(|field| me[field].as_i64().unwrap())
    }
}

/// The first legal move that makes progress, so that a game always comes to an end.
pub(crate) fn simple_move(view: &Value) -> Option<String> {
    let table = &view["table"];
    let is_free = |card: &str| {
        let uncovers = |pile: &Value| pile["up"][0] == card && pile["down"] != 0;
        table["waste"]
            .as_array()
            .unwrap()
            .last()
            .is_some_and(|top| top == card)
            || table["tableau"].as_array().unwrap().iter().any(uncovers)
    };
    let progresses = |mv: &&str| match mv.split_once('-') {
        Some(("flip", _) | (_, "F")) => true,
        Some((card, _)) => is_free(card),
        None => *mv != "undo",
    };
    let mut legal = view["legal"].as_array()?.iter().filter_map(Value::as_str);
    legal.find(progresses).map(str::to_owned)
}
