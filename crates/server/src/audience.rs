//! Whom a server is for, and where they reach it.

use std::{fmt, str::FromStr, sync::Arc};

use axum::http::Uri;
use jackpeak_app::PlayerId;

use crate::{limits::settings::Limits, owner::Owner};

/// Whom a server is for.
pub enum Audience {
    /// The one player at this machine, who needs no sign-in.
    Local {
        /// Who they play as.
        player: PlayerId,
        /// The only user of the machine who is answered. With none, all are.
        owner: Option<Arc<Owner>>,
    },
    /// Anyone who can reach it.
    Shared {
        /// The address that players type, if a proxy stands between.
        public_url: Option<PublicUrl>,
        /// Where other devices reach it: `public_url`, or else its address on the network.
        address: String,
        /// The name of the house's cookie.
        cookie: String,
        /// What one client may ask for.
        limits: Limits,
    },
}

/// The address that players type, such as `https://cards.example.org`, in a browser's spelling.
#[derive(Clone, Debug)]
pub struct PublicUrl(pub(crate) String);

impl PublicUrl {
    pub(crate) fn is_secure(&self) -> bool {
        self.0.starts_with("https:")
    }
}

impl FromStr for PublicUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let expected = "expected an address with no path, such as https://cards.example.org";
        let url: Uri = text.trim().to_ascii_lowercase().parse().or(Err(expected))?;
        match (url.scheme_str(), url.host(), url.port_u16(), url.path()) {
            (Some(scheme @ ("http" | "https")), Some(host), port, "/") => {
                Ok(Self(match (scheme, port) {
                    ("http", Some(80)) | ("https", Some(443)) | (_, None) => {
                        format!("{scheme}://{host}")
                    }
                    (_, Some(port)) => format!("{scheme}://{host}:{port}"),
                }))
            }
            _ => Err(expected),
        }
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
