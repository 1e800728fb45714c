//! Connections: how many, how slow, and how they end.

mod socket;

use std::{io::Write, net::IpAddr, pin::pin, time::Duration};

use axum::Router;
use hyper::{Request, server::conn::http1, service::Service};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
    service::TowerToHyperService,
};
use tokio::net::{TcpListener, TcpStream};

use self::socket::Socket;
use crate::{
    Limits, Server,
    limits::customer,
    places::{Place, Places},
    problem::Problem,
    rejection::Rejection,
};

/// A connection may take this long to send a request's headers, or sit idle between requests.
const IDLE_TIME: Duration = Duration::from_secs(75);
const MOST_HEADER_BYTES: usize = 64 * 1024;
const TIME_TO_FINISH: Duration = Duration::from_secs(5);

/// Room for open connections.
pub(crate) struct Seats {
    places: Places<IpAddr>,
    most_for_an_address: usize,
}

impl Seats {
    pub(crate) fn new(limits: Limits) -> Self {
        let most = limits.connections.get() as usize;
        Self {
            places: Places::new(most, 1),
            most_for_an_address: if limits.trust_proxy {
                most
            } else {
                most.div_ceil(2)
            },
        }
    }

    fn take(&self, peer: IpAddr) -> Option<Place<IpAddr>> {
        self.places
            .take(customer(peer), self.most_for_an_address)
            .ok()
    }
}

pub(crate) async fn accept(
    listener: TcpListener,
    router: Router,
    app: &Server,
    seats: Seats,
    stop: impl Future<Output = ()>,
) {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(IDLE_TIME)
        .max_buf_size(MOST_HEADER_BYTES);

    let open = GracefulShutdown::new();
    let mut stop = pin!(stop);
    loop {
        let (stream, peer) = tokio::select! {
            () = &mut stop => break,
            accepted = listener.accept() => match accepted {
                Ok(accepted) => accepted,
                Err(error) => {
                    tracing::warn!(%error, "could not accept a connection");
                    tokio::time::sleep(Duration::from_millis(100)).await;
                    continue;
                }
            },
        };
        let Some(seat) = seats.take(peer.ip()) else {
            turn_away(stream);
            continue;
        };
        let routes = TowerToHyperService::new(router.clone());
        let service = hyper::service::service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(peer);
            routes.call(request)
        });
        let socket = TokioIo::new(Socket::new(stream));
        let connection = open.watch(http.serve_connection(socket, service));
        let gauge = app.metrics.connections.clone();
        tokio::spawn(async move {
            gauge.inc();
            // A client that breaks its connection has only itself to tell.
            connection.await.ok();
            gauge.dec();
            drop(seat);
        });
    }

    drop(listener);
    app.closing.send_replace(true);
    if (tokio::time::timeout(TIME_TO_FINISH, open.shutdown()).await).is_err() {
        tracing::warn!("some requests did not finish in time");
    }
}

/// Answers without waiting for the request, so that a refused connection holds nothing.
fn turn_away(stream: TcpStream) {
    let problem = Problem::from(Rejection::TooManyConnections);
    let body = serde_json::to_string(&problem).expect("a problem is JSON");
    let answer = format!(
        "HTTP/1.1 503 Service Unavailable\r\ncontent-type: application/problem+json\r\n\
         retry-after: 1\r\nconnection: close\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    );
    if let Ok(mut stream) = stream.into_std() {
        // Closing with the request unread would reset the connection and lose the answer.
        std::io::Read::read(&mut stream, &mut [0; 4096]).ok();
        stream.write_all(answer.as_bytes()).ok();
    }
}
