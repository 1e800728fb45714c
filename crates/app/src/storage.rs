//! What an [`App`](crate::App) needs of the place where its rows are kept. Storage knows no rule:
//! it loads, commits changes whole or reports a conflict, and pages through records.

pub(crate) mod cells;
pub(crate) mod game_row;
pub(crate) mod rows;

use jackpeak_house::{Board, Day, Time, Week};
use jackpeak_rules::Game;
use serde::Serialize;

use crate::{
    DayRow, GameRow, HouseRow, LineRow, PlayerId, PlayerRow, Ranking, Result, ScoreRow,
    StatementRow, StoredGame, TallyRow, WeekRow, WinnerRow,
};

/// Rows, kept durably. A write returns only once it would survive a crash.
///
/// A write fails with [`Error::Conflict`](crate::Error::Conflict), and changes nothing, if:
/// - a game to update is no longer at the version before its own;
/// - a new game has the `id`, `seat` or `request_key` of another game of its player;
/// - a game to set aside has been already, and has no seat.
///
/// No read fails for one bad value. A game, line, player or house says which of its columns is
/// `unreadable`, as a house does of a `last_line` that the ledger goes on after. Any other row that
/// cannot be read is left out.
pub trait Storage {
    /// Loads a scope, calls `decide`, and commits its changes whole; or nothing, if it fails.
    /// Until then nobody else may change the scope's player, nor the house if money moves.
    async fn change<T: Send + 'static>(
        &self,
        scope: Scope,
        decide: impl FnOnce(Loaded) -> Result<(Changes, T)> + Send + 'static,
    ) -> Result<T>;

    /// Writes a game that play has changed but not ended. This is nearly every write.
    async fn update(&self, game: StoredGame) -> Result<()>;

    /// The house. A new one is [`HouseRow::FOUNDED`].
    async fn house(&self) -> Result<HouseRow>;

    /// A player who has not left.
    async fn player(&self, player: PlayerId) -> Result<Option<PlayerRow>>;

    /// One of a player's games.
    async fn game(&self, player: PlayerId, by: Lookup<'_>) -> Result<Option<StoredGame>>;

    /// A player's games that hold a seat, in any order.
    async fn seated(&self, player: PlayerId) -> Result<Vec<GameRow>>;

    /// A player's games, of one kind or all, highest number first.
    async fn history(
        &self,
        player: PlayerId,
        game: Option<Game>,
        span: Span,
    ) -> Result<Vec<GameRow>>;

    /// The lines of the ledger that name a player, highest number first.
    async fn statement(&self, player: PlayerId, span: Span) -> Result<Vec<StatementRow>>;

    /// A player's tallies, in any order.
    async fn tallies(&self, player: PlayerId) -> Result<Vec<TallyRow>>;

    /// The [day rows](GameRow::day_row) of a player's games, in any order. Repeats may be left out.
    async fn days(&self, player: PlayerId) -> Result<Vec<DayRow>>;

    /// A player's games of one kind that are [uncompared](GameRow::is_uncompared), highest number
    /// first.
    async fn uncompared(&self, player: PlayerId, game: Game, most: u16) -> Result<Vec<StoredGame>>;

    /// A player's practice games of one kind with this `deal`, in any order.
    async fn attempts(&self, player: PlayerId, game: Game, deal: &str) -> Result<Vec<GameRow>>;

    /// All players' games of one kind and `day` that are `day_ranked`, in the order of
    /// [`ScoreRow::day_rank`].
    async fn entrants(&self, game: Game, day: Day, most: u16) -> Result<Vec<ScoreRow>>;

    /// The totals of each player's games that have this `week`, in any order.
    async fn week(&self, week: Week) -> Result<Vec<WeekRow>>;

    /// Each player's best game on a `board`, in the order of [`ScoreRow::rank`].
    async fn best_players(&self, board: Board, by: Ranking, most: u16) -> Result<Vec<ScoreRow>>;

    /// Those of a span of one player's games that are on a `board`, in the same order.
    async fn best_games(
        &self,
        player: PlayerId,
        board: Board,
        by: Ranking,
        span: Span,
    ) -> Result<Vec<ScoreRow>>;

    /// The lines of the ledger whose reason is `jackpot`, highest number first.
    async fn winners(&self, most: u16) -> Result<Vec<WinnerRow>>;

    /// The number of players who have not left.
    async fn headcount(&self) -> Result<u64>;

    /// The first player who has not left, and has neither an account nor a device signed in.
    async fn lone_player(&self) -> Result<Option<PlayerId>>;

    /// A player's games with numbers above `after`, lowest first.
    async fn games_after(&self, player: PlayerId, after: i64, most: u16)
    -> Result<Vec<StoredGame>>;

    /// The lines of the ledger with numbers above `after` and below [`LARGEST`](crate::LARGEST),
    /// lowest first.
    async fn lines_after(&self, after: i64, most: u16) -> Result<Vec<LineRow>>;

    /// Makes these the only rows, taking a part at a time, and reading none of the old rows. Their
    /// player exists already. If a part is an error, or anything else fails, the old rows stay.
    async fn replace(
        &self,
        parts: impl Iterator<Item = Result<Part>> + Send + 'static,
    ) -> Result<()>;
}

