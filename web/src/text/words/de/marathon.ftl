### The TriPeaks marathon.

marathon-name = Marathon
marathon-start = Starten
marathon-resume = Marathon: Runde { $board }
marathon-rule-chain = Räumen Sie Runde um Runde ab, mit immer weniger Zeit.
marathon-rule-bonus = Folgen bringen Punkte, übrige Talonkarten und Sekunden auch.
marathon-rule-end = Jede Runde ist lösbar. Wer eine verliert, ist raus.
marathon-rules-shows = Drei Runden, jede mit weniger Zeit als die vorige
marathon-board = Runde
marathon-total = Gesamt
marathon-spoken = Runde { $board }. Gesamt { $points }.
marathon-ends = Damit endet Ihr Marathon mit { $points } Punkten.
marathon-hint-cost = Mit einem Tipp kommt der ganze Marathon nicht in die Rangliste.
marathon-cleared = Runde { $board } geschafft!
marathon-runs = Folgen
marathon-stock-bonus = Talon
marathon-next = Runde { $board }: { $grade }, { $time }
marathon-boards-cleared = Runden geschafft
marathon-new-best = Neuer Rekord!
marathon-best = Rekord: { $points }
marathon-new = Neuer Marathon
marathon-most-boards = Meiste Runden
marathon-history = Marathon, Runde { $board }
