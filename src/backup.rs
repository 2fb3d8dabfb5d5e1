//! `outflank backup`: a consistent copy of a SQLite database that may be in use.

use std::path::PathBuf;

use anyhow::{Context, bail};
use outflank_store::Location;

use crate::{database::DatabaseArg, exit::tell};

const EXAMPLES: &str = "\
Examples:
  outflank backup games-copy.db
  outflank backup /backups/monday.db --database /var/lib/outflank/games.db

The copy is a database like any other: serve it with --database.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Where to write the copy; it must not exist yet
    file: PathBuf,
    #[command(flatten)]
    database: DatabaseArg,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let Location::Sqlite(database) = args.database.location()? else {
        bail!("this command copies SQLite files; back up PostgreSQL with pg_dump");
    };
    let games = tokio::runtime::Runtime::new()?
        .block_on(outflank_store::backup(&database, &args.file))
        .with_context(|| format!("cannot back up {}", database.display()))?;
    // The count is only of games played on the site. A club that plays over the board has none.
    let including = match games {
        0 => String::new(),
        1 => ", including 1 game".to_owned(),
        _ => format!(", including {games} games"),
    };
    tell(format_args!("Copied everything in {} to {}{including}", database.display(), args.file.display()));
    Ok(())
}
