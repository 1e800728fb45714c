vegas-new-game = Nouvelle
vegas-end-game = Terminer
vegas-hint-title = Un indice compte comme une aide
vegas-play-money = Argent fictif
vegas-jackpot = Jackpot
vegas-jackpot-yours = À vous !

vegas-invitation = Chaque carte des fondations rapporte <strong>{ MONEY($rate) }</strong>.<br/>Les 52 remportent le jackpot.
vegas-deal-for = Distribuer pour { MONEY($bet) }

vegas-bet = Mise
vegas-win-rate = Gain
vegas-a-card = par carte
vegas-amount-won = Gagné
vegas-balance = Solde
vegas-meter = Cartes avant le prochain palier
vegas-meter-left =
    { $milestone ->
        [profit]
            { $cards ->
                [one] Bénéfice dans { $cards } carte
               *[other] Bénéfice dans { $cards } cartes
            }
        [half]
            { $cards ->
                [one] +50 % dans { $cards } carte
               *[other] +50 % dans { $cards } cartes
            }
        [double]
            { $cards ->
                [one] Le double dans { $cards } carte
               *[other] Le double dans { $cards } cartes
            }
        [won] Les 52 !
       *[jackpot]
            { $cards ->
                [one] À { $cards } carte du jackpot
               *[other] À { $cards } cartes du jackpot
            }
    }
vegas-reached =
    { $milestone ->
        [profit] En bénéfice !
        [half] Moitié en plus !
       *[double] Mise doublée !
    }
vegas-sitting =
    { $games ->
        [one] { $games } partie, { SIGNED_MONEY($net) }
       *[other] { $games } parties, { SIGNED_MONEY($net) }
    }
vegas-sitting-spoken = Cette session : { $sitting }.
vegas-lower-bet = Baisser la mise
vegas-raise-bet = Augmenter la mise
vegas-bet-chosen = Mise : { MONEY($bet) }. Gain : { MONEY($rate) } par carte.
vegas-bet-locked = La mise est bloquée jusqu’à la fin de cette partie.
vegas-bet-lowest = C’est la mise la plus basse.
vegas-bet-highest = C’est la mise la plus haute.
vegas-bet-placed = Mise de { MONEY($bet) } placée.
vegas-figures = mise { MONEY($bet) }, gain par carte { MONEY($rate) }, gagné { MONEY($won) }, jackpot { MONEY($jackpot) }, solde { MONEY($balance) }.
vegas-last-paid =
    { $cards ->
        [one] La dernière partie a rapporté { MONEY($paid) } pour { $cards } carte.
       *[other] La dernière partie a rapporté { MONEY($paid) } pour { $cards } cartes.
    }
vegas-out-of-money = Vous n’avez plus d’argent fictif.
vegas-refill = Prendre { MONEY($pence) }
vegas-refilled = Votre solde est maintenant de { MONEY($balance) }.

vegas-finish = Finir
vegas-certain = La victoire est certaine.
vegas-certain-spoken = La victoire est certaine. G finit la partie.
vegas-stuck = Il ne reste aucun coup utile.
vegas-stuck-spoken = Il ne reste aucun coup utile. E termine la partie.
vegas-stuck-collect-spoken = Il ne reste aucun coup utile. G encaisse.
vegas-collect =
    { $pence ->
        [0] Terminer
       *[other] Encaisser { MONEY($pence) }
    }
vegas-none-safe = Aucune carte ne peut encore monter sans risque.

vegas-end-title = Terminer cette partie ?
vegas-end-and-deal-title = Terminer cette partie et redistribuer ?
vegas-end-practice =
    { $cards ->
        [one] Vous avez { $cards } carte sur les fondations.
       *[other] Vous avez { $cards } cartes sur les fondations.
    }
vegas-end-paid =
    { $cards ->
        [one] Vous recevrez <strong>{ MONEY($paid) }</strong> pour { $cards } carte sur les fondations.
       *[other] Vous recevrez <strong>{ MONEY($paid) }</strong> pour { $cards } cartes sur les fondations.
    }
vegas-next-costs = Une nouvelle partie demande une mise de <strong>{ MONEY($bet) }</strong>.
vegas-next-too-dear = Il vous restera { MONEY($balance) }, trop peu pour une autre mise de <strong>{ MONEY($bet) }</strong>.
vegas-end-certain = Attendez : cette partie est gagnée d’avance.
vegas-end-waits = Vous pourrez terminer la partie dès le retour de la connexion.
vegas-can-go-up =
    { $cards ->
        [one] { $cards } carte peut encore monter.
       *[other] { $cards } cartes peuvent encore monter.
    }
vegas-can-go-up-for =
    { $cards ->
        [one] { $cards } carte peut encore monter, pour { MONEY($more) } de plus.
       *[other] { $cards } cartes peuvent encore monter, pour { MONEY($more) } de plus.
    }
vegas-send-up = Monter et terminer

vegas-short =
    { $back ->
        [most] L’essentiel récupéré
        [little] Un peu récupéré
       *[nothing] Rien de récupéré
    }
vegas-next-bet = Prochaine mise
vegas-bet-of = Mise { MONEY($bet) }
vegas-offer-flip = Retourner les cartes automatiquement ?
vegas-offer-flip-note = Cela évite un clic, mais un coup qui dégage une carte devient alors définitif.
