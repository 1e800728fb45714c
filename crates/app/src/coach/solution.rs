//! What the solver, which sees every card, may tell a player.

use jackpeak_coach::{best_win, memory::best_win_bytes};
use jackpeak_forms::DealFileError;
use jackpeak_house::{Act, Opening, PlayError, Round, Source, Status};
use jackpeak_rules::Move;
use jackpeak_solver::{Budget, Goal, Solver};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    App, Cancelled, Company, Length, Machine, OfTable, PlayerId, RequestError, Result, Search,
    Storage, search::Played,
};

/// How much of a solution to give.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WithMoves {
    /// If false, `moves` is empty, and the solver's line does not count as shown.
    moves: Option<bool>,
}

/// Whether a finished game's deal could have been won, with every card known.
#[derive(Serialize, ToSchema)]
pub struct DealVerdict {
    verdict: Verdict,
}

/// The best that can be done from here, with every card known.
#[derive(Serialize, Deserialize, ToSchema)]
pub struct Solution {
    step: usize,
    verdict: Verdict,
    /// The cards scored after `moves`.
    cards: u8,
    /// Whether no line scores more cards.
    exact: bool,
    #[schema(value_type = Vec<String>)]
    moves: Vec<Move>,
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Verdict {
    Winnable,
    Unwinnable,
    Unknown,
}

impl From<jackpeak_solver::Verdict> for Verdict {
    fn from(verdict: jackpeak_solver::Verdict) -> Self {
        match verdict {
            jackpeak_solver::Verdict::Winnable => Self::Winnable,
            jackpeak_solver::Verdict::Unwinnable => Self::Unwinnable,
            jackpeak_solver::Verdict::Unknown => Self::Unknown,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FindSolution {
    step: usize,
    played: Played,
    aim: Aim,
    /// Whether other players need the memory too.
    frugal: bool,
}

#[derive(Serialize, Deserialize)]
enum Aim {
    /// The best line from where the game stands.
    Line,
    /// What can be scored from there, without the moves.
    Light,
    /// A win from the deal. Nobody asked to wait for this, so it gets little work.
    WinTheDeal,
}

const FRUGAL_BYTES: usize = 48_000_000;
const VERDICT_WORK: u64 = 1_000_000;

impl FindSolution {
    fn budget(&self) -> Budget {
        match self.aim {
            Aim::Line | Aim::Light if self.frugal => {
                Budget::DEFAULT.with_memory_bytes(FRUGAL_BYTES)
            }
            Aim::Line | Aim::Light => Budget::DEFAULT,
            Aim::WinTheDeal => Budget::DEFAULT.with_work(VERDICT_WORK),
        }
    }
}

impl Search for FindSolution {
    const NAME: &str = "solution";
    const LENGTH: Length = Length::Long;
    type Found = Solution;

    fn most_bytes(&self) -> usize {
        self.budget().most_bytes().max(best_win_bytes())
    }

    fn run(self, cancelled: Cancelled) -> Solution {
        let (position, goal) = match self.aim {
            Aim::Line | Aim::Light => (self.played.position(), self.played.game().terms().goal),
            Aim::WinTheDeal => (self.played.dealt(), Goal::Win),
        };
        let solution = Solver::new(self.budget()).solve(&position, goal, cancelled);
        let verdict = solution.verdict.into();
        let moves = match (self.aim, &verdict) {
            (Aim::Line, Verdict::Winnable) => best_win(&position, solution.moves, cancelled),
            (Aim::Line, Verdict::Unwinnable | Verdict::Unknown) => solution.moves,
            (Aim::Light | Aim::WinTheDeal, _) => Vec::new(),
        };
        Solution {
            step: self.step,
            verdict,
            cards: solution.cards,
            exact: solution.exact,
            moves,
        }
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// Solves a practice game from where it stands. Once the moves are shown, no win of this deal
    /// earns a day.
    pub async fn solution(&self, player: PlayerId, id: &str, with: WithMoves) -> Result<Solution> {
        let round = self.act(player, id, Act::Look).await?;
        if !round.record().terms.is_practice() {
            return Err(RequestError::PracticeOnly.into());
        }
        round.check_playing()?;
        let (aim, help) = match with.moves {
            Some(false) => (Aim::Light, Act::Light),
            Some(true) | None => (Aim::Line, Act::ShowLine),
        };
        let solution = self.solve(player, &round, aim).await?;
        // The mark is stored before the help leaves, and help that was refused leaves none.
        self.mark_help(player, id, help).await?;
        Ok(solution)
    }

    /// Whether a finished game's deal could have been won. It shows no move, and marks nothing.
    pub async fn verdict(&self, player: PlayerId, id: &str) -> Result<DealVerdict> {
        let round = self.act(player, id, Act::Look).await?;
        let game = round.record();
        game.outcome.ok_or(PlayError::NotOver)?;
        let is_proved = game.status() == Status::Won
            || game.terms.winnable().is_some()
            || game.terms.day().is_some()
            || matches!(game.terms.source(), Some(Source::Winnable(..)));
        let verdict = match is_proved {
            true => Verdict::Winnable,
            false => self.solve(player, &round, Aim::WinTheDeal).await?.verdict,
        };
        Ok(DealVerdict { verdict })
    }

    /// Solves a described table, all of whose cards must be known.
    pub async fn table_solution(&self, player: PlayerId, of: OfTable) -> Result<Solution> {
        let table = of.read()?;
        let opening = Opening::at(&table).map_err(DealFileError::from)?;
        self.find_solution(player, 0, Played::at(opening), Aim::Line)
            .await
    }

    async fn solve(&self, player: PlayerId, round: &Round, aim: Aim) -> Result<Solution> {
        let step = round.log().actions().len();
        self.find_solution(player, step, Played::new(round), aim)
            .await
    }

    async fn find_solution(
        &self,
        player: PlayerId,
        step: usize,
        played: Played,
        aim: Aim,
    ) -> Result<Solution> {
        let search = FindSolution {
            step,
            played,
            aim,
            frugal: self.company == Company::Shared,
        };
        self.machine.search(player, search).await
    }
}
