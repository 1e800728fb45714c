settings-title = Ajustes
settings-large = Grande y claro
settings-large-note = Números enormes, letra grande y una mesa lisa.
settings-stock-below = Mazo abajo
settings-stock-below-note = Al alcance del pulgar, con la pantalla en vertical.
settings-speed = Animación
settings-speed-name =
    { $speed ->
        [slow] Lenta
        [fast] Rápida
        [off] No
       *[normal] Normal
    }
settings-left-handed = Diseño para zurdos
settings-left-handed-note = Invierte la mesa.
settings-sound = Sonido
settings-four-colour = Baraja de cuatro colores
settings-four-colour-note = Dos palos cálidos y dos fríos.
settings-auto-flip = Voltear las cartas automáticamente
settings-auto-flip-note = Voltear una carta no se puede deshacer.
settings-auto-safe = Subir las cartas seguras
settings-auto-safe-note = Las que ya no hacen falta en las columnas.
settings-klondike-flip = Las cartas se voltean solas
settings-klondike-safe = Las cartas seguras suben solas
settings-ask-marking = Preguntar antes de marcar la partida por deshacer
settings-practice = Práctica
settings-light = Luz «¿Ganable?»
settings-light-note = Indica si todavía se puede ganar.
settings-table = Mesa
settings-back = Dorso de las cartas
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
share-about = El enlace da las mismas cartas, desde el principio.
share-copied = Enlace copiado.
share-by-hand = El enlace está seleccionado: cópialo a mano.
share-local = Esta dirección solo se abre en tu equipo. Otra persona puede pegar el enlace en la página Práctica de su propio Jackpeak.
share-number = Número de reparto
share-cards = Cartas
share-form = Formato
share-copy-cards = Copiar las cartas
share-cards-copied = Cartas copiadas.
share-cards-by-hand = Las cartas están seleccionadas: cópialas a mano.
