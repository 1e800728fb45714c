//! The trained networks. `examples/train` makes their files.

use std::sync::OnceLock;

use jackpeak_rules::Rules;

use crate::{
    engine::{
        net::Net,
        tripeaks::TriPeaks,
        vegas::{
            Vegas,
            klondike::{DrawOne, DrawThree},
        },
    },
    variant::Variant,
};

static VEGAS: OnceLock<Net> = OnceLock::new();
static TRIPEAKS: OnceLock<Net> = OnceLock::new();
static DRAW_ONE: OnceLock<Net> = OnceLock::new();
static DRAW_THREE: OnceLock<Net> = OnceLock::new();

pub(crate) fn of(rules: Rules) -> &'static Net {
    loaded(rules, built_in)
}

/// Gives the coach the network of a game: the bytes of its file in this crate's `weights` folder.
/// A WebAssembly program must do so before it asks for a hint, a review or a grade in that game.
///
/// # Panics
///
/// If the bytes are not of that file's size.
#[cfg(feature = "supplied-networks")]
pub fn supply_network(game: jackpeak_rules::Game, weights: &[u8]) {
    supply_network_with_rules(game.into(), weights);
}

/// [`supply_network`] for any rules. Their text is the name of the file: `klondike3.bin`.
///
/// # Panics
///
/// If the bytes are not of that file's size.
#[cfg(feature = "supplied-networks")]
pub fn supply_network_with_rules(rules: Rules, weights: &[u8]) {
    loaded(rules, |_| weights);
}

fn loaded<'a>(rules: Rules, weights: impl FnOnce(Rules) -> &'a [u8]) -> &'static Net {
    let (net, read): (_, fn(&[u8]) -> Net) = match Variant::of(rules) {
        Variant::Vegas => (&VEGAS, Net::from_bytes::<Vegas>),
        Variant::TriPeaks => (&TRIPEAKS, Net::from_bytes::<TriPeaks>),
        Variant::DrawOne => (&DRAW_ONE, Net::from_bytes::<DrawOne>),
        Variant::DrawThree => (&DRAW_THREE, Net::from_bytes::<DrawThree>),
    };
    net.get_or_init(|| read(weights(rules)))
}

#[cfg(not(all(feature = "supplied-networks", target_family = "wasm")))]
fn built_in(rules: Rules) -> &'static [u8] {
    match Variant::of(rules) {
        Variant::Vegas => include_bytes!("../weights/vegas.bin"),
        Variant::TriPeaks => include_bytes!("../weights/tripeaks.bin"),
        Variant::DrawOne => include_bytes!("../weights/klondike1.bin"),
        Variant::DrawThree => include_bytes!("../weights/klondike3.bin"),
    }
}

#[cfg(all(feature = "supplied-networks", target_family = "wasm"))]
fn built_in(rules: Rules) -> &'static [u8] {
    panic!("`supply_network` has not been called for {rules:?}")
}
