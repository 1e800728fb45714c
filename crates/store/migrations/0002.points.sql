-- Run once `migrate.rs` has given format 1's games their points.
UPDATE tallies SET best_points = (
    SELECT MAX(points) FROM games
    WHERE games.player = tallies.player AND games.game = tallies.game
        AND source = 'shuffle' AND ending IS NOT NULL
);

UPDATE bests SET points = (
    SELECT points FROM games
    WHERE games.player = bests.player AND board = bests.seconds
    ORDER BY cards DESC, used_ms, ended_at, number LIMIT 1
);

INSERT INTO best_runs
SELECT player, board, cards, used_ms, ended_at, points FROM (
    SELECT player, board, cards, used_ms, ended_at, points, ROW_NUMBER() OVER (
        PARTITION BY player, board ORDER BY points DESC, used_ms, ended_at, number
    ) AS place
    FROM games WHERE board IS NOT NULL
) AS ranked WHERE place = 1;
