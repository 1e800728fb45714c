cause-draw_misses_run = No robes aún: { CARD($card, form: "el") } empieza una serie de { $run }.
cause-draw_misses_turn =
    { $turned ->
        [one] No robes aún: tomar { CARD($card, form: "el") } voltea una carta.
       *[other] No robes aún: tomar { CARD($card, form: "el") } voltea dos cartas.
    }
cause-draw_misses_card = Toma primero { CARD($card, form: "el") } y ahorra una carta del mazo.
cause-longer_run =
    { $other_run ->
        [one] { CAPITAL(CARD($card, form: "el")) } empieza una serie de { $run }; ninguna carta libre sigue { CARD($other, form: "al") }.
       *[other] { CAPITAL(CARD($card, form: "el")) } empieza una serie de { $run }; { CARD($other, form: "el") }, una de solo { $other_run }.
    }
cause-turns_more =
    { $turned ->
        [one] Tomar { CARD($card, form: "el") } voltea una carta; { CARD($other, form: "el") }, ninguna.
       *[other]
            { $other_turned ->
                [0] Tomar { CARD($card, form: "el") } voltea dos cartas; { CARD($other, form: "el") }, ninguna.
               *[other] Tomar { CARD($card, form: "el") } voltea dos cartas; { CARD($other, form: "el") }, solo una.
            }
    }
cause-run_turns_more =
    { $turned ->
        [one] Una serie desde { CARD($card, form: "el") } puede voltear una carta; desde { CARD($other, form: "el") }, ninguna.
       *[other]
            { $other_turned ->
                [0] Una serie desde { CARD($card, form: "el") } puede voltear { $turned } cartas; desde { CARD($other, form: "el") }, ninguna.
               *[other] Una serie desde { CARD($card, form: "el") } puede voltear { $turned } cartas; desde { CARD($other, form: "el") }, solo { $other_turned }.
            }
    }
cause-harder_to_take =
    { $ways ->
        [0]
            Es la última ocasión para { CARD($card, form: "el") }.
            { CAPITAL(CARD($other, form: "el")) } puede esperar.
        [one]
            Solo queda una carta que permita tomar { CARD($card, form: "el") }; para
            { CARD($other, form: "el") } quedan { $other_ways }.
       *[other]
            Solo quedan { $ways } cartas que permitan tomar { CARD($card, form: "el") }; para
            { CARD($other, form: "el") } quedan { $other_ways }.
    }
cause-more_to_follow =
    { $ways ->
        [one] Podría salir una carta oculta que siga { CARD($card, form: "al") }; { CARD($other, form: "al") }, ninguna.
       *[other]
            { $other_ways ->
                [0] Podrían salir { $ways } cartas ocultas que sigan { CARD($card, form: "al") }; { CARD($other, form: "al") }, ninguna.
               *[other] Podrían salir { $ways } cartas ocultas que sigan { CARD($card, form: "al") }; { CARD($other, form: "al") }, solo { $other_ways }.
            }
    }
cause-holds_down_more =
    { $cards ->
        [one] { CAPITAL(CARD($card, form: "el")) } bloquea una carta oculta; { CARD($other, form: "el") }, ninguna.
       *[other]
            { $other_cards ->
                [0] { CAPITAL(CARD($card, form: "el")) } bloquea { $cards } cartas ocultas; { CARD($other, form: "el") }, ninguna.
               *[other] { CAPITAL(CARD($card, form: "el")) } bloquea { $cards } cartas ocultas; { CARD($other, form: "el") }, solo { $other_cards }.
            }
    }
cause-loosens_more =
    { $cards ->
        [one] Tomar { CARD($card, form: "el") } deja una carta oculta a una jugada de voltearse; { CARD($other, form: "el") }, ninguna.
       *[other]
            { $other_cards ->
                [0] Tomar { CARD($card, form: "el") } deja { $cards } cartas ocultas a una jugada de voltearse; { CARD($other, form: "el") }, ninguna.
               *[other] Tomar { CARD($card, form: "el") } deja { $cards } cartas ocultas a una jugada de voltearse; { CARD($other, form: "el") }, solo { $other_cards }.
            }
    }
cause-leaves_more_draws =
    { $ways ->
        [one] Tras { CARD($card, form: "el") }, una carta oculta empezaría otra serie; tras { CARD($other, form: "el") }, ninguna.
       *[other]
            { $other_ways ->
                [0] Tras { CARD($card, form: "el") }, { $ways } cartas ocultas empezarían otra serie; tras { CARD($other, form: "el") }, ninguna.
               *[other] Tras { CARD($card, form: "el") }, { $ways } cartas ocultas empezarían otra serie; tras { CARD($other, form: "el") }, solo { $other_ways }.
            }
    }
cause-keeps_for_run =
    { $run ->
        [one] Guarda { CARD($card, form: "el") }: luego podría entrar en una serie de { $later }.
       *[other]
            Guarda { CARD($card, form: "el") }: ahora su serie es de solo { $run }, y luego podría
            ser de { $later }.
    }
cause-can_wait =
    Guarda { CARD($card, form: "el") }: ahora no voltea nada, y luego podría enlazar con { $ways }
    cartas ocultas.

cause-draw_buries_up =
    Sube { CARD($card, form: "el") } a la base antes de que quede bajo otra carta.
