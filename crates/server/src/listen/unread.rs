//! A request that is answered before its body has been read.
//!
//! The next request on the connection starts where that body ends. So the rest is read, or else
//! the answer says that the connection ends here.

use std::{
    future::poll_fn,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll, ready},
    time::Duration,
};

use axum::body::Bytes;
use hyper::body::{Body, Frame, Incoming, SizeHint};
use parking_lot::Mutex;

/// A body that trails its headers by a packet is worth the wait, and a large or late one is not.
const TIME_TO_ARRIVE: Duration = Duration::from_millis(100);
const MOST_BYTES_SKIPPED: u64 = 64 * 1024;

/// A request's body, which the connection can still reach after a route has dropped it.
#[derive(Clone)]
pub(super) struct SharedBody(Arc<Mutex<Progress>>);

struct Progress {
    body: Incoming,
    /// Once nothing more will come: whether that is because it was read to its end.
    is_whole: Option<bool>,
}

impl SharedBody {
    pub(super) fn new(body: Incoming) -> Self {
        let is_whole = body.is_end_stream().then_some(true);
        Self(Arc::new(Mutex::new(Progress { body, is_whole })))
    }

    /// Reads past what is left, within limits. Says whether the connection can be used again.
    pub(super) async fn skip_rest(mut self) -> bool {
        let skip = async {
            let mut skipped = 0;
            while skipped + self.size_hint().lower() <= MOST_BYTES_SKIPPED
                && let Some(Ok(frame)) = poll_fn(|cx| Pin::new(&mut self).poll_frame(cx)).await
            {
                skipped += frame.data_ref().map_or(0, Bytes::len) as u64;
            }
        };
        tokio::time::timeout(TIME_TO_ARRIVE, skip).await.ok();
        self.0.lock().is_whole == Some(true)
    }
}

impl Body for SharedBody {
    type Data = Bytes;
    type Error = hyper::Error;

    fn poll_frame(
        self: Pin<&mut Self>,
        cx: &mut Context,
    ) -> Poll<Option<hyper::Result<Frame<Bytes>>>> {
        let mut progress = self.0.lock();
        if progress.is_whole.is_some() {
            return Poll::Ready(None);
        }
        let frame = ready!(Pin::new(&mut progress.body).poll_frame(cx));
        progress.is_whole = match &frame {
            Some(Ok(_)) => progress.body.is_end_stream().then_some(true),
            Some(Err(_)) => Some(false),
            None => Some(true),
        };
        Poll::Ready(frame)
    }

    fn size_hint(&self) -> SizeHint {
        self.0.lock().body.size_hint()
    }
}
