-- Format 1 cached `skill` by another measure. It counts only where `lost` stands beside it, so
-- no row has to be rewritten here.
ALTER TABLE games ADD COLUMN lost INTEGER;
ALTER TABLE games ADD COLUMN lost_proven INTEGER;

ALTER TABLE games ADD COLUMN bout TEXT;
CREATE INDEX match_games ON games (id) WHERE bout IS NOT NULL;

-- Puzzles and practice. `techniques` is NULL for practice.
CREATE TABLE attempts (
    id         INTEGER PRIMARY KEY,
    player     TEXT NOT NULL,
    ended      INTEGER NOT NULL,
    techniques TEXT,
    variant    INTEGER NOT NULL REFERENCES variants (id),
    moves      TEXT NOT NULL,
    grade      TEXT NOT NULL
) STRICT;
