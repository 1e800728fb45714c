account-title = Cuenta
account-alone = No hace falta cuenta
account-sign-out = Cerrar sesión
account-signed-out = Has cerrado la sesión.
account-choose = Elige un nombre
account-have-name = ¿Ya tienes un nombre?
account-have-name-about = Inicia sesión para recuperar tu saldo y tu historial. Lo que has jugado aquí como invitado no se conserva.
account-forgot = ¿Has olvidado la contraseña? Pide un enlace a quien administra el servidor.
account-data = Tus datos
account-data-about = Descarga tus partidas, jugadas y pagos.
account-delete = Borrar mis datos
account-delete-title = ¿Borrar tus datos?
account-delete-keep = Conservarlos
account-delete-confirm = Borrar para siempre
account-deleted = Tus datos se han borrado.
account-signed-in = Sesión iniciada como <name>{ $name }</name>
account-guest = Estás jugando como invitado.
account-alone-about = Tu saldo y tus partidas se guardan en este equipo. Para compartir un bote con otras personas, ejecuta <b>jackpeak serve</b>.
account-choose-about = Lleva tus { MONEY($balance) } y tu historial a cualquier dispositivo. Los demás verán tu nombre junto a tus puntuaciones.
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
account-password-signs-out = Se cerrará la sesión en tus otros dispositivos.
account-save-password = Guardar mi contraseña
account-password-changed = Has cambiado la contraseña y se ha cerrado la sesión en tus otros dispositivos.
account-rescue = ¿Has olvidado la contraseña? Puedes crear otra ahora.
account-rescue-over = El enlace te daba una hora para hacerlo, y ya ha pasado. Escribe tu contraseña actual o pide otro enlace.
account-no-password = Aún no tienes contraseña. Crea una para poder volver a iniciar sesión.
account-sign-out-title = ¿Crear antes una contraseña?
account-no-way-back = No tienes contraseña, así que no podrás volver a iniciar sesión.
account-save-sign-out = Guardar y cerrar sesión
account-sign-out-anyway = Cerrar sesión igualmente
account-devices = Tus dispositivos
account-devices-about = Juega en otro móvil u ordenador, con el mismo saldo y el mismo historial.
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
account-link-ask = ¿Iniciar sesión como <name>{ $name }</name>?
account-link-ask-guest = ¿Iniciar sesión como el invitado de este enlace?
account-link-replaces-named = Se cerrará la sesión de { $name } en este navegador.
account-link-replaces-guest = Lo que has jugado aquí como invitado no se conserva.
account-link-use = Usar el enlace
account-link-stay = Ahora no
