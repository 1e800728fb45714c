vegas-new-game = Nueva
vegas-end-game = Terminar
vegas-hint-title = Una pista cuenta como ayuda
vegas-play-money = Solo dinero ficticio
vegas-jackpot = Bote
vegas-jackpot-yours = ¡Tuyo!

vegas-invitation = Cada carta en las bases paga <strong>{ MONEY($rate) }</strong>.<br/>Las 52 ganan el bote.
vegas-deal-for = Repartir por { MONEY($bet) }

vegas-bet = Apuesta
vegas-win-rate = Premio
vegas-a-card = por carta
vegas-amount-won = Ganado
vegas-balance = Saldo
vegas-meter = Cartas hasta la próxima meta
vegas-meter-left =
    { $milestone ->
        [profit]
            { $cards ->
                [one] A { $cards } carta del beneficio
               *[other] A { $cards } cartas del beneficio
            }
        [half]
            { $cards ->
                [one] A { $cards } carta del +50 %
               *[other] A { $cards } cartas del +50 %
            }
        [double]
            { $cards ->
                [one] A { $cards } carta del doble
               *[other] A { $cards } cartas del doble
            }
        [won] ¡Las 52!
       *[jackpot]
            { $cards ->
                [one] A { $cards } carta del bote
               *[other] A { $cards } cartas del bote
            }
    }
vegas-reached =
    { $milestone ->
        [profit] ¡Con beneficio!
        [half] ¡Un 50 % más!
       *[double] ¡Has doblado!
    }
vegas-sitting =
    { $games ->
        [one] { $games } partida, { SIGNED_MONEY($net) }
       *[other] { $games } partidas, { SIGNED_MONEY($net) }
    }
vegas-sitting-spoken = Esta sesión: { $sitting }.
vegas-lower-bet = Bajar la apuesta
vegas-raise-bet = Subir la apuesta
vegas-bet-chosen = Apuesta: { MONEY($bet) }. Premio: { MONEY($rate) } por carta.
vegas-bet-locked = La apuesta no se puede cambiar hasta que termine esta partida.
vegas-bet-lowest = Esa es la apuesta mínima.
vegas-bet-highest = Esa es la apuesta máxima.
vegas-bet-placed = Has apostado { MONEY($bet) }.
vegas-figures = apuesta { MONEY($bet) }, premio { MONEY($rate) }, ganado { MONEY($won) }, bote { MONEY($jackpot) }, saldo { MONEY($balance) }.
vegas-last-paid =
    { $cards ->
        [one] La última partida pagó { MONEY($paid) } por { $cards } carta.
       *[other] La última partida pagó { MONEY($paid) } por { $cards } cartas.
    }
vegas-out-of-money = Te has quedado sin dinero ficticio.
vegas-refill = Pedir { MONEY($pence) }
vegas-refilled = Tu saldo es ahora de { MONEY($balance) }.

vegas-finish = Completar
vegas-certain = La victoria es segura.
vegas-certain-spoken = La victoria es segura. G completa la partida.
vegas-stuck = No quedan jugadas útiles.
vegas-stuck-spoken = No quedan jugadas útiles. E termina la partida.
vegas-stuck-collect-spoken = No quedan jugadas útiles. G cobra.
vegas-collect =
    { $pence ->
        [0] Terminar
       *[other] Cobrar { MONEY($pence) }
    }
vegas-none-safe = Aún no hay ninguna carta que pueda subir sin riesgo.

vegas-end-title = ¿Terminar esta partida?
vegas-end-and-deal-title = ¿Terminar esta partida y repartir de nuevo?
vegas-end-practice =
    { $cards ->
        [one] Tienes { $cards } carta en las bases.
       *[other] Tienes { $cards } cartas en las bases.
    }
vegas-end-paid =
    { $cards ->
        [one] Cobrarás <strong>{ MONEY($paid) }</strong> por { $cards } carta en las bases.
       *[other] Cobrarás <strong>{ MONEY($paid) }</strong> por { $cards } cartas en las bases.
    }
vegas-next-costs = Una partida nueva requiere una apuesta de <strong>{ MONEY($bet) }</strong>.
vegas-next-too-dear = Te quedarás con { MONEY($balance) }, poco para otra apuesta de <strong>{ MONEY($bet) }</strong>.
vegas-end-certain = Espera: tienes la victoria asegurada.
vegas-end-waits = Podrás terminar la partida cuando vuelva la conexión.
vegas-can-go-up =
    { $cards ->
        [one] Aún puede subir { $cards } carta.
       *[other] Aún pueden subir { $cards } cartas.
    }
vegas-can-go-up-for =
    { $cards ->
        [one] Aún puede subir { $cards } carta, y ganarías { MONEY($more) } más.
       *[other] Aún pueden subir { $cards } cartas, y ganarías { MONEY($more) } más.
    }
vegas-send-up = Subir y terminar

vegas-short =
    { $back ->
        [most] Recuperas más de la mitad
        [little] Recuperas un poco
       *[nothing] No recuperas nada
    }
vegas-next-bet = Próxima apuesta
vegas-bet-of = Apuesta { MONEY($bet) }
vegas-offer-flip = ¿Voltear las cartas automáticamente?
vegas-offer-flip-note = Ahorra un clic, pero la jugada que destapa una carta ya no se puede deshacer.
