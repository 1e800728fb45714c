//! The app's [`Storage`], on the tables.

use jackpeak_app::{
    self as app, Changes, Contents, DayRow, GameRow, HouseRow, Loaded, Lookup, PlayerChange,
    PlayerId, PlayerRow, Ranking, Scope, ScoreRow, Span, StatementRow, Storage, StoredGame,
    TallyRow, WeekRow, WinnerRow,
};
use jackpeak_house::{Day, GameName, Pace, Week};

use crate::{
    Store,
    db::{Connection, Query, Row, dialect, query, transaction},
    error::Error,
    tables::{boards, each, games, house, ledger, players, records},
};

type Read<T> = fn(&Row) -> Result<T, Error>;

impl Store {
    async fn all<T>(&self, select: Query, read: Read<T>) -> app::Result<Vec<T>> {
        let rows = select.fetch_all(self.db.reader()).await;
        Ok(each(&rows.map_err(Error::from)?, read)?)
    }

    async fn one<T>(&self, select: Query, read: Read<T>) -> app::Result<Option<T>> {
        let row = select.fetch_optional(self.db.reader()).await;
        Ok(row.map_err(Error::from)?.as_ref().map(read).transpose()?)
    }
}

impl Storage for Store {
    async fn change<T: Send + 'static>(
        &self,
        scope: Scope,
        decide: impl FnOnce(Loaded) -> app::Result<(Changes, T)> + Send + 'static,
    ) -> app::Result<T> {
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

    async fn update(&self, game: StoredGame) -> app::Result<()> {
        let changed = self.db.statement(games::update_play(&game)).await?;
        (changed == 1).then_some(()).ok_or(app::Error::Conflict)
    }

    async fn house(&self) -> app::Result<HouseRow> {
        let house = self.one(query(house::SELECT), house::read).await?;
        Ok(house.ok_or_else(|| Error::damaged("the house's row is gone"))?)
    }

    async fn player(&self, player: PlayerId) -> app::Result<Option<PlayerRow>> {
        let select = query(players::SELECT).bind(player.0);
        self.one(select, players::read).await
    }

    async fn game(&self, player: PlayerId, by: Lookup<'_>) -> app::Result<Option<StoredGame>> {
        (self.one(games::one(player, by), games::read_with_moves)).await
    }

    async fn seated(&self, player: PlayerId) -> app::Result<Vec<GameRow>> {
        self.all(games::seated(player), games::read).await
    }

    async fn history(
        &self,
        player: PlayerId,
        game: Option<GameName>,
        span: Span,
    ) -> app::Result<Vec<GameRow>> {
        (self.all(games::history(player, game, span), games::read)).await
    }

    async fn statement(&self, player: PlayerId, span: Span) -> app::Result<Vec<StatementRow>> {
        (self.all(ledger::statement(player, span), ledger::read_with_game)).await
    }

    async fn tallies(&self, player: PlayerId) -> app::Result<Vec<TallyRow>> {
        (self.all(records::tallies(player), records::read_tally)).await
    }

    async fn days(&self, player: PlayerId, game: GameName) -> app::Result<Vec<DayRow>> {
        (self.all(records::days(player, game), records::read_day)).await
    }

    async fn attempts(
        &self,
        player: PlayerId,
        game: GameName,
        deal: &str,
    ) -> app::Result<Vec<GameRow>> {
        (self.all(games::attempts(player, game, deal), games::read)).await
    }

    async fn entrants(&self, game: GameName, day: Day, most: u16) -> app::Result<Vec<ScoreRow>> {
        (self.all(boards::entrants(game, day, most), boards::read_score)).await
    }

    async fn week(&self, week: Week) -> app::Result<Vec<WeekRow>> {
        self.all(boards::week(week), boards::read_week).await
    }

    async fn best_players(
        &self,
        board: Pace,
        by: Ranking,
        most: u16,
    ) -> app::Result<Vec<ScoreRow>> {
        (self.all(boards::best_players(board, by, most), boards::read_score)).await
    }

    async fn best_games(
        &self,
        player: PlayerId,
        board: Pace,
        by: Ranking,
        most: u16,
    ) -> app::Result<Vec<ScoreRow>> {
        let select = boards::best_games(player, board, by, most);
        self.all(select, boards::read_score).await
    }

    async fn winners(&self, most: u16) -> app::Result<Vec<WinnerRow>> {
        self.all(ledger::winners(most), ledger::read_winner).await
    }

    async fn headcount(&self) -> app::Result<u64> {
        let count = query("SELECT COUNT(*) AS players FROM players WHERE left_at IS NULL");
        let count = self.one(count, |row| row.narrow("players")).await?;
        Ok(count.unwrap_or_default())
    }

    async fn contents(&self, player: PlayerId) -> app::Result<Option<Contents>> {
        Ok(transaction!(self, |db| contents(db, player).await)?)
    }

    async fn replace(&self, contents: Contents) -> app::Result<()> {
        Ok(transaction!(self, |db| replace(db, contents).await)?)
    }
}

async fn load(db: &mut Connection, scope: Scope) -> Result<Loaded, Error> {
    let (mut player, mut tallies, mut number) = (None, Vec::new(), None);
    if let Some(id) = scope.player {
        player = players::lock(db, id).await?;
        let rows = records::tallies(id).fetch_all(&mut *db).await?;
        tallies = each(&rows, records::read_tally)?;
    }
    if let Some(adds) = scope.adds {
        number = Some(dialect::next_number(db, adds).await?);
    }
    // Last, so that its lock is held for the least time.
    let select = match scope.money {
        true => query(house::SELECT).locking(),
        false => query(house::SELECT),
    };
    Ok(Loaded {
        house: house::read(&select.fetch_one(db).await?)?,
        player,
        tallies,
        number,
    })
}

async fn commit(db: &mut Connection, changes: Changes) -> Result<(), Error> {
    if let Some(game) = changes.game {
        write_game(db, &game).await?;
    }
    if let Some(player) = changes.player {
        players::write(db, player).await?;
    }
    if let Some(tally) = changes.tally {
        records::write_tally(db, tally).await?;
    }
    for line in changes.lines {
        ledger::append(db, line).await?;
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

/// With the player and the house locked, all that can change meanwhile is a game's moves.
async fn contents(db: &mut Connection, id: PlayerId) -> Result<Option<Contents>, Error> {
    let scope = Scope {
        player: Some(id),
        money: true,
        adds: None,
    };
    let loaded = load(db, scope).await?;
    let games = games::all_of(id).fetch_all(&mut *db).await?;
    let games = each(&games, games::read_with_moves)?;
    let lines = each(&ledger::all_of(id).fetch_all(db).await?, ledger::read)?;
    Ok(loaded.player.map(|player| Contents {
        house: loaded.house,
        player,
        games,
        tallies: loaded.tallies,
        lines,
    }))
}

async fn replace(db: &mut Connection, contents: Contents) -> Result<(), Error> {
    players::lock(db, contents.player.id).await?;
    house::write(db, contents.house).await?;
    players::write(db, PlayerChange::Stays(contents.player)).await?;
    dialect::empty_ledger(db).await?;
    for delete in [
        "DELETE FROM games",
        "DELETE FROM tallies",
        "DELETE FROM bests",
        "DELETE FROM best_runs",
    ] {
        query(delete).lengthy().execute(&mut *db).await?;
    }
    for game in &contents.games {
        write_game(db, game).await?;
    }
    dialect::number_on_from_games(db).await?;
    for tally in contents.tallies {
        records::write_tally(db, tally).await?;
    }
    for line in contents.lines {
        ledger::append(db, line).await?;
    }
    Ok(())
}
