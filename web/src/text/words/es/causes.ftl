unknown-cause = No se ha podido hacer ({ $code }).

cause-already_won = La partida ya está ganada.
cause-not_in_this_game = Esa jugada no existe en { GAME($game) }.
cause-stock_finished = No puedes dar otra vuelta al mazo.
cause-not_in_play = { CAPITAL(CARD($card, form: "el")) } no está boca arriba en la mesa.
cause-not_neighbour = { CAPITAL(CARD($card, form: "el")) } no va justo antes ni después { CARD($waste, form: "del") }.
cause-under_waste = Solo se puede mover la carta superior del descarte.
cause-under_foundation = Solo se puede mover la carta superior de una base.
cause-covered = Quita primero las cartas que hay sobre { CARD($card, form: "el") }.
cause-already_there = { CAPITAL(CARD($card, form: "el")) } ya está ahí.
cause-out_of_turn = La base de { SUIT($suit) } necesita ahora { RANK($rank, form: "el") }.
cause-needs_king = En una columna vacía solo puede ir un rey.
cause-needs_flip = Voltea primero la carta superior de la columna { $pile }.
cause-does_not_build =
    { $colour ->
        [red] { CAPITAL(CARD($top, form: "el")) } solo admite { RANK($rank, form: "un") } de palo rojo.
       *[black] { CAPITAL(CARD($top, form: "el")) } solo admite { RANK($rank, form: "un") } de palo negro.
    }
cause-ace_takes_nothing = Sobre un as no puede ir ninguna carta.
cause-not_in_klondike = Esa jugada no existe en Klondike.
cause-nothing_to_draw = El mazo y el descarte están vacíos.
cause-nothing_to_flip = La columna { $pile } no tiene arriba ninguna carta boca abajo.

cause-cards_unnamed =
    { $count ->
        [one] Indica primero qué carta está boca arriba.
       *[other] Indica primero qué cartas están boca arriba.
    }
cause-best_over_guesses = Es tu mejor opción sin conocer todo el descarte.
cause-card_twice = { CAPITAL(CARD($card, form: "el")) } está dos veces en la mesa.
cause-on_foundation_too = { CAPITAL(CARD($card, form: "el")) } está en su base, así que no puede estar en otro sitio.
cause-broken_run = En la columna { $pile }, { CARD($card, form: "el") } no puede estar sobre { CARD($under, form: "el") }: las columnas van de mayor a menor, alternando colores.
cause-too_many_face_down =
    { $most ->
        [0] A la columna { $pile } no se le reparte ninguna carta boca abajo.
        [one] A la columna { $pile } solo se le reparte una carta boca abajo.
       *[other] A la columna { $pile } solo se le reparten { $most } cartas boca abajo.
    }
cause-pile_too_long = La columna { $pile } tiene más cartas boca arriba que una escalera del rey al as.
cause-foundation_too_high = La base de { SUIT($suit) } tiene más de 13 cartas.
cause-too_few_cards =
    { $by ->
        [one] La mesa tiene { $count } de las 52 cartas: falta { $by }.
       *[other] La mesa tiene { $count } de las 52 cartas: faltan { $by }.
    }
cause-too_many_cards =
    { $by ->
        [one] La mesa tiene { $count } cartas: sobra { $by }.
       *[other] La mesa tiene { $count } cartas: sobran { $by }.
    }
cause-too_many_to_draw = Así quedan { $count } cartas fuera de la mesa, pero solo se reparten { $most } para robar.
cause-covered_card_gone = Una carta no puede haber salido mientras otra sigue encima.
cause-wrong_layout = Esa no es la mesa de este juego.
cause-not_a_table = Ese texto no es una mesa de este juego.
cause-table_is_won = Esa mesa ya está ganada, así que no queda nada por jugar.
cause-impossible_table = { $why }
cause-cards_unknown =
    { $count ->
        [one] El solucionador necesita todas las cartas, y una no se conoce.
       *[other] El solucionador necesita todas las cartas, y { $count } no se conocen.
    }

cause-not_a_card = «{ $text }» no es una carta. Escribe las cartas como 7H o TS.
cause-not_a_move = «{ $text }» no es una jugada.
cause-not_a_pile = «{ $text }» no es un montón.
cause-not_a_deal_number = «{ $text }» no es un número de reparto. Debe ser un entero del 1 al { $most }.
cause-not_a_game = «{ $text }» no es uno de nuestros juegos.
cause-not_a_server_seed = La semilla del servidor no tiene 64 dígitos hexadecimales.
cause-not_a_commitment = El compromiso no tiene 64 dígitos hexadecimales.
cause-seed_too_long = Una semilla puede ocupar { $most } bytes, y esta ocupa { $bytes }.
cause-not_a_deck =
    { $count ->
        [52] Un reparto tiene cada una de las 52 cartas una sola vez.
       *[other] Un reparto tiene 52 cartas, y este tiene { $count }.
    }
deck-repeated =
    { $times ->
        [2] { $card } aparece dos veces.
       *[other] { $card } aparece { $times } veces.
    }