cause-draw_buries_build =
    Pon { CARD($card, form: "el") } sobre { CARD($under, form: "el") } antes de que quede bajo otra
    carta.
cause-draw_buries_king =
    Pon { CARD($card, form: "el") } en una columna vacía antes de que quede bajo otra carta.
cause-draw_buries_home =
    Juega { CARD($card, form: "el") } antes de robar. Encima puede ir { CARD($other, form: "el") },
    y eso destapa una carta.
cause-draw_buries_two =
    Juega { CARD($card, form: "el") } y luego { CARD($under, form: "el") }; si robas, tapas las dos
    cartas.
cause-draw_loses_reach =
    Juega ya { CARD($card, form: "el") }. En la próxima vuelta no quedará encima.
cause-makes_way =
    Antes de robar, mueve { CARD($card, form: "el") } para hacer sitio { CARD($other, form: "al") }.
cause-uncover_first =
    Mueve { CARD($card, form: "el") } y mira qué hay debajo, antes de robar y tapar
    { CARD($other, form: "el") }.
cause-flip_first = Voltea la carta y mírala, antes de robar y tapar { CARD($other, form: "el") }.
cause-uncovers_instead = Mover { CARD($card, form: "el") } destapa una carta; mover { CARD($other, form: "el") }, no.
cause-deeper_pile =
    Ve a por la columna mayor: { CARD($card, form: "el") } está sobre { $down } cartas ocultas;
    { CARD($other, form: "el") }, solo sobre { $other_down }.
cause-covers_ready =
    No pongas { CARD($card, form: "el") } sobre { CARD($under, form: "el") }, que ya puede ir a la
    base.
cause-covers_sooner =
    No pongas { CARD($card, form: "el") } sobre { CARD($under, form: "el") }, que está más cerca de
    su base.
cause-takes_home = Guarda { CARD($under, form: "el") } para { CARD($other, form: "el") }.
cause-takes_space =
    Guarda la columna vacía para { CARD($other, form: "el") }, no para { CARD($card, form: "el") }.
cause-empties_for_nothing =
    Ningún rey espera una columna vacía, así que no pongas { CARD($card, form: "el") } sobre
    { CARD($under, form: "el") }.
cause-keeps_home =
    No subas aún { CARD($card, form: "el") }: puede hacerle falta { CARD($other, form: "al") }.
cause-keeps_home_for_unseen =
    { $colour ->
        [red]
            No subas aún { CARD($card, form: "el") }: puede hacerle falta a
            { RANK($rank, form: "un") } de palo rojo.
       *[black]
            No subas aún { CARD($card, form: "el") }: puede hacerle falta a
            { RANK($rank, form: "un") } de palo negro.
    }
cause-may_be_home =
    No subas aún { CARD($card, form: "el") }: { CARD($other, form: "el") } todavía necesita sitio.
cause-comes_round =
    Deja { CARD($card, form: "el") } para la próxima vuelta. Ahora solo taparía
    { CARD($under, form: "el") }.
cause-shifts_stock =
    Deja { CARD($card, form: "el") } por ahora, o al robar te saltarás { CARD($other, form: "el") }.
cause-shifts_unseen =
    { $cards ->
        [one]
            Mira antes la última carta del mazo: jugar { CARD($card, form: "el") } cambia las que
            salen.
       *[other]
            Mira antes las últimas { $cards } cartas del mazo: jugar { CARD($card, form: "el") }
            cambia las que salen.
    }

cause-stock_unseen =
    { $cards ->
        [one] En el mazo aún hay una carta que no has visto.
       *[other] En el mazo aún hay { $cards } cartas que no has visto.
    }
cause-better_odds = Esta jugada, sin más, suele salir mejor.

chances-win = gana el { $percent }
chances-cards = da { $cards } cartas de media
chances-beside =
    { $rival ->
        [draw] Esta jugada { $better }; si robas, { $worse }
       *[card] Esta jugada { $better }; con { CARD($card, form: "el") }, { $worse }
    }

mistake-name =
    { $kind ->
        [missed_card] Robar pudiendo jugar
        [short_run] Elegir la serie más corta
        [left_covered] Dejar cartas boca abajo
        [spent_card] Usar una carta demasiado pronto
        [up_too_soon] Subir una carta demasiado pronto
        [blocked] Bloquear otra carta
        [stock_order] Estropear el orden del mazo
        [stopped_early] Parar demasiado pronto
       *[other] Decisiones difíciles
    }
mistake-advice =
    { $kind ->
        [missed_card] Antes de robar, mira otra vez si puedes jugar alguna carta.
        [short_run] Cuando puedas tomar dos cartas, cuenta la serie de cada una antes de elegir.
        [left_covered] Prefiere la jugada que voltea cartas, o la que abre paso donde hay más cartas ocultas.
        [spent_card] Toma primero las cartas difíciles de alcanzar, y guarda las que enlazan otras.
        [up_too_soon] Antes de subir una carta, piensa si otra más baja aún la necesita como apoyo.
        [blocked] Antes de tapar una carta, piensa qué otra la necesita y si podría subir.
        [stock_order] Cada carta que juegas del descarte cambia las que salen en la próxima vuelta.
        [stopped_early] Recorre el mazo y mira todas las columnas antes de terminar una partida.
       *[other] No tienen una sola causa: compara las probabilidades en un análisis.
    }
