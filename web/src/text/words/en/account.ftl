### The account screen.

account-title = Account
account-alone = No account needed
account-sign-out = Sign out
account-signed-out = You have signed out.
account-choose = Choose a name
account-have-name = Have a name already?
account-have-name-about = Sign in to get your balance and history back. Games you played here as a guest won’t come with you.
account-forgot = Forgot your password? Ask whoever runs this site for a link.
account-data = Your data
account-data-about = Download your games, moves and payments.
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
account-choose-about = Keep your { MONEY($balance) } and your history on any device. Other players see your name beside your scores.
account-delete-named = This deletes the balance, games and scores of <name>{ $name }</name> for good. Download them first if you want a copy.
account-delete-guest = This deletes the balance, games and scores of <b>this guest</b> for good. Download them first if you want a copy.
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
account-new-name-note = You’ll sign in with the new name from now on.
account-change-password = Change password
account-old-password = Current password
account-new-password = New password
account-password-signs-out = Your other devices will be signed out.
account-save-password = Save my password
account-password-changed = Your password is changed, and your other devices are signed out.
account-rescue = Forgot your password? You can set a new one now.
account-rescue-over = Your link gave you an hour to do this, and it has run out. Enter your current password, or ask for a new link.
account-no-password = You have no password yet. Set one, so that you can sign in again.
account-sign-out-title = Set a password first?
account-no-way-back = You have no password, so you won’t be able to sign back in.
account-save-sign-out = Save and sign out
account-sign-out-anyway = Sign out anyway
account-devices = Your devices
account-devices-about = Play on another phone or computer, with the same balance and history.
account-add-device = Sign in another device
account-scan =
    { $minutes ->
        [one] Scan this code with the other device. It works once, within a minute.
       *[other] Scan this code with the other device. It works once, within { $minutes } minutes.
    }
account-code = QR code of the link
account-link = Or open this link there

## Following a sign-in link.

account-link-title = Sign in with a link
account-link-working = Signing in…
account-link-ask = Sign in as <name>{ $name }</name>?
account-link-ask-guest = Sign in as the guest this link was made for?
account-link-replaces-named = This signs { $name } out of this browser.
account-link-replaces-guest = Games you played here as a guest won’t come with you.
account-link-use = Use the link
account-link-stay = Not now
