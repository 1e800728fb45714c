//! The save file, which moves a player whole from one device to another.

mod restore;

use jackpeak_house::{Act, Pence, Policy, Progress, Reason, Time};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    App, Company, Contents, Denial, Error, Failure, Machine, PlayerId, PlayerRow, Result, Storage,
    StoredGame,
};

/// A save file that has been read, replayed and audited.
pub struct Save {
    saved_at: Time,
    contents: Contents,
}

/// What a save file holds.
#[derive(Serialize, ToSchema)]
pub struct SaveSummary {
    /// When it was written.
    pub saved_at: Time,
    /// The player's balance.
    pub balance: Pence,
    /// The jackpot.
    pub jackpot: Pence,
    /// The number of games.
    pub games: usize,
    /// How many of them are unfinished.
    pub unfinished: usize,
}

/// What every version's file begins with.
#[derive(Deserialize)]
struct Heading {
    jackpeak_save: u32,
}

#[derive(Serialize, Deserialize)]
struct File {
    /// The format.
    jackpeak_save: u32,
    /// The SHA-256 of `data` as compact JSON. It catches damage that the audit cannot, such as a
    /// changed date. A field added to `data` later must be left out while it has its default.
    checksum: String,
    data: Data,
}

#[derive(Serialize, Deserialize)]
struct Data {
    saved_at: Time,
    joined_at: Time,
    balance: Pence,
    jackpot: Pence,
    policy: Policy,
    /// Oldest first.
    games: Vec<StoredGame>,
    /// The lines of the ledger that name the player, oldest first. The others follow from them.
    statement: Vec<SavedLine>,
}

#[derive(Serialize, Deserialize)]
struct SavedLine {
    at: Time,
    reason: Reason,
    amount: Pence,
    /// The `number` of its game.
    game: Option<i64>,
}

impl Data {
    fn checksum(&self) -> String {
        crate::sha256_hex(serde_json::to_vec(self).expect("a save is plain data"))
    }
}

impl Save {
    /// Room for about 100,000 games.
    pub const MOST_BYTES: usize = 128 << 20;
    /// The name to offer for the file.
    pub const FILE_NAME: &str = "jackpeak-save.json";
    const FORMAT: u32 = 2;

    /// Reads a file, replays every game in it and audits its money. This takes a while.
    pub fn read(text: &str) -> Result<Self, Denial> {
        let most = Self::MOST_BYTES;
        if text.len() > most {
            return Err(Denial::SaveTooLarge { most });
        }
        let text = text.trim_start_matches('\u{feff}');
        let damaged = |fault: String| Denial::SaveDamaged { fault };
        match serde_json::from_str(text) {
            Ok(Heading { jackpeak_save }) if jackpeak_save > Self::FORMAT => {
                return Err(Denial::SaveTooNew);
            }
            Err(_) if !text.contains("jackpeak_save") => return Err(Denial::NotASave),
            _ => {}
        }
        let file: File = serde_json::from_str(text).map_err(|why| damaged(format!("{why}.")))?;
        let (saved_at, is_intact) = (file.data.saved_at, file.checksum == file.data.checksum());
        let contents = restore::contents(file.data).map_err(damaged)?;
        if !is_intact {
            return Err(damaged("It has changed since it was written.".to_owned()));
        }
        Ok(Self { saved_at, contents })
    }

    /// What it holds.
    pub fn summary(&self) -> SaveSummary {
        SaveSummary::of(&self.contents, self.saved_at)
    }
}

impl SaveSummary {
    fn of(contents: &Contents, saved_at: Time) -> Self {
        let games = contents.games.iter();
        Self {
            saved_at,
            balance: contents.player.balance,
            jackpot: contents.house.jackpot,
            games: games.len(),
            unfinished: games.filter(|game| game.row.seat.is_some()).count(),
        }
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// A save holds the hidden cards of unfinished games, and loading one sets the jackpot. So
    /// neither is for a house that players share.
    pub fn check_alone(&self) -> Result<()> {
        match self.company {
            Company::Alone => Ok(()),
            Company::Shared => Err(Denial::SharedHouse.into()),
        }
    }

    /// The text of a save file, and what it holds. A running countdown is saved paused.
    pub async fn save(&self, player: PlayerId) -> Result<(String, SaveSummary)> {
        self.check_alone()?;
        self.settle_overdue(player).await?;
        let contents = self.storage.contents(player).await?;
        let (contents, now) = (contents.ok_or(Denial::NoPlayer)?, self.now());
        let summary = SaveSummary::of(&contents, now.time);
        let lines = contents.lines.iter();
        let statement = lines.filter(|line| line.player.is_some_and(|(id, _)| id == player));
        let statement = statement.map(|line| SavedLine {
            at: line.at,
            reason: line.reason,
            amount: line.amount,
            game: line.game,
        });
        let paused = |stored: StoredGame| {
            let is_counting = stored.row.seconds.is_some() && stored.row.running_since.is_some();
            let round = is_counting.then(|| stored.replay().ok()).flatten();
            match round.map(|round| round.act(Act::Pause, now).0) {
                Some(Progress::Changed(round)) => stored.row.after(&round),
                _ => stored,
            }
        };
        let data = Data {
            saved_at: now.time,
            joined_at: contents.player.joined_at,
            balance: contents.player.balance,
            jackpot: contents.house.jackpot,
            policy: contents.house.policy,
            statement: statement.collect(),
            games: contents.games.into_iter().map(paused).collect(),
        };
        let file = File {
            jackpeak_save: Save::FORMAT,
            checksum: data.checksum(),
            data,
        };
        let text = serde_json::to_string(&file).expect("a save is plain data");
        Ok((text + "\n", summary))
    }

    /// Puts a save in the place of all that the player has.
    pub async fn load(&self, player: PlayerId, save: Save) -> Result<()> {
        self.replace(player, save.contents).await
    }

    /// Erases all that the player has, and gives them a new player's balance and jackpot.
    pub async fn start_afresh(&self, player: PlayerId) -> Result<()> {
        let (now, policy) = (self.machine.now(), self.storage.house().await?.policy);
        let welcome = SavedLine {
            at: now,
            reason: Reason::Welcome,
            amount: policy.starting_balance,
            game: None,
        };
        let fresh = restore::contents(Data {
            saved_at: now,
            joined_at: now,
            balance: policy.starting_balance,
            jackpot: policy.jackpot_start,
            policy,
            games: Vec::new(),
            statement: vec![welcome],
        });
        let fresh = fresh.map_err(|fault| Error::Failed(Failure::Damaged, fault))?;
        self.replace(player, fresh).await
    }

    async fn replace(&self, player: PlayerId, contents: Contents) -> Result<()> {
        self.check_alone()?;
        let PlayerRow { name, .. } = self.player(player).await?;
        if self.storage.headcount().await? > 1 {
            return Err(Denial::SharedHouse.into());
        }
        let mut contents = restore::owned_by(contents, player);
        contents.player.name = name;
        contents.player.next_seed = self.fresh_seed();
        self.storage.replace(contents).await
    }
}
