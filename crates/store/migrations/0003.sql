ALTER TABLE games ADD COLUMN set_aside BIGINT NOT NULL DEFAULT 0; -- damaged, and out of play and records
ALTER TABLE games ADD COLUMN cards_at_hint BIGINT; -- what a staked game with a hint counts in its week
ALTER TABLE games ADD COLUMN helped BIGINT NOT NULL DEFAULT 0; -- in practice, on any attempt
ALTER TABLE games ADD COLUMN kept BIGINT NOT NULL DEFAULT 0; -- the moves that a retry kept
ALTER TABLE games ADD COLUMN clock BIGINT; -- the steady clock of the process that last timed it
ALTER TABLE games ADD COLUMN clock_offset BIGINT; -- how far the system's clock was ahead of that
ALTER TABLE games ADD COLUMN shuffle_index BIGINT; -- of a real winnable game, which has a grade too
ALTER TABLE games ADD COLUMN move_count BIGINT; -- in Klondike; `format3.rs` fills it in
ALTER TABLE games ADD COLUMN longest_run BIGINT; -- in TriPeaks, likewise
ALTER TABLE games ADD COLUMN untouched BIGINT NOT NULL DEFAULT 0; -- left with no move, and not counted
ALTER TABLE games ADD COLUMN marathon TEXT; -- its place in one, as JSON
ALTER TABLE games ADD COLUMN coach TEXT; -- the coach's result on its deal, as JSON
ALTER TABLE games ADD COLUMN line_shown_after BIGINT NOT NULL DEFAULT 0; -- once it had ended
ALTER TABLE games ADD COLUMN hint_at BIGINT; -- the moves of a practice game before its first hint
ALTER TABLE games ADD COLUMN goals TEXT; -- of a daily's second and third stars
ALTER TABLE games ADD COLUMN stars BIGINT; -- 1 + 2 + 4 for those that its daily had by this attempt
-- A daily has a seat of its own from here on. The name is that of `Seat::name`.
UPDATE games SET seat = game || '-day-' || day WHERE seat = 'practice' AND day IS NOT NULL;
CREATE INDEX games_uncompared ON games (player, game, number)
    WHERE coach IS NULL AND source = 'shuffle' AND ending IS NOT NULL
        AND assisted = 0 AND untouched = 0 AND set_aside = 0;

ALTER TABLE players ADD COLUMN highest_balance BIGINT NOT NULL DEFAULT 0;
UPDATE players SET highest_balance = COALESCE(
    (SELECT MAX(ledger.balance) FROM ledger WHERE ledger.player = players.id), 0
);

-- A board is no longer just a time limit. Those that there were keep their numbers.
ALTER TABLE bests RENAME COLUMN seconds TO board;
ALTER TABLE best_runs RENAME COLUMN seconds TO board;

DROP INDEX games_of_week;
CREATE INDEX games_of_week ON games (week, player, cards, cards_at_hint) WHERE week IS NOT NULL;

-- A best needs a game without help from here on, so it no longer follows from the histogram.
ALTER TABLE tallies ADD COLUMN best_cards BIGINT;
UPDATE tallies SET best_cards = (
    SELECT MAX(cards) FROM games
    WHERE games.player = tallies.player AND games.game = tallies.game
        AND source = 'shuffle' AND ending IS NOT NULL
);
ALTER TABLE tallies ADD COLUMN best_moves BIGINT;
ALTER TABLE tallies ADD COLUMN winnable TEXT; -- each grade's totals as JSON, once there are any
ALTER TABLE tallies ADD COLUMN longest_run BIGINT;
ALTER TABLE tallies ADD COLUMN biggest_payout BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN marathons TEXT; -- as JSON, once there is one
ALTER TABLE tallies ADD COLUMN ahead BIGINT NOT NULL DEFAULT 0; -- of the coach
ALTER TABLE tallies ADD COLUMN level BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN behind BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN uncompared BIGINT NOT NULL DEFAULT 0;
UPDATE tallies SET histogram = '' WHERE best_cards IS NULL; -- it is empty until there is a game
