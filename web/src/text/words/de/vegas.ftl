vegas-new-game = Neues Spiel
vegas-end-game = Beenden
vegas-hint-title = Ein Tipp zählt als Hilfe
vegas-play-money = Nur Spielgeld
vegas-jackpot = Jackpot
vegas-jackpot-yours = Gewonnen!

vegas-invitation = Jede Karte auf den Zielstapeln bringt <strong>{ MONEY($rate) }</strong>.<br/>Alle 52 holen den Jackpot.
vegas-deal-for = Für { MONEY($bet) } spielen

vegas-bet = Einsatz
vegas-win-rate = Quote
vegas-a-card = je Karte
vegas-amount-won = Gewinn
vegas-balance = Guthaben
vegas-meter = Karten bis zum nächsten Ziel
vegas-meter-left =
    { $milestone ->
        [profit]
            { $cards ->
                [one] { $cards } Karte bis ins Plus
               *[other] { $cards } Karten bis ins Plus
            }
        [half]
            { $cards ->
                [one] { $cards } Karte bis +50 %
               *[other] { $cards } Karten bis +50 %
            }
        [double] { $cards } bis zum Doppelten
        [won] Alle 52!
       *[jackpot] { $cards } bis zum Jackpot
    }
vegas-reached =
    { $milestone ->
        [profit] Im Plus!
        [half] 50 % im Plus!
       *[double] Verdoppelt!
    }
vegas-sitting =
    { $games ->
        [one] { $games } Spiel, { SIGNED_MONEY($net) }
       *[other] { $games } Spiele, { SIGNED_MONEY($net) }
    }
vegas-sitting-spoken = Diese Sitzung: { $sitting }.
vegas-lower-bet = Einsatz senken
vegas-raise-bet = Einsatz erhöhen
vegas-bet-chosen = Einsatz { MONEY($bet) }. Quote { MONEY($rate) } je Karte.
vegas-bet-locked = Der Einsatz steht fest, bis dieses Spiel endet.
vegas-bet-lowest = Das ist der niedrigste Einsatz.
vegas-bet-highest = Das ist der höchste Einsatz.
vegas-bet-placed = { MONEY($bet) } gesetzt.
vegas-figures = Einsatz { MONEY($bet) }, Quote { MONEY($rate) }, Gewinn { MONEY($won) }, Jackpot { MONEY($jackpot) }, Guthaben { MONEY($balance) }.
vegas-last-paid =
    { $cards ->
        [one] Das letzte Spiel brachte { MONEY($paid) } für { $cards } Karte.
       *[other] Das letzte Spiel brachte { MONEY($paid) } für { $cards } Karten.
    }
vegas-out-of-money = Ihr Spielgeld ist aufgebraucht.
vegas-refill = { MONEY($pence) } nehmen
vegas-refilled = Ihr Guthaben beträgt jetzt { MONEY($balance) }.

vegas-finish = Abschließen
vegas-certain = Der Sieg ist sicher.
vegas-certain-spoken = Der Sieg ist sicher. G spielt zu Ende.
vegas-stuck = Kein Zug hilft mehr.
vegas-stuck-spoken = Kein Zug hilft mehr. E beendet das Spiel.
vegas-stuck-collect-spoken = Kein Zug hilft mehr. G kassiert.
vegas-collect =
    { $pence ->
        [0] Beenden
       *[other] { MONEY($pence) } kassieren
    }
vegas-none-safe = Noch kann keine Karte gefahrlos nach oben.

vegas-end-title = Spiel beenden?
vegas-end-and-deal-title = Spiel beenden und neu geben?
vegas-end-practice =
    { $cards ->
        [one] Sie haben { $cards } Karte auf den Zielstapeln.
       *[other] Sie haben { $cards } Karten auf den Zielstapeln.
    }
vegas-end-paid =
    { $cards ->
        [one] Sie erhalten <strong>{ MONEY($paid) }</strong> für { $cards } Karte auf den Zielstapeln.
       *[other] Sie erhalten <strong>{ MONEY($paid) }</strong> für { $cards } Karten auf den Zielstapeln.
    }
vegas-next-costs = Ein neues Spiel kostet <strong>{ MONEY($bet) }</strong> Einsatz.
vegas-next-too-dear = Danach bleiben Ihnen { MONEY($balance) }, zu wenig für einen weiteren Einsatz von <strong>{ MONEY($bet) }</strong>.
vegas-end-certain = Moment: Der Sieg ist Ihnen sicher.
vegas-end-waits = Sie können das Spiel beenden, sobald die Verbindung wieder steht.
vegas-can-go-up =
    { $cards ->
        [one] { $cards } Karte kann noch nach oben.
       *[other] { $cards } Karten können noch nach oben.
    }
vegas-can-go-up-for =
    { $cards ->
        [one] { $cards } Karte kann noch nach oben, für weitere { MONEY($more) }.
       *[other] { $cards } Karten können noch nach oben, für weitere { MONEY($more) }.
    }
vegas-send-up = Hochlegen und beenden

vegas-short =
    { $back ->
        [most] Das meiste zurück
        [little] Ein wenig zurück
       *[nothing] Nichts zurück
    }
vegas-next-bet = Nächster Einsatz
vegas-bet-of = Einsatz { MONEY($bet) }
vegas-offer-flip = Karten automatisch aufdecken?
vegas-offer-flip-note = Das spart einen Klick, aber ein Zug, der eine Karte freilegt, ist dann endgültig.
