practice-title = Práctica
practice-about = Deshaz cuanto quieras. La práctica no afecta a tu dinero ni a tus récords.
practice-clock = Reloj
practice-no-clock = Sin reloj
practice-game = Juego
practice-resume = Seguir
practice-link-no-game = Ese enlace no es de un juego de Jackpeak.
practice-winnable = Reparto ganable
practice-winnable-about = Todos se pueden ganar.
practice-easy-about = Se suele ganar
practice-medium-about = Exige atención
practice-hard-about = Rara vez se gana
practice-own = Elige un reparto
practice-number = Número de reparto
practice-deal = Repartir
practice-deal-number = Repartir este número
practice-paste = Pegar un reparto
practice-cards = 52 cartas, un enlace compartido o un reparto de otro programa
practice-order =
    { $order ->
        [peaks] Las cartas van fila a fila desde las cimas; luego la del descarte, y luego el mazo en el orden en que se roba.
        [rows] Las cartas van como al repartir a mano: una a cada columna y vuelta a empezar; luego el mazo en el orden en que se roba.
       *[piles] Las cartas van columna a columna desde la izquierda, cada una desde el fondo; luego el mazo en el orden en que se roba.
    }
practice-order-choice = Orden de las cartas
practice-by-piles = Por columnas
practice-by-rows = Por filas
practice-open-file = Abrir un archivo de repartos
practice-preview = Vista previa del reparto
practice-read-as =
    { $unknown ->
        [0] Leído como: { $form }.
       *[other] Leído como: { $form }. Cartas desconocidas: { $unknown }.
    }
practice-at-line = Línea { $line }: { $why }
practice-previous = Reparto anterior
practice-next = Reparto siguiente
practice-one-of =
    { $more ->
        [yes] { $number } de los primeros { $count }
       *[no] { $number } de { $count }
    }
practice-deal-cards = Repartir estas cartas
practice-too-long = Es demasiado largo para ser un reparto. Pega sus 52 cartas o un enlace compartido.
practice-link-refused = No se puede abrir el reparto compartido.
practice-unfinished = Tienes una práctica de { GAME($game) } sin acabar. Si empiezas otra, esa terminará.
practice-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }
practice-best-streak =
    { $days ->
        [one] Mejor: { $days } día
       *[other] Mejor: { $days } días
    }

calendar-previous = Mes anterior
calendar-next = Mes siguiente
calendar-day =
    { $result ->
        [won] { $day }, { $stars }
        [tried] { $day }, intentado
       *[none] { $day }
    }

begun-title = ¿Terminar tu partida de práctica?
begun-detail = Tu partida de { GAME($game) } está en curso ({ $name }). Si empiezas otra, esta terminará.
begun-first-attempt = Es tu primer intento, el único que entra en la clasificación del día.
begun-replace = Terminarla y repartir
begun-counted-title = ¿Terminar la partida empezada?
begun-counted-detail = Contará como perdida.
begun-clock-title = Este reparto está en curso
begun-clock-detail = No puedes cambiar el reloj a mitad de partida.
begun-with-clock = Empezar de nuevo con { $limit }
begun-without-clock = Empezar de nuevo sin reloj
begun-resume = Seguir con ella
