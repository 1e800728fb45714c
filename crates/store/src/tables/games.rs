//! `games`.

use jackpeak_app::{Lookup, PlayerId, Span, StoredGame};
use jackpeak_rules::Game;

use crate::{
    db::{Connection, Query, query},
    error::Error,
};

/// A `SELECT` of games. Naming the columns keeps a prepared statement valid when a later migration
/// adds one.
macro_rules! select {
    ($rest:literal) => {
        query(concat!(
            "SELECT number, id, player, version, request_key, request_hash, game, rules, source,
                    deal, deal_number, grade, day, server_seed, client_seed_hex, bet, win_rate,
                    jackpot_share, seconds, started_at, cards, used_ms, running_since, heard_at,
                    assisted, interrupted, seat, ending, ended_at, paid, jackpot_paid, board,
                    day_won, points, attempt, day_ranked, week, findings, set_aside,
                    cards_at_hint, helped, kept, clock, clock_offset, shuffle_index, move_count,
                    untouched, longest_run, marathon, coach, line_shown_after, hint_at, goals, stars",
            $rest
        ))
    };
}

pub(crate) fn one(player: PlayerId, by: Lookup) -> Query {
    let (select, value) = match by {
        Lookup::Id(id) => (
            select!(", moves FROM games WHERE id = $2 AND player = $1"),
            id,
        ),
        Lookup::Key(key) => (
            select!(", moves FROM games WHERE player = $1 AND request_key = $2"),
            key,
        ),
    };
    select.bind(player.0).bind(value.to_owned())
}

pub(crate) fn seated(player: PlayerId) -> Query {
    select!(" FROM games WHERE player = $1 AND seat IS NOT NULL").bind(player.0)
}

pub(crate) fn history(player: PlayerId, game: Option<Game>, span: Span) -> Query {
    // Given `player = $1`, PostgreSQL may walk back through everybody's games to find a busy
    // player's. Only the player's own index gives this order.
    let select = match game {
        None => select!(
            " FROM games WHERE player IN ($1, $1) AND number < $2
              ORDER BY player DESC, number DESC LIMIT $3"
        ),
        Some(_) => select!(
            " FROM games WHERE player IN ($1, $1) AND game = $4 AND number < $2
              ORDER BY player DESC, number DESC LIMIT $3"
        ),
    };
    let select = select.bind(player.0).bind(span.before).bind(span.most);
    match game {
        Some(game) => select.bind(game.to_string()),
        None => select,
    }
}

pub(crate) fn uncompared(player: PlayerId, game: Game, most: u16) -> Query {
    select!(
        ", moves FROM games WHERE player = $1 AND game = $2 AND coach IS NULL
             AND source = 'shuffle' AND ending IS NOT NULL
             AND assisted = 0 AND untouched = 0 AND set_aside = 0
         ORDER BY number DESC LIMIT $3"
    )
    .bind(player.0)
    .bind(game.to_string())
    .bind(most)
}

pub(crate) fn attempts(player: PlayerId, game: Game, deal: &str) -> Query {
    select!(" FROM games WHERE player = $1 AND game = $2 AND deal = $3 AND source <> 'shuffle'")
        .bind(player.0)
        .bind(game.to_string())
        .bind(deal)
}

pub(crate) fn of_player_after(player: PlayerId, number: i64, most: u16) -> Query {
    select!(", moves FROM games WHERE player = $1 AND number > $2 ORDER BY number LIMIT $3")
        .bind(player.0)
        .bind(number)
        .bind(most)
}

pub(crate) fn page_after(number: i64) -> Query {
    select!(", moves FROM games WHERE number > $1 ORDER BY number LIMIT 1000").bind(number)
}

/// Binds `$1` to `$22`: which game this is, and what play changes.
fn bind_play(query: Query, StoredGame { row, moves }: &StoredGame) -> Query {
    query
        .bind(row.number)
        .bind(row.id.clone())
        .bind(row.version)
        .bind(moves.clone())
        .bind(row.cards)
        .bind(row.used_ms)
        .bind(row.running_since.map(|since| since.0))
        .bind(row.heard_at.map(|at| at.0))
        .bind(row.assisted)
        .bind(row.interrupted)
        .bind(row.points)
        .bind(row.attempt.clone())
        .bind(row.helped)
        .bind(row.cards_at_hint)
        .bind(row.clock)
        .bind(row.clock_offset)
        .bind(row.move_count)
        .bind(row.longest_run)
        .bind(row.line_shown_after)
        .bind(row.hint_at)
        .bind(row.goals.clone())
        .bind(row.stars)
}

