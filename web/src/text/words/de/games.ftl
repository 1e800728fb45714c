game-cannot-open = Dieses Spiel lässt sich nicht öffnen
game-waiting = Einen Moment
game-waiting-detail = Warten auf die Verbindung.
game-announcements = Ansagen
game-menu = Menü
game-rules = Regeln
game-settings = Einstellungen
game-sound = Ton
game-keys = Tasten
game-fair-deals = Faires Mischen
game-practice = Übung
game-lobby = Startseite
game-undo = Zurück
game-undo-marks = Diese Rücknahme zählt als Hilfe
game-redo = Vor
game-step-back = Zug zurück
game-end = Beenden
game-keep-playing = Weiterspielen
game-dismiss = Ausblenden
game-with-help = Mit Hilfe
game-paused = Pause
game-paused-spoken = Pausiert.
game-resume = Fortsetzen
game-paused-out-of-touch = Ihr Spiel wartet. Sie verlieren keine Zeit.
game-ending = Wird beendet
game-ending-out-of-touch = Lassen Sie diesen Tab offen, bis die Verbindung wieder steht.

game-hint = Tipp
game-hint-play = Spielen
game-hint-draw = Ziehen
game-hint-again = Drücken Sie noch einmal Tipp, um ihn zu spielen.
game-hint-spoken =
    { $move ->
        [none] Tipp: hier aufhören. { $reason } { $expectation }.
       *[some] Tipp: { $move }. { $reason } { $expectation }.
    }
game-hint-late = Der Tipp kam erst nach Ihrem Zug. Er lautete: { $reason }
game-hint-marked = Dieses Spiel zählt jetzt als mit Hilfe gespielt.
game-hint-week =
    { $cards ->
        [one] Mit Tipp zählt dieses Spiel in der Wochenwertung { $cards } Karte.
       *[other] Mit Tipp zählt dieses Spiel in der Wochenwertung { $cards } Karten.
    }

game-deal-retry = Neuer Versuch
game-deal-graded =
    { $grade ->
        [easy] Leicht
        [medium] Mittel
       *[hard] Schwer
    }
game-deal-numbered = Nr. { $number }
game-deal-own = Ihr Blatt
game-light =
    { $state ->
        [winnable] Lösbar
        [unwinnable] Unlösbar
        [unknown] Unklar
        [checking] Prüfe…
       *[off] Lösbar?
    }
game-light-title = Ist dieses Spiel noch zu gewinnen?
game-verdict =
    { $verdict ->
        [winnable] Dieses Spiel ist noch zu gewinnen.
        [unwinnable] Dieses Spiel ist von hier aus nicht zu gewinnen.
       *[unknown] Schwer zu sagen, ob dieses Spiel zu gewinnen ist.
    }
game-stop = Stopp
game-show-win = Lösung
game-show-win-title = Den Weg zum Sieg zeigen
game-share = Teilen
game-share-title = Dieses Blatt teilen

keys-arrows = Pfeile
keys-enter = Eingabe
keys-space = Leertaste
keys-escape = Esc
keys-among-piles = Zwischen Stapeln und Karten wechseln
keys-as-click = Karte spielen oder aufdecken, wie per Klick
keys-pick-up = Karte aufnehmen oder ablegen
keys-put-back = Karte zurücklegen
keys-to-pile = Zu einer Reihe oder den Zielstapeln gehen oder die aufgenommene Karte dort ablegen
keys-to-waste = Zur Ablage gehen
keys-send-safe = Sichere Karten auf die Zielstapel legen (auch mit Rechtsklick oder langem Drücken auf den Filz)
keys-finish = Sicheren Sieg zu Ende spielen oder kassieren, wenn kein Zug mehr hilft
keys-new-end = Neues Spiel, Spiel beenden
keys-among-uncovered = Zwischen den freien Karten wechseln
keys-play = Karte spielen
keys-play-rank = Karte mit diesem Wert spielen
keys-pause = Pausieren oder fortsetzen
keys-restart-exit = Neu starten, verlassen
keys-draw = Vom Talon ziehen
keys-undo-redo = Zurück, vor (auch Strg+Z, Strg+Y)
keys-hint = Tipp; noch einmal spielt ihn
keys-read-table = Tisch vorlesen
keys-read-moves = Mögliche Züge vorlesen
keys-show = Diese Tasten zeigen
keys-use-shortcuts = Buchstaben, Ziffern und ? als Kürzel nutzen
