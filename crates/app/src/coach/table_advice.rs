//! Advice at a table from elsewhere, for its player's goal.

use jackpeak_coach::{Pursuit, memory::goal_bytes};
use jackpeak_house::PlayError;
use jackpeak_rules::{
    Aim, Game,
    described::{Progress, Table},
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    App, Cancelled, Cause, Hint, Length, Machine, PlayerId, Result, Search, Storage, TableInPlay,
};

/// The coach's move at a described table, and how sure it is.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct TableHint {
    #[serde(flatten)]
    hint: Hint,
    /// How sure, in English.
    sure: String,
    sureness: Cause,
    /// As it was given, with the `line` that the hint begins. Send it with the next move.
    progress: Progress,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FindTableHint {
    table: Table,
    aim: Aim,
    progress: Progress,
}

impl FindTableHint {
    fn pursuit(&self) -> Result<Pursuit<'_>, PlayError> {
        Ok(Pursuit::new(&self.table, self.aim, &self.progress)?)
    }
}

impl Search for FindTableHint {
    const NAME: &str = "table_hint";
    const LENGTH: Length = Length::Medium;
    type Found = TableHint;

    fn network(&self) -> Option<Game> {
        Some(self.table.game())
    }

    fn most_bytes(&self) -> usize {
        goal_bytes()
    }

    fn run(self, cancelled: Cancelled) -> TableHint {
        let pursuit = self.pursuit().expect("its face-up cards are named");
        let advice = pursuit.hint(cancelled);
        let sureness = pursuit.sureness(&advice);
        TableHint {
            hint: Hint::new(0, advice.hint),
            sure: sureness.to_string(),
            sureness: Cause::of(&sureness),
            progress: Progress {
                line: advice.line,
                ..self.progress
            },
        }
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// What the coach would do at a described table. It knows only the cards that the table names.
    pub async fn table_hint(&self, player: PlayerId, asked: TableInPlay) -> Result<TableHint> {
        let search = FindTableHint {
            table: asked.read()?,
            aim: asked.aim(),
            progress: asked.progress(),
        };
        search.pursuit()?;
        self.machine.search(player, search).await
    }
}
