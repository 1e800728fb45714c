settings-title = Ajustes
settings-large = Grande y claro
settings-large-note = Cartas y letras grandes, en un tapete liso.
settings-stock-below = Mazo abajo
settings-stock-below-note = Con la pantalla en vertical.
settings-speed = Animación
settings-speed-name =
    { $speed ->
        [slow] Lenta
        [fast] Rápida
        [off] No
       *[normal] Normal
    }
settings-left-handed = Diseño para zurdos
settings-sound = Sonido
settings-play = Al jugar
settings-tap-to-place = Tocar la carta y luego su destino
settings-four-colour = Baraja de cuatro colores
settings-auto-flip = Voltear las cartas automáticamente
settings-auto-safe = Subir las cartas seguras a las bases
settings-klondike-figures = Mostrar puntos y reloj
settings-warn-undo = Avisar si deshacer cuenta como ayuda
settings-table = Mesa
settings-back = Dorso de las cartas
settings-faces = Cara de las cartas
settings-faces-name =
    { $faces ->
        [picture] Clásica
        [clear] Clara
       *[auto] Auto
    }
settings-look =
    { $name ->
        [emerald] esmeralda
        [midnight] medianoche
        [claret] burdeos
        [slate] pizarra
        [peaks] picos
        [deco] déco
        [lattice] celosía
       *[sunburst] sol
    }

language-title = Idioma
language-of-browser = El del navegador
language-about = Las traducciones las ha hecho un modelo de lenguaje, y no las ha revisado ningún hablante nativo. Para corregir una o añadir otra, consulta <b>docs/languages.md</b> en el código de Jackpeak.
language-failed = No se ha podido cargar ese idioma. La primera vez hace falta conexión, y un navegador que guarde datos de sitios.

share-title = Compartir este reparto
share-link = Enlace
share-copy = Copiar
share-about = Quien lo abra recibirá las mismas cartas.
share-copied = Enlace copiado.
share-by-hand = El enlace está seleccionado: cópialo a mano.
share-local = Esta dirección solo se abre en tu equipo. Otra persona puede pegar el enlace en la página Práctica de su propio Jackpeak.
share-more = Otras formas de compartir
share-number = Número de reparto
share-cards = Cartas
share-form = Formato
share-copy-cards = Copiar las cartas
share-cards-copied = Cartas copiadas.
share-cards-by-hand = Las cartas están seleccionadas: cópialas a mano.
