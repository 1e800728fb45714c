ALTER TABLE games ADD COLUMN set_aside BIGINT NOT NULL DEFAULT 0; -- damaged, and out of play and records
ALTER TABLE games ADD COLUMN cards_at_hint BIGINT; -- what a staked game with a hint counts in its week
ALTER TABLE games ADD COLUMN helped BIGINT NOT NULL DEFAULT 0; -- in practice, on any attempt
ALTER TABLE games ADD COLUMN kept BIGINT NOT NULL DEFAULT 0; -- the moves that a retry kept
ALTER TABLE games ADD COLUMN clock BIGINT; -- the steady clock of the process that last timed it
ALTER TABLE games ADD COLUMN clock_offset BIGINT; -- how far the system's clock was ahead of that

DROP INDEX games_of_week;
CREATE INDEX games_of_week ON games (week, player, cards, cards_at_hint) WHERE week IS NOT NULL;

-- A best needs a game without help from here on, so it no longer follows from the histogram.
ALTER TABLE tallies ADD COLUMN best_cards BIGINT;
UPDATE tallies SET best_cards = (
    SELECT MAX(cards) FROM games
    WHERE games.player = tallies.player AND games.game = tallies.game
        AND source = 'shuffle' AND ending IS NOT NULL
);
