//! A deal on one line, among other columns.

use std::{collections::HashSet, ops::Range};

use jackpeak_rules::{Card, Deal, described::Slot};

use crate::{
    DECK, DealFileError, LayoutError, PILES,
    label::Label,
    words::{Word, count_lists, slot, words},
};

/// More words than this among the cards are another notation, rather than slips.
const MOST_MISTYPED: usize = 3;

/// The 52 bare cards of a line, of which some may be unknown.
pub(crate) fn cards(line: &str) -> Result<Vec<Slot>, DealFileError> {
    cards_among(line, &words(line))
}

/// As [`cards`], unless the line calls its first cards the stock, which in our order comes last.
pub(crate) fn whole(line: &str) -> Result<Vec<Slot>, DealFileError> {
    let words = words(line);
    let label = words.iter().take_while(|word| word.card.is_none()).last();
    match label.and_then(|word| Label::named(word.text)) {
        Some(Label::Stock) => Err(LayoutError::UnknownForm.into()),
        _ => cards_among(line, &words),
    }
}

fn cards_among(line: &str, words: &[Word]) -> Result<Vec<Slot>, DealFileError> {
    check_lists(line, words)?;
    match deal(words) {
        Ok(deal) => Ok(deal.cards().map(Some).into()),
        Err(fault) => with_unknown_cards(words).ok_or(fault),
    }
}

/// A `0` could as well be another column, so the line must have nothing else.
fn with_unknown_cards(words: &[Word]) -> Option<Vec<Slot>> {
    let slots = words.iter().map(|word| slot(word.text).ok());
    let slots: Vec<Slot> = slots.collect::<Option<_>>()?;
    let is_even = |rest: &[Word]| rest.iter().all(|word| word.spaced == rest[0].spaced);
    (slots.len() == DECK && slots.contains(&None) && is_even(&words[1..])).then_some(slots)
}

/// Refuses a list for each pile, since programs differ on which end of the stock is its top.
pub(crate) fn check_lists(text: &str, words: &[Word]) -> Result<(), LayoutError> {
    let run = &words[longest_run(words)];
    let lists = run.chunk_by(|a, b| a.list == b.list);
    let sizes = lists.filter(|list| list[0].list.is_some()).map(<[_]>::len);
    match sizes.collect::<HashSet<_>>().len() > 1 && count_lists(text) >= PILES {
        false => Ok(()),
        true if run.len() == DECK || run.len() == words.len() => Err(LayoutError::ListsWithoutKeys),
        true => Err(LayoutError::UnknownForm),
    }
}

fn longest_run(words: &[Word]) -> Range<usize> {
    let length = |start: usize| words[start..].iter().map_while(|word| word.card).count();
    let starts = (0..words.len()).filter(|&at| at == 0 || words[at - 1].card.is_none());
    let start = starts.rev().max_by_key(|&at| length(at)).unwrap_or(0);
    start..start + length(start)
}

/// The deal is the line's longest run of cards. What comes before and after it is other columns.
pub(crate) fn deal(words: &[Word]) -> Result<Deal, DealFileError> {
    let run = own_columns(words, longest_run(words));
    let cards: Vec<Card> = words[run.clone()]
        .iter()
        .flat_map(|word| word.card)
        .collect();
    if cards.len() < DECK {
        if is_foreign(words, cards.len()) {
            return Err(LayoutError::UnknownForm.into());
        }
        if let Some(word) = mistyped(words, run.clone()) {
            word.text.parse::<Card>()?;
        }
    }
    let rest = words[..run.start].iter().chain(&words[run.end..]);
    let others: HashSet<Card> = rest.filter_map(|word| word.card).collect();
    // A column of TriPeaks moves has at most 28 cards.
    if others.len() == DECK || cards.len() >= 2 * DECK {
        return Err(LayoutError::SeveralDeals.into());
    }
    Ok(Deal::try_from(cards.as_slice())?)
}

/// Whether the words among the cards are a part of some form. To call one "not a card" would invite
/// taking it out, which leaves 52 cards in an order that may not be ours.
fn is_foreign(words: &[Word], longest_run: usize) -> bool {
    let cards: Vec<Card> = words.iter().filter_map(|word| word.card).collect();
    let is_card = |word: &Word| word.card.is_some();
    let among = match (
        words.iter().position(is_card),
        words.iter().rposition(is_card),
    ) {
        (Some(first), Some(last)) => last + 1 - first - cards.len(),
        _ => return words.len() >= DECK,
    };
    // One slip leaves a run of half the deck.
    Deal::try_from(cards.as_slice()).is_ok() || (among > MOST_MISTYPED && longest_run < DECK / 2)
}

/// The 52 cards of a longer run that fill whole columns, where a neighbouring column happens to
/// hold a card. With a column for each card there is no telling, and the run stays as it is.
fn own_columns(words: &[Word], run: Range<usize>) -> Range<usize> {
    let opens_column = |at: usize| at == run.start || at == run.end || !words[at].spaced;
    (run.start..(run.end + 1).saturating_sub(DECK))
        .map(|start| start..start + DECK)
        .find(|deal| {
            let is_spaced = words[deal.start + 1].spaced && words[deal.end - 1].spaced;
            is_spaced && opens_column(deal.start) && opens_column(deal.end)
        })
        .unwrap_or(run)
}

/// The word that most likely cut this run of cards short: one between cards, or else one that is
/// set beside the run in the way that its cards are set beside each other.
fn mistyped<'a>(words: &'a [Word<'a>], run: Range<usize>) -> Option<&'a Word<'a>> {
    let between_cards = words.windows(3).find_map(|three| match three {
        [before, word, after] if word.card.is_none() => before.card.and(after.card).map(|_| word),
        _ => None,
    });
    let (before, [first, second, ..], after) =
        (&words[..run.start], &words[run.clone()], &words[run.end..])
    else {
        return words.iter().find(|word| word.card.is_none());
    };
    between_cards
        .or(before.last().filter(|_| first.spaced == second.spaced))
        .or(after.first().filter(|word| word.spaced == second.spaced))
}
