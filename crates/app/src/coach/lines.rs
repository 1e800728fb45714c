//! Showing a player another way to play their deal.

use jackpeak_house::{Act, Round};
use jackpeak_rules::Move;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::{
    App, Machine, PlayerId, Result, Storage,
    coach::review::{Frame, Frames},
};

/// How much of a line to give.
#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct WithLine {
    /// If true, the moves too. No later win of this deal then earns a day.
    moves: Option<bool>,
}

impl WithLine {
    pub(crate) fn is_wanted(&self) -> bool {
        self.moves == Some(true)
    }
}

/// A line of moves beside the player's own, if it was asked for.
#[derive(Default, Serialize, ToSchema)]
pub(crate) struct ShownLine {
    /// From the deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<String>>)]
    moves: Option<Vec<Move>>,
    /// How many of the first moves are the player's too.
    #[serde(skip_serializing_if = "Option::is_none")]
    parts_at: Option<usize>,
    /// The table after each of the other moves, as in a review.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<Frame>>)]
    frames: Option<Frames>,
}

impl<S: Storage, M: Machine> App<S, M> {
    /// Marks a practice game with some help, and any other attempt at its deal that is in play.
    pub(crate) async fn mark_help(&self, player: PlayerId, id: &str, help: Act) -> Result<()> {
        let round = self.act(player, id, help).await?;
        (self
            .mark_attempts(player, &round.record().opening, help)
            .await)
            .map(drop)
    }

    /// The mark is stored before the line leaves.
    pub(crate) async fn show_line(
        &self,
        player: PlayerId,
        id: &str,
        round: &Round,
        moves: Vec<Move>,
    ) -> Result<ShownLine> {
        let game = round.record();
        if game.terms.is_practice() {
            self.mark_help(player, id, Act::ShowLine).await?;
        }
        let both = moves.iter().zip(round.log().line());
        let parts_at = both.take_while(|(shown, played)| shown == played).count();
        Ok(ShownLine {
            frames: Some(Frames::of_line(game.opening.position(), &moves, parts_at)),
            parts_at: Some(parts_at),
            moves: Some(moves),
        })
    }
}
