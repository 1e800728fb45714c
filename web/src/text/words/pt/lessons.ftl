cause-draw_misses_run = { CAPITAL(CARD($card, form: "o")) } começa uma sequência de { $run }; quem compra perde essa chance.
cause-draw_misses_turn =
    { $turned ->
        [one] Tirar { CARD($card, form: "o") } revela uma carta; quem compra perde essa chance.
       *[other] Tirar { CARD($card, form: "o") } revela duas cartas; quem compra perde essa chance.
    }
cause-draw_misses_card = Dá para tirar { CARD($card, form: "o") } agora, sem gastar uma carta do monte.
cause-longer_run =
    { $other_run ->
        [one] { CAPITAL(CARD($card, form: "o")) } começa uma sequência de { $run }; nenhuma carta livre segue { CARD($other, form: "o") }.
       *[other] { CAPITAL(CARD($card, form: "o")) } começa uma sequência de { $run }; { CARD($other, form: "o") }, uma de só { $other_run }.
    }
cause-turns_more =
    { $turned ->
        [one] Tirar { CARD($card, form: "o") } revela uma carta; { CARD($other, form: "o") }, nenhuma.
       *[other]
            { $other_turned ->
                [0] Tirar { CARD($card, form: "o") } revela duas cartas; { CARD($other, form: "o") }, nenhuma.
               *[other] Tirar { CARD($card, form: "o") } revela duas cartas; { CARD($other, form: "o") }, só uma.
            }
    }
cause-run_turns_more =
    { $turned ->
        [one] Uma sequência a partir { CARD($card, form: "do") } pode revelar uma carta; a partir { CARD($other, form: "do") }, nenhuma.
       *[other]
            { $other_turned ->
                [0] Uma sequência a partir { CARD($card, form: "do") } pode revelar { $turned } cartas; a partir { CARD($other, form: "do") }, nenhuma.
               *[other] Uma sequência a partir { CARD($card, form: "do") } pode revelar { $turned } cartas; a partir { CARD($other, form: "do") }, só { $other_turned }.
            }
    }
cause-harder_to_take =
    { $ways ->
        [0] É a última chance de tirar { CARD($card, form: "o") }: não resta outra carta que sirva. { CAPITAL(CARD($other, form: "o")) } pode sair depois.
        [one] Só mais uma carta permitiria tirar { CARD($card, form: "o") }, contra { $other_ways } para { CARD($other, form: "o") }.
       *[other] Só mais { $ways } cartas permitiriam tirar { CARD($card, form: "o") }, contra { $other_ways } para { CARD($other, form: "o") }.
    }
cause-more_to_follow =
    { $ways ->
        [one] Uma carta oculta pode aparecer e seguir { CARD($card, form: "o") }; nenhuma seguiria { CARD($other, form: "o") }.
       *[other]
            { $other_ways ->
                [0] { $ways } cartas ocultas podem aparecer e seguir { CARD($card, form: "o") }; nenhuma seguiria { CARD($other, form: "o") }.
               *[other] { $ways } cartas ocultas podem aparecer e seguir { CARD($card, form: "o") }, contra { $other_ways } para { CARD($other, form: "o") }.
            }
    }
cause-holds_down_more =
    { $cards ->
        [one] { CAPITAL(CARD($card, form: "o")) } prende uma carta oculta; { CARD($other, form: "o") }, nenhuma.
       *[other]
            { $other_cards ->
                [0] { CAPITAL(CARD($card, form: "o")) } prende { $cards } cartas ocultas; { CARD($other, form: "o") }, nenhuma.
               *[other] { CAPITAL(CARD($card, form: "o")) } prende { $cards } cartas ocultas; { CARD($other, form: "o") }, só { $other_cards }.
            }
    }
cause-loosens_more =
    { $cards ->
        [one] Tirar { CARD($card, form: "o") } deixa uma carta oculta a uma jogada de virar; { CARD($other, form: "o") }, nenhuma.
       *[other]
            { $other_cards ->
                [0] Tirar { CARD($card, form: "o") } deixa { $cards } cartas ocultas a uma jogada de virar; { CARD($other, form: "o") }, nenhuma.
               *[other] Tirar { CARD($card, form: "o") } deixa { $cards } cartas ocultas a uma jogada de virar; { CARD($other, form: "o") }, só { $other_cards }.
            }
    }
cause-leaves_more_draws =
    { $ways ->
        [one] Depois { CARD($card, form: "do") }, uma carta oculta começaria nova sequência; depois { CARD($other, form: "do") }, nenhuma.
       *[other]
            { $other_ways ->
                [0] Depois { CARD($card, form: "do") }, { $ways } cartas ocultas começariam nova sequência; depois { CARD($other, form: "do") }, nenhuma.
               *[other] Depois { CARD($card, form: "do") }, { $ways } cartas ocultas começariam nova sequência; depois { CARD($other, form: "do") }, só { $other_ways }.
            }
    }
cause-keeps_for_run =
    { $run ->
        [one] Se ficar para outra compra, { CARD($card, form: "o") } pode entrar em uma sequência de { $later }; agora, nenhuma carta livre vem depois.
       *[other] Se ficar para outra compra, { CARD($card, form: "o") } pode entrar em uma sequência de { $later }; agora, começa uma de só { $run }.
    }
cause-can_wait = Nenhuma sequência a partir { CARD($card, form: "do") } revela cartas; se ficar na mesa, essa carta pode ligar { $ways } cartas ocultas em uma sequência futura.

