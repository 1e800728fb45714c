//! Dealing and playing: read the game, let the house decide, commit.

use jackpeak_house::{Act, Bet, Round, Seconds, Seeds, Time};
use jackpeak_rules::{ClientSeed, Commitment, Game, ServerSeed};
use sqlx::AnyConnection;

use crate::{
    Error, PlayerId, Store, Stored,
    db::{Columns, locking, transaction},
    ledger::Books,
    players::{fresh_seed, lock_player},
    records,
    rounds::select_games,
};

const UNFINISHED: &str = select_games!("WHERE player = $1 AND ending IS NULL");

/// A game to deal.
pub enum NewGame {
    /// Real Vegas, with the player's seed and the commitment that they were shown, if they say.
    Vegas(Bet, ClientSeed, Option<Commitment>),
    /// Real TriPeaks, likewise.
    TriPeaks(Seconds, ClientSeed, Option<Commitment>),
    /// A practice game, already dealt.
    Practice(Box<Round>),
}

/// What makes a request to deal safe to repeat.
pub struct RequestKey {
    pub(crate) key: String,
    pub(crate) hash: String,
}

impl RequestKey {
    /// A client's key, with the request that it was sent for.
    pub fn new(key: &str, request: &str) -> Self {
        Self {
            key: key.to_owned(),
            hash: crate::sha256_hex(request),
        }
    }

    /// The game that this key has already dealt.
    async fn dealt(&self, db: &mut AnyConnection, by: PlayerId) -> Result<Option<Stored>, Error> {
        let find = "SELECT number, request_hash FROM games WHERE player = $1 AND request_key = $2";
        let find = sqlx::query(find).bind(by.0).bind(&self.key);
        let Some(found) = find.fetch_optional(&mut *db).await? else {
            return Ok(None);
        };
        if found.text("request_hash")? != self.hash {
            return Err(Error::KeyReused);
        }
        let game = sqlx::query(select_games!("WHERE number = $1")).bind(found.int("number")?);
        Stored::read(&game.fetch_one(db).await?).map(Some)
    }
}

impl Store {
    /// Deals a game. A new practice game ends the last one.
    pub async fn deal(
        &self,
        player: PlayerId,
        new: NewGame,
        request: Option<RequestKey>,
        now: Time,
    ) -> Result<Stored, Error> {
        transaction!(self, |db| deal(db, player, new, request, now).await)
    }

    /// Does something to one of a player's games, and returns the game once that is on disk.
    pub async fn act(
        &self,
        player: PlayerId,
        id: &str,
        act: Act,
        now: Time,
    ) -> Result<Stored, Error> {
        if !id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err(Error::NoGame);
        }
        // Goes round again only if another request changed the game in between.
        loop {
            let select = sqlx::query(select_games!("WHERE id = $1")).bind(id);
            let row = select.fetch_optional(self.db.reader()).await?;
            let game = row.as_ref().map(Stored::read).transpose()?;
            let mut game = (game.filter(|game| game.player == player)).ok_or(Error::NoGame)?;

            let ran_out = game.round.run_out(now);
            let acted = game.round.act(act, now);
            let changed = ran_out || acted == Ok(true);
            let saved = if changed {
                self.save(game).await?
            } else {
                Some(game)
            };
            if let Some(game) = saved {
                acted?;
                return Ok(game);
            }
        }
    }

    /// `None` if the game has changed since it was read.
    async fn save(&self, game: Stored) -> Result<Option<Stored>, Error> {
        if game.round.outcome.is_some() {
            return transaction!(self, |db| settle(db, game).await);
        }
        Ok((self.db.statement(game.update()).await? == 1).then_some(game))
    }

    /// A player's unfinished games, oldest first. Any whose time has run out is settled instead.
    pub async fn unfinished(&self, player: PlayerId, now: Time) -> Result<Vec<Stored>, Error> {
        let select = sqlx::query(UNFINISHED).bind(player.0);
        let mut unfinished = Vec::new();
        for row in select.fetch_all(self.db.reader()).await? {
            let mut game = Stored::read(&row)?;
            if game.round.run_out(now) {
                game = self.act(player, &game.id, Act::Look, now).await?;
            }
            unfinished.extend(game.round.outcome.is_none().then_some(game));
        }
        unfinished.sort_by_key(|game| game.number);
        Ok(unfinished)
    }

    /// Settles any of a player's games whose time has run out, so that their records are whole.
    pub async fn settle_overdue(&self, player: PlayerId, now: Time) -> Result<(), Error> {
        self.unfinished(player, now).await.map(drop)
    }

    /// Pauses a player's running countdowns, with the time that they had at their last move.
    pub async fn stop_countdowns(&self, player: PlayerId) -> Result<(), Error> {
        let update = sqlx::query(
            "UPDATE games SET running_since = NULL, version = version + 1
             WHERE player = $1 AND ending IS NULL
               AND seconds IS NOT NULL AND running_since IS NOT NULL",
        );
        self.db.statement(update.bind(player.0)).await.map(drop)
    }
}

