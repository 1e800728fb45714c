unknown-cause = Não foi possível fazer isso ({ $code }).

cause-already_won = A partida já está ganha.
cause-not_in_this_game = Essa jogada não existe em { GAME($game) }.
cause-stock_finished = Não dá mais para passar o monte de novo.
cause-not_in_play = { CAPITAL(CARD($card, form: "o")) } não está à vista na mesa.
cause-not_neighbour = { CAPITAL(CARD($card, form: "o")) } não vem logo antes nem logo depois { CARD($waste, form: "do") }.
cause-under_waste = Só a carta de cima do descarte pode ser movida.
cause-under_foundation = Só a carta de cima de uma fundação pode ser movida.
cause-covered = Tire primeiro as cartas de cima { CARD($card, form: "do") }.
cause-already_there = { CAPITAL(CARD($card, form: "o")) } já está aí.
cause-out_of_turn = A fundação de { SUIT($suit) } precisa agora { RANK($rank, form: "do") }.
cause-needs_king = Só um rei pode ir para uma coluna vazia.
cause-needs_flip = Vire primeiro a carta de cima da coluna { $pile }.
cause-does_not_build =
    { $colour ->
        [red] { CAPITAL(CARD($top, form: "o")) } só aceita { RANK($rank, form: "um") } de naipe vermelho.
       *[black] { CAPITAL(CARD($top, form: "o")) } só aceita { RANK($rank, form: "um") } de naipe preto.
    }
cause-ace_takes_nothing = Nenhuma carta pode ir sobre um ás.
cause-not_in_klondike = Essa jogada não existe no Klondike.
cause-nothing_to_draw = O monte e o descarte estão vazios.
cause-nothing_to_flip = A coluna { $pile } não tem carta fechada por cima.

cause-cards_unnamed =
    { $count ->
        [one] Diga primeiro qual carta está aberta.
       *[other] Diga primeiro quais cartas estão abertas.
    }
cause-best_over_guesses = É sua melhor aposta sem conhecer o descarte todo.
cause-card_twice = { CAPITAL(CARD($card, form: "o")) } está duas vezes na mesa.
cause-on_foundation_too = { CAPITAL(CARD($card, form: "o")) } já está na fundação, então não pode estar em outro lugar.
cause-broken_run = Na coluna { $pile }, { CARD($card, form: "o") } não pode ficar sobre { CARD($under, form: "o") }: as colunas descem alternando as cores.
cause-too_many_face_down =
    { $most ->
        [0] A coluna { $pile } não recebe nenhuma carta fechada.
        [one] A coluna { $pile } só recebe uma carta fechada.
       *[other] A coluna { $pile } só recebe { $most } cartas fechadas.
    }
cause-pile_too_long = A coluna { $pile } tem mais cartas abertas do que uma sequência do rei ao ás.
cause-foundation_too_high = A fundação de { SUIT($suit) } tem mais de 13 cartas.
cause-too_few_cards = A mesa tem { $count } das 52 cartas, ou seja, { $by } a menos.
cause-too_many_cards = A mesa tem { $count } cartas, ou seja, { $by } a mais.
cause-too_many_to_draw = Assim ficam { $count } cartas fora da mesa, mas o monte só recebe { $most }.
cause-covered_card_gone = Uma carta não pode ter saído enquanto outra ainda está sobre ela.
cause-wrong_layout = Essa não é a mesa deste jogo.
cause-not_a_table = Esse texto não é uma mesa deste jogo.
cause-table_is_won = Essa mesa já está ganha, então não há o que jogar.
cause-impossible_table = { $why }
cause-cards_unknown =
    { $count ->
        [one] O solucionador precisa de todas as cartas, e uma é desconhecida.
       *[other] O solucionador precisa de todas as cartas, e { $count } são desconhecidas.
    }

cause-not_a_card = “{ $text }” não é uma carta. Escreva as cartas como 7H ou TS.
cause-not_a_move = “{ $text }” não é uma jogada.
cause-not_a_pile = “{ $text }” não é uma pilha.
cause-not_a_deal_number = “{ $text }” não é um número de mão. Use um número inteiro de 1 a { $most }.
cause-not_a_game = “{ $text }” não é um dos nossos jogos.
cause-not_a_server_seed = A semente do servidor não tem 64 dígitos hexadecimais.
cause-not_a_commitment = O compromisso não tem 64 dígitos hexadecimais.
cause-seed_too_long = Uma semente pode ter { $most } bytes, e esta tem { $bytes }.
cause-not_a_deck =
    { $count ->
        [52] Uma mão tem cada uma das 52 cartas uma só vez.
       *[other] Uma mão tem 52 cartas, e esta tem { $count }.
    }
deck-repeated =
    { $times ->
        [2] { $card } aparece duas vezes.
       *[other] { $card } aparece { $times } vezes.
    }
