//! A game as a row of `games`, and back.

use std::fmt::Write;

use jackpeak_house::{
    Bet, Clock, Day, Log, Outcome, Pence, Round, Seconds, Seeds, Source, Terms, Time,
};
use jackpeak_rules::{DealNumber, Game};
use sqlx::{AnyConnection, any::AnyRow};

use crate::{
    Error, PlayerId, RequestKey,
    db::{Columns, Query},
};

/// The source of a real game's deal.
const SHUFFLE: &str = "shuffle";

/// A `SELECT` of whole games. Naming the columns keeps a prepared statement valid when a later
/// migration adds one.
macro_rules! select_games {
    ($rest:literal) => {
        concat!(
            "SELECT number, id, player, game, source, deal, deal_number, grade, day, server_seed,
                    client_seed_hex, bet, jackpot_share, seconds, started_at, version, moves,
                    used_ms, running_since, assisted, ending, ended_at, cards, jackpot_paid
             FROM games ",
            $rest
        )
    };
}
pub(crate) use select_games;

/// A game in the database.
#[derive(Clone, Debug)]
pub struct Stored {
    /// Its name in the API, which cannot be guessed.
    pub id: String,
    /// Its place among all games, in the order dealt.
    pub number: i64,
    /// The game.
    pub round: Round,
    pub(crate) player: PlayerId,
    version: i64,
}

impl Stored {
    /// Replays the row's moves from its deal.
    pub(crate) fn read(row: &AnyRow) -> Result<Self, Error> {
        let id = row.text("id")?.to_owned();
        let round = read_round(row).map_err(|error| match error {
            Error::Damaged(cause) => Error::damaged(format_args!("game {id}: {cause}")),
            other => Error::damaged(format_args!("game {id}: {other}")),
        })?;
        Ok(Self {
            id,
            number: row.int("number")?,
            round,
            player: PlayerId(row.int("player")?),
            version: row.int("version")?,
        })
    }

    pub(crate) async fn insert(
        db: &mut AnyConnection,
        player: PlayerId,
        round: Round,
        request: Option<RequestKey>,
    ) -> Result<Self, Error> {
        let id = hex::encode(crate::random::<12>());
        let (key, hash) = request.map(|it| (it.key, it.hash)).unzip();
        let (source, number, grade, day) = match round.terms {
            Terms::Practice { source, .. } => source.parts(),
            _ => (SHUFFLE, None, None, None),
        };
        let seeds = round.terms.seeds();
        let row = sqlx::query(
            "INSERT INTO games (id, player, request_key, request_hash, game, source, deal,
                 deal_number, grade, day, server_seed, client_seed_hex, bet, jackpot_share,
                 seconds, started_at, moves, used_ms, running_since)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17,
                 0, $16)
             RETURNING number",
        )
        .bind(&id)
        .bind(player.0)
        .bind(key)
        .bind(hash)
        .bind(round.terms.game().to_string())
        .bind(source)
        .bind(round.deal().to_string())
        .bind(number.map(|number| number.get().cast_signed()))
        .bind(grade.map(|grade| grade.to_string()))
        .bind(day.map(|day| i64::from(day.0)))
        .bind(seeds.map(|seeds| seeds.server.reveal()))
        .bind(seeds.map(|seeds| hex::encode(seeds.client.as_str())))
        .bind(round.terms.staked().0)
        .bind(round.terms.jackpot_share().0)
        .bind(round.clock.limit.map(Seconds::get))
        .bind(round.started_at.0)
        .bind(moves_text(&round.log))
        .fetch_one(db)
        .await?;
        Ok(Self {
            id,
            number: row.int("number")?,
            round,
            player,
            version: 0,
        })
    }

    /// Writes what play has changed. It changes no row if the game has changed since it was read.
    pub(crate) fn update(&self) -> Query {
        // Leaving the result's columns out of a plain move spares their indexes.
        macro_rules! update {
            ($also:literal) => {
                sqlx::query(concat!(
                    "UPDATE games SET version = version + 1, moves = $3, used_ms = $4,
                         running_since = $5, assisted = $6",
                    $also,
                    " WHERE number = $1 AND version = $2"
                ))
                .bind(self.number)
                .bind(self.version)
                .bind(moves_text(&self.round.log))
                .bind(self.round.clock.used_ms)
                .bind(self.round.clock.running_since.map(|since| since.0))
                .bind(i64::from(self.round.assisted))
            };
        }
        match self.round.outcome {
            None => update!(""),
            Some(outcome) => {
                update!(", ending = $7, ended_at = $8, cards = $9, jackpot_paid = $10")
                    .bind(outcome.ending.to_string())
                    .bind(outcome.at.0)
                    .bind(i64::from(self.round.cards()))
                    .bind(outcome.jackpot_paid.0)
            }
        }
    }
}

