# The forms nom, acc and dat bring the article.
name-card =
    { $form ->
        [nom]
            { $number ->
                [1] das
                [11] der
                [13] der
               *[other] die
            }{ " " }
        [acc]
            { $number ->
                [1] das
                [11] den
                [13] den
               *[other] die
            }{ " " }
        [dat]
            { $number ->
                [1] dem
                [11] dem
                [13] dem
               *[other] der
            }{ " " }
       *[plain] { "" }
    }{ $suit }-{ $rank }
name-rank =
    { $rank ->
        [1] Ass
        [11]
            { $form ->
                [acc] Buben
                [dat] Buben
               *[plain] Bube
            }
        [12] Dame
        [13] König
       *[other]
            { $form ->
                [nom] { $rank }
                [acc] { $rank }
                [dat] { $rank }
               *[plain]
                    { $rank ->
                        [2] Zwei
                        [3] Drei
                        [4] Vier
                        [5] Fünf
                        [6] Sechs
                        [7] Sieben
                        [8] Acht
                        [9] Neun
                       *[10] Zehn
                    }
            }
    }
name-suit =
    { $suit ->
        [C] Kreuz
        [D] Karo
        [H] Herz
       *[S] Pik
    }
name-pile =
    { $pile ->
        [stock] Talon
        [waste] Ablage
        [peaks] Gipfel
        [C] Kreuz-Zielstapel
        [D] Karo-Zielstapel
        [H] Herz-Zielstapel
        [S] Pik-Zielstapel
       *[column] Reihe { $pile }
    }
name-game =
    { $game ->
        [tripeaks] TriPeaks
        [klondike1] Klondike, 1 Karte
        [klondike3] Klondike, 3 Karten
       *[vegas] Jackpot Vegas
    }
name-klondike = Klondike
name-draw =
    { $game ->
        [klondike3] 3 Karten
       *[klondike1] 1 Karte
    }
name-passes =
    { $passes ->
        [one] { $passes } Durchgang
       *[other] { $passes } Durchgänge
    }
name-limited-game = { GAME($game) }, { $passes }
name-deal =
    { $grade ->
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
       *[none] Zufall
    }
name-seconds = { $seconds } s
name-minutes = { $minutes } min
name-place = { $place }.
name-daily = Tagesspiel, { $day }
name-retry = Übung, neuer Versuch
name-graded =
    { $grade ->
        [easy] Übung, leicht
        [medium] Übung, mittel
       *[hard] Übung, schwer
    }
name-numbered = Übung, Blatt { $number }
name-practice = Übung
name-guest = Ein Gast
name-you = Sie
name-product = Jackpeak
name-index =
    { $sign ->
        [A] A
        [T] 10
        [J] J
        [Q] Q
        [K] K
       *[other] { $sign }
    }
name-form =
    { $form ->
        [rows] Karten zeilenweise
        [solvitaire] Solvitaire-JSON
        [pysol] PySolFC-Spielfeld
        [named] sigoden/klondike-Spielfeld
        [numbered] Klondike-Solver-Spielfeld
        [columns] MinimalKlondike-Spielfeld
        [digits] Klondike-Solver-Ziffern
        [picture] TriPeaks-Bild
        [table] Jackpeak-Tisch
       *[piles] Jackpeaks Reihenfolge
    }
name-ranks =
    { $rank ->
        [1] Asse
        [2] Zweien
        [3] Dreien
        [4] Vieren
        [5] Fünfen
        [6] Sechsen
        [7] Siebenen
        [8] Achten
        [9] Neunen
        [10] Zehnen
        [11] Buben
        [12] Damen
       *[13] Könige
    }
