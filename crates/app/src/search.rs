//! A search is a value that the app describes and its machine runs: on a thread, or as JSON in a
//! worker.

use jackpeak_house::{GameName, Log, Opening, Round};
use jackpeak_rules::{Move, Position, Seen, described::Table};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    advice::{FindChores, FindHint},
    findings::FindMistakes,
    practice::FindWinnable,
    puzzles::WeighAnswer,
    review::FindReview,
    solution::FindSolution,
};

/// Work that is too slow for the thread that answers moves.
pub trait Search: Serialize + DeserializeOwned + Send + 'static {
    /// Names the kind of search for [`run_described`].
    const NAME: &'static str;
    /// How long it may take.
    const LENGTH: Length;
    /// What it finds.
    type Found: Serialize + DeserializeOwned + Send + 'static;

    /// The game whose network it needs, if any.
    fn network(&self) -> Option<GameName>;

    /// The most memory that it takes, with what it finds. A server sets this much aside for it.
    fn most_bytes(&self) -> usize;

    /// Does the work. If it is cancelled, it gives what it has settled.
    fn run(self, cancelled: Cancelled) -> Self::Found;
}

/// How long a search may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Length {
    /// Milliseconds: it must not wait behind a long one.
    Short,
    /// Perhaps seconds.
    Long,
}

/// Says whether a search should stop: its asker has gone, or time is up.
pub type Cancelled<'a> = &'a dyn Fn() -> bool;

/// Runs the search with this [`Search::NAME`] from its JSON, and gives what it found as JSON.
pub fn run_described(name: &str, search: &str, cancelled: Cancelled) -> serde_json::Result<String> {
    fn run<J: Search>(search: &str, cancelled: Cancelled) -> serde_json::Result<String> {
        serde_json::to_string(&serde_json::from_str::<J>(search)?.run(cancelled))
    }
    match name {
        FindHint::NAME => run::<FindHint>(search, cancelled),
        FindChores::NAME => run::<FindChores>(search, cancelled),
        FindSolution::NAME => run::<FindSolution>(search, cancelled),
        FindReview::NAME => run::<FindReview>(search, cancelled),
        FindMistakes::NAME => run::<FindMistakes>(search, cancelled),
        WeighAnswer::NAME => run::<WeighAnswer>(search, cancelled),
        FindWinnable::NAME => run::<FindWinnable>(search, cancelled),
        _ => Err(serde::de::Error::custom("no search has that name")),
    }
}

/// Where a game started and the moves that stand, in a form that can travel.
#[derive(Serialize, Deserialize)]
pub(crate) struct Played {
    #[serde(with = "as_text")]
    pub(crate) game: GameName,
    /// The text of an [`Opening`].
    pub(crate) opening: String,
    line: Vec<MoveText>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct MoveText(#[serde(with = "as_text")] pub(crate) Move);

impl Played {
    /// With every card where it really is.
    pub(crate) fn new(round: &Round) -> Self {
        let log = round.log();
        Self {
            line: log.line().iter().copied().map(MoveText).collect(),
            ..Self::at(log.game(), &round.record().opening)
        }
    }

    /// Before any move.
    pub(crate) fn at(game: GameName, opening: &Opening) -> Self {
        Self {
            game,
            opening: opening.to_string(),
            line: Vec::new(),
        }
    }

    pub(crate) fn line(&self) -> impl Iterator<Item = Move> {
        self.line.iter().map(|mv| mv.0)
    }

    /// The most memory that the coach takes to review it.
    pub(crate) fn review_bytes(&self) -> usize {
        jackpeak_coach::memory::review_bytes(self.line.len())
    }

    pub(crate) fn dealt(&self) -> Position {
        let opening = Opening::read(self.game, &self.opening);
        opening.expect("it was written from one").position().clone()
    }

    /// The position as dealt, then after each move.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> {
        let mut line = self.line();
        std::iter::successors(Some(self.dealt()), move |before| {
            let mut after = before.clone();
            after.play(line.next()?).expect("a log holds legal moves");
            Some(after)
        })
    }

    pub(crate) fn position(&self) -> Position {
        self.positions().last().expect("there is the first")
    }
}

/// A described table, in a form that can travel.
#[derive(Serialize, Deserialize)]
pub(crate) struct AsSeen {
    #[serde(with = "as_text")]
    pub(crate) game: GameName,
    table: String,
}

impl AsSeen {
    /// What the player has seen of a game. It has no word of the other cards, so nothing found from
    /// this can depend on where they are.
    pub(crate) fn new(log: &Log) -> Self {
        Self::described(log.game(), &Table::from(log.seen()))
    }

    pub(crate) fn described(game: GameName, table: &Table) -> Self {
        let table = table.to_string();
        Self { game, table }
    }

    pub(crate) fn table(&self) -> Table {
        Table::read(self.game.rules(), &self.table).expect("it was written from one")
    }

    /// For a game's own table, whose waste is known.
    pub(crate) fn seen(&self) -> Seen {
        let seen = self.table().seen(|card| card.index());
        seen.expect("a player has seen every face-up card")
    }
}

/// Serialises a value as its text form.
pub(crate) mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub(crate) fn serialize<S: Serializer>(value: &impl Display, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    pub(crate) fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
        from: D,
    ) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}
