game-cannot-open = Não é possível abrir esta partida
game-waiting = Um momento
game-waiting-detail = Aguardando a conexão.
game-announcements = Avisos
game-menu = Menu
game-rules = Regras
game-settings = Ajustes
game-sound = Som
game-keys = Teclas
game-fair-deals = Jogo limpo
game-practice = Treino
game-lobby = Início
game-undo = Desfazer
game-undo-marks = Desfazer isto conta como ajuda
game-redo = Refazer
game-step-back = Voltar uma jogada
game-end = Encerrar
game-keep-playing = Continuar jogando
game-dismiss = Fechar
game-with-help = Com ajuda
game-paused = Pausado
game-paused-spoken = Pausado.
game-resume = Continuar
game-paused-out-of-touch = Sua partida espera, e você não perde tempo.
game-ending = Encerrando
game-ending-out-of-touch = Deixe esta aba aberta até a conexão voltar.

game-hint = Dica
game-hint-play = Jogar
game-hint-draw = Comprar
game-hint-again = Aperte Dica de novo para jogá-la.
game-hint-spoken =
    { $move ->
        [none] Dica: pare aqui. { $reason } { $expectation }.
       *[some] Dica: { $move }. { $reason } { $expectation }.
    }
game-hint-late = A dica chegou depois da sua jogada. Era: { $reason }
game-hint-marked = Esta partida agora conta como jogada com ajuda.
game-hint-week =
    { $cards ->
        [0] Com uma dica, esta partida conta 0 cartas no ranking da semana.
        [one] Com uma dica, esta partida conta { $cards } carta no ranking da semana.
       *[other] Com uma dica, esta partida conta { $cards } cartas no ranking da semana.
    }

game-deal-retry = Nova tentativa
game-deal-graded =
    { $grade ->
        [easy] Mão fácil
        [medium] Mão média
       *[hard] Mão difícil
    }
game-deal-numbered = Nº { $number }
game-deal-own = Sua mão
game-light =
    { $state ->
        [winnable] Tem saída
        [unwinnable] Sem saída
        [unknown] Incerto
        [checking] Aguarde
       *[off] Tem saída?
    }
game-light-title = Ainda dá para vencer esta partida?
game-verdict =
    { $verdict ->
        [winnable] Ainda dá para vencer esta partida.
        [unwinnable] Daqui, não dá mais para vencer esta partida.
       *[unknown] É difícil dizer se dá para vencer esta partida.
    }
game-stop = Parar
game-show-win = Solução
game-show-win-title = Mostrar como vencer
game-share = Enviar
game-share-title = Compartilhar esta mão

keys-arrows = Setas
keys-enter = Enter
keys-space = Espaço
keys-escape = Esc
keys-among-piles = Percorrer pilhas e cartas
keys-as-click = Jogar ou virar a carta, como no clique
keys-pick-up = Pegar uma carta ou soltá-la
keys-put-back = Devolvê-la ao lugar
keys-to-pile = Ir a uma coluna ou às fundações, ou pôr lá a carta que pegou
keys-to-waste = Ir ao descarte
keys-send-safe = Subir as cartas seguras às fundações (também com clique direito ou toque longo no feltro)
keys-finish = Concluir uma vitória certa, ou receber quando não há mais jogada útil
keys-new-end = Nova partida, encerrar
keys-among-uncovered = Percorrer as cartas livres
keys-play = Jogar a carta
keys-play-rank = Jogar a carta desse valor
keys-pause = Pausar ou continuar
keys-restart-exit = Reiniciar, sair
keys-draw = Comprar do monte
keys-undo-redo = Desfazer, refazer (também Ctrl+Z, Ctrl+Y)
keys-hint = Dica; de novo para jogá-la
keys-read-table = Ler a mesa em voz alta
keys-read-moves = Ler as jogadas possíveis
keys-show = Mostrar estas teclas
keys-use-shortcuts = Usar letras, dígitos e ? como atalhos