deck-missing =
    { $count ->
        [one] Falta { $cards }.
       *[other] Faltan { $cards }.
    }
deck-missing-many = Faltan { $count } cartas.

cause-unknown_form = Jackpeak no conoce ese formato de reparto. Lee JSON de Solvitaire o de lonelybot, tableros de PySolFC, Klondike-Solver, MinimalKlondike y sigoden/klondike, los 156 dígitos de Klondike-Solver, un dibujo de TriPeaks y 52 cartas por columnas o por filas. Las cartas de otro programa puestas en una sola línea pueden leerse como un reparto distinto.
cause-no_deals = No se ha encontrado ningún reparto. Jackpeak lee JSON de Solvitaire o de lonelybot, tableros de PySolFC, Klondike-Solver, MinimalKlondike y sigoden/klondike, los 156 dígitos de Klondike-Solver, un dibujo de TriPeaks y 52 cartas por columnas o por filas.
cause-several_deals = Ahí hay más de un reparto. Pon cada uno en su propia línea.
cause-form_of_other_game =
    { $form ->
        [picture] Eso es un dibujo de TriPeaks. Elige primero ese juego.
       *[other] Eso es un reparto de Klondike o de Jackpot Vegas. Elige primero uno de ellos.
    }
cause-lists_without_keys = Estas listas no tienen nombre, así que no indican por qué extremo se roba del mazo. Usa el archivo entero, tal como lo escribió su programa.
cause-broken_json = El JSON tiene un error en la línea { $line }, o un montón de esa línea no es una lista de cartas.
cause-joined_board = Este tablero de PySolFC ha perdido los saltos de línea. Ponlo tal como se escribió, con un montón en cada línea.
cause-card_count = Un reparto tiene 52 cartas, contando las desconocidas, y este tiene { $count }.
cause-pile_count = Una mesa tiene 7 columnas, y esta tiene { $count }.
cause-face_down_on_top = La columna { $pile } tiene una carta boca abajo sobre una boca arriba.
cause-digit_count = Un reparto en dígitos tiene 156, tres por carta, y este tiene { $count }.
cause-not_card_digits = { $text } no es una carta: debe ser un valor del 01 al 13 y luego un palo del 1 al 4.
cause-picture_stock = Un dibujo de TriPeaks tiene una carta de descarte bajo los picos y luego un mazo de 23.
cause-green_felt_number = Jackpeak no lee los números de partida de Green Felt. Pega las cartas, o introduce la mesa en «Ayuda con cualquier partida».
cause-columns_out_of_line = Las columnas de este tablero han perdido sus espacios. Pégalo tal como se escribió, con sus letras.
cause-unplayable_move = { $text } no es una jugada posible en este reparto.
cause-passed_over = Este texto no tiene ningún reparto, así que se ha omitido.
cause-deal_in_comment = Es un comentario, así que su reparto se ha omitido.
cause-other_draw = El texto es para robar de { $draw } en { $draw }, y has elegido otro juego.
cause-line_too_long = La línea { $line } es demasiado larga para ser un reparto.
cause-too_many_bad_lines = La lectura se detuvo tras { $most } líneas seguidas que no son repartos.
cause-too_many_empty_lines = La lectura se detuvo tras { $most } líneas vacías.

cause-nothing_to_undo = No hay nada que deshacer.
cause-undo_too_far = Solo se puede deshacer la última jugada, y solo si no volteó ninguna carta.
cause-no_undo = En TriPeaks solo se puede deshacer en la práctica.
cause-too_many_steps =
    Esta partida ha llegado al límite de { $most } jugadas. Termínala para jugar otra.
cause-stale_step = La partida ha cambiado mientras tanto.
cause-paused = La partida está en pausa.
cause-game_over = La partida ha terminado.
cause-not_over = La partida aún no ha terminado.
cause-no_such_bet = { MONEY($pence) } no es una de las apuestas.
cause-no_such_limit = Un límite de tiempo va de 1 a { $most } segundos, no { $seconds }.
cause-no_such_amount = Un importe va en libras, de 0.01 a 1000000, como 100 o 2.50.
cause-low_balance = Una apuesta de { MONEY($bet) } supera tu saldo de { MONEY($balance) }.
cause-refill_not_needed = La recarga es para cuando no alcanza ni para la apuesta mínima. Tienes { MONEY($balance) }.
cause-no_player = No has iniciado sesión.
cause-no_game = No tienes esa partida.
cause-unfinished_game = Termina primero tu partida de { GAME($game) }.
cause-stale_commitment = Mientras tanto se ha repartido otra partida. Inténtalo de nuevo.
cause-key_reused = Ha habido una confusión. Inténtalo de nuevo.
cause-bad_key = Algo ha fallado. Recarga la página e inténtalo de nuevo.
cause-practice_only = Eso es solo para partidas de práctica.
cause-not_relaxable = Solo una partida de TriPeaks sin límite de tiempo puede ser relajada.
cause-no_puzzle = No hay ejercicio en esa jugada.
cause-no_chores = Solo Jackpot Vegas y Klondike tienen bases.
cause-takes_no_limit = { GAME($game) } no tiene límite de tiempo.
cause-takes_no_bet = En { GAME($game) } no se apuesta.
cause-takes_no_passes = En { GAME($game) } no se elige el número de vueltas.
cause-passes_not_offered = Klondike no se reparte con ese número de vueltas ({ $passes }).
cause-daily_takes_no_passes = El reto del día no tiene límite de vueltas.
cause-passes_twice = El nombre del juego y su número de vueltas no coinciden.
cause-never_winnable = { GAME($game) } siempre se reparte al azar.
cause-winnable_practice = Elige entre una partida ganable que cuente y la práctica.
cause-not_a_marathon = Un maratón es de TriPeaks y fija sus propios repartos y tiempos.
cause-retry_of_other_game = Esa no es una partida de { GAME($game) }.
cause-no_such_grade = Un reparto es fácil, medio o difícil.
cause-not_a_date = Esa fecha no tiene reto del día.
cause-day_not_begun = Ese día aún no ha empezado. Comprueba la fecha de este dispositivo.
cause-page_size = Una página tiene como máximo { $most } líneas.
cause-no_winnable_deal = No se ha encontrado a tiempo un reparto ganable. Inténtalo de nuevo.
cause-game_damaged = Esta partida está dañada. Si estaba sin terminar, se ha devuelto la apuesta que hubiera.
cause-hints_off = Aquí no hay pistas en las partidas con apuesta.

