//! Outflank's game log on SQLite or PostgreSQL.
