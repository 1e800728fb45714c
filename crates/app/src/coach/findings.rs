//! What reviews have found in a player's latest games. A game is reviewed when statistics or puzzles
//! first ask, never as it ends, and the mistakes are then kept in its row. Another version of the
//! coach may judge a move differently, so it reviews the game again.

use std::{cmp::Reverse, collections::BTreeSet};

use jackpeak_coach as coach;
use jackpeak_house::{Round, texts};
use jackpeak_rules::Game;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    App, Cancelled, Error, GameRow, Length, Lookup, Machine, PlayerId, Result, Search, Span,
    Storage, coach::review::MistakeKind, search::Played, storage::rows::sha256_hex,
};

/// The games that are looked at, so that the work does not grow with the player's history.
const LATEST: u16 = 100;
/// The games that one request reviews.
const AT_ONCE: usize = 10;

/// What a game's review found. As JSON, this is a stored format.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Findings {
    /// The [version](coach::VERSION) of the coach that made them. The first stored none.
    coach: u32,
    /// The moves that stood at the end.
    pub(crate) moves: usize,
    /// In the order made. Giving up is not among them.
    pub(crate) mistakes: Vec<Mistake>,
    /// The fingerprint of each puzzle that was answered well, even if this coach does not set it.
    pub(crate) solved: BTreeSet<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Mistake {
    /// The number of moves made before it.
    pub(crate) after: usize,
    pub(crate) kind: MistakeKind,
    /// A hash of the deal and the moves up to and with it, which a game tried again may share.
    pub(crate) fingerprint: String,
}

/// The puzzles solved in a game, whichever coach set them.
fn solved_in(row: &GameRow) -> BTreeSet<String> {
    /// Reads no more than it needs, as another coach may have other kinds of mistake.
    #[derive(Deserialize)]
    struct Stored {
        #[serde(default)]
        solved: BTreeSet<String>,
        mistakes: Vec<Flagged>,
    }
    /// The first coach's findings have a flag on each mistake.
    #[derive(Deserialize)]
    struct Flagged {
        fingerprint: String,
        #[serde(default)]
        solved: bool,
    }
    let Some(Stored { solved, mistakes }) = read(row) else {
        return BTreeSet::new();
    };
    let flagged = mistakes.into_iter().filter(|it| it.solved);
    flagged.map(|it| it.fingerprint).chain(solved).collect()
}

fn read<T: DeserializeOwned>(row: &GameRow) -> Option<T> {
    serde_json::from_str(row.findings.as_ref()?).ok()
}

impl Findings {
    /// Another coach's findings, and those that cannot be read, are as good as none.
    fn of(row: &GameRow) -> Option<Self> {
        read(row).filter(|findings: &Self| findings.coach == coach::VERSION)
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
            })
        });
        Self {
            coach: coach::VERSION,
            moves: line.len(),
            mistakes: mistakes.collect(),
            solved: BTreeSet::new(),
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
    /// The fingerprints of the puzzles solved in any of them, reviewed or not.
    pub(crate) solved: BTreeSet<String>,
}

impl<S: Storage, M: Machine> App<S, M> {
    /// A player's latest games, of one kind or all, once a few more have been reviewed.
    pub(crate) async fn study(&self, player: PlayerId, game: Option<Game>) -> Result<Studied> {
        self.settle_overdue(player).await?;
        let (mut games, mut waiting, mut solved) = (Vec::new(), 0, BTreeSet::new());
        let (mut batch, mut search) = (Vec::<GameRow>::new(), Vec::new());
        for row in self.latest(player, game).await? {
            if !row.record().is_ok_and(|game| game.counts()) {
                continue;
            }
            solved.extend(solved_in(&row));
            let is_other_kind = batch.first().is_some_and(|it| it.game != row.game);
            if let Some(findings) = Findings::of(&row) {
                games.push((row, findings));
            } else if batch.len() == AT_ONCE || is_other_kind {
                waiting += 1;
            } else if let Some(stored) = self.storage.game(player, Lookup::Id(&row.id)).await?
                && let Ok(round) = stored.replay()
            {
                search.push(Played::new(&round));
                batch.push(row);
            }
        }
        if !batch.is_empty() {
            let found = self.machine.search(player, FindMistakes(search)).await?;
            waiting += batch.len() - found.len();
            for (row, findings) in batch.into_iter().zip(found) {
                let kept = self.keep(player, &row.id, findings).await?;
                solved.extend(kept.solved.iter().cloned());
                games.push((row, kept));
            }
        }
        games.sort_by_key(|(row, _)| row.number);
        Ok(Studied {
            games,
            waiting,
            solved,
        })
    }

    /// Newest first. A Klondike's mistakes are the same with any pass limit, so one that names no
    /// limit takes in them all.
    async fn latest(&self, player: PlayerId, game: Option<Game>) -> Result<Vec<GameRow>> {
        let history = |game| self.storage.history(player, game, Span::newest(LATEST));
        let mut rows = history(game).await?;
        let is_its = |it: &Game| it.pass_limit().is_some() && Some(it.plain()) == game;
        for limited in Game::dealt().filter(is_its).collect::<Vec<_>>() {
            rows.extend(history(Some(limited)).await?);
        }
        rows.sort_by_key(|row| Reverse(row.number));
        rows.truncate(LATEST.into());
        Ok(rows)
    }

    /// The findings of one finished game. It is reviewed now, if it has not been.
    pub(crate) async fn study_one(
        &self,
        player: PlayerId,
        id: &str,
        round: &Round,
    ) -> Result<Findings> {
        if let Some(findings) = Findings::of(&self.stored(player, id).await?.row) {
            return Ok(findings);
        }
        let search = FindMistakes(vec![Played::new(round)]);
        let findings = self.machine.search(player, search).await?.remove(0);
        self.keep(player, id, findings).await
    }

    /// Stores a game's findings, and gives them as stored. Those that another request has stored
    /// meanwhile stand, as their puzzles may be on show. What either has solved stays solved.
    pub(crate) async fn keep(&self, player: PlayerId, id: &str, new: Findings) -> Result<Findings> {
        // A save that was loaded meanwhile may have taken the game away.
        while let Some(mut stored) = self.storage.game(player, Lookup::Id(id)).await? {
            let mut findings = Findings::of(&stored.row).unwrap_or_else(|| new.clone());
            findings.solved = &solved_in(&stored.row) | &new.solved;
            let json = serde_json::to_string(&findings).expect("findings are plain data");
            stored.row.findings = Some(json);
            match self.rewrite(stored).await {
                Err(Error::Conflict) => {}
                kept => return kept.map(|()| findings),
            }
        }
        Ok(new)
    }
}
