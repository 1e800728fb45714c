//! Help during a game. In a real game, all of it is made from what the player has seen.

use jackpeak_coach::{self as coach, Expectation};
use jackpeak_house::{Act, PlayError, Round};
use jackpeak_rules::{Game, Move, Seen};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    App, Cancelled, Cause, Length, Machine, PlayerId, RequestError, Result, Search, Storage,
    coach::review::Lesson, search::SeenTable,
};

/// The step that a hint is wanted for.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct AtStep {
    /// If given, and the game is at another step, there is no hint and no mark.
    step: Option<usize>,
}

/// The coach's move.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Hint {
    /// The step that the hint is for; 0 at a described table.
    step: usize,
    /// `null`: stop here.
    #[schema(required, value_type = Option<String>)]
    r#move: Option<Move>,
    /// The moves that carry the hint out, of which `move` is the first. Several are all draws,
    /// over cards that have been seen. Empty to stop.
    #[schema(value_type = Vec<String>)]
    moves: Vec<Move>,
    /// Why, in English.
    reason: String,
    cause: Cause,
    /// Such as "about 13 cards".
    expects: String,
    expectation: Cause,
    /// The cards that the coach expects to end with.
    cards: f64,
    /// From 0 to 1.
    win_chance: f64,
    /// The move beside the most tempting other one, if that looks worse.
    #[schema(required)]
    lesson: Option<Lesson>,
    /// In a staked game's first hint: the cards that the week's table now counts for the game.
    #[schema(required)]
    week_cards: Option<u8>,
}

impl Hint {
    pub(crate) fn new(step: usize, hint: coach::Hint) -> Self {
        Self {
            step,
            r#move: hint.mv,
            moves: hint.moves,
            reason: hint.cause.to_string(),
            cause: Cause::of(&hint.cause),
            expects: hint.expectation.to_string(),
            expectation: Cause::of(&hint.expectation),
            cards: hint.cards,
            win_chance: hint.win_chance,
            lesson: hint.lesson.map(Lesson::from),
            week_cards: None,
        }
    }

    /// For a game that takes no more moves.
    fn to_stop(round: &Round, why: &PlayError) -> Self {
        let cards = round.record().cards;
        Self {
            step: round.log().actions().len(),
            r#move: None,
            moves: Vec::new(),
            reason: why.to_string(),
            cause: Cause::of(why),
            expects: "nothing more".to_owned(),
            expectation: Cause::of(&Expectation::CardsScored { cards }),
            cards: cards.into(),
            win_chance: round.log().seen().is_won().into(),
            lesson: None,
            week_cards: None,
        }
    }
}

/// At this step.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindHint(usize, SeenTable);

impl Search for FindHint {
    const NAME: &str = "hint";
    const LENGTH: Length = Length::Short;
    type Found = Hint;

    fn network(&self) -> Option<Game> {
        Some(self.1.table.game())
    }

    fn most_bytes(&self) -> usize {
        coach::memory::ADVICE_BYTES
    }

    fn run(self, _: Cancelled) -> Hint {
        Hint::new(self.0, coach::hint(&self.1.seen()))
    }
}

/// What a Vegas or Klondike table can do for its player without giving advice.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Chores {
    step: usize,
    /// Not empty once the win is certain: the moves up to the win, or to the next card turned.
    #[schema(value_type = Vec<String>)]
    finish: Vec<Move>,
    /// The moves that get the most cards up without turning one.
    #[schema(value_type = Vec<String>)]
    send_up: Vec<Move>,
    /// The cards that `send_up` gains.
    send_up_cards: u8,
    /// Whether no move can ever turn or score another card.
    stuck: bool,
    /// The moves to the foundations that can never cost a card, in order. They turn none.
    #[schema(value_type = Vec<String>)]
    safe: Vec<Move>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FindChores(usize, SeenTable);

impl Search for FindChores {
    const NAME: &str = "chores";
    const LENGTH: Length = Length::Short;
    type Found = Option<Chores>;

    fn most_bytes(&self) -> usize {
        coach::memory::ADVICE_BYTES
    }

    fn run(self, cancelled: Cancelled) -> Self::Found {
        let chores = match self.1.seen() {
            Seen::Piles(seen) => coach::chores(&seen, cancelled),
            Seen::Peaks(_) => return None,
        };
        Some(Chores {
            step: self.0,
            finish: chores.finish,
            send_up: chores.send_up,
            send_up_cards: chores.send_up_cards,
            stuck: chores.stuck,
            safe: chores.safe,
        })
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// What the coach would do, seeing what the player has seen. Marks a real game as assisted.
    pub async fn hint(&self, player: PlayerId, id: &str, at: AtStep) -> Result<Hint> {
        let round = self.act(player, id, Act::Look).await?;
        if round.record().terms.is_staked() && !self.staked_hints {
            return Err(RequestError::HintsOff.into());
        }
        let log = round.log();
        if round.record().outcome.is_some() {
            return Ok(Hint::to_stop(&round, &PlayError::GameOver));
        }
        round.check_playing()?;
        at.step.map_or(Ok(()), |step| round.check_step(step))?;
        if let Err(full) = log.check_room() {
            return Ok(Hint::to_stop(&round, &full));
        }
        let search = FindHint(log.actions().len(), log.seen().into());
        let hint = self.machine.search(player, search).await?;
        // The mark is stored before the hint leaves, and a hint that was refused leaves none.
        let marked = self.act(player, id, Act::Hint(at.step)).await?;
        let game = round.record();
        if game.terms.is_practice() {
            self.mark_attempts(player, &game.opening, Act::Light)
                .await?;
        }
        let is_first = !game.assisted;
        let week_cards = marked.record().cards_at_hint.filter(|_| is_first);
        Ok(Hint { week_cards, ..hint })
    }

    /// Finishing a Vegas or Klondike game, sending cards up, and whether any useful move is left.
    pub async fn chores(&self, player: PlayerId, id: &str) -> Result<Chores> {
        let round = self.act(player, id, Act::Look).await?;
        round.check_playing()?;
        let search = FindChores(round.log().actions().len(), round.log().seen().into());
        let chores = self.machine.search(player, search).await?;
        Ok(chores.ok_or(RequestError::NoChores)?)
    }
}
