//! The rows that follow from others: balances from the ledger, and tallies from the games. One that
//! is damaged is worked out again when it is read, and stored if storage can be written.

use jackpeak_house::{Account, Pence, Tally};
use jackpeak_rules::Game;

use crate::{
    App, Changes, HouseRow, LARGEST, Loaded, Machine, PlayerChange, PlayerId, PlayerRow,
    RequestError, Result, Scope, Span, Storage, TallyRow,
};

const PAGE: u16 = 500;

/// A sound row, and whether storage has it.
type Kept<T> = (T, Result<()>);

/// A read goes on when the disk is full.
fn for_reading<T>((row, stored): Kept<T>) -> Result<T> {
    match stored {
        Err(error) if !error.is_outage() => Err(error),
        _ => Ok(row),
    }
}

/// A row that has been worked out again.
#[derive(Clone, Copy)]
enum Mended {
    House,
    Player,
    Tally(Game),
}

impl Mended {
    fn is_still_damaged(self, loaded: &Loaded) -> bool {
        match (self, &loaded.player) {
            (Self::House, _) => loaded.house.unreadable.is_some(),
            (Self::Player, Some(player)) => player.unreadable.is_some(),
            (Self::Tally(game), Some(_)) => TallyRow::find(&loaded.tallies, game).is_none(),
            (Self::Player | Self::Tally(_), None) => false,
        }
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// Mends the house's row and a player's, which a change for that player loads.
    pub(crate) async fn mend(&self, player: PlayerId) -> Result<()> {
        self.mended_house().await?.1?;
        self.mended_player(player).await?.1
    }

    /// The house.
    pub(crate) async fn house(&self) -> Result<HouseRow> {
        for_reading(self.mended_house().await?)
    }

    /// A player who has not left.
    pub(crate) async fn player(&self, id: PlayerId) -> Result<PlayerRow> {
        for_reading(self.mended_player(id).await?)
    }

    /// A player's totals of one game.
    pub(crate) async fn tally(&self, player: PlayerId, game: Game) -> Result<Tally> {
        let stored = self.storage.tallies(player).await?;
        self.mended_tally(player, game, &stored).await
    }

    /// A player's totals of these games.
    pub(crate) async fn tallies(
        &self,
        player: PlayerId,
        games: Vec<Game>,
    ) -> Result<Vec<(Game, Tally)>> {
        let (stored, mut tallies) = (self.storage.tallies(player).await?, Vec::new());
        for game in games {
            tallies.push((game, self.mended_tally(player, game, &stored).await?));
        }
        Ok(tallies)
    }

    /// A tally is missing if it was lost, or if the player joined before its game existed.
    async fn mended_tally(
        &self,
        player: PlayerId,
        game: Game,
        stored: &[TallyRow],
    ) -> Result<Tally> {
        if let Some(tally) = TallyRow::find(stored, game) {
            return Ok(tally);
        }
        let tally = self.count_again(player, game).await?;
        let changes = Changes {
            tallies: vec![TallyRow::new(player, game, tally.clone())],
            ..Changes::default()
        };
        let stored = self.store(Some(player), changes, Mended::Tally(game)).await;
        for_reading((tally, stored))
    }

    async fn mended_house(&self) -> Result<Kept<HouseRow>> {
        let stored = self.storage.house().await?;
        if stored.unreadable.is_none() {
            return Ok((stored, Ok(())));
        }
        let house = self.house_by_ledger(stored).await?;
        let changes = Changes {
            house: Some(house.clone()),
            ..Changes::default()
        };
        Ok((house, self.store(None, changes, Mended::House).await))
    }

    async fn mended_player(&self, id: PlayerId) -> Result<Kept<PlayerRow>> {
        let stored = self
            .storage
            .player(id)
            .await?
            .ok_or(RequestError::NoPlayer)?;
        if stored.unreadable.is_none() {
            return Ok((stored, Ok(())));
        }
        let player = self.player_by_ledger(stored).await?;
        let changes = Changes {
            player: Some(PlayerChange::Stays(player.clone())),
            ..Changes::default()
        };
        Ok((player, self.store(Some(id), changes, Mended::Player).await))
    }

    /// A tally as the games have it.
    pub(crate) async fn count_again(&self, player: PlayerId, game: Game) -> Result<Tally> {
        let page = |before| (self.storage).history(player, Some(game), Span { before, most: PAGE });
        // History comes newest first and streaks go oldest first, so the pages are found first.
        let (mut pages, mut before) = (Vec::new(), Span::NEWEST);
        while let rows = page(before).await?
            && let Some((newest, oldest)) = rows.first().zip(rows.last())
        {
            pages.push(newest.number + 1);
            before = oldest.number;
        }
        let mut tally = Tally::default();
        for before in pages.into_iter().rev() {
            let rows = page(before).await?;
            let games = rows.iter().rev().filter_map(|row| row.record().ok());
            (games.filter(|it| it.terms.game() == game)).for_each(|it| tally.count(&it));
        }
        Ok(tally)
    }

    /// Nothing changes a row while it is damaged, so what was worked out holds until it is mended.
    async fn store(
        &self,
        player: Option<PlayerId>,
        changes: Changes,
        mended: Mended,
    ) -> Result<()> {
        let scope = Scope::of(player, changes.house.is_some());
        let decide = move |loaded| match mended.is_still_damaged(&loaded) {
            true => Ok((changes, ())),
            false => Ok((Changes::default(), ())),
        };
        self.storage.change(scope, decide).await
    }

    /// A damaged house with its accounts as the ledger has them.
    pub(crate) async fn house_by_ledger(&self, stored: HouseRow) -> Result<HouseRow> {
        let mut house = HouseRow {
            policy: stored.policy,
            local_player: stored.local_player,
            ..HouseRow::FOUNDED
        };
        while let lines = self.storage.lines_after(house.last_line, PAGE).await?
            && lines.iter().any(|line| line.number > house.last_line)
        {
            for line in lines {
                house.balance += line.reason.effect(line.amount, Account::House);
                house.jackpot += line.reason.effect(line.amount, Account::Jackpot);
                house.last_line = house.last_line.max(line.number);
                house.last_seal = line.seal;
            }
        }
        // Damage to the ledger too could leave the sums anywhere.
        house.balance = Pence(house.balance.0.clamp(-LARGEST, LARGEST - 1));
        house.jackpot = Pence(house.jackpot.0.clamp(0, LARGEST - 1));
        Ok(house)
    }

    /// A damaged player with the balance of their last line, and a new seed.
    pub(crate) async fn player_by_ledger(&self, stored: PlayerRow) -> Result<PlayerRow> {
        let last = self.storage.statement(stored.id, Span::newest(1)).await?;
        Ok(PlayerRow {
            balance: last.first().map_or(Pence::ZERO, |it| it.line.balance()),
            next_seed: self.fresh_seed(),
            unreadable: None,
            ..stored
        })
    }
}
