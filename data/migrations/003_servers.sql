-- A server's default set and pace, and the channels where tables may be opened.
CREATE TABLE servers (
    guild  INTEGER PRIMARY KEY,
    record BLOB NOT NULL
);
