//! Play-outs: quick games to the end, with the unseen cards in a random order.
//!
//! They count cards exactly and see to the end of the stock, which the network does only roughly;
//! but they are played by a simple rule. The two err in different ways, so the coach asks both.

use arrayvec::ArrayVec;

use super::{DUTIES, SIDES, TriPeaks, duty, row, uncovered};
use crate::engine::{Board, Outlook, bits, features::Family};

// What the rule looks at in a card that it could take. A card's *outs* are the unseen cards that
// it can be played on. From it a run goes *on*, away from the waste's rank, or *back* to that.
const DUTY: Family<3> = Family::first([STAGES, DUTIES, 2]);
const OUTS: Family<4> = DUTY.then([STAGES, 9, 3, 3]);
const CHOICES: Family<4> = OUTS.then([3, 3, 3, 3]);
const LUCK: Family<4> = CHOICES.then([STAGES, 3, 7, 2]);
const ON: Family<4> = LUCK.then([STAGES, 7, 3, 3]);
const BACK: Family<4> = ON.then([STAGES, 7, 3, 3]);
const RUN: Family<4> = BACK.then([3, 3, 3, 3]);
const PLACE: Family<2> = RUN.then([28, 8]);
const HURRY: Family<3> = PLACE.then([8, 4, 3]);
const PARTNERS: Family<3> = HURRY.then([4, PARTNER, PARTNER]);

/// The stages of a game, by the cards left.
const STAGES: usize = 3;
/// The number of ways that the card beside one can stand.
const PARTNER: usize = 6;

/// The points that the rule gives for each of those. It takes the card with the most.
pub(crate) type Points = [f32; PARTNERS.end()];

/// The rank this many above another, round the ring.
const fn above(rank: usize, by: usize) -> usize {
    if rank + by >= 13 {
        rank + by - 13
    } else {
        rank + by
    }
}

/// One way that the unseen cards may lie. Places are those of the deal: the stock ends at 52.
pub(crate) struct World {
    /// The places whose cards are unseen, and those cards' ranks.
    hidden: u64,
    order: ArrayVec<u8, 52>,
    /// For each rank, the places where it has been seen, and all its places.
    seen: [u64; 13],
    places: [u64; 13],
    /// For each rank, the places of the ranks beside it.
    beside: [u64; 13],
    /// The rank at each place.
    ranks: [u8; 64],
}

impl World {
    /// A world for this board and the plans from it. It needs shuffling.
    pub(crate) fn new(board: &TriPeaks) -> Self {
        let stock = ((1 << board.stock) - 1) << (52 - board.stock);
        let mut world = Self {
            hidden: u64::from(board.left) | stock,
            order: ArrayVec::new(),
            seen: board.open.map(u64::from),
            places: [0; 13],
            beside: [0; 13],
            ranks: [0; 64],
        };
        for ((rank, places), unseen) in (0..).zip(world.seen).zip(board.unseen) {
            world.hidden &= !places;
            bits(places).for_each(|place| world.ranks[place] = rank);
            world.order.extend((0..unseen).map(|_| rank));
        }
        world
    }

    pub(crate) fn shuffle(&mut self, rng: &mut fastrand::Rng) {
        self.places = self.seen;
        for (done, place) in (0..).zip(bits(self.hidden)) {
            let pick = rng.u32(done..self.order.len() as u32);
            self.order.swap(done as usize, pick as usize);
            let rank = self.order[done as usize];
            self.ranks[place] = rank;
            self.places[usize::from(rank)] |= 1 << place;
        }
        let places = &self.places;
        self.beside = std::array::from_fn(|rank| places[above(rank, 1)] | places[above(rank, 12)]);
    }

    /// A play-out from the world's board, or from the end of a plan from it.
    pub(crate) fn start(&self, board: &TriPeaks) -> Playout<'_> {
        Playout {
            world: self,
            left: board.left,
            unseen: self.hidden & !u64::from(board.turning),
            stock: board.stock,
            waste: board.waste.map(usize::from),
        }
    }
}

/// A game in progress in a world. The rule looks at no card before it is turned over: of the
/// unseen ones it only counts how many there are of a rank, as a player can.
#[derive(Clone, Copy)]
pub(crate) struct Playout<'a> {
    world: &'a World,
    left: u32,
    unseen: u64,
    stock: u8,
    waste: Option<usize>,
}

