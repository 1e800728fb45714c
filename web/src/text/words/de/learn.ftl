learn-title = Aus Fehlern lernen
learn-about = Finden Sie die Züge, die Sie in Ihren Spielen übersehen haben.
learn-game = Spiel
learn-all = Alle
learn-all-kinds = Alle Aufgaben
learn-puzzles = Aufgaben
learn-reviewing = Der Trainer geht Ihre Spiele durch…
learn-waiting =
    { $games ->
        [one] Ein weiteres Spiel wird analysiert…
       *[other] { $games } weitere Spiele werden analysiert…
    }
learn-solved = { $solved } von { $all } gelöst
learn-solved-list = Gelöste Aufgaben
learn-all-solved = Alle gelöst
learn-all-solved-about = Spielen Sie weiter, dann gibt es neue Aufgaben.
learn-start = Aufgabe lösen
learn-play = Jetzt spielen
learn-empty =
    Noch keine Aufgaben. Sie entstehen aus Fehlern in Ihren Spielen. <link>Jetzt spielen</link>

puzzle-set = Finden Sie einen besseren Zug
puzzle-about = Spielen Sie ihn auf dem Tisch.
puzzle-same = So hatten Sie gespielt
puzzle-wrong = Es gibt einen besseren Zug
puzzle-again = Versuchen Sie einen anderen.
puzzle-shown = Spielen Sie ihn jetzt
puzzle-best = Genau dieser Zug
puzzle-as-good = Ihrer ist etwa gleich gut
puzzle-played = Gespielt
puzzle-yours = Ihre Antwort
puzzle-show = Zeigen
puzzle-skip = Auslassen
puzzle-review = Analyse
puzzle-next = Weiter
