//! What the measuring examples share.

/// The mean of some figures, and half the width of its 95% interval.
pub(crate) fn show(figures: impl Iterator<Item = f64>) -> String {
    let figures: Vec<f64> = figures.collect();
    let count = figures.len() as f64;
    let mean = figures.iter().sum::<f64>() / count;
    let variance = figures.iter().map(|x| (x - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{mean:.2} ± {:.2}", 1.96 * (variance / count).sqrt())
}
