CREATE TABLE tables (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,  -- never reused: old buttons carry it
    guild     INTEGER NOT NULL,
    channel   INTEGER NOT NULL,
    stage     TEXT NOT NULL,                      -- lobby, playing or over
    announced INTEGER NOT NULL DEFAULT 0,         -- over, and everyone has been told
    record    BLOB NOT NULL
);
CREATE UNIQUE INDEX one_table_a_channel ON tables (channel) WHERE stage != 'over';
CREATE INDEX tables_by_channel ON tables (channel);

-- Apart from the saves, so that an action does not write every card's text again.
CREATE TABLE setups (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    setup    BLOB NOT NULL
);

CREATE TABLE saves (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    save     BLOB NOT NULL
);

CREATE TABLE events (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    place    INTEGER NOT NULL,
    event    BLOB NOT NULL,
    PRIMARY KEY (table_id, place)
) WITHOUT ROWID;

-- Who played where, to find a person's finished games.
CREATE TABLE players (
    user     INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user, table_id)
) WITHOUT ROWID;

-- Which messages show what. The viewer is a user, or 0 for the channel.
CREATE TABLE shown (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    viewer   INTEGER NOT NULL,
    record   BLOB NOT NULL,
    PRIMARY KEY (table_id, viewer)
) WITHOUT ROWID;

CREATE TABLE people (
    user   INTEGER PRIMARY KEY,
    record BLOB NOT NULL
);

CREATE TABLE lists (
    user  INTEGER NOT NULL,
    kind  TEXT NOT NULL,                          -- deck or cube
    name  TEXT NOT NULL COLLATE NOCASE,
    size  INTEGER NOT NULL,
    cards BLOB NOT NULL,
    PRIMARY KEY (user, kind, name)
);
