//! The real program, tried from outside: its commands, its API and both of its databases.
//! A test that needs PostgreSQL has `postgres` in its name, by which `scripts/test --quick` knows it.

#![cfg(unix)]

/// Runs each `async fn(Kind)` once on SQLite and once on PostgreSQL.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[tokio::test]
            async fn $test() { super::$test(crate::Kind::Sqlite).await })*
        }
        mod postgres {
            $(#[tokio::test]
            async fn $test() { super::$test(crate::Kind::Postgres).await })*
        }
    };
}

mod accounts;
mod api;
mod audit;
mod backups;
mod coach;
mod commands;
mod connecting;
mod damage;
mod disks;
mod faults;
mod formats;
mod fuzz;
mod guards;
mod klondike;
mod mishaps;
mod outages;
mod output;
mod own_account;
mod players;
mod privacy;
mod records;
mod releases;
mod saves;
mod seeds;
mod shares;
mod starting;
mod storage;
mod suite;
#[path = "../support/mod.rs"]
mod support;

use futures_util::future::{join, join_all};
use jackpeak_rules::Game;
use reqwest::Method;
use serde_json::{Value, json};
use support::*;

/// One player on this machine, with new data.
async fn local() -> (Database, Server, Client) {
    let database = Database::new(Kind::Sqlite).await;
    let server = database.play();
    let player = server.visitor();
    (database, server, player)
}

/// A shared house with one guest.
async fn shared(kind: Kind) -> (Database, Server, Client) {
    let database = Database::new(kind).await;
    let server = database.serve();
    let guest = server.guest().await;
    (database, server, guest)
}

fn fixture(name: &str) -> std::path::PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests/fixtures", name]
        .iter()
        .collect()
}

fn credentials(name: &str) -> Value {
    json!({"name": name, "password": "correct horse"})
}

/// One field of each object in an array.
fn column(objects: &Value, field: &str) -> Value {
    let objects = objects.as_array().unwrap().iter();
    objects.map(|object| object[field].clone()).collect()
}
