//! Lessons: one move beside another, from the seen cards alone. The search says which is better,
//! and the table is then asked for a fact that tells them apart.

use jackpeak_rules::{Illegal, Move, Seen};

use crate::{
    advice::{advise, outlook},
    engine::Outlook,
    games::{
        coach::{Advice, Care},
        coach_of,
        piles::reasons::can_wait,
        reason::{Force, Reason},
    },
    mistake::MistakeKind,
    sequel::{Sequel, Source},
    why::Why,
};

/// Past this, the other move is a mistake.
const CLEAR: Outlook = Outlook {
    cards: 0.3,
    win: 0.02,
    bonus: 0.0,
};
/// Past this, the odds differ as a player reads them.
const VISIBLE: Outlook = Outlook {
    cards: 0.1,
    win: 0.01,
    bonus: 0.0,
};

fn separates(seen: &Seen, margin: Outlook, better: Outlook, worse: Outlook) -> bool {
    let gain = Outlook {
        cards: better.cards - worse.cards,
        win: better.win - worse.win,
        bonus: better.bonus - worse.bonus,
    };
    coach_of(seen.game()).is_better(gain, margin)
}

/// Why one move is better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// The move to learn: the coach's, or one about as good that shows the point more plainly.
    pub better: Move,
    /// The worse move, or `None` for stopping.
    pub played: Option<Move>,
    /// A fact of the position that tells them apart, or else [`Why::BetterOdds`].
    pub cause: Why,
    /// The habit behind the worse move.
    pub kind: MistakeKind,
    /// The odds after the better move.
    pub if_better: Chances,
    /// The odds after the worse one.
    pub if_played: Chances,
}

/// What the coach expects if it plays on after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chances {
    tenths_of_cards: u16,
    wins_in_1000: u16,
}

impl Chances {
    fn new(outlook: Outlook) -> Self {
        Self {
            tenths_of_cards: (outlook.cards * 10.0).round() as u16,
            wins_in_1000: (outlook.win * 1000.0).round() as u16,
        }
    }

    /// The cards scored on average, with those already scored, to a tenth.
    pub fn cards(self) -> f64 {
        f64::from(self.tenths_of_cards) / 10.0
    }

    /// The chance of a win, from 0 to 1.
    pub fn win_chance(self) -> f64 {
        f64::from(self.wins_in_1000) / 1000.0
    }
}

/// What the coach makes of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weighed {
    /// The odds after it.
    pub chances: Chances,
    /// `None` if it is about as good as the coach's own.
    pub lesson: Option<Lesson>,
}

/// Weighs a move against the coach's, as a review does.
///
/// # Errors
///
/// If the move is illegal.
pub fn weigh(seen: &Seen, played: Move) -> Result<Weighed, Illegal> {
    seen.check(played)?;
    Ok(for_move(seen, &advise(seen), Some(played)))
}

impl Reason {
    fn teach(self, better: (Move, Outlook), worse: (Option<Move>, Outlook)) -> Lesson {
        Lesson {
            better: better.0,
            played: worse.0,
            cause: self.cause,
            kind: self.kind,
            if_better: Chances::new(better.1),
            if_played: Chances::new(worse.1),
        }
    }
}

/// Weighs a legal move, or stopping, against the coach's advice.
pub(crate) fn for_move(seen: &Seen, advice: &Advice, played: Option<Move>) -> Weighed {
    let worse = outlook(seen, played, Care::Full);
    let lesson = (advice.mv.filter(|&mv| Some(mv) != played))
        .map(|mv| (mv, outlook(seen, Some(mv), Care::Full)))
        .filter(|&(_, best)| separates(seen, CLEAR, best, worse))
        .map(|coachs| {
            let (reason, better) = match played {
                Some(played) => plainest(seen, advice, coachs, (played, worse)),
                None => (to_go_on(seen, advice), coachs),
            };
            reason.teach(better, (played, worse))
        });
    Weighed {
        chances: Chances::new(worse),
        lesson,
    }
}

