coach-measure =
    { $measure ->
        [points] Folgenpunkte
        [moves] Züge
       *[cards] Karten
    }
coach-you = Sie
coach-name = Trainer
coach-best =
    { $exact ->
        [no] Bester Fund
       *[yes] Bestmöglich
    }
coach-standing =
    { $standing ->
        [ahead] Sie liegen vor dem Trainer.
        [level] Sie liegen mit dem Trainer gleichauf.
       *[behind] Sie liegen hinter dem Trainer.
    }

coach-line =
    { $whose ->
        [best] Bester Weg
       *[coach] Spiel des Trainers
    }
coach-line-found = Bester gefundener Weg
coach-line-parts = Ab Zug { $move } läuft es anders als bei Ihnen.
coach-line-same = All diese Züge haben Sie auch gemacht.
coach-line-gone = Dieses Spiel stammt von einem früheren Trainer und lässt sich nicht zeigen.
coach-line-decline = Jetzt nicht
coach-line-agree = Zeigen
coach-line-play =
    { $playing ->
        [yes] Anhalten
       *[no] Abspielen
    }
coach-line-leave = Zurück zu Ihrem Spiel

coach-record = Gegen den Trainer
coach-record-empty = Beenden Sie ein Spiel ohne Hilfe, dann spielt der Trainer dieselben Karten.
coach-tally =
    { $standing ->
        [ahead] Vorn
        [level] Gleichauf
       *[behind] Hinten
    }
coach-latest = Ihre letzten Spiele, das älteste zuerst
coach-strip = Letzte Spiele: { $ahead } vorn, { $level } gleichauf, { $behind } hinten.
coach-trend =
    { $way ->
        [up] In { $now } der letzten { $games } Spiele waren Sie mindestens so gut wie der Trainer, davor nur in { $before }.
        [down] In { $now } der letzten { $games } Spiele waren Sie mindestens so gut wie der Trainer, davor in { $before }.
       *[same] In { $now } der letzten { $games } Spiele waren Sie mindestens so gut wie der Trainer, genau wie davor.
    }
