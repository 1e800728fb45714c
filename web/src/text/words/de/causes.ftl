unknown-cause = Das ging nicht ({ $code }).

cause-already_won = Das Spiel ist schon gewonnen.
cause-not_in_this_game = Diesen Zug gibt es bei { GAME($game) } nicht.
cause-stock_finished = Sie können den Talon nicht noch einmal durchgehen.
cause-not_in_play = { CAPITAL(CARD($card, form: "nom")) } liegt nicht offen auf dem Tisch.
cause-not_neighbour = { CAPITAL(CARD($card, form: "nom")) } ist nicht um eins höher oder niedriger als { CARD($waste, form: "nom") }.
cause-under_waste = Nur die oberste Karte der Ablage lässt sich bewegen.
cause-under_foundation = Nur die oberste Karte eines Zielstapels lässt sich bewegen.
cause-covered = Räumen Sie erst die Karten von { CARD($card, form: "dat") } ab.
cause-already_there = { CAPITAL(CARD($card, form: "nom")) } liegt schon dort.
cause-out_of_turn =
    Der { SUIT($suit) }-Zielstapel braucht als Nächstes { $rank ->
        [1] das
        [11] den
        [13] den
       *[other] die
    } { RANK($rank, form: "acc") }.
cause-needs_king = Auf eine leere Reihe darf nur ein König.
cause-needs_flip = Decken Sie zuerst die oberste Karte von Reihe { $pile } auf.
cause-does_not_build =
    Auf { CARD($top, form: "acc") } passt nur { $colour ->
        [red]
            { $rank ->
                [1] ein rotes
                [11] ein roter
               *[other] eine rote
            }
       *[black]
            { $rank ->
                [1] ein schwarzes
                [11] ein schwarzer
               *[other] eine schwarze
            }
    } { RANK($rank, form: "nom") }.
cause-ace_takes_nothing = Auf ein Ass passt keine Karte.
cause-not_in_klondike = Diesen Zug gibt es bei Klondike nicht.
cause-nothing_to_draw = Talon und Ablage sind beide leer.
cause-nothing_to_flip = In Reihe { $pile } liegt oben keine verdeckte Karte.

cause-cards_unnamed =
    { $count ->
        [one] Geben Sie zuerst an, welche Karte offen liegt.
       *[other] Geben Sie zuerst an, welche Karten offen liegen.
    }
cause-best_over_guesses = Ohne die ganze Ablage zu kennen, ist das Ihre beste Wahl.
cause-card_twice = { CAPITAL(CARD($card, form: "nom")) } liegt zweimal auf dem Tisch.
cause-on_foundation_too = { CAPITAL(CARD($card, form: "nom")) } liegt auf dem Zielstapel und kann nirgends sonst sein.
cause-broken_run = In Reihe { $pile } kann { CARD($card, form: "nom") } nicht auf { CARD($under, form: "dat") } liegen: Reihen werden absteigend und abwechselnd rot und schwarz gelegt.
cause-too_many_face_down =
    { $most ->
        [0] Reihe { $pile } bekommt keine verdeckte Karte.
        [one] Reihe { $pile } bekommt nur eine verdeckte Karte.
       *[other] Reihe { $pile } bekommt nur { $most } verdeckte Karten.
    }
cause-pile_too_long = Reihe { $pile } hat mehr offene Karten als eine Folge von König bis Ass.
cause-foundation_too_high = Der { SUIT($suit) }-Zielstapel hat mehr als 13 Karten.
cause-too_few_cards = Auf dem Tisch liegen { $count } der 52 Karten, also { $by } zu wenig.
cause-too_many_cards = Auf dem Tisch liegen { $count } Karten, also { $by } zu viel.
cause-too_many_to_draw = Damit bleiben { $count } Karten übrig, zum Ziehen gibt es aber nur { $most }.
cause-covered_card_gone = Eine Karte kann nicht fort sein, solange eine andere auf ihr liegt.
cause-wrong_layout = Das ist nicht der Tisch dieses Spiels.
cause-not_a_table = Dieser Text ist kein Tisch dieses Spiels.
cause-table_is_won = Dieser Tisch ist schon gewonnen, es gibt nichts zu spielen.
cause-impossible_table = { $why }
cause-cards_unknown =
    { $count ->
        [one] Der Löser braucht jede Karte, und eine ist unbekannt.
       *[other] Der Löser braucht jede Karte, und { $count } sind unbekannt.
    }

