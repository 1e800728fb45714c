//! A search is a value that the app describes and its machine runs: on a thread, or as JSON in a
//! worker.

use jackpeak_house::{Opening, Round};
use jackpeak_rules::{Game, Move, Position, Seen, Tally, described::Table};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// Work that is too slow for the thread that answers moves.
pub trait Search: Serialize + DeserializeOwned + Send + 'static {
    /// Names the kind of search for [`run_described`](crate::run_described).
    const NAME: &'static str;
    /// How long it may take.
    const LENGTH: Length;
    /// What it finds.
    type Found: Serialize + DeserializeOwned + Send + 'static;

    /// The game whose coach it asks, if any, and so whose network it needs.
    fn network(&self) -> Option<Game> {
        None
    }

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
    /// A tenth of a second or so, for which a player waits between games. It must neither hold up
    /// a short one nor wait behind a long one.
    Medium,
    /// Perhaps seconds.
    Long,
}

/// Says whether a search should stop: its asker has gone, or time is up.
pub type Cancelled<'a> = &'a dyn Fn() -> bool;

/// Where a game started and the moves that stand.
#[derive(Serialize, Deserialize)]
pub(crate) struct Played {
    #[serde(flatten)]
    pub(crate) opening: Opening,
    pub(crate) line: Vec<Move>,
}

impl Played {
    /// With every card where it really is.
    pub(crate) fn new(round: &Round) -> Self {
        Self {
            opening: round.record().opening.clone(),
            line: round.log().line().to_vec(),
        }
    }

    /// Before any move.
    pub(crate) fn at(opening: Opening) -> Self {
        let line = Vec::new();
        Self { opening, line }
    }

    pub(crate) fn game(&self) -> Game {
        self.opening.position().seen().game()
    }

    /// The most memory that the coach takes to review it.
    pub(crate) fn review_bytes(&self) -> usize {
        jackpeak_coach::memory::review_bytes(self.line.len())
    }

    pub(crate) fn dealt(&self) -> Position {
        self.opening.position().clone()
    }

    /// The position as dealt, then after each move.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> {
        let mut line = self.line.iter().copied();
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

/// What a player has seen at a game's own table, whose waste is known. It has no word of the other
/// cards, so nothing that a search finds can depend on where they are.
#[derive(Serialize, Deserialize)]
pub(crate) struct SeenTable {
    pub(crate) table: Table,
    tally: Tally,
}

impl From<&Seen> for SeenTable {
    fn from(seen: &Seen) -> Self {
        Self {
            table: seen.into(),
            tally: seen.tally(),
        }
    }
}

impl SeenTable {
    pub(crate) fn seen(&self) -> Seen {
        let seen = self.table.seen(|card| card.index());
        (seen.expect("a player has seen every face-up card")).with_tally(self.tally)
    }
}
