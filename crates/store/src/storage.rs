//! The app's [`Storage`], on the tables.

use jackpeak_app::{
    self as app, Cells, Changes, DayRow, GameRow, HouseRow, LineRow, Loaded, Lookup, Numbered,
    Part, PlayerId, PlayerRow, Ranking, Result, Scope, ScoreRow, ServiceError, Span, StatementRow,
    Storage, StoredGame, TallyRow, WeekRow, WinnerRow,
};
use jackpeak_house::{Board, Day, Week};
use jackpeak_rules::Game;

use crate::{
    Store,
    db::{Connection, Query, Row, dialect, query, transaction},
    error::Error,
    tables::{boards, games, house, ledger, players, records},
};

type Read<T> = fn(&Row) -> Result<T, Error>;

fn readable<T>(rows: &[Row], read: Read<T>) -> Vec<T> {
    rows.iter().filter_map(|row| read(row).ok()).collect()
}

impl Store {
    async fn all<T>(&self, select: Query, read: fn(&dyn Cells) -> T) -> Result<Vec<T>> {
        let rows = select.fetch_all(&self.db).await?;
        Ok(rows.iter().map(|row| read(row)).collect())
    }

    async fn readable<T>(&self, select: Query, read: Read<T>) -> Result<Vec<T>> {
        Ok(readable(&select.fetch_all(&self.db).await?, read))
    }

    async fn one<T>(&self, select: Query, read: fn(&dyn Cells) -> T) -> Result<Option<T>> {
        Ok(select.fetch_optional(&self.db).await?.map(|row| read(&row)))
    }
}

impl Storage for Store {
    async fn change<T: Send + 'static>(
        &self,
        scope: Scope,
        decide: impl FnOnce(Loaded) -> Result<(Changes, T)> + Send + 'static,
    ) -> Result<T> {
        if scope.adds == Some(Numbered::Game) {
            self.renew_seeds_if_due().await?;
        }
        Ok(transaction!(self, |db| {
            let (changes, answer) = decide(load(db, scope).await?)?;
            assert!(
                scope.money || changes.house.is_none(),
                "the house is locked"
            );
            commit(db, changes).await?;
            Ok(answer)
        })?)
    }

    async fn update(&self, game: StoredGame) -> Result<()> {
        let changed = self.db.statement(games::update_play(&game)).await?;
        (changed == 1).then_some(()).ok_or(app::Error::Conflict)
    }

    async fn house(&self) -> Result<HouseRow> {
        let house = self.one(house::select(), HouseRow::read).await?;
        Ok(house.ok_or_else(|| Error::damaged("the house's row is gone"))?)
    }

    async fn player(&self, player: PlayerId) -> Result<Option<PlayerRow>> {
        let select = query(players::SELECT).bind(player.0);
        self.one(select, PlayerRow::read).await
    }

    async fn game(&self, player: PlayerId, by: Lookup<'_>) -> Result<Option<StoredGame>> {
        (self.one(games::one(player, by), StoredGame::read)).await
    }

    async fn seated(&self, player: PlayerId) -> Result<Vec<GameRow>> {
        self.all(games::seated(player), GameRow::read).await
    }

    async fn history(
        &self,
        player: PlayerId,
        game: Option<Game>,
        span: Span,
    ) -> Result<Vec<GameRow>> {
        (self.all(games::history(player, game, span), GameRow::read)).await
    }

    async fn statement(&self, player: PlayerId, span: Span) -> Result<Vec<StatementRow>> {
        let rows = ledger::statement(player, span).fetch_all(&self.db).await?;
        Ok(rows.iter().map(ledger::read_with_game).collect())
    }

    async fn tallies(&self, player: PlayerId) -> Result<Vec<TallyRow>> {
        (self.readable(records::tallies(player), records::read_tally)).await
    }

    async fn days(&self, player: PlayerId) -> Result<Vec<DayRow>> {
        (self.readable(records::days(player), records::read_day)).await
    }

    async fn uncompared(&self, player: PlayerId, game: Game, most: u16) -> Result<Vec<StoredGame>> {
        (self.all(games::uncompared(player, game, most), StoredGame::read)).await
    }

    async fn attempts(&self, player: PlayerId, game: Game, deal: &str) -> Result<Vec<GameRow>> {
        (self.all(games::attempts(player, game, deal), GameRow::read)).await
    }

    async fn entrants(&self, game: Game, day: Day, most: u16) -> Result<Vec<ScoreRow>> {
        (self.readable(boards::entrants(game, day, most), boards::read_score)).await
    }

    async fn week(&self, week: Week) -> Result<Vec<WeekRow>> {
        self.readable(boards::week(week), boards::read_week).await
    }

    async fn best_players(&self, board: Board, by: Ranking, most: u16) -> Result<Vec<ScoreRow>> {
        let select = || boards::best_players(board, by, most).fetch_all(&self.db);
        let mut rows = select().await?;
        let damaged = rows.iter().filter(|row| boards::read_score(row).is_err());
        let damaged: Vec<_> = damaged.filter_map(|row| row.int("player").ok()).collect();
        for player in damaged.into_iter().map(PlayerId) {
            // If it cannot be mended now, the board goes without it.
            let mended = transaction!(self, |db| {
                players::lock(db, player).await?;
                boards::mend_best(db, player, board, by).await
            });
            if mended.is_ok() {
                rows = select().await?;
            }
        }
        Ok(readable(&rows, boards::read_score))
    }

    async fn best_games(
        &self,
        player: PlayerId,
        board: Board,
        by: Ranking,
        span: Span,
    ) -> Result<Vec<ScoreRow>> {
        let select = boards::best_games(player, board, by, span);
        self.readable(select, boards::read_score).await
    }

    async fn winners(&self, most: u16) -> Result<Vec<WinnerRow>> {
        self.readable(ledger::winners(most), ledger::read_winner)
            .await
    }

    async fn headcount(&self) -> Result<u64> {
        let count = query("SELECT COUNT(*) AS players FROM players WHERE left_at IS NULL");
        Ok(count.fetch_one(&self.db).await?.narrow("players")?)
    }

    async fn lone_player(&self) -> Result<Option<PlayerId>> {
        let lone = self.readable(query(players::LONE), |row| row.int("id"));
        Ok(lone.await?.pop().map(PlayerId))
    }

    async fn games_after(
        &self,
        player: PlayerId,
        after: i64,
        most: u16,
    ) -> Result<Vec<StoredGame>> {
        let select = games::of_player_after(player, after, most);
        self.all(select, StoredGame::read).await
    }

    async fn lines_after(&self, after: i64, most: u16) -> Result<Vec<LineRow>> {
        (self.all(ledger::after(after, most), LineRow::read)).await
    }

    async fn replace(
        &self,
        parts: impl Iterator<Item = Result<Part>> + Send + 'static,
    ) -> Result<()> {
        let replaced = self.db.large_transaction(|db| Box::pin(replace(db, parts)));
        Ok(replaced.await?)
    }
}

