setup-title = Ayuda con cualquier partida
setup-offer = ¿Te has atascado en otra aplicación o con una baraja de verdad? Muestra al entrenador las cartas que ves.
setup-open = Colocar las cartas

setup-rules = Reglas y objetivo
setup-rules-done = Listo
setup-pass = Vuelta { $pass }
setup-which-pass = La vuelta en la que estás
setup-places = Lugar de la mesa
setup-cards = Carta que indicar
setup-card = { CAPITAL(CARD($card)) }
setup-place =
    { $which ->
        [top] { PILE($pile) }, carta superior
        [under] { PILE($pile) }, carta { $number } desde arriba
        [down] { PILE($pile) }, carta boca abajo { $number }
       *[card] { PILE($pile) }, carta { $number }
    }
setup-place-peak = fila { $row }, carta { $number }
setup-holds =
    { CAPITAL($place) }: { $card ->
        [unknown] desconocida
        [empty] sin carta
       *[named] { CARD($card) }
    }.
setup-choose = Elige una carta: { $place }
setup-ask-pile =
    { CAPITAL(PILE($pile)) }: { $end ->
        [yes] última carta de la escalera
       *[no] primera carta boca arriba
    }
setup-ask-about =
    { $about ->
        [foundations] ¿Qué hay en las bases?
        [suits] ¿Cuáles de estas tienes?
       *[stock] ¿Cuántas cartas hay en el mazo?
    }
setup-face-down =
    { $end ->
        [yes] ¿Sin escalera? Toca cuántas hay boca abajo:
       *[no] Cartas boca abajo que tiene debajo:
    }
setup-run-tip = De una escalera bastan la primera carta y la última.
setup-foundations-tip = Toca la carta superior de cada una.
setup-peaks-tip = Bastan las cartas boca arriba. Toca un lugar de la mesa para saltar a él.
setup-stock-tip = Cuenta solo las que quedan por robar. Las demás están en el descarte.
setup-typing = También puedes teclear: 7h para una carta, 3 e Intro para un número, Intro para seguir.
setup-dealt = Recién repartida, sin jugadas
setup-key =
    { $key ->
        [empty] Sin cartas
        [gone] Ya ha salido
        [unknown] No lo sé
        [alone] Solo esta carta
       *[done] No hay más
    }
setup-ready = Todo listo para el entrenador
setup-wrong = Algo no cuadra
setup-about = Toca cualquier parte de la mesa para cambiarla.
setup-name-hidden = Indicar las cartas boca abajo
setup-undo = Deshacer
setup-clear = Nueva mesa
setup-ask = Pedir consejo
setup-used = { CAPITAL(CARD($card, form: "el")) } ya está en la mesa.
setup-not-there = { CAPITAL(CARD($card, form: "el")) } no puede estar ahí.

goal-title = Objetivo
goal-figure =
    { $figure ->
        [most] Como máximo
        [least] Como mínimo
        [by_move] Hasta la jugada
        [count] Cuántas cartas
        [rank] Valor
        [peak] Pico
       *[card] Carta
    }
goal-peak =
    { $peak ->
        [1] Pico izquierdo
        [2] Pico central
       *[3] Pico derecho
    }
goal-earlier-run = La mesa no muestra rachas anteriores. Si ya la lograste, elige «{ $goal }».
goal-so-far =
    { $counted ->
        [points] Puntos que llevas
        [run] Racha que llevas
        [taken] Cartas que llevas
       *[moves] Jugadas que llevas
    }

along-coach = Jugada del entrenador
along-solver = La mejor jugada
along-thinking = Pensando…
along-move = { CAPITAL($move) }
along-odds = { CAPITAL($odds) }.
along-stop = Detente aquí
along-won = Esa partida está ganada
along-which = ¿Qué carta ha salido? ({ $place })
along-used = { CAPITAL(CARD($card, form: "el")) } ya está en la mesa. Si fue un error, corrígelo con el lápiz.
along-unseen = No la veo
along-blind = El entrenador necesita una carta a la vista en el descarte.
along-follow = Ya la he jugado
along-else = Hice otra jugada
along-what-else = ¿Qué has jugado?
along-else-tip = También puedes mover las cartas en la mesa.
along-correct = Corregir una carta
along-which-wrong = ¿Qué carta está mal?
along-really = ¿No es { CARD($card, form: "el") }? Elige la correcta
along-edit = Cambiar la mesa
along-verdict =
    { $verdict ->
        [winnable] Esta partida se puede ganar.
        [unwinnable]
            { $exact ->
                [yes] Esta partida no se puede ganar. El máximo de cartas es { $cards }.
               *[no] Esta partida no se puede ganar.
            }
        [unknown] Es muy difícil saber si esta partida se puede ganar.
       *[waiting] Comprobando si se puede ganar…
    }
along-use-line = Mejores jugadas
along-use-coach = Entrenador
along-practise = Practicarla
