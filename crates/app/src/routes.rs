//! Every route of the API, and what it costs. The server and the site each match on this list, so
//! neither compiles until it has an answer for a new one.

/// What a request takes of a shared house, which decides how it is limited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cost {
    /// Play needs it, and it touches a few rows.
    Play,
    /// It stores a new game.
    Deal,
    /// It runs a search that may take seconds.
    LongSearch,
    /// Lists, files and accounts, which may read many rows.
    Other,
}

macro_rules! routes {
    ($($name:ident $method:ident $pattern:literal $cost:ident,)*) => {
        /// A method and a path under `/api/v1`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Route {
            $(#[doc = concat!("`", stringify!($method), " ", $pattern, "`")] $name,)*
        }

        impl Route {
            /// Every route.
            pub const ALL: &[Self] = &[$(Self::$name,)*];
            const ROWS: &[(&str, &str, Cost)] = &[$((stringify!($method), $pattern, Cost::$cost),)*];
        }
    };
}

routes! {
    Join           POST   "/players"             Other,
    SignIn         POST   "/session"             Other,
    SignOut        DELETE "/session"             Other,
    FollowLink     POST   "/session/link"        Other,
    CheckLink      POST   "/session/link/check"  Other,
    MakeLink       POST   "/me/link"             Other,
    ChooseName     POST   "/me/account"          Other,
    Account        GET    "/me/account"          Other,
    Rename         POST   "/me/name"             Other,
    ChangePassword POST   "/me/password"         Other,
    Me             GET    "/me"                  Play,
    Leave          DELETE "/me"                  Play,
    Refill         POST   "/me/refill"           Other,
    Deal           POST   "/games"               Deal,
    CheckDeal      POST   "/deals/check"         Other,
    History        GET    "/games"               Other,
    View           GET    "/games/{id}"          Play,
    Move           POST   "/games/{id}/moves"    Play,
    End            POST   "/games/{id}/end"      Play,
    Attend         POST   "/games/{id}/attend"   Play,
    Pause          POST   "/games/{id}/pause"    Play,
    Resume         POST   "/games/{id}/resume"   Play,
    Receipt        GET    "/games/{id}/receipt"  Other,
    CheckReceipt   POST   "/receipts/check"      Other,
    Hint           GET    "/games/{id}/hint"     Play,
    Chores         GET    "/games/{id}/chores"   Play,
    Solution       GET    "/games/{id}/solution" LongSearch,
    Verdict        GET    "/games/{id}/verdict"  LongSearch,
    Review         GET    "/games/{id}/review"   LongSearch,
    Par            GET    "/games/{id}/par"      LongSearch,
    CoachGame      GET    "/games/{id}/coach"    LongSearch,
    AgainstCoach   GET    "/me/coach"            Other,
    Odds           GET    "/odds"                Other,
    Mistakes       GET    "/me/mistakes"         Other,
    Puzzles        GET    "/me/puzzles"          Other,
    Puzzle         GET    "/games/{id}/puzzle"   Other,
    AnswerPuzzle   POST   "/games/{id}/puzzle"   Play,
    Table          POST   "/tables"              Other,
    ReadTables     POST   "/tables/read"         Other,
    TableHint      POST   "/tables/hint"         Other,
    TableSolution  POST   "/tables/solution"     LongSearch,
    Calendar       GET    "/me/daily"            Other,
    Dailies        GET    "/me/dailies"          Other,
    DailyGoals     GET    "/daily"               Other,
    Stats          GET    "/me/stats"            Other,
    Statement      GET    "/me/ledger"           Other,
    Leaderboard    GET    "/leaderboard"         Other,
    DailyBoard     GET    "/leaderboard/daily"   Other,
    WeeklyBoard    GET    "/leaderboard/weekly"  Other,
    GameResult     GET    "/games/{id}/result"   Other,
    Export         GET    "/me/export.json"      Other,
    GamesCsv       GET    "/me/games.csv"        Other,
    LedgerCsv      GET    "/me/ledger.csv"       Other,
    Save           GET    "/me/save"             Other,
    Load           POST   "/me/save"             Other,
    CheckSave      POST   "/me/save/check"       Other,
    Reset          POST   "/me/reset"            Other,
    Jackpot        GET    "/jackpot"             Other,
    JackpotEvents  GET    "/jackpot/events"      Other,
    OpenApi        GET    "/openapi.json"        Other,
}

impl Route {
    /// The route of a request, and the game's `{id}` in its path, which is empty if it has none.
    pub fn find<'a>(method: &str, path: &'a str) -> Option<(Self, &'a str)> {
        Self::ALL.iter().find_map(|&route| {
            let (wanted, pattern, _) = Self::ROWS[route as usize];
            let id = match pattern.strip_prefix("/games/{id}") {
                Some(rest) => path.strip_prefix("/games/")?.strip_suffix(rest)?,
                None => (path == pattern).then_some("")?,
            };
            (method == wanted && !id.contains('/')).then_some((route, id))
        })
    }

    /// What a request for it costs.
    pub fn cost(self) -> Cost {
        Self::ROWS[self as usize].2
    }
}
