//! A storage in memory: the shortest statement of what every storage must do.

use std::{cell::RefCell, cmp::Reverse, collections::BTreeMap};

use jackpeak_app::{
    Changes, DayRow, Error, GameRow, HouseRow, LineRow, Loaded, Lookup, Part, PlayerChange,
    PlayerId, PlayerRow, Ranking, Result, Scope, ScoreRow, Span, StatementRow, Storage, StoredGame,
    TallyRow, WeekRow, WinnerRow,
};
use jackpeak_house::{Board, Day, Reason, Week};
use jackpeak_rules::Game;

/// Rows that last as long as this value.
#[derive(Default)]
pub struct Memory(RefCell<Rows>);

#[derive(Default)]
struct Rows {
    house: Option<HouseRow>,
    players: BTreeMap<PlayerId, PlayerRow>,
    games: BTreeMap<i64, StoredGame>,
    tallies: BTreeMap<(PlayerId, String), TallyRow>,
    lines: Vec<LineRow>,
    last_number: i64,
    commits: usize,
}

impl Rows {
    fn house(&self) -> HouseRow {
        self.house.clone().unwrap_or(HouseRow::FOUNDED)
    }

    fn games_of(&self, player: PlayerId) -> impl DoubleEndedIterator<Item = &StoredGame> {
        (self.games.values()).filter(move |game| game.row.player == player)
    }

    fn tallies_of(&self, player: PlayerId) -> Vec<TallyRow> {
        let tallies = self.tallies.values().filter(|it| it.player == player);
        tallies.cloned().collect()
    }

    fn name(&self, player: PlayerId) -> Option<String> {
        self.players.get(&player)?.name.clone()
    }

    fn scores(&self, counts: impl Fn(&GameRow) -> bool) -> Vec<ScoreRow> {
        let rows = self.games.values().map(|game| &game.row);
        let scores = rows.filter(|row| counts(row)).filter_map(GameRow::line);
        let named = |score: ScoreRow| ScoreRow {
            name: self.name(score.player),
            ..score
        };
        scores.map(named).collect()
    }

    fn board(&self, board: Board, by: Ranking, before: i64) -> Vec<ScoreRow> {
        let mut scores =
            self.scores(|row| row.board == Some(board.number()) && row.number < before);
        scores.sort_by_key(|score| score.rank(by));
        scores
    }

    fn write_game(&mut self, game: StoredGame) -> Result<()> {
        let new = &game.row;
        let clashes = |old: &StoredGame| {
            old.row.id == new.id
                || (new.seat.is_some() && old.row.seat == new.seat)
                || (new.request_key.is_some() && old.row.request_key == new.request_key)
        };
        let fits = match self.games.get(&new.number) {
            None => new.version == 0 && !self.games_of(new.player).any(clashes),
            Some(old) => old.row.id == new.id && old.row.version + 1 == new.version,
        };
        fits.then_some(()).ok_or(Error::Conflict)?;
        self.games.insert(new.number, game);
        Ok(())
    }

    /// The game goes first, because it alone can conflict.
    fn commit(&mut self, changes: Changes) -> Result<()> {
        changes.game.map_or(Ok(()), |game| self.write_game(game))?;
        if let Some(StoredGame { row, .. }) =
            changes.set_aside.and_then(|it| self.games.get_mut(&it))
        {
            let is_new = !row.set_aside || row.seat.is_some();
            is_new.then_some(()).ok_or(Error::Conflict)?;
            (row.set_aside, row.seat, row.version) = (true, None, -1);
        }
        match changes.player {
            Some(PlayerChange::Joins(player) | PlayerChange::Stays(player)) => {
                self.players.insert(player.id, player);
            }
            Some(PlayerChange::Leaves(player, _)) => {
                self.players.remove(&player);
                self.games.retain(|_, game| game.row.player != player);
                self.tallies.retain(|_, tally| tally.player != player);
            }
            None => {}
        }
        self.tallies.extend(changes.tallies.into_iter().map(keyed));
        self.lines.extend(changes.lines);
        self.commits += 1;
        self.house = changes.house.or(self.house.take());
        Ok(())
    }
}

fn keyed(tally: TallyRow) -> ((PlayerId, String), TallyRow) {
    ((tally.player, tally.game.clone()), tally)
}

