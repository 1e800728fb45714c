//! The TriPeaks board. Suits do not matter, so it holds ranks, from 0 for an ace.

mod describe;

use jackpeak_rules::{
    Card, Game,
    tripeaks::{PLACES, Place, Seen, covered_by},
};

use super::{Board, Outlook, Stepwise, Turn, bits, features::Features, plans::EveryStep};

/// For each place and each side, the card under it and the other card on that one, or nothing.
const SIDES: [[(u32, u32); 2]; PLACES] = {
    let (mut sides, mut place) = ([[(0, 0); 2]; PLACES], 0);
    while let Some([left, right]) = covered_by(place) {
        sides[left][1] = (1 << place, 1 << right);
        sides[right][0] = (1 << place, 1 << left);
        place += 1;
    }
    sides
};

/// The places that taking this one has uncovered.
fn uncovered(left: u32, place: usize) -> u32 {
    let [a, b] = SIDES[place].map(|(under, other)| if other & left == 0 { under } else { 0 });
    a | b
}

/// What the player has seen of a TriPeaks game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct TriPeaks {
    /// The places that still hold a card.
    left: u32,
    /// Those of them that are uncovered, but whose card is yet to be shown.
    turning: u32,
    /// For each rank, the places where it lies face up.
    open: [u32; 13],
    /// For each rank, how many of its cards are unseen.
    unseen: [u8; 13],
    /// The rank on top of the waste; none while a card is being drawn.
    waste: Option<u8>,
    stock: u8,
    over: bool,
}

/// Among boards with the same cards seen, these fields fix the rest.
impl PartialEq for TriPeaks {
    fn eq(&self, other: &Self) -> bool {
        (self.left, self.waste, self.over) == (other.left, other.waste, other.over)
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

fn rank_of(card: Card) -> usize {
    usize::from(card.rank().number() - 1)
}

impl TriPeaks {
    const COVERED: Self = Self {
        left: (1 << PLACES) - 1,
        turning: 0,
        open: [0; 13],
        unseen: [4; 13],
        waste: None,
        stock: 24,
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
        board
    }

    /// The number of cards that are being turned over in the peaks.
    pub(crate) fn turning(&self) -> u32 {
        self.turning.count_ones()
    }

    /// The board after taking the card of this rank at this place.
    fn taking(&self, rank: usize, place: usize) -> Self {
        let mut next = *self;
        next.left ^= 1 << place;
        next.open[rank] ^= 1 << place;
        next.waste = Some(rank as u8);
        next.turning = uncovered(next.left, place);
        next.over = next.left == 0;
        next
    }
}

impl Stepwise for TriPeaks {
    fn steps(&self, mut visit: impl FnMut(PeaksStep, Self)) {
        let waste = usize::from(self.waste.expect("it is the player's turn"));
        let mut can_take = false;
        for rank in [(waste + 1) % 13, (waste + 12) % 13] {
            for place in bits(self.open[rank].into()) {
                visit(PeaksStep::Take(place as u8), self.taking(rank, place));
                can_take = true;
            }
        }
        let mut rest = *self;
        if self.stock > 0 {
            rest.waste = None;
            visit(PeaksStep::Draw, rest);
        } else if !can_take {
            rest.over = true;
            visit(PeaksStep::Stop, rest);
        }
    }
}

impl Board for TriPeaks {
    type Step = PeaksStep;
    type Lister = EveryStep<Self>;

    const GAME: Game = Game::TriPeaks;
    const FEATURES: usize = describe::FEATURES;

    fn dealt(deal: &[Card; 52]) -> Self {
        let mut board = Self::COVERED;
        board.turning = 0x3FF << 18;
        while let Turn::Card(place) = board.turn() {
            board = board.shown(deal[usize::from(place)]);
        }
        board
    }

    fn cards(&self) -> u8 {
        PLACES as u8 - self.left.count_ones() as u8
    }

    fn turn(&self) -> Turn {
        match self.waste {
            _ if self.over => Turn::Over,
            _ if self.turning != 0 => Turn::Card(self.turning.trailing_zeros() as u8),
            None => Turn::Card(52 - self.stock),
            Some(_) => Turn::Player,
        }
    }

    fn unseen(&self) -> impl Iterator<Item = (Card, u8)> {
        let ranks = Card::ALL.into_iter().zip(self.unseen);
        ranks.filter(|&(_, count)| count > 0)
    }

    fn shown(&self, card: Card) -> Self {
        let (mut next, rank) = (*self, rank_of(card));
        next.unseen[rank] -= 1;
        if self.turning == 0 {
            next.waste = Some(rank as u8);
            next.stock -= 1;
        } else {
            next.open[rank] |= 1 << self.turning.trailing_zeros();
            next.turning &= self.turning - 1;
        }
        next
    }

    fn describe(&self, features: &mut Features) {
        describe::describe(self, features);
    }

    /// The win comes first. The cards decide when it is as good as certain, or out of reach.
    fn worth(outlook: Outlook) -> f32 {
        outlook.win + outlook.cards / 200.0
    }
}
