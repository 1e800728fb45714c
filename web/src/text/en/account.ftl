### The account screen.

account-title = Account
account-alone = No account needed
account-device = This device
account-device-about =
    Sign in with your name on any other device, and your balance and history are there too.
account-sign-out = Sign out
account-signed-out = You have signed out.
account-choose = Choose a name
account-have-name = Have a name already?
account-have-name-about =
    Signing in brings that name’s balance and history. What you played here as a guest is left
    behind.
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
    your scores. A lost password cannot be reset.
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
