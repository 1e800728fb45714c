//! An order of the 52 cards.

use std::{fmt, str::FromStr};

use crate::{Card, Repeat, TextError, Unreadable, text};

/// All 52 cards, each once, in the order dealt.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Deal(pub(crate) [Card; 52]);

impl Deal {
    /// The cards in the order dealt.
    pub fn cards(&self) -> &[Card; 52] {
        &self.0
    }
}

impl TryFrom<&[Card]> for Deal {
    type Error = TextError;

    fn try_from(cards: &[Card]) -> Result<Self, TextError> {
        let mut counts = [0_usize; 52];
        for card in cards {
            counts[card.index()] += 1;
        }
        match cards.try_into() {
            Ok(cards) if counts == [1; 52] => Ok(Self(cards)),
            _ => Err(TextError(not_a_deck(cards.len(), &counts))),
        }
    }
}

/// What keeps these counts of each card from being a deck.
fn not_a_deck(count: usize, counts: &[usize; 52]) -> Unreadable {
    let counted = || Card::ALL.into_iter().zip(counts.iter().copied());
    let repeated = counted().filter(|&(_, times)| times > 1);
    let missing = counted().filter(|&(_, times)| times == 0);
    Unreadable::NotADeck {
        count,
        repeated: repeated
            .map(|(card, times)| Repeat { card, times })
            .collect(),
        missing: missing.map(|(card, _)| card).collect(),
    }
}

impl FromStr for Deal {
    type Err = TextError;

    /// Takes cards in any spelling, between white space, commas or semicolons.
    fn from_str(text: &str) -> Result<Self, TextError> {
        let cards: Vec<Card> = text::words(text, ",;")
            .map(str::parse)
            .collect::<Result<_, _>>()?;
        Self::try_from(cards.as_slice())
    }
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, rest @ ..] = &self.0;
        write!(f, "{first}")?;
        rest.iter().try_for_each(|card| write!(f, " {card}"))
    }
}

impl fmt::Debug for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Deal({self})")
    }
}

/// The number of a deal that is the same everywhere: 1 to 2⁵³ − 1, which JSON carries exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct DealNumber(u64);

impl DealNumber {
    /// The highest number.
    pub const MAX: Self = Self((1 << 53) - 1);

    /// The number, if it is in range.
    pub fn new(number: u64) -> Result<Self, TextError> {
        if (1..=Self::MAX.0).contains(&number) {
            Ok(Self(number))
        } else {
            Err(Self::refusal(&number.to_string()))
        }
    }

    /// The plain number.
    pub const fn get(self) -> u64 {
        self.0
    }

    fn refusal(text: &str) -> TextError {
        let most = Self::MAX.0;
        TextError::quoting(text, |text| Unreadable::NotADealNumber { text, most })
    }
}

impl FromStr for DealNumber {
    type Err = TextError;

    /// Takes a leading `#`, and thousands set apart by commas, spaces or underscores.
    fn from_str(text: &str) -> Result<Self, TextError> {
        let groups: Vec<_> = text::words(text.trim().trim_start_matches('#'), ",_").collect();
        let in_thousands = groups.iter().skip(1).all(|group| group.len() == 3);
        match groups.concat().parse() {
            Ok(number) if in_thousands => Self::new(number),
            _ => Err(Self::refusal(text)),
        }
    }
}

impl fmt::Display for DealNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

text::serde_as_text!(DealNumber);

/// As much of a deal as has been turned face up, by place in the deal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Shown([Option<Card>; 52]);

impl Shown {
    pub(crate) const NOTHING: Self = Self([None; 52]);

    /// The only way for a card to pass from the deal to what the player has seen.
    pub(crate) fn turn(&mut self, deal: &Deal, place: usize) -> Card {
        *self.0[place].insert(deal.0[place])
    }

    pub(crate) fn at(&self, place: usize) -> Option<Card> {
        self.0[place]
    }

    pub(crate) fn unseen(&self) -> Vec<Card> {
        let mut seen = [false; 52];
        for card in self.0.iter().flatten() {
            seen[card.index()] = true;
        }
        let unseen = |card: &Card| !seen[card.index()];
        Card::ALL.into_iter().filter(unseen).collect()
    }

    pub(crate) fn complete(&self, hidden: &[Card]) -> Option<Deal> {
        let mut hidden = hidden.iter().copied();
        let mut cards = Card::ALL;
        for (card, shown) in cards.iter_mut().zip(self.0) {
            *card = shown.or_else(|| hidden.next())?;
        }
        let deal = Deal::try_from(cards.as_slice()).ok();
        deal.filter(|_| hidden.next().is_none())
    }
}
