//! What reviews have found in a player's latest games. A game is reviewed when statistics or puzzles
//! first ask, never as it ends, and the mistakes are then kept in its row.

use jackpeak_coach as coach;
use jackpeak_house::{Round, texts};
use jackpeak_rules::Game;
use serde::{Deserialize, Serialize};

use crate::{
    App, Cancelled, Error, GameRow, Length, Lookup, Machine, PlayerId, RequestError, Result,
    Search, Span, Storage, StoredGame, coach::review::MistakeKind, search::Played,
    storage::rows::sha256_hex,
};

/// The games that are looked at, so that the work does not grow with the player's history.
const LATEST: u16 = 100;
/// The games that one request reviews.
const AT_ONCE: usize = 10;

/// What a game's review found. As JSON, this is a stored format.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Findings {
    /// The moves that stood at the end.
    pub(crate) moves: usize,
    /// In the order made. Giving up is not among them.
    pub(crate) mistakes: Vec<Mistake>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Mistake {
    /// The number of moves made before it.
    pub(crate) after: usize,
    pub(crate) kind: MistakeKind,
    /// A hash of the deal and the moves up to and with it, which a game tried again may share.
    pub(crate) fingerprint: String,
    /// Whether it has been answered well as a puzzle.
    pub(crate) solved: bool,
}

impl Findings {
    /// Findings that cannot be read are as good as none: the game is reviewed again.
    fn of(row: &GameRow) -> Option<Self> {
        serde_json::from_str(row.findings.as_ref()?).ok()
    }

    fn review(played: &Played, cancelled: Cancelled) -> Self {
        let (game, deal, line) = (played.game(), &played.opening, &played.line);
        let review = coach::review(played.dealt(), line, cancelled);
        let slips = review.expect("a log holds legal moves").slips.into_iter();
        let mistakes = slips.filter_map(|slip| {
            let so_far = texts(line.get(..=slip.after)?).join(" ");
            Some(Mistake {
                after: slip.after,
                kind: MistakeKind(slip.lesson?.kind),
                fingerprint: sha256_hex(format!("{game} {deal} {so_far}"))[..12].to_owned(),
                solved: false,
            })
        });
        Self {
            mistakes: mistakes.collect(),
            moves: line.len(),
        }
    }
}

/// The search for the mistakes in some games of one kind.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindMistakes(Vec<Played>);

impl Search for FindMistakes {
    const NAME: &str = "mistakes";
    const LENGTH: Length = Length::Long;
    /// Those of the first game, and of as many more as there was time for.
    type Found = Vec<Findings>;

    fn network(&self) -> Option<Game> {
        self.0.first().map(Played::game)
    }

    fn most_bytes(&self) -> usize {
        self.0.iter().map(Played::review_bytes).max().unwrap_or(0)
    }

    fn run(self, cancelled: Cancelled) -> Self::Found {
        let mut found = Vec::new();
        for played in &self.0 {
            let findings = Findings::review(played, cancelled);
            // A game that takes all the time by itself would do no better when asked again.
            if cancelled() && !found.is_empty() {
                break;
            }
            found.push(findings);
        }
        found
    }
}

/// A player's latest finished games.
pub(crate) struct Studied {
    /// Those that have been reviewed, oldest first.
    pub(crate) games: Vec<(GameRow, Findings)>,
    /// How many have not.
    pub(crate) waiting: usize,
}

impl<S: Storage, M: Machine> App<S, M> {
    /// A player's latest games, of one kind or all, once a few more have been reviewed.
    pub(crate) async fn study(&self, player: PlayerId, game: Option<Game>) -> Result<Studied> {
        self.settle_overdue(player).await?;
        let latest = Span::newest(LATEST);
        let (mut games, mut waiting) = (Vec::new(), 0);
        let (mut batch, mut search) = (Vec::<StoredGame>::new(), Vec::new());
        for row in self.storage.history(player, game, latest).await? {
            if !row.record().is_ok_and(|game| game.outcome.is_some()) {
                continue;
            }
            let is_other_kind = batch.first().is_some_and(|it| it.row.game != row.game);
            if let Some(findings) = Findings::of(&row) {
                games.push((row, findings));
            } else if batch.len() == AT_ONCE || is_other_kind {
                waiting += 1;
            } else if let Some(stored) = self.storage.game(player, Lookup::Id(&row.id)).await?
                && let Ok(round) = stored.replay()
            {
                search.push(Played::new(&round));
                batch.push(stored);
            }
        }
        if !batch.is_empty() {
            let found = self.machine.search(player, FindMistakes(search)).await?;
            waiting += batch.len() - found.len();
            for (stored, findings) in batch.into_iter().zip(found) {
                games.push((stored.row.clone(), findings.clone()));
                self.keep_unless_kept(stored, &findings).await?;
            }
        }
        games.sort_by_key(|(row, _)| row.number);
        Ok(Studied { games, waiting })
    }

    /// The findings of one finished game. It is reviewed now, if it has not been.
    pub(crate) async fn study_one(
        &self,
        player: PlayerId,
        id: &str,
        round: &Round,
    ) -> Result<Findings> {
        let stored = self.stored(player, id).await?;
        if let Some(findings) = Findings::of(&stored.row) {
            return Ok(findings);
        }
        let search = FindMistakes(vec![Played::new(round)]);
        let findings = self.machine.search(player, search).await?.remove(0);
        self.keep_unless_kept(stored, &findings).await?;
        Ok(findings)
    }

    /// Notes that a mistake in a game that has been reviewed is solved.
    pub(crate) async fn mark_solved(&self, player: PlayerId, id: &str, after: usize) -> Result<()> {
        // Goes round again only if another of the game's puzzles was solved in between.
        loop {
            let stored = self.stored(player, id).await?;
            let mut findings = Findings::of(&stored.row).ok_or(RequestError::NoPuzzle)?;
            for mistake in &mut findings.mistakes {
                mistake.solved |= mistake.after == after;
            }
            match self.keep(stored, &findings).await {
                Err(Error::Conflict) => {}
                kept => return kept,
            }
        }
    }

    /// A finished game changes only when findings are kept, so a conflict means that they have been.
    async fn keep_unless_kept(&self, stored: StoredGame, findings: &Findings) -> Result<()> {
        match self.keep(stored, findings).await {
            Err(Error::Conflict) => Ok(()),
            kept => kept,
        }
    }

    async fn keep(&self, mut stored: StoredGame, findings: &Findings) -> Result<()> {
        let json = serde_json::to_string(findings).expect("findings are plain data");
        stored.row.findings = Some(json);
        self.rewrite(stored).await
    }
}
