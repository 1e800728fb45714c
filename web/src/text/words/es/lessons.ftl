cause-draw_misses_run = { CAPITAL(CARD($card, form: "el")) } empieza una serie de { $run }; si robas, pierdes la ocasión.
cause-draw_misses_turn =
    { $turned ->
        [one] Tomar { CARD($card, form: "el") } voltea una carta; si robas, pierdes la ocasión.
       *[other] Tomar { CARD($card, form: "el") } voltea dos cartas; si robas, pierdes la ocasión.
    }
cause-draw_misses_card = Se puede tomar ya { CARD($card, form: "el") }, sin gastar una carta del mazo.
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
        [0] Es la última ocasión para { CARD($card, form: "el") }: no queda otra carta que le sirva. { CAPITAL(CARD($other, form: "el")) } se puede tomar más tarde.
        [one] Solo queda una carta que permita tomar { CARD($card, form: "el") }; para { CARD($other, form: "el") } quedan { $other_ways }.
       *[other] Solo quedan { $ways } cartas que permitan tomar { CARD($card, form: "el") }; para { CARD($other, form: "el") } quedan { $other_ways }.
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
        [one] Si esperas a otra carta del mazo, { CARD($card, form: "el") } puede entrar en una serie de { $later }; ahora no le sigue ninguna carta libre.
       *[other] Si esperas a otra carta del mazo, { CARD($card, form: "el") } puede entrar en una serie de { $later }; ahora empieza una de solo { $run }.
    }
cause-can_wait = Ninguna serie desde { CARD($card, form: "el") } voltea una carta; si esperas, puede enlazar { $ways } cartas ocultas en otra serie.

cause-draw_buries_up = { CAPITAL(CARD($card, form: "el")) } puede subir ya; si robas, quedará bajo otra carta.
cause-draw_buries_build = { CAPITAL(CARD($card, form: "el")) } puede ir ya sobre { CARD($under, form: "el") }; si robas, quedará bajo otra carta.
cause-draw_buries_king = { CAPITAL(CARD($card, form: "el")) } puede ocupar ya una columna vacía; si robas, quedará bajo otra carta.
cause-draw_buries_home = Jugar { CARD($card, form: "el") } hace sitio { CARD($other, form: "al") }, lo que destapa una carta; si robas, tapas { CARD($card, form: "el") }.
cause-draw_buries_two = Se puede jugar ya { CARD($card, form: "el") }, y luego { CARD($under, form: "el") }, que está debajo; si robas, tapas las dos cartas.
cause-draw_loses_reach = Se puede jugar ya { CARD($card, form: "el") }; en la próxima vuelta no quedará encima.
cause-makes_way = Mover { CARD($card, form: "el") } hace sitio { CARD($other, form: "al") }, que quedará bajo otra carta si robas.
cause-uncover_first = Mover { CARD($card, form: "el") } destapa una carta; si robas antes de verla, tapas { CARD($other, form: "el") }.
cause-flip_first = Voltear la carta no cuesta nada; si robas antes de verla, tapas { CARD($other, form: "el") }.
cause-uncovers_instead = Mover { CARD($card, form: "el") } destapa una carta; mover { CARD($other, form: "el") }, no.
cause-deeper_pile = { CAPITAL(CARD($card, form: "el")) } está sobre { $down } cartas boca abajo; { CARD($other, form: "el") }, solo sobre { $other_down }.
cause-covers_ready = { CAPITAL(CARD($card, form: "el")) } taparía { CARD($under, form: "el") }, que puede subir.
cause-covers_sooner = { CAPITAL(CARD($card, form: "el")) } taparía { CARD($under, form: "el") }, que está más cerca de subir.
cause-takes_home = { CAPITAL(CARD($card, form: "el")) } ocuparía el único sitio libre para { CARD($other, form: "el") }.
cause-takes_space = { CAPITAL(CARD($card, form: "el")) } ocuparía la única columna vacía, que le hace falta { CARD($other, form: "al") }.
cause-empties_for_nothing = { CAPITAL(CARD($card, form: "el")) } taparía { CARD($under, form: "el") } solo para vaciar una columna que ningún rey espera.
cause-keeps_home = Si no subes { CARD($card, form: "el") }, queda sitio para { CARD($other, form: "el") }.
cause-keeps_home_for_unseen =
    { $colour ->
        [red] Si no subes { CARD($card, form: "el") }, queda sitio para { RANK($rank, form: "un") } de palo rojo.
       *[black] Si no subes { CARD($card, form: "el") }, queda sitio para { RANK($rank, form: "un") } de palo negro.
    }
cause-may_be_home = { CAPITAL(CARD($other, form: "el")) } aún necesita sitio, y { CARD($card, form: "el") } puede dárselo si no sube.
cause-comes_round = { CAPITAL(CARD($card, form: "el")) } volverá a salir. Ahora taparía { CARD($under, form: "el") } sin ayudar a ninguna carta de las columnas.
cause-shifts_stock = Jugar { CARD($card, form: "el") } altera el orden del mazo, y al robar ya no llegarás { CARD($other, form: "al") }.
cause-shifts_unseen =
    { $cards ->
        [one] Jugar { CARD($card, form: "el") } altera para siempre el orden del mazo, antes de que hayas visto su última carta.
       *[other] Jugar { CARD($card, form: "el") } altera para siempre el orden del mazo, antes de que hayas visto sus últimas { $cards } cartas.
    }

cause-stock_unseen =
    { $cards ->
        [one] En el mazo aún hay una carta que no has visto.
       *[other] En el mazo aún hay { $cards } cartas que no has visto.
    }
cause-better_odds = Ninguna carta lo explica por sí sola, pero, con todo lo que puede salir, las probabilidades favorecen esta jugada.

chances-win = gana el { $percent }
chances-cards = { $cards } cartas
chances-beside =
    { $rival ->
        [draw] Desde aquí: { $better }; si robas, { $worse }
       *[card] Desde aquí: { $better }; con { CARD($card, form: "el") }, { $worse }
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
