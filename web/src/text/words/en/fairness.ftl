### Fair deals, and the page's own check of a receipt.

fair-title = Fair deals
fair-on-device = This device deals the cards. A receipt shows you that a deal wasn’t changed, but proves nothing to anyone else.
fair-commit = The dealer shuffles
fair-commit-about = It picks a secret number, its seed, and shows you a fingerprint of it. If it changed the seed later, you would see.
fair-this-commitment = This game’s commitment
fair-next-commitment = Next deal’s commitment
fair-cut = You cut the deck
fair-cut-about = Your browser adds a seed of its own, and the two together decide the shuffle.
fair-next-seed = Your seed for the next deal
fair-type-seed = Type your own seed
fair-type-seed-note = Leave this empty for a new random seed each time, which the dealer can’t foresee.
fair-check = You check
fair-check-about =
    { DOOR() ->
        [site] After the game the dealer shows its seed, and this page shuffles again to compare. For an independent check, run jackpeak verify on the receipt.
       *[program] After the game the dealer shows its seed, and this page shuffles again to compare. Whoever runs the server can still see the cards.
    }
fair-seed-too-long =
    A seed may take { $most } bytes, and this one takes { $bytes }, so it is not used.
fair-empty = (empty)

## A receipt

receipt-save = Save receipt
receipt-checking = Checking the receipt…
receipt-practice = A practice deal is no secret, so there’s no shuffle to check.
receipt-deal = Deal
receipt-failed = This receipt fails the check
receipt-partly = The shuffle matches the receipt
receipt-fair = Fair deal, checked in this browser
receipt-commitment = Commitment
receipt-server-seed = The dealer’s seed
receipt-client-seed = Your seed
receipt-open = Check a saved receipt
receipt-too-large = { $file } is over 1 MB, too large to be a receipt.
receipt-unsealed = { $file } can’t be checked: it lacks a commitment, a seed or the deal.
receipt-not-json = { $file } is not a receipt: it cannot be read as JSON.
receipt-no-seeds = This receipt fails the check. The dealer has left the seeds out of this receipt.
receipt-verify =
    With the file, <b>jackpeak verify</b> checks the moves and the pay without the dealer.
receipt-by-browser = Checked in this browser
receipt-by-house = Checked by the dealer
receipt-by-nobody = Not checked

## Findings

receipt-bad-seed = The dealer’s seed is not 64 hexadecimal digits.
receipt-commitment-shown = The commitment is the one shown before the deal.
receipt-commitment-not-shown = The commitment is not the one shown before the deal.
receipt-seed-sent = Your seed is the one that this browser sent.
receipt-seed-not-sent = Your seed is not the one that this browser sent.
receipt-other-kind = This is not the kind of deal that you asked for.
receipt-no-pledge = This browser has no record of what was shown before the deal.
receipt-seed-matches = The dealer’s seed matches its commitment.
receipt-seed-differs = The dealer’s seed does not match its commitment.
receipt-shuffle-matches = The two seeds shuffle to this deal.
receipt-shuffle-differs = The two seeds do not shuffle to this deal.
receipt-cards-differ = You were shown cards that do not fit this deal.
receipt-cards-match =
    { $cards ->
        [one] This deal has the { $cards } card that you were shown here, each in its place.
       *[other] This deal has the { $cards } cards that you were shown here, each in its place.
    }
receipt-as-recorded = The moves, bet and pay are those in the dealer’s record of this game.
receipt-not-as-recorded = The moves, bet or pay are not those in the dealer’s record of this game.
receipt-unreadable =
    The moves and the pay were not checked: the receipt lacks them, or they cannot be read.
receipt-house-silent = The moves and the pay were not checked.
