-- The key names a game's board, and the state is what its moves do not show, such as a seed.
ALTER TABLE games ADD COLUMN board_key TEXT;
ALTER TABLE games ADD COLUMN state TEXT;
ALTER TABLE games ADD COLUMN undos INTEGER;
CREATE INDEX games_by_key ON games (board_key) WHERE board_key IS NOT NULL;

-- Boards that have no row in `games`. A save gives a bookmark a new id, so ids are in order of use.
CREATE TABLE bookmarks (
    id        INTEGER PRIMARY KEY,
    board_key TEXT NOT NULL UNIQUE,
    player    TEXT NOT NULL,
    game      TEXT,
    retention TEXT NOT NULL,
    revision  INTEGER NOT NULL,
    state     TEXT NOT NULL
) STRICT;

CREATE INDEX bookmarks_by_retention ON bookmarks (retention, id);
