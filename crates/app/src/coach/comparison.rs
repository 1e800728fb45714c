//! A player against the coach, who plays the same deal and sees no hidden card. The coach plays when
//! a result or the record first asks, never as a game ends, and its result is then kept in the row.

use jackpeak_coach::{self as coach, Player};
use jackpeak_house::{Act, CoachRecord, Comparison, Opening, PlayError, Round, Time, Versus};
use jackpeak_rules::{Game, LineTotals, Move};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    App, Cancelled, Changes, Error, Length, Loaded, Lookup, Machine, OfGame, PlayerId, Result,
    Scope, Search, ServiceError, Span, Storage, TallyRow,
    coach::lines::{ShownLine, WithLine},
};

/// The games that one request has the coach play.
const AT_ONCE: u16 = 10;
/// The games that are looked through for the latest comparisons.
const LATEST: u16 = 100;

/// The coach's game of a deal.
#[derive(Serialize, ToSchema)]
pub struct CoachGame {
    #[serde(flatten)]
    result: Comparison,
    /// It is left out if today's coach would not play the game that was stored.
    #[serde(flatten)]
    line: ShownLine,
}

/// The record against the coach. Asking again has the coach play more of the games that are waiting.
#[derive(Serialize, ToSchema)]
pub struct AgainstCoach {
    #[serde(flatten)]
    record: CoachRecord,
    /// Those among the player's latest 100 games, oldest first.
    latest: Vec<Compared>,
}

#[derive(Serialize, ToSchema)]
struct Compared {
    id: String,
    /// When it was dealt.
    at: Time,
    player: Versus,
}

/// The search in which the coach plays some deals of one game.
#[derive(Serialize, Deserialize)]
pub(crate) struct PlayAsCoach(Vec<Opening>);

impl Search for PlayAsCoach {
    const NAME: &str = "coach";
    const LENGTH: Length = Length::Medium;
    /// The first game, and as many more as there was time for.
    type Found = Vec<Vec<Move>>;

    fn network(&self) -> Option<Game> {
        self.0.first().map(|it| it.position().seen().game())
    }

    fn most_bytes(&self) -> usize {
        coach::memory::ADVICE_BYTES
    }

    fn run(self, cancelled: Cancelled) -> Self::Found {
        let due = (self.0.iter().enumerate()).take_while(|(at, _)| *at == 0 || !cancelled());
        due.map(|(_, it)| Player::Coach.play(&mut it.position().clone()))
            .collect()
    }
}

fn compare(round: &Round, line: &[Move]) -> Comparison {
    let game = round.record();
    let coach = LineTotals::of(game.opening.position(), line).expect("the coach's moves are legal");
    Comparison::new(game.terms.game(), round.totals(), coach)
}

impl<S: Storage, M: Machine> App<S, M> {
    /// What the coach makes of a finished game's deal.
    pub async fn coach_game(
        &self,
        player: PlayerId,
        id: &str,
        with: WithLine,
    ) -> Result<CoachGame> {
        let round = self.act(player, id, Act::Look).await?;
        let game = round.record();
        game.outcome.ok_or(PlayError::NotOver)?;
        if let Some(result) = game.coach.filter(|_| !with.is_wanted()) {
            let line = ShownLine::default();
            return Ok(CoachGame { result, line });
        }
        let search = PlayAsCoach(vec![game.opening.clone()]);
        let moves = self.machine.search(player, search).await?.remove(0);
        let today = compare(&round, &moves);
        let result = match self.keep_comparison(player, id, today).await {
            Err(error) if error.is_outage() => today,
            kept => kept?,
        };
        let line = match with.is_wanted() && result == today {
            true => self.show_line(player, id, &round, moves).await?,
            false => ShownLine::default(),
        };
        Ok(CoachGame { result, line })
    }

    /// The player's record in one game or all, once the coach has played a few more of their deals.
    pub async fn against_coach(&self, player: PlayerId, of: OfGame) -> Result<AgainstCoach> {
        let only = of.name()?;
        let games = Vec::from_iter(Game::dealt().filter(|&it| only.is_none_or(|only| only == it)));
        self.settle_overdue(player).await?;
        let mut has_more = false;
        for (game, tally) in self.tallies(player, games.clone()).await? {
            let is_due = !has_more && tally.against_coach.waiting > 0;
            has_more |= is_due && self.compare_some(player, game).await?;
        }
        let mut record = CoachRecord::default();
        for (_, tally) in self.tallies(player, games).await? {
            record.ahead += tally.against_coach.ahead;
            record.level += tally.against_coach.level;
            record.behind += tally.against_coach.behind;
            // A damaged game would wait for ever.
            record.waiting += if has_more {
                tally.against_coach.waiting
            } else {
                0
            };
        }
        let rows = self
            .storage
            .history(player, only, Span::newest(LATEST))
            .await?;
        let latest = rows.into_iter().rev().filter_map(|row| {
            let game = row
                .record()
                .ok()
                .filter(|it| it.is_set_against_the_coach())?;
            Some(Compared {
                at: game.started_at,
                player: game.coach?.player,
                id: row.id,
            })
        });
        let latest = latest.collect();
        Ok(AgainstCoach { record, latest })
    }

    /// False if there was none to compare.
    async fn compare_some(&self, player: PlayerId, game: Game) -> Result<bool> {
        let stored = self.storage.uncompared(player, game, AT_ONCE).await?;
        let rounds = stored
            .iter()
            .filter_map(|it| Some((&it.row.id, it.replay().ok()?)));
        let rounds: Vec<_> = rounds.collect();
        if rounds.is_empty() {
            return Ok(false);
        }
        let openings = rounds.iter().map(|(_, it)| it.record().opening.clone());
        let lines = (self.machine.search(player, PlayAsCoach(openings.collect()))).await?;
        for ((id, round), line) in rounds.iter().zip(lines) {
            self.keep_comparison(player, id, compare(round, &line))
                .await?;
        }
        Ok(true)
    }

    /// Stores a comparison with its count, and gives it as stored: an earlier one stands.
    async fn keep_comparison(
        &self,
        player: PlayerId,
        id: &str,
        new: Comparison,
    ) -> Result<Comparison> {
        // A save that was loaded meanwhile may have taken the game away.
        while let Some(mut stored) = self.storage.game(player, Lookup::Id(id)).await?
            && let Ok(game) = stored.row.record()
        {
            if let Some(earlier) = game.coach {
                return Ok(earlier);
            }
            let kind = game.terms.game();
            // This mends a damaged tally, which the change must find whole.
            self.tally(player, kind).await?;
            // Nobody can tell where a damaged comparison was counted.
            let recount = match stored.row.coach.is_some() || stored.row.unreadable.is_some() {
                true => Some(self.count_again(player, kind).await?),
                false => None,
            };
            stored.row.coach = Some(serde_json::to_string(&new).expect("it is plain data"));
            stored.row.version += 1;
            let decide = move |loaded: Loaded| {
                let tally = recount.or_else(|| TallyRow::find(&loaded.tallies, kind));
                let mut tally = tally.ok_or(ServiceError::Unavailable)?;
                if game.is_set_against_the_coach() {
                    tally.against_coach.waiting -= 1;
                    *tally.against_coach.count_of(Some(new)) += 1;
                }
                let changes = Changes {
                    game: Some(stored),
                    tallies: vec![TallyRow::new(player, kind, tally)],
                    ..Changes::default()
                };
                Ok((changes, new))
            };
            match self
                .storage
                .change(Scope::of(Some(player), false), decide)
                .await
            {
                Err(Error::Conflict) => {}
                kept => return kept,
            }
        }
        Ok(new)
    }
}
