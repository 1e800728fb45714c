rules-tripeaks = Como jogar TriPeaks
rules-previous = Página anterior
rules-next = Próxima página
rules-play = Jogar
rules-page = { $page } de { $pages }
rules-clear = Limpe os três picos
rules-clear-text = Leve as 28 cartas ao descarte antes que o tempo acabe. Qualquer carta sem nada por cima pode ser jogada.
rules-clear-shows = Os três picos. Abaixo ficam o monte e, no canto direito, o descarte
rules-neighbours = Uma acima ou uma abaixo
rules-neighbours-text = Toque em uma carta um valor acima ou abaixo da que está no topo do descarte. O naipe não importa. Faça a sequência mais longa que puder.
rules-neighbours-shows = Um seis e um oito podem ir sobre um sete
rules-corner = Rei e ás são vizinhos
rules-corner-text = Depois do dez vêm valete, dama e rei. O ás vai sobre o rei e o rei sobre o ás, então a sequência pode dar a volta nos dois sentidos.
rules-corner-shows = Uma sequência de dama, rei, ás e dois
rules-uncover = Libere as cartas de cima
rules-uncover-text = Uma carta fechada vira sozinha quando saem as duas que a cobrem.
rules-uncover-shows = Uma carta fica fechada sob outras duas, e aberta quando elas saem
rules-stock = Sem jogada? Vire uma carta
rules-stock-text = A seta amarela vira a próxima carta do monte sobre o descarte. São 23, e passam uma só vez. Sem monte e sem jogada, a partida está perdida.
rules-stock-shows = O monte, o botão da seta amarela e o descarte
rules-runs = Sequências longas dão pontos
rules-runs-text = Em uma sequência, a primeira carta vale 100 pontos, e cada uma das seguintes, 200 a mais que a anterior, até você comprar. Os picos dão mais 500, 1.000 e 5.000.
rules-runs-shows = Uma sequência de quatro cartas dá 100, 300, 500 e 700 pontos
rules-clock = Vença o relógio
rules-clock-text =
    Seu placar é 2.800, menos 100 por carta que sobrar nos picos. O tempo desempata. Sem pressa? A
    partida tranquila não tem relógio.
rules-clock-shows = Com três cartas sobrando, o placar é 2.500

rules-vegas = Como jogar Jackpot Vegas
rules-part-stock = Monte
rules-part-waste = Descarte
rules-part-foundations = Fundações
rules-part-tableau = Colunas
rules-parts-shows = A mesa. No alto ficam o monte fechado, o descarte ao lado e quatro fundações. Abaixo ficam as sete colunas.
rules-up = Suba por naipe
rules-up-text = Cada fundação vai do ás ao rei. Cada carta ali paga o prêmio, e com as 52 você leva também o jackpot.
rules-up-shows = Ás, dois e três de copas
rules-down = Desça alternando as cores
rules-down-text = Nas colunas, o vermelho vai sobre o preto e o preto sobre o vermelho. Uma sequência se move inteira. Só um rei ocupa uma coluna vazia.
rules-down-shows = Um rei preto, uma dama vermelha e um valete preto
rules-one-pass = Uma só passada
rules-one-pass-text = Toque no monte para virar uma carta. Só se joga a de cima do descarte, e o monte, quando acaba, não volta.
rules-one-pass-shows = O monte ao lado de três cartas do descarte
rules-drag = Arraste uma carta, ou toque nela para mandá-la à fundação ou, se não der, à primeira coluna que a aceite.
rules-flip = Toque em uma carta fechada para virá-la. Até lá, a coluna não aceita cartas.
rules-send-safe =
    Para levar às fundações todas as cartas seguras, toque no feltro e segure, clique na mesa com o
    botão direito ou aperte S.
rules-back-down = A carta de cima de uma fundação pode descer de novo, mas você perde o prêmio dela.
rules-undo = Só dá para desfazer a última jogada, e nunca uma que tenha virado uma carta.
rules-how-to-bet = Como apostar
rules-bet-choose = Entre as partidas, as setas definem sua aposta. Com esta, o prêmio é de { MONEY($rate) } por carta.
rules-bet-deal = O botão “Nova” tira a aposta do seu saldo e dá as cartas.
rules-bet-collect = O botão “Encerrar” paga o ganho: o prêmio de cada carta que estiver nas fundações.
rules-pay-table = Tabela de prêmios
rules-bet = Aposta
rules-win-rate = Prêmio
rules-odds = Chances
rules-play-money = É só dinheiro de brincadeira. Não dá para comprar nem sacar.
rules-cards = { $cards } cartas
rules-profit = O lucro começa na 11ª carta. Com as 52, você leva também o jackpot inteiro, seja qual for a aposta.
rules-jackpot-grows = Ele cresce a cada aposta.
rules-jackpot-stands = Ele cresce a cada aposta, e está em { MONEY($jackpot) }.

rules-klondike = Como jogar { GAME($game) }
rules-klondike-up-text = Cada fundação vai do ás ao rei. Ponha ali as 52 cartas para vencer.
rules-klondike-draw =
    { $game ->
        [klondike3] De três em três
       *[klondike1] De uma em uma
    }
rules-klondike-draw-text =
    { $game ->
        [klondike3] Toque no monte para virar três cartas. Só se joga a de cima.
       *[klondike1] Toque no monte para virar uma carta. Só se joga a de cima.
    } { $passes ->
        [0] Passe o monte quantas vezes quiser.
        [1] Você tem uma passada pelo monte.
       *[other] Você tem { $passes } passadas pelo monte.
    }
rules-klondike-draw-shows = Um monte vazio com uma seta circular, ao lado de três cartas do descarte
rules-klondike-flip = Uma carta fechada vira assim que fica livre.
rules-klondike-undo =
    Desfaça quanto quiser. Fora do treino, conta como ajuda se a jogada mostrou uma carta nova.
rules-points-foundation = Uma carta para a fundação
rules-points-foundation-worth = +10
rules-points-tableau = Do descarte para uma coluna
rules-points-tableau-worth = +5
rules-points-flip = Virar uma carta de uma coluna
rules-points-flip-worth = +5
rules-points-down = Descer uma carta da fundação
rules-points-down-worth = −15
rules-points-turnover =
    { $game ->
        [klondike3] Virar o descarte, a partir da quarta vez
       *[klondike1] Virar o descarte
    }
rules-points-turnover-worth =
    { $game ->
        [klondike3] −20
       *[klondike1] −100
    }
rules-points-about = Os pontos nunca ficam abaixo de 0.
rules-klondike-odds =
    Nem toda mão aleatória tem solução. Em { $deals } mãos, o jogo simples venceu { $simple } e o
    treinador, { $coach }. Escolha uma mão com solução para ter sempre uma chance.

odds-measured = Medido
odds-simple = Jogo simples
odds-coach = O treinador
odds-won = Partidas ganhas
odds-cards = Cartas nas fundações
odds-returns = Retorno em cada aposta
odds-without-jackpot = Sem o jackpot
odds-with-jackpot = Com o jackpot
odds-about =
    Médias de { $deals } mãos, sem espiar. Um retorno de 100% devolve exatamente o que foi apostado.
    O jackpot é o mesmo em qualquer aposta, então pesa mais nas pequenas.
