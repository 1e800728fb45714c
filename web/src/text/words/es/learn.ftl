learn-title = Aprende de tus errores
learn-about = Posiciones de tus propias partidas en las que había una jugada mejor a la vista.
learn-game = Juego
learn-all = Todos
learn-puzzles = Ejercicios
learn-reviewing = El entrenador está repasando tus partidas…
learn-waiting =
    { $games ->
        [one] Se está analizando una partida más…
       *[other] Se están analizando { $games } partidas más…
    }
learn-solved = Resueltos: { $solved } de { $all }
learn-all-solved = Todos resueltos
learn-all-solved-about = Los ejercicios nuevos salen de las partidas que juegas. Puedes repetir cualquiera de estos.
learn-start = Resolver uno
learn-play = Jugar una partida
learn-when = { $day }, jugada { $move }
learn-solved-kind = Resuelto: { $kind }
learn-empty = Aún no hay errores de los que aprender. Cuando el entrenador encuentre uno en una partida terminada, lo pondrá aquí como ejercicio. <link>Juega una partida</link>

puzzle-of = { GAME($game) }, jugada { $move }
puzzle-set = Encuentra una jugada mejor
puzzle-about = Juégala en la mesa. No hace falta conocer ninguna carta oculta.
puzzle-same = Eso es lo que jugaste
puzzle-wrong = Hay una jugada mejor
puzzle-again = Prueba otra o pulsa «Verla».
puzzle-shown = Ahora juégala
puzzle-best = Esa es la jugada
puzzle-as-good = La tuya es casi igual de buena
puzzle-played = Jugaste
puzzle-yours = Tu respuesta
puzzle-show = Verla
puzzle-skip = Saltar
puzzle-review = Análisis
puzzle-next = Siguiente
