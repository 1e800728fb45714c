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
screen-passes = Vueltas al mazo
screen-any-passes = Vueltas ilimitadas
screen-deal = Tipo de reparto
screen-deal-name =
    { $grade ->
        [easy] Ganable: fácil
        [medium] Ganable: medio
        [hard] Ganable: difícil
       *[none] Reparto al azar
    }
screen-limit = Límite de tiempo
screen-relaxed = Relajada
screen-title = { $title } · Jackpeak

lobby-title = Elige un juego
lobby-out-of-money = Te has quedado sin dinero ficticio.
lobby-tripeaks = Tres picos contra el reloj
lobby-vegas = Una vuelta. Cada carta paga.
lobby-klondike = El clásico. Sin prisas.
lobby-choose-klondike = Cambiar el tipo de partida
lobby-jackpot = Bote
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
lobby-play-named = Jugar a { $name }
lobby-resume-named = Seguir con { $name }
lobby-daily-place = { PLACE($place) } de { $players }
lobby-play-daily = Jugar el reto de hoy de { GAME($game) }
lobby-winners = Ganadores del bote
lobby-won-with-hints = { $day }, con pistas
lobby-no-winners = Nadie todavía. Gana una partida de Jackpot Vegas y será tuyo.

welcome-rules = Reglas
welcome-scores = Récords
welcome-play = Jugar
welcome-resume = Seguir
welcome-waiting = Tu partida te espera
welcome-lobby = Inicio
welcome-practice = Práctica