/// How to find one of a player's games.
#[derive(Clone, Copy, Debug)]
pub enum Lookup<'a> {
    /// By its `id`.
    Id(&'a str),
    /// By its `request_key`.
    Key(&'a str),
}

/// A stretch of numbered rows.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Span {
    /// Every row's number is below this.
    pub before: i64,
    /// The most rows to give.
    pub most: u16,
}

impl Span {
    /// Above every row's number, and exact in JavaScript too.
    pub const NEWEST: i64 = (1 << 53) - 1;

    /// So many of the newest rows.
    pub const fn newest(most: u16) -> Self {
        let before = Self::NEWEST;
        Self { before, most }
    }
}

/// What a change needs loaded.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Scope {
    /// The player, with their tallies.
    pub player: Option<PlayerId>,
    /// Whether the house and the ledger may change. Such changes are made in one order.
    pub money: bool,
    /// What the change may add, and so needs a number for.
    pub adds: Option<Numbered>,
}

impl Scope {
    /// For a change that adds no numbered row.
    pub const fn of(player: Option<PlayerId>, money: bool) -> Self {
        let adds = None;
        Self {
            player,
            money,
            adds,
        }
    }
}

/// The rows that storage numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Numbered {
    /// A game.
    Game,
    /// A player.
    Player,
}

/// A [`Scope`], loaded.
#[derive(Debug)]
pub struct Loaded {
    /// The house.
    pub house: HouseRow,
    /// The player, unless they have left.
    pub player: Option<PlayerRow>,
    /// Their tallies.
    pub tallies: Vec<TallyRow>,
    /// For what the scope adds: a number that no such row has had, and no line names.
    pub number: Option<i64>,
}

/// What to write, all together.
#[derive(Debug, Default)]
pub struct Changes {
    /// A player.
    pub player: Option<PlayerChange>,
    /// A game: new at version 0, and otherwise an update.
    pub game: Option<StoredGame>,
    /// The number of a game to mark as `set_aside`. It loses its seat, gets a `version` that no
    /// update follows, and is otherwise left as it is.
    pub set_aside: Option<i64>,
    /// Tallies, each in place of that player's last for that game.
    pub tallies: Vec<TallyRow>,
    /// Lines to append to the ledger.
    pub lines: Vec<LineRow>,
    /// The house.
    pub house: Option<HouseRow>,
}

/// What becomes of a player.
#[derive(Debug)]
pub enum PlayerChange {
    /// They are new.
    Joins(PlayerRow),
    /// Their balance or their next seed changes.
    Stays(PlayerRow),
    /// Their balance is zero, and all else about them is deleted but their lines in the ledger.
    Leaves(PlayerId, Time),
}

/// Some of the rows of a house that is being replaced. Games and lines come lowest number first,
/// and the last part has the rest.
#[derive(Debug, Default)]
pub struct Part {
    /// Games.
    pub games: Vec<StoredGame>,
    /// Lines of the ledger.
    pub lines: Vec<LineRow>,
    /// The player's tallies.
    pub tallies: Vec<TallyRow>,
    /// The one player.
    pub player: Option<PlayerRow>,
    /// The house.
    pub house: Option<HouseRow>,
}
