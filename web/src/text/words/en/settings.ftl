### Settings, and sharing a deal.

settings-title = Settings
settings-large = Large and clear
settings-large-note = Huge ranks, large words and a plain table.
settings-stock-below = Stock at the bottom
settings-stock-below-note = Under your thumb, on an upright screen.
settings-speed = Animation
settings-speed-name =
    { $speed ->
        [slow] Slow
        [fast] Fast
        [off] Off
       *[normal] Normal
    }
settings-left-handed = Left-handed layout
settings-left-handed-note = Mirrors the table.
settings-sound = Sound
settings-four-colour = Four-colour deck
settings-four-colour-note = Two warm suits and two cool ones.
settings-auto-flip = Turn cards automatically
settings-auto-flip-note = A card turned over cannot be undone.
settings-auto-safe = Send safe cards up
settings-auto-safe-note = Those that the tableau cannot need.
settings-klondike-flip = Cards turn by themselves
settings-klondike-safe = Safe cards go up by themselves
settings-ask-marking = Ask before an undo marks a game
settings-practice = Practice
settings-light = “Still winnable” light
settings-light-note = Says whether a win is left.
settings-table = Table
settings-back = Card back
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
    The translations are model-made, and no native speaker has checked them. To correct one or add
    another, see <b>docs/languages.md</b> in Jackpeak’s source.
language-failed =
    That language could not be loaded. It needs a connection the first time, and a browser that
    keeps site data.

## Sharing

share-title = Share this deal
share-link = Link
share-copy = Copy
share-about = It deals the same cards, from the start.
share-copied = Link copied.
share-by-hand = The link is selected: copy it by hand.
share-local =
    This address opens on your computer alone. A friend can paste the link into the Practice page
    of their own Jackpeak.
share-number = Deal number
share-cards = Cards
share-form = Written as
share-copy-cards = Copy cards
share-cards-copied = Cards copied.
share-cards-by-hand = The cards are selected: copy them by hand.
