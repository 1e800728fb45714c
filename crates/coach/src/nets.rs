//! The trained networks, and the points of the play-out rule. `examples/train` makes their files.

use std::sync::LazyLock;

use crate::engine::{
    net::Net,
    tripeaks::{TriPeaks, playout::Points},
    vegas::Vegas,
};

pub(crate) static VEGAS: LazyLock<Net> =
    LazyLock::new(|| Net::from_bytes::<Vegas>(include_bytes!("../weights/vegas.bin")));

pub(crate) static TRIPEAKS: LazyLock<Net> =
    LazyLock::new(|| Net::from_bytes::<TriPeaks>(include_bytes!("../weights/tripeaks.bin")));

pub(crate) static POINTS: LazyLock<Points> = LazyLock::new(|| {
    let (points, _) = include_bytes!("../weights/points.bin").as_chunks();
    let points: Vec<f32> = points.iter().copied().map(f32::from_le_bytes).collect();
    points.try_into().expect("the traits changed: train again")
});
