fair-title = Faires Mischen
fair-on-device = Dieses Gerät gibt die Karten. Ein Beleg zeigt Ihnen, dass ein Blatt nicht verändert wurde, beweist aber anderen nichts.
fair-commit = Die Bank mischt
fair-commit-about = Sie wählt eine geheime Zahl, ihren Startwert, und zeigt Ihnen deren Fingerabdruck. Eine spätere Änderung würden Sie bemerken.
fair-this-commitment = Festlegung für dieses Spiel
fair-next-commitment = Festlegung für das nächste Spiel
fair-cut = Sie heben ab
fair-cut-about = Ihr Browser fügt einen eigenen Startwert hinzu, und beide zusammen bestimmen die Mischung.
fair-next-seed = Ihr Startwert für das nächste Spiel
fair-type-seed = Eigenen Startwert eingeben
fair-type-seed-note = Leer lassen für jedes Mal einen neuen Zufallswert, den die Bank nicht vorhersehen kann.
fair-check = Sie prüfen
fair-check-about =
    { DOOR() ->
        [site] Nach dem Spiel legt die Bank ihren Startwert offen, und diese Seite mischt zum Vergleich noch einmal. Für eine unabhängige Prüfung führen Sie jackpeak verify mit dem Beleg aus.
       *[program] Nach dem Spiel legt die Bank ihren Startwert offen, und diese Seite mischt zum Vergleich noch einmal. Wer den Server betreibt, kann die Karten trotzdem sehen.
    }
fair-seed-too-long = Ein Startwert darf { $most } Bytes lang sein. Dieser hat { $bytes } und wird daher nicht verwendet.
fair-empty = (leer)

receipt-save = Beleg speichern
receipt-checking = Beleg wird geprüft…
receipt-practice = Ein Übungsblatt ist nicht geheim, also gibt es keine Mischung zu prüfen.
receipt-deal = Blatt
receipt-failed = Dieser Beleg besteht die Prüfung nicht
receipt-partly = Die Mischung passt zum Beleg
receipt-fair = Fair gemischt, in diesem Browser geprüft
receipt-commitment = Festlegung
receipt-server-seed = Startwert der Bank
receipt-client-seed = Ihr Startwert
receipt-open = Gespeicherten Beleg prüfen
receipt-too-large = { $file } hat über 1 MB und ist zu groß für einen Beleg.
receipt-unsealed = { $file } lässt sich nicht prüfen: Es fehlt die Festlegung, ein Startwert oder das Blatt.
receipt-not-json = { $file } ist kein Beleg: Die Datei ist kein lesbares JSON.
receipt-no-seeds = Dieser Beleg besteht die Prüfung nicht. Die Bank hat die Startwerte weggelassen.
receipt-verify = Mit der Datei prüft <b>jackpeak verify</b> Züge und Auszahlung ohne die Bank.
receipt-by-browser = In diesem Browser geprüft
receipt-by-house = Von der Bank geprüft
receipt-by-nobody = Nicht geprüft

receipt-bad-seed = Der Startwert der Bank besteht nicht aus 64 Hexadezimalziffern.
receipt-commitment-shown = Die Festlegung ist die, die vor dem Geben gezeigt wurde.
receipt-commitment-not-shown = Die Festlegung ist nicht die, die vor dem Geben gezeigt wurde.
receipt-seed-sent = Ihr Startwert ist der, den dieser Browser gesendet hat.
receipt-seed-not-sent = Ihr Startwert ist nicht der, den dieser Browser gesendet hat.
receipt-other-kind = Das ist nicht die Art von Blatt, die Sie gewählt haben.
receipt-no-pledge = Dieser Browser weiß nicht, was vor dem Geben gezeigt wurde.
receipt-seed-matches = Der Startwert der Bank passt zu ihrer Festlegung.
receipt-seed-differs = Der Startwert der Bank passt nicht zu ihrer Festlegung.
receipt-shuffle-matches = Die beiden Startwerte ergeben dieses Blatt.
receipt-shuffle-differs = Die beiden Startwerte ergeben nicht dieses Blatt.
receipt-cards-differ = Ihnen wurden Karten gezeigt, die nicht zu diesem Blatt passen.
receipt-cards-match =
    { $cards ->
        [one] Dieses Blatt enthält die { $cards } Karte, die Ihnen hier gezeigt wurde, an ihrem Platz.
       *[other] Dieses Blatt enthält die { $cards } Karten, die Ihnen hier gezeigt wurden, jede an ihrem Platz.
    }
receipt-as-recorded = Züge, Einsatz und Auszahlung stimmen mit den Daten der Bank überein.
receipt-not-as-recorded = Züge, Einsatz oder Auszahlung stimmen nicht mit den Daten der Bank überein.
receipt-unreadable = Züge und Auszahlung wurden nicht geprüft: Sie fehlen im Beleg oder sind nicht lesbar.
receipt-house-silent = Züge und Auszahlung wurden nicht geprüft.
