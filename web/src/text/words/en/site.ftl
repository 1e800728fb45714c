### What only the static site says.

site-offer-close = Close

site-keep-title = Keep your games
site-keep-installable =
    This browser may erase them. Install Jackpeak to make that less likely, or save a copy.
site-keep-by-menu = This browser may erase them. Install Jackpeak from its menu if you can, and save a
    copy to load in Settings.
site-keep-apple = Safari erases them after seven days away, unless you play from the Home Screen. Save a
    copy, then tap Share and Add to Home Screen. Jackpeak starts empty there: load the copy in Settings.
site-keep-installed = They are stored only on this device. A saved copy can be loaded in Settings, here or
    on another one.
site-keep-install = Install
site-keep-save = Save a copy

site-update-title = A new version is ready
site-update-keeps = Your games and balance stay as they are.
site-update-other-tabs = Jackpeak is open in another tab or window. Close that one first.
site-update-now = Update

site-storage-failed = Can’t reach your games. Trying again…
site-not-downloaded = This part of Jackpeak is not on your device yet. Go online, and try again.
site-erased-title = Your games were erased
site-erased = This browser has lost your balance and games. If you saved them to a file, load it to get them back.
site-lasting =
    { $lasting ->
        [yes] This browser will keep your games, unless you clear its data.
       *[no] This browser may erase your games. Save them to a file now and then.
    }
site-offline =
    { $state ->
        [ready] Ready to play offline.
        [never] Here Jackpeak plays only while you are online.
       *[storing] Not ready to play offline yet. Stay online for a moment.
    }
