### Goals: what a star asks for.

cause-just_win = Win the game
cause-win_in_moves = Win within { $most } moves
cause-win_with_points = Win with { $least } points
cause-win_in_passes =
    { $most ->
        [one] Win on the first pass through the stock
       *[other] Win within { $most } passes through the stock
    }
cause-win_with_stock =
    { $least ->
        [one] Win with { $least } card left in the stock
       *[other] Win with { $least } cards left in the stock
    }
cause-make_run = Make a run of { $least }
cause-clear_peak =
    Clear the { $peak ->
        [1] left
        [2] middle
       *[3] right
    } peak within { $by_move } moves
cause-take_rank = Take { $count } { RANKS($rank) } from the peaks within { $by_move } moves
cause-raise_rank = Get all four { RANKS($rank) } up within { $by_move } moves
cause-raise_card = Get the { CARD($card, form: "figure") } up within { $by_move } moves
cause-raise_count = Get { $count } cards up within { $by_move } moves
cause-turn_all = Turn over every face-down card within { $by_move } moves
