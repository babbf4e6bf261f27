CREATE TABLE settings (
    game  TEXT NOT NULL,
    name  TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (game, name)
) STRICT;

-- An id is never used twice, and revision rises with every write, so a running
-- copy can tell whether a row is still the one that it last saw.
CREATE TABLE saves (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    game       TEXT NOT NULL,
    player     TEXT NOT NULL,
    title      TEXT NOT NULL,
    updated_ms INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    state      BLOB NOT NULL
) STRICT;

CREATE TABLE records (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    game       TEXT NOT NULL,
    player     TEXT NOT NULL,
    at_ms      INTEGER NOT NULL,
    data       BLOB NOT NULL,
    attachment BLOB
) STRICT;
