//! Every other route: advice, records, receipts and files. This module loads when one is asked for.

use jackpeak_app::{
    DealFile, ExportKind, PlayerId, ReceiptCheck, RequestError, Result, Route, Save, TableView,
};

use super::{House, Question, Reply, body::Body};

/// The reply. A route that is not here is nowhere.
pub async fn extras(house: &House, player: PlayerId, asked: &Question) -> Result<Option<Reply>> {
    use Route::*;
    let (route, id) = Route::find(&asked.method, &asked.path).ok_or(RequestError::NotFound)?;
    Ok(Some(match route {
        Hint => Reply::of(&house.hint(player, id, asked.query()?).await?),
        Solution => Reply::of(&house.solution(player, id, asked.query()?).await?),
        Verdict => Reply::of(&house.verdict(player, id).await?),
        Review => Reply::of(&house.review(player, id).await?),
        Par => Reply::of(&house.par(player, id, asked.query()?).await?),
        CoachGame => Reply::of(&house.coach_game(player, id, asked.query()?).await?),
        AgainstCoach => Reply::of(&house.against_coach(player, asked.query()?).await?),
        Puzzle => Reply::of(&house.puzzle(player, id, asked.query()?).await?),
        AnswerPuzzle => Reply::of(&house.answer_puzzle(player, id, asked.body()?).await?),
        Mistakes => Reply::of(&house.mistakes(player, asked.query()?).await?),
        Puzzles => Reply::of(&house.puzzles(player, asked.query()?).await?),
        Odds => Reply::of(&house.odds().await?),

        Table => Reply::of(&TableView::after(&asked.body()?)?),
        ReadTables => Reply::of(&asked.body::<DealFile>()?.read()?),
        TableHint => Reply::of(&house.table_hint(player, asked.body()?).await?),
        TableSolution => Reply::of(&house.table_solution(player, asked.body()?).await?),

        Receipt => Reply::of(&house.receipt(player, id).await?),
        CheckReceipt => Reply::of(&ReceiptCheck::of(&asked.body()?)),

        History => Reply::of(
            &house
                .history(player, asked.query()?, asked.query()?)
                .await?,
        ),
        Calendar => Reply::of(&house.calendar(player, asked.query()?).await?),
        Stats => Reply::of(&house.stats(player).await?),
        Leaderboard => Reply::of(&house.leaderboard(player, asked.query()?).await?),
        DailyBoard => Reply::of(&house.daily_board(player, asked.query()?).await?),
        WeeklyBoard => Reply::of(&house.weekly_board(player, asked.query()?).await?),
        GameResult => Reply::of(&house.result(player, id, asked.query()?).await?),
        Export => export(house, player, asked, ExportKind::Everything).await?,
        GamesCsv => export(house, player, asked, ExportKind::GamesCsv).await?,
        LedgerCsv => export(house, player, asked, ExportKind::LedgerCsv).await?,

        Route::Save => save(house, player, asked).await?,
        CheckSave => Reply::of(&save_in(asked).check()?),
        Load => {
            house.load(player, save_in(asked)).await?;
            Reply::of(&house.me(player).await?)
        }
        Reset => {
            house.start_afresh(player).await?;
            Reply::of(&house.me(player).await?)
        }

        // `play` has answered these.
        Join | Me | Refill | Statement | Dailies | DailyGoals | Jackpot | Deal | CheckDeal
        | View | Move | Attend | Pause | Resume | End | Chores => {
            return Err(RequestError::NotFound.into());
        }
        // These need a server.
        SignIn | SignOut | FollowLink | CheckLink | MakeLink | ChooseName | Account | Rename
        | ChangePassword | Leave | JackpotEvents | OpenApi => {
            return Err(RequestError::NotFound.into());
        }
    }))
}

fn save_in(question: &Question) -> Save {
    Save::new(Body::of(&question.asked))
}

async fn save(house: &House, player: PlayerId, question: &Question) -> Result<Reply> {
    house.settle_overdue(player).await?;
    let mut saving = house.save(player).await?;
    while let Some(piece) = house.next_save_piece(&mut saving).await? {
        question.asked.write(&piece);
    }
    Ok(Reply::file("application/json", String::new()))
}

async fn export(
    house: &House,
    player: PlayerId,
    question: &Question,
    kind: ExportKind,
) -> Result<Reply> {
    let mut export = house.export(player, kind).await?;
    while let Some(piece) = house.next_piece(&mut export).await? {
        question.asked.write(&piece);
    }
    Ok(Reply::file(kind.content_type(), String::new()))
}
