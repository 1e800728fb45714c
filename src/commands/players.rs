//! `jackpeak players`: what a host can do about the players, while servers run.

use std::{
    io::{self, IsTerminal},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, Result};
use clap::{Subcommand, value_parser};
use jackpeak_app::PlayerId;
use jackpeak_house::Time;
use jackpeak_server::{Host, PublicUrl};
use jackpeak_store::{Member, Store};

use super::export::holdings;
use crate::{data::Database, hosting, terminal};

const MINUTES_A_DAY: u32 = 24 * 60;
/// How long `remove` waits for an audit or a backup that is still reading the name.
const TIME_TO_SCRUB: Duration = Duration::from_secs(60);

// The database's flags may come after a tool's name.
#[derive(clap::Args)]
#[command(mut_args = |arg| arg.global(true))]
pub(crate) struct Args {
    #[command(subcommand)]
    tool: Tool,
    #[command(flatten)]
    database: Database,
}

#[derive(Subcommand)]
enum Tool {
    /// List every player
    List {
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
    },
    /// Change a player's name, or give a guest one
    Rename {
        /// The player's number in the list
        id: i64,
        /// The new name
        name: String,
    },
    /// Print a link that signs a player in once, and lets them choose a new password
    Link {
        /// The player's number in the list
        id: i64,
        /// The address that players type [default: the one that `serve` last printed]
        #[arg(long, value_name = "URL")]
        public_url: Option<PublicUrl>,
        /// How long the link lasts, up to a week
        #[arg(long, value_name = "N", default_value_t = MINUTES_A_DAY)]
        #[arg(value_parser = value_parser!(u32).range(1..=7 * i64::from(MINUTES_A_DAY)))]
        minutes: u32,
    },
    /// Delete a player's name, games and balance, for good
    Remove {
        /// The player's number in the list
        id: i64,
        /// Do not ask first. It asks only at a terminal
        #[arg(long)]
        yes: bool,
    },
    /// Remove the guests who have never begun a game
    Prune,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let location = args.database.location()?;
    hosting::block_on(async {
        let store = Store::open_existing(&location).await?;
        let done = args.tool.run(&store).await;
        store.close().await;
        done.map(|()| ExitCode::SUCCESS)
    })
}

impl Tool {
    async fn run(self, store: &Store) -> Result<()> {
        let host = Host::new(store.clone());
        let said = match self {
            Self::List { json } => return list(store, json).await,
            Self::Rename { id, name } => {
                let before = find(store, id).await?;
                let name = host.rename(before.id, &name).await?;
                format!("Renamed {} to {name}.", called(&before))
            }
            Self::Link {
                id,
                public_url,
                minutes,
            } => {
                let player = find(store, id).await?;
                let address = match public_url {
                    Some(url) => url.to_string(),
                    None => (store.front_door().await?.address).context(
                        "this house has not been served yet: start `jackpeak serve`, or give --public-url",
                    )?,
                };
                let link = host.link(player.id, &address, minutes).await?;
                terminal::print(&link)?;
                hosting::qr_code(&link)
                    .lines()
                    .try_for_each(terminal::print)?;
                let (who, period) = (called(&player), period(minutes));
                format!("It signs in {who}, once, within {period}.")
            }
            Self::Remove { id, yes } => {
                let player = find(store, id).await?;
                if !yes && io::stdin().is_terminal() {
                    ask_to_remove(&player)?;
                }
                host.remove(player.id).await?;
                if !store.scrub(TIME_TO_SCRUB).await {
                    terminal::complain("the database's files may still hold the player's name");
                }
                format!("Removed {}.", called(&player))
            }
            Self::Prune => format!("Guests removed: {}.", host.prune().await?),
        };
        terminal::print(said)
    }
}

fn ask_to_remove(player: &Member) -> Result<()> {
    let holdings = holdings(player.games as usize, player.balance);
    let question = format!("Remove {}, with {holdings}, for good?", called(player));
    terminal::confirm(
        &question,
        "nothing was changed (--yes removes without asking)",
    )
}

async fn find(store: &Store, id: i64) -> Result<Member> {
    let found = store.member(PlayerId(id)).await?;
    found.with_context(|| format!("there is no player {id}; see `jackpeak players list`"))
}

fn name_of(player: &Member) -> &str {
    let nameless = if player.solo {
        "(the player of `jackpeak play`)"
    } else {
        "(a guest)"
    };
    player.name.as_deref().unwrap_or(nameless)
}

fn called(player: &Member) -> String {
    match &player.name {
        Some(name) => format!("player {} ({name})", player.id.0),
        None => format!("player {} {}", player.id.0, name_of(player)),
    }
}

fn period(minutes: u32) -> String {
    match minutes {
        1 => "a minute".to_owned(),
        120.. if minutes.is_multiple_of(60) => format!("{} hours", minutes / 60),
        _ => format!("{minutes} minutes"),
    }
}

/// The date in UTC.
fn date(time: Time) -> String {
    let time = jiff::Timestamp::from_millisecond(time.0).unwrap_or_default();
    time.strftime("%F").to_string()
}

async fn list(store: &Store, json: bool) -> Result<()> {
    if !json {
        terminal::print("    ID     Balance   Games  Joined      Last game   Name")?;
    }
    let mut first = PlayerId(0);
    loop {
        let players = store.members(first, 100).await?;
        for player in &players {
            match json {
                true => terminal::print(serde_json::to_string(player)?)?,
                false => terminal::print(row(player))?,
            }
        }
        match players.last() {
            Some(last) => first = PlayerId(last.id.0 + 1),
            None => return Ok(()),
        }
    }
}

fn row(player: &Member) -> String {
    let (id, balance, games) = (player.id.0, player.balance.to_string(), player.games);
    let (joined, played) = (date(player.joined_at), player.played_at.map(date));
    let (played, name) = (played.as_deref().unwrap_or("never"), name_of(player));
    format!("{id:>6}  {balance:>10}  {games:>6}  {joined}  {played:<10}  {name}")
}
