setup-title = Ajuda com qualquer partida
setup-offer = Empacou em outro aplicativo ou com um baralho de verdade? Mostre ao treinador as cartas que você vê.
setup-open = Montar uma mesa

setup-rules = Regras e objetivo
setup-rules-done = Pronto
setup-pass = Passada { $pass }
setup-which-pass = A passada em que você está
setup-places = Lugar na mesa
setup-cards = Carta a indicar
setup-card = { CAPITAL(CARD($card)) }
setup-place =
    { $which ->
        [top] { PILE($pile) }, carta de cima
        [under] { PILE($pile) }, carta { $number } a partir de cima
        [down] { PILE($pile) }, carta fechada { $number }
       *[card] { PILE($pile) }, carta { $number }
    }
setup-place-peak = fileira { $row }, carta { $number }
setup-holds =
    { CAPITAL($place) }: { $card ->
        [unknown] desconhecida
        [empty] sem carta
       *[named] { CARD($card) }
    }.
setup-choose = Escolha uma carta: { $place }
setup-ask-pile =
    { CAPITAL(PILE($pile)) }: { $end ->
        [yes] última carta da sequência
       *[no] primeira carta aberta
    }
setup-ask-about =
    { $about ->
        [foundations] O que há nas fundações?
        [suits] Quais destas você tem?
       *[stock] Quantas cartas há no monte?
    }
setup-face-down =
    { $end ->
        [yes] Sem sequência? Toque no número de fechadas:
       *[no] Cartas fechadas embaixo dela:
    }
setup-run-tip = De uma sequência, bastam a primeira e a última carta.
setup-foundations-tip = Toque na carta de cima de cada uma.
setup-peaks-tip = Bastam as cartas abertas. Toque em um lugar da mesa para pular até ele.
setup-stock-tip = Conte só as que faltam comprar. As outras estão no descarte.
setup-typing = Você também pode digitar: 7h para uma carta, 3 e Enter para um número, Enter para seguir.
setup-dealt = Partida nova, sem jogadas
setup-key =
    { $key ->
        [empty] Sem cartas
        [gone] Já saiu
        [unknown] Não sei
        [alone] Só esta carta
       *[done] É só isso
    }
setup-ready = Tudo pronto para o treinador
setup-wrong = Algo não bate
setup-about = Toque em qualquer parte da mesa para alterá-la.
setup-name-hidden = Indicar as cartas fechadas
setup-undo = Desfazer
setup-clear = Nova mesa
setup-ask = Pedir dica
setup-used = { CAPITAL(CARD($card, form: "o")) } já está na mesa.
setup-not-there = { CAPITAL(CARD($card, form: "o")) } não pode estar aí.

goal-title = Objetivo
goal-figure =
    { $figure ->
        [most] No máximo
        [least] No mínimo
        [by_move] Até a jogada
        [count] Quantas cartas
        [rank] Valor
        [peak] Pico
       *[card] Carta
    }
goal-peak =
    { $peak ->
        [1] Pico da esquerda
        [2] Pico do meio
       *[3] Pico da direita
    }
goal-earlier-run = A mesa não mostra sequências anteriores. Se você já fez a sua, escolha “{ $goal }”.
goal-so-far =
    { $counted ->
        [points] Pontos até agora
        [run] Sequência atual
        [taken] Cartas já tiradas
       *[moves] Jogadas até agora
    }

along-coach = Jogada do treinador
along-solver = A melhor jogada
along-thinking = Pensando…
along-move = { CAPITAL($move) }
along-odds = { CAPITAL($odds) }.
along-stop = Pare aqui
along-won = Essa partida está ganha
along-which = Que carta apareceu ({ $place })?
along-used = { CAPITAL(CARD($card, form: "o")) } já está na mesa. Se foi engano, corrija com o lápis.
along-unseen = Não consigo ver
along-blind = O treinador precisa de uma carta à vista no descarte.
along-follow = Já joguei
along-else = Fiz outra jogada
along-what-else = O que você jogou?
along-else-tip = Você também pode mover as cartas na mesa.
along-correct = Corrigir uma carta
along-which-wrong = Qual carta está errada?
along-really = Não é { CARD($card, form: "o") }? Escolha a certa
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
