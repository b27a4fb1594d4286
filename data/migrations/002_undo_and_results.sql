-- The game as it stood before each person's action, for this turn and the last.
CREATE TABLE moments (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    id       INTEGER NOT NULL,
    turn     INTEGER NOT NULL,
    record   BLOB NOT NULL,
    save     BLOB NOT NULL,
    PRIMARY KEY (table_id, id)
);

-- One row for each person in each game that had a result. It outlives the table.
CREATE TABLE results (
    user      INTEGER NOT NULL,
    table_id  INTEGER NOT NULL,
    guild     INTEGER NOT NULL,
    format    TEXT NOT NULL,
    result    TEXT NOT NULL,                      -- win, draw or loss
    with_bots INTEGER NOT NULL,
    turns     INTEGER NOT NULL,
    PRIMARY KEY (user, table_id)
) WITHOUT ROWID;
CREATE INDEX results_by_guild ON results (guild);

CREATE TABLE prefs (
    user   INTEGER PRIMARY KEY,
    record BLOB NOT NULL
);
