//! Opening the house, joining and leaving it, and a player's money.

use jackpeak_house::{Act, Bet, GameKind, Marathon, Pence, Policy, Seconds, Tally, Till};
use jackpeak_rules::{Game, ServerSeed};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    App, Changes, Company, Error, Loaded, Machine, Numbered, PlayerChange, PlayerId, PlayerRow,
    Result, Scope, ServiceError, Storage, TallyRow, WinnerRow, play::books::Books,
};

/// The player who is asking.
#[derive(Serialize, ToSchema)]
pub struct Me {
    /// Who this is. No other player of this house ever has the same number.
    id: PlayerId,
    balance: Pence,
    jackpot: Pence,
    /// The bets that the house takes, lowest first.
    bets: Vec<Pence>,
    /// The Win Rate of each bet.
    win_rates: Vec<Pence>,
    default_bet: Pence,
    /// The time limits to offer, shortest first.
    time_limits: Vec<i64>,
    default_seconds: i64,
    /// The pass limits that Klondike may be dealt with.
    pass_limits: Vec<u16>,
    /// The commitment of the next real game.
    commitment: String,
    /// The ids of unfinished games.
    active: Vec<String>,
    /// The same games, with their kinds.
    unfinished: Vec<Unfinished>,
    /// The board that the player's marathon has come to, dealt or not; `null` between marathons.
    #[schema(required)]
    marathon: Option<Marathon>,
    /// What a refill would give; `null` while the smallest bet is within reach.
    #[schema(required)]
    refill: Option<Pence>,
    /// `null` for a guest, and under `play`.
    #[schema(required)]
    name: Option<String>,
    /// Whether this is `serve`.
    shared: bool,
    /// Whether games for a stake have hints.
    staked_hints: bool,
}

#[derive(Serialize, ToSchema)]
struct Unfinished {
    id: String,
    #[serde(flatten)]
    kind: GameKind,
    /// True of a daily too.
    practice: bool,
    /// The date of a daily, as `YYYY-MM-DD`.
    #[schema(required)]
    daily: Option<String>,
}

/// The jackpot.
#[derive(Clone, PartialEq, Serialize, ToSchema)]
pub struct Jackpot {
    amount: Pence,
    /// The last ten, newest first.
    winners: Vec<WinnerRow>,
}

pub(crate) fn next_seed(player: &PlayerRow) -> Result<ServerSeed> {
    let damaged = |why| Error::Service(ServiceError::Damaged, format!("next_seed: {why}"));
    player.next_seed.parse().map_err(damaged)
}

impl<S: Storage, M: Machine> App<S, M> {
    /// Changes the house's settings, and brings the jackpot up to its starting amount.
    pub async fn open(&self, change: impl FnOnce(Policy) -> Policy + Send + 'static) -> Result<()> {
        self.house().await?;
        let now = self.machine.now();
        let decide = move |Loaded { mut house, .. }| {
            let before = house.policy;
            house.policy = change(before);
            let changed = (house.policy != before).then(|| house.clone());
            let mut books = Books::open(house, None)?;
            books.till.start_jackpot();
            let mut changes = books.close(None, now);
            changes.house = changes.house.or(changed);
            Ok((changes, ()))
        };
        self.storage.change(Scope::of(None, true), decide).await
    }

    /// Makes a guest.
    pub async fn join(&self) -> Result<PlayerId> {
        self.welcome(Company::Shared).await
    }

    /// The player whose device this is, made on first use.
    pub async fn local_player(&self) -> Result<PlayerId> {
        let Some(player) = self.find_local_player().await? else {
            return self.welcome(Company::Alone).await;
        };
        if self.house().await?.local_player != Some(player) {
            let decide = move |Loaded { mut house, .. }| {
                house.local_player = Some(player);
                let changes = Changes {
                    house: house.unreadable.is_none().then_some(house),
                    ..Changes::default()
                };
                Ok((changes, ()))
            };
            self.storage.change(Scope::of(None, true), decide).await?;
        }
        Ok(player)
    }

    /// The player whose device this is, if they have played. It changes nothing.
    pub async fn find_local_player(&self) -> Result<Option<PlayerId>> {
        match self.storage.house().await?.local_player {
            Some(player) if self.storage.player(player).await?.is_some() => Ok(Some(player)),
            _ => self.storage.lone_player().await,
        }
    }