cause-not_a_card = „{ $text }“ ist keine Karte. Schreiben Sie Karten wie 7H oder TS.
cause-not_a_move = „{ $text }“ ist kein Zug.
cause-not_a_pile = „{ $text }“ ist keine Reihe.
cause-not_a_deal_number = „{ $text }“ ist keine Blattnummer. Erwartet wird eine ganze Zahl von 1 bis { $most }.
cause-not_a_game = „{ $text }“ ist keines unserer Spiele.
cause-not_a_server_seed = Der Startwert des Servers besteht nicht aus 64 Hexadezimalziffern.
cause-not_a_commitment = Die Festlegung besteht nicht aus 64 Hexadezimalziffern.
cause-seed_too_long = Ein Startwert darf { $most } Bytes lang sein, dieser hat { $bytes }.
cause-not_a_deck =
    { $count ->
        [52] Ein Blatt enthält jede der 52 Karten einmal.
       *[other] Ein Blatt hat 52 Karten, dieses hat { $count }.
    }
deck-repeated =
    { $times ->
        [2] { $card } kommt zweimal vor.
       *[other] { $card } kommt { $times }-mal vor.
    }
deck-missing =
    { $count ->
        [one] { $cards } fehlt.
       *[other] { $cards } fehlen.
    }
deck-missing-many = { $count } Karten fehlen.

cause-unknown_form = Diese Schreibweise kennt Jackpeak nicht. Es liest JSON von Solvitaire oder lonelybot, Spielfelder von PySolFC, Klondike-Solver, MinimalKlondike und sigoden/klondike, die 156 Ziffern von Klondike-Solver, ein TriPeaks-Bild und 52 Karten nach Reihen oder zeilenweise. Karten eines anderen Programms, in eine Zeile gesetzt, können als anderes Blatt gelesen werden.
cause-no_deals = Kein Blatt gefunden. Jackpeak liest JSON von Solvitaire oder lonelybot, Spielfelder von PySolFC, Klondike-Solver, MinimalKlondike und sigoden/klondike, die 156 Ziffern von Klondike-Solver, ein TriPeaks-Bild und 52 Karten nach Reihen oder zeilenweise.
cause-several_deals = Das ist mehr als ein Blatt. Geben Sie jedem eine eigene Zeile.
cause-form_of_other_game =
    { $form ->
        [picture] Das ist ein Bild von TriPeaks. Wählen Sie zuerst dieses Spiel.
       *[other] Das ist ein Blatt für Klondike oder Jackpot Vegas. Wählen Sie zuerst eines dieser Spiele.
    }
cause-lists_without_keys = Diese Listen haben keine Namen und zeigen daher nicht, von welchem Ende des Talons gezogen wird. Geben Sie die ganze Datei an, wie ihr Programm sie geschrieben hat.
cause-broken_json = Das JSON ist in Zeile { $line } fehlerhaft, oder ein Stapel ist dort keine Kartenliste.
cause-joined_board = Diesem PySolFC-Spielfeld fehlen die Zeilenumbrüche. Geben Sie es im Original an, mit einem Stapel je Zeile.
cause-card_count = Ein Blatt hat 52 Karten, die unbekannten mitgezählt. Dieses hat { $count }.
cause-pile_count = Ein Tisch hat 7 Reihen, dieser hat { $count }.
cause-face_down_on_top = In Reihe { $pile } liegt eine verdeckte Karte auf einer offenen.
cause-digit_count = Ein Blatt in Ziffern hat 156, drei je Karte. Dieses hat { $count }.
cause-not_card_digits = { $text } ist keine Karte: Erwartet wird ein Wert von 01 bis 13, dann eine Farbe von 1 bis 4.
cause-picture_stock = Ein TriPeaks-Bild hat unter den Gipfeln eine Ablagekarte und dann einen Talon von 23.
cause-green_felt_number = Jackpeak kann die Spielnummern von Green Felt nicht lesen. Fügen Sie die Karten ein, oder geben Sie den Tisch unter „Hilfe bei jedem Spiel“ ein.
cause-columns_out_of_line = Die Spalten dieses Spielfelds haben ihre Abstände verloren. Fügen Sie es unverändert ein, mit seinen Buchstaben.
cause-unplayable_move = { $text } ist kein Zug, der in diesem Blatt möglich ist.
cause-passed_over = Dieser Text enthält kein Blatt und wurde übersprungen.
cause-deal_in_comment = Das ist ein Kommentar, daher wurde sein Blatt ausgelassen.
cause-other_draw = Laut Text werden je { $draw } gezogen, Sie haben aber ein anderes Spiel gewählt.
cause-line_too_long = Zeile { $line } ist zu lang für ein Blatt.
cause-too_many_bad_lines = Das Lesen wurde nach { $most } Zeilen ohne Blatt abgebrochen.
cause-too_many_empty_lines = Das Lesen wurde nach { $most } leeren Zeilen abgebrochen.

