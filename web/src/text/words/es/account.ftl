account-title = Cuenta
account-alone = No hace falta cuenta
account-sign-out = Cerrar sesión
account-signed-out = Has cerrado la sesión.
account-choose = Elige un nombre
account-have-name = ¿Ya tienes un nombre?
account-have-name-about = Al iniciar sesión recuperas el saldo y el historial de ese nombre. Lo que has jugado aquí como invitado no se conserva y sale de las clasificaciones.
account-data = Tus datos
account-data-about = Puedes descargar todas tus partidas, jugadas y pagos.
account-delete = Borrar mis datos
account-delete-title = ¿Borrar tus datos?
account-delete-keep = Conservarlos
account-delete-confirm = Borrar para siempre
account-deleted = Tus datos se han borrado.
account-signed-in = Sesión iniciada como <name>{ $name }</name>
account-guest = Estás jugando como invitado.
account-alone-about = Tu saldo y tus partidas se guardan en este equipo. Para compartir un bote con otras personas, ejecuta <b>jackpeak serve</b>.
account-choose-about = Con un nombre llevas tus { MONEY($balance) } y tu historial a cualquier dispositivo, y los demás lo ven junto a tus puntuaciones. Si olvidas la contraseña, pide un enlace a quien administra el servidor.
account-delete-named = El saldo, las partidas y las puntuaciones de <name>{ $name }</name> desaparecen para siempre. Si quieres una copia, expórtalos antes.
account-delete-guest = El saldo, las partidas y las puntuaciones de <b>este invitado</b> desaparecen para siempre. Si quieres una copia, expórtalos antes.
account-name = Nombre
account-password = Contraseña
account-password-note = Al menos 8 caracteres.
account-save = Guardar mi nombre
account-sign-in = Iniciar sesión
account-show-typing = Mostrar lo que escribo

account-yours = Cómo inicias sesión
account-yours-about = Los demás ven tu nombre junto a tus puntuaciones, y con él inicias sesión.
account-change-name = Cambiar el nombre
account-new-name-note = A partir de ahora iniciarás sesión con el nombre nuevo.
account-change-password = Cambiar la contraseña
account-old-password = Contraseña actual
account-new-password = Contraseña nueva
account-password-signs-out = Al guardarla se cierra la sesión en tus otros dispositivos.
account-save-password = Guardar mi contraseña
account-password-changed = Has cambiado la contraseña y se ha cerrado la sesión en tus otros dispositivos.
account-rescue = Si has olvidado tu contraseña o no tienes, puedes crear una ahora.
account-devices = Tus dispositivos
account-devices-about = Inicia sesión en cualquier otro dispositivo y tendrás allí tu saldo y tu historial.
account-add-device = Conectar otro dispositivo
account-scan =
    { $minutes ->
        [one] Apunta su cámara a este código. Sirve una sola vez, durante un minuto.
       *[other] Apunta su cámara a este código. Sirve una sola vez, durante { $minutes } minutos.
    }
account-code = Código QR del enlace
account-link = O abre este enlace en ese dispositivo

account-link-title = Iniciar sesión con un enlace
account-link-working = Iniciando sesión…
account-link-replaces-named = Has iniciado sesión como { $name }. Este enlace inicia en este navegador la sesión del jugador para el que se creó.
account-link-replaces-guest = Este enlace inicia en este navegador la sesión del jugador para el que se creó. Lo que has jugado aquí como invitado no se conserva.
account-link-use = Usar el enlace
account-link-stay = Seguir como estoy
