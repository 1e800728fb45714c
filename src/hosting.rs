//! What `play` and `serve` share: the address, the page, and stopping cleanly.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr, ToSocketAddrs},
    sync::Arc,
};

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use jackpeak_server::{Audience, House};
use qrcode::{QrCode, render::unicode::Dense1x2};
use tokio::net::{TcpListener, TcpSocket};

use crate::data::Claim;

pub(crate) const PORT: u16 = 5225;

static PAGE: Dir = include_dir!("$OUT_DIR/web/dist");

/// Reads `--listen`: an address and port, `localhost:8080`, or a port alone for loopback.
pub(crate) fn parse_address(text: &str) -> Result<SocketAddr, String> {
    if let Ok(port) = text.trim().trim_start_matches(':').parse() {
        return Ok(SocketAddr::from((Ipv4Addr::LOCALHOST, port)));
    }
    let found = text.trim().to_socket_addrs().into_iter().flatten();
    (found.min_by_key(SocketAddr::is_ipv6))
        .ok_or_else(|| format!("expected an address and a port, such as 127.0.0.1:{PORT}"))
}

pub(crate) fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = match address {
        SocketAddr::V4(_) => TcpSocket::new_v4()?,
        SocketAddr::V6(_) => TcpSocket::new_v6()?,
    };
    // Lets a restart have its port back at once. On Windows it would let anyone share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    // Each connection inherits this. Left alone, the system holds megabytes for one that is not read.
    socket.set_send_buffer_size(128 * 1024)?;
    socket.bind(address)?;
    socket.listen(1024)
}

pub(crate) fn bind_or_explain(address: SocketAddr) -> Result<TcpListener> {
    bind(address)
        .with_context(|| format!("cannot listen on {address} (choose another with --listen)"))
}

/// Prints for whoever is watching. A server goes on even if nobody is.
pub(crate) fn say(text: &str) {
    writeln!(io::stdout(), "{text}").ok();
}

/// An address as a QR code for a terminal, or nothing if it is too long for one.
pub(crate) fn qr_code(address: &str) -> String {
    QrCode::new(address).map_or(String::new(), |code| {
        // Most terminals are dark, so it is the light squares that are drawn.
        let mut drawing = code.render();
        drawing
            .dark_color(Dense1x2::Light)
            .light_color(Dense1x2::Dark)
            .build()
    })
}

/// Completes on Ctrl-C, or when the system asks the program to stop. It listens from this call on.
pub(crate) fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::unix::{SignalKind, signal};
        (
            signal(SignalKind::interrupt())?,
            signal(SignalKind::terminate())?,
        )
    };
    #[cfg(windows)]
    let (mut interrupt, mut terminate) = {
        use tokio::signal::windows::{ctrl_c, ctrl_close};
        (ctrl_c()?, ctrl_close()?)
    };
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

/// As [`stop_signal`], and also when the terminal is closed, which is how many players quit,
/// unless the program was started under `nohup`.
pub(crate) fn stop_or_hangup() -> io::Result<impl Future<Output = ()>> {
    let stop = stop_signal()?;
    #[cfg(unix)]
    let stop = {
        use tokio::signal::unix::{SignalKind, signal};
        // SAFETY: ignoring a signal installs no handler, and nothing else has set one for this.
        let is_protected = unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) } == libc::SIG_IGN;
        let mut hangup = signal(SignalKind::hangup())?;
        async move {
            tokio::select! {
                () = stop => {}
                _ = hangup.recv(), if !is_protected => {}
            }
        }
    };
    Ok(stop)
}

/// Serves until `stop`, and finishes the requests under way.
pub(crate) async fn serve(
    listener: TcpListener,
    house: &Arc<House>,
    audience: Audience,
    claim: Option<&Claim>,
    stop: impl Future<Output = ()>,
) {
    let stop = async {
        stop.await;
        claim.inspect(|claim| claim.withdraw());
    };
    jackpeak_server::serve(listener, house.clone(), audience, &PAGE, stop).await;
}

/// Runs a command's async part. Searches that are still winding down do not hold up the exit.
pub(crate) fn block_on<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let runtime = tokio::runtime::Runtime::new()?;
    let done = runtime.block_on(work);
    runtime.shutdown_background();
    done
}
