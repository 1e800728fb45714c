table-label =
    { $shortcuts ->
        [yes] Mesa de cartas. As setas movem, Enter joga, o ponto de interrogação lista as teclas.
       *[no] Mesa de cartas. As setas movem, Enter joga, o menu lista as teclas.
    }
table-turn-next = Virar a próxima carta
table-cost = −{ $points }
table-picture = { $label }. { $table }
table-pile = { PILE($pile) }

table-spot-stock =
    { $count ->
        [0] Monte, esgotado
        [one] Monte, { $count } carta
       *[other] Monte, { $count } cartas
    }
table-spot-turn-over = Monte, vazio, vira o descarte
table-spot-empty = { CAPITAL(PILE($pile)) }, sem cartas
table-spot-card =
    { CAPITAL(PILE($pile)) }, { $card ->
        [none] carta fechada
       *[known] { CARD($card) }
    }{ $under ->
        [0] { "" }
        [one] , sob { $under } carta
       *[other] , sob { $under } cartas
    }{ $over ->
        [0] { "" }
        [one] , sobre { $over } fechada
       *[other] , sobre { $over } fechadas
    }{ $can ->
        [move] , pode mover
        [turn] , pode virar
       *[none] { "" }
    }
table-spot-peak =
    { CAPITAL(CARD($card)) }, { $peak ->
        [left] pico esquerdo
        [right] pico direito
       *[middle] pico do meio
    }, { $row ->
        [0] cume
        [1] segunda fileira
        [2] terceira fileira
       *[3] fileira de baixo
    }{ $can ->
        [move] , pode mover
       *[none] { "" }
    }

table-move-draw = comprar
table-move-draws = continuar comprando
table-move-turn-over = virar o descarte
table-move-undo = desfazer
table-move-turn = virar a carta da { PILE($pile) }
table-move-card =
    { CARD($card) }{ $more ->
        [0] { "" }
       *[other] { " " }e mais { $more }
    } para { PILE($pile, form: "o") }{ $on ->
        [none] { "" }
        [down] , sobre uma carta fechada
       *[known] , sobre { CARD($on, form: "o") }
    }

table-read-stock =
    { $count ->
        [0] Monte, esgotado.
        [one] Monte, { $count } carta.
       *[other] Monte, { $count } cartas.
    }
table-stock-turns-over = O monte está vazio, e comprar vira o descarte.
table-read-empty = { CAPITAL(PILE($pile)) }, sem cartas.
table-read-pile =
    { $down ->
        [0]
            { $up ->
                [0] { CAPITAL(PILE($pile)) }: sem cartas.
               *[other] { CAPITAL(PILE($pile)) }: { CARDS($cards) }.
            }
        [one]
            { $up ->
                [0] { CAPITAL(PILE($pile)) }: { $down } fechada.
               *[other] { CAPITAL(PILE($pile)) }: { $down } fechada, { CARDS($cards) }.
            }
       *[other]
            { $up ->
                [0] { CAPITAL(PILE($pile)) }: { $down } fechadas.
               *[other] { CAPITAL(PILE($pile)) }: { $down } fechadas, { CARDS($cards) }.
            }
    }
table-read-uncovered =
    { $count ->
        [0] Livres: nenhuma.
       *[other] Livres: { CARDS($cards) }.
    }
table-read-cards-left =
    { $count ->
        [0] Restam { $count } cartas.
        [one] Resta { $count } carta.
       *[other] Restam { $count } cartas.
    }
table-read-move = { CAPITAL($move) }.
table-no-moves = Sem jogadas.

table-undone = Desfeito.
table-drew =
    { $more ->
        [0] Saiu { CARD($card) }.
       *[other] Saíram { CARDS($before) } e, por cima, { CARD($card) }.
    }
table-turned-over = Descarte virado. { $count } no monte.
table-stock-left =
    { $count ->
        [0] O monte acabou.
       *[other] { $count } no monte.
    }
table-left-behind =
    { $card ->
        [none] { CAPITAL(PILE($pile)) }: sem cartas.
        [down] { CAPITAL(PILE($pile)) }: há uma carta para virar.
       *[known] { CAPITAL(PILE($pile)) }: agora { CARD($card) }.
    }
table-turned =
    { $pile ->
        [peaks] Virou: { CARDS($cards) }.
       *[column] Virou na { PILE($pile) }: { CARDS($cards) }.
    }
table-can-play =
    { $count ->
        [0] Nada para jogar.
       *[other] Pode jogar { CARDS($cards) }.
    }
table-cards-up =
    { $cards ->
        [0] { $cards } cartas nas fundações.
        [one] { $cards } carta nas fundações.
       *[other] { $cards } cartas nas fundações.
    }
table-points = { $points } pontos.
table-turnover-costs = Virá-lo custa { $points } pontos.
table-amount-won = Ganho: { MONEY($pence) }.

table-holding = Segurando { CARD($card) }.
table-can-go-to = Pode ir para: { $piles }.
table-put-back = Devolvida.
table-covered = Essa carta ainda está coberta.
table-nowhere = { CAPITAL(CARD($card, form: "o")) } não tem para onde ir.
table-nothing-to-redo = Não há nada para refazer.
table-no-such-rank = Não há { RANK($rank) } livre.
table-several-of-rank = { $count } cartas têm esse valor. Enter joga esta; a mesma tecla passa à próxima.
table-played-elsewhere = Esta partida continuou em outra janela. Agora está tudo em dia.
table-one-waits = Ainda salvando sua última jogada. Depois você poderá virar mais cartas.
