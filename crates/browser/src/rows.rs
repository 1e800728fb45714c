//! Rows as the page's `Store` keeps them: JSON, with the keys that it finds them by.

use std::cmp::Reverse;

use jackpeak_app::{
    Cell, Cells, Changes, GameRow, HouseRow, LineRow, Loaded, Part, PlayerChange, PlayerId,
    PlayerRow, Ranking, StoredGame, TallyRow,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A game, with its places on its boards as keys.
#[derive(Serialize)]
pub(crate) struct FiledGame {
    row: GameRow,
    moves: String,
    rank: Option<[i64; 3]>,
    points_rank: Option<[i64; 3]>,
    /// Its number, until the coach has played it.
    uncompared: Option<i64>,
}

impl From<StoredGame> for FiledGame {
    fn from(StoredGame { row, moves }: StoredGame) -> Self {
        let [rank, points_rank] = [Ranking::Score, Ranking::Points].map(|by| {
            let (Reverse(measure), used_ms, ended_at) = row.score()?.1.rank(by);
            Some([-i64::from(measure), used_ms, ended_at.0])
        });
        Self {
            uncompared: row.is_uncompared().then_some(row.number),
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
pub(crate) struct Writes {
    house: Option<HouseRow>,
    player: Option<PlayerRow>,
    games: Vec<FiledGame>,
    tallies: Vec<TallyRow>,
    lines: Vec<FiledLine>,
    leaver: Option<PlayerId>,
    set_aside: Option<i64>,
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
            tallies: changes.tallies,
            lines: changes.lines.into_iter().map(Into::into).collect(),
            leaver,
            set_aside: changes.set_aside,
        }
    }
}

impl From<Part> for Writes {
    fn from(part: Part) -> Self {
        Self {
            house: part.house,
            player: part.player,
            games: part.games.into_iter().map(Into::into).collect(),
            tallies: part.tallies,
            lines: part.lines.into_iter().map(Into::into).collect(),
            leaver: None,
            set_aside: None,
        }
    }
}

/// A row that keeps some of its columns a level down.
struct Nested<'a>(&'a Value, for<'v> fn(&'v Value, &str) -> &'v Value);

impl Cells for Nested<'_> {
    fn cell(&self, column: &str) -> Cell<'_> {
        self.1(self.0, column).into()
    }
}

/// There is no house until one is written.
pub(crate) fn house(row: &Value) -> HouseRow {
    if row.is_null() {
        return HouseRow::FOUNDED;
    }
    HouseRow::read(&Nested(row, |row, column| {
        row.get(column).unwrap_or(&row["policy"][column])
    }))
}

pub(crate) fn player(row: &Value) -> Option<PlayerRow> {
    (!row.is_null()).then(|| PlayerRow::read(row))
}

pub(crate) fn game(filed: &Value) -> StoredGame {
    StoredGame::read(&Nested(filed, |filed, column| match column {
        "moves" => &filed[column],
        _ => &filed["row"][column],
    }))
}

pub(crate) fn line(row: &Value) -> LineRow {
    LineRow::read(&Nested(row, |row, column| match column {
        "line" => &row["number"],
        "player" => &row["player"][0],
        "balance" => &row["player"][1],
        _ => &row[column],
    }))
}

/// Those of a list's rows that can be read.
pub(crate) fn readable<'a, T: Deserialize<'a>>(rows: &'a Value) -> Vec<T> {
    each(rows)
        .filter_map(|row| T::deserialize(row).ok())
        .collect()
}

pub(crate) fn each(rows: &Value) -> impl Iterator<Item = &Value> {
    rows.as_array().into_iter().flatten()
}

pub(crate) fn loaded(found: &Value) -> Loaded {
    Loaded {
        house: house(&found["house"]),
        player: player(&found["player"]),
        tallies: readable(&found["tallies"]),
        number: found["number"].as_i64(),
    }
}
