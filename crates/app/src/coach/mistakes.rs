//! How often a player goes wrong, and how.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use jackpeak_coach as coach;
use jackpeak_house::{Source, Time};
use serde::Serialize;
use utoipa::ToSchema;

use crate::{
    App, Machine, OfGame, PlayerId, Result, Storage,
    coach::{puzzles::puzzles_in, review::MistakeKind},
};

/// The mistakes in a player's latest 100 games. Giving up is not one, and a game with no move is
/// left out.
#[derive(Serialize, ToSchema)]
pub struct Mistakes {
    /// The games still to be reviewed. Asking again reviews more.
    waiting: usize,
    real: MistakeStats,
    practice: MistakeStats,
    /// The puzzles not yet solved.
    puzzles: usize,
}

#[derive(Serialize, ToSchema)]
struct MistakeStats {
    /// Oldest first.
    games: Vec<GameMistakes>,
    /// The mean of the mistakes a game.
    #[schema(required)]
    average: Option<f64>,
    /// The commonest first.
    kinds: Vec<KindCount>,
}

#[derive(Serialize, ToSchema)]
struct GameMistakes {
    id: String,
    /// When it was dealt.
    at: Time,
    mistakes: usize,
}

#[derive(Serialize, ToSchema)]
struct KindCount {
    kind: MistakeKind,
    count: usize,
}

#[derive(Default)]
struct Count {
    games: Vec<GameMistakes>,
    kinds: BTreeMap<coach::MistakeKind, usize>,
}

impl From<Count> for MistakeStats {
    fn from(Count { games, kinds }: Count) -> Self {
        let total: usize = kinds.values().sum();
        let kinds = kinds.into_iter().map(|(kind, count)| KindCount {
            kind: MistakeKind(kind),
            count,
        });
        let mut kinds: Vec<_> = kinds.collect();
        kinds.sort_by_key(|it| Reverse(it.count));
        Self {
            average: (!games.is_empty()).then(|| total as f64 / games.len() as f64),
            games,
            kinds,
        }
    }
}

impl<S: Storage, M: Machine> App<S, M> {
    /// The mistakes in the player's latest games, real and practice apart.
    pub async fn mistakes(&self, player: PlayerId, of: OfGame) -> Result<Mistakes> {
        let studied = self.study(player, of.name()?).await?;
        let (mut real, mut practice) = (Count::default(), Count::default());
        let mut counted = BTreeSet::new();
        for (row, findings) in studied.games.iter().filter(|(_, it)| it.moves > 0) {
            let source = row.record().ok().and_then(|game| game.terms.source());
            let count = source.map_or(&mut real, |_| &mut practice);
            // The moves that a retry kept were not made twice.
            let is_retry = matches!(source, Some(Source::Retry(_)));
            let made = (findings.mistakes.iter())
                .filter(|mistake| counted.insert(&mistake.fingerprint) || !is_retry);
            let mut mistakes = 0;
            for mistake in made {
                *count.kinds.entry(mistake.kind.0).or_default() += 1;
                mistakes += 1;
            }
            count.games.push(GameMistakes {
                id: row.id.clone(),
                at: row.started_at,
                mistakes,
            });
        }
        Ok(Mistakes {
            waiting: studied.waiting,
            real: real.into(),
            practice: practice.into(),
            puzzles: puzzles_in(&studied).iter().filter(|it| !it.solved).count(),
        })
    }
}
