account-title = Konto
account-alone = Kein Konto nötig
account-sign-out = Abmelden
account-signed-out = Sie haben sich abgemeldet.
account-choose = Namen wählen
account-have-name = Haben Sie schon einen Namen?
account-have-name-about = Melden Sie sich an, und Guthaben und Verlauf sind wieder da. Was Sie hier als Gast gespielt haben, wird nicht übernommen.
account-forgot = Passwort vergessen? Bitten Sie den Betreiber um einen Link.
account-data = Ihre Daten
account-data-about = Laden Sie Ihre Spiele, Züge und Zahlungen herunter.
account-delete = Meine Daten löschen
account-delete-title = Ihre Daten löschen?
account-delete-keep = Behalten
account-delete-confirm = Endgültig löschen
account-deleted = Ihre Daten sind gelöscht.
account-signed-in = Angemeldet als <name>{ $name }</name>
account-guest = Sie spielen als Gast.
account-alone-about = Ihr Guthaben und Ihre Spiele liegen auf diesem Computer. Um einen Jackpot mit anderen zu teilen, starten Sie <b>jackpeak serve</b>.
account-choose-about = So haben Sie Ihre { MONEY($balance) } und Ihren Verlauf auf jedem Gerät. Andere sehen den Namen neben Ihren Ergebnissen.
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
account-password-signs-out = Ihre anderen Geräte werden abgemeldet.
account-save-password = Passwort speichern
account-password-changed = Ihr Passwort ist geändert, und Ihre anderen Geräte sind abgemeldet.
account-rescue = Passwort vergessen? Sie können jetzt ein neues festlegen.
account-rescue-over = Ihr Link gab Ihnen dafür eine Stunde, und die ist um. Geben Sie Ihr aktuelles Passwort ein, oder bitten Sie um einen neuen Link.
account-no-password = Sie haben noch kein Passwort. Legen Sie eines fest, um sich wieder anmelden zu können.
account-sign-out-title = Erst ein Passwort festlegen?
account-no-way-back = Sie haben kein Passwort und können sich danach nicht wieder anmelden.
account-save-sign-out = Speichern und abmelden
account-sign-out-anyway = Trotzdem abmelden
account-devices = Ihre Geräte
account-devices-about = Spielen Sie auf einem anderen Handy oder Computer, mit demselben Guthaben und Verlauf.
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
account-link-ask = Als <name>{ $name }</name> anmelden?
account-link-ask-guest = Als der Gast anmelden, für den dieser Link gilt?
account-link-replaces-named = { $name } wird in diesem Browser abgemeldet.
account-link-replaces-guest = Was Sie hier als Gast gespielt haben, wird nicht übernommen.
account-link-use = Link verwenden
account-link-stay = Jetzt nicht
