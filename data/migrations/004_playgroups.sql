-- A server's league seasons.
CREATE TABLE seasons (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    guild   INTEGER NOT NULL,
    name    TEXT NOT NULL,
    started REAL NOT NULL,
    ended   REAL
);
CREATE INDEX seasons_by_guild ON seasons (guild);
CREATE UNIQUE INDEX one_season_a_server ON seasons (guild) WHERE ended IS NULL;

-- One row for each game that has ended, written with its placings and kept cards.
-- Games that ended before this migration get theirs when the bot next starts.
CREATE TABLE games (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    guild    INTEGER NOT NULL,
    summary  BLOB NOT NULL
);
CREATE INDEX games_by_guild ON games (guild);

CREATE TABLE placings (
    user     INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    season   INTEGER NOT NULL,                    -- 0 for a game that counts for none
    name     TEXT NOT NULL,
    place    INTEGER NOT NULL,
    won      INTEGER NOT NULL,
    points   INTEGER NOT NULL,
    PRIMARY KEY (user, table_id)
) WITHOUT ROWID;
CREATE INDEX placings_by_season ON placings (season);

CREATE TABLE kept (
    user     INTEGER NOT NULL,
    season   INTEGER NOT NULL,                    -- 0 outside any
    printing TEXT NOT NULL,
    copies   INTEGER NOT NULL,
    card     BLOB NOT NULL,
    PRIMARY KEY (user, season, printing)
);

-- The game as each turn ended, compressed, for replays.
CREATE TABLE boards (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    turn     INTEGER NOT NULL,
    save     BLOB NOT NULL,
    PRIMARY KEY (table_id, turn)
);

-- A deck built from a pool. A sealed pool lasts as long as its lobby; a collection's has no table.
CREATE TABLE builds (
    user     INTEGER NOT NULL,
    table_id INTEGER NOT NULL,
    source   TEXT NOT NULL,
    build    BLOB NOT NULL,
    sealed   BLOB,
    PRIMARY KEY (user, table_id, source)
);
CREATE INDEX builds_by_table ON builds (table_id);

CREATE TABLE nights (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,    -- never reused: old buttons carry it
    guild   INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    stage   TEXT NOT NULL,                        -- sign-up, running or closed
    touched REAL NOT NULL,
    rules   BLOB NOT NULL,
    packs   BLOB NOT NULL,
    shown   BLOB                                  -- which message shows it
);
CREATE UNIQUE INDEX one_night_a_channel ON nights (channel) WHERE stage != 'closed';

CREATE TABLE night_hosts (
    night INTEGER PRIMARY KEY REFERENCES nights ON DELETE CASCADE,
    user  INTEGER NOT NULL
);

CREATE TABLE night_queue (
    id    INTEGER PRIMARY KEY,                    -- the order of arrival
    night INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    user  INTEGER NOT NULL,
    name  TEXT NOT NULL,
    UNIQUE (night, user)
);

CREATE TABLE night_tables (
    night    INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (night, table_id)
) WITHOUT ROWID;

-- A person's latest words that wait for them to press Say it, or Send anyway.
CREATE TABLE unsent (
    user INTEGER PRIMARY KEY,
    text TEXT NOT NULL
);
