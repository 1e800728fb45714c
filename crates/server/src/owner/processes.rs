//! Finds whose a socket is on macOS and Windows, by the process that has it.

use std::{io, net::SocketAddr};

use listeners::{Listener, Protocol};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System, Uid, UpdateKind};

/// The users who count as the owner.
pub(super) struct Users(Vec<Uid>);

/// `None` if the system will not say, as it may not of another user's process.
fn user_of(process: u32) -> Option<Uid> {
    let (mut system, process) = (System::new(), Pid::from_u32(process));
    let user = ProcessRefreshKind::nothing().with_user(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[process]), true, user);
    system.process(process)?.user_id().cloned()
}

impl Users {
    /// Under `sudo`, the browser is still that of whoever typed it.
    pub(super) fn of_this_process() -> io::Result<Self> {
        let me = user_of(std::process::id()).ok_or(io::ErrorKind::Unsupported)?;
        let typist = std::env::var("SUDO_UID").ok();
        let typist = typist.and_then(|id| id.parse::<Uid>().ok());
        Ok(Self([me].into_iter().chain(typist).collect()))
    }

    /// Whether they have every socket at `client`: the list does not say where each one leads.
    /// `None` if there is none, which is how another user's looks on macOS.
    pub(super) fn have(&self, client: SocketAddr, _: SocketAddr) -> io::Result<Option<bool>> {
        let sockets = listeners::get_all().map_err(|error| io::Error::other(error.to_string()))?;
        // Windows lists closed connections under process 0.
        let is_there = |it: &&Listener| {
            (it.protocol == Protocol::TCP && it.process.pid != 0)
                && it.socket.port() == client.port()
                && it.socket.ip().to_canonical() == client.ip()
        };
        let is_ours =
            |it: &Listener| user_of(it.process.pid).is_some_and(|it| self.0.contains(&it));
        let verdicts = sockets.iter().filter(is_there).map(is_ours);
        Ok(verdicts.reduce(|all, next| all && next))
    }
}
