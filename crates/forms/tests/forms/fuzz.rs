//! Spoilt files. `FUZZ_ROUNDS=1000000 cargo test -p jackpeak-forms fuzz` tries more.

use fastrand::Rng;
use jackpeak_rules::{Position, described::Table};

use super::{others::*, printers::*, *};

const PIECES: &[&str] = &[
    "\n",
    "\r",
    "\0",
    " ",
    ",",
    ":",
    "/",
    "#",
    "<",
    ">",
    "[",
    "]",
    "{",
    "}",
    "\"",
    "'",
    "-",
    "0",
    "??",
    "7H",
    "10",
    "Talon:",
    "Waste:",
    "Foundations:",
    "Stock:",
    "\"stock\": [",
    "\"tableau piles\":",
    "é",
    "♠",
    "\u{feff}",
    "\u{a0}",
    "“",
    "111",
    "+",
    "|",
    "==>",
    "9:",
    "-M \"",
    "#2,",
    "Ａ",
];

fn samples() -> Vec<String> {
    let table = |game| Table::from(&Position::new(game, &deal(1))).to_string();
    let files = [SOLVITAIRE, PYSOL, DIGITS, ROWS, PICTURE, BARE_ARRAYS].map(str::to_owned);
    let more = [
        table(Game::Vegas),
        table(Game::TriPeaks),
        PYSOL.replace('\n', " "),
        format!("Klondike -D 3 -M \"JK @@\" {DIGITS}"),
    ];
    files.into_iter().chain(more).chain(printouts()).collect()
}

fn printouts() -> [String; 4] {
    PRINTERS.map(|print| print(&Table::from(&Position::new(Game::Vegas, &deal(1)))))
}

fn spoil(bytes: &mut Vec<u8>, samples: &[String], rng: &mut Rng) {
    let from = rng.usize(..=bytes.len());
    let to = bytes.len().min(from + [0, 1, 3, 40][rng.usize(..4)]);
    let put = match rng.u8(..8) {
        0 => vec![rng.u8(..)],
        1 => rng.choice(samples).unwrap().clone().into_bytes(),
        2 => bytes[from..to].repeat(2),
        3 | 4 => Vec::new(),
        _ => rng.choice(PIECES).unwrap().as_bytes().to_vec(),
    };
    bytes.splice(from..to, put);
}

#[test]
fn a_spoilt_file_gives_a_message_or_a_table_that_plays() {
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(3000, |rounds| rounds.parse().unwrap());
    let (samples, mut tables) = (samples(), 0);
    for seed in 0..rounds {
        let rng = &mut Rng::with_seed(seed);
        let mut bytes = rng.choice(&samples).unwrap().clone().into_bytes();
        (0..rng.u8(1..5)).for_each(|_| spoil(&mut bytes, &samples, rng));
        let game = rng.choice(Game::ALL).unwrap();
        let text = String::from_utf8_lossy(&bytes);
        let entries: Vec<_> = Reader::new(text.chars(), game, Order::Piles).collect();
        assert!(!entries.is_empty(), "seed {seed}");
        for entry in entries.into_iter().flatten() {
            let Found::Table(_, table) = entry.found else {
                continue;
            };
            tables += 1;
            assert_eq!(Table::read(game, &table.to_string()).as_ref(), Ok(&table));
            for mv in table
                .seen(|card| card.index())
                .iter()
                .flat_map(|seen| seen.legal())
            {
                table.after(mv).unwrap();
            }
        }
    }
    assert!(tables > rounds / 30, "only {tables} were read");
}

/// A form that says where each card lies must not pass for bare cards once a sign of it is lost.
#[test]
fn one_sign_lost_never_gives_another_deal() {
    let ours = deal(1).to_string();
    let files = [SOLVITAIRE, PYSOL, DIGITS, BARE_ARRAYS].map(str::to_owned);
    for file in files
        .into_iter()
        .chain(printouts())
        .chain([PYSOL.replace('\n', " ")])
    {
        for (lost, _) in file.char_indices() {
            let mut text = file.clone();
            text.remove(lost);
            for entry in Reader::new(text.chars(), Game::Vegas, Order::Piles).flatten() {
                if let Found::Table(_, table) = entry.found {
                    let deal = table.deal().map(|deal| deal.to_string());
                    assert!(deal.is_none_or(|deal| deal == ours), "{text}");
                }
            }
        }
    }
}
