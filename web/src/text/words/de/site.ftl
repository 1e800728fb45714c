site-offer-close = Schließen
site-keep-title = Spiele sichern
site-keep-installable =
    Dieser Browser könnte Ihre Spiele löschen. Installieren Sie Jackpeak, um das Risiko zu senken,
    oder speichern Sie eine Kopie.
site-keep-by-menu = Dieser Browser könnte Ihre Spiele löschen. Installieren Sie Jackpeak wenn möglich über sein Menü und speichern Sie eine Kopie, die sich in den Einstellungen laden lässt.
site-keep-apple = Safari löscht Ihre Spiele nach sieben Tagen ohne Besuch, außer Sie spielen vom Home-Bildschirm. Speichern Sie eine Kopie und tippen Sie dann auf „Teilen“ und „Zum Home-Bildschirm“. Dort startet Jackpeak leer: Laden Sie die Kopie in den Einstellungen.
site-keep-installed = Ihre Spiele liegen nur auf diesem Gerät. Eine Kopie lässt sich in den Einstellungen laden, hier oder auf einem anderen.
site-keep-install = Installieren
site-keep-save = Kopie speichern
site-update-title = Eine neue Version ist bereit
site-update-keeps = Ihre Spiele und Ihr Guthaben bleiben erhalten.
site-update-other-tabs = Jackpeak ist in einem anderen Tab oder Fenster geöffnet. Schließen Sie es dort zuerst.
site-update-now = Aktualisieren
site-storage-failed = Ihre Spiele sind nicht erreichbar. Neuer Versuch…
site-not-downloaded = Dieser Teil von Jackpeak ist noch nicht auf Ihrem Gerät. Gehen Sie online und versuchen Sie es erneut.
site-erased-title = Ihre Spiele wurden gelöscht
site-erased = Dieser Browser hat Ihr Guthaben und Ihre Spiele verloren. Wenn Sie sie in einer Datei gespeichert haben, laden Sie diese.
site-lasting =
    { $lasting ->
        [yes] Dieser Browser behält Ihre Spiele, solange Sie seine Daten nicht löschen.
       *[no] Dieser Browser könnte Ihre Spiele löschen. Speichern Sie sie ab und zu in einer Datei.
    }
site-offline =
    { $state ->
        [ready] Bereit zum Spielen ohne Internet.
        [never] Hier läuft Jackpeak nur online.
       *[storing] Noch nicht bereit zum Spielen ohne Internet. Bleiben Sie kurz online.
    }
