//! The seeds of a real game, and which of their shuffles a winnable one is dealt from.

use jackpeak_coach as coach;
use jackpeak_house::{Picked, Seeds};
use jackpeak_rules::{ClientSeed, Commitment, Deal, Game, Grade, ServerSeed};
use serde::{Deserialize, Serialize};

use crate::{
    App, Cancelled, Error, Length, Machine, PlayerId, RequestError, Result, Search, ServiceError,
    Storage, play::players::next_seed,
};

/// What a player asks of a real game's shuffle.
#[derive(Clone)]
pub(crate) struct Shuffle {
    client: ClientSeed,
    /// The commitment that they were shown, if they say.
    shown: Option<Commitment>,
    pub(crate) winnable: Option<Grade>,
    /// The winnable shuffle that was found, and the commitment of the seed that it is of.
    found: Option<(Commitment, Picked)>,
}

impl Shuffle {
    pub(crate) fn new(
        client: ClientSeed,
        shown: Option<Commitment>,
        winnable: Option<Grade>,
    ) -> Self {
        Self {
            client,
            shown,
            winnable,
            found: None,
        }
    }

    fn check_shown(&self, server: &ServerSeed) -> Result<(), RequestError> {
        let is_stale = self.shown.is_some_and(|shown| shown != server.commitment());
        (!is_stale)
            .then_some(())
            .ok_or(RequestError::StaleCommitment)
    }

    /// A conflict if another deal has spent the seed whose shuffles were searched.
    pub(crate) fn seeds(self, server: ServerSeed) -> Result<Seeds> {
        self.check_shown(&server)?;
        let found = self.found.filter(|(of, _)| *of == server.commitment());
        if self.winnable.is_some() && found.is_none() {
            return Err(Error::Conflict);
        }
        Ok(Seeds {
            server,
            client: self.client,
            picked: found.map(|(_, picked)| picked),
        })
    }
}

/// The search for the first winnable shuffle of a grade.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindShuffle {
    game: Game,
    grade: Grade,
    server_seed: String,
    client_seed: String,
}

impl Search for FindShuffle {
    const NAME: &str = "shuffle";
    const LENGTH: Length = Length::Medium;
    type Found = Option<u32>;

    fn network(&self) -> Option<Game> {
        Some(self.game)
    }

    fn most_bytes(&self) -> usize {
        coach::memory::deal_bytes()
    }

    fn run(self, cancelled: Cancelled) -> Self::Found {
        let server: ServerSeed = self.server_seed.parse().ok()?;
        let client = self.client_seed.parse().ok()?;
        let shuffle = |index| (index, Deal::shuffled(&server.of_shuffle(index), &client));
        let shuffles = (0..=u32::MAX).map(shuffle);
        let (index, _) = coach::first_winnable(self.game, Some(self.grade), shuffles, cancelled)?;
        Some(index)
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// Finds the winnable shuffle of the player's next seed, if one was asked for. No row is locked
    /// meanwhile.
    pub(crate) async fn pick_shuffle(
        &self,
        player: PlayerId,
        game: Game,
        shuffle: &mut Shuffle,
    ) -> Result<()> {
        let Some(grade) = shuffle.winnable else {
            return Ok(());
        };
        self.mend(player).await?;
        let server = next_seed(&self.player(player).await?)?;
        shuffle.check_shown(&server)?;
        let search = FindShuffle {
            game,
            grade,
            server_seed: server.reveal(),
            client_seed: shuffle.client.as_str().to_owned(),
        };
        let index = self.machine.search(player, search).await?;
        let index = index.ok_or(ServiceError::NoWinnableDeal)?;
        shuffle.found = Some((server.commitment(), Picked { grade, index }));
        Ok(())
    }
}
