//! The app's storage, on the page's `Store` (web/src/site/store.ts). Rows cross as JSON.

use std::{cell::Cell, rc::Rc};

use jackpeak_app::{
    Changes, DayRow, Error, GameRow, HouseRow, LineRow, Loaded, Lookup, Part, PlayerId, PlayerRow,
    Ranking, Result, Scope, ScoreRow, ServiceError, Span, StatementRow, Storage, StoredGame,
    TallyRow, WeekRow, WinnerRow,
};
use jackpeak_house::{Board, Day, Reason, Week};
use jackpeak_rules::Game;
use js_sys::Promise;
use serde::Serialize;
use serde_json::Value;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::{
    json,
    rows::{self, FiledGame, Writes, each},
};

#[wasm_bindgen]
extern "C" {
    /// An IndexedDB database.
    #[derive(Clone)]
    pub type Store;
    #[wasm_bindgen(method, js_name = read)]
    fn begin_read(this: &Store, what: &str, args: &str) -> Promise;
    #[wasm_bindgen(method, js_name = change)]
    fn begin_change(this: &Store, scope: &str, decide: &JsValue) -> Promise;
    #[wasm_bindgen(method, js_name = update)]
    fn begin_update(this: &Store, game: &str) -> Promise;
    #[wasm_bindgen(method, js_name = replace)]
    fn begin_replace(this: &Store, next: &JsValue) -> Promise;

    type StoreError;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &StoreError) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn message(this: &StoreError) -> String;
}

async fn finish(request: Promise) -> Result<String> {
    let error: StoreError = match JsFuture::from(request).await {
        Ok(rows) => return Ok(rows.as_string().unwrap_or_default()),
        Err(error) => error.unchecked_into(),
    };
    let failure = match error.kind().as_deref() {
        Some("conflict") => return Err(Error::Conflict),
        Some("full") => ServiceError::DiskFull,
        Some("too_new") => ServiceError::DataTooNew,
        Some("forbidden") => ServiceError::StorageForbidden,
        _ => ServiceError::Unavailable,
    };
    Err(Error::Service(failure, error.message()))
}

fn parse(rows: &str) -> Result<Value> {
    serde_json::from_str(rows)
        .map_err(|error| Error::Service(ServiceError::Damaged, error.to_string()))
}

async fn answer_to(read: Promise) -> Result<Value> {
    parse(&finish(read).await?)
}

impl Store {
    fn read(&self, what: &str, args: impl Serialize) -> impl Future<Output = Result<Value>> {
        answer_to(self.begin_read(what, &json(&args)))
    }

    async fn games(&self, what: &str, args: impl Serialize) -> Result<Vec<GameRow>> {
        let games = self.read(what, args).await?;
        Ok(each(&games).map(|row| GameRow::read(row)).collect())
    }

    async fn players(&self) -> Result<Vec<PlayerRow>> {
        let players = self.read("players", [(); 0]).await?;
        Ok(each(&players).filter_map(rows::player).collect())
    }

    /// `decide` is called once, inside the transaction, unless that fails first.
    async fn decide(
        &self,
        scope: Scope,
        decide: Box<dyn FnOnce(Result<Loaded>) -> Option<Changes>>,
    ) -> Result<()> {
        let decide = Closure::once(move |found: String| {
            let changes = decide(parse(&found).map(|found| rows::loaded(&found)))?;
            Some(json(&Writes::from(changes)))
        });
        finish(self.begin_change(&json(&scope), decide.as_ref())).await?;
        Ok(())
    }
}