/// The move to teach, and its reason. The coach's own may be beside the point, as when it sends a
/// safe card up first, so any move that is about as good may stand in for it.
fn plainest(
    seen: &Seen,
    advice: &Advice,
    (coachs, best): (Move, Outlook),
    (played, worse): (Move, Outlook),
) -> (Reason, (Move, Outlook)) {
    let coach = coach_of(seen.game());
    let mut choices: Vec<(Reason, Move)> = (seen.legal().into_iter())
        .filter(|&mv| mv != played)
        .filter_map(|mv| Some((coach.reason(seen, advice, mv, played)?, mv)))
        .collect();
    choices.sort_by_key(|&(reason, mv)| {
        let is_idle = reason.force != Force::Direct && can_wait(seen, mv);
        (reason.force, is_idle, mv != coachs, mv != Move::Draw)
    });
    let sound = |(reason, mv)| {
        if mv == coachs {
            return Some((reason, (mv, best)));
        }
        let its = outlook(seen, Some(mv), Care::Full);
        let is_sound = separates(seen, CLEAR, its, worse) && !separates(seen, CLEAR, best, its);
        is_sound.then_some((reason, (mv, its)))
    };
    (choices.into_iter().find_map(sound)).unwrap_or((Reason::NONE, (coachs, best)))
}

/// The reason not to stop.
fn to_go_on(seen: &Seen, advice: &Advice) -> Reason {
    let unseen = match seen {
        Seen::Peaks(table) => table.stock(),
        Seen::Piles(table) => table.stock() - table.known_stock().len() as u8,
    };
    let cause = match (advice.mv, seen) {
        (Some(Move::Draw), _) if unseen > 0 => Why::StockUnseen { cards: unseen },
        _ => match own_cause(seen, advice, &Sequel::new(seen, advice, Source::Game)) {
            Why::TakeBestChances { card } => Why::TakeNearerWin { card },
            cause => cause,
        },
    };
    Reason::new(cause, MistakeKind::StoppedEarly, Force::Direct)
}

/// What the advised move is for, as far as the coach's next moves bear it out.
fn own_cause(seen: &Seen, advice: &Advice, sequel: &Sequel) -> Why {
    let purpose = match advice.mv {
        Some(Move::Take(card)) => match sequel.run() {
            (..=1, _) => None,
            (run, 0) => Some(Why::StartsRun { card, run }),
            (run, _) => Some(Why::StartsRunTurning { card, run }),
        },
        _ => coach_of(seen.game()).purpose(seen, advice),
    };
    let mut causes = purpose.into_iter().chain([advice.cause]);
    (causes.find(|&cause| sequel.bears_out(cause))).unwrap_or(advice.cause.promising_nothing())
}

/// A hint's most concrete cause, and its move beside the most tempting other one.
pub(crate) fn for_hint(seen: &Seen, advice: &Advice, source: Source) -> (Why, Option<Lesson>) {
    let coach = coach_of(seen.game());
    let sequel = Sequel::new(seen, advice, source);
    let own = own_cause(seen, advice, &sequel);
    let rival = advice.mv.and_then(|mv| coach.tempting(seen, mv));
    let Some((mv, rival)) = advice.mv.zip(rival) else {
        return (own, None);
    };
    let reason = coach.reason(seen, advice, mv, rival);
    let reason = reason.filter(|reason| sequel.bears_out(reason.cause));
    // A reason that speaks only of the other move explains a draw, but no other hint.
    let says_more = |reason: &Reason| match own {
        Why::DrawForLaterRun | Why::DrawLeaving { .. } | Why::DrawKeepsOrder { .. } => true,
        _ if reason.cause.is_about_the_worse_move() => false,
        Why::AcrossUncoversWaste { .. } | Why::AcrossSavesCard { .. } => {
            reason.force == Force::Direct
        }
        _ => mv != Move::Draw && rival != Move::Draw && reason.force == Force::Direct,
    };
    let cause = reason.filter(says_more).map_or(own, |reason| reason.cause);
    let [better, worse] = [mv, rival].map(|mv| outlook(seen, Some(mv), Care::Quick));
    let lesson = separates(seen, VISIBLE, better, worse)
        .then(|| (reason.unwrap_or(Reason::NONE)).teach((mv, better), (Some(rival), worse)));
    (cause, lesson)
}
