//! `outflank import`: games into the explorer, a volume at a time, beside any running server.

use std::{
    collections::{BTreeMap, HashSet},
    ffi::OsString,
    fs,
    io::{self, Write},
    path::Path,
};

use anyhow::Context;
use outflank_notation::{Location, Record};
use outflank_store::{Store, archive::Draft};
use outflank_study::openings::archive::{MINE, NewGame, SITE, Volume};
use outflank_words::{Phrase, phrase};
use serde_json::json;
use tokio::runtime::Runtime;

use crate::{database::DatabaseArg, exit::tell, input::Input, words::say};

const EXAMPLES: &str = "\
Examples:
  outflank import wthor/                            The tournament archive, with its names
  outflank import monday.pgn --collection Club      More games for one collection
  outflank collections                              What has been imported

A game that is already there is skipped, so an import that was interrupted can simply be run again.
WTHOR is published at https://www.ffothello.org/informatique/la-base-wthor/";

const LONGEST_NAME: usize = 60;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Files, folders with their subfolders, or - for standard input; the format is detected
    #[arg(value_name = "INPUT", required = true, value_hint = clap::ValueHint::AnyPath)]
    inputs: Vec<OsString>,
    /// The collection to add them to [default: WTHOR for its files, else the name of the first input with other games]
    #[arg(long, value_name = "NAME", value_parser = collection_name)]
    collection: Option<String>,
    #[command(flatten)]
    database: DatabaseArg,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn collection_name(text: &str) -> Result<String, String> {
    match text.trim() {
        name @ (SITE | MINE) => Err(format!("the explorer has a collection \"{name}\" of its own")),
        name if (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control) => {
            Ok(name.to_owned())
        }
        _ => Err(format!("a name is one line of 1 to {LONGEST_NAME} characters")),
    }
}

/// The name of a file without its extension, or of a folder.
fn collection_of(input: &Path) -> String {
    let name = fs::canonicalize(input).ok().and_then(|path| {
        let stem = if path.is_dir() { path.file_name() } else { path.file_stem() };
        collection_name(&stem?.to_string_lossy()).ok()
    });
    name.unwrap_or_else(|| "Imported".to_owned())
}

fn fault(record: &Record) -> Option<Phrase> {
    if record.game.turns().is_empty() {
        return Some(phrase!("import-no-moves"));
    }
    // Such a game would be in no year, and be added again once its date was put right.
    let is_stated = |date: &&str| !date.starts_with('?') && date.contains(|c| ('1'..='9').contains(&c));
    let date = record.date.as_deref().filter(is_stated)?;
    record.certain_date().is_none().then(|| phrase!("import-bad-date", date = date))
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let (location, runtime) = (args.database.location()?, Runtime::new()?);
    let unusable = || format!("cannot use the database {location}");
    let store = runtime.block_on(Store::open_beside(&location)).with_context(unusable)?;
    let mut import = Import::new(&store);
    runtime.block_on(import.begin()).with_context(unusable)?;

    let (mut own_name, mut read) = (args.collection.clone(), 0);
    let tally = Input::archive(&args.inputs).sift(fault, |record, input| {
        // The other formats are text, where a place is a line.
        let is_wthor = matches!(record.location, Some(Location::Game(_)));
        let collection = match args.collection {
            None if is_wthor => "WTHOR",
            _ => own_name.get_or_insert_with(|| collection_of(input)),
        };
        if collection != import.collection || import.batch.len() == Volume::MOST_GAMES {
            runtime.block_on(import.flush()).with_context(unusable)?;
            collection.clone_into(&mut import.collection);
        }
        import.take(&record);
        read += 1;
        if read % Volume::MOST_GAMES == 0 {
            tell(say(&phrase!("import-progress", count = read)));
        }
        Ok(())
    })?;
    runtime.block_on(import.flush()).with_context(unusable)?;
    runtime.block_on(store.close());

    let Import { imported, duplicates, .. } = import;
    let report = if args.json {
        let imported: usize = imported.values().sum();
        json!({ "imported": imported, "duplicates": duplicates, "problems": tally.bad }).to_string()
    } else {
        let done = |(collection, count)| phrase!("import-done", count = count, collection = collection);
        let added = imported.into_iter().map(done).reduce(|all, next| all.then(&next));
        let added = added.unwrap_or_else(|| done((String::new(), 0)));
        say(&if duplicates == 0 {
            added
        } else {
            added.then(&phrase!("import-duplicates", count = duplicates))
        })
    };
    writeln!(io::stdout(), "{report}")?;
    tally.verdict()
}

struct Import<'a> {
    store: &'a Store,
    /// The volumes whose games are among `stored`.
    volumes: HashSet<i64>,
    stored: HashSet<u64>,
    /// The next volume's collection, its games and their fingerprints.
    collection: String,
    batch: Vec<NewGame>,
    in_batch: HashSet<u64>,
    /// By collection.
    imported: BTreeMap<String, usize>,
    duplicates: usize,
}

impl Import<'_> {
    fn new(store: &Store) -> Import<'_> {
        let (volumes, stored, collection, batch, in_batch, imported) = Default::default();
        Import { store, volumes, stored, collection, batch, in_batch, imported, duplicates: 0 }
    }

    async fn begin(&mut self) -> anyhow::Result<()> {
        self.store.sweep_archive().await?;
        self.catch_up().await.map(drop)
    }

    /// Learns the games that have been published, and returns the serial number that follows them.
    async fn catch_up(&mut self) -> anyhow::Result<i64> {
        // Asked first, so that a volume which is published meanwhile takes it.
        let serial = self.store.next_serial().await?;
        for volume in self.store.volumes(None, None).await? {
            if self.volumes.insert(volume.id) {
                self.stored.extend(self.store.fingerprints(volume.id).await?);
            }
        }
        Ok(serial)
    }

    fn take(&mut self, record: &Record) {
        let game = NewGame::of(record, None);
        let fingerprint = game.fingerprint();
        if !self.stored.contains(&fingerprint) && self.in_batch.insert(fingerprint) {
            self.batch.push(game);
        } else {
            self.duplicates += 1;
        }
    }

    async fn flush(&mut self) -> anyhow::Result<()> {
        loop {
            let serial = self.catch_up().await?;
            let taken = self.batch.len();
            self.batch.retain(|game| !self.stored.contains(&game.fingerprint()));
            self.duplicates += taken - self.batch.len();
            if self.batch.is_empty() {
                break;
            }
            if self.publish(serial).await? {
                *self.imported.entry(self.collection.clone()).or_default() += self.batch.len();
                break;
            }
        }
        self.batch.clear();
        self.in_batch.clear();
        self.catch_up().await.map(drop)
    }

    async fn publish(&self, serial: i64) -> anyhow::Result<bool> {
        let volume = Volume::of(&self.batch);
        let draft = Draft {
            collection: &self.collection,
            catalogue: &volume.catalogue.text(),
            fingerprints: &self.batch.iter().map(NewGame::fingerprint).collect::<Vec<_>>(),
            games: &volume.games,
            pages: &volume.pages.iter().map(|page| (page.last_key, &page.bytes[..])).collect::<Vec<_>>(),
        };
        Ok(self.store.add_volume(&draft, serial).await?)
    }
}
