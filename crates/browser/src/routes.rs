//! The routes of docs/interface.md that a lone player has, with no HTTP. They are in two modules,
//! so that a first visit downloads only those that lead to a table.

mod body;
mod extras;
mod play;

use jackpeak_app::{App, Cause, Company, Error, Failure, MOST_RECEIPT_BYTES, PlayerId, Storage};
use js_sys::Array;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Map;
use wasm_bindgen::prelude::*;

pub use self::{extras::extras, play::play};
use crate::{Searcher, Store, json, log_error};

type House = App<Store, Searcher>;

#[wasm_bindgen]
extern "C" {
    /// A question, as the house's worker gives it.
    #[derive(Clone)]
    pub type Asked;
    #[wasm_bindgen(method, getter)]
    fn method(this: &Asked) -> String;
    #[wasm_bindgen(method, getter)]
    fn path(this: &Asked) -> String;
    #[wasm_bindgen(method, getter)]
    fn query(this: &Asked) -> String;
    #[wasm_bindgen(method, getter)]
    fn key(this: &Asked) -> Option<String>;
    /// Resolves with its text, or with nothing if that has more than `most` bytes.
    #[wasm_bindgen(method)]
    async fn body(this: &Asked, most: usize) -> JsValue;
    /// The size of its body.
    #[wasm_bindgen(method, getter)]
    fn size(this: &Asked) -> f64;
    /// Fills a buffer from its body, as far as that goes, and says how far.
    #[wasm_bindgen(method, catch)]
    fn read(this: &Asked, from: f64, into: &mut [u8]) -> Result<usize, JsValue>;
    /// Adds text to the start of its answer, where it is kept out of this module's memory.
    #[wasm_bindgen(method)]
    fn write(this: &Asked, piece: &str);
}

/// What the page asks.
pub struct Question {
    method: String,
    path: String,
    /// As in a URL.
    query: String,
    idempotency_key: Option<String>,
    /// `None` if it is too large to be read whole.
    body: Option<String>,
    asked: Asked,
}

impl Question {
    async fn read(asked: Asked) -> Self {
        Self {
            method: asked.method(),
            path: asked.path(),
            query: asked.query(),
            idempotency_key: asked.key(),
            body: asked.body(MOST_RECEIPT_BYTES).await.as_string(),
            asked,
        }
    }

    /// The method, and then each part of the path.
    fn route(&self) -> Vec<&str> {
        let parts = self.path.split('/').skip(1);
        std::iter::once(self.method.as_str()).chain(parts).collect()
    }

    fn key(&self) -> Option<&str> {
        self.idempotency_key.as_deref()
    }

    fn query<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        serde_urlencoded::from_str(&self.query).map_err(Problem::malformed)
    }

    fn body<T: DeserializeOwned>(&self) -> Result<T, Problem> {
        let body = self.body.as_deref().ok_or_else(Problem::too_large)?;
        serde_json::from_str(body).map_err(Problem::malformed)
    }
}

/// A route's answer.
pub struct Reply {
    content_type: &'static str,
    text: String,
}

impl Reply {
    fn of(answer: &impl Serialize) -> Self {
        Self::file("application/json", json(answer))
    }

    fn file(content_type: &'static str, text: String) -> Self {
        Self { content_type, text }
    }
}

/// What the page reads of a problem document.
#[derive(Serialize)]
pub struct Problem {
    status: u16,
    code: &'static str,
    detail: String,
    cause: Cause,
}

impl Problem {
    /// A fault of the question itself, which never reaches the app.
    fn new(status: u16, code: &'static str, cause: &str, detail: impl ToString) -> Self {
        Self {
            status,
            code,
            detail: detail.to_string(),
            cause: Cause {
                code: cause.to_owned(),
                args: Map::new(),
            },
        }
    }

    fn malformed(detail: impl ToString) -> Self {
        Self::new(400, "invalid", "malformed", detail)
    }

    fn not_found() -> Self {
        Self::new(404, "not_found", "not_found", "There is no such route.")
    }

    fn too_large() -> Self {
        let mut problem = Self::new(413, "too_large", "too_large", "That is too large.");
        (problem.cause.args).insert("most".to_owned(), MOST_RECEIPT_BYTES.into());
        problem
    }
}

impl From<Error> for Problem {
    // Every route converts its errors, and a copy in each would make the module much larger.
    #[inline(never)]
    fn from(error: Error) -> Self {
        // The console is this house's log.
        if let Error::Failed(Failure::Damaged | Failure::Unavailable, why) = &error {
            log_error(why);
        }
        let (status, code) = error.class();
        Self {
            status,
            code,
            detail: error.to_string(),
            cause: error.cause(),
        }
    }
}

/// Puts a question to some routes. Gives its reply's media type and text, unless they lack its route.
pub async fn answer(
    store: Store,
    searcher: Searcher,
    asked: Asked,
    routes: impl AsyncFnOnce(&House, PlayerId, &Question) -> Result<Option<Reply>, Problem>,
) -> Option<Array> {
    // The house opens anew for each question. It knows of every silence at first hand, so no time
    // is given back on the page's word alone.
    let house = App::new(store, searcher, Company::Alone);
    let question = Question::read(asked).await;
    let answered = async { routes(&house, player(&house).await?, &question).await };
    let reply = match answered.await {
        Ok(reply) => reply?,
        Err(problem) => Reply::file("application/problem+json", json(&problem)),
    };
    Some(Array::of2(&reply.content_type.into(), &reply.text.into()))
}

/// The one player. It is asked each time, since the browser may erase its storage at any moment.
async fn player(house: &House) -> Result<PlayerId, Error> {
    if let Some(player) = house.storage().lone_player().await? {
        return Ok(player);
    }
    house.open(|policy| policy).await?;
    house.local_player().await
}
