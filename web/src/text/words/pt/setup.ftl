setup-title = Ajuda com qualquer partida
setup-offer = Empacou em outro aplicativo ou com um baralho de verdade? Mostre ao treinador as cartas que você vê.
setup-open = Montar uma mesa

setup-picture = Sua mesa de { GAME($game) }
setup-places = Lugar na mesa
setup-cards = Carta desta pilha
setup-card = { CAPITAL(CARD($card)) }
setup-place =
    { $which ->
        [top] { PILE($pile) }, carta de cima
        [up] { PILE($pile) }, carta aberta { $number }
        [down] { PILE($pile) }, carta fechada { $number }
        [card] { PILE($pile) }, carta { $number }
       *[none] { PILE($pile) }
    }
setup-place-peak = fileira { $row }, carta { $number }
setup-holds =
    { CAPITAL($place) }: { $card ->
        [unknown] desconhecida
        [empty] sem carta
       *[named] { CARD($card) }
    }.
setup-choose = Escolha uma carta: { $place }
setup-ready = Tudo pronto para o treinador
setup-about = No meio da partida? Escolha uma pilha na mesa para alterá-la. As cartas fechadas podem ficar desconhecidas.
setup-count =
    { $of ->
        [down] fechadas
        [up] abertas
        [stock] no monte
       *[foundation] na fundação
    }
setup-counted = Cartas { $name }: { $count }.
setup-fewer = Uma a menos
setup-more = Uma a mais
setup-gone = Esta carta já saiu
setup-put-back = Devolver esta carta
setup-forget = Deixar esta carta desconhecida
setup-undo = Desfazer
setup-clear = Nova mesa
setup-ask = Pedir dica
setup-used = { CAPITAL(CARD($card, form: "o")) } já está na mesa.
setup-no-place = Escolha primeiro uma carta na mesa.
setup-name-first = O treinador precisa de todas as cartas abertas.
setup-none-to-spare = Não sobra nenhuma carta para isso.

along-coach = Jogada do treinador
along-solver = A melhor jogada
along-thinking = Pensando…
along-move = { CAPITAL($move) }
along-odds = { CAPITAL($odds) }.
along-stop = Pare aqui
along-won = Essa partida está ganha
along-which = Que carta apareceu ({ $place })?
along-follow = Já joguei
along-edit = Alterar a mesa
along-verdict =
    { $verdict ->
        [winnable] Esta partida tem solução.
        [unwinnable]
            { $exact ->
                [yes] Esta partida não tem solução. O máximo de cartas é { $cards }.
               *[no] Esta partida não tem solução.
            }
        [unknown] É difícil demais dizer se esta partida tem solução.
       *[waiting] Vendo se esta partida tem solução…
    }
along-use-line = Melhores jogadas
along-use-coach = Treinador
along-practise = Treinar nela
