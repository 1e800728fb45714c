learn-title = Aprenda com seus erros
learn-about = Ache as jogadas que escaparam nas suas partidas.
learn-game = Jogo
learn-all = Todos
learn-all-kinds = Todos os exercícios
learn-puzzles = Exercícios
learn-reviewing = O treinador está revendo suas partidas…
learn-waiting =
    { $games ->
        [one] Mais uma partida está em análise…
       *[other] Mais { $games } partidas estão em análise…
    }
learn-solved = Resolvidos: { $solved } de { $all }
learn-solved-list = Exercícios resolvidos
learn-all-solved = Todos resolvidos
learn-all-solved-about = Jogue mais partidas para ter novos exercícios.
learn-start = Resolver um
learn-play = Jogar uma partida
learn-empty =
    Ainda não há exercícios. Eles vêm dos erros das suas partidas. <link>Jogue uma partida</link>

puzzle-set = Ache uma jogada melhor
puzzle-about = Faça a jogada na mesa.
puzzle-same = Foi isso que você jogou
puzzle-wrong = Há uma jogada melhor
puzzle-again = Tente outra.
puzzle-shown = Agora faça a jogada
puzzle-best = É essa a jogada
puzzle-as-good = A sua também é boa
puzzle-played = Você jogou
puzzle-yours = Sua resposta
puzzle-show = Mostrar
puzzle-skip = Pular
puzzle-review = Análise
puzzle-next = Próximo
