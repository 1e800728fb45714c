//! What tells two TriPeaks moves apart.

use jackpeak_rules::{
    Card, Move, Rank, Seen,
    peaks::{self, PLACES, Place, covered_by, neighbours},
};

use crate::{
    engine::bits,
    games::reason::{Force, Reason},
    mistake::MistakeKind,
    why::Why,
};

/// The peaks, with sets of places as bits.
pub(super) struct Peaks {
    /// The face-up cards, each with its place's bit.
    open: Vec<(Card, u32)>,
    down: u32,
    unseen: Vec<Card>,
    has_stock: bool,
}

/// What taking a card does.
struct Take {
    card: Card,
    /// The cards that turn over at once.
    turned: u8,
    /// The longest run that it starts, and the most cards that any of its runs turns over.
    run: u8,
    run_turns: u8,
    /// The face-down cards that cannot turn until it has gone.
    holds_down: u8,
    /// The face-down cards that one more take would then turn.
    loosened: u8,
    /// The cards one rank away: the unseen, and those with the face-up ones.
    followers: u8,
    takers: u8,
    /// The unseen cards that, on the waste, would take some other face-up card.
    good_draws: u8,
}

fn count<T>(items: impl Iterator<Item = T>) -> u8 {
    items.count() as u8
}

/// The two places that overlap one.
fn lid(place: usize) -> u32 {
    covered_by(place).map_or(0, |[left, right]| 1 << left | 1 << right)
}

impl Peaks {
    pub(super) fn new(seen: &Seen, table: &peaks::Seen) -> Self {
        let (mut open, mut down) = (Vec::new(), 0);
        for (place, lies) in table.peaks().into_iter().enumerate() {
            match lies {
                Place::Up(card) => open.push((card, 1 << place)),
                Place::Down => down |= 1 << place,
                Place::Gone => {}
            }
        }
        let unseen = seen.unseen();
        Self {
            open,
            down,
            unseen,
            has_stock: table.stock() > 0,
        }
    }

    /// Of the other moves, the take that does most at once, or else the draw.
    pub(super) fn tempting(&self, seen: &Seen, advised: Move) -> Option<Move> {
        let others = seen.legal().into_iter().filter(|&mv| mv != advised);
        others.max_by_key(|&mv| self.take(mv).map(|take| (take.turned, take.run)))
    }

    pub(super) fn reason(&self, better: Move, worse: Move) -> Option<Reason> {
        let (cause, kind) = match (self.take(better), self.take(worse)) {
            (Some(better), Some(worse)) => between(&better, &worse)?,
            (Some(better), None) => (missed(&better), MistakeKind::MissedCard),
            (None, worse) => (self.worth_keeping(&worse?)?, MistakeKind::SpentCard),
        };
        Some(Reason::new(cause, kind, Force::Direct))
    }

    fn worth_keeping(&self, take: &Take) -> Option<Why> {
        let (card, run, ways) = (take.card, take.run, take.followers);
        let (place, mut later) = (self.place_of(card)?, 0);
        let mut ranks: Vec<Rank> = self.unseen.iter().map(|card| card.rank()).collect();
        ranks.sort();
        ranks.dedup();
        for drawn in ranks {
            self.runs(drawn, 0, &mut |taken| {
                if taken & place != 0 {
                    later = later.max(taken.count_ones() as u8);
                }
            });
        }
        let can_wait = take.run_turns == 0 && ways > 1;
        match later > run {
            true => Some(Why::KeepsForRun { card, run, later }),
            false => can_wait.then_some(Why::CanWait { card, ways }),
        }
    }

    fn place_of(&self, card: Card) -> Option<u32> {
        Some(self.open.iter().find(|open| open.0 == card)?.1)
    }

    /// Visits the places taken by each run that goes on from a rank.
    fn runs(&self, from: Rank, taken: u32, visit: &mut impl FnMut(u32)) {
        visit(taken);
        for &(card, place) in &self.open {
            if taken & place == 0 && neighbours(card.rank(), from) {
                self.runs(card.rank(), taken | place, visit);
            }
        }
    }

    /// The face-down cards that lie under this many face-up ones and no other, once some are taken.
    fn under(&self, cards: u32, taken: u32) -> u8 {
        let open = self.open.iter().fold(0, |set, open| set | open.1) & !taken;
        let lids = bits(self.down.into()).map(lid);
        count(lids.filter(|lid| lid & self.down == 0 && (lid & open).count_ones() == cards))
    }

