save-heading = Suas partidas
save-about = Uma cópia guarda seu saldo, seus recordes e as partidas em andamento. Ela abre em qualquer aparelho.
save-to-file = Salvar em arquivo
save-load = Carregar um arquivo
save-afresh = Recomeçar do zero
save-checking = Conferindo o arquivo…
save-keep = Manter o que tenho
save-load-title = Carregar este arquivo?
save-load-about = Ele substitui seu saldo, o jackpot, seus recordes e qualquer partida em andamento neste aparelho. Não dá para desfazer.
save-load-confirm = Substituir pelo arquivo
save-here = Aqui, agora
save-in-file = No arquivo
save-balance = Saldo
save-jackpot = Jackpot
save-unfinished = Partidas em andamento
save-saved =
    { $games ->
        [0] Salvo em { $when }, com { $games } partidas.
        [one] Salvo em { $when }, com { $games } partida.
       *[other] Salvo em { $when }, com { $games } partidas.
    }
save-set-aside =
    { $games ->
        [one] Uma está danificada e não pode ser aberta.
       *[other] { $games } estão danificadas e não podem ser abertas.
    }
save-afresh-title = Recomeçar do zero?
save-afresh-about = Seu saldo de { MONEY($balance) }, o jackpot, seus recordes e qualquer partida em andamento serão apagados para sempre. Salve antes em um arquivo, caso queira tê-los de volta.
save-afresh-confirm = Apagar e recomeçar
save-in-doubt =
    Não veio resposta, mas pode ter dado certo. Veja seu saldo e seu histórico antes de tentar de
    novo.
