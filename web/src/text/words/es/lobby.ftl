app-refused = Jackpeak no puede atenderte ahora mismo
app-no-cookies = Jackpeak necesita una cookie para saber qué partidas son tuyas. Permite las cookies de este sitio y recarga.
app-missing = Esta página no existe
app-missing-detail = Puede que la dirección esté mal escrita.
app-broken = No se ha podido cargar esta página
app-broken-detail =
    { DOOR() ->
        [site] Comprueba que tienes conexión y recarga.
       *[program] Comprueba que Jackpeak está en marcha y recarga.
    }

screen-main = Principal
screen-play = Jugar
screen-practice = Práctica
screen-history = Historial
screen-statistics = Estadísticas
screen-scores = Clasificación
screen-statement = Extracto
screen-balance = Saldo
screen-account = Cuenta
screen-settings = Ajustes
screen-draw = Cartas que se roban en Klondike
screen-limit = Límite de tiempo
screen-relaxed = Relajada
screen-title = { $title } · Jackpeak

lobby-title = Elige un juego
lobby-out-of-money = No te alcanza para la apuesta mínima.
lobby-tripeaks = Tres picos contra el reloj
lobby-vegas = Una vuelta. Cada carta paga.
lobby-klondike = El clásico. Sin prisas.
lobby-jackpot = Bote
lobby-practice = Práctica
lobby-practice-about = Repartos ganables comprobados, deshacer sin límite y un análisis que muestra dónde se escapó la partida.
lobby-choose-deal = Elegir reparto
lobby-play-money = Solo dinero ficticio: no se puede comprar ni retirar nada.
lobby-fair-deals = Repartos limpios
lobby-credits = Créditos
lobby-refill = Pedir { MONEY($pence) } más
lobby-resume-practice = Seguir la práctica de { GAME($game) }
lobby-waiting = Tu partida te espera
lobby-play = Jugar
lobby-resume = Seguir
lobby-play-game = Jugar a { GAME($game) }
lobby-resume-game = Seguir con { GAME($game) }
lobby-won-today = Ganado hoy.
lobby-daily-about = Las mismas cartas para todos. Cambian a medianoche.
lobby-daily-state =
    { $state ->
        [won] Bien jugado
        [tried] Aún sin ganar
       *[new] Aún sin jugar
    }
lobby-daily-place = { PLACE($place) } de { $players }
lobby-daily-players =
    { $players ->
        [one] { $players } ha jugado
       *[other] { $players } han jugado
    }
lobby-streak = Racha
lobby-streak-days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
lobby-play-daily = Jugar el reto de hoy de { GAME($game) }
lobby-winners = Ganadores del bote
lobby-won-with-hints = { $day }, con pistas
lobby-no-winners = Nadie todavía. Sube las 52 cartas a las bases en Jackpot Vegas, con cualquier apuesta, y todo el bote es tuyo.

welcome-rules = Reglas
welcome-scores = Récords
welcome-play = Jugar
welcome-resume = Seguir
welcome-waiting = Tu partida te espera
welcome-lobby = Inicio
welcome-practice = Práctica
welcome-fair-deals = Repartos limpios
