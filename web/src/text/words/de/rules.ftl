rules-tripeaks = So spielt man TriPeaks
rules-previous = Vorige Seite
rules-next = Nächste Seite
rules-play = Spielen
rules-page = { $page } von { $pages }
rules-clear = Die drei Gipfel abräumen
rules-clear-text = Bringen Sie alle 28 Karten auf die Ablage, bevor die Zeit abläuft. Spielbar ist jede Karte, auf der nichts liegt.
rules-clear-shows = Die drei Gipfel. Darunter liegen der Talon und, unten rechts, die Ablage
rules-neighbours = Eins höher oder niedriger
rules-neighbours-text = Klicken Sie auf eine Karte, die um eins höher oder niedriger ist als die oberste der Ablage. Die Farbe spielt keine Rolle. Machen Sie die Folge so lang wie möglich.
rules-neighbours-shows = Auf eine Sieben passen eine Sechs und eine Acht
rules-corner = König und Ass sind Nachbarn
rules-corner-text = Nach der Zehn kommen Bube (J), Dame (Q) und König (K). Ein Ass passt auf einen König und umgekehrt, eine Folge kann also in beide Richtungen um die Ecke gehen.
rules-corner-shows = Eine Folge aus Dame, König, Ass und Zwei
rules-uncover = Die Karten darüber freilegen
rules-uncover-text = Eine verdeckte Karte dreht sich von selbst um, sobald die beiden Karten auf ihr abgeräumt sind.
rules-uncover-shows = Eine Karte liegt verdeckt unter zwei anderen, und offen, sobald diese fort sind
rules-stock = Nichts passt? Karte ziehen
rules-stock-text = Der gelbe Pfeil legt die nächste Talonkarte auf die Ablage. Es sind 23, und es gibt nur einen Durchgang. Ist der Talon leer und passt nichts mehr, ist das Spiel verloren.
rules-stock-shows = Der Talon, der gelbe Pfeil und die Ablage
rules-runs = Lange Folgen bringen Punkte
rules-runs-text = Die erste Karte einer Folge bringt 100 Folgenpunkte, jede weitere 200 mehr als die vorige, bis Sie ziehen. Die Gipfel bringen 500, 1.000 und 5.000 dazu.
rules-runs-shows = Eine Folge von vier Karten bringt 100, 300, 500 und 700 Punkte
rules-clock = Schneller als die Uhr
rules-clock-text =
    Ihre Wertung beträgt 2.800, abzüglich 100 je Karte, die auf den Gipfeln bleibt. Bei Gleichstand
    zählt die Zeit. Lieber in Ruhe? „Entspannt“ läuft ohne Uhr.
rules-clock-shows = Drei übrige Karten ergeben 2.500

rules-vegas = So spielt man Jackpot Vegas
rules-part-stock = Talon
rules-part-waste = Ablage
rules-part-foundations = Zielstapel
rules-part-tableau = Spielfeld
rules-parts-shows = Der Tisch. Oben liegen der verdeckte Talon, daneben die Ablage und vier Zielstapel. Darunter liegen die sieben Reihen des Spielfelds.
rules-up = Aufsteigend nach Farbe
rules-up-text = Jeder Zielstapel reicht vom Ass bis zum König. Jede Karte dort bringt die Quote, und alle 52 holen dazu den Jackpot.
rules-up-shows = Herz-Ass, Herz-Zwei und Herz-Drei
rules-down = Absteigend, Rot auf Schwarz
rules-down-text = Im Spielfeld kommt Rot auf Schwarz und Schwarz auf Rot. Folgen werden zusammen bewegt. Auf eine leere Reihe darf nur ein König.
rules-down-shows = Ein schwarzer König, eine rote Dame und ein schwarzer Bube
rules-one-pass = Nur ein Durchgang
rules-one-pass-text = Ein Klick auf den Talon deckt eine Karte auf. Spielbar ist nur die oberste der Ablage, und ein leerer Talon bleibt leer.
rules-one-pass-shows = Der Talon neben drei Ablagekarten
rules-drag = Verschieben Sie eine Karte oder klicken Sie sie an: Sie geht auf ihren Zielstapel, sonst auf die erste passende Reihe.
rules-flip = Klicken Sie auf eine verdeckte Karte, um sie aufzudecken. Bis dahin nimmt ihre Reihe keine Karte an.
rules-send-safe =
    Ein Rechtsklick auf den Tisch, langes Drücken auf den Filz oder die Taste S legt alle sicheren
    Karten auf die Zielstapel.
