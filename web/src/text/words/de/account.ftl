account-title = Konto
account-alone = Kein Konto nötig
account-sign-out = Abmelden
account-signed-out = Sie haben sich abgemeldet.
account-choose = Namen wählen
account-have-name = Haben Sie schon einen Namen?
account-have-name-about = Nach der Anmeldung haben Sie Guthaben und Verlauf dieses Namens. Was Sie hier als Gast gespielt haben, wird nicht übernommen und verschwindet aus den Ranglisten.
account-data = Ihre Daten
account-data-about = Jedes Spiel, jeden Zug und jede Zahlung können Sie mitnehmen.
account-delete = Meine Daten löschen
account-delete-title = Ihre Daten löschen?
account-delete-keep = Behalten
account-delete-confirm = Endgültig löschen
account-deleted = Ihre Daten sind gelöscht.
account-signed-in = Angemeldet als <name>{ $name }</name>
account-guest = Sie spielen als Gast.
account-alone-about = Ihr Guthaben und Ihre Spiele liegen auf diesem Computer. Um einen Jackpot mit anderen zu teilen, starten Sie <b>jackpeak serve</b>.
account-choose-about = Mit einem Namen haben Sie Ihre { MONEY($balance) } und Ihren Verlauf auf jedem Gerät. Andere sehen ihn neben Ihren Ergebnissen. Wenn Sie das Passwort vergessen, bitten Sie den Betreiber um einen Link.
account-delete-named = Guthaben, Spiele und Ergebnisse von <name>{ $name }</name> werden endgültig gelöscht. Exportieren Sie sie vorher, wenn Sie eine Kopie möchten.
account-delete-guest = Guthaben, Spiele und Ergebnisse <b>dieses Gastes</b> werden endgültig gelöscht. Exportieren Sie sie vorher, wenn Sie eine Kopie möchten.
account-name = Name
account-password = Passwort
account-password-note = Mindestens 8 Zeichen.
account-save = Namen speichern
account-sign-in = Anmelden
account-show-typing = Eingabe anzeigen

account-yours = Ihre Anmeldung
account-yours-about = Andere sehen Ihren Namen neben Ihren Ergebnissen, und Sie melden sich damit an.
account-change-name = Namen ändern
account-new-name-note = Ab jetzt melden Sie sich mit dem neuen Namen an.
account-change-password = Passwort ändern
account-old-password = Aktuelles Passwort
account-new-password = Neues Passwort
account-password-signs-out = Beim Speichern werden Ihre anderen Geräte abgemeldet.
account-save-password = Passwort speichern
account-password-changed = Ihr Passwort ist geändert, und Ihre anderen Geräte sind abgemeldet.
account-rescue = Wenn Sie Ihr Passwort vergessen haben oder keines besitzen, können Sie jetzt eines festlegen.
account-devices = Ihre Geräte
account-devices-about = Melden Sie sich auf einem anderen Gerät an, und Guthaben und Verlauf sind auch dort.
account-add-device = Anderes Gerät anmelden
account-scan =
    { $minutes ->
        [one] Richten Sie die Kamera des Geräts auf diesen Code. Er gilt einmal, eine Minute lang.
       *[other] Richten Sie die Kamera des Geräts auf diesen Code. Er gilt einmal, { $minutes } Minuten lang.
    }
account-code = QR-Code des Links
account-link = Oder öffnen Sie dort diesen Link

account-link-title = Mit einem Link anmelden
account-link-working = Anmeldung läuft…
account-link-replaces-named = Sie sind als { $name } angemeldet. Dieser Link meldet den Browser als den Spieler an, für den er erstellt wurde.
account-link-replaces-guest = Dieser Link meldet den Browser als den Spieler an, für den er erstellt wurde. Was Sie hier als Gast gespielt haben, wird nicht übernommen.
account-link-use = Link verwenden
account-link-stay = Nichts ändern
