settings-title = Einstellungen
settings-large = Groß und deutlich
settings-large-note = Große Karten und Schrift, schlichter Tisch.
settings-stock-below = Talon unten
settings-stock-below-note = Im Hochformat.
settings-speed = Animation
settings-speed-name =
    { $speed ->
        [slow] Langsam
        [fast] Schnell
        [off] Aus
       *[normal] Normal
    }
settings-left-handed = Für Linkshänder
settings-sound = Ton
settings-play = Spielen
settings-tap-to-place = Erst die Karte antippen, dann ihr Ziel
settings-four-colour = Vierfarbige Karten
settings-auto-flip = Karten automatisch aufdecken
settings-auto-safe = Sichere Karten auf die Zielstapel legen
settings-klondike-figures = Punkte und Uhr zeigen
settings-warn-undo = Warnen, wenn „Zurück“ als Hilfe zählt
settings-table = Tisch
settings-back = Kartenrücken
settings-faces = Kartenbild
settings-faces-name =
    { $faces ->
        [picture] Klassisch
        [clear] Klar
       *[auto] Auto
    }
settings-look =
    { $name ->
        [emerald] Smaragd
        [midnight] Nacht
        [claret] Weinrot
        [slate] Schiefer
        [peaks] Gipfel
        [deco] Déco
        [lattice] Gitter
       *[sunburst] Sonne
    }

language-title = Sprache
language-of-browser = Wie im Browser
language-about = Die Übersetzungen stammen von einem Sprachmodell und sind nicht muttersprachlich geprüft. Wie man eine verbessert oder hinzufügt, steht in <b>docs/languages.md</b> im Quelltext von Jackpeak.
language-failed = Diese Sprache ließ sich nicht laden. Beim ersten Mal braucht es eine Verbindung und einen Browser, der Websitedaten speichert.

share-title = Dieses Blatt teilen
share-link = Link
share-copy = Kopieren
share-about = Wer ihn öffnet, bekommt dieselben Karten.
share-copied = Link kopiert.
share-by-hand = Der Link ist markiert: Kopieren Sie ihn von Hand.
share-local = Diese Adresse öffnet sich nur auf Ihrem Computer. Freunde können den Link in ihrem eigenen Jackpeak auf der Seite „Üben“ einfügen.
share-more = Andere Arten zu teilen
share-number = Blattnummer
share-cards = Karten
share-form = Schreibweise
share-copy-cards = Karten kopieren
share-cards-copied = Karten kopiert.
share-cards-by-hand = Die Karten sind markiert: Kopieren Sie sie von Hand.
