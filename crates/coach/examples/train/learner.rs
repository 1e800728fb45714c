//! Gradient descent on the network's weights, by Adam.

use wide::f32x16;

use crate::engine::{
    Board, Outlook,
    net::{
        BONUS_OUT, BONUS_UNIT, CARDS_OUT, CARDS_UNIT, FIRST_FEATURE, HIDDEN_BIAS, Net, Row,
        STORED_UNIT, WIDTH, WIN_OUT, Working,
    },
};

/// Every lesson touches the dense layers, so they take shorter steps.
const DENSE_SHARE: f32 = 0.3;
/// The pull of every weight towards zero.
const DECAY: f32 = 0.01;

/// The weights of errors in the cards and in the bonus, beside one in the chance of a win.
#[derive(Clone, Copy)]
pub(crate) struct ErrorWeights {
    pub(crate) cards: f32,
    pub(crate) bonus: f32,
}

/// A network that knows nothing.
pub(crate) fn untrained<B: Board>(rng: &mut fastrand::Rng) -> Net {
    let rows = (0..FIRST_FEATURE + B::FEATURES).map(|row| {
        let spread = if row < FIRST_FEATURE { 0.3 } else { 0.1 };
        Row::new(std::array::from_fn(|_| (rng.f32() - 0.5) * spread))
    });
    Net {
        rows: rows.collect(),
    }
}

/// A network that is being trained.
pub(crate) struct Learner {
    pub(crate) net: Net,
    weights: ErrorWeights,
    working: Working,
    /// For each weight, the way downhill over the lessons since the last step.
    slopes: Vec<Row>,
    /// For each weight, the running means of its slope and of that squared.
    history: Vec<[Row; 2]>,
    steps: i32,
}

impl Learner {
    pub(crate) fn new(net: Net, weights: ErrorWeights) -> Self {
        Self {
            slopes: vec![Row::default(); net.rows.len()],
            history: vec![Default::default(); net.rows.len()],
            net,
            weights,
            working: Working::default(),
            steps: 0,
        }
    }

    /// Notes which way each weight should move to bring a board's outlook nearer the target.
    pub(crate) fn teach<B: Board>(&mut self, board: &B, target: Outlook) {
        let guess = self.net.outlook(board, &mut self.working);
        let cards_error = (target.cards - guess.cards) / CARDS_UNIT * self.weights.cards;
        // The network tells the bonus of a win, so a lesson counts as far as it was one.
        let guessed_bonus = target.win * guess.bonus / guess.win;
        let bonus_error = (target.bonus - guessed_bonus) / BONUS_UNIT * self.weights.bonus;
        let (weights, working) = (&self.net.rows, &self.working);
        let (layers, features) = self.slopes.split_at_mut(FIRST_FEATURE);

        let mut blame = Row::default();
        for (output, error) in [
            (CARDS_OUT, cards_error),
            (WIN_OUT, target.win - guess.win),
            (BONUS_OUT, bonus_error),
        ] {
            blame.add(&weights[output], error);
            layers[output].add(&working.hidden, error);
        }
        let blame = where_active(blame, &working.hidden);
        layers[HIDDEN_BIAS].add(&blame, 1.0);

        let mut blame_all = |view: &[u16], blame: Row| {
            for &feature in view {
                features[usize::from(feature)].add(&blame, 1.0);
            }
        };
        for (index, kind) in working.features.iter().enumerate() {
            let mut pool_blame = [0.0; WIDTH];
            for (unit, &level) in working.pools[index].units().iter().enumerate() {
                pool_blame[unit] = 2.0 * weights[index * WIDTH + unit].dot(&blame);
                layers[index * WIDTH + unit].add(&blame, level);
            }
            let pool_blame = Row::new(pool_blame);
            let mut common_blame = Row::default();
            for (view, units) in kind.views.iter().zip(&working.views[index]) {
                let view_blame = pool_blame.times(units);
                blame_all(view, view_blame);
                common_blame.add(&view_blame, 1.0);
            }
            blame_all(&kind.common, common_blame);
        }
    }

    /// Moves the weights, by the lessons since the last step.
    pub(crate) fn step(&mut self, rate: f32) {
        self.steps += 1;
        let warm_up = (self.steps as f32 / 200.0).min(1.0);
        let rate = rate * warm_up * (1.0 - 0.999_f32.powi(self.steps)).sqrt();
        let rows = self
            .net
            .rows
            .iter_mut()
            .zip(&mut self.slopes)
            .zip(&mut self.history);
        for (index, ((row, slopes), [means, squares])) in rows.enumerate() {
            let rate = if index < FIRST_FEATURE {
                rate * DENSE_SHARE
            } else {
                rate
            };
            for part in 0..row.0.len() {
                // The speck keeps the means of unused features out of the slow subnormal range.
                let slope = std::mem::take(&mut slopes.0[part]) + 1e-12;
                let (mean, square) = (&mut means.0[part], &mut squares.0[part]);
                *mean += (slope - *mean) * 0.1;
                *square += (slope * slope - *square) * 0.001;
                let push = *mean / (square.sqrt() + 0.001);
                row.0[part] += (push - row.0[part] * DECAY) * rate;
            }
        }
    }

    /// The weights as they are stored.
    pub(crate) fn bytes(&self) -> Vec<u8> {
        let weights = self.net.rows.iter().flat_map(Row::units);
        weights
            .flat_map(|weight| ((weight / STORED_UNIT).round() as i16).to_le_bytes())
            .collect()
    }
}

/// The blame that passes through rectified units.
#[inline(always)]
fn where_active(mut blame: Row, units: &Row) -> Row {
    for (blame, units) in blame.0.iter_mut().zip(&units.0) {
        *blame &= units.simd_gt(f32x16::ZERO);
    }
    blame
}
