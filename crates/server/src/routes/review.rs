//! The review of a finished game.

use axum::{Json, extract::State};
use jackpeak_coach as coach;
use jackpeak_house::{Act, Ending, GameName, Refused, Round, Table};
use jackpeak_rules::Card;
use serde::Serialize;
use utoipa::ToSchema;

use super::Answer;
use crate::{
    Shared,
    extract::{GameId, Player},
    now,
    searches::Cancelled,
};

/// A finished game, move by move. Moves that were undone are left out.
#[derive(Serialize, ToSchema)]
pub(super) struct Review {
    id: String,
    game: GameName,
    deal: String,
    /// The cards scored in a win.
    all_cards: u8,
    /// The deal, then the table after each move.
    frames: Vec<Frame>,
    /// The moves that lowered the best result still within reach.
    slips: Vec<Slip>,
    /// The index of the slip that lost the win, or else the most cards.
    #[schema(required)]
    turning_point: Option<usize>,
}

#[derive(Serialize, ToSchema)]
struct Frame {
    /// The move that led here.
    #[schema(required)]
    r#move: Option<String>,
    table: Table,
    hidden: Hidden,
    cards: u8,
    /// The most cards still within reach.
    best: u8,
    /// If false, `best` is only a lower bound.
    exact: bool,
}

/// The cards that the player could not see.
#[derive(Serialize, ToSchema)]
struct Hidden {
    /// The next to be drawn first.
    stock: Vec<String>,
    /// The face-down cards, bottom first, of each Vegas pile or each place in the peaks.
    table: Vec<Vec<String>>,
}

#[derive(Serialize, ToSchema)]
struct Slip {
    /// The index of the frame that it was made on.
    after: usize,
    /// `null`: the slip was to stop there.
    #[schema(required)]
    r#move: Option<String>,
    /// One or more moves that would have kept the best result.
    better: Vec<String>,
    cards_lost: u8,
    lost_win: bool,
    judgement: Judgement,
    /// What the coach would have played, seeing what the player saw.
    #[schema(required)]
    coach: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Judgement {
    /// The coach, seeing what the player saw, clearly prefers another move.
    Mistake,
    /// Nobody could have known.
    BadLuck,
    /// It was the clock that stopped the game.
    OutOfTime,
    Unknown,
}

impl Slip {
    fn new(slip: &coach::Slip, ending: Ending) -> Self {
        Self {
            after: slip.after,
            r#move: slip.played.map(|mv| mv.to_string()),
            better: slip.better.iter().map(|mv| mv.to_string()).collect(),
            cards_lost: slip.cards_lost,
            lost_win: slip.lost_win,
            judgement: match slip.judgement {
                _ if slip.played.is_none() && ending == Ending::OutOfTime => Judgement::OutOfTime,
                coach::Judgement::Mistake => Judgement::Mistake,
                coach::Judgement::BadLuck => Judgement::BadLuck,
                coach::Judgement::Unknown => Judgement::Unknown,
            },
            coach: slip.coach.map(|mv| mv.to_string()),
        }
    }
}

impl Review {
    fn new(id: String, round: &Round, ending: Ending, cancelled: Cancelled) -> Self {
        let game = round.terms.game();
        let line = round.log.line();
        let review =
            coach::review(game, round.deal(), line, cancelled).expect("a log holds legal moves");

        let texts = |cards: &[Card]| cards.iter().map(Card::to_string).collect();
        let led_here = [None].into_iter().chain(line.iter().map(Some));
        let frames = round.log.positions().zip(led_here).zip(&review.best);
        let frames = frames.map(|((position, mv), best)| Frame {
            r#move: mv.map(|mv| mv.to_string()),
            table: position.seen().into(),
            hidden: Hidden {
                stock: texts(position.stock()),
                table: position.face_down().into_iter().map(texts).collect(),
            },
            cards: position.seen().cards(),
            best: best.cards,
            exact: best.exact,
        });
        Self {
            id,
            game: game.into(),
            deal: round.deal().to_string(),
            all_cards: game.all_cards(),
            frames: frames.collect(),
            slips: review
                .slips
                .iter()
                .map(|slip| Slip::new(slip, ending))
                .collect(),
            turning_point: review.turning_point,
        }
    }
}

/// What could have been scored after each move, and where it slipped away. 409 until it is over.
#[utoipa::path(
    get, path = "/games/{id}/review", params(GameId), responses((status = OK, body = Review))
)]
pub(super) async fn review(
    State(app): State<Shared>,
    Player(player): Player,
    GameId(id): GameId,
) -> Answer<Review> {
    let round = app.store.act(player, &id, Act::Look, now()).await?.round;
    let ending = round.outcome.ok_or(Refused::NotOver)?.ending;
    let search = app.long_work.run(Some(player), move |cancelled| {
        Review::new(id, &round, ending, cancelled)
    });
    Ok(Json(search.await?))
}