cause-busy = El servidor está ocupado. Inténtalo de nuevo en un momento.
cause-search_failed = No ha funcionado. Inténtalo de nuevo.
cause-disk_full =
    { DOOR() ->
        [site] A este navegador no le queda espacio, así que eso no se ha guardado. Libera espacio en el dispositivo e inténtalo de nuevo.
       *[program] El disco está lleno. No se ha cambiado nada.
    }
cause-damaged = Las partidas guardadas están dañadas. No se ha cambiado nada.
cause-unavailable = Ahora mismo no se puede acceder a tus partidas.
cause-storage_forbidden = Este navegador no deja que Jackpeak guarde tus partidas. Permite los datos de sitios o sal de la navegación privada.
cause-data_too_new = Tus partidas las guardó un Jackpeak más nuevo, y no se han tocado. Recarga para obtener esa versión.
cause-malformed = Algo ha fallado. Recarga la página e inténtalo de nuevo.
cause-not_found = No hay nada en esta dirección.
cause-wrong_method = Algo ha fallado. Recarga la página e inténtalo de nuevo.
cause-too_large = Eso es demasiado grande para enviarlo.
cause-too_slow = El envío ha tardado demasiado. Inténtalo de nuevo.
cause-foreign = En esta dirección no se puede jugar a Jackpeak.
cause-other_user = Estas partidas son de otro usuario de este ordenador. Inicia Jackpeak tú para jugar las tuyas.
cause-needs_https = Abre Jackpeak en { $url }.
cause-rate_limited =
    { $seconds ->
        [one] Demasiados intentos seguidos. Prueba de nuevo en { $seconds } segundo.
       *[other] Demasiados intentos seguidos. Prueba de nuevo en { $seconds } segundos.
    }
cause-too_many_searches = El entrenador necesita un respiro. Inténtalo de nuevo en un momento.
cause-too_many_connections = El servidor está lleno ahora mismo. Inténtalo de nuevo en un momento.

cause-no_accounts = Este Jackpeak es para un solo jugador y no tiene cuentas.
cause-other_player = Ahora hay otra persona con la sesión iniciada en este navegador, así que no se ha hecho nada.
cause-name_taken = Ese nombre ya está en uso.
cause-name_looks_alike = Ese nombre se parece demasiado a «{ $name }», que ya juega aquí.
cause-already_named = Ya tienes un nombre.
cause-wrong_password = El nombre y la contraseña no coinciden.
cause-name_length = Un nombre tiene de { $least } a { $most } caracteres.
cause-password_length = Una contraseña tiene de { $least } a { $most } caracteres.
cause-name_invisible = Un nombre no puede llevar caracteres invisibles.
cause-name_reserved = Ese nombre está reservado. Elige otro.
cause-name_no_letter = Un nombre necesita una letra o un dígito.
cause-not_named = Guarda primero un nombre y una contraseña.
cause-not_your_password = Esa no es tu contraseña.
cause-bad_link = Ese enlace de acceso ya se ha usado o ha caducado. Pide uno nuevo.

cause-save_too_large = Este archivo es demasiado grande para ser una copia de Jackpeak. No se ha cambiado nada.
cause-save_too_new = Este archivo lo guardó un Jackpeak más nuevo. Actualiza este para cargarlo. No se ha cambiado nada.
cause-not_a_save = Este archivo no es una copia de Jackpeak. No se ha cambiado nada.
cause-save_damaged = Esta copia está dañada. No se ha cambiado nada.
cause-shared_house = En un servidor compartido no puedes cargar un archivo ni empezar de cero.
cause-moves_without_digits = Las jugadas tras -M solo se aplican si los dígitos del reparto están en la misma línea de comandos.
