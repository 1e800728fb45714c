//! The least HTTP that will do. The players share the machine with the house, and a full client
//! would take as much of it as the house does.

use serde_json::Value;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

/// One kept-alive connection of one player.
pub(crate) struct Wire {
    stream: TcpStream,
    cookie: String,
    received: Vec<u8>,
}

pub(crate) struct Reply<'a> {
    pub(crate) status: u16,
    body: &'a [u8],
}

impl Reply<'_> {
    #[track_caller]
    pub(crate) fn ok(&self) -> Value {
        assert_eq!(self.status, 200, "{}", self.body.escape_ascii());
        serde_json::from_slice(self.body).unwrap()
    }
}

/// The status, and where the body starts and ends, once all the headers have come.
fn head(received: &[u8]) -> Option<(u16, usize, usize)> {
    let mut headers = [httparse::EMPTY_HEADER; 32];
    let mut head = httparse::Response::new(&mut headers);
    let httparse::Status::Complete(start) = head.parse(received).unwrap() else {
        return None;
    };
    let length = head.headers.iter().find(|it| it.name == "content-length");
    let length = length.map_or(0, |it| str::from_utf8(it.value).unwrap().parse().unwrap());
    Some((head.code.unwrap(), start, start + length))
}

impl Wire {
    pub(crate) async fn open(address: &str, cookie: &str) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Self {
            stream,
            cookie: cookie.to_owned(),
            received: Vec::with_capacity(4096),
        }
    }

    /// A `POST` if there is a body, or else a `GET`. Of a streamed answer it reads only the start.
    pub(crate) async fn ask(&mut self, route: &str, body: Option<&str>) -> Reply<'_> {
        let (method, body) = body.map_or(("GET", ""), |body| ("POST", body));
        let (cookie, length) = (&self.cookie, body.len());
        let request = format!(
            "{method} /api/v1{route} HTTP/1.1\r\nhost: localhost\r\ncookie: {cookie}\r\n\
             content-type: application/json\r\ncontent-length: {length}\r\n\r\n{body}"
        );
        self.stream.write_all(request.as_bytes()).await.unwrap();
        self.received.clear();
        loop {
            let count = self.stream.read_buf(&mut self.received).await.unwrap();
            assert!(count > 0, "the house hung up");
            if let Some((status, start, end)) = head(&self.received)
                && end <= self.received.len()
            {
                let body = &self.received[start..end];
                return Reply { status, body };
            }
        }
    }
}
