### The account screen.

account-title = Account
account-alone = No account needed
account-sign-out = Sign out
account-signed-out = You have signed out.
account-choose = Choose a name
account-have-name = Have a name already?
account-have-name-about =
    Signing in brings that name’s balance and history. What you played here as a guest is left
    behind, and leaves the scoreboards.
account-data = Your data
account-data-about = Every game, move and payment is yours to take away.
account-delete = Delete my data
account-delete-title = Delete your data?
account-delete-keep = Keep it
account-delete-confirm = Delete for good
account-deleted = Your data is deleted.
account-signed-in = Signed in as <name>{ $name }</name>
account-guest = You are playing as a guest.
account-alone-about =
    Your balance and games are kept on this computer. To share one jackpot with other people, run
    <b>jackpeak serve</b>.
account-choose-about =
    It carries your { MONEY($balance) } and your history to any device, and others see it beside
    your scores. If you forget the password, ask your host for a link.
account-delete-named =
    The balance, games and scores of <name>{ $name }</name> go for good. Export them first if you
    want a copy.
account-delete-guest =
    The balance, games and scores of <b>this guest</b> go for good. Export them first if you want
    a copy.
account-name = Name
account-password = Password
account-password-note = At least 8 characters.
account-save = Save my name
account-sign-in = Sign in
account-show-typing = Show what I type

## A player who has a name.

account-yours = How you sign in
account-yours-about = Others see your name beside your scores, and you sign in with it.
account-change-name = Change name
account-new-name-note = You sign in with the new name from now on.
account-change-password = Change password
account-old-password = Current password
account-new-password = New password
account-password-signs-out = Saving it signs your other devices out.
account-save-password = Save my password
account-password-changed = Your password is changed, and your other devices are signed out.
account-rescue = If you have forgotten your password, or have none, you can set one now.
account-devices = Your devices
account-devices-about = Sign in on any other device, and your balance and history are there too.
account-add-device = Sign in another device
account-scan =
    { $minutes ->
        [one] Point its camera at this code. It works once, within a minute.
       *[other] Point its camera at this code. It works once, within { $minutes } minutes.
    }
account-code = QR code of the link
account-link = Or open this link on it

## Following a sign-in link.

account-link-title = Sign in with a link
account-link-working = Signing in…
account-link-replaces-named =
    You are signed in as { $name }. This link signs this browser in as the player it was made for.
account-link-replaces-guest =
    This link signs this browser in as the player it was made for. What you played here as a guest
    is left behind.
account-link-use = Use the link
account-link-stay = Stay as I am
