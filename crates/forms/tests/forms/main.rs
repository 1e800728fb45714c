//! Deal files in every form, as people save them.

mod fuzz;
mod others;
mod ours;
mod pasted;
mod printers;

use jackpeak_forms::{Found, Order, Reader};
use jackpeak_rules::{Deal, Game};

fn deal(number: u64) -> Deal {
    Deal::numbered(number.to_string().parse().unwrap())
}

/// Each deal or table as its text, and each fault as its message.
fn read_as(game: Game, order: Order, text: impl Iterator<Item = char>) -> Vec<String> {
    let entries = Reader::new(text, game, order).map(|entry| match entry {
        Err(unfit) => unfit.to_string(),
        Ok(entry) => match entry.found {
            Found::Table(_, table) => {
                (table.deal()).map_or_else(|| table.to_string(), |deal| deal.to_string())
            }
            Found::Refused(_, fault) => format!("line {}: {fault}", entry.line),
            Found::Note(note) => format!("note {}: {note}", entry.line),
        },
    });
    entries.collect()
}

fn read(text: &str) -> Vec<String> {
    read_as(Game::Vegas, Order::Piles, text.chars())
}
