//! The TriPeaks board. Suits do not matter, so it holds ranks, from 0 for an ace.

use jackpeak_rules::{
    Card,
    peaks::{PLACES, Place, Seen, covered_by},
};

/// For each place and each side, the card under it and the other card on that one, or nothing.
pub(super) const SIDES: [[(u32, u32); 2]; PLACES] = {
    let (mut sides, mut place) = ([[(0, 0); 2]; PLACES], 0);
    while let Some([left, right]) = covered_by(place) {
        sides[left][1] = (1 << place, 1 << right);
        sides[right][0] = (1 << place, 1 << left);
        place += 1;
    }
    sides
};

/// The places that taking this one has uncovered.
pub(super) fn uncovered(left: u32, place: usize) -> u32 {
    let [a, b] = SIDES[place].map(|(under, other)| if other & left == 0 { under } else { 0 });
    a | b
}

/// What the player has seen of a TriPeaks game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TriPeaks {
    /// The places that still hold a card.
    pub(super) left: u32,
    /// Those of them that are uncovered, but whose card is yet to be shown.
    pub(super) turning: u32,
    /// For each rank, the places where it lies face up.
    pub(super) open: [u32; 13],
    /// For each rank, how many of its cards are unseen.
    pub(super) unseen: [u8; 13],
    /// The rank on top of the waste; none while a card is being drawn.
    pub(super) waste: Option<u8>,
    pub(super) stock: u8,
    /// The cards taken since the last draw.
    pub(super) run: u8,
    pub(super) over: bool,
}

/// Among the boards of one game, these fields fix the rest.
impl PartialEq for TriPeaks {
    fn eq(&self, other: &Self) -> bool {
        let fields = |it: &Self| (it.left, it.waste, it.over, it.stock, it.run, it.turning);
        fields(self) == fields(other)
    }
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PeaksStep {
    /// Take the card at this place.
    Take(u8),
    Draw,
    Stop,
}

pub(super) fn rank_of(card: Card) -> usize {
    usize::from(card.rank().number() - 1)
}

impl TriPeaks {
    pub(super) const COVERED: Self = Self {
        left: (1 << PLACES) - 1,
        turning: 0,
        open: [0; 13],
        unseen: [4; 13],
        waste: None,
        stock: 24,
        run: 0,
        over: false,
    };

    /// Packs a table.
    pub(crate) fn new(seen: &Seen, unseen: &[Card]) -> Self {
        let mut board = Self::COVERED;
        for (place, lies) in seen.peaks().into_iter().enumerate() {
            match lies {
                Place::Up(card) => board.open[rank_of(card)] |= 1 << place,
                Place::Gone => board.left ^= 1 << place,
                Place::Down => {}
            }
        }
        board.unseen = [0; 13];
        for &card in unseen {
            board.unseen[rank_of(card)] += 1;
        }
        board.waste = Some(rank_of(seen.waste()) as u8);
        board.stock = seen.stock();
        board.run = seen.runs().current;
        board
    }

    /// The number of cards that are being turned over in the peaks.
    pub(crate) fn turning(&self) -> u32 {
        self.turning.count_ones()
    }

    /// The board after taking the card of this rank at this place.
    pub(super) fn taking(&self, rank: usize, place: usize) -> Self {
        let mut next = *self;
        next.left ^= 1 << place;
        next.open[rank] ^= 1 << place;
        next.waste = Some(rank as u8);
        next.run += 1;
        next.turning = uncovered(next.left, place);
        next.over = next.left == 0;
        next
    }
}
