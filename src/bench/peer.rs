//! Another solver: how to start it on a position, and how to read its answer.

use std::{fs, path::Path, str::FromStr, time::Duration};

use anyhow::{Context, bail};
use outflank_engine::Cancel;
use outflank_rules::Position;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::process::{Process, Silence, split_command};

/// What one unit of Edax's `-h` costs: an entry of 24 bytes, and two side tables of a sixteenth each.
const EDAX_BYTES_PER_ENTRY: usize = 27;

/// One program's result for one position, by its own count and clock, which leave start-up out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Solved {
    pub(super) score: i32,
    pub(super) nodes: u64,
    pub(super) seconds: f64,
}

/// A command line with placeholders.
#[derive(Clone)]
pub(super) struct Template(Vec<String>);

impl FromStr for Template {
    type Err = String;

    fn from_str(text: &str) -> Result<Template, String> {
        let mut words = split_command(text)?;
        if !text.contains("{file}") {
            words.push("{file}".to_owned());
        }
        Ok(Template(words))
    }
}

impl Template {
    pub(super) fn mentions(&self, placeholder: &str) -> bool {
        self.0.iter().any(|word| word.contains(placeholder))
    }
}

pub(super) struct Peer<'a> {
    /// The command line with only `{file}` left to fill in.
    pub(super) words: Vec<String>,
    folder: Option<&'a Path>,
    scratch: TempDir,
}

impl<'a> Peer<'a> {
    pub(super) fn new(
        template: &Template,
        folder: Option<&'a Path>,
        threads: usize,
        hash_mb: usize,
    ) -> anyhow::Result<Peer<'a>> {
        let fill = |word: &String| {
            word.replace("{threads}", &threads.to_string())
                .replace("{hash}", &hash_mb.to_string())
                .replace("{hash-bits}", &hash_bits(hash_mb).to_string())
        };
        let scratch = TempDir::new().context("cannot make a folder for the peer's problem file")?;
        Ok(Peer { words: template.0.iter().map(fill).collect(), folder, scratch })
    }

    pub(super) fn solve(&self, position: Position, cancel: &Cancel) -> anyhow::Result<Solved> {
        let file = self.scratch.path().join("position.obf");
        fs::write(&file, format!("{position};\n"))
            .with_context(|| format!("cannot write {}", file.display()))?;
        let words: Vec<_> =
            self.words.iter().map(|word| word.replace("{file}", &file.to_string_lossy())).collect();
        let mut process = Process::spawn(&words, self.folder, cancel)?;
        process.close_input();
        let mut solved = None;
        loop {
            match process.receive(None) {
                Ok(line) => solved = serde_json::from_str(&line).ok().or_else(|| edax_row(&line)).or(solved),
                Err(Silence::Ended(how)) => {
                    return solved.with_context(|| {
                        format!(
                            "the peer printed neither an exact result in Edax's table nor our JSON ({how})"
                        )
                    });
                }
                Err(Silence::Cancelled | Silence::TimedOut) => bail!("the peer was stopped"),
            }
        }
    }
}

/// The `-h` that gives Edax the table nearest in size.
fn hash_bits(hash_mb: usize) -> u32 {
    (hash_mb as f64 * f64::from(1 << 20) / EDAX_BYTES_PER_ENTRY as f64).log2().round() as u32
}

/// Reads `1|   20   +38   0:01.250   31415926 …`. A depth such as `26@95%` is no exact result.
fn edax_row(line: &str) -> Option<Solved> {
    let (number, row) = line.split_once('|')?;
    number.trim().parse::<u32>().ok()?;
    let mut fields = row.split_whitespace();
    fields.next()?.parse::<u32>().ok()?;
    let score = fields.next()?.parse().ok()?;
    let seconds =
        fields.next()?.split(':').try_fold(0.0, |sum, part| Some(sum * 60.0 + part.parse::<f64>().ok()?))?;
    Duration::try_from_secs_f64(seconds).ok()?;
    Some(Solved { score, nodes: fields.next()?.parse().ok()?, seconds })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_exact_rows_of_edax_count() {
        let row = edax_row("1|   20   -08     1:02:03.250        985789   26642946 g2 G1 h1");
        assert_eq!(row, Some(Solved { score: -8, nodes: 985_789, seconds: 3723.25 }));
        assert_eq!(edax_row("1|26@95%  +04        0:00.037        985789"), None);
        assert_eq!(edax_row("# | depth|score|       time   |  nodes (N)  |   N/s    |"), None);
    }

    #[test]
    fn table_sizes_match_what_edax_allocates() {
        assert_eq!([27, 108, 128, 216].map(hash_bits), [20, 22, 22, 23]);
    }
}