fn moves_text(log: &Log) -> String {
    let mut text = String::new();
    for action in log.actions() {
        write!(text, "{action} ").expect("a string takes any text");
    }
    text.pop();
    text
}

fn read_round(row: &AnyRow) -> Result<Round, Error> {
    let terms = read_terms(row)?;
    let mut log = Log::new(&terms, &row.parsed("deal")?);
    for (action, step) in row.text("moves")?.split_ascii_whitespace().zip(1..) {
        let pushed = log.push(action.parse().map_err(Error::damaged)?);
        pushed.map_err(|why| Error::damaged(format_args!("step {step}, {action}: {why}")))?;
    }
    let outcome = match row.maybe_int("ended_at")? {
        None => None,
        Some(at) => Some(Outcome {
            ending: row.parsed("ending")?,
            at: Time(at),
            jackpot_paid: Pence(row.int("jackpot_paid")?),
        }),
    };
    let cards = outcome.map(|_| i64::from(log.seen().cards()));
    if row.maybe_int("cards")? != cards {
        return Err(Error::damaged("its cards do not follow from its moves"));
    }
    Ok(Round {
        terms,
        log,
        clock: Clock {
            limit: row.maybe_int("seconds")?.map(Seconds::new).transpose()?,
            used_ms: row.int("used_ms")?,
            running_since: row.maybe_int("running_since")?.map(Time),
        },
        started_at: Time(row.int("started_at")?),
        assisted: row.int("assisted")? != 0,
        outcome,
    })
}

fn read_terms(row: &AnyRow) -> Result<Terms, Error> {
    let game = row.parsed("game")?;
    let number = || DealNumber::new(row.narrow("deal_number")?).map_err(Error::damaged);
    let source = match (row.text("source")?, game) {
        (SHUFFLE, Game::Vegas) => {
            return Ok(Terms::Vegas {
                seeds: read_seeds(row)?,
                bet: Bet::new(Pence(row.int("bet")?))?,
                jackpot_share: Pence(row.int("jackpot_share")?),
            });
        }
        (SHUFFLE, Game::TriPeaks) => return read_seeds(row).map(|seeds| Terms::TriPeaks { seeds }),
        ("deal", _) => Source::Deal,
        ("number", _) => Source::Number(number()?),
        ("winnable", _) => Source::Winnable(number()?, row.parsed("grade")?),
        ("daily", _) => Source::Daily(number()?, row.parsed("grade")?, Day(row.narrow("day")?)),
        ("retry", _) => Source::Retry,
        _ => return Err(Error::damaged("source is unknown")),
    };
    Ok(Terms::Practice { game, source })
}

fn read_seeds(row: &AnyRow) -> Result<Seeds, Error> {
    let client = hex::decode(row.text("client_seed_hex")?).map_err(Error::damaged)?;
    let client = String::from_utf8(client).map_err(Error::damaged)?;
    Ok(Seeds {
        server: row.parsed("server_seed")?,
        client: client.parse().map_err(Error::damaged)?,
    })
}
