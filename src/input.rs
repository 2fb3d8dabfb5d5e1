//! The `INPUT` argument: files, standard input or the text itself, as a stream of records.

use std::{
    ffi::{OsStr, OsString},
    io::{self, IsTerminal, Read},
    iter,
    num::NonZeroU64,
    path::{Path, PathBuf},
};

use anyhow::{anyhow, bail};
use outflank_notation::{Cause, Notice, ReadError, Reader, Record, WthorNames};
use outflank_words::{Phrase, Worded, phrase};
use walkdir::{DirEntry, WalkDir};

use crate::{
    arguments::looks_like_path,
    exit::{Reported, tell, tell_error, tell_note},
    words::say,
};

#[derive(Clone, clap::Args)]
pub(crate) struct Input {
    /// Files, a folder, - for standard input, or the text itself (f5d6c3); the format is detected
    #[arg(value_name = "INPUT", required = true, value_hint = clap::ValueHint::AnyPath)]
    arguments: Vec<OsString>,
    /// Take only the Nth game or position of the input, counting from 1
    #[arg(long, value_name = "N")]
    game: Option<NonZeroU64>,
    /// Take only the first N moves of each game
    #[arg(long, value_name = "N")]
    moves: Option<usize>,
    /// Folders are read with their subfolders, and WTHOR only with its names, which may be anywhere in the input.
    #[arg(skip)]
    is_archive: bool,
}

enum Source {
    File(PathBuf),
    StandardInput,
    Text(Vec<u8>),
}

/// How many records there were, and how many of them were bad.
pub(crate) struct Tally {
    total: u64,
    pub bad: u64,
}

impl Tally {
    /// Fails if any was bad.
    pub(crate) fn verdict(&self) -> anyhow::Result<()> {
        match *self {
            Tally { bad: 0, .. } => Ok(()),
            Tally { total: 1, .. } => Err(Reported.into()),
            Tally { total, bad } => bail!(say(&phrase!("cli-bad-records", bad = bad, total = total))),
        }
    }
}

type Sources<'a> = Vec<(Source, &'a Path)>;
type Records = Box<dyn Iterator<Item = Result<Record, Phrase>>>;

/// The one game or position in a file or in the text itself, for an option that takes no more.
pub(crate) fn only_record(argument: &OsStr) -> anyhow::Result<Record> {
    let mut only = None;
    Input::of(argument, None).for_each(|record| match only.replace(record) {
        None => Ok(()),
        Some(_) => bail!(say(&phrase!("cli-several-games"))),
    })?;
    only.ok_or_else(|| anyhow!(say(&Cause::Empty)))
}

impl Input {
    /// Every record of one argument, each cut to its first so many moves.
    pub(crate) fn of(argument: &OsStr, moves: Option<usize>) -> Input {
        Input { arguments: vec![argument.into()], game: None, moves, is_archive: false }
    }

    /// Every record of these arguments, to be kept.
    pub(crate) fn archive(arguments: &[OsString]) -> Input {
        Input { arguments: arguments.into(), game: None, moves: None, is_archive: true }
    }

    /// Calls `each` on every good record, and prints notices and bad records on standard error.
    ///
    /// A bad record makes the command fail once the rest have been read. An error from `each` ends it at once.
    pub(crate) fn for_each(&self, mut each: impl FnMut(Record) -> anyhow::Result<()>) -> anyhow::Result<()> {
        self.sift(|_| None, |record, _| each(record))?.verdict()
    }

