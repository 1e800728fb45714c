//! Cards as other programs' boards spell them: run together, suit first, or after a `+` or `-`.

use jackpeak_rules::{Card, is_invisible};

#[derive(Clone, Copy)]
pub(crate) struct Spelled {
    pub(crate) card: Card,
    /// The `+` or `-` before it.
    pub(crate) sign: Option<char>,
    /// How many characters of its word come after it.
    pub(crate) before_end: usize,
}

/// The cards of a word, if it has nothing else.
pub(crate) fn cards_of(word: &str) -> Option<Vec<Spelled>> {
    let visible: Vec<char> = word.chars().filter(|&sign| !is_invisible(sign)).collect();
    let (mut rest, mut cards) = (&visible[..], Vec::new());
    while let Some(&first) = rest.first() {
        let sign = Some(first).filter(|sign| matches!(sign, '+' | '-'));
        rest = &rest[usize::from(sign.is_some())..];
        let (card, length) =
            (2..=3).find_map(|length| Some((card(rest.get(..length)?)?, length)))?;
        rest = &rest[length..];
        cards.push(Spelled {
            card,
            sign,
            before_end: rest.len(),
        });
    }
    Some(cards)
}

/// No suit is also a rank, so either may come first.
fn card(signs: &[char]) -> Option<Card> {
    let suit_last = signs[1..].iter().chain(&signs[..1]);
    let spellings = [String::from_iter(signs), String::from_iter(suit_last)];
    spellings.iter().find_map(|text| text.parse().ok())
}
