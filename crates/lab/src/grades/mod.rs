//! Measures a review's grades on other people's games: how soon they are exact, and how far off the estimates are.

pub(crate) mod errors;
pub(crate) mod reviews;

use std::{num::NonZeroUsize, path::PathBuf};

use anyhow::ensure;
use outflank_rules::Game;

use crate::games::archive;

#[derive(clap::Args)]
struct Sample {
    /// A file of games, such as one of WTHOR's
    archive: PathBuf,
    /// How many of its finished games to take, evenly spaced
    #[arg(long, default_value = "20")]
    games: NonZeroUsize,
}

impl Sample {
    fn games(&self) -> anyhow::Result<Vec<Game>> {
        let mut games = archive(&self.archive)?;
        games.retain(|game| game.outcome().is_some());
        let count = self.games.get().min(games.len());
        ensure!(count > 0, "{} has no finished game", self.archive.display());
        Ok((0..count).map(|index| games[index * games.len() / count].clone()).collect())
    }
}

/// The value that so many percent of these, which are not empty, do not exceed.
fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() * percent).div_ceil(100).max(1) - 1]
}
