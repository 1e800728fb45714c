cause-draw_misses_run =
    Não compre ainda: { CARD($card, form: "o") } começa uma sequência de { $run }.
cause-draw_misses_turn =
    { $turned ->
        [one] Não compre ainda: tirar { CARD($card, form: "o") } revela uma carta.
       *[other] Não compre ainda: tirar { CARD($card, form: "o") } revela duas cartas.
    }
cause-draw_misses_card = Tire primeiro { CARD($card, form: "o") } e poupe uma compra.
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
        [0]
            É a última chance de tirar { CARD($card, form: "o") }.
            { CAPITAL(CARD($other, form: "o")) } pode esperar.
        [one]
            Só mais uma carta permitiria tirar { CARD($card, form: "o") }, contra { $other_ways }
            para { CARD($other, form: "o") }.
       *[other]
            Só mais { $ways } cartas permitiriam tirar { CARD($card, form: "o") }, contra
            { $other_ways } para { CARD($other, form: "o") }.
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
        [one] Guarde { CARD($card, form: "o") }: depois, pode entrar em uma sequência de { $later }.
       *[other]
            Guarde { CARD($card, form: "o") }: a sequência agora é de só { $run }, e depois pode ser
            de { $later }.
    }
cause-can_wait =
    Guarde { CARD($card, form: "o") }: agora não revela nada, e depois pode se ligar a { $ways }
    cartas ocultas.

cause-draw_buries_up =
    Ponha { CARD($card, form: "o") } na fundação antes que uma compra cubra essa carta.
cause-draw_buries_build =
    Ponha { CARD($card, form: "o") } sobre { CARD($under, form: "o") } antes de comprar.
cause-draw_buries_king = Ponha { CARD($card, form: "o") } em uma coluna vazia antes de comprar.
cause-draw_buries_home =
    Jogue { CARD($card, form: "o") } antes de comprar. { CAPITAL(CARD($other, form: "o")) } pode ir
    por cima, e isso libera uma carta.
cause-draw_buries_two =
    Jogue { CARD($card, form: "o") } e depois { CARD($under, form: "o") }, antes que uma compra
    cubra as duas cartas.
cause-draw_loses_reach =
    Jogue { CARD($card, form: "o") } agora. Na próxima passada, não ficará por cima.
cause-makes_way =
    Antes de comprar, mova { CARD($card, form: "o") } e abra lugar para { CARD($other, form: "o") }.
cause-uncover_first =
    Mova { CARD($card, form: "o") } e veja o que há embaixo, antes que uma compra cubra
    { CARD($other, form: "o") }.
cause-flip_first =
    Vire a carta e veja qual é, antes que uma compra cubra { CARD($other, form: "o") }.
cause-uncovers_instead = Mover { CARD($card, form: "o") } libera uma carta; mover { CARD($other, form: "o") }, não.
cause-deeper_pile =
    Vá na coluna maior: { CARD($card, form: "o") } está sobre { $down } cartas fechadas;
    { CARD($other, form: "o") }, só sobre { $other_down }.
cause-covers_ready =
    Não ponha { CARD($card, form: "o") } sobre { CARD($under, form: "o") }, que já pode ir para a
    fundação.
cause-covers_sooner =
    Não ponha { CARD($card, form: "o") } sobre { CARD($under, form: "o") }, que está mais perto da
    fundação.
cause-takes_home = Guarde { CARD($under, form: "o") } para { CARD($other, form: "o") }.
cause-takes_space =
    Guarde a coluna vazia para { CARD($other, form: "o") }, não para { CARD($card, form: "o") }.
cause-empties_for_nothing =
    Nenhum rei espera uma coluna vazia, então não ponha { CARD($card, form: "o") } sobre
    { CARD($under, form: "o") }.
cause-keeps_home =
    Não suba { CARD($card, form: "o") } ainda: guarde o lugar para { CARD($other, form: "o") }.
cause-keeps_home_for_unseen =
    { $colour ->
        [red]
            Não suba { CARD($card, form: "o") } ainda: guarde o lugar para
            { RANK($rank, form: "um") } de naipe vermelho.
       *[black]
            Não suba { CARD($card, form: "o") } ainda: guarde o lugar para
            { RANK($rank, form: "um") } de naipe preto.
    }
cause-may_be_home =
    Não suba { CARD($card, form: "o") } por ora: { CARD($other, form: "o") } ainda precisa de lugar.
cause-comes_round =
    Deixe { CARD($card, form: "o") } para a próxima passada. Agora, só cobriria
    { CARD($under, form: "o") }.
cause-shifts_stock =
    Deixe { CARD($card, form: "o") } por ora, ou as compras vão pular { CARD($other, form: "o") }.
cause-shifts_unseen =
    { $cards ->
        [one]
            Veja antes a última carta do monte: jogar { CARD($card, form: "o") } muda as cartas que
            saem.
       *[other]
            Veja antes as últimas { $cards } cartas do monte: jogar { CARD($card, form: "o") } muda
            as cartas que saem.
    }

cause-stock_unseen =
    { $cards ->
        [one] O monte ainda tem uma carta que você não viu.
       *[other] O monte ainda tem { $cards } cartas que você não viu.
    }
cause-better_odds = Na média, esta jogada simplesmente dá mais certo.

chances-win = vence { $percent }
chances-cards = rende { $cards } cartas em média
chances-beside =
    { $rival ->
        [draw] Esta jogada { $better }, contra { $worse } se comprar
       *[card] Esta jogada { $better }, contra { $worse } com { CARD($card, form: "o") }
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
