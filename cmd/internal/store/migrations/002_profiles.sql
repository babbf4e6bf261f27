-- player is what the profile's saves and records carry. name_key is the name
-- without the differences, such as letter case, that don't make it another name.
CREATE TABLE profiles (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    game     TEXT NOT NULL,
    player   TEXT NOT NULL,
    name     TEXT NOT NULL,
    name_key TEXT NOT NULL,
    secret   TEXT NOT NULL,
    UNIQUE (game, player),
    UNIQUE (game, name_key)
) STRICT;
