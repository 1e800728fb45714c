//! What `play` and `serve` share: the address, the page and the runtime.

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

/// Serves until `stop`, and finishes the requests under way.
pub(crate) async fn serve(
    listener: TcpListener,
    house: &Arc<House>,
    audience: Audience,
    claim: Option<&Claim>,
    stop: impl Future,
) {
    let stop = Box::pin(async {
        stop.await;
        claim.inspect(|claim| claim.withdraw());
    });
    jackpeak_server::serve(listener, house.clone(), audience, &PAGE, stop).await;
}

/// Runs a command's async part. Searches that are still winding down do not hold up the exit.
pub(crate) fn block_on<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    let runtime = tokio::runtime::Runtime::new()?;
    let done = runtime.block_on(work);
    runtime.shutdown_background();
    done
}