    /// The same, but a record for which `fault` has a clause is bad too, and bad records are only counted.
    ///
    /// `each` is also told which argument the record came from.
    pub(crate) fn sift(
        &self,
        fault: impl Fn(&Record) -> Option<Phrase>,
        mut each: impl FnMut(Record, &Path) -> anyhow::Result<()>,
    ) -> anyhow::Result<Tally> {
        let (mut total, mut bad) = (0_u64, 0_u64);
        let (sources, name_files) = self.sources()?;
        let names = self.is_archive.then(|| WthorNames::among(name_files)).transpose()?;
        for (source, argument) in sources {
            let file = if let Source::File(path) = &source { Some(path.display().to_string()) } else { None };
            let in_file = |fact: Phrase| match &file {
                Some(file) => phrase!("cli-in-file", file = file, fact = fact),
                None => fact,
            };
            for item in source.records(names.as_ref()) {
                total += 1;
                if self.game.is_some_and(|wanted| wanted.get() != total) {
                    continue;
                }
                let item = item.and_then(|record| match fault(&record) {
                    Some(fault) => {
                        Err(record.location.map_or_else(|| fault.clone(), |place| place.about(&fault)))
                    }
                    None => Ok(record),
                });
                match item {
                    Ok(mut record) => {
                        for notice in &record.notices {
                            // A skipped line is not where the record is, and names its own number.
                            let place = record.location.filter(|_| !matches!(notice, Notice::Skipped { .. }));
                            tell_note(&in_file(
                                place.map_or_else(|| notice.phrase(), |place| place.about(notice)),
                            ));
                        }
                        record.truncate(self.moves.unwrap_or(usize::MAX));
                        each(record, argument)?;
                    }
                    Err(fault) => {
                        bad += 1;
                        tell_error(&in_file(fault));
                    }
                }
                if self.game.is_some() {
                    return Ok(Tally { total: 1, bad });
                }
            }
        }
        if let Some(wanted) = self.game {
            bail!(say(&phrase!("cli-no-such-game", number = wanted.get(), total = total)));
        }
        Ok(Tally { total, bad })
    }

    /// Each source with its argument, and WTHOR's name files.
    fn sources(&self) -> anyhow::Result<(Sources<'_>, Vec<PathBuf>)> {
        let is_text = |argument: &OsString| {
            argument != "-" && !Path::new(argument).exists() && !looks_like_path(argument)
        };
        if self.arguments.iter().all(is_text) {
            // The shell splits moves that were typed without quotes.
            let text = Source::Text(self.arguments.join(OsStr::new(" ")).into_encoded_bytes());
            return Ok((vec![(text, Path::new(""))], Vec::new()));
        }
        let (mut sources, mut name_files) = (Vec::new(), Vec::new());
        for path in self.arguments.iter().map(Path::new) {
            if path == "-" {
                sources.push((Source::StandardInput, path));
            } else if path.is_dir() {
                let files = files_in(path, if self.is_archive { usize::MAX } else { 1 })?;
                let (names, games): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| is_name_file(file));
                if games.is_empty() && (names.is_empty() || !self.is_archive) {
                    bail!(say(&phrase!("cli-empty-folder", folder = path.display().to_string())));
                }
                name_files.extend(names);
                sources.extend(games.into_iter().map(|file| (Source::File(file), path)));
            } else if self.arguments.len() == 1 || !is_name_file(path) {
                sources.push((Source::File(path.into()), path));
            } else {
                name_files.push(path.into());
            }
        }
        if sources.is_empty() {
            bail!(say(&phrase!("cli-only-name-files")));
        }
        Ok((sources, name_files))
    }
}

impl Source {
    fn records(self, names: Option<&WthorNames>) -> Records {
        match self {
            Source::Text(text) => records_of(Reader::new(io::Cursor::new(text)), names),
            Source::StandardInput => {
                if io::stdin().is_terminal() {
                    tell(say(&phrase!("cli-paste", windows = cfg!(windows))));
                }
                records_of(Reader::new(io::stdin()), names)
            }
            Source::File(path) => match Reader::open(path) {
                Ok(reader) => records_of(reader, names),
                Err(error) => Box::new(iter::once(Err(ReadError::from(error).phrase()))),
            },
        }
    }
}

/// Given `names`, a WTHOR input with none of its own takes those, or else is refused.
fn records_of(mut reader: Reader<impl Read + 'static>, names: Option<&WthorNames>) -> Records {
    if let Some(names) = names.filter(|_| reader.lacks_names()) {
        reader = reader.with_names(names.clone());
        if reader.lacks_names() {
            return Box::new(iter::once(Err(phrase!("import-no-names"))));
        }
    }
    Box::new(reader.map(|item| item.map_err(|error| error.phrase())))
}

/// A folder's files, so many levels deep, in the order of their names, without hidden ones.
fn files_in(folder: &Path, depth: usize) -> anyhow::Result<Vec<PathBuf>> {
    let entries = WalkDir::new(folder).min_depth(1).max_depth(depth).into_iter();
    let visible = entries.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let paths = visible.map(|entry| entry.map(DirEntry::into_path).map_err(|error| anyhow!("{error}")));
    let mut files = paths.collect::<anyhow::Result<Vec<_>>>()?;
    files.retain(|path| path.is_file());
    files.sort();
    Ok(files)
}

fn is_name_file(path: &Path) -> bool {
    path.extension().is_some_and(|extension| {
        extension.eq_ignore_ascii_case("jou") || extension.eq_ignore_ascii_case("trn")
    })
}
