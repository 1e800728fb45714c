//! MinimalKlondike's board. The top cards of the waste and foundations stand under `A` to `E`, and
//! the piles run down from `F` to `L`, with `+` before a face-up card. After a gap come the stock
//! as drawn and, each with a `+`, the rest of the waste from its top.

use jackpeak_rules::{Card, Game, described::Table};

use crate::{
    DECK, DealFileError, LayoutError, PILES,
    board::{Board, Laid},
    lines::{Lines, MOST_LINES_OF_A_DEAL},
    spelling::cards_of,
    words::{Word, words},
};

const TOPS: &str = "ABCDE";
const HEADS: &str = "FGHIJKL";

#[derive(Clone, Copy)]
struct Cell {
    card: Card,
    is_up: bool,
    /// Where on its line it ends.
    end: usize,
}

#[derive(Default)]
pub(crate) struct Columns {
    /// The top cards of the waste and the foundations.
    tops: Vec<Cell>,
    /// Where each of the piles' letters ends.
    heads: Vec<usize>,
    /// The lines under those letters, with the blank ones.
    rows: Vec<Vec<Cell>>,
}

fn are_letters(words: &[Word], letters: &str) -> bool {
    let is_letter = |(word, at): (&Word, usize)| word.text.eq_ignore_ascii_case(&letters[at..=at]);
    words.len() == letters.len() && words.iter().zip(0..).all(is_letter)
}

/// The cards of a line that has nothing else, and no more than a row's.
fn cells(words: &[Word]) -> Option<Vec<Cell>> {
    let mut cells = Vec::new();
    for word in words {
        cells.extend(cards_of(word.text)?.into_iter().map(|spelled| Cell {
            card: spelled.card,
            is_up: spelled.sign == Some('+'),
            end: word.end - spelled.before_end,
        }));
    }
    (cells.len() <= PILES).then_some(cells)
}

/// Whether only its first card is face up, as in each row of a deal.
fn is_as_dealt(row: &[Cell], width: usize) -> bool {
    row.iter()
        .map(|cell| cell.is_up)
        .eq((0..width).map(|at| at == 0))
}

/// Whether a line is the first of a board, which may have been copied without its letters.
pub(crate) fn starts(words: &[Word]) -> bool {
    let is_first_row = || cells(words).is_some_and(|row| is_as_dealt(&row, PILES));
    are_letters(words, TOPS) || are_letters(words, HEADS) || is_first_row()
}

impl Columns {
    /// Takes lines up to a deck's worth of cards, or up to one that cannot be a part of the board.
    pub(crate) fn gather(
        lines: &mut Lines<impl Iterator<Item = char>>,
    ) -> Result<Self, LayoutError> {
        let mut board = Self::default();
        for number in 0..MOST_LINES_OF_A_DEAL {
            let Some(line) = lines.next()? else { break };
            let words = words(&line.text);
            match cells(&words) {
                Some(row) => board.rows.push(row),
                None if number == 0 && are_letters(&words, TOPS) => {}
                None if board.heads.is_empty() && are_letters(&words, HEADS) => {
                    board.heads = words.iter().map(|word| word.end).collect();
                    board.tops = std::mem::take(&mut board.rows).concat();
                }
                None => {
                    lines.put_back(line);
                    break;
                }
            }
            if board.count() >= DECK {
                break;
            }
        }
        Ok(board)
    }

    fn count(&self) -> usize {
        let under = |top: &Cell| match self.column(top) {
            Some(1..) => top.card.rank().number().into(),
            _ => 1,
        };
        self.tops.iter().map(under).sum::<usize>() + self.rows.iter().map(Vec::len).sum::<usize>()
    }

    fn column(&self, cell: &Cell) -> Option<usize> {
        self.heads.iter().position(|&end| end == cell.end)
    }

    pub(crate) fn read(&self, game: Game) -> Result<Table, DealFileError> {
        let board = self.dealt().or_else(|| self.aligned());
        board.ok_or(LayoutError::ColumnsOutOfLine)?.table(game)
    }

    /// A fresh deal shows where each card lies even if a chat has closed up its spaces.
    fn dealt(&self) -> Option<Board> {
        let mut rows = self.rows.iter().filter(|row| !row.is_empty());
        let mut board = Board::with_empty_piles();
        for first in 0..PILES {
            let row = rows.next().filter(|row| is_as_dealt(row, PILES - first))?;
            for (pile, cell) in board.piles[first..].iter_mut().zip(row) {
                pile.push(cell.laid());
            }
        }
        board.stock = rows.flatten().map(|cell| Some(cell.card)).collect();
        self.tops.is_empty().then_some(board)
    }

    fn aligned(&self) -> Option<Board> {
        // A copy may have a blank line after every line.
        let spacing = self.rows.iter().take_while(|row| row.is_empty()).count();
        let mut lines = self.rows.iter().skip(spacing).step_by(spacing + 1);
        let mut board = Board::with_empty_piles();
        for (depth, row) in lines.by_ref().take_while(|row| !row.is_empty()).enumerate() {
            for cell in row {
                let pile = &mut board.piles[self.column(cell)?];
                (pile.len() == depth).then(|| pile.push(cell.laid()))?;
            }
        }
        for cell in lines.flatten() {
            match cell.is_up {
                true => board.waste.insert(0, Some(cell.card)),
                false => board.stock.push(Some(cell.card)),
            }
        }
        for top in &self.tops {
            match self.column(top)? {
                0 => board.waste.push(Some(top.card)),
                _ => board.foundations.push(top.card),
            }
        }
        Some(board)
    }
}

impl Cell {
    fn laid(&self) -> Laid {
        Laid {
            slot: Some(self.card),
            is_down: !self.is_up,
        }
    }
}
