//! Large answers, which hold memory until their client has read them.

use std::time::Duration;

use axum::body::Bytes;
use jackpeak_app::{Company, Error, PlayerId, RequestError, ServiceError};

use super::places::{Full, Place, Places, share};
use crate::problem::Problem;

const EXPORTS_FOR_A_PLAYER: usize = 3;
const EXPORTS_IN_ALL: usize = 64;
/// A long game's review is megabytes.
const REVIEWS_UNREAD: usize = 3;

pub(crate) struct DownloadLimits {
    company: Company,
    exports: Places<PlayerId>,
    reviews: Places<PlayerId>,
}

struct Unread {
    json: Box<str>,
    _place: Place<PlayerId>,
}

impl AsRef<[u8]> for Unread {
    fn as_ref(&self) -> &[u8] {
        self.json.as_bytes()
    }
}

impl DownloadLimits {
    pub(crate) fn new(company: Company) -> Self {
        Self {
            company,
            exports: Places::new(EXPORTS_IN_ALL, 1),
            reviews: Places::new(usize::MAX, 1),
        }
    }

    /// A place to hold while a file is sent. Its turns keep a player to one piece at a time.
    pub(crate) fn export(&self, player: PlayerId) -> Result<Place<PlayerId>, Problem> {
        let share = share(self.company, EXPORTS_FOR_A_PLAYER);
        self.exports.take(player, share).map_err(|full| match full {
            Full::ForEveryone => Error::from(ServiceError::Busy).into(),
            Full::ForThisHolder => RequestError::too_many("exports at once", Duration::ZERO).into(),
        })
    }

    /// A review's bytes, which count against its player until they have been sent.
    pub(crate) fn review(&self, player: PlayerId, json: Box<str>) -> Result<Bytes, RequestError> {
        let share = share(self.company, REVIEWS_UNREAD);
        let too_many = |_| RequestError::too_many("reviews left unread", Duration::ZERO);
        let _place = self.reviews.take(player, share).map_err(too_many)?;
        Ok(Bytes::from_owner(Unread { json, _place }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_has_few_reviews_unread() {
        let limits = DownloadLimits::new(Company::Shared);
        let review = |player| limits.review(PlayerId(player), "{}".into()).ok();
        let mut unread: Vec<_> = (0..10).map_while(|_| review(1)).collect();
        assert_eq!(unread.len(), REVIEWS_UNREAD);
        assert!(review(2).is_some());
        unread.pop();
        assert_eq!(review(1), Some("{}".into()));
    }
}
