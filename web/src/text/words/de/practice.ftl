practice-title = Üben
practice-about = Nehmen Sie beliebig viele Züge zurück. Üben ändert weder Guthaben noch Rangliste.
practice-clock = Uhr
practice-no-clock = Ohne Uhr
practice-game = Spiel
practice-resume = Fortsetzen
practice-link-no-game = Dieser Link führt zu keinem Spiel von Jackpeak.
practice-winnable = Lösbares Blatt
practice-winnable-about = Jedes lässt sich gewinnen.
practice-easy-about = Oft gelöst
practice-medium-about = Mit Sorgfalt
practice-hard-about = Selten gelöst
practice-own = Blatt wählen
practice-number = Blattnummer
practice-deal = Geben
practice-deal-number = Diese Nummer geben
practice-paste = Blatt einfügen
practice-cards = 52 Karten, ein geteilter Link oder das Blatt eines anderen Programms
practice-order =
    { $order ->
        [peaks] Die Karten stehen zeilenweise ab den Spitzen, dann die Ablagekarte, dann der Talon in der Reihenfolge des Ziehens.
        [rows] Die Karten stehen wie von Hand gegeben: reihum eine je Reihe, dann der Talon in der Reihenfolge des Ziehens.
       *[piles] Die Karten stehen Reihe für Reihe von links, jede von unten, dann der Talon in der Reihenfolge des Ziehens.
    }
practice-order-choice = Reihenfolge der Karten
practice-by-piles = Nach Reihen
practice-by-rows = Zeilenweise
practice-open-file = Datei öffnen
practice-preview = Vorschau des Blatts
practice-read-as =
    { $unknown ->
        [0] Gelesen als: { $form }.
       *[other] Gelesen als: { $form }. Unbekannte Karten: { $unknown }.
    }
practice-at-line = Zeile { $line }: { $why }
practice-previous = Voriges Blatt
practice-next = Nächstes Blatt
practice-one-of =
    { $more ->
        [yes] { $number } der ersten { $count }
       *[no] { $number } von { $count }
    }
practice-deal-cards = Diese Karten geben
practice-too-long = Das ist zu lang für ein Blatt. Fügen Sie seine 52 Karten oder einen geteilten Link ein.
practice-link-refused = Das geteilte Blatt lässt sich nicht öffnen.
practice-unfinished = Eine Übung ist noch offen: { GAME($game) }. Wenn Sie eine neue beginnen, endet sie.
practice-streak =
    { $days ->
        [one] Serie: { $days } Tag
       *[other] Serie: { $days } Tage
    }
practice-best-streak =
    { $days ->
        [one] Rekord: { $days } Tag
       *[other] Rekord: { $days } Tage
    }

calendar-previous = Voriger Monat
calendar-next = Nächster Monat
calendar-day =
    { $result ->
        [won] { $day }, { $stars }
        [tried] { $day }, versucht
       *[none] { $day }
    }

begun-title = Übungsspiel beenden?
begun-detail = Ihre Partie { GAME($game) } läuft noch ({ $name }). Wenn Sie eine neue beginnen, endet sie.
begun-first-attempt = Das ist Ihr erster Versuch. Nur er kommt in die Tagesliste.
begun-replace = Beenden und geben
begun-counted-title = Angefangenes Spiel beenden?
begun-counted-detail = Es zählt dann als verloren.
begun-clock-title = Dieses Blatt läuft schon
begun-clock-detail = Die Uhr lässt sich mitten im Spiel nicht ändern.
begun-with-clock = Neu beginnen mit { $limit }
begun-without-clock = Neu beginnen ohne Uhr
begun-resume = Fortsetzen
