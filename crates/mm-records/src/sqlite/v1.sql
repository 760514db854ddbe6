CREATE TABLE variants (
    id           INTEGER PRIMARY KEY,
    terms        TEXT NOT NULL,
    palette      TEXT NOT NULL,
    pegs         INTEGER NOT NULL,
    guesses      INTEGER NOT NULL,
    repeats      INTEGER NOT NULL,
    leading_zero INTEGER NOT NULL,
    hard         INTEGER NOT NULL,
    UNIQUE (terms, palette, pegs, guesses, repeats, leading_zero, hard)
) STRICT;

CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    revision   INTEGER NOT NULL,
    player     TEXT NOT NULL,
    player_key TEXT NOT NULL,
    game       TEXT NOT NULL,
    variant    INTEGER REFERENCES variants (id),
    seat       TEXT NOT NULL,
    opponent   TEXT NOT NULL,
    outcome    TEXT NOT NULL,
    length     INTEGER NOT NULL,
    hints      INTEGER NOT NULL,
    ranked     INTEGER NOT NULL,
    daily      TEXT,
    skill      INTEGER,
    started    INTEGER NOT NULL,
    secret     TEXT,
    board      TEXT,
    moves      TEXT NOT NULL
) STRICT;

CREATE INDEX games_by_revision ON games (revision);
CREATE INDEX unfinished_games ON games (player_key, revision) WHERE outcome = 'unfinished';
CREATE INDEX daily_games ON games (daily, player_key) WHERE daily IS NOT NULL;
