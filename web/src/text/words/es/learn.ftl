learn-title = Aprende de tus errores
learn-about = Encuentra las jugadas que se te escaparon en tus partidas.
learn-game = Juego
learn-all = Todos
learn-all-kinds = Todos los ejercicios
learn-puzzles = Ejercicios
learn-reviewing = El entrenador está repasando tus partidas…
learn-waiting =
    { $games ->
        [one] Se está analizando una partida más…
       *[other] Se están analizando { $games } partidas más…
    }
learn-solved = Resueltos: { $solved } de { $all }
learn-solved-list = Ejercicios resueltos
learn-all-solved = Todos resueltos
learn-all-solved-about = Juega más partidas para tener ejercicios nuevos.
learn-start = Resolver uno
learn-play = Jugar una partida
learn-empty =
    Aún no hay ejercicios. Salen de los errores de tus partidas. <link>Juega una partida</link>

puzzle-set = Encuentra una jugada mejor
puzzle-about = Juégala en la mesa.
puzzle-same = Eso es lo que jugaste
puzzle-wrong = Hay una jugada mejor
puzzle-again = Prueba otra.
puzzle-shown = Ahora juégala
puzzle-best = Esa es la jugada
puzzle-as-good = La tuya es casi igual de buena
puzzle-played = Jugaste
puzzle-yours = Tu respuesta
puzzle-show = Verla
puzzle-skip = Saltar
puzzle-review = Análisis
puzzle-next = Siguiente
