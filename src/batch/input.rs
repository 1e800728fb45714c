//! Where the deals come from: a file, standard input, or their numbers.

use std::{
    fs::File,
    io::{self, IsTerminal},
    iter,
    num::NonZeroU64,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::{ValueEnum, error::ErrorKind};
use jackpeak_forms::Order;
use jackpeak_rules::{Deal, DealNumber, Game, Position};

use super::{
    deal_file,
    item::{Content, Item, Origin},
};
use crate::encoding::Encoding;

#[derive(clap::Args)]
pub(super) struct Input {
    /// A deal file, in Jackpeak's form or another program's, or - for standard input
    #[arg(conflicts_with_all = ["number", "count"])]
    file: Option<PathBuf>,
    #[command(flatten)]
    encoding: Encoding,
    /// How a Vegas or Klondike deal's 52 bare cards are meant
    #[arg(long, value_enum, ignore_case = true, default_value = "piles")]
    order: OrderFlag,
    /// Take numbered deals instead, from this one on
    #[arg(long, value_name = "N")]
    number: Option<DealNumber>,
    /// How many numbered deals [default: 1]
    #[arg(long, value_name = "K", requires = "number")]
    count: Option<NonZeroU64>,
}

#[derive(Clone, Copy, ValueEnum)]
enum OrderFlag {
    /// Pile by pile, each from its bottom card; then the stock
    Piles,
    /// As a person deals: a card to each pile, and round again; then the stock
    Rows,
}

pub(super) struct Deals {
    /// Nothing follows an error.
    pub(super) items: Box<dyn Iterator<Item = Result<Item>> + Send>,
    /// The number of deals, or of bytes, if it is known.
    pub(super) length: Option<u64>,
    /// Whether a person is typing them, and waits for each answer.
    pub(super) typed: bool,
}

impl Input {
    pub(super) fn open(&self, game: Game) -> Result<Deals> {
        let order = match self.order {
            OrderFlag::Piles => Order::Piles,
            OrderFlag::Rows => Order::Rows,
        };
        match (&self.file, self.number) {
            (_, Some(first)) => Deals::numbered(game, first, self.count.map_or(1, NonZeroU64::get)),
            (Some(path), _) if path != Path::new("-") => {
                let name = path.display().to_string();
                let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
                let length = file.metadata().map(|about| about.len()).ok();
                let length = length.filter(|&bytes| bytes > 0);
                let items = deal_file::items(self.encoding.decode(file), game, order);
                Ok(Deals::read(items, name, length, false))
            }
            (None, _) if io::stdin().is_terminal() => {
                let wanted = "give a deal FILE, - for standard input, or --number N\n";
                clap::Error::raw(ErrorKind::MissingRequiredArgument, wanted).exit()
            }
            _ => {
                let typed = io::stdin().is_terminal();
                let items = deal_file::items(self.encoding.decode(io::stdin()), game, order);
                Ok(Deals::read(items, "standard input".into(), None, typed))
            }
        }
    }
}

impl Deals {
    fn numbered(game: Game, first: DealNumber, count: u64) -> Result<Self> {
        let last = DealNumber::new(first.get().saturating_add(count - 1));
        let last = last.context("--count runs past the last deal")?;
        let items = (first.get()..=last.get())
            .zip(1..)
            .map(move |(number, progress)| {
                let deal = Deal::numbered(DealNumber::new(number)?);
                Ok(Item {
                    origin: Origin::Number(number),
                    content: Content::Position(None, Box::new(Position::new(game, &deal))),
                    progress,
                })
            });
        Ok(Self {
            items: Box::new(items),
            length: Some(count),
            typed: false,
        })
    }

    fn read(
        items: impl Iterator<Item = Result<Item>> + Send + 'static,
        name: String,
        length: Option<u64>,
        typed: bool,
    ) -> Self {
        let items = items.map(move |item| item.with_context(|| name.clone()));
        Self {
            items: Box::new(items),
            length,
            typed,
        }
    }

    /// Looks ahead for a second deal.
    pub(super) fn is_just_one(&mut self) -> bool {
        let is_note = |item: &Result<Item>| {
            matches!(
                item,
                Ok(Item {
                    content: Content::Note(_),
                    ..
                })
            )
        };
        let mut rest = std::mem::replace(&mut self.items, Box::new(iter::empty()));
        let (mut first, mut deals) = (Vec::new(), 0);
        while deals < 2
            && let Some(item) = rest.next()
        {
            deals += u8::from(!is_note(&item));
            first.push(item);
        }
        self.items = Box::new(first.into_iter().chain(rest));
        deals == 1
    }
}