deck-missing =
    { $count ->
        [one] Falta { $cards }.
       *[other] Faltam { $cards }.
    }
deck-missing-many = Faltam { $count } cartas.

cause-unknown_form = O Jackpeak não conhece esse formato de mão. Ele lê JSON do Solvitaire ou do lonelybot, tabuleiros do PySolFC, Klondike-Solver, MinimalKlondike e sigoden/klondike, os 156 dígitos do Klondike-Solver, um desenho de TriPeaks e 52 cartas por colunas ou por fileiras. As cartas de outro programa postas em uma só linha podem ser lidas como outra mão.
cause-no_deals = Nenhuma mão foi encontrada. O Jackpeak lê JSON do Solvitaire ou do lonelybot, tabuleiros do PySolFC, Klondike-Solver, MinimalKlondike e sigoden/klondike, os 156 dígitos do Klondike-Solver, um desenho de TriPeaks e 52 cartas por colunas ou por fileiras.
cause-several_deals = Aí há mais de uma mão. Ponha cada uma em sua própria linha.
cause-form_of_other_game =
    { $form ->
        [picture] Isso é um desenho de TriPeaks. Escolha primeiro esse jogo.
       *[other] Isso é uma mão de Klondike ou de Jackpot Vegas. Escolha primeiro um deles.
    }
cause-lists_without_keys = Estas listas não têm nome, então não mostram de que ponta se compra do monte. Use o arquivo inteiro, como o programa dele o escreveu.
cause-broken_json = O JSON tem um erro na linha { $line }, ou uma pilha ali não é uma lista de cartas.
cause-joined_board = Este tabuleiro do PySolFC perdeu as quebras de linha. Use-o como foi escrito, com uma pilha por linha.
cause-card_count = Uma mão tem 52 cartas, contando as desconhecidas, e esta tem { $count }.
cause-pile_count = Uma mesa tem 7 colunas, e esta tem { $count }.
cause-face_down_on_top = A coluna { $pile } tem uma carta fechada sobre uma aberta.
cause-digit_count = Uma mão em dígitos tem 156, três por carta, e esta tem { $count }.
cause-not_card_digits = { $text } não é uma carta: use um valor de 01 a 13 e depois um naipe de 1 a 4.
cause-picture_stock = Um desenho de TriPeaks tem uma carta de descarte sob os picos e depois um monte de 23.
cause-green_felt_number = O Jackpeak não lê os números de jogo do Green Felt. Cole as cartas, ou monte a mesa em “Ajuda com qualquer partida”.
cause-columns_out_of_line = As colunas deste tabuleiro perderam os espaços. Cole-o como foi escrito, com as letras.
cause-unplayable_move = { $text } não é uma jogada possível nesta mão.
cause-passed_over = Este texto não tem nenhuma mão, então foi ignorado.
cause-deal_in_comment = Isto é um comentário, então a mão ficou de fora.
cause-other_draw = O texto é para virar de { $draw } em { $draw }, e você escolheu outro jogo.
cause-line_too_long = A linha { $line } é longa demais para ser uma mão.
cause-too_many_bad_lines = A leitura parou após { $most } linhas seguidas que não são mãos.
cause-too_many_empty_lines = A leitura parou após { $most } linhas vazias.

cause-nothing_to_undo = Não há nada para desfazer.
cause-undo_too_far = Só a última jogada pode ser desfeita, e só se não virou nenhuma carta.
cause-no_undo = No TriPeaks, só dá para desfazer no treino.
cause-too_many_steps =
    Esta partida chegou ao limite de { $most } jogadas. Encerre-a para jogar outra.
