//! Playing a game that has been dealt: load it, let the house decide, commit, answer.

use jackpeak_house::{Act, Damage, Now, Progress, Record, Round, Tally, Unsettled, View};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    App, Changes, Error, GameRow, Loaded, Lookup, Machine, PlayerId, RequestError, Result, Scope,
    ServiceError, Storage, StoredGame, TallyRow, error::field, play::books::Books,
    records::audit::games::own_faults,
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

/// The changes that end a game: its last row, its pay, its jackpot and its records. `recount`
/// stands in for a tally that storage lacks.
fn settle(
    row: GameRow,
    ended: Unsettled,
    recount: Option<Tally>,
    loaded: Loaded,
) -> Result<(Changes, Round)> {
    let game = ended.terms().game();
    let tally = TallyRow::find(&loaded.tallies, game).or(recount);
    let mut books = Books::of_player(loaded)?;
    let mut tally =
        tally.ok_or_else(|| Error::Service(ServiceError::Damaged, "tally".to_owned()))?;
    let round = ended.settle(&mut books.till, &mut tally);
    let outcome = round.record().outcome.expect("the game has ended");
    let mut changes = books.close(Some(row.number), outcome.at);
    changes.tallies = vec![TallyRow::new(row.player, game, tally)];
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
        let round = self.act_to_show(player, id, step).await?;
        Ok(View::at_last_move(id, &round))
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
        let round = self.act_to_show(player, id, act).await?;
        Ok(View::new(id, &round, self.machine.now()))
    }

    /// A daily's view has its goals.
    async fn act_to_show(&self, player: PlayerId, id: &str, act: Act) -> Result<Round> {
        let round = self.act(player, id, act).await?;
        match round.record().lacks_goals() {
            true => Box::pin(self.store_goals(player, id)).await,
            false => Ok(round),
        }
    }

    /// Does something to one of a player's games, and returns the game once that is stored.
    pub(crate) async fn act(&self, player: PlayerId, id: &str, act: Act) -> Result<Round> {
        if !GameRow::is_id(id) {
            return Err(RequestError::NoGame.into());
        }
        let (now, mut recount) = (self.now(), None);
        loop {
            match self.act_once(player, id, act, now, &mut recount).await {
                // Another request changed the game in between, or a row has been mended.
                Err(Error::Conflict) => {}
                Err(error) if error.is_outage() => {
                    self.note_outage();
                    return Err(error);
                }
                acted => return acted,
            }
        }
    }

    pub(crate) async fn stored(&self, player: PlayerId, id: &str) -> Result<StoredGame> {
        let stored = self.storage.game(player, Lookup::Id(id)).await?;
        Ok(stored.ok_or(RequestError::NoGame)?)
    }

    async fn act_once(
        &self,
        player: PlayerId,
        id: &str,
        act: Act,
        now: Now,
        recount: &mut Option<Tally>,
    ) -> Result<Round> {
        let stored = self.stored(player, id).await?;
        let (progress, done) = self.replay(&stored).await?.act(act, now);
        let round = match progress {
            Progress::Same(round) => round,
            Progress::Changed(round) => match self.storage.update(stored.row.after(&round)).await {
                // What time alone has done to a game is found again by the next request.
                Err(error) if act == Act::Look && error.is_outage() => round,
                updated => updated.map(|()| round)?,
            },
            Progress::Ended(ended) => {
                Box::pin(self.commit_ending(stored.row, ended, recount)).await?
            }
        };
        Ok(done.map(|()| round)?)
    }

    async fn commit_ending(
        &self,
        row: GameRow,
        ended: Unsettled,
        recount: &mut Option<Tally>,
    ) -> Result<Round> {
        let scope = Scope::of(Some(row.player), ended.terms().is_staked());
        let (game, ending, tally) = (ended.terms().game(), row.clone(), recount.clone());
        let decide = |loaded| settle(ending, ended, tally, loaded);
        match self.storage.change(scope, decide).await {
            Err(error) if error.is_damage() && recount.is_none() => {
                self.mend(row.player).await?;
                *recount = Some(self.count_again(row.player, game).await?);
                Err(Error::Conflict)
            }
            // A damaged line has taken the place of its pay, so it can never end.
            Err(error @ Error::Service(ServiceError::GameDamaged { .. }, _)) => {
                self.set_aside(&row).await.and(Err(error))
            }
            settled => settled,
        }
    }

    /// A game that cannot be replayed is set aside, and one that is over holds no seat.
    async fn replay(&self, stored: &StoredGame) -> Result<Round> {
        match playable(stored) {
            Ok(round) if round.record().outcome.is_some() && stored.row.seat.is_some() => {
                let mut unseated = stored.clone();
                unseated.row.seat = None;
                Box::pin(self.rewrite(unseated)).await.map(|()| round)
            }
            Ok(round) => Ok(round),
            Err(damage) => {
                self.set_aside(&stored.row).await?;
                Err(damaged(&stored.row.id, &damage))
            }
        }
    }

    /// Writes the next version of a game's row, for a change that is no part of play.
    pub(crate) async fn rewrite(&self, mut game: StoredGame) -> Result<()> {
        game.row.version += 1;
        let scope = Scope::of(Some(game.row.player), false);
        let changes = Changes {
            game: Some(game),
            ..Changes::default()
        };
        self.storage.change(scope, |_| Ok((changes, ()))).await
    }

    /// Acts on a game on the way to something else, which a game that is damaged or gone must not
    /// hold up. `None` for such a game.
    pub(crate) async fn tend(&self, row: &GameRow, act: Act) -> Result<Option<Round>> {
        // The damage may be to its `id`.
        if row.record().is_err() {
            return self.set_aside(row).await.map(|()| None);
        }
        match self.act(row.player, &row.id, act).await {
            Err(
                Error::Service(ServiceError::GameDamaged { .. }, _)
                | Error::Request(RequestError::NoGame),
            ) => Ok(None),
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
                Ok(game) if !game.is_overdue(self.now()) => Some(game),
                _ => match self.tend(&row, Act::Look).await {
                    // It is over or damaged, and storing that must not hold up a read.
                    Err(error) if error.is_outage() => None,
                    tended => tended?.map(|round| round.record().clone()),
                },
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

/// An unfinished game that the audit would fail must not be played on: its receipt would fail too.
fn playable(stored: &StoredGame) -> Result<Round, Damage> {
    let (row, round) = (&stored.row, stored.replay()?);
    let is_open = round.record().outcome.is_none();
    let fault = is_open.then(|| own_faults(row, &round).next()).flatten();
    fault.map_or(Ok(round), |fault| Err(Damage::new(fault)))
}

pub(crate) fn damaged(id: &str, damage: &Damage) -> Error {
    let failure = ServiceError::GameDamaged { id: id.to_owned() };
    Error::Service(failure, format!("game {id}: {damage}"))
}
