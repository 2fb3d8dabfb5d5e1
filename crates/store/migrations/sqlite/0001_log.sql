-- "Outf", so that another program's file is never mistaken for ours.
PRAGMA application_id = 1333097574;

-- Times are milliseconds since 1970. `due` is when the game next needs a server if no event follows.
CREATE TABLE events (
    game TEXT NOT NULL,
    seq INTEGER NOT NULL,
    at INTEGER NOT NULL,
    due INTEGER,
    body TEXT NOT NULL,
    PRIMARY KEY (game, seq)
) STRICT, WITHOUT ROWID;

-- Never later than the `due` of each game's last event. Most moves only put that off, so a row is left alone until
-- it comes up, which halves the pages that a commit writes.
CREATE TABLE deadlines (
    game TEXT PRIMARY KEY,
    due INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX deadlines_by_due ON deadlines (due);

CREATE TRIGGER track_deadline AFTER INSERT ON events BEGIN
    DELETE FROM deadlines WHERE game = NEW.game AND NEW.due IS NULL;
    INSERT INTO deadlines SELECT NEW.game, NEW.due WHERE NEW.due IS NOT NULL
        ON CONFLICT DO UPDATE SET due = excluded.due WHERE excluded.due < due;
END;

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    seen INTEGER NOT NULL
) STRICT;

-- Spans in which no server was up.
CREATE TABLE outages (
    since INTEGER PRIMARY KEY,
    until INTEGER NOT NULL
) STRICT;
