ui-close = Cerrar
ui-loading = Cargando…
ui-ask-again = Reintentar
ui-reload = Recargar
ui-go-to-lobby = Ir al inicio
ui-page-title = { $title } · Jackpeak
ui-sound-on = Activar el sonido
ui-sound-off = Desactivar el sonido
ui-file-ready = Listo: toca para guardar
ui-went-wrong = Algo ha salido mal. Inténtalo de nuevo.
ui-unreachable =
    { DOOR() ->
        [site] Ahora no se puede. Vuelve a intentarlo.
       *[program] No se puede conectar con el servidor.
    }
ui-out-of-touch =
    { DOOR() ->
        [site] Jackpeak no ha terminado de cargarse. Reintentando…
       *[program] No se puede conectar con el servidor. Reintentando…
    }

player-title =
    { $change ->
        [signed-in] Sesión iniciada
        [signed-out] Sesión cerrada
        [deleted] Datos borrados
        [loaded] Copia cargada
        [afresh] Un nuevo comienzo
        [not-deleted] No se ha borrado nada
        [replaced] Otro jugador
       *[ended] La sesión ha terminado
    }
player-signed-in = Has iniciado sesión en otra pestaña, así que esta también ha cambiado de jugador.
player-signed-out = Has cerrado la sesión en otra pestaña. Ahora juegas como un invitado nuevo.
player-deleted = Has borrado tus datos en otra pestaña. Ahora juegas como un invitado nuevo.
player-loaded =
    { $elsewhere ->
        [yes] Se ha cargado una copia en otra pestaña. Su saldo y sus partidas son ahora tuyos.
       *[no] El saldo y las partidas de la copia son ahora tuyos.
    }
player-afresh =
    { $elsewhere ->
        [yes] Has empezado de cero en otra pestaña. El saldo y las partidas anteriores ya no están.
       *[no] Has empezado de cero. El saldo y las partidas anteriores ya no están.
    }
player-ended = Tu sesión ha terminado, así que ahora juegas como un invitado nuevo. Si tienes un nombre, inicia sesión para volver a tus partidas.
player-not-deleted = Este navegador ya no tenía la sesión de ese jugador, así que sus datos siguen intactos. Inicia sesión de nuevo para borrarlos.
player-perhaps-deleted = Se cortó la conexión, pero lo más probable es que tus datos se hayan borrado. Si aún puedes entrar, no es así.
player-replaced = Este navegador tiene ahora la sesión de otro jugador, así que esta pestaña muestra su saldo y sus partidas.
player-continue = Continuar
