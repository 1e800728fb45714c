//! Help during a game. In a real game, all of it is made from what the player has seen.

use axum::{Json, extract::State, http::StatusCode};
use jackpeak_coach as coach;
use jackpeak_house::{Act, Bet, Policy, Refused};
use jackpeak_rules::{Game, Move, Seen};
use jackpeak_solver::{Budget, Goal, Solver};
use serde::Serialize;
use utoipa::ToSchema;

use super::Answer;
use crate::{
    Shared,
    extract::{GameId, Player, Visitor},
    now,
    problem::Problem,
};

fn texts(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

/// The coach's move.
#[derive(Serialize, ToSchema)]
pub(super) struct Hint {
    /// The step that the hint is for.
    step: usize,
    /// `null`: stop here.
    #[schema(required)]
    r#move: Option<String>,
    reason: String,
    /// Such as "about 13 cards".
    expects: String,
    /// The cards that the coach expects to end with.
    cards: f64,
    /// From 0 to 1.
    win_chance: f64,
}

/// What the coach would do, seeing what the player has seen. Marks a real game as assisted.
#[utoipa::path(
    get, path = "/games/{id}/hint", params(GameId), responses((status = OK, body = Hint))
)]
pub(super) async fn hint(
    State(app): State<Shared>,
    Player(player): Player,
    GameId(id): GameId,
) -> Answer<Hint> {
    let round = app.store.act(player, &id, Act::Look, now()).await?.round;
    let step = round.log.actions().len();
    if round.outcome.is_some() {
        return Ok(Json(Hint {
            step,
            r#move: None,
            reason: Refused::GameOver.to_string(),
            expects: "nothing more".to_owned(),
            cards: round.cards().into(),
            win_chance: round.log.seen().is_won().into(),
        }));
    }
    round.check_playing()?;
    let seen = round.log.seen().clone();
    let hint = app
        .short_work
        .run(Some(player), move |_| coach::hint(&seen));
    let hint = hint.await?;
    // The mark is on disk before the hint leaves, and a hint that was refused leaves none.
    app.store.act(player, &id, Act::Hint, now()).await?;
    Ok(Json(Hint {
        step,
        r#move: hint.mv.map(|mv| mv.to_string()),
        reason: hint.reason,
        expects: hint.expects,
        cards: hint.cards,
        win_chance: hint.win_chance,
    }))
}

/// What a Vegas table can do for its player without giving advice.
#[derive(Serialize, ToSchema)]
pub(super) struct Chores {
    step: usize,
    /// Not empty once the win is certain: the moves up to the win, or to the next card turned.
    finish: Vec<String>,
    /// The moves that get the most cards up without turning one.
    send_up: Vec<String>,
    /// The cards that `send_up` gains.
    send_up_cards: u8,
    /// Whether no move can ever turn or score another card.
    stuck: bool,
}

/// Finishing a Vegas game, sending cards up, and whether any useful move is left.
#[utoipa::path(
    get, path = "/games/{id}/chores", params(GameId), responses((status = OK, body = Chores))
)]
pub(super) async fn chores(
    State(app): State<Shared>,
    Player(player): Player,
    GameId(id): GameId,
) -> Answer<Chores> {
    let round = app.store.act(player, &id, Act::Look, now()).await?.round;
    round.check_playing()?;
    let Seen::Vegas(seen) = round.log.seen().clone() else {
        return Err(Problem::not_found("Only Vegas has chores."));
    };
    let search = app.short_work.run(Some(player), move |cancelled| {
        coach::chores(&seen, cancelled)
    });
    let chores = search.await?;
    Ok(Json(Chores {
        step: round.log.actions().len(),
        finish: texts(&chores.finish),
        send_up: texts(&chores.send_up),
        send_up_cards: chores.send_up_cards,
        stuck: chores.stuck,
    }))
}

/// The best that can be done from here, with every card known.
#[derive(Serialize, ToSchema)]
pub(super) struct Solution {
    step: usize,
    verdict: Verdict,
    /// The cards scored after `moves`.
    cards: u8,
    /// Whether no line does better.
    exact: bool,
    moves: Vec<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Winnable,
    Unwinnable,
    Unknown,
}

/// Solves a practice game from where it stands. 403 in a real game.
#[utoipa::path(
    get, path = "/games/{id}/solution", params(GameId), responses((status = OK, body = Solution))
)]
pub(super) async fn solution(
    State(app): State<Shared>,
    Player(player): Player,
    GameId(id): GameId,
) -> Answer<Solution> {
    let round = app.store.act(player, &id, Act::Look, now()).await?.round;
    if !round.terms.is_practice() {
        let detail = "The solver sees every card, so it only helps in practice.";
        return Err(Problem::new(StatusCode::FORBIDDEN, "practice_only", detail));
    }
    round.check_playing()?;
    let position = round.log.position().clone();
    let search = app.long_work.run(Some(player), move |cancelled| {
        Solver::new(Budget::default()).solve(&position, Goal::Best, cancelled)
    });
    let solution = search.await?;
    Ok(Json(Solution {
        step: round.log.actions().len(),
        verdict: match solution.verdict {
            jackpeak_solver::Verdict::Winnable => Verdict::Winnable,
            jackpeak_solver::Verdict::Unwinnable => Verdict::Unwinnable,
            jackpeak_solver::Verdict::Unknown => Verdict::Unknown,
        },
        cards: solution.cards,
        exact: solution.exact,
        moves: texts(&solution.moves),
    }))
}

/// How simple play and the coach have done, on numbered deals.
#[derive(Serialize, ToSchema)]
pub(super) struct Odds {
    /// The number of deals played.
    deals: u32,
    vegas: GameOdds,
    tripeaks: GameOdds,
}

#[derive(Serialize, ToSchema)]
struct GameOdds {
    simple: Performance,
    coach: Performance,
}

/// Rates and returns are fractions. Returns are Vegas' alone, at the default bet.
#[derive(Serialize, ToSchema)]
struct Performance {
    win_rate: f64,
    /// The mean number of cards scored.
    cards: f64,
    #[schema(required)]
    return_without_jackpot: Option<f64>,
    /// In the long run, in a house where everyone plays like this.
    #[schema(required)]
    return_with_jackpot: Option<f64>,
}

impl Performance {
    fn new(measured: &coach::Performance, game: Game, policy: Policy) -> Self {
        let bet = Bet::DEFAULT;
        let pay = measured.cards * bet.win_rate().0 as f64;
        // Each deal's share comes back to some winner, and each win brings a fresh start with it.
        let share = policy.jackpot_share(bet).0 as f64;
        let jackpot = share + measured.win_rate * policy.jackpot_start.0 as f64;
        let of_bet = |pence: f64| (game == Game::Vegas).then(|| pence / bet.amount().0 as f64);
        Self {
            win_rate: measured.win_rate,
            cards: measured.cards,
            return_without_jackpot: of_bet(pay),
            return_with_jackpot: of_bet(pay + jackpot),
        }
    }
}

/// The measured win rates and returns, with this house's jackpot.
#[utoipa::path(get, path = "/odds", responses((status = OK, body = Odds)))]
pub(super) async fn odds(State(app): State<Shared>, _: Visitor) -> Answer<Odds> {
    let policy = app.store.policy().await?;
    let of = |game| GameOdds {
        simple: Performance::new(&coach::odds(game).simple, game, policy),
        coach: Performance::new(&coach::odds(game).coach, game, policy),
    };
    Ok(Json(Odds {
        deals: coach::odds(Game::Vegas).deals,
        vegas: of(Game::Vegas),
        tripeaks: of(Game::TriPeaks),
    }))
}
