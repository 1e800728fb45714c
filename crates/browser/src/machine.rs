//! The browser's clock, its randomness and its search workers.

use std::borrow::Cow;

use jackpeak_app::{Error, Length, Machine, PlayerId, Result, Search, ServiceError, Steady};
use jackpeak_house::Time;
use js_sys::{Date, Promise};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::json;

#[wasm_bindgen]
extern "C" {
    /// Runs the searches of one question, and stops them if its asker goes.
    pub type Searcher;
    /// Gives what was found as JSON, or null.
    #[wasm_bindgen(method)]
    fn run(this: &Searcher, name: &str, job: &str, network: Option<String>, long: bool) -> Promise;
    /// Gives a year's file of the table of dailies, or null if it cannot be fetched.
    #[wasm_bindgen(method)]
    fn dailies(this: &Searcher, year: i16) -> Promise;

    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_randomly(bytes: &mut [u8]);

    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn ms_since_start() -> f64;
    #[wasm_bindgen(thread_local_v2, js_namespace = performance, js_name = timeOrigin)]
    static STARTED_AT: JsValue;
}

impl Machine for Searcher {
    fn now(&self) -> Time {
        Time(Date::now() as i64)
    }

    fn steady(&self) -> Steady {
        Steady {
            clock: STARTED_AT.with(JsValue::as_f64).unwrap_or_default() as i64,
            ms: ms_since_start() as i64,
        }
    }

    fn random<const N: usize>(&self) -> [u8; N] {
        let mut bytes = [0; N];
        fill_randomly(&mut bytes);
        bytes
    }

    async fn search<J: Search>(&self, _: PlayerId, search: J) -> Result<J::Found> {
        let network = (search.network()).map(|game| game.plain().to_string());
        let running = self.run(J::NAME, &json(&search), network, J::LENGTH == Length::Long);
        let found = JsFuture::from(running).await.ok();
        let found = found.and_then(|found| found.as_string());
        serde_json::from_str(&found.ok_or(ServiceError::SearchFailed)?)
            .map_err(|why| Error::Service(ServiceError::SearchFailed, why.to_string()))
    }

    async fn daily_table(&self, year: i16) -> Result<Cow<'static, str>> {
        let file = JsFuture::from(self.dailies(year)).await.ok();
        let file = file.and_then(|file| file.as_string());
        Ok(file.ok_or(ServiceError::SearchFailed)?.into())
    }
}
