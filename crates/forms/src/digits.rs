//! Klondike-Solver's and MinimalKlondike's digits: three a card, in row order.

use jackpeak_rules::{Card, Deal, Game, Rank, Suit, described::Table};

use crate::{
    DECK, DealFileError, Form, LayoutError, bare, letter_moves,
    lines::Lines,
    settings::Settings,
    words::{Word, words},
};

const DIGITS: usize = 3 * DECK;
/// A shorter number alone on its line may be a title: any seed of 64 bits is.
const FEWEST_ALONE: usize = 21;
/// Among other words, a shorter number is just another column.
const FEWEST_AMONG_WORDS: usize = 100;

pub(crate) fn is_number(word: &Word) -> bool {
    word.text.bytes().all(|byte| byte.is_ascii_digit())
}

fn joined<'a>(words: impl IntoIterator<Item = &'a Word<'a>>) -> String {
    words.into_iter().map(|word| word.text).collect()
}

/// The digits on a line that are meant as a deal, or as the start of one.
pub(crate) fn find(words: &[Word]) -> Option<String> {
    let is_long = |word: &&Word| is_number(word) && word.text.len() >= FEWEST_AMONG_WORDS;
    let long = joined(words.iter().filter(is_long));
    if !long.is_empty() {
        return Some(long);
    }
    let is_a_card_a_word = words.iter().all(|word| word.text.len() == 3);
    let is_alone = words.iter().all(is_number) && (words.len() == 1 || is_a_card_a_word);
    is_alone
        .then(|| joined(words))
        .filter(|digits| digits.len() >= FEWEST_ALONE)
}

/// Adds the lines over which the digits were wrapped.
pub(crate) fn gather(
    mut digits: String,
    lines: &mut Lines<impl Iterator<Item = char>>,
) -> Result<String, LayoutError> {
    while digits.len() < DIGITS
        && let Some(line) = lines.next()?
    {
        let words = words(&line.text);
        let more = joined(&words);
        if more.is_empty() || !words.iter().all(is_number) || digits.len() + more.len() > DIGITS {
            lines.put_back(line);
            break;
        }
        digits += &more;
    }
    Ok(digits)
}

pub(crate) fn read(game: Game, digits: &str, settings: &Settings) -> Result<Table, DealFileError> {
    match digits.len() {
        DIGITS => {}
        count if count % DIGITS == 0 => return Err(LayoutError::SeveralDeals.into()),
        count => return Err(LayoutError::DigitCount { count }.into()),
    }
    let cards = (0..DECK).map(|place| {
        let text = &digits[3 * place..][..3];
        let refuse = || LayoutError::NotCardDigits { text: text.into() };
        card(text).map(Some).ok_or_else(refuse)
    });
    let table = bare::dealt(game, Form::Rows, &cards.collect::<Result<Vec<_>, _>>()?)?;
    match (&settings.moves, table.deal()) {
        (Some(moves), Some(deal)) => {
            letter_moves::play(game, &deal, settings.draw.unwrap_or(1), moves)
        }
        _ => Ok(table),
    }
}

fn card(digits: &str) -> Option<Card> {
    let (rank, suit) = digits.split_at(2);
    let suit = Suit::ALL.get(suit.parse::<usize>().ok()?.checked_sub(1)?)?;
    Some(Card::new(Rank::new(rank.parse().ok()?)?, *suit))
}

pub(crate) fn write(deal: &Deal) -> String {
    let digits = |card: Card| format!("{:02}{}", card.rank().number(), card.suit() as usize + 1);
    bare::in_rows(deal).map(digits).collect()
}
