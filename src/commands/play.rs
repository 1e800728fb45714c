//! `jackpeak play`: one player on this machine.

use std::{
    net::{Ipv4Addr, SocketAddr},
    process::ExitCode,
    sync::Arc,
};

use anyhow::Result;
use jackpeak_app::Company;
use jackpeak_server::{Audience, Owner};
use jackpeak_store::{Location, Store};
use tokio::net::TcpListener;

use crate::{
    data::{Claim, Claimed, Folder},
    hosting::{self, PORT, say},
    signals, terminal,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A loopback address and port [default: 127.0.0.1:5225, or the next free port]
    #[arg(long, value_name = "ADDR", value_parser = parse_loopback)]
    listen: Option<SocketAddr>,
    #[command(flatten)]
    folder: Folder,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
    /// Let every user of this computer play these games, and erase them
    #[arg(long)]
    any_user: bool,
}

fn parse_loopback(text: &str) -> Result<SocketAddr, String> {
    let refusal = "play has no sign-in, so it listens on loopback only; to share, use `serve`";
    let address = Some(hosting::parse_address(text)?).filter(|at| at.ip().is_loopback());
    address.ok_or_else(|| refusal.to_owned())
}

pub(crate) fn run(args: Args) -> Result<ExitCode> {
    let folder = args.folder.path()?;
    let claim = match Claim::take(&folder)? {
        Claimed::Ours(claim) => claim,
        Claimed::Theirs(url) => {
            say(&format!(
                "Jackpeak is already running on this data, at {url}"
            ));
            if !args.no_open {
                open_browser(&url);
            }
            return Ok(ExitCode::SUCCESS);
        }
    };
    tracing_subscriber::fmt()
        .with_writer(std::io::stderr)
        .with_max_level(tracing::Level::ERROR)
        .log_internal_errors(false)
        .init();

    hosting::block_on(async {
        let stop = signals::stop_or_hangup()?;
        let listener = args
            .listen
            .map_or_else(bind_any, hosting::bind_or_explain)?;
        let store = Store::open(&Location::Folder(folder.clone())).await?;
        store.renew_seeds().await?;
        let house = Arc::new(jackpeak_server::house(store, Company::Alone));
        house.open(|policy| policy).await?;
        let player = house.local_player().await?;
        house.suspend_countdowns(player).await?;

        let address = listener.local_addr()?;
        let owner = (!args.any_user).then(|| find_owner(address)).flatten();
        let url = format!("http://{address}");
        claim.announce(&url);
        say(&format!("Jackpeak is at {url}"));
        say(&format!(
            "Games are saved in {}. Press Ctrl-C to stop.",
            folder.display()
        ));
        if !args.no_open {
            // Some browsers do not return until they are closed.
            std::thread::spawn(move || open_browser(&url));
        }
        let audience = Audience::Local { player, owner };
        hosting::serve(listener, &house, audience, Some(&claim), stop).await;

        // Otherwise a game whose time ran out unwatched would come back paused.
        let settled = house.settle_overdue(player).await;
        house.storage().close().await;
        Ok(settled.map(|()| ExitCode::SUCCESS)?)
    })
}

fn find_owner(address: SocketAddr) -> Option<Arc<Owner>> {
    let owner = Owner::find(address.ip()).inspect_err(|why| {
        terminal::complain(format_args!(
            "other users of this computer can reach your games, since the system does not say \
             whose a connection is: {why}"
        ))
    });
    owner.ok().map(Arc::new)
}

/// A browser keeps its settings by port, so the same few are tried before any other.
fn bind_any() -> Result<TcpListener> {
    let at = |port| SocketAddr::from((Ipv4Addr::LOCALHOST, port));
    let usual = (PORT..PORT + 10).find_map(|port| hosting::bind(at(port)).ok());
    usual.map_or_else(|| hosting::bind_or_explain(at(0)), Ok)
}

fn open_browser(url: &str) {
    if webbrowser::open(url).is_err() {
        say("No browser could be opened. Open that address in one to play.");
    }
}