cause-draw_buries_up = { CAPITAL(CARD($card, form: "o")) } pode subir agora; se você comprar, essa carta fica coberta.
cause-draw_buries_build = { CAPITAL(CARD($card, form: "o")) } pode ir sobre { CARD($under, form: "o") } agora; se você comprar, essa carta fica coberta.
cause-draw_buries_king = { CAPITAL(CARD($card, form: "o")) } pode ocupar uma coluna vazia agora; se você comprar, essa carta fica coberta.
cause-draw_buries_home = Jogar { CARD($card, form: "o") } abre um lugar para { CARD($other, form: "o") }, o que libera uma carta; quem compra perde essa chance.
cause-draw_buries_two = Dá para jogar { CARD($card, form: "o") } agora, e depois { CARD($under, form: "o") }, que está embaixo; se você comprar, as duas cartas ficam cobertas.
cause-draw_loses_reach = Dá para jogar { CARD($card, form: "o") } agora, e na próxima passada essa carta não ficará por cima.
cause-makes_way = Mover { CARD($card, form: "o") } abre lugar para { CARD($other, form: "o") }, que uma compra cobriria.
cause-uncover_first = Mover { CARD($card, form: "o") } libera uma carta; se comprar antes de vê-la, você cobre { CARD($other, form: "o") }.
cause-flip_first = Virar a carta não custa nada; se comprar antes de vê-la, você cobre { CARD($other, form: "o") }.
cause-uncovers_instead = Mover { CARD($card, form: "o") } libera uma carta; mover { CARD($other, form: "o") }, não.
cause-deeper_pile = { CAPITAL(CARD($card, form: "o")) } está sobre { $down } cartas fechadas; { CARD($other, form: "o") }, só sobre { $other_down }.
cause-covers_ready = { CAPITAL(CARD($card, form: "o")) } cobriria { CARD($under, form: "o") }, que pode subir.
cause-covers_sooner = { CAPITAL(CARD($card, form: "o")) } cobriria { CARD($under, form: "o") }, que está mais perto de subir.
cause-takes_home = { CAPITAL(CARD($card, form: "o")) } ocuparia o único lugar livre para { CARD($other, form: "o") }.
cause-takes_space = { CAPITAL(CARD($card, form: "o")) } ocuparia a única coluna vazia, de que { CARD($other, form: "o") } precisa.
cause-empties_for_nothing = { CAPITAL(CARD($card, form: "o")) } cobriria { CARD($under, form: "o") } só para esvaziar uma coluna sem que haja um rei para ocupá-la.
cause-keeps_home = Não subir { CARD($card, form: "o") } guarda um lugar para { CARD($other, form: "o") }.
cause-keeps_home_for_unseen =
    { $colour ->
        [red] Não subir { CARD($card, form: "o") } guarda um lugar para { RANK($rank, form: "um") } de naipe vermelho.
       *[black] Não subir { CARD($card, form: "o") } guarda um lugar para { RANK($rank, form: "um") } de naipe preto.
    }
cause-may_be_home = { CAPITAL(CARD($other, form: "o")) } ainda precisa de lugar, e { CARD($card, form: "o") } pode servir se não subir.
cause-comes_round = { CAPITAL(CARD($card, form: "o")) } vai sair de novo. Agora, cobriria { CARD($under, form: "o") } sem ajudar nenhuma carta das colunas.
cause-shifts_stock = Jogar { CARD($card, form: "o") } muda a ordem das compras, e { CARD($other, form: "o") } fica fora de alcance.
cause-shifts_unseen =
    { $cards ->
        [one] Jogar { CARD($card, form: "o") } muda de vez a ordem das compras, antes de você ver a última carta do monte.
       *[other] Jogar { CARD($card, form: "o") } muda de vez a ordem das compras, antes de você ver as últimas { $cards } cartas do monte.
    }

cause-stock_unseen =
    { $cards ->
        [one] O monte ainda tem uma carta que você não viu.
       *[other] O monte ainda tem { $cards } cartas que você não viu.
    }
cause-better_odds = O motivo não está em uma carta só: contando tudo o que pode vir, esta jogada tem mais chances.

chances-win = vence { $percent }
chances-cards = { $cards } cartas
chances-beside =
    { $rival ->
        [draw] Daqui: { $better }, contra { $worse } se comprar
       *[card] Daqui: { $better }, contra { $worse } com { CARD($card, form: "o") }
    }

mistake-name =
    { $kind ->
        [missed_card] Comprar tendo carta para jogar
        [short_run] Escolher a sequência mais curta
        [left_covered] Deixar cartas fechadas
        [spent_card] Usar uma carta cedo demais
        [up_too_soon] Subir uma carta cedo demais
        [blocked] Bloquear outra carta
        [stock_order] Estragar a ordem do monte
        [stopped_early] Parar cedo demais
       *[other] Decisões difíceis
    }
mistake-advice =
    { $kind ->
        [missed_card] Antes de cada compra, procure mais uma vez uma carta para jogar.
        [short_run] Quando der para tirar duas cartas, conte a sequência de cada uma antes de escolher.
        [left_covered] Prefira a jogada que vira cartas, ou que abre caminho onde há mais cartas fechadas.
        [spent_card] Tire primeiro as cartas difíceis de alcançar, e guarde as que ligam outras.
        [up_too_soon] Antes de subir uma carta, veja se uma menor ainda precisa dela como apoio.
        [blocked] Antes de cobrir uma carta, veja se outra precisa dela e se ela poderia subir.
        [stock_order] Cada carta que você joga do descarte muda as que saem na próxima passada.
        [stopped_early] Passe o monte e olhe todas as colunas antes de encerrar uma partida.
       *[other] Aqui não há uma causa única: compare as chances na análise.
    }
