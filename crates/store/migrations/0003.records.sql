-- Run once `format3.rs` has given the games their move counts and longest runs.
UPDATE tallies SET
    best_moves = (
        SELECT MIN(move_count) FROM games
        WHERE games.player = tallies.player AND games.game = tallies.game
            AND source = 'shuffle' AND ending = 'cleared'
    ),
    longest_run = (
        SELECT MAX(games.longest_run) FROM games
        WHERE games.player = tallies.player AND games.game = tallies.game
            AND source = 'shuffle' AND ending IS NOT NULL
    ),
    biggest_payout = (
        SELECT COALESCE(MAX(games.paid + games.jackpot_paid), 0) FROM games
        WHERE games.player = tallies.player AND games.game = tallies.game
            AND source = 'shuffle' AND ending IS NOT NULL
    ),
    uncompared = (
        SELECT COUNT(*) FROM games
        WHERE games.player = tallies.player AND games.game = tallies.game
            AND source = 'shuffle' AND ending IS NOT NULL AND games.assisted = 0
    );

-- Vegas and Klondike have boards from here on. The numbers are those of `Board::number`.
UPDATE games SET board = CASE game WHEN 'klondike1' THEN 100000 WHEN 'klondike3' THEN 300000 ELSE 900000 END
WHERE source = 'shuffle' AND assisted = 0 AND interrupted = 0 AND (
    game = 'vegas' AND ending IS NOT NULL AND cards > 0
    OR game IN ('klondike1', 'klondike3') AND ending = 'cleared'
);

INSERT INTO bests (player, board, cards, used_ms, ended_at, points)
SELECT player, board, cards, used_ms, ended_at, points FROM (
    SELECT player, board, cards, used_ms, ended_at, COALESCE(points, 0) AS points, ROW_NUMBER() OVER (
        PARTITION BY player, board ORDER BY cards DESC, used_ms, ended_at, number
    ) AS place
    FROM games WHERE board >= 100000 AND game <> 'tripeaks' AND ended_at IS NOT NULL AND cards IS NOT NULL
) AS ranked WHERE place = 1;

INSERT INTO best_runs (player, board, cards, used_ms, ended_at, points)
SELECT player, board, cards, used_ms, ended_at, points FROM (
    SELECT player, board, cards, used_ms, ended_at, COALESCE(points, 0) AS points, ROW_NUMBER() OVER (
        PARTITION BY player, board ORDER BY COALESCE(points, 0) DESC, used_ms, ended_at, number
    ) AS place
    FROM games WHERE board >= 100000 AND game <> 'tripeaks' AND ended_at IS NOT NULL AND cards IS NOT NULL
) AS ranked WHERE place = 1;
