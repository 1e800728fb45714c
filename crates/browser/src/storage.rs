//! The app's storage, on the page's `Store` (web/src/site/store.ts). Rows cross as JSON.

use std::{cell::Cell, cmp::Reverse, rc::Rc};

use jackpeak_app::{
    Changes, Contents, DayRow, Error, Failure, GameRow, HouseRow, LineRow, Loaded, Lookup,
    PlayerChange, PlayerId, PlayerRow, Ranking, Result, Scope, ScoreRow, Span, StatementRow,
    Storage, StoredGame, TallyRow, WeekRow, WinnerRow,
};
use jackpeak_house::{Day, GameName, Pace, Reason, Week};
use js_sys::Promise;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use crate::json;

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
    fn begin_replace(this: &Store, writes: &str) -> Promise;
    #[wasm_bindgen(method, js_name = refile)]
    fn begin_refile(this: &Store, writes: &str) -> Promise;

    type StoreError;
    #[wasm_bindgen(method, getter)]
    fn kind(this: &StoreError) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    fn message(this: &StoreError) -> String;
}

/// A game, with its places on its boards as keys.
#[derive(Serialize)]
struct FiledGame {
    row: GameRow,
    moves: String,
    rank: Option<[i64; 3]>,
    points_rank: Option<[i64; 3]>,
}

impl From<StoredGame> for FiledGame {
    fn from(StoredGame { row, moves }: StoredGame) -> Self {
        let [rank, points_rank] = [Ranking::Score, Ranking::Points].map(|by| {
            let (Reverse(measure), used_ms, ended_at) = row.score()?.1.rank(by);
            Some([-i64::from(measure), used_ms, ended_at.0])
        });
        Self {
            row,
            moves,
            rank,
            points_rank,
        }
    }
}

/// A line, with its player as a key.
#[derive(Serialize)]
struct FiledLine {
    owner: Option<PlayerId>,
    line: LineRow,
}

impl From<LineRow> for FiledLine {
    fn from(line: LineRow) -> Self {
        let owner = line.player.map(|(id, _)| id);
        Self { owner, line }
    }
}

#[derive(Serialize)]
struct Writes {
    house: Option<HouseRow>,
    player: Option<PlayerRow>,
    games: Vec<FiledGame>,
    tallies: Vec<TallyRow>,
    lines: Vec<FiledLine>,
    leaver: Option<PlayerId>,
}

impl From<Changes> for Writes {
    fn from(changes: Changes) -> Self {
        let (player, leaver) = match changes.player {
            Some(PlayerChange::Joins(row) | PlayerChange::Stays(row)) => (Some(row), None),
            Some(PlayerChange::Leaves(id, _)) => (None, Some(id)),
            None => (None, None),
        };
        Self {
            house: changes.house,
            player,
            games: changes.game.into_iter().map(Into::into).collect(),
            tallies: changes.tally.into_iter().collect(),
            lines: changes.lines.into_iter().map(Into::into).collect(),
            leaver,
        }
    }
}

impl From<Contents> for Writes {
    fn from(contents: Contents) -> Self {
        Self {
            house: Some(contents.house),
            player: Some(contents.player),
            games: contents.games.into_iter().map(Into::into).collect(),
            tallies: contents.tallies,
            lines: contents.lines.into_iter().map(Into::into).collect(),
            leaver: None,
        }
    }
}

/// A [`Loaded`] as the store has it, which is with no house until one is written.
#[derive(Deserialize)]
struct Found {
    house: Option<HouseRow>,
    player: Option<PlayerRow>,
    tallies: Vec<TallyRow>,
    number: Option<i64>,
}

impl From<Found> for Loaded {
    fn from(found: Found) -> Self {
        Self {
            house: found.house.unwrap_or(HouseRow::FOUNDED),
            player: found.player,
            tallies: found.tallies,
            number: found.number,
        }
    }
}

/// What the door needs of the house's row before each question.
#[derive(Deserialize)]
struct Seating {
    local_player: Option<PlayerId>,
    /// Set by an upgrade of the database whose games are yet to be brought up to date.
    #[serde(default)]
    outdated: bool,
}

async fn finish(request: Promise) -> Result<String> {
    let error: StoreError = match JsFuture::from(request).await {
        Ok(rows) => return Ok(rows.as_string().unwrap_or_default()),
        Err(error) => error.unchecked_into(),
    };
    let failure = match error.kind().as_deref() {
        Some("conflict") => return Err(Error::Conflict),
        Some("full") => Failure::DiskFull,
        Some("too_new") => Failure::DataTooNew,
        Some("forbidden") => Failure::StorageForbidden,
        _ => Failure::Unavailable,
    };
    Err(Error::Failed(failure, error.message()))
}

fn parse<T: DeserializeOwned>(rows: &str) -> Result<T> {
    serde_json::from_str(rows).map_err(|error| Error::Failed(Failure::Damaged, error.to_string()))
}

