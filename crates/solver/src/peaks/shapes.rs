//! The shapes that the peaks can take as they are cleared.

use std::sync::LazyLock;

use jackpeak_rules::peaks::PLACES;

/// A set of places in the peaks, a bit for each.
pub(super) type Shape = u32;

/// Every shape, and the ways between them. The same for all deals, so it is made once.
pub(super) static SHAPES: LazyLock<Shapes> = LazyLock::new(Shapes::new);

/// The ways on from every shape, which only the search for the richest line needs.
pub(super) static EXITS: LazyLock<Exits> = LazyLock::new(|| Exits::new(&SHAPES));

pub(super) fn of(filled: impl Fn(usize) -> bool) -> Shape {
    (0..PLACES).fold(0, |shape, place| {
        shape | Shape::from(filled(place)) << place
    })
}

pub(super) fn left(shape: Shape) -> u8 {
    shape.count_ones() as u8
}

pub(super) fn cleared(shape: Shape) -> u8 {
    PLACES as u8 - left(shape)
}

/// The places that nothing overlaps.
pub(super) fn open(shape: Shape) -> Shape {
    shape & !covered(shape)
}

/// The places of a set, from the bottom right.
pub(super) fn each(mut places: Shape) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = places.checked_ilog2()?;
        places ^= 1 << place;
        Some(place as usize)
    })
}

/// The rules' `covered_by`, for all places at once.
fn covered(shape: Shape) -> Shape {
    let pairs = shape | shape >> 1;
    let third_row = pairs >> 9 & 0x3fe00;
    let second_row = pairs >> 6 & 0x18 | pairs >> 7 & 0x60 | pairs >> 8 & 0x180;
    let tips = pairs >> 3 & 1 | pairs >> 4 & 2 | pairs >> 5 & 4;
    third_row | second_row | tips
}

/// Whether a card could lie at this place: it is free, and the places beneath it are filled.
fn can_add(shape: Shape, place: usize) -> bool {
    (shape & 1 << place) | (covered(1 << place) & !shape) == 0
}

/// Taking the card at `place` from the shape numbered `from`.
#[derive(Clone, Copy)]
pub(super) struct Way {
    pub(super) place: u8,
    pub(super) from: u16,
}

pub(super) struct Shapes {
    /// In rising order, so every way leads to a lower number.
    pub(super) all: Vec<Shape>,
    first_way: Vec<u32>,
    ways: Vec<Way>,
}

impl Shapes {
    fn new() -> Self {
        let mut all = vec![0];
        for place in 0..PLACES {
            let with_place = all.iter().filter(|&&shape| can_add(shape, place));
            let with_place: Vec<Shape> = with_place.map(|shape| shape | 1 << place).collect();
            all.extend(with_place);
        }
        let (mut first_way, mut ways) = (vec![0], Vec::new());
        // As the shapes rise, so do those that have any one place more.
        let mut with = [0; PLACES];
        for &shape in &all {
            for place in (0..PLACES).filter(|&place| can_add(shape, place)) {
                while all[with[place]] != shape | 1 << place {
                    with[place] += 1;
                }
                let (place, from) = (place as u8, with[place] as u16);
                ways.push(Way { place, from });
            }
            first_way.push(ways.len() as u32);
        }
        Self {
            all,
            first_way,
            ways,
        }
    }

    pub(super) fn number(&self, shape: Shape) -> usize {
        self.all.partition_point(|&other| other < shape)
    }

    pub(super) fn ways_to(&self, shape: usize) -> &[Way] {
        &self.ways[self.first_way[shape] as usize..self.first_way[shape + 1] as usize]
    }
}

/// Taking the card at `place`, which leaves the shape numbered `to`.
#[derive(Clone, Copy)]
pub(super) struct Exit {
    pub(super) place: u8,
    pub(super) to: u16,
}

pub(super) struct Exits {
    first_exit: Vec<u32>,
    /// Those of a shape are in the order of [`each`].
    exits: Vec<Exit>,
}

impl Exits {
    fn new(Shapes { all, ways, .. }: &Shapes) -> Self {
        let (mut first_exit, mut exits) = (vec![0], Vec::with_capacity(ways.len()));
        // As the shapes rise, so do those that have any one place less.
        let mut without = [0; PLACES];
        for &shape in all {
            for place in each(open(shape)) {
                while all[without[place]] != shape ^ 1 << place {
                    without[place] += 1;
                }
                let (place, to) = (place as u8, without[place] as u16);
                exits.push(Exit { place, to });
            }
            first_exit.push(exits.len() as u32);
        }
        Self { first_exit, exits }
    }

    pub(super) fn from(&self, at: usize) -> &[Exit] {
        &self.exits[self.first_exit[at] as usize..self.first_exit[at + 1] as usize]
    }

    /// The number of what is left when an open card is taken from `shape`, whose number is `at`.
    pub(super) fn to(&self, at: usize, shape: Shape, place: usize) -> usize {
        let earlier = (open(shape) >> place >> 1).count_ones();
        usize::from(self.exits[(self.first_exit[at] + earlier) as usize].to)
    }
}

#[cfg(test)]
mod tests {
    use jackpeak_rules::peaks::covered_by;

    use super::*;

    #[test]
    fn covered_agrees_with_the_rules() {
        for place in 0..PLACES {
            let under = of(|at| covered_by(at).is_some_and(|pair| pair.contains(&place)));
            assert_eq!(covered(1 << place), under, "place {place}");
        }
    }

    #[test]
    fn the_peaks_have_22_932_shapes() {
        assert_eq!(SHAPES.all.len(), 22_932);
    }
}
