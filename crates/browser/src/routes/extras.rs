//! Every other route: advice, records, receipts and files. This module loads when one is asked for.

use jackpeak_app::{DealFile, Error, ExportKind, PlayerId, ReceiptCheck, Save, TableView};

use super::{House, Problem, Question, Reply, body::Body};

/// The reply. A route that is not here is nowhere.
pub async fn extras(
    house: &House,
    player: PlayerId,
    asked: &Question,
) -> Result<Option<Reply>, Problem> {
    Ok(Some(match asked.route().as_slice() {
        ["GET", "games", id, "hint"] => Reply::of(&house.hint(player, id, asked.query()?).await?),
        ["GET", "games", id, "solution"] => {
            Reply::of(&house.solution(player, id, asked.query()?).await?)
        }
        ["GET", "games", id, "verdict"] => Reply::of(&house.verdict(player, id).await?),
        ["GET", "games", id, "review"] => Reply::of(&house.review(player, id).await?),
        ["GET", "games", id, "puzzle"] => {
            Reply::of(&house.puzzle(player, id, asked.query()?).await?)
        }
        ["POST", "games", id, "puzzle"] => {
            Reply::of(&house.answer_puzzle(player, id, asked.body()?).await?)
        }
        ["GET", "me", "mistakes"] => Reply::of(&house.mistakes(player, asked.query()?).await?),
        ["GET", "me", "puzzles"] => Reply::of(&house.puzzles(player, asked.query()?).await?),
        ["GET", "odds"] => Reply::of(&house.odds().await?),

        ["POST", "tables"] => Reply::of(&TableView::after(&asked.body()?)?),
        ["POST", "tables", "read"] => Reply::of(&asked.body::<DealFile>()?.read()?),
        ["POST", "tables", "hint"] => Reply::of(&house.table_hint(player, asked.body()?).await?),
        ["POST", "tables", "solution"] => {
            Reply::of(&house.table_solution(player, asked.body()?).await?)
        }

        ["GET", "games", id, "receipt"] => Reply::of(&house.receipt(player, id).await?),
        ["POST", "receipts", "check"] => Reply::of(&ReceiptCheck::of(&asked.body()?)),

        ["GET", "games"] => Reply::of(
            &house
                .history(player, asked.query()?, asked.query()?)
                .await?,
        ),
        ["GET", "me", "stats"] => Reply::of(&house.stats(player).await?),
        ["GET", "me", "ledger"] => Reply::of(&house.statement(player, asked.query()?).await?),
        ["GET", "leaderboard"] => Reply::of(&house.leaderboard(player, asked.query()?).await?),
        ["GET", "leaderboard", "daily"] => {
            Reply::of(&house.daily_board(player, asked.query()?).await?)
        }
        ["GET", "leaderboard", "weekly"] => {
            Reply::of(&house.weekly_board(player, asked.query()?).await?)
        }
        ["GET", "games", id, "result"] => {
            Reply::of(&house.result(player, id, asked.query()?).await?)
        }
        ["GET", "me", "export.json"] => {
            export(house, player, asked, ExportKind::Everything).await?
        }
        ["GET", "me", "games.csv"] => export(house, player, asked, ExportKind::GamesCsv).await?,
        ["GET", "me", "ledger.csv"] => export(house, player, asked, ExportKind::LedgerCsv).await?,

        ["GET", "me", "save"] => save(house, player, asked).await?,
        ["POST", "me", "save", "check"] => Reply::of(&save_in(asked).check()?),
        ["POST", "me", "save"] => {
            house.load(player, save_in(asked)).await?;
            Reply::of(&house.me(player).await?)
        }
        ["POST", "me", "reset"] => {
            house.start_afresh(player).await?;
            Reply::of(&house.me(player).await?)
        }
        _ => return Err(Problem::not_found()),
    }))
}

fn save_in(question: &Question) -> Save {
    Save::new(Body::of(&question.asked))
}

async fn save(house: &House, player: PlayerId, question: &Question) -> Result<Reply, Error> {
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
) -> Result<Reply, Error> {
    let mut export = house.export(player, kind).await?;
    while let Some(piece) = house.next_piece(&mut export).await? {
        question.asked.write(&piece);
    }
    Ok(Reply::file(kind.content_type(), String::new()))
}
