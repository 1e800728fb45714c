//! A player's own mistakes, set again as puzzles. Answers are judged on what could be seen.

use std::collections::BTreeSet;

use jackpeak_coach as coach;
use jackpeak_house::{Act, PlayError, Round, Time, View};
use jackpeak_rules::{Game, Move};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    App, Cancelled, Length, Machine, OfGame, PlayerId, RequestError, Result, Search, Storage,
    coach::{
        findings::{Findings, Mistake, Studied},
        review::{Chances, Lesson, MistakeKind},
    },
    error::field,
    search::SeenTable,
};

/// The puzzles from a player's latest 100 games, real and practice.
#[derive(Serialize, ToSchema)]
pub struct Puzzles {
    /// The games still to be reviewed. Asking again reviews more.
    waiting: usize,
    /// The unsolved first, and the newest game's first.
    puzzles: Vec<PuzzleSummary>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct PuzzleSummary {
    /// The game's.
    id: String,
    /// The number of moves before the mistake, as in the game's review.
    after: usize,
    game: Game,
    /// Klondike's limit of passes through the stock, if it had one.
    #[schema(required)]
    passes: Option<u8>,
    /// When the game was dealt.
    at: Time,
    kind: MistakeKind,
    pub(crate) solved: bool,
}

/// A mistake that several games share is set once, from the first, and is solved from any.
pub(crate) fn puzzles_in(studied: &Studied) -> Vec<PuzzleSummary> {
    let mistakes = (studied.games.iter())
        .flat_map(|(row, found)| found.mistakes.iter().map(move |mistake| (row, mistake)));
    let mut set = BTreeSet::new();
    let firsts = mistakes.filter(|(_, it)| set.insert(&it.fingerprint));
    let puzzles = firsts.filter_map(|(row, mistake)| {
        let game: Game = row.game.parse().ok()?;
        let puzzle = PuzzleSummary {
            id: row.id.clone(),
            after: mistake.after,
            game: game.plain(),
            passes: game.pass_limit(),
            at: row.started_at,
            kind: mistake.kind,
            solved: studied.solved.contains(&mistake.fingerprint),
        };
        Some((row.number, puzzle))
    });
    let mut puzzles: Vec<_> = puzzles.collect();
    puzzles.sort_by_key(|(number, puzzle)| (puzzle.solved, -number));
    puzzles.into_iter().map(|(_, puzzle)| puzzle).collect()
}

/// Which of a game's puzzles.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WhichPuzzle {
    /// The number of moves before the mistake.
    after: usize,
}

/// The table as it was before a mistake.
#[derive(Serialize, ToSchema)]
pub struct Puzzle {
    /// The game's.
    id: String,
    after: usize,
    kind: MistakeKind,
    solved: bool,
    /// The move that was made then.
    played: String,
    /// It is not a stored game, and takes no moves.
    view: View,
}

/// A move to try in a puzzle.
#[derive(Deserialize, ToSchema)]
pub struct PuzzleMove {
    /// The number of moves before the mistake.
    after: usize,
    /// `null` asks for the coach's, and solves nothing.
    r#move: Option<String>,
}

/// What the coach makes of a move in a puzzle.
#[derive(Serialize, ToSchema)]
pub struct PuzzleAnswer {
    /// Whether it is about as good as the coach's, which solves the puzzle.
    good: bool,
    /// The coach's move.
    best: String,
    /// Why the move falls short; or, if it is good or `null`, why the one made then did.
    lesson: Lesson,
    /// After the move, or after the coach's for `null`.
    chances: Chances,
    /// Likewise.
    view: View,
}

/// The search for what a move is worth, beside the mistake that was made there.
#[derive(Serialize, Deserialize)]
pub(crate) struct WeighAnswer {
    at: SeenTable,
    mistake: Move,
    tried: Option<Move>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Weighed {
    good: bool,
    best: Move,
    lesson: Lesson,
    chances: Chances,
}

impl Search for WeighAnswer {
    const NAME: &str = "answer";
    const LENGTH: Length = Length::Short;
    /// `None` if today's coach finds no fault with the mistake.
    type Found = Option<Weighed>;

