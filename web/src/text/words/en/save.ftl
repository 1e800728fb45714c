### Saving to a file, loading one, and starting afresh.

save-heading = Your games
save-about = A save file holds your balance, records and unfinished games. It loads on any device.
save-to-file = Save to a file
save-load = Load a file
save-afresh = Start afresh
save-checking = Checking the file…
save-keep = Keep what I have
save-load-title = Load this file?
save-load-about =
    It replaces your balance, the jackpot, your records and any unfinished game on this device.
    That cannot be undone.
save-load-confirm = Replace with the file
save-here = Here now
save-in-file = In the file
save-balance = Balance
save-jackpot = Jackpot
save-unfinished = Unfinished games
save-saved =
    { $games ->
        [one] Saved on { $when }, with { $games } game.
       *[other] Saved on { $when }, with { $games } games.
    }
save-set-aside =
    { $games ->
        [one] One is damaged and can’t be opened.
       *[other] { $games } are damaged and can’t be opened.
    }
save-afresh-title = Start afresh?
save-afresh-about =
    Your balance of { MONEY($balance) }, the jackpot, your records and any unfinished game are
    erased for good. Save to a file first if you may want them back.
save-afresh-confirm = Erase and start afresh
save-in-doubt =
    There was no answer, so it may have worked. Check your balance and history before you try again.
