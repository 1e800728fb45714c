cause-commitment_holds = Der Startwert der Bank passt zu ihrer Festlegung.
cause-shuffle_holds = Die beiden Startwerte ergeben dieses Blatt.
cause-moves_hold =
    { $cards ->
        [one] Alle Züge sind erlaubt und bringen { $cards } Karte.
       *[other] Alle Züge sind erlaubt und bringen { $cards } Karten.
    }
cause-no_money_moved = Es wurde kein Geld gesetzt oder ausgezahlt.
cause-pay_holds = Die Auszahlung stimmt: { $cards } × { MONEY($rate) } ergibt { MONEY($due) }.
cause-pay_and_jackpot_hold = Die Auszahlung stimmt: { $cards } × { MONEY($rate) } ergibt { MONEY($due) }, und der Sieg brachte einen Jackpot.

cause-field_missing = Im Beleg fehlt „{ $field }“.
cause-field_unreadable = „{ $field }“ ist im Beleg nicht lesbar. { $why }
cause-commitment_differs = Die Festlegung gehört nicht zu dem Startwert, aus dem dieses Blatt entstand.
cause-seed_differs = Der Startwert der Bank passt nicht zu ihrer Festlegung.
cause-shuffle_differs = Karte { $place } des Blatts ist { CARD($dealt, form: "nom") }, die beiden Startwerte ergeben aber { CARD($made, form: "acc") }.
cause-staked_shuffle_picked = Der Beleg zeigt ein ausgesuchtes Blatt, aber um Geld wird immer zufällig gegeben.
cause-passes_differ = Dieses Spiel kann kein Limit von { $passes } Durchgängen haben.
cause-move_unreadable = Zug { $number } ist nicht lesbar. { $why }
cause-move_illegal = Zug { $number } ist nicht erlaubt. { $why }
cause-cards_differ =
    { $claimed ->
        [one] Der Beleg nennt { $claimed } Karte, seine Züge bringen aber { $cards }.
       *[other] Der Beleg nennt { $claimed } Karten, seine Züge bringen aber { $cards }.
    }
cause-points_differ = Der Beleg nennt { $claimed } Punkte, die Züge bringen aber { $points }.
cause-money_outside_vegas = Der Beleg nennt Geld, aber dieses Spiel wird nicht um Geld gespielt.
cause-bet_refused = Der Einsatz ist falsch. { $why }
cause-pay_differs = Der Beleg nennt { MONEY($paid) } als Auszahlung, bei diesem Einsatz ergibt { $cards } × { MONEY($rate) } aber { MONEY($due) }.
cause-jackpot_for_loss = Der Beleg nennt einen Jackpot von { MONEY($jackpot) }, aber das Spiel wurde verloren.
cause-no_jackpot_for_win = Das Spiel wurde gewonnen, aber der Beleg nennt einen Jackpot von { MONEY($jackpot) }.

cause-commitment_shown_first = Nur Sie können wissen, ob diese Festlegung vor dem Geben gezeigt wurde.
cause-practice_shuffle = Ein Übungsblatt wird gewählt und ist nicht geheim, es gibt also keine Mischung zu prüfen.
cause-shuffle_picked = Die Bank hat Mischung { $index } dieser Startwerte gewählt. Dass sie die erste lösbare dieser Stufe ist, sagt nur die Bank.
cause-moves_as_played = Andere erlaubte Züge mit demselben Ergebnis würden die Prüfung auch bestehen.
cause-cards_not_stated = Der Beleg sagt nicht, wie viele Karten erzielt wurden.
cause-bet_without_cards = Ohne Karte auf den Zielstapeln wird bei keinem Einsatz etwas ausgezahlt; für den Einsatz von { MONEY($bet) } bürgt also nur der Beleg.
cause-jackpot_size = Nur das Kassenbuch der Bank zeigt, dass der Jackpot bei { MONEY($jackpot) } stand.