cause-nothing_to_undo = Es gibt nichts zurückzunehmen.
cause-undo_too_far = Nur der letzte Zug lässt sich zurücknehmen, und nur, wenn er keine Karte aufgedeckt hat.
cause-no_undo = Bei TriPeaks gibt es Rücknahmen nur beim Üben.
cause-too_many_steps =
    Dieses Spiel hat die Grenze von { $most } Zügen erreicht. Beenden Sie es, um ein neues zu
    spielen.
cause-stale_step = Das Spiel hat sich inzwischen geändert.
cause-paused = Das Spiel ist pausiert.
cause-game_over = Das Spiel ist vorbei.
cause-not_over = Das Spiel ist noch nicht vorbei.
cause-no_such_bet = { MONEY($pence) } ist als Einsatz nicht möglich.
cause-no_such_limit = Ein Zeitlimit beträgt 1 bis { $most } Sekunden, nicht { $seconds }.
cause-no_such_amount = Ein Betrag wird in Pfund angegeben, von 0.01 bis 1000000, etwa 100 oder 2.50.
cause-low_balance = Ein Einsatz von { MONEY($bet) } übersteigt Ihr Guthaben von { MONEY($balance) }.
cause-refill_not_needed = Neues Geld gibt es erst, wenn es für den kleinsten Einsatz nicht reicht. Sie haben { MONEY($balance) }.
cause-no_player = Sie sind nicht angemeldet.
cause-no_game = Dieses Spiel gehört nicht zu Ihren Spielen.
cause-unfinished_game = Spielen Sie erst Ihre Partie { GAME($game) } zu Ende oder brechen Sie sie ab.
cause-stale_commitment =
    Inzwischen wurde ein anderes Spiel gegeben. Bitte versuchen Sie es noch einmal.
cause-key_reused = Da ist etwas durcheinandergeraten. Bitte versuchen Sie es noch einmal.
cause-bad_key = Etwas ist schiefgegangen. Laden Sie die Seite neu und versuchen Sie es noch einmal.
cause-practice_only = Das gibt es nur in Übungsspielen.
cause-not_relaxable = „Entspannt“ gibt es nur bei TriPeaks ohne Zeitlimit.
cause-no_puzzle = Zu diesem Zug gibt es keine Aufgabe.
cause-no_chores = Nur Jackpot Vegas und Klondike haben Zielstapel.
cause-takes_no_limit = { GAME($game) } hat kein Zeitlimit.
cause-takes_no_bet = { GAME($game) } wird ohne Einsatz gespielt.
cause-takes_no_passes = Bei { GAME($game) } lässt sich die Zahl der Durchgänge nicht wählen.
cause-passes_not_offered = Mit so vielen Durchgängen ({ $passes }) gibt es Klondike nicht.
cause-daily_takes_no_passes = Das Tagesspiel hat beliebig viele Durchgänge.
cause-passes_twice = Der Name des Spiels und die Zahl der Durchgänge passen nicht zusammen.
cause-never_winnable = { GAME($game) } wird immer zufällig gegeben.
cause-winnable_practice = Wählen Sie entweder ein lösbares Spiel, das zählt, oder ein Übungsspiel.
cause-not_a_marathon = Ein Marathon ist TriPeaks und legt Blätter und Zeiten selbst fest.
cause-retry_of_other_game = Das ist keine Partie { GAME($game) }.
cause-no_such_grade = Ein Blatt ist leicht, mittel oder schwer.
cause-not_a_date = Zu diesem Datum gibt es kein Tagesspiel.
cause-day_not_begun = Dieser Tag hat noch nicht begonnen. Prüfen Sie das Datum dieses Geräts.
cause-page_size = Eine Seite fasst höchstens { $most } Zeilen.
cause-no_winnable_deal =
    Die Suche nach einem lösbaren Blatt dauerte zu lange. Bitte versuchen Sie es noch einmal.
