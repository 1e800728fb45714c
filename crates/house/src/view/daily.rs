//! What a view says of a daily.

use jackpeak_rules::{Challenge, Headway, StarGoals};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{Attempt, Round};

/// What a game means for a daily deal.
#[derive(Debug, Serialize, ToSchema)]
pub(super) struct Daily {
    /// As `YYYY-MM-DD`.
    date: String,
    /// `null` in a game from before this was kept.
    #[schema(required)]
    attempt: Option<Attempt>,
    /// Whether this attempt had help, or kept moves from one that had.
    helped: bool,
    /// Whether that help was a hint or the light, so that it can earn only the first star.
    hinted: bool,
    /// The moves that it kept from an earlier attempt, whose time is not in `elapsed_ms`.
    kept: u16,
    /// The moves that stand, less the flips, as goals count them.
    move_count: usize,
    /// Three: for a win, for the day's goal, and for a win close to the best line.
    stars: Vec<AttemptStar>,
}

#[derive(Debug, Serialize, ToSchema)]
struct AttemptStar {
    /// By this attempt or an earlier one.
    earned: bool,
    goal: Challenge,
    /// How far this attempt has come. It is `missed` once help or a loss has ruled the star out.
    headway: Headway,
}

impl Daily {
    /// `None` unless the game is an attempt at a daily.
    pub(super) fn of(round: &Round) -> Option<Self> {
        let game = round.record();
        let (day, goals) = (game.terms.day()?, game.goals.unwrap_or(StarGoals::JUST_WIN));
        let stars = (goals.all().into_iter().zip(game.stars_so_far().0))
            .zip(round.headway())
            .map(|((goal, earned), headway)| AttemptStar {
                earned,
                goal,
                headway,
            });
        Some(Self {
            date: day.to_string(),
            attempt: game.attempt,
            helped: game.had_help(),
            hinted: game.first_hint().is_some(),
            kept: game.kept,
            move_count: round.log().moves_that_count(),
            stars: stars.collect(),
        })
    }
}
