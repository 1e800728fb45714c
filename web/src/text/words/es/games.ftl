game-cannot-open = No se puede abrir esta partida
game-waiting = Un momento
game-waiting-detail = Esperando la conexión.
game-announcements = Avisos
game-menu = Menú
game-rules = Reglas
game-settings = Ajustes
game-sound = Sonido
game-keys = Teclas
game-fair-deals = Repartos limpios
game-practice = Práctica
game-lobby = Inicio
game-undo = Deshacer
game-undo-marks = Deshacer esto cuenta como ayuda
game-redo = Rehacer
game-step-back = Retroceder
game-end = Terminar
game-keep-playing = Seguir jugando
game-dismiss = Ocultar
game-with-help = Con ayuda
game-paused = En pausa
game-paused-spoken = En pausa.
game-resume = Continuar
game-paused-out-of-touch = Tu partida te espera, y no pierdes tiempo.
game-ending = Terminando
game-ending-out-of-touch = Deja esta pestaña abierta hasta que vuelva la conexión.

game-hint = Pista
game-hint-play = Jugarla
game-hint-draw = Robar
game-hint-again = Pulsa Pista otra vez para jugarla.
game-hint-spoken =
    { $move ->
        [none] Pista: detente aquí. { $reason } { $expectation }.
       *[some] Pista: { $move }. { $reason } { $expectation }.
    }
game-hint-late = La pista llegó después de tu jugada. Decía: { $reason }
game-hint-marked = Esta partida cuenta ahora como jugada con ayuda.
game-hint-week =
    { $cards ->
        [one] Con una pista, esta partida cuenta { $cards } carta en la tabla de la semana.
       *[other] Con una pista, esta partida cuenta { $cards } cartas en la tabla de la semana.
    }

game-deal-retry = Reintento
game-deal-graded =
    { $grade ->
        [easy] Fácil
        [medium] Medio
       *[hard] Difícil
    }
game-deal-numbered = N.º { $number }
game-deal-own = Tu reparto
game-light =
    { $state ->
        [winnable] Ganable
        [unwinnable] Perdida
        [unknown] Incierta
        [checking] Mirando
       *[off] ¿Ganable?
    }
game-light-title = ¿Aún se puede ganar esta partida?
game-verdict =
    { $verdict ->
        [winnable] Esta partida aún se puede ganar.
        [unwinnable] Esta partida ya no se puede ganar desde aquí.
       *[unknown] Es difícil saber si esta partida se puede ganar.
    }
game-stop = Parar
game-show-win = Solución
game-show-win-title = Muéstrame cómo ganar
game-share = Enviar
game-share-title = Compartir este reparto

keys-arrows = Flechas
keys-enter = Intro
keys-space = Espacio
keys-escape = Esc
keys-among-piles = Moverse entre montones y cartas
keys-as-click = Jugar o voltear la carta, como con un clic
keys-pick-up = Tomar una carta o soltarla
keys-put-back = Devolverla a su sitio
keys-to-pile = Ir a una columna o a las bases, o dejar allí la carta tomada
keys-to-waste = Ir al descarte
keys-send-safe = Subir las cartas seguras a las bases (también con clic derecho o pulsación larga en el tapete)
keys-finish = Completar una victoria segura, o cobrar si no quedan jugadas útiles
keys-new-end = Nueva partida, terminar
keys-among-uncovered = Moverse entre las cartas libres
keys-play = Jugar la carta
keys-play-rank = Jugar la carta de ese valor
keys-pause = Pausar o continuar
keys-restart-exit = Reiniciar, salir
keys-draw = Robar del mazo
keys-undo-redo = Deshacer, rehacer (también Ctrl+Z, Ctrl+Y)
keys-hint = Pista; otra vez para jugarla
keys-read-table = Leer la mesa en voz alta
keys-read-moves = Leer las jugadas posibles
keys-show = Mostrar estas teclas
keys-use-shortcuts = Usar letras, dígitos y ? como atajos
