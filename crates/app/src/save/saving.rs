//! Reading a player out of storage, a page at a time, as they were when the save began.

use jackpeak_house::{Act, Now, Progress};

use super::{
    format3::Writer,
    pack::{Booked, Packer},
    summary::SaveSummary,
};
use crate::{
    App, Error, GameRow, HouseRow, LineRow, Lookup, Machine, PlayerId, PlayerRow, RequestError,
    Result, Span, Storage, StoredGame,
};

const PAGE: u16 = 250;

/// A save file that is part way written. [`App::next_save_piece`] gives the rest.
pub struct Saving {
    moment: Moment,
    games_after: i64,
    ledger: LedgerReader,
    /// `None` once the file is whole.
    packer: Option<Packer>,
    writer: Writer,
    summary: SaveSummary,
}

/// All that play can change. Finished games and lines never do, so they can be read later.
struct Moment {
    house: HouseRow,
    player: PlayerRow,
    newest: Option<GameRow>,
    unfinished: Vec<StoredGame>,
}

/// Tells sound lines from damaged ones, by their seals.
#[derive(Default)]
struct LedgerReader {
    after: i64,
    /// The last line's seal as it is stored, and as it should be. Either may be the damaged one.
    seals: [String; 2],
    has_gap: bool,
    is_at_end: bool,
}

impl LedgerReader {
    /// The line, if it is the player's and is sound.
    fn take(&mut self, line: LineRow, player: PlayerId) -> Option<Booked> {
        let due = self.seals.each_ref().map(|seal| line.seal_after(seal));
        let is_sound = line.unreadable.is_none() && due.contains(&line.seal);
        let [due, _] = due;
        self.after = self.after.max(line.number);
        self.seals = [line.seal, due];
        self.has_gap |= !is_sound;
        let (_, balance) = line.player.filter(|it| is_sound && it.0 == player)?;
        Some(Booked {
            at: line.at,
            reason: line.reason,
            amount: line.amount,
            game: line.game,
            balance_after_gap: std::mem::take(&mut self.has_gap).then_some(balance),
        })
    }
}

impl Saving {
    /// What has been written so far.
    pub fn summary(&self) -> SaveSummary {
        self.summary
    }
}

/// A running countdown is saved paused. One that ran on while the house was not there, or past its
/// end, is saved as a restart would give it back.
fn paused(stored: StoredGame, now: Now) -> StoredGame {
    let (Some(_), Some(since)) = (stored.row.seconds, stored.row.running_since) else {
        return stored;
    };
    let acts = [Act::Pause, Act::Suspend].into_iter();
    let mut stopped = (acts.skip(usize::from(since < now.open_since)))
        .filter_map(|act| Some(stored.replay().ok()?.act(act, now).0));
    match stopped.find(|progress| matches!(progress, Progress::Changed(_))) {
        Some(Progress::Changed(round)) => stored.row.after(&round),
        _ => stored,
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// Begins a save file. Saving changes nothing, and no damage to a row stops it.
    pub async fn save(&self, player: PlayerId) -> Result<Saving> {
        self.check_alone()?;
        let mut moment = self.moment(player).await?;
        if moment.house.unreadable.is_some() {
            moment.house = self.house_by_ledger(moment.house).await?;
        }
        if moment.player.unreadable.is_some() {
            moment.player = self.player_by_ledger(moment.player).await?;
        }
        let (now, policy) = (self.machine.now(), moment.house.policy);
        Ok(Saving {
            packer: Some(Packer::new(now, moment.player.joined_at, policy)),
            moment,
            games_after: -Span::NEWEST,
            ledger: LedgerReader::default(),
            writer: Writer::default(),
            summary: SaveSummary::default(),
        })
    }

    async fn moment(&self, id: PlayerId) -> Result<Moment> {
        // Goes round again only if money moved in between.
        loop {
            let house = self.storage.house().await?;
            let newest = self.storage.history(id, None, Span::newest(1)).await?.pop();
            let mut unfinished = Vec::new();
            for row in self.storage.seated(id).await? {
                let game = self.storage.game(id, Lookup::Id(&row.id)).await?;
                unfinished.extend(game.map(|game| paused(game, self.now())));
            }
            let player = self
                .storage
                .player(id)
                .await?
                .ok_or(RequestError::NoPlayer)?;
            if self.storage.house().await? == house {
                return Ok(Moment {
                    house,
                    player,
                    newest,
                    unfinished,
                });
            }
        }
    }

    /// The next text of a save file, or `None` once it is whole.
    pub async fn next_save_piece(&self, saving: &mut Saving) -> Result<Option<String>> {
        let mut text = String::new();
        while text.is_empty()
            && let Some(mut packer) = saving.packer.take()
        {
            let games = self.next_games(saving).await?;
            let last = games.last().map(|game| game.row.number);
            while packer.wants_lines(last.unwrap_or(i64::MAX)) && !saving.ledger.is_at_end {
                self.next_lines(saving, &mut packer).await?;
            }
            games.into_iter().for_each(|game| packer.game(game));
            let entries = match last {
                Some(last) => {
                    saving.games_after = last;
                    saving.packer.insert(packer).take()
                }
                None => {
                    self.check_not_replaced(&saving.moment).await?;
                    packer.finish(saving.moment.house.jackpot)
                }
            };
            for entry in &entries {
                saving.summary.count(entry);
                saving.writer.write(entry, &mut text)?;
            }
        }
        Ok((!text.is_empty()).then_some(text))
    }

    async fn next_games(&self, saving: &Saving) -> Result<Vec<StoredGame>> {
        let Moment {
            player,
            newest,
            unfinished,
            ..
        } = &saving.moment;
        let mut games = (self
            .storage
            .games_after(player.id, saving.games_after, PAGE))
        .await?;
        games.retain(|game| {
            newest
                .as_ref()
                .is_some_and(|it| game.row.number <= it.number)
        });
        for game in &mut games {
            let then = unfinished
                .iter()
                .find(|it| it.row.number == game.row.number);
            then.inspect(|then| game.clone_from(then));
        }
        Ok(games)
    }

    async fn next_lines(&self, saving: &mut Saving, packer: &mut Packer) -> Result<()> {
        let Saving { moment, ledger, .. } = saving;
        let (after, last) = (ledger.after, moment.house.last_line);
        let lines = self.storage.lines_after(after, 4 * PAGE).await?;
        for line in lines.into_iter().filter(|line| line.number <= last) {
            if let Some(line) = ledger.take(line, moment.player.id) {
                packer.line(line);
            }
        }
        ledger.is_at_end = ledger.after == after;
        if ledger.is_at_end && (ledger.has_gap || ledger.after != last) {
            packer.lines_end_in_a_gap(moment.player.balance);
        }
        Ok(())
    }

    /// Another tab may have loaded a file meanwhile, and half of each would not load.
    async fn check_not_replaced(&self, moment: &Moment) -> Result<()> {
        let Some(newest) = &moment.newest else {
            return Ok(());
        };
        let span = Span {
            before: newest.number + 1,
            most: 1,
        };
        let now = self.storage.history(newest.player, None, span).await?;
        let is_there = now
            .iter()
            .any(|it| (it.number, &it.id) == (newest.number, &newest.id));
        is_there.then_some(()).ok_or(Error::Conflict)
    }
}
