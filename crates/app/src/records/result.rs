//! What a finished game did for its player: a new best, a place, a day won.

use jackpeak_house::{Act, Outcome, PlayError, Record, Status, Totals};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    App, Machine, PlayerId, Ranking, Result, ScoreRow, Span, Storage,
    daily::result::DailyResult,
    records::boards::{OWN_SHOWN, PLACED},
};

/// The day that streaks are counted up to.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct Today {
    /// The player's own date, as `YYYY-MM-DD`; UTC's if left out.
    today: Option<String>,
}

/// What a finished game did for its player.
#[derive(Serialize, ToSchema)]
pub struct GameResult {
    /// `null` unless the game is on a leaderboard, with a card cleared.
    #[schema(required)]
    by_points: Option<Standing>,
    /// Likewise.
    #[schema(required)]
    by_score: Option<Standing>,
    /// `null` unless this is a daily deal, or one tried again.
    #[schema(required)]
    daily: Option<DailyResult>,
    /// The player's wins in a row in this game, as of now; `null` in practice and marathons.
    #[schema(required)]
    streak: Option<i64>,
    #[schema(required)]
    best_streak: Option<i64>,
    /// The personal bests that this win holds, among games that were dealt like it.
    bests: Vec<PersonalBest>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum PersonalBest {
    Time,
    Moves,
    Points,
}

impl PersonalBest {
    fn held_by(game: &Record, bests: &Totals) -> Vec<Self> {
        let holds = [
            (Self::Time, bests.best_win_ms, Some(game.clock.used_ms)),
            (
                Self::Moves,
                bests.best_moves.map(i64::from),
                game.move_count.map(i64::from),
            ),
            (Self::Points, bests.best_points, game.points.map(i64::from)),
        ];
        let may_hold = game.status() == Status::Won && game.can_be_a_best();
        let held = holds
            .into_iter()
            .filter(|(_, best, own)| may_hold && own.is_some() && own == best);
        held.map(|(best, ..)| best).collect()
    }
}

#[derive(Serialize, ToSchema)]
struct Standing {
    /// Whether this was the player's best game on the board, when it ended.
    new_best: bool,
    /// The points of their best earlier game there; `null` if there is none.
    #[schema(required)]
    previous_points: Option<u32>,
    /// The place that it took among their own best ten.
    #[schema(required)]
    own_place: Option<usize>,
    /// The player's place in the house now, by their best game, if it is in the first 1,000.
    #[schema(required)]
    place: Option<usize>,
    /// The players on the board with a card cleared, counted up to 1,000.
    players: usize,
}

fn place(rows: &[ScoreRow], is_it: impl Fn(&ScoreRow) -> bool) -> Option<usize> {
    rows.iter().position(is_it).map(|index| index + 1)
}

impl<S: Storage, M: Machine> App<S, M> {
    /// Where a finished game stands on the boards, and what it did for a daily deal.
    pub async fn result(&self, player: PlayerId, id: &str, at: Today) -> Result<GameResult> {
        let today = self.day_or_today("today", at.today)?;
        let round = self.act(player, id, Act::Look).await?;
        let game = round.record();
        let outcome = game.outcome.ok_or(PlayError::NotOver)?;
        let number = self.stored(player, id).await?.row.number;
        let standing = |by| self.standing(player, number, game, outcome, by);
        let tally = match game.terms.is_practice() || game.marathon.is_some() {
            true => None,
            false => Some(self.tally(player, game.terms.game()).await?),
        };
        let totals = tally.as_ref().map(|it| it.of(game.terms.winnable()));
        Ok(GameResult {
            streak: tally.as_ref().map(|it| it.streak),
            best_streak: tally.as_ref().map(|it| it.best_streak),
            bests: totals.map_or_else(Vec::new, |it| PersonalBest::held_by(game, it)),
            by_points: standing(Ranking::Points).await?,
            by_score: standing(Ranking::Score).await?,
            daily: self.daily_result(player, number, game, today).await?,
        })
    }

    async fn standing(
        &self,
        player: PlayerId,
        number: i64,
        game: &Record,
        outcome: Outcome,
        by: Ranking,
    ) -> Result<Option<Standing>> {
        let points = game.marathon_points().or(game.points);
        let has_a_place = match (by, game.marathon) {
            (Ranking::Score, None) => game.cards > 0,
            (Ranking::Score, Some(_)) => false,
            (Ranking::Points, _) => points.is_some() && (game.cards > 0 || game.marathon.is_some()),
        };
        let Some(board) = game.board().filter(|_| has_a_place) else {
            return Ok(None);
        };
        let until_then = Span {
            before: number.saturating_add(1),
            most: OWN_SHOWN,
        };
        let own = (self.storage.best_games(player, board, by, until_then)).await?;
        let all = self.storage.best_players(board, by, PLACED).await?;
        let this = (
            game.cards,
            points.unwrap_or(0),
            game.clock.used_ms,
            outcome.at,
        );
        let own_place = place(&own, |it| {
            (it.cards, it.points.unwrap_or(0), it.used_ms, it.ended_at) == this
        });
        let new_best = own_place == Some(1);
        Ok(Some(Standing {
            new_best,
            previous_points: own
                .get(usize::from(new_best))
                .and_then(|other| other.points),
            own_place,
            place: place(&all, |best| best.player == player),
            players: all
                .iter()
                .filter(|best| best.cards > 0 || best.points > Some(0))
                .count(),
        }))
    }
}