cause-game_damaged = Dieses Spiel ist beschädigt. Lief es noch, wurde ein Einsatz zurückgezahlt.
cause-hints_off = In Spielen mit Einsatz sind Tipps hier abgeschaltet.

cause-busy = Der Server ist beschäftigt. Versuchen Sie es gleich noch einmal.
cause-search_failed = Das hat nicht geklappt. Bitte versuchen Sie es noch einmal.
cause-disk_full =
    { DOOR() ->
        [site] Dieser Browser hat keinen Platz mehr, daher wurde das nicht gespeichert. Schaffen Sie Platz auf dem Gerät und versuchen Sie es noch einmal.
       *[program] Der Datenträger ist voll. Nichts wurde geändert.
    }
cause-damaged = Die gespeicherten Spiele sind beschädigt. Nichts wurde geändert.
cause-unavailable = Ihre Spiele sind gerade nicht erreichbar.
cause-storage_forbidden = Dieser Browser lässt Jackpeak Ihre Spiele nicht speichern. Erlauben Sie Websitedaten oder verlassen Sie den privaten Modus.
cause-data_too_new = Ihre Spiele wurden von einem neueren Jackpeak gespeichert und bleiben unberührt. Laden Sie neu, um diese Version zu erhalten.
cause-malformed =
    Etwas ist schiefgegangen. Laden Sie die Seite neu und versuchen Sie es noch einmal.
cause-not_found = Unter dieser Adresse gibt es nichts.
cause-wrong_method =
    Etwas ist schiefgegangen. Laden Sie die Seite neu und versuchen Sie es noch einmal.
cause-too_large = Das ist zu groß zum Senden.
cause-too_slow = Das Senden hat zu lange gedauert. Bitte versuchen Sie es noch einmal.
cause-foreign = Unter dieser Adresse lässt sich Jackpeak nicht spielen.
cause-other_user = Diese Spiele gehören einem anderen Benutzer dieses Computers. Starten Sie Jackpeak selbst, um Ihre eigenen zu spielen.
cause-needs_https = Öffnen Sie Jackpeak stattdessen unter { $url }.
cause-rate_limited =
    { $seconds ->
        [one] Das war zu viel auf einmal. Versuchen Sie es in { $seconds } Sekunde wieder.
       *[other] Das war zu viel auf einmal. Versuchen Sie es in { $seconds } Sekunden wieder.
    }
cause-too_many_searches = Der Trainer braucht einen Moment. Versuchen Sie es gleich noch einmal.
cause-too_many_connections = Der Server ist gerade voll. Versuchen Sie es gleich noch einmal.

cause-no_accounts = Dieses Jackpeak ist für einen Spieler und hat keine Konten.
cause-other_player = In diesem Browser ist jetzt jemand anderes angemeldet, daher wurde nichts getan.
cause-name_taken = Dieser Name ist vergeben.
cause-name_looks_alike = Dieser Name sieht „{ $name }“ zu ähnlich, und den gibt es hier schon.
cause-already_named = Sie haben schon einen Namen.
cause-wrong_password = Name und Passwort passen nicht zusammen.
cause-name_length = Ein Name hat { $least } bis { $most } Zeichen.
cause-password_length = Ein Passwort hat { $least } bis { $most } Zeichen.
cause-name_invisible = Ein Name darf keine unsichtbaren Zeichen enthalten.
cause-name_reserved = Dieser Name ist reserviert. Wählen Sie einen anderen.
cause-name_no_letter = Ein Name braucht einen Buchstaben oder eine Ziffer.
cause-not_named = Speichern Sie zuerst Namen und Passwort.
cause-not_your_password = Das ist nicht Ihr Passwort.
cause-bad_link = Dieser Anmeldelink ist verbraucht oder abgelaufen. Bitten Sie um einen neuen.

cause-save_too_large = Diese Datei ist zu groß für einen Jackpeak-Spielstand. Nichts wurde geändert.
cause-save_too_new = Diese Datei stammt von einer neueren Version. Aktualisieren Sie Jackpeak, um sie zu laden. Nichts wurde geändert.
cause-not_a_save = Das ist kein Jackpeak-Spielstand. Nichts wurde geändert.
cause-save_damaged = Dieser Spielstand ist beschädigt. Nichts wurde geändert.
cause-shared_house =
    Auf einem gemeinsamen Server können Sie weder eine Datei laden noch neu anfangen.
cause-moves_without_digits = Die Züge nach -M lassen sich nur spielen, wenn die Ziffern des Blatts in derselben Befehlszeile stehen.
