coach-measure =
    { $measure ->
        [points] Puntos de serie
        [moves] Jugadas
       *[cards] Cartas
    }
coach-you = Tú
coach-name = Entrenador
coach-best =
    { $exact ->
        [no] Mejor hallado
       *[yes] Mejor posible
    }
coach-standing =
    { $standing ->
        [ahead] Superas al entrenador.
        [level] Empatas con el entrenador.
       *[behind] El entrenador te supera.
    }

coach-line =
    { $whose ->
        [best] Mejor línea
       *[coach] Partida del entrenador
    }
coach-line-found = Mejor línea hallada
coach-line-parts = Se aparta de tu partida en la jugada { $move }.
coach-line-same = Tú también hiciste todas estas jugadas.
coach-line-gone = Esta partida la jugó un entrenador anterior y no se puede mostrar.
coach-line-decline = Ahora no
coach-line-agree = Ver
coach-line-play =
    { $playing ->
        [yes] Pausar
       *[no] Reproducir
    }
coach-line-leave = Volver a tu partida

coach-record = Contra el entrenador
coach-record-empty = Termina una partida sin ayuda y el entrenador jugará las mismas cartas.
coach-tally =
    { $standing ->
        [ahead] Por delante
        [level] Empate
       *[behind] Por detrás
    }
coach-latest = Tus últimas partidas, desde la más antigua
coach-strip = Últimas partidas: { $ahead } por delante, { $level } en empate, { $behind } por detrás.
coach-trend =
    { $way ->
        [up] Igualaste o superaste al entrenador en { $now } de tus últimas { $games } partidas, frente a solo { $before } antes.
        [down] Igualaste o superaste al entrenador en { $now } de tus últimas { $games } partidas, frente a { $before } antes.
       *[same] Igualaste o superaste al entrenador en { $now } de tus últimas { $games } partidas, igual que antes.
    }
