ui-close = Fechar
ui-loading = Carregando…
ui-ask-again = Tentar de novo
ui-reload = Recarregar
ui-go-to-lobby = Ir para o início
ui-page-title = { $title } · Jackpeak
ui-sound-on = Ligar o som
ui-sound-off = Desligar o som
ui-file-ready = Pronto: toque para salvar
ui-went-wrong = Algo deu errado. Tente de novo.
ui-unreachable =
    { DOOR() ->
        [site] Não é possível agora. Tente de novo.
       *[program] Não é possível acessar o servidor.
    }
ui-out-of-touch =
    { DOOR() ->
        [site] O Jackpeak não terminou de carregar. Tentando de novo…
       *[program] Não é possível acessar o servidor. Tentando de novo…
    }

player-title =
    { $change ->
        [signed-in] Você entrou
        [signed-out] Você saiu
        [deleted] Dados excluídos
        [loaded] Cópia carregada
        [afresh] Um novo começo
        [not-deleted] Nada foi excluído
        [replaced] Outro jogador
       *[ended] Sessão encerrada
    }
player-signed-in = Você entrou em outra aba, então esta também mudou de jogador.
player-signed-out = Você saiu da conta em outra aba. Agora está jogando como um novo visitante.
player-deleted = Você excluiu seus dados em outra aba. Agora está jogando como um novo visitante.
player-loaded =
    { $elsewhere ->
        [yes] Uma cópia foi carregada em outra aba. O saldo e as partidas dela agora são seus.
       *[no] O saldo e as partidas da cópia agora são seus.
    }
player-afresh =
    { $elsewhere ->
        [yes] Você recomeçou do zero em outra aba. O saldo e as partidas anteriores foram apagados.
       *[no] Você recomeçou do zero. O saldo e as partidas anteriores foram apagados.
    }
player-ended = Sua sessão terminou, então você agora joga como um novo visitante. Se tiver um nome, entre para voltar às suas partidas.
player-not-deleted = Este navegador não estava mais conectado como esse jogador, então os dados dele estão intactos. Entre de novo para excluí-los.
player-perhaps-deleted = A conexão caiu, mas é bem provável que seus dados tenham sido excluídos. Se ainda der para entrar, não foram.
player-replaced = Este navegador agora está conectado como outro jogador, então esta aba mostra o saldo e as partidas dele.
player-continue = Continuar
