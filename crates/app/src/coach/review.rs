//! The review of a finished game.

use jackpeak_coach as coach;
use jackpeak_house::{Act, Ending, PlayError, Table};
use jackpeak_rules::{Card, Game, LineTotals, Move, Position};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};
use strum::VariantNames;
use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ObjectBuilder, RefOr, Schema, Type},
};

use crate::{
    App, Cancelled, Cause, Length, Machine, PlayerId, Result, Search, Storage,
    coach::solution::Verdict, search::Played,
};

/// A finished game, move by move. Moves that were undone are left out.
#[derive(Serialize, ToSchema)]
pub struct Review {
    id: String,
    game: Game,
    /// Klondike's limit of passes through the stock, if it had one.
    #[schema(required)]
    passes: Option<u8>,
    deal: String,
    /// The cards scored in a win.
    all_cards: u8,
    /// Whether the deal could be won, with every card known.
    verdict: Verdict,
    /// The deal, then the table after each move.
    #[schema(value_type = Vec<Frame>)]
    frames: Frames,
    /// The moves that lowered the best result still within reach.
    slips: Vec<Slip>,
    /// The index of the slip that lost the win, or else the most cards.
    #[schema(required)]
    turning_point: Option<usize>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct Frame {
    /// The move that led here.
    #[schema(required, value_type = Option<String>)]
    r#move: Option<Move>,
    /// The moves so far, as the table counts them: all but the flips.
    move_count: usize,
    table: Table,
    /// Whether a draw is legal. With an empty stock, it would turn the waste over.
    can_draw: bool,
    hidden: Hidden,
    cards: u8,
    /// The most cards still within reach.
    best: u8,
    /// If false, `best` is only a lower bound.
    exact: bool,
}

impl Frame {
    fn new(
        led_here: Option<Move>,
        move_count: usize,
        position: &Position,
        best: coach::Best,
    ) -> Self {
        Self {
            r#move: led_here,
            move_count,
            table: position.seen().into(),
            can_draw: position.seen().check(Move::Draw).is_ok(),
            hidden: Hidden {
                stock: position.stock().to_vec(),
                table: position.face_down().into_iter().map(Vec::from).collect(),
            },
            cards: position.seen().cards(),
            best: best.cards,
            exact: best.exact,
        }
    }
}

/// The frames of some moves. Each is made as it is written, since together they are far larger
/// than their JSON.
pub(crate) struct Frames {
    start: Position,
    /// The count of moves at the start.
    move_count: usize,
    /// Each frame's move, or `None` to show the start, and the best result after it.
    steps: Vec<(Option<Move>, coach::Best)>,
}

impl Frames {
    /// Those of a line's moves after its first `skipped`. Its own result stands for their best.
    pub(crate) fn of_line(dealt: &Position, line: &[Move], skipped: usize) -> Self {
        let (before, rest) = line.split_at(skipped);
        let totals = |moves| LineTotals::of(dealt, moves).expect("the moves are legal");
        let (cards, exact) = (totals(line).cards, false);
        let mut start = dealt.clone();
        (before.iter().try_for_each(|&mv| start.play(mv))).expect("the moves are legal");
        Self {
            start,
            move_count: totals(before).move_count as usize,
            steps: (rest
                .iter()
                .map(|&mv| (Some(mv), coach::Best { cards, exact })))
            .collect(),
        }
    }
}

impl Serialize for Frames {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let (mut position, mut move_count) = (self.start.clone(), self.move_count);
        to.collect_seq(self.steps.iter().map(|&(led_here, best)| {
            if let Some(mv) = led_here {
                position.play(mv).expect("the moves are legal");
                move_count += usize::from(mv.counts());
            }
            Frame::new(led_here, move_count, &position, best)
        }))
    }
}

/// The cards that the player could not see.
#[derive(Serialize, ToSchema)]
struct Hidden {
    /// The next to be drawn first.
    #[schema(value_type = Vec<String>)]
    stock: Vec<Card>,
    /// The face-down cards, bottom first, of each tableau pile or each place in the peaks.
    #[schema(value_type = Vec<Vec<String>>)]
    table: Vec<Vec<Card>>,
}

#[derive(Serialize, ToSchema)]
struct Slip {
    /// The index of the frame that it was made on.
    after: usize,
    /// `null`: the slip was to stop there.
    #[schema(required, value_type = Option<String>)]
    r#move: Option<Move>,
    /// One or more moves that would have kept the best result.
    #[schema(value_type = Vec<String>)]
    better: Vec<Move>,
    cards_lost: u8,
    lost_win: bool,
    judgement: Judgement,
    /// What the coach would have played, seeing what the player saw.
    #[schema(required, value_type = Option<String>)]
    coach: Option<Move>,
    /// What a mistake teaches. No other slip has one.
    #[schema(required)]
    lesson: Option<Lesson>,
    /// Whether the lesson's move is proved to lose the win, or cards, on this deal as well.
    lesson_loses_too: bool,
    /// Whether `better` was found with the hidden cards known. If not, it is the lesson's move.
    hindsight: bool,
    /// The table after each move of `better`.
    #[schema(value_type = Vec<Frame>)]
    line: Frames,
}

