//! Labelled positions on disk: shards of 18-byte records, each the two bitboards and the score, little-endian.

use std::{
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, ensure};
use outflank_rules::{Bitboard, Board};

const UNITS_PER_DISC: f32 = 128.0;
pub(super) const EXTENSION: &str = "samples";

/// A position in which the mover has a move, and what it is worth to the mover.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub(super) struct Sample {
    mover: [u8; 8],
    opponent: [u8; 8],
    score: [u8; 2],
}

impl Sample {
    pub(super) fn new(board: Board, discs: f32) -> Sample {
        Sample {
            mover: board.mover.0.to_le_bytes(),
            opponent: board.opponent.0.to_le_bytes(),
            score: ((discs * UNITS_PER_DISC).round() as i16).to_le_bytes(),
        }
    }

    pub(super) fn board(self) -> Board {
        Board {
            mover: Bitboard(u64::from_le_bytes(self.mover)),
            opponent: Bitboard(u64::from_le_bytes(self.opponent)),
        }
    }

    pub(super) fn discs(self) -> f32 {
        f32::from(i16::from_le_bytes(self.score)) / UNITS_PER_DISC
    }
}

pub(super) fn write(path: &Path, samples: &[Sample]) -> anyhow::Result<()> {
    super::write_whole(path, bytemuck::cast_slice::<_, u8>(samples))
}

/// Every shard in these folders, in order of name.
pub(super) fn read(folders: &[PathBuf]) -> anyhow::Result<Vec<Sample>> {
    let mut samples = Vec::new();
    for folder in folders {
        let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
        let mut shards = entries.map(|entry| Ok(entry?.path())).collect::<anyhow::Result<Vec<_>>>()?;
        shards.retain(|path| path.extension().is_some_and(|extension| extension == EXTENSION));
        shards.sort();
        for shard in shards {
            let bytes = fs::read(&shard)?;
            ensure!(bytes.len() % size_of::<Sample>() == 0, "{} is cut short", shard.display());
            samples.extend_from_slice(bytemuck::cast_slice(&bytes));
        }
    }
    ensure!(!samples.is_empty(), "these folders hold no positions");
    Ok(samples)
}
