### Advice for a goal, at a table from elsewhere.

cause-best_for_goal = This is your best bet for your goal.
cause-next_on_line = With every card known, this is the next move of a win.
cause-goal_proved = Follow this advice, and you are sure to meet your goal.
cause-win_proved = This way is sure to win, but there may be a better one.
cause-goal_tried = With the hidden cards shuffled, this met your goal in { $met } of { $games } quick games.
cause-best_guess = This is a best guess: it depends on the hidden cards.
cause-estimate = This is the coach’s estimate, from the cards that play has shown.
cause-no_line_found = No way to meet your goal was found, so this just plays to win.
cause-goal_missed = Your goal is out of reach now, so this just plays to win.
cause-goal_of_other_game = { GAME($game) } has no such goal.
cause-fewest_moves = Win in the fewest moves
cause-most_points = Score the most points
