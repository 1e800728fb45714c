-- Run on both databases; SERIAL_KEY stands for each one's self-numbering primary key.
-- Money is pence, and times are milliseconds since 1970.

CREATE TABLE players (
    id SERIAL_KEY,
    balance BIGINT NOT NULL CHECK (balance >= 0),
    next_seed TEXT NOT NULL, -- the server seed of the next real game
    name TEXT,
    name_key TEXT UNIQUE, -- the name as it is compared
    password TEXT, -- an Argon2 hash
    joined_at BIGINT NOT NULL,
    left_at BIGINT -- the row stays, emptied, because the ledger names it
);

CREATE TABLE sessions (
    token_hash TEXT PRIMARY KEY,
    player BIGINT NOT NULL REFERENCES players (id),
    at BIGINT NOT NULL
);
CREATE INDEX sessions_of_player ON sessions (player, at);

-- One row. Whoever moves money locks it, which puts the whole ledger in one order.
CREATE TABLE house (
    id BIGINT PRIMARY KEY CHECK (id = 1),
    balance BIGINT NOT NULL,
    jackpot BIGINT NOT NULL CHECK (jackpot >= 0),
    last_line BIGINT NOT NULL,
    last_seal TEXT NOT NULL,
    starting_balance BIGINT NOT NULL,
    jackpot_start BIGINT NOT NULL,
    jackpot_growth BIGINT NOT NULL,
    local_player BIGINT REFERENCES players (id)
);

CREATE TABLE games (
    number SERIAL_KEY,
    id TEXT NOT NULL UNIQUE,
    player BIGINT NOT NULL REFERENCES players (id),
    request_key TEXT,
    request_hash TEXT,
    -- Fixed at the deal.
    game TEXT NOT NULL,
    source TEXT NOT NULL, -- 'shuffle' in a real game
    deal TEXT NOT NULL,
    deal_number BIGINT,
    grade TEXT,
    day BIGINT,
    server_seed TEXT,
    client_seed_hex TEXT, -- PostgreSQL's text cannot hold every character
    bet BIGINT NOT NULL,
    jackpot_share BIGINT NOT NULL,
    seconds BIGINT,
    started_at BIGINT NOT NULL,
    -- Changed by play. A write names the version that it read.
    version BIGINT NOT NULL DEFAULT 0,
    moves TEXT NOT NULL,
    used_ms BIGINT NOT NULL,
    running_since BIGINT,
    assisted BIGINT NOT NULL DEFAULT 0,
    -- Set at the end.
    ending TEXT,
    ended_at BIGINT,
    cards BIGINT,
    jackpot_paid BIGINT
);
CREATE INDEX games_of_player ON games (player, number);
CREATE INDEX games_of_player_by_kind ON games (player, game, number);
CREATE UNIQUE INDEX games_unfinished
    ON games (player, (CASE WHEN source = 'shuffle' THEN game ELSE 'practice' END))
    WHERE ending IS NULL;
CREATE UNIQUE INDEX games_by_request ON games (player, request_key) WHERE request_key IS NOT NULL;
CREATE INDEX games_daily ON games (player, game, day) WHERE day IS NOT NULL;
CREATE INDEX games_ranked ON games (player, seconds, cards DESC, used_ms, ended_at)
    WHERE ending IS NOT NULL AND game = 'tripeaks' AND source = 'shuffle' AND assisted = 0;

CREATE TABLE ledger (
    line BIGINT PRIMARY KEY, -- 1, 2, 3 ... with no gap
    at BIGINT NOT NULL,
    reason TEXT NOT NULL,
    from_account TEXT NOT NULL,
    to_account TEXT NOT NULL,
    amount BIGINT NOT NULL CHECK (amount > 0),
    player BIGINT REFERENCES players (id), -- when one side is a player
    balance BIGINT, -- that player's, afterwards
    game BIGINT, -- a number in games, unless the player has left
    seal TEXT NOT NULL -- a hash of this line and the seal before it
);
CREATE INDEX ledger_of_player ON ledger (player, line) WHERE player IS NOT NULL;
CREATE UNIQUE INDEX ledger_once_a_game ON ledger (game, reason) WHERE game IS NOT NULL;
CREATE INDEX ledger_jackpots ON ledger (line) WHERE reason = 'jackpot';

-- The last two tables can be derived from games. They keep records quick at any size.
CREATE TABLE tallies (
    player BIGINT NOT NULL REFERENCES players (id),
    game TEXT NOT NULL,
    histogram TEXT NOT NULL,
    assisted BIGINT NOT NULL,
    streak BIGINT NOT NULL,
    best_streak BIGINT NOT NULL,
    best_win_ms BIGINT,
    staked BIGINT NOT NULL,
    paid BIGINT NOT NULL,
    jackpot_paid BIGINT NOT NULL,
    PRIMARY KEY (player, game)
);

CREATE TABLE bests (
    player BIGINT NOT NULL REFERENCES players (id),
    seconds BIGINT NOT NULL,
    cards BIGINT NOT NULL,
    used_ms BIGINT NOT NULL,
    ended_at BIGINT NOT NULL,
    PRIMARY KEY (player, seconds)
);
CREATE INDEX bests_ranked ON bests (seconds, cards DESC, used_ms, ended_at);
