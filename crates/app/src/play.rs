//! Playing a game that has been dealt: load it, let the house decide, commit, answer.

use jackpeak_house::{Act, Damage, Progress, Record, Round, Tally, Unsettled, View};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    App, Changes, Denial, Error, Failure, GameRow, Loaded, Lookup, Machine, PlayerId, Result,
    Scope, Storage, StoredGame, TallyRow, books::Books, error::field,
};

/// A move to make.
#[derive(Deserialize, ToSchema)]
pub struct NewMove {
    /// The `step` of the view that the move was made on.
    step: usize,
    /// Such as `draw`, `undo`, `7H`, `7H-F`, `7H-4` or `flip-4`.
    r#move: String,
}

/// How to pause.
#[derive(Deserialize, ToSchema)]
pub struct Pause {
    /// The time played that the page had when it lost touch. A countdown is put back to it, though
    /// never to before the last move, and the game is then `interrupted`.
    elapsed_ms: Option<i64>,
}

/// The changes that end a game: its last row, its pay, its jackpot and its records.
fn settle(row: GameRow, ended: Unsettled, mut loaded: Loaded) -> Result<(Changes, Round)> {
    let game = ended.terms().game();
    let name = game.to_string();
    let stored = loaded.tallies.drain(..).find(|it| it.game == name);
    let mut tally = stored.map_or_else(|| Tally::new(game), |it| it.tally);
    let mut books = Books::of_player(loaded)?;
    let round = ended.settle(&mut books.till, &mut tally);
    let outcome = round.record().outcome.expect("the game has ended");
    let mut changes = books.close(Some(row.number), outcome.at);
    changes.tally = Some(TallyRow {
        player: row.player,
        game: name,
        tally,
    });
    changes.game = Some(row.after(&round));
    Ok((changes, round))
}

impl<S: Storage, M: Machine> App<S, M> {
    /// The game as it stands.
    pub async fn view(&self, player: PlayerId, id: &str) -> Result<View> {
        self.view_after(player, id, Act::Look).await
    }

    /// Makes a move. The last move sent again with its step gets the same view.
    pub async fn make_move(&self, player: PlayerId, id: &str, new: NewMove) -> Result<View> {
        let step = Act::Step(new.step, field("move", &new.r#move)?);
        Ok(View::at_last_move(id, &self.act(player, id, step).await?))
    }

    /// Says that a page is showing the game's countdown.
    pub async fn attend(&self, player: PlayerId, id: &str) -> Result<View> {
        self.view_after(player, id, Act::Attend).await
    }

    /// Stops the clock and hides the cards.
    pub async fn pause(&self, player: PlayerId, id: &str, pause: Pause) -> Result<View> {
        let act = pause.elapsed_ms.map_or(Act::Pause, Act::PauseAt);
        self.view_after(player, id, act).await
    }

    /// Starts the clock again.
    pub async fn resume(&self, player: PlayerId, id: &str) -> Result<View> {
        self.view_after(player, id, Act::Resume).await
    }

    /// Ends the game, and pays its Amount Won.
    pub async fn end(&self, player: PlayerId, id: &str) -> Result<View> {
        self.view_after(player, id, Act::End).await
    }

    async fn view_after(&self, player: PlayerId, id: &str, act: Act) -> Result<View> {
        let round = self.act(player, id, act).await?;
        Ok(View::new(id, &round, self.machine.now()))
    }

    /// Does something to one of a player's games, and returns the game once that is stored.
    pub(crate) async fn act(&self, player: PlayerId, id: &str, act: Act) -> Result<Round> {
        if !id.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return Err(Denial::NoGame.into());
        }
        let now = self.now();
        // Goes round again only if another request changed the game in between.
        loop {
            let stored = self.storage.game(player, Lookup::Id(id)).await?;
            let stored = stored.ok_or(Denial::NoGame)?;
            let round = self.replay(&stored).await?;
            let (progress, done) = round.act(act, now);
            match self.commit(stored.row, progress).await {
                Err(Error::Conflict) => {}
                committed => return committed.and_then(|round| Ok(done.map(|()| round)?)),
            }
        }
    }

    async fn commit(&self, row: GameRow, progress: Progress) -> Result<Round> {
        match progress {
            Progress::Same(round) => Ok(round),
            Progress::Changed(round) => {
                self.storage.update(row.after(&round)).await?;
                Ok(round)
            }
            Progress::Ended(ended) => {
                let scope = Scope {
                    player: Some(row.player),
                    money: ended.terms().is_staked(),
                    adds: None,
                };
                let decide = |loaded| settle(row, ended, loaded);
                self.storage.change(scope, decide).await
            }
        }
    }

    /// A game that cannot be replayed gives up its seat, so that its player can go on. Nothing else
    /// of it is changed.
    pub(crate) async fn replay(&self, stored: &StoredGame) -> Result<Round> {
        let damage = match stored.replay() {
            Ok(round) => return Ok(round),
            Err(damage) => damage,
        };
        if stored.row.seat.is_some() {
            let mut aside = stored.clone();
            aside.row.seat = None;
            match self.rewrite(aside).await {
                Ok(()) | Err(Error::Conflict) => {}
                Err(error) => return Err(error),
            }
        }
        Err(damaged(&stored.row.id, &damage))
    }

    /// Writes the next version of a game's row, for a change that is no part of play.
    pub(crate) async fn rewrite(&self, mut game: StoredGame) -> Result<()> {
        game.row.version += 1;
        let scope = Scope {
            player: Some(game.row.player),
            money: false,
            adds: None,
        };
        let changes = Changes {
            game: Some(game),
            ..Changes::default()
        };
        self.storage.change(scope, |_| Ok((changes, ()))).await
    }

    /// Acts on a game on the way to something else, which a game that is damaged or gone must not
    /// hold up. `None` for such a game.
    pub(crate) async fn tend(&self, player: PlayerId, id: &str, act: Act) -> Result<Option<Round>> {
        match self.act(player, id, act).await {
            Err(Error::Failed(Failure::GameDamaged { .. }, _) | Error::Denied(Denial::NoGame)) => {
                Ok(None)
            }
            acted => acted.map(Some),
        }
    }

    /// A player's unfinished games with their ids, oldest first. Nothing runs when a countdown
    /// ends, so this is also where one that has ended is settled.
    pub(crate) async fn unfinished(&self, player: PlayerId) -> Result<Vec<(String, Record)>> {
        let mut rows = self.storage.seated(player).await?;
        rows.sort_by_key(|row| row.number);
        let mut unfinished = Vec::new();
        for row in rows {
            let game = match row.record() {
                Ok(game) if !game.is_overdue(self.machine.now()) => Some(game),
                _ => (self.tend(player, &row.id, Act::Look).await?).map(|it| it.record().clone()),
            };
            let open = game.filter(|game| game.outcome.is_none());
            unfinished.extend(open.map(|game| (row.id, game)));
        }
        Ok(unfinished)
    }

    /// Settles any of a player's games whose time has run out, so that their records are whole.
    pub async fn settle_overdue(&self, player: PlayerId) -> Result<()> {
        self.unfinished(player).await.map(drop)
    }
}

pub(crate) fn damaged(id: &str, damage: &Damage) -> Error {
    let failure = Failure::GameDamaged { id: id.to_owned() };
    Error::Failed(failure, format!("game {id}: {damage}"))
}
