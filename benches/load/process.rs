//! What Linux says of a server's process. Elsewhere the figures are NaN.

use crate::support::Server;

/// In the program and in the kernel, on all its threads.
pub(crate) fn processor_seconds(server: &Server) -> f64 {
    let stat = std::fs::read_to_string(format!("/proc/{}/stat", server.id()));
    stat.map_or(f64::NAN, |stat| {
        let (_name, fields) = stat.rsplit_once(") ").unwrap();
        let hundredths = fields.split(' ').skip(11).take(2);
        hundredths.map(|it| it.parse::<f64>().unwrap()).sum::<f64>() / 100.0
    })
}

/// The most memory that it has held since it started.
pub(crate) fn peak_megabytes(server: &Server) -> f64 {
    crate::support::peak_megabytes(server.id()).unwrap_or(f64::NAN)
}
