-- Times are milliseconds since 1970. `due` is when the game next needs a server if no event follows.
CREATE TABLE events (
    game TEXT COLLATE "C" NOT NULL,
    seq BIGINT NOT NULL,
    at BIGINT NOT NULL,
    due BIGINT,
    body TEXT NOT NULL,
    PRIMARY KEY (game, seq)
);

-- The `due` of each game's last event.
CREATE TABLE deadlines (
    game TEXT COLLATE "C" PRIMARY KEY,
    due BIGINT NOT NULL
);

CREATE INDEX deadlines_by_due ON deadlines (due);

CREATE FUNCTION track_event() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM deadlines WHERE game = NEW.game;
    INSERT INTO deadlines SELECT NEW.game, NEW.due WHERE NEW.due IS NOT NULL;
    PERFORM pg_notify('outflank', format('event %s %s', NEW.seq, NEW.game));
    RETURN NULL;
END $$;

CREATE TRIGGER track_event AFTER INSERT ON events FOR EACH ROW EXECUTE FUNCTION track_event();

CREATE TABLE servers (
    id BIGINT PRIMARY KEY,
    seen BIGINT NOT NULL
);

-- Spans in which no server was up.
CREATE TABLE outages (
    since BIGINT PRIMARY KEY,
    until BIGINT NOT NULL
);

-- Each server's live sockets on each game. The rows go when their server does.
CREATE TABLE presence (
    game TEXT COLLATE "C" NOT NULL,
    server BIGINT NOT NULL REFERENCES servers ON DELETE CASCADE,
    black BIGINT NOT NULL,
    white BIGINT NOT NULL,
    spectators BIGINT NOT NULL,
    PRIMARY KEY (game, server)
);

CREATE FUNCTION announce_presence() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('outflank', format('presence %s %s', coalesce(NEW.server, OLD.server), coalesce(NEW.game, OLD.game)));
    RETURN NULL;
END $$;

CREATE TRIGGER announce_presence AFTER INSERT OR UPDATE OR DELETE ON presence
    FOR EACH ROW EXECUTE FUNCTION announce_presence();