async fn deal(
    db: &mut AnyConnection,
    player: PlayerId,
    new: NewGame,
    request: Option<RequestKey>,
    now: Time,
) -> Result<Stored, Error> {
    let (balance, server_seed) = lock_player(db, player).await?;
    if let Some(request) = &request
        && let Some(game) = request.dealt(db, player).await?
    {
        return Ok(game);
    }
    let real = match new {
        NewGame::Vegas(..) => Some(Game::Vegas),
        NewGame::TriPeaks(..) => Some(Game::TriPeaks),
        NewGame::Practice(_) => None,
    };
    clear_the_table(db, player, real, now).await?;

    let mut books = None;
    let round = match new {
        NewGame::Vegas(bet, client, shown) => {
            let seeds = use_seed(db, player, server_seed, client, shown).await?;
            let books = books.insert(Books::open(db, Some((player, balance))).await?);
            Round::vegas(seeds, bet, &mut books.till, now)?
        }
        NewGame::TriPeaks(limit, client, shown) => {
            let seeds = use_seed(db, player, server_seed, client, shown).await?;
            Round::tripeaks(seeds, limit, now)
        }
        NewGame::Practice(round) => *round,
    };
    let game = Stored::insert(db, player, round, request).await?;
    if let Some(books) = books {
        books.close(db, Some(game.number), now).await?;
    }
    Ok(game)
}

/// A player has room for one real game of each kind, and one practice game (`real` is `None`).
async fn clear_the_table(
    db: &mut AnyConnection,
    player: PlayerId,
    real: Option<Game>,
    now: Time,
) -> Result<(), Error> {
    let select = locking(db, UNFINISHED).bind(player.0);
    for row in select.fetch_all(&mut *db).await? {
        let mut game = Stored::read(&row)?;
        let terms = &game.round.terms;
        if real != (!terms.is_practice()).then(|| terms.game()) {
            continue;
        }
        if let (false, Some(kind)) = (game.round.run_out(now), real) {
            return Err(Error::Unfinished(kind));
        }
        game.round.act(Act::End, now)?;
        settle(db, game).await?;
    }
    Ok(())
}

/// Spends the seed that the house had committed to, and commits to another.
async fn use_seed(
    db: &mut AnyConnection,
    player: PlayerId,
    server: ServerSeed,
    client: ClientSeed,
    shown: Option<Commitment>,
) -> Result<Seeds, Error> {
    if shown.is_some_and(|shown| shown != server.commitment()) {
        return Err(Error::StaleCommitment);
    }
    sqlx::query("UPDATE players SET next_seed = $1 WHERE id = $2")
        .bind(fresh_seed())
        .bind(player.0)
        .execute(db)
        .await?;
    Ok(Seeds { server, client })
}

/// Stores a game's end together with its pay, its jackpot and its records. Writes nothing, and
/// returns `None`, if the game has changed since it was read.
async fn settle(db: &mut AnyConnection, mut game: Stored) -> Result<Option<Stored>, Error> {
    let (balance, _) = lock_player(db, game.player).await?;
    let mut books = None;
    if game.round.terms.bet().is_some() {
        let books = books.insert(Books::open(db, Some((game.player, balance))).await?);
        game.round.pay(&mut books.till);
    }
    if game.update().execute(&mut *db).await?.rows_affected() == 0 {
        return Ok(None);
    }
    records::count(db, &game).await?;
    if let Some((books, outcome)) = books.zip(game.round.outcome) {
        books.close(db, Some(game.number), outcome.at).await?;
    }
    Ok(Some(game))
}
