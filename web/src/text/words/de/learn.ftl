learn-title = Aus Fehlern lernen
learn-about = Stellungen aus Ihren eigenen Spielen, in denen ein besserer Zug zu finden war.
learn-game = Spiel
learn-all = Alle
learn-puzzles = Aufgaben
learn-reviewing = Der Trainer geht Ihre Spiele durch…
learn-waiting =
    { $games ->
        [one] Ein weiteres Spiel wird analysiert…
       *[other] { $games } weitere Spiele werden analysiert…
    }
learn-solved = { $solved } von { $all } gelöst
learn-all-solved = Alle gelöst
learn-all-solved-about = Neue Aufgaben entstehen aus Ihren Spielen. Jede von diesen können Sie noch einmal versuchen.
learn-start = Aufgabe lösen
learn-play = Jetzt spielen
learn-when = { $day }, Zug { $move }
learn-solved-kind = Gelöst: { $kind }
learn-empty = Noch keine Fehler, aus denen Sie lernen könnten. Findet der Trainer in einem beendeten Spiel einen Fehler, wird daraus hier eine Aufgabe. <link>Jetzt spielen</link>

puzzle-of = { GAME($game) }, Zug { $move }
puzzle-set = Finden Sie einen besseren Zug
puzzle-about = Spielen Sie ihn auf dem Tisch. Dafür müssen Sie keine verdeckte Karte kennen.
puzzle-same = So hatten Sie gespielt
puzzle-wrong = Es gibt einen besseren Zug
puzzle-again = Versuchen Sie einen anderen oder lassen Sie ihn sich zeigen.
puzzle-shown = Spielen Sie ihn jetzt
puzzle-best = Genau dieser Zug
puzzle-as-good = Ihrer ist etwa gleich gut
puzzle-played = Gespielt
puzzle-yours = Ihre Antwort
puzzle-show = Zeigen
puzzle-skip = Auslassen
puzzle-review = Analyse
puzzle-next = Weiter
