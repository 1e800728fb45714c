//! Connections: how many, how slow, and how they end.

mod socket;
mod unread;

use std::{convert::Infallible, io::Write, net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::Router;
use hyper::{
    Request,
    header::{CONNECTION, HeaderValue},
    server::conn::http1,
    service::Service,
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    server::graceful::GracefulShutdown,
    service::TowerToHyperService,
};
use jackpeak_app::{Error, ServiceError};
use tokio::net::{TcpListener, TcpStream};

use self::{socket::Socket, unread::SharedBody};
use crate::{
    owner::{Owner, Stranger},
    problem::Problem,
    state::Server,
};

/// A connection may take this long to send a request's headers, or sit idle between requests.
const IDLE_TIME: Duration = Duration::from_secs(75);
const MOST_HEADER_BYTES: usize = 64 * 1024;
const TIME_TO_FINISH: Duration = Duration::from_secs(5);

pub(crate) async fn accept(
    listener: TcpListener,
    router: Router,
    app: &Server,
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
        let Some(place) = app.addresses.connection(peer.ip()) else {
            turn_away(stream);
            continue;
        };
        let routes = TowerToHyperService::new(router.clone());
        let (http, watcher, owner) = (http.clone(), open.watcher(), app.owner().cloned());
        let gauge = app.metrics.connections.clone();
        tokio::spawn(async move {
            gauge.inc();
            let is_stranger = match owner {
                Some(owner) => !is_owners(&stream, peer, owner).await,
                None => false,
            };
            let service = hyper::service::service_fn(move |request: Request<_>| {
                let mut request = request.map(SharedBody::new);
                request.extensions_mut().insert(peer);
                if is_stranger {
                    request.extensions_mut().insert(Stranger);
                }
                let (body, answer) = (request.body().clone(), routes.call(request));
                async move {
                    let mut answer = answer.await?;
                    if !body.skip_rest().await || is_stranger {
                        let close = HeaderValue::from_static("close");
                        answer.headers_mut().insert(CONNECTION, close);
                    }
                    Ok::<_, Infallible>(answer)
                }
            });
            let socket = TokioIo::new(Socket::new(stream));
            let connection = watcher.watch(http.serve_connection(socket, service));
            // A client that breaks its connection has only itself to tell.
            connection.await.ok();
            gauge.dec();
            drop(place);
        });
    }

    drop(listener);
    app.closing.send_replace(true);
    if (tokio::time::timeout(TIME_TO_FINISH, open.shutdown()).await).is_err() {
        tracing::warn!("some requests did not finish in time");
    }
}

async fn is_owners(stream: &TcpStream, client: SocketAddr, owner: Arc<Owner>) -> bool {
    let Ok(server) = stream.local_addr() else {
        return false;
    };
    let made = tokio::task::spawn_blocking(move || owner.made(client, server)).await;
    // The answer may be about some other socket, or none, if this one was reset meanwhile.
    made.unwrap_or(false) && stream.peer_addr().is_ok()
}

/// Answers without waiting for the request, so that a refused connection holds nothing.
fn turn_away(stream: TcpStream) {
    let problem = Problem::from(Error::from(ServiceError::TooManyConnections));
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
