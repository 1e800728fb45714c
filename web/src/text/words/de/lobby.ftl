app-refused = Jackpeak hat gerade keinen Platz für Sie
app-no-cookies = Jackpeak braucht ein Cookie, um Ihre Spiele zu erkennen. Erlauben Sie Cookies für diese Website und laden Sie dann neu.
app-missing = Diese Seite gibt es nicht
app-missing-detail = Vielleicht enthält die Adresse einen Tippfehler.
app-broken = Diese Seite ließ sich nicht laden
app-broken-detail =
    { DOOR() ->
        [site] Prüfen Sie, ob Sie online sind, und laden Sie dann neu.
       *[program] Prüfen Sie, ob Jackpeak läuft, und laden Sie dann neu.
    }

screen-main = Hauptmenü
screen-play = Spielen
screen-practice = Üben
screen-history = Verlauf
screen-statistics = Statistik
screen-scores = Rangliste
screen-statement = Kontoauszug
screen-balance = Guthaben
screen-account = Konto
screen-settings = Einstellungen
screen-draw = Karten je Zug bei Klondike
screen-passes = Durchgänge durch den Talon
screen-any-passes = Beliebig viele Durchgänge
screen-deal = Art des Blatts
screen-deal-name =
    { $grade ->
        [easy] Lösbar: leicht
        [medium] Lösbar: mittel
        [hard] Lösbar: schwer
       *[none] Zufälliges Blatt
    }
screen-limit = Zeitlimit
screen-relaxed = Entspannt
screen-title = { $title } · Jackpeak

lobby-title = Spiel wählen
lobby-out-of-money = Ihr Spielgeld ist aufgebraucht.
lobby-tripeaks = Drei Gipfel gegen die Uhr
lobby-vegas = Ein Durchgang. Jede Karte zählt.
lobby-klondike = Der Klassiker. Ganz in Ruhe.
lobby-choose-klondike = Spielart ändern
lobby-jackpot = Jackpot
lobby-play-money = Nur Spielgeld: Nichts kann gekauft oder ausgezahlt werden.
lobby-fair-deals = Faires Mischen
lobby-credits = Lizenzen
lobby-refill = Weitere { MONEY($pence) } nehmen
lobby-resume-practice = Übung fortsetzen: { GAME($game) }
lobby-waiting = Ihr Spiel wartet
lobby-play = Spielen
lobby-resume = Weiter
lobby-play-game = { GAME($game) } spielen
lobby-resume-game = Weiter mit { GAME($game) }
lobby-play-named = { $name } spielen
lobby-resume-named = Fortsetzen: { $name }
lobby-daily-place = Platz { $place } von { $players }
lobby-play-daily = Tagesspiel spielen: { GAME($game) }
lobby-winners = Jackpot-Gewinner
lobby-won-with-hints = { $day }, mit Tipps
lobby-no-winners = Noch niemand. Gewinnen Sie bei Jackpot Vegas, und er gehört Ihnen.

welcome-rules = Regeln
welcome-scores = Rangliste
welcome-play = Spielen
welcome-resume = Fortsetzen
welcome-waiting = Ihr Spiel wartet
welcome-lobby = Startseite
welcome-practice = Üben
