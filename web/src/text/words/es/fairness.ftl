fair-title = Repartos limpios
fair-on-device = Este dispositivo reparte las cartas. Un recibo te muestra que un reparto no se cambió, pero no demuestra nada a nadie más.
fair-commit = La banca baraja
fair-commit-about = Elige un número secreto, su semilla, y te muestra su huella. Si la cambiara después, lo verías.
fair-this-commitment = Compromiso de esta partida
fair-next-commitment = Compromiso del próximo reparto
fair-cut = Tú cortas la baraja
fair-cut-about = Tu navegador añade su propia semilla, y las dos juntas deciden cómo se baraja.
fair-next-seed = Tu semilla para el próximo reparto
fair-type-seed = Escribe tu propia semilla
fair-type-seed-note = Déjala vacía para usar cada vez una nueva al azar, que la banca no puede prever.
fair-check = Tú compruebas
fair-check-about =
    { DOOR() ->
        [site] Tras la partida la banca revela su semilla, y esta página vuelve a barajar para comparar. Para una comprobación independiente, ejecuta jackpeak verify con el recibo.
       *[program] Tras la partida la banca revela su semilla, y esta página vuelve a barajar para comparar. Quien administra el servidor aún puede ver las cartas.
    }
fair-seed-too-long = Una semilla puede ocupar { $most } bytes, y esta ocupa { $bytes }, así que no se usa.
fair-empty = (vacía)

receipt-save = Guardar recibo
receipt-checking = Comprobando el recibo…
receipt-practice = Un reparto de práctica no es secreto, así que no hay barajado que comprobar.
receipt-deal = Reparto
receipt-failed = Este recibo no pasa la comprobación
receipt-partly = El barajado coincide con el recibo
receipt-fair = Reparto limpio, comprobado en este navegador
receipt-commitment = Compromiso
receipt-server-seed = Semilla de la banca
receipt-client-seed = Tu semilla
receipt-open = Comprobar un recibo guardado
receipt-too-large = { $file } pasa de 1 MB, demasiado para ser un recibo.
receipt-unsealed = { $file } no se puede comprobar: le falta el compromiso, una semilla o el reparto.
receipt-not-json = { $file } no es un recibo: no se puede leer como JSON.
receipt-no-seeds = Este recibo no pasa la comprobación. La banca no ha incluido en él las semillas.
receipt-verify = Con el archivo, <b>jackpeak verify</b> comprueba las jugadas y el pago sin la banca.
receipt-by-browser = Comprobado en este navegador
receipt-by-house = Comprobado por la banca
receipt-by-nobody = Sin comprobar

receipt-bad-seed = La semilla de la banca no tiene 64 dígitos hexadecimales.
receipt-commitment-shown = El compromiso es el que se mostró antes del reparto.
receipt-commitment-not-shown = El compromiso no es el que se mostró antes del reparto.
receipt-seed-sent = Tu semilla es la que envió este navegador.
receipt-seed-not-sent = Tu semilla no es la que envió este navegador.
receipt-other-kind = Este no es el tipo de reparto que pediste.
receipt-no-pledge = Este navegador no tiene constancia de lo que se mostró antes del reparto.
receipt-seed-matches = La semilla de la banca coincide con su compromiso.
receipt-seed-differs = La semilla de la banca no coincide con su compromiso.
receipt-shuffle-matches = Las dos semillas dan este reparto.
receipt-shuffle-differs = Las dos semillas no dan este reparto.
receipt-cards-differ = Se te mostraron cartas que no encajan con este reparto.
receipt-cards-match =
    { $cards ->
        [one] Este reparto tiene en su sitio la carta que se te mostró aquí.
       *[other] Este reparto tiene las { $cards } cartas que se te mostraron aquí, cada una en su sitio.
    }
receipt-as-recorded = Las jugadas, la apuesta y el pago son los del registro que la banca tiene de esta partida.
receipt-not-as-recorded = Las jugadas, la apuesta o el pago no son los del registro que la banca tiene de esta partida.
receipt-unreadable = Las jugadas y el pago no se han comprobado: faltan en el recibo o no se pueden leer.
receipt-house-silent = Las jugadas y el pago no se han comprobado.
