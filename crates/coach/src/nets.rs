//! The trained networks. `examples/train` makes their files.

use std::sync::LazyLock;

use crate::engine::{net::Net, tripeaks::TriPeaks, vegas::Vegas};

pub(crate) static VEGAS: LazyLock<Net> =
    LazyLock::new(|| Net::from_bytes::<Vegas>(include_bytes!("../weights/vegas.bin")));

pub(crate) static TRIPEAKS: LazyLock<Net> =
    LazyLock::new(|| Net::from_bytes::<TriPeaks>(include_bytes!("../weights/tripeaks.bin")));
