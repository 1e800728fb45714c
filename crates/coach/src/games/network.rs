//! A game's trained network. `examples/train` makes their files.

use std::sync::OnceLock;

use crate::engine::{Board, net::Net};

/// A network that is read when it is first needed.
pub(crate) struct Network {
    net: OnceLock<Net>,
    read: fn(&[u8]) -> Net,
    built_in: Option<&'static [u8]>,
}

/// The network of a board, from its file in `weights`. The site fetches those files instead.
macro_rules! network {
    ($board:ty, $file:literal) => {{
        #[cfg(not(all(feature = "supplied-networks", target_family = "wasm")))]
        const BUILT_IN: Option<&[u8]> = Some(include_bytes!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/weights/",
            $file
        )));
        #[cfg(all(feature = "supplied-networks", target_family = "wasm"))]
        const BUILT_IN: Option<&[u8]> = None;
        Network::new::<$board>(BUILT_IN)
    }};
}
pub(super) use network;

impl Network {
    pub(super) const fn new<B: Board>(built_in: Option<&'static [u8]>) -> Self {
        Self {
            net: OnceLock::new(),
            read: Net::from_bytes::<B>,
            built_in,
        }
    }

    pub(super) fn get(&self) -> &Net {
        self.load(|| self.built_in.expect("`supply_network` has been called"))
    }

    pub(super) fn load<'a>(&self, weights: impl FnOnce() -> &'a [u8]) -> &Net {
        self.net.get_or_init(|| (self.read)(weights()))
    }
}
