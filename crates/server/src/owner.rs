//! Under `play`, keeps the other users of this computer out.
//!
//! There is no sign-in, and any user can connect to a loopback port. But both ends of such a
//! connection are on this computer, so the system knows whose the other end is.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(target_os = "macos", windows))]
mod processes;

use std::{
    io,
    net::{IpAddr, SocketAddr, TcpListener, TcpStream},
};

#[cfg(target_os = "linux")]
use self::linux::Users;
#[cfg(any(target_os = "macos", windows))]
use self::processes::Users;

/// Marks the requests of a connection that is another user's.
#[derive(Clone, Copy)]
pub(crate) struct Stranger;

/// The user who started the program.
pub struct Owner(Users);

impl Owner {
    /// Fails if this system cannot tell whose a connection to this loopback address is. That is
    /// found out by trying one, so that a system which cannot tell never shuts the owner out.
    pub fn find(address: IpAddr) -> io::Result<Self> {
        let users = Users::of_this_process()?;
        let listener = TcpListener::bind((address, 0))?;
        let client = TcpStream::connect(listener.local_addr()?)?;
        match users.have(client.local_addr()?, client.peer_addr()?)? {
            Some(true) => Ok(Self(users)),
            _ => Err(io::Error::other("it does not list its connections")),
        }
    }

    /// Whether the owner made the connection from `client` to `server`. It may take milliseconds.
    pub(crate) fn made(&self, client: SocketAddr, server: SocketAddr) -> bool {
        let found = self.0.have(client, server);
        let found = found.inspect_err(|error| tracing::error!(%error, "cannot tell who connected"));
        found.is_ok_and(|is_ours| is_ours.unwrap_or_else(is_under_wsl))
    }
}

/// There the owner's browser runs on Windows, and Linux may know nothing of its socket.
fn is_under_wsl() -> bool {
    let kernel = std::fs::read_to_string("/proc/sys/kernel/osrelease");
    kernel.is_ok_and(|name| name.to_lowercase().contains("microsoft"))
}

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
enum Users {}

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
impl Users {
    fn of_this_process() -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn have(&self, _: SocketAddr, _: SocketAddr) -> io::Result<Option<bool>> {
        match *self {}
    }
}
