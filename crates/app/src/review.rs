//! The review of a finished game.

use jackpeak_coach as coach;
use jackpeak_house::{Act, Ending, GameName, Refused, Table};
use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};
use utoipa::ToSchema;

use crate::{
    App, Cancelled, Length, Machine, PlayerId, Result, Search, Storage, search::Played, texts,
};

/// A finished game, move by move. Moves that were undone are left out.
#[derive(Serialize, ToSchema)]
pub struct Review {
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
    /// The face-down cards, bottom first, of each tableau pile or each place in the peaks.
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
    fn new(slip: &coach::Slip, ran_out: bool) -> Self {
        Self {
            after: slip.after,
            r#move: slip.played.map(|mv| mv.to_string()),
            better: slip.better.iter().map(|mv| mv.to_string()).collect(),
            cards_lost: slip.cards_lost,
            lost_win: slip.lost_win,
            judgement: match slip.judgement {
                _ if slip.played.is_none() && ran_out => Judgement::OutOfTime,
                coach::Judgement::Mistake => Judgement::Mistake,
                coach::Judgement::BadLuck => Judgement::BadLuck,
                coach::Judgement::Unknown => Judgement::Unknown,
            },
            coach: slip.coach.map(|mv| mv.to_string()),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FindReview {
    id: String,
    played: Played,
    ran_out: bool,
}

impl Search for FindReview {
    const NAME: &str = "review";
    const LENGTH: Length = Length::Long;
    /// A long game's review is megabytes, so writing it out is a part of the search.
    type Found = Box<RawValue>;

    fn network(&self) -> Option<GameName> {
        Some(self.played.game)
    }

    fn run(self, cancelled: Cancelled) -> Self::Found {
        let Self {
            id,
            played,
            ran_out,
        } = self;
        let (game, line) = (played.game, played.line().collect::<Vec<_>>());
        let review = coach::review_with_rules(game.rules(), &played.deal, &line, cancelled);
        let review = review.expect("a log holds legal moves");

        let led_here = [None].into_iter().chain(line.iter().map(Some));
        let frames = played.positions().zip(led_here).zip(&review.best);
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
        let slips = review.slips.iter().map(|slip| Slip::new(slip, ran_out));
        let review = Review {
            id,
            game,
            deal: played.deal.to_string(),
            all_cards: game.all_cards(),
            frames: frames.collect(),
            slips: slips.collect(),
            turning_point: review.turning_point,
        };
        to_raw_value(&review).expect("a review is plain data")
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// What could have been scored after each move, and where it slipped away: a [`Review`].
    pub async fn review(&self, player: PlayerId, id: &str) -> Result<Box<RawValue>> {
        let round = self.act(player, id, Act::Look).await?;
        let ending = round.record().ending().ok_or(Refused::NotOver)?;
        let search = FindReview {
            id: id.to_owned(),
            played: Played::new(round.log()),
            ran_out: ending == Ending::OutOfTime,
        };
        self.machine.search(player, search).await
    }
}
