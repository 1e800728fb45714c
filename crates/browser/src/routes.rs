//! The routes of docs/interface.md that a lone player has, with no HTTP. They are in two modules,
//! so that a first visit downloads only those that lead to a table.

mod body;
mod extras;
mod play;

use jackpeak_app::{
    App, Cause, Company, Error, MOST_RECEIPT_BYTES, PlayerId, RequestError, Result, ServiceError,
    Storage,
};
use js_sys::Array;
use serde::{Serialize, de::DeserializeOwned};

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
    /// As in a URL.
    #[wasm_bindgen(method, getter)]
    fn query(this: &Asked) -> String;
    /// Its idempotency key.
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
    /// `None` if it is too large to be read whole.
    body: Option<String>,
    asked: Asked,
}

impl Question {
    async fn read(asked: Asked) -> Self {
        Self {
            method: asked.method(),
            path: asked.path(),
            body: asked.body(MOST_RECEIPT_BYTES).await.as_string(),
            asked,
        }
    }

    /// The method, and then each part of the path.
    fn route(&self) -> Vec<&str> {
        let parts = self.path.split('/').skip(1);
        std::iter::once(self.method.as_str()).chain(parts).collect()
    }

    fn query<T: DeserializeOwned>(&self) -> Result<T> {
        Ok(serde_urlencoded::from_str(&self.asked.query()).map_err(RequestError::malformed)?)
    }

    fn body<T: DeserializeOwned>(&self) -> Result<T> {
        let most = MOST_RECEIPT_BYTES;
        let body = self.body.as_ref().ok_or(RequestError::TooLarge { most })?;
        Ok(serde_json::from_str(body).map_err(RequestError::malformed)?)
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
struct Problem {
    status: u16,
    code: &'static str,
    detail: String,
    cause: Cause,
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        // The console is this house's log.
        if let Error::Service(ServiceError::Damaged | ServiceError::Unavailable, why) = &error {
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
    routes: impl AsyncFnOnce(&House, PlayerId, &Question) -> Result<Option<Reply>>,
) -> Option<Array> {
    // The house opens anew for each question. It knows of every silence at first hand, so no time
    // is given back on the page's word alone.
    let house = App::new(store, searcher, Company::Alone);
    let question = Question::read(asked).await;
    let answered = async { routes(&house, player(&house).await?, &question).await };
    let reply = match answered.await {
        Ok(reply) => reply?,
        Err(error) => Reply::file("application/problem+json", json(&Problem::from(error))),
    };
    Some(Array::of2(&reply.content_type.into(), &reply.text.into()))
}

/// The one player. It is asked each time, since the browser may erase its storage at any moment.
async fn player(house: &House) -> Result<PlayerId> {
    if let Some(player) = house.storage().lone_player().await? {
        return Ok(player);
    }
    house.open(|policy| policy).await?;
    house.local_player().await
}
