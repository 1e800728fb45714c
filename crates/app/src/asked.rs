//! Reads which game a request is about.

use std::num::NonZeroU8;

use jackpeak_house::{Day, Seconds};
use jackpeak_rules::{Game, Grade};

use crate::{RequestError, Result, error::field};

/// A request's `game` with its `passes`, which may be any from 1 up.
pub(crate) fn game(name: &str, passes: Option<u8>) -> Result<Game> {
    let game: Game = field("game", name)?;
    let Some(passes) = passes else {
        return Ok(game);
    };
    if game.pass_limit().is_some_and(|named| named != passes) {
        return Err(RequestError::PassesTwice.into());
    }
    let most = NonZeroU8::new(passes).ok_or(RequestError::PassesNotOffered { passes })?;
    let limited = game.limited(most);
    Ok(limited.ok_or(RequestError::TakesNoPasses { game })?)
}

/// The same, for a game that is dealt here.
pub(crate) fn dealt_game(name: &str, passes: Option<u8>) -> Result<Game> {
    let game = game(name, passes)?;
    match game.pass_limit() {
        Some(passes) if !Game::PASS_LIMITS.contains(&passes) => {
            Err(RequestError::PassesNotOffered { passes }.into())
        }
        _ => Ok(game),
    }
}

/// The countdown that a request's `seconds` and `relaxed` ask for. With neither it is the `usual`
/// one, in a game that may have any.
pub(crate) fn limit(
    game: Game,
    seconds: Option<i64>,
    relaxed: Option<bool>,
    usual: Option<Seconds>,
) -> Result<Option<Seconds>> {
    let limit = seconds.map(Seconds::new).transpose()?;
    Ok(
        match (game.terms().countdown, limit, relaxed == Some(true)) {
            (true, limit, false) => limit.or(usual),
            (true, None, true) | (false, None, false) => None,
            (.., true) => Err(RequestError::NotRelaxable)?,
            (false, Some(_), false) => Err(RequestError::TakesNoLimit { game: game.plain() })?,
        },
    )
}

/// A request's `winnable`.
pub(crate) fn winnable(game: Game, text: Option<&str>) -> Result<Option<Grade>, RequestError> {
    if text.is_some() && game.terms().staked {
        return Err(RequestError::NeverWinnable { game });
    }
    text.map(grade).transpose()
}

pub(crate) fn grade(text: &str) -> Result<Grade, RequestError> {
    text.trim().parse().map_err(|_| RequestError::NoSuchGrade)
}

/// The date in a field.
pub(crate) fn date(field: &'static str, text: &str) -> Result<Day, RequestError> {
    text.parse().map_err(|_| RequestError::NotADate { field })
}
