### Fair deals, and the page's own check of a receipt.

fair-title = Fair deals
fair-on-device =
    Here the house is this device. Its own randomness deals the cards, and its seeds are stored in
    this browser, where whoever uses it could read them. So a receipt shows you that a deal was not
    changed, but proves nothing to anyone else.
fair-commit = The house commits
fair-commit-about =
    It picks a secret seed and shows you its SHA-256 fingerprint. It cannot change the seed after
    that without your seeing.
fair-this-commitment = This game’s commitment
fair-next-commitment = Next deal’s commitment
fair-cut = You cut the deck
fair-cut-about = Your browser adds a seed of its own, and the two together decide the shuffle.
fair-next-seed = Your seed for the next deal
fair-type-seed = Type your own seed
fair-type-seed-note =
    It is kept until you change it, so the house knows it after one deal. Leave this empty for a
    fresh random seed each time.
fair-check = You check
fair-check-about =
    { DOOR() ->
        [site] After the game the house reveals its seed, and the page shuffles again to compare. Both
            come from the same site, so for a check that does not, run jackpeak verify on the receipt.
       *[program] After the game the house reveals its seed, and this browser shuffles again to
            compare. That proves that the deal was not picked. It does not hide the cards from whoever
            owns the house’s database.
    }
fair-seed-too-long =
    A seed may take { $most } bytes, and this one takes { $bytes }, so it is not used.
fair-empty = (empty)

## A receipt

receipt-save = Save receipt
receipt-checking = Checking the receipt…
receipt-practice =
    This receipt has no seeds to check, because a practice deal is chosen and not secret.
receipt-deal = Deal
receipt-failed = This receipt fails the check
receipt-partly = The shuffle matches the receipt
receipt-fair = Fair deal, checked in this browser
receipt-commitment = Commitment
receipt-server-seed = The house’s seed
receipt-client-seed = Your seed
receipt-open = Check a saved receipt
receipt-too-large = { $file } is over 1 MB, too large to be a receipt.
receipt-unsealed =
    { $file } is not a real game’s receipt: it lacks a commitment, a seed or the deal.
receipt-not-json = { $file } is not a receipt: it cannot be read as JSON.
receipt-no-seeds = This receipt fails the check. The house has left the seeds out of this receipt.
receipt-verify =
    With the file, <b>jackpeak verify</b> checks the moves and the pay without the house.
receipt-by-browser = Checked in this browser
receipt-by-house = Checked by the house
receipt-by-nobody = Not checked

## Findings

receipt-bad-seed = The house’s seed is not 64 hexadecimal digits.
receipt-commitment-shown = The commitment is the one shown before the deal.
receipt-commitment-not-shown = The commitment is not the one shown before the deal.
receipt-seed-sent = Your seed is the one that this browser sent.
receipt-seed-not-sent = Your seed is not the one that this browser sent.
receipt-no-pledge = This browser has no record of what was shown before the deal.
receipt-seed-matches = The house’s seed matches its commitment.
receipt-seed-differs = The house’s seed does not match its commitment.
receipt-shuffle-matches = The two seeds shuffle to this deal.
receipt-shuffle-differs = The two seeds do not shuffle to this deal.
receipt-cards-differ = You were shown cards that do not fit this deal.
receipt-cards-match =
    { $cards ->
        [one] This deal has the { $cards } card that you were shown here, each in its place.
       *[other] This deal has the { $cards } cards that you were shown here, each in its place.
    }
receipt-as-recorded = The moves, bet and pay are those in the house’s record of this game.
receipt-not-as-recorded = The moves, bet or pay are not those in the house’s record of this game.
receipt-unreadable =
    The moves and the pay were not checked: the receipt lacks them, or they cannot be read.
receipt-house-silent = The moves and the pay were not checked.
