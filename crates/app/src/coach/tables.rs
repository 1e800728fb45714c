//! Tables from elsewhere: another app, a real deck, a file. Nothing here is stored.

use std::collections::BTreeMap;

use jackpeak_forms::{Form, Order, one_table};
use jackpeak_house::{Opening, PlayError, texts};
use jackpeak_rules::{
    Aim, Card, Game, Move, Seen,
    described::{Progress, Spot, Table},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{RequestError, Result, asked, coach::described::Described, error::field};

/// A table, and the rules that it is played by.
#[derive(Deserialize, ToSchema)]
pub struct OfTable {
    #[schema(value_type = Game)]
    game: String,
    /// Klondike only: a pass limit, from 1 up.
    passes: Option<u8>,
    table: Given,
}

/// A table as JSON, or as text in any form that a deal file may have.
#[derive(Deserialize, ToSchema)]
#[serde(
    untagged,
    expecting = "expected a table's text, or its `tableau` or `peaks` with `waste` and `stock`"
)]
#[schema(as = GivenTable)]
enum Given {
    Text(String),
    Described(Described),
}

impl OfTable {
    pub(crate) fn read(&self) -> Result<Table> {
        let game = asked::game(&self.game, self.passes)?;
        Ok(match &self.table {
            Given::Text(text) => one_table(text, game, Order::Piles)?,
            Given::Described(described) => described.table(game)?,
        })
    }
}

/// A table, and what it is played for.
#[derive(Deserialize, ToSchema)]
pub struct TableInPlay {
    #[serde(flatten)]
    of: OfTable,
    /// Just to win, if left out.
    goal: Option<Aim>,
    /// That of the last answer. Nothing so far, if left out.
    progress: Option<Progress>,
}

impl TableInPlay {
    /// The table, if its game has such a goal.
    pub(crate) fn read(&self) -> Result<Table> {
        let table = self.of.read()?;
        let game = table.game();
        match self.aim().suits(game) {
            true => Ok(table),
            false => Err(RequestError::GoalOfOtherGame { game }.into()),
        }
    }

    pub(crate) fn aim(&self) -> Aim {
        self.goal.unwrap_or_default()
    }

    pub(crate) fn progress(&self) -> Progress {
        self.progress.clone().unwrap_or_default()
    }
}

/// A table, and perhaps a move to make on it.
#[derive(Deserialize, ToSchema)]
pub struct TableMove {
    #[serde(flatten)]
    of: TableInPlay,
    r#move: Option<String>,
}

/// A described table, and what can be done at it.
#[derive(Serialize, ToSchema)]
pub struct TableView {
    /// The table on one line.
    text: String,
    table: Described,
    /// The face-up cards with no name. All but those under the waste's top must get one before any move.
    unnamed: Vec<Unnamed>,
    /// The cards that keep the solver from it.
    unknown: usize,
    /// The cards on the foundations, or cleared from the peaks; `null` while a name is needed.
    #[schema(required)]
    cards: Option<u8>,
    won: bool,
    legal: Vec<String>,
    /// For each card that a click would move, that move.
    clicks: BTreeMap<String, String>,
    /// What to give as a practice game's `deal`; `null` if cards are unknown, or it is won.
    #[schema(required)]
    deal: Option<String>,
    /// The deal in each form that suits the game. Empty unless all is known, and as dealt.
    forms: Vec<Written>,
    /// As it was given, with the move counted.
    progress: Progress,
}

/// Where a face-up card lies.
#[derive(Serialize, ToSchema)]
struct Unnamed {
    /// `1` to `7`, `waste` or `peaks`.
    pile: String,
    /// Its place in that pile's `up`, in `waste` or in `peaks`.
    index: usize,
}

#[derive(Serialize, ToSchema)]
struct Written {
    form: Form,
    text: String,
}

impl From<Spot> for Unnamed {
    fn from(spot: Spot) -> Self {
        let (pile, index) = match spot {
            Spot::Pile(pile, index) => (pile.to_string(), index),
            Spot::Waste(index) => ("waste".to_owned(), index),
            Spot::Peak(index) => ("peaks".to_owned(), index),
        };
        Self { pile, index }
    }
}

impl TableView {
    /// Checks a table, and makes the move if there is one.
    pub fn after(asked: &TableMove) -> Result<Self> {
        let (mut table, mut progress) = (asked.of.read()?, asked.of.progress());
        if let Some(mv) = &asked.r#move {
            let mv = field("move", mv)?;
            progress = (progress.after(&table, asked.of.aim(), mv)).map_err(PlayError::from)?;
            table = table.after(mv).map_err(PlayError::from)?;
        }
        Ok(Self {
            progress,
            ..Self::new(&table)
        })
    }

    pub(crate) fn new(table: &Table) -> Self {
        // Nothing below looks under the waste's top card, so any guess at those will do.
        let seen = table.seen(|card| card.index()).ok();
        let clicks = Card::ALL
            .into_iter()
            .filter_map(|card| match seen.as_ref()? {
                Seen::Piles(seen) => Some((card.to_string(), seen.click(card)?.to_string())),
                peaks @ Seen::Peaks(_) => {
                    let take = Move::Take(card);
                    peaks
                        .check(take)
                        .ok()
                        .map(|()| (card.to_string(), take.to_string()))
                }
            });
        let deal = table.deal();
        let suiting = (Form::WRITTEN.into_iter()).filter(|form| form.suits(table.game()));
        let forms = suiting.filter_map(|form| {
            let text = form.write(deal.as_ref()?)?;
            Some(Written { form, text })
        });
        Self {
            text: table.to_string(),
            table: table.into(),
            unnamed: table.unnamed().into_iter().map(Unnamed::from).collect(),
            unknown: table.unknown(),
            cards: seen.as_ref().map(Seen::cards),
            won: seen.as_ref().is_some_and(Seen::is_won),
            legal: texts(seen.iter().flat_map(Seen::legal)),
            clicks: clicks.collect(),
            deal: Opening::at(table).ok().map(|opening| opening.to_string()),
            forms: forms.collect(),
            progress: Progress::default(),
        }
    }
}