impl Playout<'_> {
    /// How the game ends.
    pub(crate) fn finish(mut self, points: &Points) -> Outlook {
        while let Some(choices) = self.next_choice() {
            self.take(self.favourite(choices, points));
        }
        let left = self.left;
        TriPeaks {
            left,
            ..TriPeaks::COVERED
        }
        .result()
    }

    /// Plays on until several cards can be taken, and gives their places.
    #[inline]
    pub(crate) fn next_choice(&mut self) -> Option<u32> {
        loop {
            let beside = self.waste.map_or(0, |rank| self.world.beside[rank]);
            let choices = beside as u32 & self.open();
            if choices == 0 {
                if self.stock == 0 || self.left == 0 {
                    return None;
                }
                let place = 52 - usize::from(self.stock);
                self.unseen &= !(1 << place);
                self.waste = Some(self.rank_at(place));
                self.stock -= 1;
            } else if few(choices) == 1 {
                self.take(choices.trailing_zeros() as usize);
            } else {
                return Some(choices);
            }
        }
    }

    #[inline]
    pub(crate) fn take(&mut self, place: usize) {
        self.left ^= 1 << place;
        self.unseen &= !u64::from(uncovered(self.left, place));
        self.waste = Some(self.rank_at(place));
    }

    /// The choice with the most points.
    #[inline]
    pub(crate) fn favourite(&self, choices: u32, points: &Points) -> usize {
        let mut best = (0, f32::MIN);
        for place in bits(choices.into()) {
            let total = score(&self.traits(choices, place), points);
            best = if total > best.1 { (place, total) } else { best };
        }
        best.0
    }

    /// What the rule sees in one of the choices.
    #[inline]
    pub(crate) fn traits(&self, choices: u32, place: usize) -> [u16; 10] {
        let (world, open, rank) = (self.world, self.open(), self.rank_at(place));
        let back_rank = self.waste.unwrap_or_default();
        let way = if above(back_rank, 1) == rank { 1 } else { 12 };
        let on_rank = above(rank, way);
        let open_of = |rank: usize| world.places[rank] as u32 & open;
        let outs = |rank: usize| (world.beside[rank] & self.unseen).count_ones() as usize;
        let (on, back) = (open_of(on_rank), open_of(back_rank));
        let same = few(open_of(rank) ^ 1 << place);
        let other_side = few(choices & !open_of(rank));
        let further = few(open_of(above(on_rank, way)));
        let left = self.left ^ 1 << place;
        let turned = few(uncovered(left, place));
        // How many cards the next of the run would turn over.
        let then_turned = |next: u32| match next {
            0 => 0,
            _ => 1 + usize::from(uncovered(left, next.ilog2() as usize) != 0),
        };
        let (on_turns, back_turns) = (then_turned(on), then_turned(back));
        let stage = left.count_ones() as usize / 8;
        // Whether the places on each side hold a card, and whether those beyond are both clear.
        let near = (u64::from(left) << 2 >> place) as usize;
        let near = near >> 1 & 1 | near >> 2 & 2 | usize::from(near & 0b10001 == 0) << 2;
        // The open cards that cover a card together with this one: next in the run, or how easy.
        let [a, b] = SIDES[place].map(|(_, other)| match other & open {
            0 => 0,
            _ if other & (on | back) != 0 => 1,
            _ => 2 + outs(self.rank_at(other.trailing_zeros() as usize)).min(7) / 2,
        });
        let goes_on = usize::from(on | back != 0);
        [
            DUTY.at([stage, duty(left, open, place), goes_on]),
            OUTS.at([stage, outs(rank), same, few(on | back)]),
            CHOICES.at([same, other_side, few(on), few(back)]),
            LUCK.at([stage, turned, outs(rank), goes_on]),
            ON.at([stage, outs(on_rank), few(on), further]),
            BACK.at([stage, outs(back_rank), few(back), other_side]),
            RUN.at([turned, on_turns, back_turns, further]),
            PLACE.at([place, near]),
            HURRY.at([usize::from(self.stock) / 3, row(place), turned]),
            PARTNERS.at([row(place), a.min(b), a.max(b)]),
        ]
    }

    fn open(&self) -> u32 {
        self.left & !(self.unseen as u32)
    }

    fn rank_at(&self, place: usize) -> usize {
        self.world.ranks[place].into()
    }
}

/// The points for a choice with these traits.
pub(crate) fn score(traits: &[u16], points: &Points) -> f32 {
    traits.iter().map(|&index| points[usize::from(index)]).sum()
}

/// The number of places, up to two.
fn few(places: u32) -> usize {
    usize::from(places != 0) + usize::from(places & places.wrapping_sub(1) != 0)
}
