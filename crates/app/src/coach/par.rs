//! The best that the solver finds for a deal, with every card known.

use jackpeak_coach as coach;
use jackpeak_house::{Act, PlayError};
use jackpeak_rules::{Game, LineTotals, Move};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{
    App, Cancelled, Length, Machine, PlayerId, Result, Search, Storage,
    coach::{
        lines::{ShownLine, WithLine},
        solution::Verdict,
    },
    search::Played,
};

/// The most cards; or of a win, the most run points in TriPeaks and the fewest moves in Klondike.
#[derive(Serialize, ToSchema)]
pub struct Par {
    verdict: Verdict,
    cards: u8,
    /// Whether it is proved that no line does better.
    exact: bool,
    /// A win's moves, less the flips.
    #[serde(skip_serializing_if = "Option::is_none")]
    move_count: Option<u32>,
    /// A win's points, in a game that has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<u32>,
    #[serde(flatten)]
    line: ShownLine,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct FindPar(Played);

impl Search for FindPar {
    const NAME: &str = "par";
    const LENGTH: Length = Length::Long;
    /// With whether it is exact.
    type Found = (Verdict, bool, Vec<Move>);

    fn network(&self) -> Option<Game> {
        Some(self.0.game())
    }

    fn most_bytes(&self) -> usize {
        coach::memory::par_bytes()
    }

    fn run(self, cancelled: Cancelled) -> Self::Found {
        let par = coach::par(&self.0.dealt(), self.0.line, cancelled);
        (par.verdict.into(), par.exact, par.moves)
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// The par of a finished game's deal, or of a daily one.
    pub async fn par(&self, player: PlayerId, id: &str, with: WithLine) -> Result<Par> {
        let round = self.act(player, id, Act::Look).await?;
        let game = round.record();
        let played = match (game.outcome, game.terms.day()) {
            (Some(_), _) => Played::new(&round),
            (None, Some(_)) => Played::at(game.opening.clone()),
            (None, None) => Err(PlayError::NotOver)?,
        };
        let (verdict, exact, moves) = self.machine.search(player, FindPar(played)).await?;
        let totals = LineTotals::of(game.opening.position(), &moves).expect("the moves are legal");
        let win = Some(totals).filter(|it| it.cards == game.terms.game().all_cards());
        Ok(Par {
            verdict,
            cards: totals.cards,
            exact,
            move_count: win.map(|it| it.move_count),
            points: win.and_then(|it| it.points),
            line: match with.is_wanted() {
                true => self.show_line(player, id, &round, moves).await?,
                false => ShownLine::default(),
            },
        })
    }
}