async fn load(db: &mut Connection, scope: Scope) -> Result<Loaded, Error> {
    let (mut player, mut tallies, mut number) = (None, Vec::new(), None);
    if let Some(id) = scope.player {
        player = players::lock(db, id).await?;
        let rows = records::tallies(id).fetch_all(&mut *db).await?;
        tallies = readable(&rows, records::read_tally);
    }
    if let Some(adds) = scope.adds {
        number = Some(dialect::next_number(db, adds).await?);
    }
    // Last, so that its lock is held for the least time.
    let select = match scope.money {
        true => house::select().locking(),
        false => house::select(),
    };
    Ok(Loaded {
        house: HouseRow::read(&select.fetch_one(db).await?),
        player,
        tallies,
        number,
    })
}

async fn commit(db: &mut Connection, changes: Changes) -> Result<(), Error> {
    if let Some(game) = &changes.game {
        write_game(db, game).await?;
    }
    if let Some(number) = changes.set_aside {
        let is_new = games::set_aside(db, number).await?;
        is_new.then_some(()).ok_or(app::Error::Conflict)?;
    }
    if let Some(player) = changes.player {
        players::write(db, player).await?;
    }
    for tally in changes.tallies {
        records::write_tally(db, tally).await?;
    }
    for line in changes.lines {
        match (ledger::append(db, line).await, &changes.game) {
            // A game is paid once, so a damaged line has taken this one's place.
            (Err(Error::Duplicate(cause)), Some(StoredGame { row, .. })) => {
                let id = row.id.clone();
                return Err(app::Error::Service(ServiceError::GameDamaged { id }, cause).into());
            }
            (appended, _) => appended?,
        }
    }
    if let Some(row) = changes.house {
        house::write(db, row).await?;
    }
    Ok(())
}

async fn write_game(db: &mut Connection, game: &StoredGame) -> Result<(), Error> {
    let written = match game.row.version {
        0 => games::insert(db, game).await?,
        _ => games::update(db, game).await?,
    };
    written.then_some(()).ok_or(app::Error::Conflict)?;
    boards::keep_best(db, &game.row).await
}

async fn replace(
    db: &mut Connection,
    parts: impl Iterator<Item = Result<Part>>,
) -> Result<(), Error> {
    // In the order of every other change: players, and then the house.
    let players = query("SELECT id FROM players ORDER BY id").locking();
    players.fetch_all(&mut *db).await?;
    house::select().locking().fetch_one(&mut *db).await?;
    dialect::empty_ledger(db).await?;
    // SQLite keeps in memory all that one statement changes.
    let some = "DELETE FROM games WHERE number IN (SELECT number FROM games LIMIT 1000)";
    while query(some).execute(&mut *db).await? > 0 {}
    for clear in [
        "DELETE FROM tallies",
        "DELETE FROM bests",
        "DELETE FROM best_runs",
        // Damage may have left an earlier player's row behind.
        "UPDATE players SET balance = 0, left_at = 0 WHERE left_at IS NOT NULL",
    ] {
        query(clear).lengthy().execute(&mut *db).await?;
    }
    for part in parts {
        let part = part?;
        for game in &part.games {
            write_game(db, game).await?;
        }
        let rest = Changes {
            tallies: part.tallies,
            lines: part.lines,
            player: part.player.map(app::PlayerChange::Stays),
            house: part.house,
            ..Changes::default()
        };
        commit(db, rest).await?;
    }
    dialect::number_on_from_games(db).await
}
