save-heading = Tus partidas
save-about = Una copia guarda tu saldo, tus récords y tus partidas sin acabar. Se carga en cualquier dispositivo.
save-to-file = Guardar en un archivo
save-load = Cargar un archivo
save-afresh = Empezar de cero
save-checking = Comprobando el archivo…
save-keep = Conservar lo que tengo
save-load-title = ¿Cargar este archivo?
save-load-about = Sustituye tu saldo, el bote, tus récords y cualquier partida sin acabar de este dispositivo. No se puede deshacer.
save-load-confirm = Sustituir por el archivo
save-here = Ahora aquí
save-in-file = En el archivo
save-balance = Saldo
save-jackpot = Bote
save-unfinished = Partidas sin acabar
save-saved =
    { $games ->
        [one] Guardado el { $when }, con { $games } partida.
       *[other] Guardado el { $when }, con { $games } partidas.
    }
save-set-aside =
    { $games ->
        [one] Una está dañada y no se puede abrir.
       *[other] { $games } están dañadas y no se pueden abrir.
    }
save-afresh-title = ¿Empezar de cero?
save-afresh-about = Tu saldo de { MONEY($balance) }, el bote, tus récords y cualquier partida sin acabar se borran para siempre. Guarda antes una copia por si quieres recuperarlos.
save-afresh-confirm = Borrar y empezar de cero
save-in-doubt =
    No ha llegado respuesta, pero puede que haya funcionado. Mira tu saldo y tu historial antes de
    volver a intentarlo.