    async fn welcome(&self, into: Company) -> Result<PlayerId> {
        let gone = match self.house().await?.local_player {
            Some(player) if self.storage.player(player).await?.is_none() => Some(player),
            _ => None,
        };
        let (now, next_seed) = (self.machine.now(), self.fresh_seed());
        let scope = Scope {
            adds: Some(Numbered::Player),
            ..Scope::of(None, true)
        };
        let decide = move |loaded: Loaded| {
            let mut house = loaded.house;
            let id = PlayerId(loaded.number.expect("the scope adds a player"));
            match (into, house.local_player.filter(|&it| Some(it) != gone)) {
                (Company::Alone, Some(first)) => return Ok((Changes::default(), first)),
                (Company::Alone, None) => house.local_player = Some(id),
                (Company::Shared, _) => {}
            }
            let player = PlayerRow {
                id,
                balance: Pence::ZERO,
                highest_balance: Pence::ZERO,
                next_seed,
                name: None,
                joined_at: now,
                unreadable: None,
            };
            let mut books = Books::open(house, Some(player))?;
            books.till.welcome();
            let mut changes = books.close(None, now);
            if let Some(PlayerChange::Stays(player)) = changes.player {
                changes.player = Some(PlayerChange::Joins(player));
            }
            // Or their first game's end would have to count a missing tally again.
            let empty = |game| TallyRow::new(id, game, Tally::default());
            changes.tallies = Game::dealt().map(empty).collect();
            Ok((changes, id))
        };
        self.storage.change(scope, decide).await
    }

    /// Deletes a player's name, games and records, and returns their balance to the house. Their
    /// lines stay in the ledger, under a number that no longer names anyone.
    pub async fn leave(&self, player: PlayerId) -> Result<()> {
        self.mend(player).await?;
        let now = self.machine.now();
        let decide = move |mut loaded: Loaded| {
            let was_local = loaded.house.local_player.take_if(|local| *local == player);
            let house = was_local.map(|_| loaded.house.clone());
            let mut books = Books::of_player(loaded)?;
            books.till.farewell();
            let mut changes = books.close(None, now);
            changes.house = changes.house.or(house);
            changes.player = Some(PlayerChange::Leaves(player, now));
            Ok((changes, ()))
        };
        let scope = Scope::of(Some(player), true);
        self.storage.change(scope, decide).await
    }

    /// Gives a player who has run out another starting balance.
    pub async fn refill(&self, player: PlayerId) -> Result<Me> {
        self.mend(player).await?;
        let now = self.machine.now();
        let decide = move |loaded| {
            let mut books = Books::of_player(loaded)?;
            books.till.refill()?;
            Ok((books.close(None, now), ()))
        };
        let scope = Scope::of(Some(player), true);
        self.storage.change(scope, decide).await?;
        self.me(player).await
    }

    /// For a program that starts on its player's own machine: a countdown that was running when
    /// it stopped comes back paused, with the time that it had at its last move.
    pub async fn suspend_countdowns(&self, player: PlayerId) -> Result<()> {
        for row in self.storage.seated(player).await? {
            self.tend(&row, Act::Suspend).await?;
        }
        Ok(())
    }

    /// The player's balance, the jackpot, the next commitment and any unfinished games.
    pub async fn me(&self, id: PlayerId) -> Result<Me> {
        let games = self.unfinished(id).await?;
        let player = self.player(id).await?;
        let house = self.house().await?;
        let marathon = match games.iter().find_map(|(_, game)| game.marathon) {
            None => self.next_board(id).await?,
            in_play => in_play,
        };
        let unfinished = games.iter().map(|(id, game)| Unfinished {
            id: id.clone(),
            kind: game.into(),
            practice: game.terms.is_practice(),
            daily: game.terms.day().map(|day| day.to_string()),
        });
        Ok(Me {
            id,
            balance: player.balance,
            jackpot: house.jackpot,
            bets: Bet::ALL.map(Bet::amount).into(),
            win_rates: Bet::ALL.map(Bet::win_rate).into(),
            default_bet: Bet::DEFAULT.amount(),
            time_limits: Seconds::OFFERED.map(Seconds::get).into(),
            default_seconds: Seconds::DEFAULT.get(),
            pass_limits: Game::PASS_LIMITS.iter().map(|&most| most.into()).collect(),
            commitment: next_seed(&player)?.commitment().to_string(),
            unfinished: unfinished.collect(),
            marathon,
            active: games.into_iter().map(|(id, _)| id).collect(),
            refill: Till::new(house.policy, player.balance, house.jackpot).refill_on_offer(),
            name: player.name,
            shared: self.company == Company::Shared,
            staked_hints: self.staked_hints,
        })
    }

    /// The jackpot and its last winners.
    pub async fn jackpot(&self) -> Result<Jackpot> {
        Ok(Jackpot {
            amount: self.house().await?.jackpot,
            winners: self.storage.winners(10).await?,
        })
    }
}
