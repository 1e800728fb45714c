### Settings, and sharing a deal.

settings-title = Settings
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
