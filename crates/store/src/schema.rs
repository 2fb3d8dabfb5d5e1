//! Whose database this is, and bringing ours up to date.

use sqlx::{
    SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

use crate::OpenError;

/// Where sqlx lists the migrations that it has run, for any program that uses it.
pub(crate) const LEDGER: &str = "_sqlx_migrations";

pub(crate) const APPLIED_SQL: &str = "SELECT version, checksum FROM _sqlx_migrations ORDER BY version";

/// Migrations, numbered from 1: each one's name and SQL. A released one never changes.
pub(crate) struct Schema(pub &'static [(&'static str, &'static str)]);

impl Schema {
    pub(crate) fn migrator(&self) -> Migrator {
        Migrator::with_migrations(self.migrations().collect())
    }

    /// The version of a database with these tables and rows of [`APPLIED_SQL`]; 0 if it is empty.
    ///
    /// It is ours if it began with our first migration, a mark that every kind of dump keeps.
    pub(crate) fn version(&self, tables: &[String], applied: &[(i64, Vec<u8>)]) -> Result<i64, OpenError> {
        let is_ours = |checksum: &[u8]| self.migrations().take(1).any(|first| *first.checksum == *checksum);
        match (applied.first(), applied.last()) {
            (Some((1, checksum)), Some(&(version, _))) if is_ours(checksum) => Ok(version),
            (None, _) if tables.iter().all(|table| table == LEDGER) => Ok(0),
            _ => Err(OpenError::Foreign),
        }
    }

    pub(crate) fn refuse_newer(&self, found: i64) -> Result<(), OpenError> {
        let known = self.0.len() as i64;
        if found > known { Err(OpenError::Newer { found, known }) } else { Ok(()) }
    }

    fn migrations(&self) -> impl Iterator<Item = Migration> {
        (1..).zip(self.0).map(|(version, &(name, sql))| {
            Migration::new(version, name.into(), MigrationType::Simple, sql.into_sql_str(), false)
        })
    }
}