rules-back-down = Die oberste Karte eines Zielstapels darf zurück ins Spielfeld; ihr Gewinn wird dann wieder abgezogen.
rules-undo =
    Sie können nur den letzten Zug zurücknehmen, und nicht mehr, sobald eine Karte aufgedeckt ist.
rules-how-to-bet = So setzen Sie
rules-bet-choose = Zwischen den Spielen wählen Sie mit den Pfeilen Ihren Einsatz. Beim jetzigen beträgt die Quote { MONEY($rate) } je Karte.
rules-bet-deal = „Neues Spiel“ zieht den Einsatz vom Guthaben ab und gibt die Karten.
rules-bet-collect = „Beenden“ zahlt den Gewinn aus: die Quote für jede Karte auf den Zielstapeln.
rules-pay-table = Gewinntabelle
rules-bet = Einsatz
rules-win-rate = Quote
rules-odds = Chancen
rules-play-money = Es ist nur Spielgeld. Sie können es weder kaufen noch auszahlen lassen.
rules-cards = { $cards } Karten
rules-profit = Mit der elften Karte sind Sie im Plus. Alle 52 holen zudem den ganzen Jackpot, bei jedem Einsatz.
rules-jackpot-grows = Er wächst mit jedem Einsatz.
rules-jackpot-stands = Er wächst mit jedem Einsatz und steht bei { MONEY($jackpot) }.

rules-klondike = Regeln: { GAME($game) }
rules-klondike-up-text = Jeder Zielstapel reicht vom Ass bis zum König. Bringen Sie alle 52 Karten dorthin, um zu gewinnen.
rules-klondike-draw =
    { $game ->
        [klondike3] Drei auf einmal
       *[klondike1] Eine nach der anderen
    }
rules-klondike-draw-text =
    { $game ->
        [klondike3] Ein Klick auf den Talon deckt drei Karten auf.
       *[klondike1] Ein Klick auf den Talon deckt eine Karte auf.
    } Spielbar ist nur die oberste. { $passes ->
        [0] Gehen Sie den Talon durch, so oft Sie möchten.
        [1] Sie haben einen Durchgang durch den Talon.
       *[other] Sie haben { $passes } Durchgänge durch den Talon.
    }
rules-klondike-draw-shows = Ein leerer Talon mit einem Drehpfeil, neben drei Ablagekarten
rules-klondike-flip = Eine verdeckte Karte dreht sich um, sobald sie frei liegt.
rules-klondike-undo =
    Nehmen Sie Züge zurück, so oft Sie möchten. Hat der Zug eine neue Karte gezeigt, zählt das als
    Hilfe, außer beim Üben.
rules-points-foundation = Eine Karte auf einen Zielstapel
rules-points-foundation-worth = +10
rules-points-tableau = Von der Ablage ins Spielfeld
rules-points-tableau-worth = +5
rules-points-flip = Eine Spielfeldkarte aufgedeckt
rules-points-flip-worth = +5
rules-points-down = Eine Karte vom Zielstapel zurück
rules-points-down-worth = −15
rules-points-turnover =
    { $game ->
        [klondike3] Ablage umdrehen, ab dem vierten Mal
       *[klondike1] Ablage umdrehen
    }
rules-points-turnover-worth =
    { $game ->
        [klondike3] −20
       *[klondike1] −100
    }
rules-points-about = Die Punkte fallen nie unter 0.
rules-klondike-odds =
    Nicht jedes zufällige Blatt ist lösbar. Von { $deals } Blättern gewann eine einfache Spielweise
    { $simple }, der Trainer { $coach }. Mit einem lösbaren Blatt haben Sie sicher eine Chance.

odds-measured = Gemessen
odds-simple = Einfach
odds-coach = Trainer
odds-won = Gewonnene Spiele
odds-cards = Karten auf den Zielstapeln
odds-returns = Rückfluss
odds-without-jackpot = Ohne Jackpot
odds-with-jackpot = Mit Jackpot
odds-about =
    Durchschnitt aus { $deals } Blättern, ohne Spicken. Ein Rückfluss von 100 % gibt genau den
    Einsatz zurück. Der Jackpot ist bei jedem Einsatz gleich und fällt daher bei kleinen am meisten
    ins Gewicht.
