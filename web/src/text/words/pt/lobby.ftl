app-refused = O Jackpeak não pode receber você agora
app-no-cookies = O Jackpeak precisa de um cookie para saber quais partidas são suas. Permita os cookies deste site e recarregue.
app-missing = Esta página não existe
app-missing-detail = O endereço pode ter sido digitado errado.
app-broken = Não foi possível carregar esta página
app-broken-detail =
    { DOOR() ->
        [site] Confira sua conexão e recarregue.
       *[program] Confira se o Jackpeak está em execução e recarregue.
    }

screen-main = Principal
screen-play = Jogar
screen-practice = Treino
screen-history = Histórico
screen-statistics = Estatísticas
screen-scores = Ranking
screen-statement = Extrato
screen-balance = Saldo
screen-account = Conta
screen-settings = Ajustes
screen-draw = Cartas por compra no Klondike
screen-passes = Passadas pelo monte
screen-any-passes = Passadas ilimitadas
screen-deal = Tipo de mão
screen-deal-name =
    { $grade ->
        [easy] Com solução: fácil
        [medium] Com solução: média
        [hard] Com solução: difícil
       *[none] Mão aleatória
    }
screen-limit = Limite de tempo
screen-relaxed = Tranquilo
screen-title = { $title } · Jackpeak

lobby-title = Escolha um jogo
lobby-out-of-money = Seu dinheiro fictício acabou.
lobby-tripeaks = Três picos contra o relógio
lobby-vegas = Uma passada. Cada carta paga.
lobby-klondike = A paciência clássica, sem pressa.
lobby-choose-klondike = Mudar o tipo de partida
lobby-jackpot = Jackpot
lobby-play-money = Só dinheiro fictício: nada pode ser comprado nem sacado.
lobby-fair-deals = Jogo limpo
lobby-credits = Créditos
lobby-refill = Pegar mais { MONEY($pence) }
lobby-resume-practice = Continuar treino: { GAME($game) }
lobby-waiting = Sua partida está esperando
lobby-play = Jogar
lobby-resume = Continuar
lobby-play-game = Jogar { GAME($game) }
lobby-resume-game = Continuar { GAME($game) }
lobby-play-named = Jogar { $name }
lobby-resume-named = Continuar { $name }
lobby-daily-place = { PLACE($place) } de { $players }
lobby-play-daily = Jogar o desafio de hoje de { GAME($game) }
lobby-winners = Ganhadores do jackpot
lobby-won-with-hints = { $day }, com dicas
lobby-no-winners = Ninguém ainda. Vença uma partida de Jackpot Vegas, e ele é seu.

welcome-rules = Regras
welcome-scores = Ranking
welcome-play = Jogar
welcome-resume = Continuar
welcome-waiting = Sua partida está esperando
welcome-lobby = Início
welcome-practice = Treino
