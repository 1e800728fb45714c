practice-title = Treino
practice-about = Desfaça à vontade. O treino não mexe no seu dinheiro nem nos seus recordes.
practice-clock = Relógio
practice-no-clock = Sem relógio
practice-game = Jogo
practice-resume = Continuar
practice-link-no-game = Esse link não é de um jogo do Jackpeak.
practice-winnable = Mão com solução
practice-winnable-about = Todas têm solução.
practice-easy-about = Costuma sair
practice-medium-about = Pede cuidado
practice-hard-about = Sai pouco
practice-own = Escolha uma mão
practice-number = Número da mão
practice-deal = Dar cartas
practice-deal-number = Jogar este número
practice-paste = Colar uma mão
practice-cards = 52 cartas, um link compartilhado ou uma mão de outro programa
practice-order =
    { $order ->
        [peaks] As cartas vão fileira a fileira a partir do topo; depois a do descarte; depois o monte, na ordem de compra.
        [rows] As cartas vão como uma pessoa as distribui: uma em cada coluna, volta após volta; depois o monte, na ordem de compra.
       *[piles] As cartas vão coluna a coluna a partir da esquerda, começando pela carta do fundo; depois o monte, na ordem de compra.
    }
practice-order-choice = Ordem das cartas
practice-by-piles = Por colunas
practice-by-rows = Por fileiras
practice-open-file = Abrir um arquivo de mãos
practice-preview = Prévia da mão
practice-read-as =
    { $unknown ->
        [0] Lido como: { $form }.
       *[other] Lido como: { $form }. Cartas desconhecidas: { $unknown }.
    }
practice-at-line = Linha { $line }: { $why }
practice-previous = Mão anterior
practice-next = Próxima mão
practice-one-of =
    { $more ->
        [yes] { $number } das primeiras { $count }
       *[no] { $number } de { $count }
    }
practice-deal-cards = Dar estas cartas
practice-too-long = É longo demais para ser uma mão. Cole as 52 cartas ou um link compartilhado.
practice-link-refused = Não é possível abrir a mão compartilhada.
practice-unfinished = Há um treino de { GAME($game) } em andamento. Começar outro o encerra.
practice-streak =
    { $days ->
        [0] Série: { $days } dias
        [one] Série: { $days } dia
       *[other] Série: { $days } dias
    }
practice-best-streak =
    { $days ->
        [0] Melhor: { $days } dias
        [one] Melhor: { $days } dia
       *[other] Melhor: { $days } dias
    }

calendar-previous = Mês anterior
calendar-next = Próximo mês
calendar-day =
    { $result ->
        [won] { $day }, { $stars }
        [tried] { $day }, sem vitória
       *[none] { $day }
    }

begun-title = Encerrar sua partida de treino?
begun-detail = Sua partida de { GAME($game) } está em andamento ({ $name }). Começar outra a encerra.
begun-first-attempt = Esta é sua primeira tentativa, a única que entra no ranking do dia.
begun-replace = Encerrar e dar cartas
begun-counted-title = Encerrar a partida em andamento?
begun-counted-detail = Ela contará como derrota.
begun-clock-title = Esta mão está em andamento
begun-clock-detail = Não dá para mudar o relógio no meio da partida.
begun-with-clock = Recomeçar com { $limit }
begun-without-clock = Recomeçar sem relógio
begun-resume = Voltar à partida
