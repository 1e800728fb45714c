ui-close = Schließen
ui-loading = Wird geladen…
ui-ask-again = Noch einmal
ui-reload = Neu laden
ui-go-to-lobby = Zur Startseite
ui-page-title = { $title } · Jackpeak
ui-sound-on = Ton einschalten
ui-sound-off = Ton ausschalten
ui-file-ready = Fertig: zum Speichern tippen
ui-went-wrong = Etwas ist schiefgegangen. Bitte versuchen Sie es noch einmal.
ui-unreachable =
    { DOOR() ->
        [site] Das geht gerade nicht. Bitte versuchen Sie es erneut.
       *[program] Der Server ist nicht erreichbar.
    }
ui-out-of-touch =
    { DOOR() ->
        [site] Jackpeak ist noch nicht ganz geladen. Neuer Versuch…
       *[program] Der Server ist nicht erreichbar. Neuer Versuch…
    }

player-title =
    { $change ->
        [signed-in] Angemeldet
        [signed-out] Abgemeldet
        [deleted] Daten gelöscht
        [loaded] Spielstand geladen
        [afresh] Ein Neuanfang
        [not-deleted] Nichts wurde gelöscht
        [replaced] Ein anderer Spieler
       *[ended] Nicht mehr angemeldet
    }
player-signed-in = Sie haben sich in einem anderen Tab angemeldet, daher hat auch dieser gewechselt.
player-signed-out = Sie haben sich in einem anderen Tab abgemeldet. Sie spielen jetzt als neuer Gast.
player-deleted = Sie haben Ihre Daten in einem anderen Tab gelöscht. Sie spielen jetzt als neuer Gast.
player-loaded =
    { $elsewhere ->
        [yes] In einem anderen Tab wurde ein Spielstand geladen. Sein Guthaben und seine Spiele gehören jetzt Ihnen.
       *[no] Guthaben und Spiele aus der Datei gehören jetzt Ihnen.
    }
player-afresh =
    { $elsewhere ->
        [yes] Sie haben in einem anderen Tab neu angefangen. Das alte Guthaben und die alten Spiele sind fort.
       *[no] Sie haben neu angefangen. Das alte Guthaben und die alten Spiele sind fort.
    }
player-ended = Ihre Sitzung ist beendet, daher spielen Sie jetzt als neuer Gast. Wenn Sie einen Namen haben, melden Sie sich an, um zu Ihren Spielen zurückzukehren.
player-not-deleted = Dieser Browser war nicht mehr als dieser Spieler angemeldet, daher sind dessen Daten unberührt. Melden Sie sich erneut an, um sie zu löschen.
player-perhaps-deleted = Die Verbindung brach ab, aber Ihre Daten sind sehr wahrscheinlich gelöscht. Wenn Sie sich noch anmelden können, sind sie es nicht.
player-replaced = Dieser Browser ist jetzt als anderer Spieler angemeldet. Dieser Tab zeigt dessen Guthaben und Spiele.
player-continue = Weiter
