//! Damage to one stored value.

use super::*;

#[derive(Debug)]
pub(super) struct Column {
    table: String,
    name: String,
    is_text: bool,
}

/// Every column of every table.
pub(super) async fn columns(data: &Database) -> Vec<Column> {
    let select = match data.cluster {
        Some(_) => {
            "SELECT table_name || ' ' || column_name || ' ' || data_type
             FROM information_schema.columns WHERE table_schema = 'public' ORDER BY 1"
        }
        None => {
            "SELECT it.name || ' ' || c.name || ' ' || lower(c.type)
             FROM sqlite_schema AS it, pragma_table_info(it.name) AS c
             WHERE it.type = 'table' AND it.name <> 'sqlite_sequence' ORDER BY 1"
        }
    };
    let column = |text: String| {
        let parts: Vec<_> = text.split(' ').collect();
        Column {
            table: parts[0].to_owned(),
            name: parts[1].to_owned(),
            is_text: parts[2] == "text",
        }
    };
    let all = data.texts(select).await.unwrap();
    all.into_iter().map(column).collect()
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Way {
    /// Another value of the same form.
    Nudged,
    Erased,
    /// A number far out of range, or text that means nothing.
    Wild,
    /// Not text and not a whole number, which only SQLite would hold.
    OtherType,
}

#[derive(Debug)]
pub(super) struct Harm {
    column: Column,
    way: Way,
    /// The old value and the new, as SQL.
    values: [String; 2],
}

/// Nothing else says what these should be, so another value of their type may be as good.
const UNVOUCHED: [&str; 4] = [
    "games: request_key request_hash version findings started_at ended_at used_ms running_since \
     heard_at clock clock_offset seconds id grade day deal_number attempt helped kept assisted \
     interrupted cards_at_hint paid jackpot_paid server_seed client_seed_hex",
    "players: name name_key name_look password stranded joined_at next_seed",
    "house: starting_balance jackpot_start jackpot_growth local_player",
    "front_door: cookie address",
];

impl Harm {
    /// `None` if the table is empty, or the database refuses every way.
    pub(super) async fn inflict(
        data: &Database,
        column: Column,
        rng: &mut fastrand::Rng,
    ) -> Option<Self> {
        let Column {
            table,
            name,
            is_text,
        } = &column;
        let (place, quoted, unguard) = match data.cluster {
            Some(_) => (
                "ctid",
                "quote_nullable",
                "SET session_replication_role = replica",
            ),
            None => (
                "rowid",
                "quote",
                "PRAGMA foreign_keys = OFF; DROP TRIGGER IF EXISTS ledger_no_update",
            ),
        };
        // Earlier damage may have left an empty row behind, which nothing reads.
        let in_use = match table.as_str() {
            "players" => "left_at IS NULL",
            _ => "TRUE",
        };
        let select = format!(
            "SELECT CAST({place} AS TEXT) || ' ' || {quoted}({name}) FROM {table}
             WHERE {in_use} ORDER BY {place}"
        );
        let row = rng.choice(data.texts(&select).await.unwrap())?;
        let (row, old) = row.split_once(' ').unwrap();
        let mut ways = [Way::Nudged, Way::Erased, Way::Wild, Way::OtherType];
        rng.shuffle(&mut ways);
        for way in ways {
            let new = match (way, is_text, old.trim_matches('\'')) {
                (Way::Erased, ..) => "NULL".to_owned(),
                (Way::OtherType, ..) if data.cluster.is_some() => continue,
                (Way::OtherType, true, _) => "x'00ff'".to_owned(),
                (Way::OtherType, false, _) => rng.choice(["'x'", "1.5", "x'00'"])?.to_owned(),
                (Way::Wild, true, _) => "'?'".to_owned(),
                (Way::Wild, false, _) => rng.choice([i64::MAX, -i64::MAX, -1])?.to_string(),
                (Way::Nudged, _, "NULL" | "") => continue,
                (Way::Nudged, true, text) => {
                    let (mut text, at) = (text.to_owned(), rng.usize(..text.len()));
                    text.replace_range(at..=at, if &text[at..=at] == "1" { "2" } else { "1" });
                    format!("'{text}'")
                }
                (Way::Nudged, false, number) => format!("{number} + {}", rng.choice([1, -1])?),
            };
            let update =
                format!("{unguard}; UPDATE {table} SET {name} = {new} WHERE {place} = '{row}'");
            if new != old.trim_matches('\'') && data.execute(&update).await.is_ok() {
                let values = [old.to_owned(), new];
                return Some(Self {
                    column,
                    way,
                    values,
                });
            }
        }
        None
    }

    fn is_in(&self, lists: &[&str]) -> bool {
        let Column { table, name, .. } = &self.column;
        let mut lists = lists
            .iter()
            .filter_map(|list| list.strip_prefix(&format!("{table}:")));
        lists.any(|list| list.split(' ').any(|it| it == name))
    }

    /// Whether the new value might parse, replay and add up, or is one that nothing reads.
    pub(super) fn could_be_true(&self) -> bool {
        let had_no_stake = self.values[0].trim_matches('\'') == "0";
        (self.way == Way::Nudged && self.is_in(&["games: number"]))
            || (had_no_stake && self.is_in(&["games: bet win_rate jackpot_share"]))
            || self.is_in(&[
                "heartbeat: beats",
                "house: id",
                "jackpeak_migrations: version",
            ])
            || (self.way != Way::OtherType && self.is_in(&UNVOUCHED))
    }

    /// Whether the player's games are no longer anybody's, until a save is loaded.
    pub(super) fn hides_the_player(&self) -> bool {
        self.is_in(&["players: id left_at"])
    }

    /// A save holds nothing of accounts.
    pub(super) async fn undo_if_no_load_does(&self, data: &Database) {
        let accounts = [
            "players: name name_key name_look password stranded",
            "front_door: cookie address",
        ];
        if self.is_in(&accounts) {
            let (Column { table, name, .. }, [old, new]) = (&self.column, &self.values);
            let update = format!("UPDATE {table} SET {name} = {old} WHERE {name} = {new}");
            data.execute(&update).await.unwrap();
        }
    }
}