cause-stale_step = A partida mudou nesse meio-tempo.
cause-paused = A partida está pausada.
cause-game_over = A partida terminou.
cause-not_over = A partida ainda não terminou.
cause-no_such_bet = { MONEY($pence) } não é uma das apostas.
cause-no_such_limit = Um limite de tempo vai de 1 a { $most } segundos, não { $seconds }.
cause-no_such_amount = O valor deve ser em libras, de 0.01 a 1000000, como 100 ou 2.50.
cause-low_balance = Uma aposta de { MONEY($bet) } é maior que seu saldo de { MONEY($balance) }.
cause-refill_not_needed = A recarga é para quando o saldo não cobre a aposta mínima. Você tem { MONEY($balance) }.
cause-no_player = Você não está conectado.
cause-no_game = Você não tem essa partida.
cause-unfinished_game = Termine ou encerre antes sua partida de { GAME($game) }.
cause-stale_commitment = Outra partida foi distribuída nesse meio-tempo. Tente de novo.
cause-key_reused = Houve uma confusão. Tente de novo.
cause-bad_key = Algo deu errado. Recarregue a página e tente de novo.
cause-practice_only = Isso é só para partidas de treino.
cause-not_relaxable = Só o TriPeaks sem limite de tempo pode ser tranquilo.
cause-no_puzzle = Não há exercício nessa jogada.
cause-no_chores = Só o Jackpot Vegas e o Klondike têm fundações.
cause-takes_no_limit = { GAME($game) } não tem limite de tempo.
cause-takes_no_bet = { GAME($game) } não tem aposta.
cause-takes_no_passes = No { GAME($game) } não se escolhe o número de passadas.
cause-passes_not_offered = O Klondike não é jogado com esse número de passadas ({ $passes }).
cause-daily_takes_no_passes = O desafio do dia não tem limite de passadas.
cause-passes_twice = O nome do jogo e o número de passadas não conferem.
cause-never_winnable = O { GAME($game) } é sempre distribuído ao acaso.
cause-winnable_practice = Escolha entre uma partida com solução que conta e o treino.
cause-not_a_marathon = A maratona é de TriPeaks e define as próprias mãos e tempos.
cause-retry_of_other_game = Essa não é uma partida de { GAME($game) }.
cause-no_such_grade = Uma mão é fácil, média ou difícil.
cause-not_a_date = Essa data não tem desafio do dia.
cause-day_not_begun = Esse dia ainda não começou. Confira a data deste aparelho.
cause-page_size = Uma página tem no máximo { $most } linhas.
cause-no_winnable_deal = Nenhuma mão com solução foi encontrada a tempo. Tente de novo.
cause-game_damaged = Esta partida está danificada. Se estava em andamento, qualquer aposta foi devolvida.
cause-hints_off = Aqui não há dicas em partidas com aposta.

cause-busy = O servidor está ocupado. Tente de novo em instantes.
cause-search_failed = Não deu certo. Tente de novo.
cause-disk_full =
    { DOOR() ->
        [site] Este navegador está sem espaço, então isso não foi salvo. Libere espaço no aparelho e tente de novo.
       *[program] O disco está cheio. Nada foi alterado.
    }
cause-damaged = As partidas salvas estão danificadas. Nada foi alterado.
cause-unavailable = Suas partidas estão inacessíveis no momento.
cause-storage_forbidden = Este navegador não deixa o Jackpeak guardar suas partidas. Permita os dados de sites ou saia da navegação privada.
cause-data_too_new = Suas partidas foram salvas por um Jackpeak mais novo e continuam intactas. Recarregue para obter essa versão.
cause-malformed = Algo deu errado. Recarregue a página e tente de novo.
cause-not_found = Não há nada neste endereço.
cause-wrong_method = Algo deu errado. Recarregue a página e tente de novo.
cause-too_large = Isso é grande demais para enviar.
cause-too_slow = O envio demorou demais. Tente de novo.
cause-foreign = Não dá para jogar Jackpeak neste endereço.
cause-other_user = Estas partidas são de outro usuário deste computador. Abra o Jackpeak você mesmo para jogar as suas.
cause-needs_https = Abra o Jackpeak em { $url }.
cause-rate_limited =
    { $seconds ->
        [one] Foram muitas tentativas seguidas. Tente de novo em { $seconds } segundo.
       *[other] Foram muitas tentativas seguidas. Tente de novo em { $seconds } segundos.
    }
cause-too_many_searches = O treinador precisa de um tempinho. Tente de novo em instantes.
cause-too_many_connections = O servidor está cheio agora. Tente de novo em instantes.

cause-no_accounts = Este Jackpeak é para um só jogador e não tem contas.
cause-other_player = Outra pessoa está conectada neste navegador agora, então nada foi feito.
cause-name_taken = Esse nome já está em uso.
cause-name_looks_alike = Esse nome é parecido demais com “{ $name }”, que já joga aqui.
cause-already_named = Você já tem um nome.
cause-wrong_password = O nome e a senha não conferem.
cause-name_length = O nome deve ter de { $least } a { $most } caracteres.
cause-password_length = A senha deve ter de { $least } a { $most } caracteres.
cause-name_invisible = Um nome não pode ter caracteres invisíveis.
cause-name_reserved = Esse nome é reservado. Escolha outro.
cause-name_no_letter = O nome precisa ter uma letra ou um número.
cause-not_named = Salve primeiro um nome e uma senha.
cause-not_your_password = Essa não é a sua senha.
cause-bad_link = Esse link de acesso já foi usado ou expirou. Peça um novo.

cause-save_too_large = Este arquivo é grande demais para ser uma cópia do Jackpeak. Nada foi alterado.
cause-save_too_new = Este arquivo foi salvo por um Jackpeak mais novo. Atualize este para carregá-lo. Nada foi alterado.
cause-not_a_save = Este arquivo não é uma cópia do Jackpeak. Nada foi alterado.
cause-save_damaged = Esta cópia está danificada. Nada foi alterado.
cause-shared_house =
    Em um servidor compartilhado, não dá para carregar um arquivo nem recomeçar do zero.
cause-moves_without_digits = As jogadas após -M só são feitas se os dígitos da mão estiverem na mesma linha de comando.
