site-offer-close = Cerrar
site-keep-title = Conserva tus partidas
site-keep-installable =
    Este navegador podría borrarlas. Instala Jackpeak para que sea menos probable, o guarda una
    copia.
site-keep-by-menu = Este navegador podría borrarlas. Si puedes, instala Jackpeak desde su menú, y guarda una copia para cargarla en Ajustes.
site-keep-apple = Safari las borra tras siete días sin uso, salvo que juegues desde la pantalla de inicio. Guarda una copia y toca «Compartir» y «Añadir a pantalla de inicio». Allí Jackpeak empieza vacío: carga la copia en Ajustes.
site-keep-installed = Solo están guardadas en este dispositivo. Una copia se puede cargar en Ajustes, aquí o en otro.
site-keep-install = Instalar
site-keep-save = Guardar una copia
site-update-title = Hay una versión nueva
site-update-keeps = Tus partidas y tu saldo se quedan como están.
site-update-other-tabs = Jackpeak está abierto en otra pestaña o ventana. Ciérrala primero.
site-update-now = Actualizar
site-storage-failed = No se puede acceder a tus partidas. Reintentando…
site-not-downloaded = Esta parte de Jackpeak aún no está en tu dispositivo. Conéctate y vuelve a intentarlo.
site-erased-title = Tus partidas se han borrado
site-erased = Este navegador ha perdido tu saldo y tus partidas. Si los guardaste en un archivo, cárgalo para recuperarlos.
site-lasting =
    { $lasting ->
        [yes] Este navegador conservará tus partidas, salvo que borres sus datos.
       *[no] Este navegador podría borrar tus partidas. Guárdalas en un archivo de vez en cuando.
    }
site-offline =
    { $state ->
        [ready] Listo para jugar sin conexión.
        [never] Aquí Jackpeak solo funciona con conexión.
       *[storing] Aún no está listo para jugar sin conexión. Mantén la conexión un momento.
    }