impl Storage for Memory {
    async fn change<T: Send + 'static>(
        &self,
        scope: Scope,
        decide: impl FnOnce(Loaded) -> Result<(Changes, T)> + Send + 'static,
    ) -> Result<T> {
        let rows = &mut *self.0.borrow_mut();
        rows.last_number += i64::from(scope.adds.is_some());
        let (changes, answer) = decide(Loaded {
            house: rows.house(),
            player: scope.player.and_then(|id| rows.players.get(&id).cloned()),
            tallies: scope.player.map_or(Vec::new(), |id| rows.tallies_of(id)),
            number: scope.adds.map(|_| rows.last_number),
        })?;
        rows.commit(changes).map(|()| answer)
    }

    async fn update(&self, game: StoredGame) -> Result<()> {
        self.0.borrow_mut().write_game(game)
    }

    async fn house(&self) -> Result<HouseRow> {
        Ok(self.0.borrow().house())
    }

    async fn player(&self, player: PlayerId) -> Result<Option<PlayerRow>> {
        Ok(self.0.borrow().players.get(&player).cloned())
    }

    async fn game(&self, player: PlayerId, by: Lookup<'_>) -> Result<Option<StoredGame>> {
        let is_it = |game: &&StoredGame| match by {
            Lookup::Id(id) => game.row.id == id,
            Lookup::Key(key) => game.row.request_key.as_deref() == Some(key),
        };
        Ok(self.0.borrow().games_of(player).find(is_it).cloned())
    }

    async fn seated(&self, player: PlayerId) -> Result<Vec<GameRow>> {
        let rows = self.0.borrow();
        let games = rows.games_of(player).map(|game| &game.row);
        Ok(games.filter(|row| row.seat.is_some()).cloned().collect())
    }

    async fn history(
        &self,
        player: PlayerId,
        game: Option<Game>,
        span: Span,
    ) -> Result<Vec<GameRow>> {
        let rows = self.0.borrow();
        let games = (rows.games_of(player).rev().map(|game| &game.row))
            .filter(|row| row.number < span.before)
            .filter(|row| game.is_none_or(|game| row.game == game.to_string()));
        Ok(games.take(span.most.into()).cloned().collect())
    }

    async fn statement(&self, player: PlayerId, span: Span) -> Result<Vec<StatementRow>> {
        let rows = self.0.borrow();
        let lines = (rows.lines.iter().rev())
            .filter(|line| line.number < span.before)
            .filter(|line| line.player.is_some_and(|(id, _)| id == player))
            .map(|line| StatementRow {
                game_id: (line.game)
                    .and_then(|number| Some(rows.games.get(&number)?.row.id.clone())),
                line: line.clone(),
            });
        Ok(lines.take(span.most.into()).collect())
    }

    async fn tallies(&self, player: PlayerId) -> Result<Vec<TallyRow>> {
        Ok(self.0.borrow().tallies_of(player))
    }

    async fn days(&self, player: PlayerId) -> Result<Vec<DayRow>> {
        let rows = self.0.borrow();
        Ok(rows
            .games_of(player)
            .filter_map(|it| it.row.day_row())
            .collect())
    }

    async fn uncompared(&self, player: PlayerId, game: Game, most: u16) -> Result<Vec<StoredGame>> {
        let rows = self.0.borrow();
        let games = rows.games_of(player).rev();
        let games = games.filter(|it| it.row.game == game.to_string() && it.row.is_uncompared());
        Ok(games.take(most.into()).cloned().collect())
    }

    async fn attempts(&self, player: PlayerId, game: Game, deal: &str) -> Result<Vec<GameRow>> {
        let rows = self.0.borrow();
        let games = (rows.games_of(player).map(|game| &game.row))
            .filter(|row| row.game == game.to_string() && row.deal == deal)
            .filter(|row| row.source != "shuffle");
        Ok(games.cloned().collect())
    }

    async fn entrants(&self, game: Game, day: Day, most: u16) -> Result<Vec<ScoreRow>> {
        let mut scores = self.0.borrow().scores(|row| {
            row.day_ranked && row.game == game.to_string() && row.day == Some(day.0.into())
        });
        scores.sort_by_key(ScoreRow::day_rank);
        scores.truncate(most.into());
        Ok(scores)
    }

    async fn week(&self, week: Week) -> Result<Vec<WeekRow>> {
        let (rows, mut totals) = (self.0.borrow(), BTreeMap::new());
        let games = rows.games.values().map(|game| &game.row);
        for row in games.filter(|row| row.week == Some(week.0.into())) {
            let total = totals.entry(row.player).or_insert_with(|| WeekRow {
                player: row.player,
                name: rows.name(row.player),
                games: 0,
                cards: 0,
            });
            total.games += 1;
            total.cards += row.cards_at_hint.unwrap_or(row.cards) as u32;
        }
        Ok(totals.into_values().collect())
    }

    async fn best_players(&self, board: Board, by: Ranking, most: u16) -> Result<Vec<ScoreRow>> {
        let (mut scores, mut listed) = (self.0.borrow().board(board, by, Span::NEWEST), Vec::new());
        scores.retain(|score| {
            listed.push(score.player);
            listed.iter().filter(|&&it| it == score.player).count() == 1
        });
        scores.truncate(most.into());
        Ok(scores)
    }

    async fn best_games(
        &self,
        player: PlayerId,
        board: Board,
        by: Ranking,
        span: Span,
    ) -> Result<Vec<ScoreRow>> {
        let scores = self.0.borrow().board(board, by, span.before).into_iter();
        let own = scores.filter(|score| score.player == player);
        Ok(own.take(span.most.into()).collect())
    }

    async fn winners(&self, most: u16) -> Result<Vec<WinnerRow>> {
        let rows = self.0.borrow();
        let mut wins: Vec<_> = rows
            .lines
            .iter()
            .filter(|it| it.reason == Reason::Jackpot)
            .collect();
        wins.sort_by_key(|line| Reverse(line.number));
        let winners = wins.into_iter().map(|line| WinnerRow {
            name: line.player.and_then(|(id, _)| rows.name(id)),
            assisted: (line.game.and_then(|number| rows.games.get(&number)))
                .is_some_and(|game| game.row.assisted),
            amount: line.amount,
            at: line.at,
        });
        Ok(winners.take(most.into()).collect())
    }

    async fn headcount(&self) -> Result<u64> {
        Ok(self.0.borrow().players.len() as u64)
    }

    async fn lone_player(&self) -> Result<Option<PlayerId>> {
        Ok(self.0.borrow().players.keys().next().copied())
    }

    async fn games_after(
        &self,
        player: PlayerId,
        after: i64,
        most: u16,
    ) -> Result<Vec<StoredGame>> {
        let rows = self.0.borrow();
        let games = rows.games.range(after + 1..).map(|(_, game)| game);
        let own = games.filter(|game| game.row.player == player);
        Ok(own.take(most.into()).cloned().collect())
    }

    async fn lines_after(&self, after: i64, most: u16) -> Result<Vec<LineRow>> {
        let lines = &self.0.borrow().lines;
        let later = &lines[lines.partition_point(|line| line.number <= after)..];
        Ok(later.iter().take(most.into()).cloned().collect())
    }

    async fn replace(&self, parts: impl Iterator<Item = Result<Part>>) -> Result<()> {
        let mut rows = Rows {
            last_number: self.0.borrow().last_number,
            ..Rows::default()
        };
        for part in parts {
            let part = part?;
            rows.last_number += part.games.len() as i64;
            (part.games.into_iter()).try_for_each(|game| rows.write_game(game))?;
            rows.tallies.extend(part.tallies.into_iter().map(keyed));
            rows.commit(Changes {
                lines: part.lines,
                player: part.player.map(PlayerChange::Stays),
                house: part.house,
                ..Changes::default()
            })?;
        }
        self.0.replace(rows);
        Ok(())
    }
}

#[test]
fn a_players_first_ending_takes_one_commit() {
    let case = async {
        let ann = crate::fixture::Visitor::alone(Memory::default()).await;
        let commits = || ann.app.storage().0.borrow().commits;
        let view = ann.deal("vegas").await;
        let before = commits();
        ann.app
            .end(ann.id, crate::fixture::id(&view))
            .await
            .unwrap();
        assert_eq!(commits(), before + 1);
    };
    futures_util::FutureExt::now_or_never(case).unwrap();
}
