//! The routes that only pass a player's request to the app's method of the same name.

use axum::Json;
use jackpeak_app::{
    AgainstCoach, AtStep, Calendar, CalendarOf, Chores, CoachGame, Dailies, DailiesOf, DailyBoard,
    DailyGoals, DealVerdict, GameResult, GoodDeal, Hint, History, Leaderboard, Me, Mistakes,
    NewGame, NewMove, OfDay, OfGame, OfTable, OfWeek, Paging, Par, Pause, Puzzle, PuzzleAnswer,
    PuzzleMove, Puzzles, Solution, Statement, Stats, TableHint, TableInPlay, Today, WeeklyBoard,
    WhichBoard, WhichDaily, WhichPuzzle, WithLine, WithMoves,
};
use jackpeak_house::{Receipt, View};

use crate::{
    extract::{Body, GameId, Nothing, Query, SignedIn},
    problem::Answer,
};

/// Makes a handler, and its part of the OpenAPI document, of each row. An `unused` body is checked
/// but not passed on.
macro_rules! relay {
    ($(
        $(#[doc = $doc:tt])+
        $method:ident $name:ident $path:tt
        $(path($id:ident: $Id:ident))?
        $(query($($query:ident: $Query:ident),+))?
        $(body($body:ident: $Body:ident))?
        $(unused($Unused:ident))?
        -> $Answer:ident;
    )*) => {$(
        $(#[doc = $doc])+
        #[utoipa::path(
            $method, path = $path, params($($Id,)? $($($Query),+)?),
            $(request_body = $Body,)? $(request_body = $Unused,)?
            responses((status = OK, body = $Answer))
        )]
        pub(super) async fn $name(
            SignedIn(app, player): SignedIn,
            $($Id($id): $Id,)?
            $($(Query($query): Query<$Query>,)+)?
            $(Body($body): Body<$Body>,)?
            $(_: Body<$Unused>,)?
        ) -> Answer<$Answer> {
            let answer = app.house.$name(player, $(&$id,)? $($($query,)+)? $($body)?);
            Ok(Json(answer.await?))
        }
    )*};
}

relay! {
    /// Another starting balance, when the smallest bet is out of reach.
    post refill "/me/refill" unused(Nothing) -> Me;

    /// The game as it stands.
    get view "/games/{id}" path(id: GameId) -> View;

    /// Makes a move. The last move sent again with its step gets the same view; any other stale
    /// step gets 409, and an illegal move 422.
    post make_move "/games/{id}/moves" path(id: GameId) body(new: NewMove) -> View;

    /// Ends the game, and pays its Amount Won. Repeating it changes nothing.
    post end "/games/{id}/end" path(id: GameId) unused(Nothing) -> View;

    /// Says that a page is showing the countdown. From then on, five seconds of silence pause the
    /// game as of when the page was last heard from.
    post attend "/games/{id}/attend" path(id: GameId) unused(Nothing) -> View;

    /// Stops the clock and hides the cards. Repeating it changes nothing.
    post pause "/games/{id}/pause" path(id: GameId) body(how: Pause) -> View;

    /// Starts the clock again. Repeating it changes nothing.
    post resume "/games/{id}/resume" path(id: GameId) unused(Nothing) -> View;

    /// A finished game's seeds, deal, moves and pay. 409 until it is over.
    get receipt "/games/{id}/receipt" path(id: GameId) -> Receipt;

    /// What the coach would do, seeing what the player has seen. Marks a real game as assisted.
    get hint "/games/{id}/hint" path(id: GameId) query(at: AtStep) -> Hint;

    /// Finishing a Vegas or Klondike game, sending cards up, and whether any useful move is left.
    get chores "/games/{id}/chores" path(id: GameId) -> Chores;

    /// Solves a practice game from where it stands. 403 in a real game. Once the moves are shown,
    /// no win of the deal earns a day.
    get solution "/games/{id}/solution" path(id: GameId) query(with: WithMoves) -> Solution;

    /// Whether the game's deal could have been won. 409 until it is over.
    get verdict "/games/{id}/verdict" path(id: GameId) -> DealVerdict;

    /// The best that the solver finds for the deal. 409 until the game is over, unless it is a daily.
    get par "/games/{id}/par" path(id: GameId) query(with: WithLine) -> Par;

    /// The coach's game of the same deal, and how the player did beside it. 409 until it is over.
    get coach_game "/games/{id}/coach" path(id: GameId) query(with: WithLine) -> CoachGame;

    /// The player's record against the coach. It first compares a few games that are waiting.
    get against_coach "/me/coach" query(of: OfGame) -> AgainstCoach;

    /// The mistakes in the player's latest games. It first reviews a few that are waiting.
    get mistakes "/me/mistakes" query(of: OfGame) -> Mistakes;

    /// The same mistakes, as puzzles.
    get puzzles "/me/puzzles" query(of: OfGame) -> Puzzles;

    /// The table as it was before a mistake. 404 if the move there was not one.
    get puzzle "/games/{id}/puzzle" path(id: GameId) query(which: WhichPuzzle) -> Puzzle;

    /// Judges a move in a puzzle. Any that is about as good as the coach's solves it.
    post answer_puzzle "/games/{id}/puzzle" path(id: GameId) body(mv: PuzzleMove) -> PuzzleAnswer;

    /// The coach's move at a described table, for a goal, and how sure it is.
    post table_hint "/tables/hint" body(asked: TableInPlay) -> TableHint;

    /// The solver's verdict and line, for a described table with no card unknown.
    post table_solution "/tables/solution" body(of: OfTable) -> Solution;

    /// Refuses a new game that cannot be read, as dealing would. It deals nothing, and ends no game.
    post check_deal "/deals/check" body(new: NewGame) -> GoodDeal;

    /// The player's games, newest first.
    get history "/games" query(of: OfGame, paging: Paging) -> History;

    /// Every change to the player's balance, newest first.
    get statement "/me/ledger" query(paging: Paging) -> Statement;

    /// The player's statistics. Practice is counted apart.
    get stats "/me/stats" -> Stats;

    /// The dailies of one game that the player has tried and won.
    get calendar "/me/daily" query(of: CalendarOf) -> Calendar;

    /// The player's stars, streaks and trophies, in all games.
    get dailies "/me/dailies" query(of: DailiesOf) -> Dailies;

    /// A daily's grade and stars. It deals nothing.
    get daily_goals "/daily" query(which: WhichDaily) -> DailyGoals;

    /// A leaderboard.
    get leaderboard "/leaderboard" query(which: WhichBoard) -> Leaderboard;

    /// The first attempts at a daily deal that had no help.
    get daily_board "/leaderboard/daily" query(of: OfDay) -> DailyBoard;

    /// A week's Vegas table, by average cards.
    get weekly_board "/leaderboard/weekly" query(of: OfWeek) -> WeeklyBoard;

    /// Where a game stands on the boards, and what it did for a daily deal. 409 until it is over.
    get result "/games/{id}/result" path(id: GameId) query(at: Today) -> GameResult;
}
