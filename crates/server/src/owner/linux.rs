//! Asks Linux whose one socket is, as `ss` does (see `man sock_diag`).
//!
//! The answer takes the same short time however many sockets there are, and needs no look into
//! the other process, which a browser's sandbox would prevent.

use std::{
    io::{self, Read},
    net::{IpAddr, SocketAddr},
};

use socket2::{Domain, Socket, Type};

const SOCK_DIAG_BY_FAMILY: u16 = 20;
const LOOPBACK_INTERFACE: u32 = 1;
const ROOT: u32 = 0;

/// Places in an answer, which is an `nlmsghdr` and then an `inet_diag_msg` or an error's number.
const KIND_AT: usize = 4;
const ERROR_AT: usize = 16;
const FAR_PORT_AT: usize = 22;
const USER_AT: usize = 80;
const INODE_AT: usize = 84;

/// The users who count as the owner.
pub(super) struct Users(Vec<u32>);

impl Users {
    /// Root can read the data anyway. Under `sudo`, the browser is still that of whoever typed it.
    pub(super) fn of_this_process() -> io::Result<Self> {
        // SAFETY: it only reads the process's credentials.
        let mut users = vec![unsafe { libc::geteuid() }, ROOT];
        let typist = std::env::var("SUDO_UID").ok();
        users.extend(typist.and_then(|id| id.parse::<u32>().ok()));
        Ok(Self(users))
    }

    /// Whether one of them has the socket at `client`. `None` if there is no such socket.
    pub(super) fn have(&self, client: SocketAddr, server: SocketAddr) -> io::Result<Option<bool>> {
        let diagnosis = Some(libc::NETLINK_SOCK_DIAG.into());
        let mut kernel = Socket::new(Domain::from(libc::AF_NETLINK), Type::DGRAM, diagnosis)?;
        kernel.send(&request(client, server))?;
        let mut answer = [0; 1024];
        let length = kernel.read(&mut answer)?;
        let answer = &answer[..length];

        if u16::from_ne_bytes(field(answer, KIND_AT)?) != SOCK_DIAG_BY_FAMILY {
            return match -i32::from_ne_bytes(field(answer, ERROR_AT)?) {
                libc::ENOENT => Ok(None),
                error => Err(io::Error::from_raw_os_error(error)),
            };
        }
        // Failing a connection, the kernel answers with any listener at the client's port.
        if u16::from_be_bytes(field(answer, FAR_PORT_AT)?) != server.port() {
            return Ok(None);
        }
        // A socket that has been closed has no inode, and is reported as root's.
        let is_open = u32::from_ne_bytes(field(answer, INODE_AT)?) != 0;
        let user = u32::from_ne_bytes(field(answer, USER_AT)?);
        Ok(Some(is_open && self.0.contains(&user)))
    }
}

fn field<const N: usize>(answer: &[u8], at: usize) -> io::Result<[u8; N]> {
    let bytes = answer.get(at..).and_then(<[u8]>::first_chunk);
    bytes.copied().ok_or(io::ErrorKind::UnexpectedEof.into())
}

/// An `nlmsghdr`, and an `inet_diag_req_v2` that names one TCP socket.
fn request(near: SocketAddr, far: SocketAddr) -> Vec<u8> {
    let family = match near {
        SocketAddr::V4(_) => libc::AF_INET,
        SocketAddr::V6(_) => libc::AF_INET6,
    };
    let address = |end: SocketAddr| match end.ip() {
        IpAddr::V4(ip) => [&ip.octets()[..], &[0; 12]].concat(),
        IpAddr::V6(ip) => ip.octets().to_vec(),
    };
    let (length, sequence_and_sender) = (72_u32, [0; 8]);
    let (any_state, no_cookie) = ([0xFF; 4], [0xFF; 8]);
    [
        &length.to_ne_bytes()[..],
        &SOCK_DIAG_BY_FAMILY.to_ne_bytes(),
        &(libc::NLM_F_REQUEST as u16).to_ne_bytes(),
        &sequence_and_sender,
        &[family as u8, libc::IPPROTO_TCP as u8, 0, 0],
        &any_state,
        &near.port().to_be_bytes(),
        &far.port().to_be_bytes(),
        &address(near),
        &address(far),
        &LOOPBACK_INTERFACE.to_ne_bytes(),
        &no_cookie,
    ]
    .concat()
}

#[cfg(test)]
mod tests {
    use std::net::{Shutdown, TcpListener, TcpStream};

    use super::*;

    #[test]
    fn a_socket_is_its_makers_while_it_is_open() {
        // SAFETY: it only reads the process's credentials.
        let me = unsafe { libc::geteuid() };
        let (mine, anothers) = (Users(vec![me]), Users(vec![me + 1]));
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = listener.local_addr().unwrap();
        let stream = TcpStream::connect(server).unwrap();
        let client = stream.local_addr().unwrap();
        assert_eq!(mine.have(client, server).unwrap(), Some(true));
        assert_eq!(anothers.have(client, server).unwrap(), Some(false));

        // As `nc` does once it has sent its request.
        stream.shutdown(Shutdown::Write).unwrap();
        assert_eq!(mine.have(client, server).unwrap(), Some(true));
        drop(stream);
        let with_root = Users(vec![me, ROOT]);
        assert_ne!(with_root.have(client, server).unwrap(), Some(true));
        assert_eq!(mine.have(server, server).unwrap(), None, "a listener");
    }
}
