//! `outflank collections`: what has been imported, and removing it again.

use std::io::{self, Write};

use anyhow::{Context, bail};
use outflank_store::{Location, Store, archive::Collection};
use outflank_words::phrase;

use crate::{database::DatabaseArg, exit::tell, words::say};

const EXAMPLES: &str = "\
Examples:
  outflank collections
  outflank collections --remove WTHOR";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Delete this collection's games, even while a server is running
    #[arg(long, value_name = "NAME")]
    remove: Option<String>,
    #[command(flatten)]
    database: DatabaseArg,
    /// Print one JSON object for each collection that is listed or removed
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let location = args.database.location()?;
    if let Location::Sqlite(path) = &location
        && !path.exists()
    {
        bail!(say(&phrase!("import-no-database", path = location.to_string())));
    }
    let concerned = tokio::runtime::Runtime::new()?
        .block_on(list_or_remove(&location, args.remove.as_deref()))
        .with_context(|| format!("cannot use the database {location}"))?;
    match &args.remove {
        Some(name) if concerned.is_empty() => bail!(say(&phrase!("import-no-collection", collection = name))),
        None if concerned.is_empty() => tell(say(&phrase!("import-no-collections"))),
        _ => {}
    }
    for collection in concerned {
        let Collection { name, games } = &collection;
        let line = match (args.json, &args.remove) {
            (true, _) => serde_json::to_string(&collection)?,
            (false, Some(_)) => say(&phrase!("import-removed", collection = name, count = games)),
            (false, None) => say(&phrase!("import-collection", collection = name, count = games)),
        };
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}

async fn list_or_remove(location: &Location, removed: Option<&str>) -> anyhow::Result<Vec<Collection>> {
    let store = Store::open_beside(location).await?;
    let mut collections = store.collections().await?;
    if let Some(name) = removed {
        collections.retain(|collection| collection.name == name);
        store.remove_collection(name).await?;
    }
    store.close().await;
    Ok(collections)
}
