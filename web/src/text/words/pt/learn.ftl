learn-title = Aprenda com seus erros
learn-about = Posições das suas partidas em que havia uma jogada melhor à vista.
learn-game = Jogo
learn-all = Todos
learn-puzzles = Exercícios
learn-reviewing = O treinador está revendo suas partidas…
learn-waiting =
    { $games ->
        [one] Mais uma partida está em análise…
       *[other] Mais { $games } partidas estão em análise…
    }
learn-solved = Resolvidos: { $solved } de { $all }
learn-all-solved = Todos resolvidos
learn-all-solved-about = Novos exercícios vêm das partidas que você joga. Dá para refazer qualquer um destes.
learn-start = Resolver um
learn-play = Jogar uma partida
learn-when = { $day }, jogada { $move }
learn-solved-kind = Resolvido: { $kind }
learn-empty = Ainda não há erros para estudar. Quando o treinador achar um em uma partida terminada, ele vira um exercício aqui. <link>Jogue uma partida</link>

puzzle-of = { GAME($game) }, jogada { $move }
puzzle-set = Ache uma jogada melhor
puzzle-about = Faça a jogada na mesa. Não é preciso conhecer nenhuma carta oculta.
puzzle-same = Foi isso que você jogou
puzzle-wrong = Há uma jogada melhor
puzzle-again = Tente outra ou peça para ver.
puzzle-shown = Agora faça a jogada
puzzle-best = É essa a jogada
puzzle-as-good = A sua também é boa
puzzle-played = Você jogou
puzzle-yours = Sua resposta
puzzle-show = Mostrar
puzzle-skip = Pular
puzzle-review = Análise
puzzle-next = Próximo
