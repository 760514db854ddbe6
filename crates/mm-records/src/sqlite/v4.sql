-- `against_key` is set only where the other person is a player of these records. `saved` is in
-- microseconds. Older rows have none of these, and each is then worked out from the rest.
ALTER TABLE games ADD COLUMN kind TEXT;
ALTER TABLE games ADD COLUMN against TEXT;
ALTER TABLE games ADD COLUMN against_key TEXT;
ALTER TABLE games ADD COLUMN saved INTEGER;
CREATE INDEX games_by_start ON games (started);

ALTER TABLE attempts ADD COLUMN rating INTEGER;

ALTER TABLE bookmarks ADD COLUMN saved INTEGER;
UPDATE bookmarks SET saved = 1000000 * (
    SELECT started FROM games WHERE games.revision <= bookmarks.revision
    ORDER BY games.revision DESC LIMIT 1
);

-- Each row gives a player an id, a former name or a name from an imported file.
-- A player who has been merged has several.
CREATE TABLE players (
    id          INTEGER PRIMARY KEY,
    player      TEXT NOT NULL,
    player_id   TEXT UNIQUE,
    former_name TEXT,
    name_elsewhere TEXT
) STRICT;

INSERT INTO players (player, player_id)
SELECT player, lower(hex(randomblob(5)))
FROM (SELECT DISTINCT player FROM games UNION SELECT player FROM attempts UNION SELECT player FROM bookmarks);
