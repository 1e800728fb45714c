//! History and the statement. Neither replays a game, and each is read from an index, so neither
//! slows down as games pile up.

use jackpeak_house::{
    Comparison, Ending, GameKind, Pence, Practice, Reason, Record, Seconds, Stars, Status, Time,
};
use jackpeak_rules::Game;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{App, Machine, PlayerId, RequestError, Result, Span, StatementRow, Storage, asked};

/// Which page of a list.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Paging {
    /// The `next` of the page before.
    before: Option<i64>,
    /// 20 if left out.
    #[param(minimum = 1, maximum = 100)]
    limit: Option<u16>,
}

impl Paging {
    const MOST: u16 = 100;

    /// One row more than was asked for, to learn whether there is a next page.
    fn span(&self) -> Result<Span, RequestError> {
        match self.limit.unwrap_or(20) {
            limit @ 1..=Self::MOST => Ok(Span {
                before: self.before.unwrap_or(Span::NEWEST),
                most: limit + 1,
            }),
            _ => Err(RequestError::PageSize { most: Self::MOST }),
        }
    }
}

/// Drops the extra row that [`Paging::span`] asked for. If it was there, gives the next page's place.
fn next_page<T>(rows: &mut Vec<T>, span: Span, number: fn(&T) -> i64) -> Option<i64> {
    let full = rows.len() == usize::from(span.most);
    rows.pop_if(|_| full)?;
    rows.last().map(number)
}

/// Which games to list.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct OfGame {
    /// All if left out.
    #[param(value_type = Option<Game>)]
    game: Option<String>,
    /// With `game`: the Klondike with this pass limit. Left out, it means no limit, but any for mistakes
    /// and puzzles.
    passes: Option<u8>,
}

impl OfGame {
    pub(crate) fn name(&self) -> Result<Option<Game>> {
        (self
            .game
            .as_ref()
            .map(|game| asked::game(game, self.passes)))
        .transpose()
    }
}

/// A page of games, newest first.
#[derive(Serialize, ToSchema)]
pub struct History {
    games: Vec<Summary>,
    /// The ids of games that belong on this page, but are damaged.
    set_aside: Vec<String>,
    #[schema(required)]
    next: Option<i64>,
}

/// A game in brief.
#[derive(Serialize, ToSchema)]
pub(crate) struct Summary {
    id: String,
    #[serde(flatten)]
    kind: GameKind,
    status: Status,
    #[schema(required)]
    ending: Option<Ending>,
    #[schema(required)]
    practice: Option<Practice>,
    assisted: bool,
    interrupted: bool,
    /// Whether it was left with no move and no hint, and so was not counted.
    untouched: bool,
    started_at: Time,
    elapsed_ms: i64,
    cards: u8,
    bet: Pence,
    paid: Pence,
    jackpot_paid: Pence,
    /// TriPeaks only.
    #[schema(required)]
    score: Option<u32>,
    /// TriPeaks and Klondike only.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u32>,
    /// Klondike only.
    #[serde(skip_serializing_if = "Option::is_none")]
    move_count: Option<u16>,
    #[schema(required)]
    seconds: Option<i64>,
    /// Left out until the coach has played the deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    coach: Option<Comparison>,
    /// Left out unless it is an attempt at a daily.
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<DailySummary>,
}

#[derive(Serialize, ToSchema)]
struct DailySummary {
    /// As `YYYY-MM-DD`.
    date: String,
    /// The stars that the daily had by this attempt.
    stars: Stars,
}

impl Summary {
    pub(crate) fn new(id: &str, game: &Record) -> Self {
        Self {
            id: id.to_owned(),
            kind: game.into(),
            status: game.status(),
            ending: game.ending(),
            practice: Practice::of(game),
            daily: game.terms.day().map(|day| DailySummary {
                date: day.to_string(),
                stars: game.stars_so_far(),
            }),
            assisted: game.assisted,
            interrupted: game.interrupted,
            untouched: game.was_left_untouched(),
            started_at: game.started_at,
            elapsed_ms: game.clock.used_ms,
            cards: game.cards,
            bet: game.terms.stake().bet,
            paid: game.paid(),
            jackpot_paid: game.jackpot_paid(),
            score: Record::score(game.terms.game(), game.cards),
            points: game.points,
            coach: game.coach,
            move_count: game.move_count,
            seconds: game.clock.limit.map(Seconds::get),
        }
    }
}

/// A page of the player's lines in the ledger, newest first.
#[derive(Serialize, ToSchema)]
pub struct Statement {
    entries: Vec<Entry>,
    #[schema(required)]
    next: Option<i64>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Entry {
    id: i64,
    at: Time,
    kind: Reason,
    /// The change in the balance.
    amount: Pence,
    /// The balance afterwards.
    balance: Pence,
    #[schema(required)]
    game_id: Option<String>,
}

/// A statement shows no stand-in for a bad value.
pub(crate) fn readable(rows: Vec<StatementRow>) -> impl DoubleEndedIterator<Item = StatementRow> {
    rows.into_iter().filter(|row| row.line.unreadable.is_none())
}

impl From<StatementRow> for Entry {
    fn from(StatementRow { line, game_id }: StatementRow) -> Self {
        Self {
            id: line.number,
            at: line.at,
            kind: line.reason,
            amount: line.change(),
            balance: line.balance(),
            game_id,
        }
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// The player's games, newest first.
    pub async fn history(&self, player: PlayerId, of: OfGame, paging: Paging) -> Result<History> {
        let game = of.name()?;
        let span = paging.span()?;
        self.settle_overdue(player).await?;
        let mut rows = self.storage.history(player, game, span).await?;
        let mut page = History {
            next: next_page(&mut rows, span, |row| row.number),
            games: Vec::new(),
            set_aside: Vec::new(),
        };
        for row in rows {
            match row.record() {
                Ok(game) => page.games.push(Summary::new(&row.id, &game)),
                Err(_) => {
                    // One that has lost its seat is met nowhere else, and may be owed its bet.
                    match self.set_aside(&row).await {
                        Err(error) if !error.is_outage() => return Err(error),
                        _ => page.set_aside.push(row.id),
                    }
                }
            }
        }
        Ok(page)
    }

    /// Every change to the player's balance, newest first.
    pub async fn statement(&self, player: PlayerId, paging: Paging) -> Result<Statement> {
        let span = paging.span()?;
        let mut rows = self.storage.statement(player, span).await?;
        Ok(Statement {
            next: next_page(&mut rows, span, |row| row.line.number),
            entries: readable(rows).map(Entry::from).collect(),
        })
    }
}
