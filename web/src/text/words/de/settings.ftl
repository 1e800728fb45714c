settings-title = Einstellungen
settings-large = Groß und deutlich
settings-large-note = Riesige Kartenwerte, große Schrift und ein schlichter Tisch.
settings-stock-below = Talon unten
settings-stock-below-note = Im Hochformat gut mit dem Daumen erreichbar.
settings-speed = Animation
settings-speed-name =
    { $speed ->
        [slow] Langsam
        [fast] Schnell
        [off] Aus
       *[normal] Normal
    }
settings-left-handed = Für Linkshänder
settings-left-handed-note = Spiegelt den Tisch.
settings-sound = Ton
settings-four-colour = Vierfarbige Karten
settings-four-colour-note = Zwei warme und zwei kühle Farben.
settings-auto-flip = Karten automatisch aufdecken
settings-auto-flip-note = Aufdecken lässt sich nicht zurücknehmen.
settings-auto-safe = Sichere Karten hochlegen
settings-auto-safe-note = Solche, die das Spielfeld nicht mehr braucht.
settings-klondike-flip = Karten automatisch aufdecken
settings-klondike-safe = Sichere Karten automatisch hochlegen
settings-ask-marking = Fragen, bevor eine Rücknahme als Hilfe zählt
settings-practice = Übung
settings-light = Anzeige „Lösbar?“
settings-light-note = Zeigt, ob noch ein Sieg möglich ist.
settings-table = Tisch
settings-back = Kartenrücken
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
share-about = Der Link öffnet dasselbe Blatt, von Anfang an.
share-copied = Link kopiert.
share-by-hand = Der Link ist markiert: Kopieren Sie ihn von Hand.
share-local = Diese Adresse öffnet sich nur auf Ihrem Computer. Freunde können den Link in ihrem eigenen Jackpeak auf der Seite „Üben“ einfügen.
share-number = Blattnummer
share-cards = Karten
share-form = Schreibweise
share-copy-cards = Karten kopieren
share-cards-copied = Karten kopiert.
share-cards-by-hand = Die Karten sind markiert: Kopieren Sie sie von Hand.
