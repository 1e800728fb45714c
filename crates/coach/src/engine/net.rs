//! A small neural network that tells a board's outlook.
//!
//! Each view adds up its features' rows; the views of a kind are rectified, squared and pooled;
//! one hidden layer follows. Only `+`, `×` and `÷` are used, in a fixed order, so every processor gets the
//! very same answer.

use wide::{f32x4, f32x16};

use super::{
    Board, Outlook, Turn,
    features::{Features, KINDS, VIEWS},
};

/// The number of units in a view, and in the hidden layer.
pub(crate) const WIDTH: usize = 32;
/// The network counts cards to come in this unit, which keeps its outputs near 1.
pub(crate) const CARDS_UNIT: f32 = 10.0;
/// It counts the bonus of a win in this unit.
pub(crate) const BONUS_UNIT: f32 = 40.0;
/// Stored weights are 16-bit whole numbers of this unit.
pub(crate) const STORED_UNIT: f32 = 1.0 / 4096.0;

/// A player can always stop, so turning one more card is worth a little more than stopping.
const LEAST_HOPE: f32 = 0.001;

// The rows before those of the features: one from each pooled unit to the hidden layer, then these.
pub(crate) const HIDDEN_BIAS: usize = KINDS * WIDTH;
pub(crate) const CARDS_OUT: usize = HIDDEN_BIAS + 1;
pub(crate) const WIN_OUT: usize = CARDS_OUT + 1;
pub(crate) const BONUS_OUT: usize = WIN_OUT + 1;
pub(crate) const FIRST_FEATURE: usize = BONUS_OUT + 1;

/// A number for each unit of a layer.
#[derive(Clone, Copy, Default)]
pub(crate) struct Row(pub(crate) [f32x16; WIDTH / 16]);

impl Row {
    pub(crate) fn new(units: [f32; WIDTH]) -> Self {
        Self(bytemuck::cast(units))
    }

    pub(crate) fn units(&self) -> &[f32; WIDTH] {
        bytemuck::cast_ref(&self.0)
    }

    #[inline(always)]
    pub(crate) fn add(&mut self, other: &Self, times: f32) {
        for (units, &other) in self.0.iter_mut().zip(&other.0) {
            *units += other * times;
        }
    }

    /// Unit by unit.
    #[inline(always)]
    pub(crate) fn times(mut self, other: &Self) -> Self {
        for (units, &other) in self.0.iter_mut().zip(&other.0) {
            *units *= other;
        }
        self
    }

    /// The lanes are added up here, since the library's order depends on the processor.
    #[inline(always)]
    pub(crate) fn dot(&self, other: &Self) -> f32 {
        let products = self
            .0
            .iter()
            .zip(other.0)
            .map(|(&ours, theirs)| ours * theirs);
        let lanes = products.fold(f32x16::ZERO, |sum, product| sum + product);
        let [a, b, c, d]: [f32x4; 4] = bytemuck::cast(lanes);
        let [a, b, c, d] = ((a + c) + (b + d)).to_array();
        (a + c) + (b + d)
    }

    #[inline(always)]
    fn rectified(mut self) -> Self {
        for units in &mut self.0 {
            *units = units.fast_max(f32x16::ZERO);
        }
        self
    }
}

/// The weights for one game.
pub(crate) struct Net {
    pub(crate) rows: Vec<Row>,
}

/// The network's working for the last board that it valued. The trainer reads it.
#[derive(Default)]
pub(crate) struct Working {
    pub(crate) features: Features,
    pub(crate) views: [[Row; VIEWS]; KINDS],
    pub(crate) pools: [Row; KINDS],
    pub(crate) hidden: Row,
}

impl Net {
    /// Reads what the trainer wrote for this board.
    pub(crate) fn from_bytes<B: Board>(bytes: &[u8]) -> Self {
        let size = (FIRST_FEATURE + B::FEATURES) * WIDTH * 2;
        assert_eq!(bytes.len(), size, "the features changed: train again");
        let weight = |pair| f32::from(i16::from_le_bytes(pair)) * STORED_UNIT;
        let (rows, _) = bytes.as_chunks().0.as_chunks::<WIDTH>();
        let rows = rows.iter().map(|row| Row::new(row.map(weight))).collect();
        Self { rows }
    }

    /// The outlook of a board that waits for a card, or whose game is over.
    pub(crate) fn outlook<B: Board>(&self, board: &B, working: &mut Working) -> Outlook {
        if board.turn() == Turn::Over {
            return board.result();
        }
        board.describe(&mut working.features);
        self.run(working);
        let output = |row: usize| working.hidden.dot(&self.rows[row]);
        let win = logistic(output(WIN_OUT));
        Outlook {
            cards: f32::from(board.cards()) + (CARDS_UNIT * output(CARDS_OUT)).max(LEAST_HOPE),
            win,
            bonus: win * BONUS_UNIT * output(BONUS_OUT),
        }
    }

    fn run(&self, working: &mut Working) {
        let (layers, features) = self.rows.split_at(FIRST_FEATURE);
        let sum = |mut total: Row, view: &[u16]| {
            for &feature in view {
                total.add(&features[usize::from(feature)], 1.0);
            }
            total
        };
        let mut hidden = layers[HIDDEN_BIAS];
        for (index, kind) in working.features.iter().enumerate() {
            let common = sum(Row::default(), &kind.common);
            let mut pool = Row::default();
            for (view, units) in kind.views.iter().zip(&mut working.views[index]) {
                *units = sum(common, view).rectified();
                pool.add(&units.times(units), 1.0);
            }
            // Two sums side by side do not wait for each other.
            let (mut even, mut odd) = (Row::default(), Row::default());
            let rows = layers[index * WIDTH..].chunks_exact(2);
            for (rows, units) in rows.zip(pool.units().chunks_exact(2)) {
                even.add(&rows[0], units[0]);
                odd.add(&rows[1], units[1]);
            }
            even.add(&odd, 1.0);
            hidden.add(&even, 1.0);
            working.pools[index] = pool;
        }
        working.hidden = hidden.rectified();
    }
}

/// 1 / (1 + e⁻ˣ), with (1 − x/256)²⁵⁶ for e⁻ˣ because `exp` differs between platforms.
fn logistic(x: f32) -> f32 {
    let root = 1.0 - x.clamp(-30.0, 30.0) / 256.0;
    1.0 / (1.0 + (0..8).fold(root, |power, _| power * power))
}