/// One move beside a worse one, and why it is better. It is made from the seen cards alone.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct Lesson {
    #[schema(value_type = String)]
    r#move: Move,
    /// `null`: stopping.
    #[schema(required, value_type = Option<String>)]
    instead_of: Option<Move>,
    kind: MistakeKind,
    /// Why, in English.
    reason: String,
    cause: Cause,
    odds: LessonOdds,
}

#[derive(Serialize, Deserialize, ToSchema)]
struct LessonOdds {
    better: Chances,
    played: Chances,
}

impl From<coach::Lesson> for Lesson {
    fn from(lesson: coach::Lesson) -> Self {
        Self {
            r#move: lesson.better,
            instead_of: lesson.played,
            kind: MistakeKind(lesson.kind),
            reason: lesson.cause.to_string(),
            cause: Cause::of(&lesson.cause),
            odds: LessonOdds {
                better: lesson.if_better.into(),
                played: lesson.if_played.into(),
            },
        }
    }
}

/// What the coach expects after a move, if it played on from there.
#[derive(Serialize, Deserialize, ToSchema)]
pub(crate) struct Chances {
    /// With those already scored.
    cards: f64,
    /// From 0 to 1.
    win_chance: f64,
}

impl From<coach::Chances> for Chances {
    fn from(chances: coach::Chances) -> Self {
        Self {
            cards: chances.cards(),
            win_chance: chances.win_chance(),
        }
    }
}

/// Gives the coach's kinds of mistake a schema.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct MistakeKind(pub(crate) coach::MistakeKind);

impl PartialSchema for MistakeKind {
    fn schema() -> RefOr<Schema> {
        let text = ObjectBuilder::new().schema_type(Type::String);
        let kinds = coach::MistakeKind::VARIANTS.iter().copied();
        text.enum_values(Some(kinds)).into()
    }
}

impl ToSchema for MistakeKind {}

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
    fn new(slip: &coach::Slip, line: Frames, ran_out: bool) -> Self {
        let is_the_clocks = slip.played.is_none() && ran_out;
        let lesson = slip.lesson.filter(|_| !is_the_clocks);
        Self {
            after: slip.after,
            r#move: slip.played,
            better: slip.better.clone(),
            cards_lost: slip.cards_lost,
            lost_win: slip.lost_win,
            judgement: match slip.judgement {
                _ if is_the_clocks => Judgement::OutOfTime,
                coach::Judgement::Mistake => Judgement::Mistake,
                coach::Judgement::BadLuck => Judgement::BadLuck,
                coach::Judgement::Unknown => Judgement::Unknown,
            },
            coach: slip.coach,
            lesson: lesson.map(Lesson::from),
            lesson_loses_too: lesson.is_some() && slip.lesson_loses_too,
            hindsight: lesson.is_none_or(|lesson| slip.better != [lesson.better]),
            line,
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

    fn network(&self) -> Option<Game> {
        Some(self.played.game())
    }

    fn most_bytes(&self) -> usize {
        // The answer is written once the coach has let go of far more.
        self.played.review_bytes()
    }

    fn run(self, cancelled: Cancelled) -> Self::Found {
        let Self {
            id,
            played,
            ran_out,
        } = self;
        let (game, line) = (played.game(), &played.line);
        let review = coach::review(played.dealt(), line, cancelled);
        let review = review.expect("a log holds legal moves");

        let positions: Vec<Position> = played.positions().collect();
        let led_here = [None].into_iter().chain(line.iter().copied().map(Some));
        let frames = Frames {
            start: played.dealt(),
            move_count: 0,
            steps: led_here.zip(review.best.iter().copied()).collect(),
        };
        let slips = review.slips.iter().map(|slip| {
            let best = review.best[slip.after];
            let better = Frames {
                start: positions[slip.after].clone(),
                move_count: line[..slip.after].iter().filter(|mv| mv.counts()).count(),
                steps: slip.better.iter().map(|&mv| (Some(mv), best)).collect(),
            };
            Slip::new(slip, better, ran_out)
        });
        let review = Review {
            id,
            game: game.plain(),
            passes: game.pass_limit(),
            deal: played.opening.to_string(),
            all_cards: game.all_cards(),
            verdict: match review.winnable {
                Some(true) => Verdict::Winnable,
                Some(false) => Verdict::Unwinnable,
                None => Verdict::Unknown,
            },
            frames,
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
        let ending = round.record().ending().ok_or(PlayError::NotOver)?;
        let search = FindReview {
            id: id.to_owned(),
            played: Played::new(&round),
            ran_out: ending == Ending::OutOfTime,
        };
        self.machine.search(player, search).await
    }
}