/// Binds `$1` to `$35`: those, and what the game's end changes.
fn bind_result(query: Query, game: &StoredGame) -> Query {
    let row = &game.row;
    bind_play(query, game)
        .bind(row.seat.clone())
        .bind(row.ending.clone())
        .bind(row.ended_at.map(|at| at.0))
        .bind(row.paid.map(|paid| paid.0))
        .bind(row.jackpot_paid.map(|paid| paid.0))
        .bind(row.board)
        .bind(row.day_won)
        .bind(row.day_ranked)
        .bind(row.week)
        .bind(row.findings.clone())
        .bind(row.untouched)
        .bind(row.marathon.clone())
        .bind(row.coach.clone())
}

/// An `UPDATE` that changes no row if the game has changed since it was read.
macro_rules! update {
    ($also:literal) => {
        query(concat!(
            "UPDATE games SET version = $3, moves = $4, cards = $5, used_ms = $6,
                 running_since = $7, heard_at = $8, assisted = $9, interrupted = $10, points = $11,
                 attempt = $12, helped = $13, cards_at_hint = $14, clock = $15, clock_offset = $16,
                 move_count = $17, longest_run = $18, line_shown_after = $19, hint_at = $20,
                 goals = $21, stars = $22",
            $also,
            " WHERE number = $1 AND id = $2 AND version = $3 - 1"
        ))
    };
}

/// Leaving the result's columns out of a plain move spares their indexes.
pub(crate) fn update_play(game: &StoredGame) -> Query {
    bind_play(update!(""), game)
}

/// Returns false, having written nothing, if the game has changed since it was read.
pub(crate) async fn update(db: &mut Connection, game: &StoredGame) -> Result<bool, Error> {
    let update = update!(
        ", seat = $23, ending = $24, ended_at = $25, paid = $26, jackpot_paid = $27, board = $28,
           day_won = $29, day_ranked = $30, week = $31, findings = $32, untouched = $33,
           marathon = $34, coach = $35"
    );
    Ok(bind_result(update, game).execute(db).await? == 1)
}

/// Returns false if it has been set aside already.
pub(crate) async fn set_aside(db: &mut Connection, number: i64) -> Result<bool, Error> {
    let update = query(
        "UPDATE games SET set_aside = 1, seat = NULL, version = -1
         WHERE number = $1 AND (set_aside <> 1 OR seat IS NOT NULL)",
    );
    Ok(update.bind(number).execute(db).await? == 1)
}

/// Returns false if another game has its seat or its key. The transaction must then be given up.
pub(crate) async fn insert(db: &mut Connection, game: &StoredGame) -> Result<bool, Error> {
    let insert = query(
        "INSERT INTO games (number, id, version, moves, cards, used_ms, running_since, heard_at,
             assisted, interrupted, points, attempt, helped, cards_at_hint, clock, clock_offset,
             move_count, longest_run, line_shown_after, hint_at, goals, stars, seat, ending,
             ended_at, paid, jackpot_paid, board, day_won, day_ranked, week, findings, untouched,
             marathon, coach, player,
             request_key, request_hash, game, rules, source, deal, deal_number, grade, day,
             server_seed, client_seed_hex, bet, win_rate, jackpot_share, seconds, started_at, kept,
             set_aside, shuffle_index)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18,
             $19, $20, $21, $22, $23, $24, $25, $26, $27, $28, $29, $30, $31, $32, $33, $34, $35,
             $36, $37, $38, $39, $40, $41, $42, $43, $44, $45, $46, $47, $48, $49, $50, $51, $52,
             $53, $54, $55)",
    );
    let row = game.row.clone();
    let insert = bind_result(insert, game)
        .bind(row.player.0)
        .bind(row.request_key)
        .bind(row.request_hash)
        .bind(row.game)
        .bind(row.rules)
        .bind(row.source)
        .bind(row.deal)
        .bind(row.deal_number)
        .bind(row.grade)
        .bind(row.day)
        .bind(row.server_seed)
        .bind(row.client_seed_hex)
        .bind(row.bet.0)
        .bind(row.win_rate.0)
        .bind(row.jackpot_share.0)
        .bind(row.seconds)
        .bind(row.started_at.0)
        .bind(row.kept)
        .bind(row.set_aside)
        .bind(row.shuffle_index);
    match insert.execute(db).await {
        Err(Error::Duplicate(_)) => Ok(false),
        inserted => Ok(inserted? == 1),
    }
}
