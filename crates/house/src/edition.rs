//! The versions of the rulings, and all that differs between them.

/// The rulings that a game was dealt under. A stored game is judged by its own, so a changed ruling
/// is a new edition, and moves no place, best or day won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
pub enum Edition {
    /// The rulings of formats 1 and 2.
    #[strum(serialize = "1")]
    First,
    /// Stricter boards and bests, untouched deals, and dailies with stars.
    #[strum(serialize = "2")]
    Second,
}

impl Edition {
    /// The edition that new games are dealt under.
    pub const CURRENT: Self = Self::Second;

    /// Whether a Vegas game with a hint counts in its week, with the cards that it had then.
    pub(crate) fn week_counts_hinted_games(self) -> bool {
        self >= Self::Second
    }

    /// Whether a day's board takes only attempts begun on that day.
    pub(crate) fn days_board_closes(self) -> bool {
        self >= Self::Second
    }

    /// Whether a place on a board needs a card.
    pub(crate) fn places_need_a_card(self) -> bool {
        self >= Self::Second
    }

    /// Whether a deal that is left untouched goes uncounted.
    pub(crate) fn forgives_untouched_deals(self) -> bool {
        self >= Self::Second
    }

    /// Whether a daily is counted apart from practice.
    pub(crate) fn dailies_are_not_practice(self) -> bool {
        self >= Self::Second
    }

    /// Whether a practice game's hints were told apart from its undos.
    pub(crate) fn notes_hints(self) -> bool {
        self >= Self::Second
    }

    /// Whether a personal best needs a game without help.
    pub(crate) fn bests_need_no_help(self) -> bool {
        self >= Self::Second
    }
}
