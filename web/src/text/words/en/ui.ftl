### The parts that every screen is made of.

ui-close = Close
ui-loading = Loading…
ui-ask-again = Try again
ui-reload = Reload
ui-go-to-lobby = Go to the lobby
ui-page-title = { $title } · Jackpeak
ui-sound-on = Turn sound on
ui-sound-off = Turn sound off
ui-file-ready = Ready: tap to save
ui-went-wrong = Something went wrong. Please try again.
ui-unreachable =
    { DOOR() ->
        [site] That cannot be done just now. Please try again.
       *[program] The server cannot be reached.
    }
ui-out-of-touch =
    { DOOR() ->
        [site] Jackpeak has not finished loading. Trying again…
       *[program] The server cannot be reached. Trying again…
    }

## Why the player has changed. $elsewhere: it was done in another tab.

player-title =
    { $change ->
        [signed-in] Signed in
        [signed-out] Signed out
        [deleted] Data deleted
        [loaded] Save file loaded
        [afresh] A fresh start
        [not-deleted] Nothing was deleted
        [replaced] Another player
       *[ended] No longer signed in
    }
player-signed-in = You signed in from another tab, so this one has switched player too.
player-signed-out = You signed out in another tab. You are now playing as a new guest.
player-deleted = You deleted your data in another tab. You are now playing as a new guest.
player-loaded =
    { $elsewhere ->
        [yes] A save file was loaded in another tab. Its balance and games are yours now.
       *[no] The save file’s balance and games are yours now.
    }
player-afresh =
    { $elsewhere ->
        [yes] You started afresh in another tab. The old balance and games are gone.
       *[no] You have started afresh. The old balance and games are gone.
    }
player-ended =
    Your session has ended, so you are now playing as a new guest.
    If you have a name, sign in to get back to your games.
player-not-deleted =
    This browser was no longer signed in as that player, so their data is untouched.
    Sign in again to delete it.
player-perhaps-deleted = The connection dropped, but your data was most likely deleted. If you can still sign in, it wasn’t.
player-replaced = This browser is now signed in as another player, so this tab shows their balance and games.
player-continue = Continue
