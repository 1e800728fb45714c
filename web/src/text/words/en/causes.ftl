### Why the server refused something. An id is "cause-" and the cause's code in the API.

unknown-cause = That didn’t work ({ $code }).

## Moves

cause-already_won = The game is already won.
cause-not_in_this_game = That is not a move in { GAME($game) }.
cause-stock_finished = You can’t go through the stock again.
cause-not_in_play = The { CARD($card, form: "figure") } is not face up on the table.
cause-not_neighbour =
    The { CARD($card, form: "figure") } is not one rank above or below the
    { CARD($waste, form: "figure") }.
cause-under_waste = Only the top card of the waste can be moved.
cause-under_foundation = Only the top card of a foundation can be moved.
cause-covered = Move the cards off the { CARD($card, form: "figure") } first.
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
cause-best_over_guesses = This is your best bet without knowing the whole waste.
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
cause-not_a_server_seed = The server’s seed is not 64 hexadecimal digits.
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
    That is not a form of deal that Jackpeak knows. It reads Solvitaire or lonelybot JSON, the boards
    of PySolFC, Klondike-Solver, MinimalKlondike and sigoden/klondike,
    Klondike-Solver’s 156 digits, a TriPeaks picture, and 52 cards by piles or by rows.
    Another program’s cards put on one line may be read as a different deal.
cause-no_deals =
    No deal was found. Jackpeak reads Solvitaire or lonelybot JSON, the boards of PySolFC,
    Klondike-Solver, MinimalKlondike and sigoden/klondike,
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
cause-green_felt_number = Jackpeak can’t read Green Felt’s game numbers. Paste the cards instead, or enter the table under “Help with any game”.
cause-columns_out_of_line = This board’s columns have lost their spacing. Paste it as it was written, with its letters.
cause-unplayable_move = { $text } is not a move that can be played in this deal.
cause-passed_over = There is no deal in this text, so it was skipped.
cause-deal_in_comment = This is a comment, so its deal was left out.
cause-other_draw = The text is for draw { $draw }, and you have chosen another game.
cause-line_too_long = Line { $line } is too long to be a deal.
cause-too_many_bad_lines = Reading stopped after { $most } lines in a row that are no deals.
cause-too_many_empty_lines = Reading stopped after { $most } empty lines.

## A game's life

cause-nothing_to_undo = There is nothing to undo.
cause-undo_too_far = You can undo only your last move, and not once a card has turned.
cause-no_undo = In TriPeaks you can undo only in practice.
cause-too_many_steps = This game has reached its limit of { $most } moves. End it to play another.
cause-stale_step = The game has changed since you last saw it.
cause-paused = The game is paused.
cause-game_over = The game is over.
cause-not_over = The game is not over yet.
cause-no_such_bet = { MONEY($pence) } is not one of the bets.
cause-no_such_limit = A time limit is 1 to { $most } seconds, not { $seconds }.
cause-no_such_amount = An amount is in pounds, from 0.01 to 1,000,000, such as 100 or 2.50.
cause-low_balance = A bet of { MONEY($bet) } is more than your balance of { MONEY($balance) }.
cause-refill_not_needed =
    You still have { MONEY($balance) }. A refill is for when you can’t afford a bet.
cause-no_player = You’re not signed in.
cause-no_game = That game isn’t one of yours.
cause-unfinished_game = Finish or end your game of { GAME($game) } first.
cause-stale_commitment = Another game was dealt in the meantime. Please try again.
cause-key_reused = Something got mixed up. Please try again.
cause-bad_key = Something went wrong. Reload the page and try again.
cause-practice_only = That is for practice games only.
cause-not_relaxable = Only TriPeaks with no time limit can be relaxed.
cause-no_puzzle = There’s no puzzle at that move.
cause-no_chores = Only Jackpot Vegas and Klondike have foundations.
cause-takes_no_limit = { GAME($game) } has no time limit.
cause-takes_no_bet = { GAME($game) } takes no bet.
cause-takes_no_passes = { GAME($game) } has no choice of passes.
cause-passes_not_offered = Klondike can’t be dealt with that many passes ({ $passes }).
cause-daily_takes_no_passes = The daily deal has no pass limit.
cause-passes_twice = The game’s name and its number of passes don’t match.
cause-never_winnable = { GAME($game) } is always dealt at random.
cause-winnable_practice = Choose either a winnable game that counts, or practice.
cause-not_a_marathon = A marathon is TriPeaks, and sets its own deals and times.
cause-retry_of_other_game = That is not a game of { GAME($game) }.
cause-no_such_grade = A deal is easy, medium or hard.
cause-not_a_date = There’s no daily deal for that date.
cause-day_not_begun = That day has not begun yet. Check this device’s date.
cause-page_size = A page holds at most { $most } lines.
cause-no_winnable_deal = Finding a winnable deal took too long. Please try again.
cause-game_damaged = This game is damaged. If it was unfinished, any bet is back in your balance.
cause-hints_off = Hints are turned off here for games with a bet.

## The server

cause-busy = The server is busy. Try again in a moment.
cause-search_failed = That didn’t work. Please try again.
cause-disk_full =
    { DOOR() ->
        [site] This browser has no room left, so that was not kept. Free some space on the
            device, and try again.
       *[program] The disk is full. Nothing was changed.
    }
cause-damaged = The saved games are damaged. Nothing was changed.
cause-unavailable = Your games can’t be reached just now.
cause-storage_forbidden =
    This browser does not let Jackpeak keep your games. Allow it to store site data, or leave
    private browsing.
cause-data_too_new =
    Your games were saved by a newer Jackpeak, and are safe. Reload to get that version.
cause-malformed = Something went wrong. Reload the page and try again.
cause-not_found = There is nothing at this address.
cause-wrong_method = Something went wrong. Reload the page and try again.
cause-too_large = That’s too large to send.
cause-too_slow = That took too long to send. Please try again.
cause-foreign = Jackpeak can’t be played at this address.
cause-other_user = These games belong to another user of this computer. Start Jackpeak yourself to play your own.
cause-needs_https = Open Jackpeak at { $url } instead.
cause-rate_limited =
    { $seconds ->
        [one] Too many tries. Wait { $seconds } second, and try again.
       *[other] Too many tries. Wait { $seconds } seconds, and try again.
    }
cause-too_many_searches = The coach needs a moment. Try again shortly.
cause-too_many_connections = The server is full just now. Try again shortly.

## Accounts

cause-no_accounts = This Jackpeak is for one player, so it has no accounts.
cause-other_player = Someone else is signed in on this browser now, so nothing was done.
cause-name_taken = That name is taken.
cause-name_looks_alike = That name looks too much like “{ $name }”, who already plays here.
cause-already_named = You already have a name.
cause-wrong_password = That name and password do not match.
cause-name_length = A name has { $least } to { $most } characters.
cause-password_length = A password has { $least } to { $most } characters.
cause-name_invisible = A name can’t have invisible characters.
cause-name_reserved = That name is reserved. Choose another.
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
cause-shared_house = You can’t load a file or start afresh on a shared server.
cause-moves_without_digits = The moves after -M can be played only with the deal’s digits on the same command line.
