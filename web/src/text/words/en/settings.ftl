### Settings, and sharing a deal.

settings-title = Settings
settings-large = Large and clear
settings-large-note = Big cards and words, on a plain table.
settings-stock-below = Stock at the bottom
settings-stock-below-note = On an upright screen.
settings-speed = Animation
settings-speed-name =
    { $speed ->
        [slow] Slow
        [fast] Fast
        [off] Off
       *[normal] Normal
    }
settings-left-handed = Left-handed layout
settings-sound = Sound
settings-play = Playing
settings-tap-to-place = Tap a card, then its place
settings-four-colour = Four-colour deck
settings-auto-flip = Turn cards automatically
settings-auto-safe = Send safe cards to the foundations
settings-klondike-figures = Show points and clock
settings-warn-undo = Warn me when Undo counts as help
settings-table = Table
settings-back = Card back
settings-faces = Card faces
settings-faces-name =
    { $faces ->
        [picture] Classic
        [clear] Clear
       *[auto] Auto
    }
settings-look =
    { $name ->
        [emerald] emerald
        [midnight] midnight
        [claret] claret
        [slate] slate
        [peaks] peaks
        [deco] deco
        [lattice] lattice
       *[sunburst] sunburst
    }

## Languages

language-title = Language
language-of-browser = Same as the browser
language-about =
    The translations are model-made, and no native speaker has checked them. To correct one,
    see <b>docs/languages.md</b> in Jackpeak’s source.
language-failed =
    That language could not be loaded. It needs a connection the first time, and a browser that
    keeps site data.

## Sharing

share-title = Share this deal
share-link = Link
share-copy = Copy
share-about = Your friend gets the same cards.
share-copied = Link copied.
share-by-hand = The link is selected: copy it by hand.
share-local =
    This address opens on your computer alone. A friend can paste the link into the Practice page
    of their own Jackpeak.
share-more = Other ways to share
share-number = Deal number
share-cards = Cards
share-form = Written as
share-copy-cards = Copy cards
share-cards-copied = Cards copied.
share-cards-by-hand = The cards are selected: copy them by hand.