    fn take(&self, mv: Move) -> Option<Take> {
        let Move::Take(card) = mv else { return None };
        let place = self.place_of(card)?;
        let (mut run, mut run_turns) = (0, 0);
        self.runs(card.rank(), place, &mut |taken| {
            run = run.max(taken.count_ones() as u8);
            run_turns = run_turns.max(self.under(0, taken));
        });
        // A place is dealt before those that overlap it.
        let held = (0..PLACES).rev().fold(place, |held, under| {
            held | u32::from(lid(under) & held != 0) << under
        });
        let others = || {
            self.open
                .iter()
                .map(|open| open.0)
                .filter(|&open| open != card)
        };
        let next_to = |a: Card, b: Card| neighbours(a.rank(), b.rank());
        let unseen = || self.unseen.iter().copied();
        let followers = count(unseen().filter(|&unseen| next_to(unseen, card)));
        Some(Take {
            card,
            turned: self.under(0, place),
            run,
            run_turns,
            holds_down: (held & self.down).count_ones() as u8,
            loosened: self.under(1, place),
            followers,
            takers: followers + count(others().filter(|&open| next_to(open, card))),
            good_draws: count(
                unseen()
                    .filter(|&drawn| self.has_stock && others().any(|open| next_to(open, drawn))),
            ),
        })
    }
}

/// What a draw passes up.
fn missed(
    &Take {
        card, turned, run, ..
    }: &Take,
) -> Why {
    match (run, turned) {
        (2.., _) => Why::DrawMissesRun { card, run },
        (_, 1..) => Why::DrawMissesTurn { card, turned },
        _ => Why::DrawMissesCard { card },
    }
}

/// The way in which one take is furthest ahead of another. Each lead is weighted by roughly what
/// it is worth, so that a wide lead in a small matter can outweigh a narrow one in a great.
fn between(better: &Take, worse: &Take) -> Option<(Why, MistakeKind)> {
    use MistakeKind::{LeftCovered, ShortRun, SpentCard};
    let (card, other) = (better.card, worse.card);
    let mut leads = Vec::new();
    let mut lead = |weight: u16, more: u8, fewer: u8, cause, kind| {
        if more > fewer {
            leads.push((weight * u16::from(more - fewer), cause, kind));
        }
    };

    let (run, other_run) = (better.run, worse.run);
    lead(
        12,
        run,
        other_run,
        Why::LongerRun {
            card,
            run,
            other,
            other_run,
        },
        ShortRun,
    );
    let (turned, other_turned) = (better.turned, worse.turned);
    lead(
        13,
        turned,
        other_turned,
        Why::TurnsMore {
            card,
            turned,
            other,
            other_turned,
        },
        LeftCovered,
    );
    let (turned, other_turned) = (better.run_turns, worse.run_turns);
    lead(
        10,
        turned,
        other_turned,
        Why::RunTurnsMore {
            card,
            turned,
            other,
            other_turned,
        },
        LeftCovered,
    );
    let (cards, other_cards) = (better.holds_down, worse.holds_down);
    lead(
        3,
        cards,
        other_cards,
        Why::HoldsDownMore {
            card,
            cards,
            other,
            other_cards,
        },
        LeftCovered,
    );
    let (cards, other_cards) = (better.loosened, worse.loosened);
    lead(
        4,
        cards,
        other_cards,
        Why::LoosensMore {
            card,
            cards,
            other,
            other_cards,
        },
        LeftCovered,
    );
    let (ways, other_ways) = (better.takers, worse.takers);
    lead(
        3,
        other_ways,
        ways,
        Why::HarderToTake {
            card,
            ways,
            other,
            other_ways,
        },
        SpentCard,
    );
    let (ways, other_ways) = (better.good_draws, worse.good_draws);
    lead(
        1,
        ways,
        other_ways,
        Why::LeavesMoreDraws {
            card,
            ways,
            other,
            other_ways,
        },
        SpentCard,
    );
    // An unseen card can follow only if the take turns one over.
    if better.turned > 0 {
        let (ways, other_ways) = (better.followers, worse.followers);
        lead(
            2,
            ways,
            other_ways,
            Why::MoreToFollow {
                card,
                ways,
                other,
                other_ways,
            },
            ShortRun,
        );
    }
    let (_, cause, kind) = leads.into_iter().rev().max_by_key(|lead| lead.0)?;
    Some((cause, kind))
}
