fair-title = Repartos limpios
fair-on-device = Aquí la casa es este dispositivo. Su propio azar reparte las cartas, y sus semillas se guardan en este navegador, donde quien lo use podría leerlas. Por eso un recibo te muestra que un reparto no se cambió, pero no demuestra nada a nadie más.
fair-commit = La casa se compromete
fair-commit-about = La casa elige una semilla secreta y te muestra su huella SHA-256. Después no puede cambiarla sin que lo veas.
fair-this-commitment = Compromiso de esta partida
fair-next-commitment = Compromiso del próximo reparto
fair-cut = Tú cortas la baraja
fair-cut-about = Tu navegador añade su propia semilla, y las dos juntas deciden cómo se baraja.
fair-next-seed = Tu semilla para el próximo reparto
fair-type-seed = Escribe tu propia semilla
fair-type-seed-note = Se conserva hasta que la cambies, así que la casa la conoce tras un reparto. Déjala vacía para usar cada vez una nueva al azar.
fair-check = Tú compruebas
fair-check-about =
    { DOOR() ->
        [site] Tras la partida la casa revela su semilla, y la página vuelve a barajar para comparar. Las dos vienen del mismo sitio; para una comprobación independiente, ejecuta jackpeak verify con el recibo.
       *[program] Tras la partida la casa revela su semilla, y este navegador vuelve a barajar para comparar. Eso demuestra que el reparto no se escogió. No oculta las cartas a quien tenga la base de datos de la casa.
    }
fair-seed-too-long = Una semilla puede ocupar { $most } bytes, y esta ocupa { $bytes }, así que no se usa.
fair-empty = (vacía)

receipt-save = Guardar recibo
receipt-checking = Comprobando el recibo…
receipt-practice = Este recibo no tiene semillas que comprobar, porque un reparto de práctica se elige y no es secreto.
receipt-deal = Reparto
receipt-failed = Este recibo no pasa la comprobación
receipt-partly = El barajado coincide con el recibo
receipt-fair = Reparto limpio, comprobado en este navegador
receipt-commitment = Compromiso
receipt-server-seed = Semilla de la casa
receipt-client-seed = Tu semilla
receipt-open = Comprobar un recibo guardado
receipt-too-large = { $file } pasa de 1 MB, demasiado para ser un recibo.
receipt-unsealed = { $file } no es el recibo de una partida real: le falta el compromiso, una semilla o el reparto.
receipt-not-json = { $file } no es un recibo: no se puede leer como JSON.
receipt-no-seeds = Este recibo no pasa la comprobación. La casa no ha incluido en él las semillas.
receipt-verify = Con el archivo, <b>jackpeak verify</b> comprueba las jugadas y el pago sin la casa.
receipt-by-browser = Comprobado en este navegador
receipt-by-house = Comprobado por la casa
receipt-by-nobody = Sin comprobar

receipt-bad-seed = La semilla de la casa no tiene 64 dígitos hexadecimales.
receipt-commitment-shown = El compromiso es el que se mostró antes del reparto.
receipt-commitment-not-shown = El compromiso no es el que se mostró antes del reparto.
receipt-seed-sent = Tu semilla es la que envió este navegador.
receipt-seed-not-sent = Tu semilla no es la que envió este navegador.
receipt-no-pledge = Este navegador no tiene constancia de lo que se mostró antes del reparto.
receipt-seed-matches = La semilla de la casa coincide con su compromiso.
receipt-seed-differs = La semilla de la casa no coincide con su compromiso.
receipt-shuffle-matches = Las dos semillas dan este reparto.
receipt-shuffle-differs = Las dos semillas no dan este reparto.
receipt-cards-differ = Se te mostraron cartas que no encajan con este reparto.
receipt-cards-match =
    { $cards ->
        [one] Este reparto tiene en su sitio la carta que se te mostró aquí.
       *[other] Este reparto tiene las { $cards } cartas que se te mostraron aquí, cada una en su sitio.
    }
receipt-as-recorded = Las jugadas, la apuesta y el pago son los del registro que la casa tiene de esta partida.
receipt-not-as-recorded = Las jugadas, la apuesta o el pago no son los del registro que la casa tiene de esta partida.
receipt-unreadable = Las jugadas y el pago no se han comprobado: faltan en el recibo o no se pueden leer.
receipt-house-silent = Las jugadas y el pago no se han comprobado.
