fair-title = Jogo limpo
fair-on-device = Este aparelho dá as cartas. Um recibo mostra a você que a mão não foi trocada, mas não prova nada a mais ninguém.
fair-commit = A banca embaralha
fair-commit-about = Ela sorteia um número secreto, a semente, e mostra a impressão digital dele. Se trocasse a semente depois, você veria.
fair-this-commitment = Compromisso desta partida
fair-next-commitment = Compromisso da próxima mão
fair-cut = Você corta o baralho
fair-cut-about = Seu navegador acrescenta uma semente própria, e as duas juntas decidem o embaralhamento.
fair-next-seed = Sua semente para a próxima mão
fair-type-seed = Digite sua própria semente
fair-type-seed-note = Deixe em branco para ter uma semente nova a cada vez, que a banca não pode prever.
fair-check = Você confere
fair-check-about =
    { DOOR() ->
        [site] Após a partida, a banca revela a semente dela, e esta página embaralha de novo para comparar. Para uma conferência independente, execute jackpeak verify no recibo.
       *[program] Após a partida, a banca revela a semente dela, e esta página embaralha de novo para comparar. Quem administra o servidor ainda pode ver as cartas.
    }
fair-seed-too-long = Uma semente pode ter { $most } bytes, e esta tem { $bytes }, então não será usada.
fair-empty = (vazia)

receipt-save = Salvar recibo
receipt-checking = Conferindo o recibo…
receipt-practice = Uma mão de treino não é secreta, então não há embaralhamento para conferir.
receipt-deal = Mão
receipt-failed = Este recibo não passa na conferência
receipt-partly = O embaralhamento confere com o recibo
receipt-fair = Jogo limpo, conferido neste navegador
receipt-commitment = Compromisso
receipt-server-seed = Semente da banca
receipt-client-seed = Sua semente
receipt-open = Conferir um recibo salvo
receipt-too-large = { $file } tem mais de 1 MB, grande demais para um recibo.
receipt-unsealed = { $file } não pode ser conferido: falta o compromisso, uma semente ou a mão.
receipt-not-json = { $file } não é um recibo: não pode ser lido como JSON.
receipt-no-seeds = Este recibo não passa na conferência. A banca deixou as sementes de fora.
receipt-verify = Com o arquivo, <b>jackpeak verify</b> confere as jogadas e o pagamento sem a banca.
receipt-by-browser = Conferido neste navegador
receipt-by-house = Conferido pela banca
receipt-by-nobody = Não conferido

receipt-bad-seed = A semente da banca não tem 64 dígitos hexadecimais.
receipt-commitment-shown = O compromisso é o que foi mostrado antes de dar as cartas.
receipt-commitment-not-shown = O compromisso não é o que foi mostrado antes de dar as cartas.
receipt-seed-sent = Sua semente é a que este navegador enviou.
receipt-seed-not-sent = Sua semente não é a que este navegador enviou.
receipt-other-kind = Este não é o tipo de mão que você pediu.
receipt-no-pledge = Este navegador não tem registro do que foi mostrado antes de dar as cartas.
receipt-seed-matches = A semente da banca confere com o compromisso.
receipt-seed-differs = A semente da banca não confere com o compromisso.
receipt-shuffle-matches = As duas sementes geram esta mão.
receipt-shuffle-differs = As duas sementes não geram esta mão.
receipt-cards-differ = Você viu cartas que não combinam com esta mão.
receipt-cards-match =
    { $cards ->
        [0] Esta mão tem as { $cards } cartas que você viu aqui, cada uma no seu lugar.
        [one] Esta mão tem, no lugar certo, { $cards } carta que você viu aqui.
       *[other] Esta mão tem as { $cards } cartas que você viu aqui, cada uma no seu lugar.
    }
receipt-as-recorded = As jogadas, a aposta e o pagamento são os que a banca registrou para esta partida.
receipt-not-as-recorded = As jogadas, a aposta ou o pagamento não são os que a banca registrou para esta partida.
receipt-unreadable = As jogadas e o pagamento não foram conferidos: faltam no recibo ou estão ilegíveis.
receipt-house-silent = As jogadas e o pagamento não foram conferidos.