impl Store {
    async fn read<T: DeserializeOwned>(&self, what: &str, args: impl Serialize) -> Result<T> {
        parse(&finish(self.begin_read(what, &json(&args))).await?)
    }

    /// The one player, if they have played. Their rows are first brought up to date, if need be.
    pub(crate) async fn local_player(&self) -> Result<Option<PlayerId>> {
        let Some(seating) = self.read::<Option<Seating>>("house", [(); 0]).await? else {
            return Ok(None);
        };
        if let Some(player) = seating.local_player.filter(|_| seating.outdated)
            && let Some(mut contents) = self.contents(player).await?
        {
            contents.bring_up_to_date();
            finish(self.begin_refile(&json(&Writes::from(contents)))).await?;
        }
        Ok(seating.local_player)
    }

    async fn players(&self) -> Result<Vec<PlayerRow>> {
        self.read("players", [(); 0]).await
    }

    /// `decide` is called once, inside the transaction, unless that fails first.
    async fn decide(
        &self,
        scope: Scope,
        decide: Box<dyn FnOnce(Result<Loaded>) -> Option<Changes>>,
    ) -> Result<()> {
        let decide = Closure::once(move |found: String| {
            let changes = decide(parse::<Found>(&found).map(Loaded::from))?;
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
        let house: Option<HouseRow> = self.read("house", [(); 0]).await?;
        Ok(house.unwrap_or(HouseRow::FOUNDED))
    }

    async fn player(&self, player: PlayerId) -> Result<Option<PlayerRow>> {
        self.read("player", [player]).await
    }

    async fn game(&self, player: PlayerId, by: Lookup<'_>) -> Result<Option<StoredGame>> {
        let (index, value) = match by {
            Lookup::Id(id) => ("id", id),
            Lookup::Key(key) => ("key", key),
        };
        self.read("game", (player, index, value)).await
    }

    async fn seated(&self, player: PlayerId) -> Result<Vec<GameRow>> {
        self.read("seated", [player]).await
    }

    async fn history(
        &self,
        player: PlayerId,
        game: Option<GameName>,
        span: Span,
    ) -> Result<Vec<GameRow>> {
        let kind = game.map(|game| game.to_string());
        self.read("history", (player, kind, span)).await
    }

    async fn statement(&self, player: PlayerId, span: Span) -> Result<Vec<StatementRow>> {
        self.read("statement", (player, span)).await
    }

    async fn tallies(&self, player: PlayerId) -> Result<Vec<TallyRow>> {
        self.read("tallies", [player]).await
    }

    async fn days(&self, player: PlayerId, game: GameName) -> Result<Vec<DayRow>> {
        self.read("days", (player, game.to_string())).await
    }

    async fn attempts(&self, player: PlayerId, game: GameName, deal: &str) -> Result<Vec<GameRow>> {
        self.read("attempts", (player, game.to_string(), deal))
            .await
    }

    // A browser has one player, so here and below it is cheap to ask for each one's games.
    async fn entrants(&self, game: GameName, day: Day, most: u16) -> Result<Vec<ScoreRow>> {
        let mut entrants: Vec<ScoreRow> = Vec::new();
        for PlayerRow { id, name, .. } in self.players().await? {
            let games: Vec<GameRow> = self.read("day", (id, game.to_string(), day.0)).await?;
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
            let cards: Vec<u32> = self.read("week", (id, week.0)).await?;
            totals.extend((!cards.is_empty()).then(|| WeekRow {
                player: id,
                name,
                games: cards.len() as u32,
                cards: cards.iter().sum(),
            }));
        }
        Ok(totals)
    }

    async fn best_players(&self, board: Pace, by: Ranking, most: u16) -> Result<Vec<ScoreRow>> {
        let mut best: Vec<ScoreRow> = Vec::new();
        for player in self.players().await? {
            for score in self.best_games(player.id, board, by, 1).await? {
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
        board: Pace,
        by: Ranking,
        most: u16,
    ) -> Result<Vec<ScoreRow>> {
        let name = self.player(player).await?.and_then(|row| row.name);
        let games: Vec<GameRow> = self.read("best", (player, board.get(), by, most)).await?;
        let named = |(_, score)| ScoreRow {
            name: name.clone(),
            ..score
        };
        Ok(games.iter().filter_map(GameRow::score).map(named).collect())
    }

    async fn winners(&self, most: u16) -> Result<Vec<WinnerRow>> {
        let lines: Vec<LineRow> = self.read("lines", (Reason::Jackpot, most)).await?;
        let players = self.players().await?;
        let mut winners = Vec::new();
        for line in lines {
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

    async fn contents(&self, player: PlayerId) -> Result<Option<Contents>> {
        self.read("contents", [player]).await
    }

    async fn replace(&self, contents: Contents) -> Result<()> {
        finish(self.begin_replace(&json(&Writes::from(contents)))).await?;
        Ok(())
    }
}
