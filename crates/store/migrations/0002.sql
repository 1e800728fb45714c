-- A game names its rules and terms, and keeps all that lists and boards need. From here on `cards`
-- is kept for an unfinished game too; `migrate.rs` fills it in.
ALTER TABLE games ADD COLUMN rules TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN win_rate BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN heard_at BIGINT; -- from the page that attends its countdown
ALTER TABLE games ADD COLUMN interrupted BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN seat TEXT; -- held until the game ends or is set aside
ALTER TABLE games ADD COLUMN paid BIGINT;
ALTER TABLE games ADD COLUMN board BIGINT; -- the time limit of the leaderboard that it is on; 0 for none
ALTER TABLE games ADD COLUMN day_won BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN points BIGINT; -- in TriPeaks and Klondike; `migrate.rs` fills it in
ALTER TABLE games ADD COLUMN attempt TEXT; -- how far practice is a first go with no help
ALTER TABLE games ADD COLUMN day_ranked BIGINT NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN week BIGINT; -- of the Vegas table that it counts in
ALTER TABLE games ADD COLUMN findings TEXT; -- the mistakes that its review found
ALTER TABLE tallies ADD COLUMN best_points BIGINT;
ALTER TABLE tallies ADD COLUMN practice_played BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tallies ADD COLUMN practice_won BIGINT NOT NULL DEFAULT 0;
ALTER TABLE bests ADD COLUMN points BIGINT;

-- As `bests`, but by points.
CREATE TABLE best_runs (
    player BIGINT NOT NULL REFERENCES players (id),
    seconds BIGINT NOT NULL,
    cards BIGINT NOT NULL,
    used_ms BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    points BIGINT NOT NULL,
    PRIMARY KEY (player, seconds)
);
CREATE INDEX best_runs_ranked ON best_runs (seconds, points DESC, used_ms, ended_at);

DROP INDEX games_unfinished;
DROP INDEX games_ranked;

-- Format 1's rules, which its games did not name.
UPDATE games SET
    rules = game || '/1',
    win_rate = bet * 5 / 52,
    seat = CASE WHEN ending IS NOT NULL THEN NULL WHEN source = 'shuffle' THEN game ELSE 'practice' END,
    paid = bet * 5 / 52 * cards,
    board = CASE
        WHEN ending IS NOT NULL AND game = 'tripeaks' AND source = 'shuffle' AND assisted = 0
        THEN seconds END,
    week = CASE
        WHEN game = 'vegas' AND source = 'shuffle' AND assisted = 0
        THEN (ended_at / 86400000 + 3) / 7 END,
    day_won = CASE WHEN day IS NOT NULL AND ending = 'cleared' THEN 1 ELSE 0 END;

CREATE UNIQUE INDEX games_seated ON games (player, seat) WHERE seat IS NOT NULL;
CREATE INDEX games_ranked ON games (player, board, cards DESC, used_ms, ended_at)
    WHERE board IS NOT NULL;
CREATE INDEX games_by_points ON games (player, board, points DESC, used_ms, ended_at)
    WHERE board IS NOT NULL;
CREATE INDEX games_by_deal ON games (player, game, deal) WHERE source <> 'shuffle';
CREATE INDEX games_of_day ON games (game, day, cards DESC, points DESC, used_ms, ended_at)
    WHERE day_ranked = 1;
CREATE INDEX games_of_week ON games (week, player, cards) WHERE week IS NOT NULL;

-- One row, which a health check writes to.
CREATE TABLE heartbeat (beats BIGINT NOT NULL);
INSERT INTO heartbeat VALUES (0);

-- Accounts.
ALTER TABLE players ADD COLUMN name_look TEXT; -- shared by names that look alike; `accounts.rs` fills it in
ALTER TABLE players ADD COLUMN stranded BIGINT NOT NULL DEFAULT 0; -- a guest with no way back in
CREATE INDEX players_by_look ON players (name_look) WHERE name IS NOT NULL;
ALTER TABLE sessions ADD COLUMN rescue_until BIGINT NOT NULL DEFAULT 0; -- it may set a password unasked

CREATE TABLE links (
    player BIGINT NOT NULL REFERENCES players (id),
    by_host BIGINT NOT NULL,
    token_hash TEXT NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL,
    PRIMARY KEY (player, by_host)
);

-- One row. Whoever gives a name locks it.
CREATE TABLE front_door (
    cookie TEXT NOT NULL,
    address TEXT
);