    fn network(&self) -> Option<Game> {
        Some(self.at.table.game())
    }

    fn most_bytes(&self) -> usize {
        coach::memory::ADVICE_BYTES
    }

    fn run(self, _: Cancelled) -> Self::Found {
        let seen = self.at.seen();
        let weigh = |mv| coach::weigh(&seen, mv).expect("the move was checked");
        let (good, chances, lesson) = match self.tried.map(weigh) {
            Some(tried) => (tried.lesson.is_none(), Some(tried.chances), tried.lesson),
            None => (false, None, None),
        };
        let lesson = lesson.or_else(|| weigh(self.mistake).lesson)?;
        Some(Weighed {
            good,
            best: lesson.better,
            chances: chances.unwrap_or(lesson.if_better).into(),
            lesson: lesson.into(),
        })
    }
}

/// A mistake, with its game and the rest of that game's findings.
struct InGame {
    round: Round,
    findings: Findings,
    mistake: Mistake,
    /// The move that made it.
    played: Move,
}

impl<S: Storage, M: Machine> App<S, M> {
    /// The mistakes in the player's latest games, as puzzles.
    pub async fn puzzles(&self, player: PlayerId, of: OfGame) -> Result<Puzzles> {
        let studied = self.study(player, of.name()?).await?;
        Ok(Puzzles {
            waiting: studied.waiting,
            puzzles: puzzles_in(&studied),
        })
    }

    /// One mistake in a finished game, as a puzzle.
    pub async fn puzzle(&self, player: PlayerId, id: &str, which: WhichPuzzle) -> Result<Puzzle> {
        let after = which.after;
        let InGame {
            round,
            findings,
            mistake,
            played,
        } = self.mistake(player, id, after).await?;
        Ok(Puzzle {
            id: id.to_owned(),
            after,
            kind: mistake.kind,
            solved: findings.solved.contains(&mistake.fingerprint),
            played: played.to_string(),
            view: View::posed(id, &round.posed(after, None, self.machine.now())?),
        })
    }

    /// Judges a move in a puzzle. Any that is about as good as the coach's solves it.
    pub async fn answer_puzzle(
        &self,
        player: PlayerId,
        id: &str,
        answer: PuzzleMove,
    ) -> Result<PuzzleAnswer> {
        let (after, now) = (answer.after, self.machine.now());
        let tried = answer.r#move.map(|mv| field("move", &mv)).transpose()?;
        let InGame {
            round,
            mut findings,
            mistake,
            played,
        } = self.mistake(player, id, after).await?;
        // Refuses an illegal move before any search.
        round.posed(after, tried, now)?;
        let search = WeighAnswer {
            at: round.posed(after, None, now)?.log().seen().into(),
            mistake: played,
            tried,
        };
        let weighed = self.machine.search(player, search).await?;
        let weighed = weighed.ok_or(RequestError::NoPuzzle)?;
        if weighed.good && findings.solved.insert(mistake.fingerprint) {
            self.keep(player, id, findings).await?;
        }
        let shown = round.posed(after, tried.or(Some(weighed.best)), now)?;
        Ok(PuzzleAnswer {
            good: weighed.good,
            best: weighed.best.to_string(),
            lesson: weighed.lesson,
            chances: weighed.chances,
            view: View::posed(id, &shown),
        })
    }

    /// A finished game's mistake after so many moves.
    async fn mistake(&self, player: PlayerId, id: &str, after: usize) -> Result<InGame> {
        let round = self.act(player, id, Act::Look).await?;
        round.record().outcome.ok_or(PlayError::NotOver)?;
        let findings = self.study_one(player, id, &round).await?;
        let mistake = findings
            .mistakes
            .iter()
            .find(|it| it.after == after)
            .cloned();
        let played = round.log().line().get(after).copied();
        let (mistake, played) = mistake.zip(played).ok_or(RequestError::NoPuzzle)?;
        Ok(InGame {
            round,
            findings,
            mistake,
            played,
        })
    }
}
