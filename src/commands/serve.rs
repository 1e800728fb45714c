//! `jackpeak serve`: many players, one jackpot.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    num::NonZeroU32,
    process::ExitCode,
    sync::Arc,
};

use anyhow::{Result, bail};
use jackpeak_app::{Company, PlayerId, Storage};
use jackpeak_house::{Pence, Policy};
use jackpeak_server::{Audience, Limits, PublicUrl};
use jackpeak_store::{Location, Store};
use tracing_subscriber::{filter::Targets, prelude::*};

use crate::{
    data::{Claim, Claimed, Database},
    hosting::{self, PORT, say},
    signals,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDR", value_parser = hosting::parse_address)]
    #[arg(default_value_t = SocketAddr::from((Ipv4Addr::UNSPECIFIED, PORT)))]
    listen: SocketAddr,
    #[command(flatten)]
    database: Database,
    /// The address that players type, if a proxy stands between; https makes cookies Secure
    #[arg(long, value_name = "URL")]
    public_url: Option<PublicUrl>,
    /// Give no hints in games for a stake
    #[arg(long)]
    no_staked_hints: bool,
    /// What to log to standard error: error, warn, info, or debug for every request
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: tracing::Level,
    #[command(flatten)]
    money: Money,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Clone, Copy, clap::Args)]
#[command(next_help_heading = "Money (kept in the database until changed)")]
struct Money {
    /// What a new player gets, and a refill gives [at first: 100]
    #[arg(long, value_name = "POUNDS")]
    starting_balance: Option<Pence>,
    /// What the jackpot starts at [at first: 10]
    #[arg(long, value_name = "POUNDS")]
    jackpot_start: Option<Pence>,
    /// What a staked deal adds to the jackpot, in percent of its Win Rate [at first: 100]
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u16).range(..=10_000))]
    jackpot_growth: Option<u16>,
}

impl Money {
    fn over(self, policy: Policy) -> Policy {
        Policy {
            starting_balance: self.starting_balance.unwrap_or(policy.starting_balance),
            jackpot_start: self.jackpot_start.unwrap_or(policy.jackpot_start),
            jackpot_growth: self.jackpot_growth.unwrap_or(policy.jackpot_growth),
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Limits")]
struct LimitArgs {
    /// For each player, and for each address that is not signed in
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.requests_per_second)]
    requests_per_second: NonZeroU32,
    /// New guests from each address
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.guests_per_hour)]
    guests_per_hour: NonZeroU32,
    /// Connections open at one time
    #[arg(long, value_name = "N", default_value_t = Limits::DEFAULT.connections)]
    max_connections: NonZeroU32,
    /// Take a client's address from the last entry of X-Forwarded-For
    #[arg(long)]
    trust_proxy: bool,
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let location = args.database.location()?;
    let claim = match &location {
        Location::Postgres(_) => None,
        Location::Folder(folder) => match Claim::take(folder)? {
            Claimed::Ours(claim) => Some(claim),
            Claimed::Theirs(url) => bail!(
                "another Jackpeak, at {url}, is using {}; servers can share only PostgreSQL",
                folder.display()
            ),
        },
    };
    start_log(args.log);
    let limits = Limits {
        requests_per_second: args.limits.requests_per_second,
        guests_per_hour: args.limits.guests_per_hour,
        connections: args.limits.max_connections,
        trust_proxy: args.limits.trust_proxy,
    };
    allow_files(u64::from(limits.connections.get()) + 128);

    hosting::block_on(async {
        let stop = signals::stop()?;
        let listener = hosting::bind_or_explain(args.listen)?;
        let store = Store::open(&location).await?;
        store.renew_seeds().await?;
        let money = args.money;
        let house = jackpeak_server::house(store, Company::Shared);
        let house = Arc::new(house.with_staked_hints(!args.no_staked_hints));
        house.open(move |policy| money.over(policy)).await?;

        let address = listener.local_addr()?;
        let cookie = house.storage().front_door().await?.cookie;
        let unclaimed = unclaimed_solo_player(house.storage()).await?;
        let (url, outside) = urls(address, args.public_url.as_ref());
        // A full disk may prevent it, and must not prevent play.
        let given_out = outside.clone().unwrap_or(url.clone());
        house.storage().note_address(&given_out).await.ok();
        announce(&url, outside.as_deref(), unclaimed);
        claim.as_ref().inspect(|claim| claim.announce(&url));
        let version = env!("CARGO_PKG_VERSION");
        tracing::info!(version, %address, database = %location, "started");
        let public_url = args.public_url;
        let audience = Audience::Shared {
            public_url,
            address: given_out,
            cookie,
            limits,
        };
        hosting::serve(listener, &house, audience, claim.as_ref(), stop).await;
        house.storage().close().await;
        tracing::info!("stopped");
        Ok(ExitCode::SUCCESS)
    })
}

/// JSON lines, from our own crates alone: a library's log might hold a query or its values.
fn start_log(level: tracing::Level) {
    let lines = tracing_subscriber::fmt::layer().json().flatten_event(true);
    let lines = lines
        .with_writer(std::io::stderr)
        .log_internal_errors(false);
    let ours = Targets::new().with_target("jackpeak", level);
    tracing_subscriber::registry().with(lines).with(ours).init();
}

/// Each connection is an open file, and systems start a program with room for few.
fn allow_files(wanted: u64) {
    if let Ok(allowed) = rlimit::increase_nofile_limit(wanted)
        && allowed < wanted
    {
        tracing::warn!(
            allowed,
            wanted,
            "the system allows fewer open files than connections"
        );
    }
}

/// The URL for this machine, and the one for other devices if they can reach it.
fn urls(address: SocketAddr, public_url: Option<&PublicUrl>) -> (String, Option<String>) {
    let url = |ip| format!("http://{}", SocketAddr::new(ip, address.port()));
    let (here, outside) = match address.ip() {
        any if any.is_unspecified() => (Ipv4Addr::LOCALHOST.into(), local_network_address()),
        ip => (ip, (!ip.is_loopback()).then_some(ip)),
    };
    (
        url(here),
        public_url.map(PublicUrl::to_string).or(outside.map(url)),
    )
}

/// The player of `jackpeak play`, if they have games here and no way to reach them.
async fn unclaimed_solo_player(store: &Store) -> Result<Option<PlayerId>> {
    let Some(id) = store.house().await?.local_player else {
        return Ok(None);
    };
    let solo = store.member(id).await?;
    Ok(solo
        .filter(|it| it.games > 0 && it.devices == 0 && it.name.is_none())
        .map(|it| it.id))
}

fn announce(here: &str, outside: Option<&str>, unclaimed: Option<PlayerId>) {
    say(&format!("Jackpeak is at {here}"));
    if let Some(outside) = outside {
        say(&format!("Other players can join at {outside}"));
        say(&hosting::qr_code(outside));
    }
    if let Some(PlayerId(id)) = unclaimed {
        say(&format!(
            "To go on with the games that you played alone here, run `jackpeak players link {id}` \
             on this data."
        ));
    }
}

/// Home networks are nearly always 192.168; containers and VPNs take the other private ranges.
fn local_network_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?;
    let private = interfaces
        .iter()
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(ip) if ip.is_private() => Some(ip),
            _ => None,
        });
    let unlikeliness = |ip: &Ipv4Addr| [192, 10, 172].iter().position(|&it| it == ip.octets()[0]);
    private.min_by_key(unlikeliness).map(IpAddr::V4)
}
