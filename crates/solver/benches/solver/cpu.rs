//! The CPU time of another program, as the shell's `times` gives it.

use crate::Result;

/// The milliseconds in the last line of `times`: its children's user and system time, such as
/// `0m1.230s 0m0.040s`.
pub(crate) fn children_ms(output: &str) -> Result<f64> {
    let seconds = |time: &str| {
        let (minutes, seconds) = time.strip_suffix('s')?.split_once('m')?;
        Some(minutes.parse::<f64>().ok()? * 60.0 + seconds.parse::<f64>().ok()?)
    };
    let times = output.lines().last().unwrap_or_default().split(' ');
    Ok(times
        .map(seconds)
        .sum::<Option<f64>>()
        .ok_or("the shell gave no times")?
        * 1000.0)
}
