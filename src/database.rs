//! The `--database` option, which every command that opens one shares.

use std::fs;

use anyhow::Context;
use directories::ProjectDirs;
use outflank_store::Location;

#[derive(clap::Args)]
pub(crate) struct DatabaseArg {
    /// A SQLite file or a postgres:// URL [default: games.db in your data folder]
    // Read later, since clap would repeat a bad value, password and all.
    #[arg(long, env = "OUTFLANK_DATABASE", hide_env_values = true, value_name = "PATH_OR_URL")]
    database: Option<String>,
}

impl DatabaseArg {
    pub(crate) fn location(&self) -> anyhow::Result<Location> {
        if let Some(text) = &self.database {
            return Ok(text.parse()?);
        }
        let folders =
            ProjectDirs::from("", "", "outflank").context("you have no home folder; give --database")?;
        let folder = folders.data_local_dir();
        fs::create_dir_all(folder)
            .with_context(|| format!("cannot make {}; give --database", folder.display()))?;
        Ok(Location::Sqlite(folder.join("games.db")))
    }
}
