### Why the house refused something. An id is "cause-" and the cause's code in the API.

unknown-cause = That could not be done ({ $code }).

## Moves

cause-already_won = The game is already won.
cause-not_in_this_game = That is not a move in { GAME($game) }.
cause-stock_finished = The stock is finished: there is only one pass.
cause-not_in_play = The { CARD($card, form: "figure") } is not face up on the table.
cause-not_neighbour =
    The { CARD($card, form: "figure") } is not one rank above or below the
    { CARD($waste, form: "figure") }.
cause-under_waste = Only the top card of the waste can be moved.
cause-under_foundation = Only the top card of a foundation can be moved.
cause-covered = The { CARD($card, form: "figure") } has cards on it: they go up one at a time.
cause-already_there = The { CARD($card, form: "figure") } is already there.
cause-out_of_turn = The { SUIT($suit) } foundation needs the { RANK($rank, form: "figure") } next.
cause-needs_king = Only a king can go to an empty pile.
cause-needs_flip = Turn over the top card of pile { $pile } first.
cause-does_not_build =
    { $colour ->
        [red] The { CARD($top, form: "figure") } takes only a red { RANK($rank, form: "figure") }.
       *[black] The { CARD($top, form: "figure") } takes only a black { RANK($rank, form: "figure") }.
    }
cause-ace_takes_nothing = No card can go on an ace.
cause-not_in_klondike = That is not a move in Klondike.
cause-nothing_to_draw = The stock and the waste are both empty.
cause-nothing_to_flip = Pile { $pile } has no face-down card on top.

## Described tables

cause-cards_unnamed =
    { $count ->
        [one] Say which card is face up first.
       *[other] Say which cards are face up first.
    }
cause-best_over_guesses = This move does best over the cards that the waste may hold.
cause-card_twice = The { CARD($card, form: "figure") } is on the table twice.
cause-on_foundation_too = The { CARD($card, form: "figure") } is on its foundation, so it cannot be anywhere else.
cause-broken_run = In pile { $pile }, the { CARD($card, form: "figure") } cannot lie on the { CARD($under, form: "figure") }: piles build down in alternating colours.
cause-too_many_face_down =
    { $most ->
        [0] Pile { $pile } is dealt no face-down card.
        [one] Pile { $pile } is dealt only one face-down card.
       *[other] Pile { $pile } is dealt only { $most } face-down cards.
    }
cause-pile_too_long = Pile { $pile } has more face-up cards than a run from king to ace.
cause-foundation_too_high = The { SUIT($suit) } foundation has more than 13 cards.
cause-too_few_cards = The table has { $count } of the 52 cards, which is { $by } too few.
cause-too_many_cards = The table has { $count } cards, which is { $by } too many.
cause-too_many_to_draw = That leaves { $count } cards off the table, but only { $most } are dealt to be drawn.
cause-covered_card_gone = A card cannot have gone while another still lies on it.
cause-wrong_layout = That is not this game’s table.
cause-not_a_table = That text is not a table of this game.
cause-table_is_won = That table is already won, so there is nothing to play.
cause-impossible_table = { $why }
cause-cards_unknown =
    { $count ->
        [one] The solver needs every card, and one is not known.
       *[other] The solver needs every card, and { $count } are not known.
    }

## Typed text

cause-not_a_card = “{ $text }” is not a card. Write cards like 7H or TS.
cause-not_a_move = “{ $text }” is not a move.
cause-not_a_pile = “{ $text }” is not a pile.
cause-not_a_deal_number =
    “{ $text }” is not a deal number. That is a whole number from 1 to { $most }.
cause-not_a_game = “{ $text }” is not one of our games.
cause-not_a_server_seed = The house’s seed is not 64 hexadecimal digits.
cause-not_a_commitment = The commitment is not 64 hexadecimal digits.
cause-seed_too_long = A seed may take { $most } bytes, and this one takes { $bytes }.
cause-not_a_deck =
    { $count ->
        [52] A deal has each of the 52 cards once.
       *[other] A deal has 52 cards, and this has { $count }.
    }
deck-repeated =
    { $times ->
        [2] { $card } appears twice.
       *[other] { $card } appears { $times } times.
    }
deck-missing =
    { $count ->
        [one] { $cards } is missing.
       *[other] { $cards } are missing.
    }
deck-missing-many = { $count } cards are missing.

## Deal files

cause-unknown_form =
    That is not a form of deal that Jackpeak knows. It reads Solvitaire or lonelybot JSON, a PySolFC
    board, Klondike-Solver’s 156 digits, a TriPeaks picture, and 52 cards by piles or by rows.
    Another program’s cards put on one line may be read as a different deal.
cause-no_deals =
    No deal was found. Jackpeak reads Solvitaire or lonelybot JSON, a PySolFC board,
    Klondike-Solver’s 156 digits, a TriPeaks picture, and 52 cards by piles or by rows.
cause-several_deals = That is more than one deal. Give each a line of its own.
cause-form_of_other_game =
    { $form ->
        [picture] That is a picture of TriPeaks. Choose that game first.
       *[other] That is a deal of Klondike or Jackpot Vegas. Choose one of those first.
    }
cause-lists_without_keys =
    These lists have no names, so they cannot show from which end the stock is drawn. Give the whole
    file, as its program wrote it.
cause-broken_json = The JSON is broken at line { $line }, or a pile there is not a list of cards.
cause-joined_board =
    This PySolFC board has lost its line ends. Give it as it was written, with a pile on each line.
