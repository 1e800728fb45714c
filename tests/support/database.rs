//! A house's database, which a test may read as its owner could.

use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

use jackpeak_rules::{Deal, Game};
use jackpeak_store::Location;
use serde_json::{Value, json};
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::{Client, Server, jackpeak, outcome, postgres::Cluster, winning_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Sqlite,
    Postgres,
}

impl Kind {
    /// The kind that a benchmark's argument names, or else both.
    pub(crate) fn named(name: Option<&str>) -> Vec<Self> {
        match name {
            Some("sqlite") => vec![Self::Sqlite],
            Some("postgres") => vec![Self::Postgres],
            _ => vec![Self::Sqlite, Self::Postgres],
        }
    }
}

pub(crate) struct Database {
    folder: tempfile::TempDir,
    pub(crate) cluster: Option<Arc<Cluster>>,
    /// Its name in PostgreSQL.
    pub(crate) name: String,
    url: String,
}

impl Database {
    pub(crate) async fn new(kind: Kind) -> Self {
        Self::on((kind == Kind::Postgres).then(Cluster::shared)).await
    }

    /// With a PostgreSQL of its own, to stop or to measure.
    pub(crate) async fn alone(kind: Kind) -> Self {
        Self::on((kind == Kind::Postgres).then(Cluster::start)).await
    }

    async fn on(cluster: Option<Arc<Cluster>>) -> Self {
        Self::made(cluster, "template1").await
    }

    async fn made(cluster: Option<Arc<Cluster>>, template: &str) -> Self {
        sqlx::any::install_default_drivers();
        let folder = tempfile::tempdir().unwrap();
        let mut url = format!("sqlite:{}/jackpeak.db", folder.path().display());
        let name = format!("house{}", fastrand::u64(..));
        if let Some(cluster) = &cluster {
            let mut admin = AnyConnection::connect(&cluster.url("postgres"))
                .await
                .unwrap();
            let create = AssertSqlSafe(format!("CREATE DATABASE {name} TEMPLATE {template}"));
            sqlx::raw_sql(create).execute(&mut admin).await.unwrap();
            url = cluster.url(&name);
        }
        Self {
            folder,
            cluster,
            name,
            url,
        }
    }

    /// A backup of this stopped house, restored somewhere else.
    pub(crate) async fn restored(&self) -> Self {
        let copy = Self::made(self.cluster.clone(), &self.name).await;
        if self.cluster.is_none() {
            let (status, printed) = outcome(
                jackpeak()
                    .args(["backup", "--skip-audit"])
                    .arg(copy.file())
                    .args(self.flags()),
            );
            assert_eq!(status, 0, "{printed}");
        }
        copy
    }

    pub(crate) fn location(&self) -> Location {
        match self.cluster {
            Some(_) => Location::Postgres(self.url.clone()),
            None => Location::Folder(self.folder().to_owned()),
        }
    }

    pub(crate) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(crate) fn file(&self) -> PathBuf {
        self.folder().join("jackpeak.db")
    }

    pub(crate) fn flags(&self) -> [&str; 2] {
        match self.cluster {
            Some(_) => ["--database-url", &self.url],
            None => ["--data", self.folder().to_str().unwrap()],
        }
    }

    pub(crate) fn serve(&self) -> Server {
        self.serve_with(&[])
    }

    pub(crate) fn serve_with(&self, flags: &[&str]) -> Server {
        let listen = ["serve", "--listen", "127.0.0.1:0"];
        Server::start(jackpeak().args(listen).args(self.flags()).args(flags))
    }

    pub(crate) fn play(&self) -> Server {
        Server::start(&mut self.play_command())
    }

    pub(crate) fn play_command(&self) -> std::process::Command {
        let mut play = jackpeak();
        play.args(["play", "--no-open", "--listen", "127.0.0.1:0"]);
        play.args(self.flags());
        play
    }

    pub(crate) fn audit(&self) -> (i32, String) {
        outcome(jackpeak().arg("audit").args(self.flags()))
    }

    #[track_caller]
    pub(crate) fn assert_audit_passes(&self) {
        let (status, printed) = self.audit();
        assert!(status == 0 && printed.contains("audit passed"), "{printed}");
    }

    pub(crate) async fn connect(&self) -> sqlx::Result<AnyConnection> {
        AnyConnection::connect(&self.url).await
    }

    pub(crate) async fn execute(&self, sql: &str) -> sqlx::Result<()> {
        let mut connection = self.connect().await?;
        sqlx::raw_sql(AssertSqlSafe(sql))
            .execute(&mut connection)
            .await?;
        connection.close().await
    }

    /// Reads without writing, so that recovery after a kill is left to the program.
    pub(crate) async fn texts(&self, select: &str) -> sqlx::Result<Vec<String>> {
        let mode = if self.cluster.is_none() {
            "?mode=ro"
        } else {
            ""
        };
        let mut connection = AnyConnection::connect(&format!("{}{mode}", self.url)).await?;
        let texts = sqlx::query_scalar(AssertSqlSafe(select))
            .fetch_all(&mut connection)
            .await;
        connection.close().await.and(texts)
    }

    /// Replaces a player's next seed, so that their next real deal is the same in every run.
    pub(crate) async fn fix_next_seed(&self, player: &Client) -> jackpeak_rules::ServerSeed {
        let id = player.get("/me").await.ok()["id"].as_i64().unwrap();
        let games = format!("SELECT id FROM games WHERE player = {id}");
        let seed = format!("{id:032}{:032}", self.texts(&games).await.unwrap().len());
        let fix = format!("UPDATE players SET next_seed = '{seed}' WHERE id = {id}");
        self.execute(&fix).await.unwrap();
        seed.parse().unwrap()
    }

    /// Deals a real game that can be won, by choosing the client's seed to suit the house's.
    /// Returns its view and the winning moves.
    pub(crate) async fn deal_winnable(&self, player: &Client, game: Game) -> (Value, Vec<String>) {
        let seed = self.fix_next_seed(player).await;
        let winnable = (0..)
            .map(|number: u32| number.to_string())
            .find_map(|client| {
                let deal = Deal::shuffled(&seed, &client.parse().unwrap());
                Some((winning_line(game, &deal)?, client))
            });
        let (line, client) = winnable.unwrap();
        let new = json!({"game": game.to_string(), "client_seed": client});
        (player.post("/games", new).await.ok(), line)
    }

    /// Deals and wins a real game, and returns its last view.
    pub(crate) async fn win(&self, player: &Client, game: Game) -> Value {
        let (view, line) = self.deal_winnable(player, game).await;
        let view = player.play(view, &line).await;
        assert_eq!(view["status"], "won");
        view
    }
}