impl Storage for Store {
    async fn change<T: Send + 'static>(
        &self,
        scope: Scope,
        decide: impl FnOnce(Loaded) -> Result<(Changes, T)> + Send + 'static,
    ) -> Result<T> {
        let outcome = Rc::new(Cell::new(None));
        let noted = Rc::clone(&outcome);
        let decide = move |loaded: Result<Loaded>| {
            let (changes, answer) = match loaded.and_then(decide) {
                Ok((changes, answer)) => (Some(changes), Ok(answer)),
                Err(error) => (None, Err(error)),
            };
            noted.set(Some(answer));
            changes
        };
        self.decide(scope, Box::new(decide)).await?;
        outcome.take().expect("a change that ends well has decided")
    }

    async fn update(&self, game: StoredGame) -> Result<()> {
        finish(self.begin_update(&json(&FiledGame::from(game)))).await?;
        Ok(())
    }

    async fn house(&self) -> Result<HouseRow> {
        Ok(rows::house(&self.read("house", [(); 0]).await?))
    }

    async fn player(&self, player: PlayerId) -> Result<Option<PlayerRow>> {
        Ok(rows::player(&self.read("player", [player]).await?))
    }

    async fn game(&self, player: PlayerId, by: Lookup<'_>) -> Result<Option<StoredGame>> {
        let (index, value) = match by {
            Lookup::Id(id) => ("id", id),
            Lookup::Key(key) => ("key", key),
        };
        let game = self.read("game", (player, index, value)).await?;
        Ok((!game.is_null()).then(|| rows::game(&game)))
    }

    async fn seated(&self, player: PlayerId) -> Result<Vec<GameRow>> {
        self.games("seated", [player]).await
    }

    async fn history(
        &self,
        player: PlayerId,
        game: Option<Game>,
        span: Span,
    ) -> Result<Vec<GameRow>> {
        let kind = game.map(|game| game.to_string());
        self.games("history", (player, kind, span)).await
    }

    async fn statement(&self, player: PlayerId, span: Span) -> Result<Vec<StatementRow>> {
        let lines = self.read("statement", (player, span)).await?;
        let lines = each(&lines).map(|it| StatementRow {
            line: rows::line(&it["line"]),
            game_id: it["game_id"].as_str().map(str::to_owned),
        });
        Ok(lines.collect())
    }

    async fn tallies(&self, player: PlayerId) -> Result<Vec<TallyRow>> {
        Ok(rows::readable(&self.read("tallies", [player]).await?))
    }

    async fn days(&self, player: PlayerId) -> Result<Vec<DayRow>> {
        let games = self.games("days", [player]).await?;
        Ok(games.iter().filter_map(GameRow::day_row).collect())
    }

    async fn uncompared(&self, player: PlayerId, game: Game, most: u16) -> Result<Vec<StoredGame>> {
        let games = self
            .read("uncompared", (player, game.to_string(), most))
            .await?;
        Ok(each(&games).map(rows::game).collect())
    }

    async fn attempts(&self, player: PlayerId, game: Game, deal: &str) -> Result<Vec<GameRow>> {
        self.games("attempts", (player, game.to_string(), deal))
            .await
    }

    // A browser has one player, so here and below it is cheap to ask for each one's games.
    async fn entrants(&self, game: Game, day: Day, most: u16) -> Result<Vec<ScoreRow>> {
        let mut entrants: Vec<ScoreRow> = Vec::new();
        for PlayerRow { id, name, .. } in self.players().await? {
            let games: Vec<GameRow> = self.games("day", (id, game.to_string(), day.0)).await?;
            let ranked = games.iter().find(|row| row.day_ranked);
            if let Some(score) = ranked.and_then(GameRow::line) {
                let place = entrants.partition_point(|other| other.day_rank() <= score.day_rank());
                entrants.insert(place, ScoreRow { name, ..score });
            }
        }
        entrants.truncate(most.into());
        Ok(entrants)
    }

    async fn week(&self, week: Week) -> Result<Vec<WeekRow>> {
        let mut totals = Vec::new();
        for PlayerRow { id, name, .. } in self.players().await? {
            let cards: Vec<u8> = rows::readable(&self.read("week", (id, week.0)).await?);
            totals.extend((!cards.is_empty()).then(|| WeekRow {
                player: id,
                name,
                games: cards.len() as u32,
                cards: cards.into_iter().map(u32::from).sum(),
            }));
        }
        Ok(totals)
    }

    async fn best_players(&self, board: Board, by: Ranking, most: u16) -> Result<Vec<ScoreRow>> {
        let mut best: Vec<ScoreRow> = Vec::new();
        for player in self.players().await? {
            for score in self
                .best_games(player.id, board, by, Span::newest(1))
                .await?
            {
                let place = best.partition_point(|other| other.rank(by) <= score.rank(by));
                best.insert(place, score);
            }
        }
        best.truncate(most.into());
        Ok(best)
    }

    async fn best_games(
        &self,
        player: PlayerId,
        board: Board,
        by: Ranking,
        span: Span,
    ) -> Result<Vec<ScoreRow>> {
        let name = self.player(player).await?.and_then(|row| row.name);
        let games: Vec<GameRow> = self
            .games("best", (player, board.number(), by, span))
            .await?;
        let named = |(_, score)| ScoreRow {
            name: name.clone(),
            ..score
        };
        Ok(games.iter().filter_map(GameRow::score).map(named).collect())
    }

    async fn winners(&self, most: u16) -> Result<Vec<WinnerRow>> {
        let lines = self.read("lines", (Reason::Jackpot, most)).await?;
        let players = self.players().await?;
        let mut winners = Vec::new();
        for line in each(&lines)
            .map(rows::line)
            .filter(|it| it.unreadable.is_none())
        {
            let id = line.player.map(|(id, _)| id);
            let player = players.iter().find(|player| Some(player.id) == id);
            let mut assisted = false;
            if let Some((id, number)) = id.zip(line.game) {
                let before = number + 1;
                let games = self.history(id, None, Span { before, most: 1 }).await?;
                assisted = games.iter().any(|it| it.number == number && it.assisted);
            }
            winners.push(WinnerRow {
                name: player.and_then(|player| player.name.clone()),
                amount: line.amount,
                at: line.at,
                assisted,
            });
        }
        Ok(winners)
    }

    async fn headcount(&self) -> Result<u64> {
        Ok(self.players().await?.len() as u64)
    }

    async fn lone_player(&self) -> Result<Option<PlayerId>> {
        Ok(self.players().await?.first().map(|player| player.id))
    }

    async fn games_after(
        &self,
        player: PlayerId,
        after: i64,
        most: u16,
    ) -> Result<Vec<StoredGame>> {
        let games = self.read("gamesAfter", (player, after, most)).await?;
        Ok(each(&games).map(rows::game).collect())
    }

    async fn lines_after(&self, after: i64, most: u16) -> Result<Vec<LineRow>> {
        let lines = self.read("linesAfter", (after, most)).await?;
        Ok(each(&lines).map(rows::line).collect())
    }

    async fn replace(
        &self,
        mut parts: impl Iterator<Item = Result<Part>> + Send + 'static,
    ) -> Result<()> {
        let fault = Rc::new(Cell::new(None));
        let noted = Rc::clone(&fault);
        let next = Closure::<dyn FnMut() -> JsValue>::new(move || match parts.next() {
            Some(Ok(part)) => json(&Writes::from(part)).into(),
            Some(Err(error)) => {
                noted.set(Some(error));
                JsValue::FALSE
            }
            None => JsValue::TRUE,
        });
        let replaced = finish(self.begin_replace(next.as_ref())).await;
        fault.take().map_or(replaced.map(drop), Err)
    }
}