cause-card_count = A deal has 52 cards, counting the unknown ones, and this has { $count }.
cause-pile_count = A table has 7 piles, and this has { $count }.
cause-face_down_on_top = Pile { $pile } has a face-down card on a face-up one.
cause-digit_count = A deal in digits has 156, three for each card, and this has { $count }.
cause-not_card_digits = { $text } is not a card: that is a rank from 01 to 13, then a suit from 1 to 4.
cause-picture_stock = A TriPeaks picture has one waste card under its peaks, and then a stock of 23.
cause-line_too_long = Line { $line } is too long to be a deal.
cause-too_many_bad_lines = Reading stopped after { $most } lines in a row that are no deals.
cause-too_many_empty_lines = Reading stopped after { $most } empty lines.

## A game's life

cause-nothing_to_undo = There is nothing to undo.
cause-undo_too_far = Only the last move can be undone, and only if it turned no card over.
cause-no_undo = TriPeaks has no undo outside practice.
cause-too_many_steps = A game has at most { $most } steps. End this one to go on.
cause-stale_step = The game has moved on.
cause-paused = The game is paused.
cause-game_over = The game is over.
cause-not_over = The game is not over yet.
cause-no_such_bet = { MONEY($pence) } is not one of the bets.
cause-no_such_limit = A time limit is 1 to { $most } seconds, not { $seconds }.
cause-no_such_amount = An amount is in pounds, from 0.01 to 1,000,000, such as 100 or 2.50.
cause-low_balance = A bet of { MONEY($bet) } is more than your balance of { MONEY($balance) }.
cause-refill_not_needed =
    A refill is for when the smallest bet is out of reach. You have { MONEY($balance) }.
cause-no_player = This browser is not signed in.
cause-no_game = You have no such game.
cause-unfinished_game = Finish or end your game of { GAME($game) } first.
cause-stale_commitment = That commitment has been used. The next game has a new one.
cause-key_reused = That request was mixed up with an earlier one. Please try again.
cause-bad_key = That request could not be read. Reload the page and try again.
cause-practice_only = That is for practice games only.
cause-not_relaxable = Only TriPeaks with no time limit can be relaxed.
cause-no_puzzle = That game has no mistake after that many moves.
cause-no_chores = Only Jackpot Vegas and Klondike have cards to send up.
cause-takes_no_limit = { GAME($game) } has no time limit.
cause-takes_no_bet = { GAME($game) } takes no bet.
cause-retry_of_other_game = That is not a game of { GAME($game) }.
cause-no_such_grade = A deal is easy, medium or hard.
cause-not_a_date = That is not a date with a daily deal.
cause-day_not_begun = That day has not begun yet. Check this device’s date.
cause-page_size = A page holds at most { $most } lines.
cause-no_winnable_deal = No winnable deal was found in time. Please try again.
cause-game_damaged = This game is damaged. If it was unfinished, any bet is back in your balance.
cause-hints_off = This house gives no hints in games for a stake.

## The house

cause-busy = The house is busy. Try again shortly.
cause-search_failed = The search failed. Please try again.
cause-disk_full =
    { DOOR() ->
        [site] This browser has no room left, so that was not kept. Free some space on the
            device, and try again.
       *[program] The disk is full. Nothing was changed.
    }
cause-damaged = The house’s records are damaged. Nothing was changed.
cause-unavailable = The house’s records cannot be reached just now.
cause-storage_forbidden =
    This browser does not let Jackpeak keep your games. Allow it to store site data, or leave
    private browsing.
cause-data_too_new =
    Your games were saved by a newer Jackpeak, and have been left untouched. Reload to get that
    version.
cause-malformed = The house could not read that request. Reload the page and try again.
cause-not_found = There is nothing at this address.
cause-wrong_method = The house could not read that request. Reload the page and try again.
cause-too_large = That is too long for the house to read.
cause-too_slow = That took too long to send. Please try again.
cause-foreign = The house does not answer at this address.
cause-other_user = These games belong to another user of this computer. Start Jackpeak yourself to play your own.
cause-needs_https = This house is at { $url }. Open it there.
cause-rate_limited =
    { $seconds ->
        [one] That was too many, too quickly. Try again in { $seconds } second.
       *[other] That was too many, too quickly. Try again in { $seconds } seconds.
    }
cause-too_many_searches = You have asked for too many searches. Try again shortly.
cause-too_many_connections = The house has too many visitors just now. Try again shortly.

## Accounts

cause-no_accounts = This house is for one player, and has no accounts.
cause-other_player = Someone else is signed in on this browser now, so nothing was done.
cause-name_taken = That name is taken.
cause-already_named = You already have a name.
cause-wrong_password = That name and password do not match.
cause-name_length = A name has { $least } to { $most } characters.
cause-password_length = A password has { $least } to { $most } characters.
cause-name_invisible = A name cannot hold invisible characters.
cause-name_reserved = That name looks like one of the page’s own labels. Choose another.
cause-name_no_letter = A name needs a letter or a digit.
cause-not_named = Save a name and password first.
cause-not_your_password = That is not your password.
cause-bad_link = That sign-in link is used up or out of date. Ask for a new one.

## Save files

cause-save_too_large = This file is too large to be a Jackpeak save. Nothing was changed.
cause-save_too_new =
    A newer Jackpeak saved this file. Update this one to load it. Nothing was changed.
cause-not_a_save = This is not a Jackpeak save file. Nothing was changed.
cause-save_damaged = This save file is damaged. Nothing was changed.
cause-shared_house =
    A shared house keeps everyone’s money, so it cannot load a file or start afresh.
