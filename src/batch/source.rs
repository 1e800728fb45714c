//! Where the deals come from: a file, standard input, or their numbers.

use std::{
    fmt,
    fs::File,
    io::{self, IsTerminal, Read},
    iter,
    num::NonZeroU64,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use clap::error::ErrorKind;
use jackpeak_rules::{Deal, DealNumber};
use serde::Serialize;

use super::deal_file::DealFile;

#[derive(clap::Args)]
pub(super) struct Source {
    /// A file with one deal a line, or - for standard input
    #[arg(conflicts_with_all = ["number", "count"])]
    file: Option<PathBuf>,
    /// Take numbered deals instead, from this one on
    #[arg(long, value_name = "N")]
    number: Option<DealNumber>,
    /// How many numbered deals [default: 1]
    #[arg(long, value_name = "K", requires = "number")]
    count: Option<NonZeroU64>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Origin {
    Number(u64),
    Line(u64),
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Number(number) => format!("deal {number}"),
            Self::Line(number) => format!("line {number}"),
        })
    }
}

pub(super) enum Content {
    Deal(Deal),
    Bad(String),
    /// Something to mention that is no fault.
    Note(&'static str),
}

pub(super) struct Entry {
    pub(super) origin: Origin,
    pub(super) content: Content,
    /// How much of [`Deals::length`] is done once this is.
    pub(super) progress: u64,
}

pub(super) struct Deals {
    /// Nothing follows an error.
    pub(super) entries: Box<dyn Iterator<Item = Result<Entry>> + Send>,
    /// The number of deals, or of bytes, if it is known.
    pub(super) length: Option<u64>,
    /// Whether a person is typing them, and waits for each answer.
    pub(super) typed: bool,
}

impl Source {
    pub(super) fn open(&self) -> Result<Deals> {
        match (&self.file, self.number) {
            (_, Some(first)) => Deals::numbered(first, self.count.map_or(1, NonZeroU64::get)),
            (Some(path), _) if path != Path::new("-") => {
                let name = path.display().to_string();
                let file = File::open(path).with_context(|| format!("cannot read {name}"))?;
                let length = file.metadata().map(|about| about.len()).ok();
                Deals::read(file, name, length.filter(|&bytes| bytes > 0), false)
            }
            (None, _) if io::stdin().is_terminal() => {
                let wanted = "give a deal FILE, - for standard input, or --number N\n";
                clap::Error::raw(ErrorKind::MissingRequiredArgument, wanted).exit()
            }
            _ => {
                let typed = io::stdin().is_terminal();
                Deals::read(io::stdin(), "standard input".into(), None, typed)
            }
        }
    }
}

impl Deals {
    fn numbered(first: DealNumber, count: u64) -> Result<Self> {
        let last = DealNumber::new(first.get().saturating_add(count - 1));
        let last = last.context("--count runs past the last deal")?;
        let entries = (first.get()..=last.get())
            .zip(1..)
            .map(|(number, progress)| {
                Ok(Entry {
                    origin: Origin::Number(number),
                    content: Content::Deal(Deal::numbered(DealNumber::new(number)?)),
                    progress,
                })
            });
        Ok(Self {
            entries: Box::new(entries),
            length: Some(count),
            typed: false,
        })
    }

    fn read(
        reader: impl Read + Send + 'static,
        name: String,
        length: Option<u64>,
        typed: bool,
    ) -> Result<Self> {
        let mut file = Some(DealFile::new(reader).with_context(|| format!("cannot read {name}"))?);
        let entries = iter::from_fn(move || {
            let entry = file.as_mut()?.next().with_context(|| name.clone());
            file.take_if(|_| !matches!(entry, Ok(Some(_))));
            entry.transpose()
        });
        Ok(Self {
            entries: Box::new(entries),
            length,
            typed,
        })
    }

    /// Looks ahead for a second deal.
    pub(super) fn is_just_one(&mut self) -> bool {
        let is_note = |entry: &Result<Entry>| {
            matches!(
                entry,
                Ok(Entry {
                    content: Content::Note(_),
                    ..
                })
            )
        };
        let mut rest = std::mem::replace(&mut self.entries, Box::new(iter::empty()));
        let (mut first, mut deals) = (Vec::new(), 0);
        while deals < 2
            && let Some(entry) = rest.next()
        {
            deals += u8::from(!is_note(&entry));
            first.push(entry);
        }
        self.entries = Box::new(first.into_iter().chain(rest));
        deals == 1
    }
}
