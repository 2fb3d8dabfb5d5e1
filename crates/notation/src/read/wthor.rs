//! WTHOR, the binary archive of the French federation: `.wtb` games, `.jou` players and `.trn` tournaments.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
};

use encoding_rs::WINDOWS_1252;
use outflank_rules::{Position, Square};
use outflank_words::phrase;

use super::{replay::Replay, values};
use crate::{Cause, GameResult, Location, ReadError, Record};

pub(super) const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;
const PLAYER_BYTES: usize = 20;
const TOURNAMENT_BYTES: usize = 26;

/// Games refer to names by 16-bit numbers, so no name file is longer.
const NAME_FILE_BYTES: u64 = (HEADER_BYTES + (TOURNAMENT_BYTES << 16)) as u64;

/// The names that WTHOR games refer to by number.
#[derive(Clone, Debug, Default)]
pub struct WthorNames {
    pub(super) players: Vec<u8>,
    tournaments: Vec<u8>,
}

impl WthorNames {
    /// Takes the contents of the `.jou` and `.trn` files. Either may be empty.
    pub fn new(players: Vec<u8>, tournaments: Vec<u8>) -> WthorNames {
        WthorNames { players, tournaments }
    }

    /// Reads the name files in the folder of `games`.
    pub(super) fn beside(games: &Path) -> io::Result<WthorNames> {
        let folder = games.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        WthorNames::among(fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()))
    }

    /// Reads the name files among these paths; of several, the longest, which is the newest.
    #[doc(hidden)]
    pub fn among(paths: impl IntoIterator<Item = PathBuf>) -> io::Result<WthorNames> {
        let mut names = WthorNames::default();
        for path in paths {
            let longest = match path.extension().map(std::ffi::OsStr::to_ascii_lowercase) {
                Some(extension) if extension == "jou" && path.is_file() => &mut names.players,
                Some(extension) if extension == "trn" && path.is_file() => &mut names.tournaments,
                _ => continue,
            };
            let mut bytes = Vec::new();
            File::open(path)?.take(NAME_FILE_BYTES).read_to_end(&mut bytes)?;
            if is_header(&bytes) && bytes.len() > longest.len() {
                *longest = bytes;
            }
        }
        Ok(names)
    }
}

fn name(file: &[u8], width: usize, index: u16) -> Option<String> {
    let padded = file.get(HEADER_BYTES..)?.chunks(width).nth(index.into())?;
    values::name(&WINDOWS_1252.decode_without_bom_handling(padded.split(|&byte| byte == 0).next()?).0)
}

/// Whether `bytes` begin with a date in this century or the last, and a board size, as no text does.
pub(super) fn is_header(bytes: &[u8]) -> bool {
    matches!(bytes, [19 | 20, 0..=99, 0..=12, 0..=31, _, _, _, 0, _, _, _, _, 0 | 8 | 10, _, _, _, ..])
}

pub(super) struct Games<R> {
    input: R,
    pub(super) names: WthorNames,
    year: u16,
    perfect_play_empties: u8,
    /// How many games the headers so far have promised.
    promised: u64,
    count: u64,
    has_ended: bool,
}

impl<R: Read> Games<R> {
    pub(super) fn new(input: R) -> Games<R> {
        let names = WthorNames::default();
        Games { input, names, year: 0, perfect_play_empties: 0, promised: 0, count: 0, has_ended: false }
    }

    pub(super) fn next(&mut self) -> Option<Result<Record, ReadError>> {
        if self.has_ended {
            return None;
        }
        let bytes = self.next_bytes();
        self.has_ended = !matches!(bytes, Ok(Some(_)));
        bytes.and_then(|bytes| bytes.map(|bytes| self.record(&bytes)).transpose()).transpose()
    }

    /// The next game's bytes. Files that were joined end to end have headers between their games.
    fn next_bytes(&mut self) -> Result<Option<Vec<u8>>, ReadError> {
        let mut bytes = Vec::with_capacity(GAME_BYTES);
        loop {
            self.read(HEADER_BYTES, &mut bytes)?;
            if self.count < self.promised || !is_header(&bytes) {
                break;
            }
            self.accept_header(&bytes)?;
            bytes.clear();
        }
        self.read(GAME_BYTES - HEADER_BYTES, &mut bytes)?;
        match bytes.len() {
            GAME_BYTES => self.count += 1,
            0 if self.count == 0 && self.promised == 0 => return Err(Cause::Empty.into()),
            0 if self.count >= self.promised => return Ok(None),
            _ => {
                let how = phrase!("read-wthor-cut-short", count = self.promised);
                return Err(ReadError::malformed(how).at(Location::Game(self.count + 1)));
            }
        }
        Ok(Some(bytes))
    }

    fn read(&mut self, length: usize, bytes: &mut Vec<u8>) -> Result<usize, ReadError> {
        Ok(self.input.by_ref().take(length as u64).read_to_end(bytes)?)
    }

    fn accept_header(&mut self, header: &[u8]) -> Result<(), ReadError> {
        let games = u32::from_le_bytes([header[4], header[5], header[6], header[7]]);
        if header[12] == 10 {
            return Err(ReadError::board_size(10));
        }
        if games == 0 && word(header, 8) > 0 {
            return Err(ReadError::malformed(phrase!("read-wthor-names")));
        }
        if header[13] != 0 {
            return Err(ReadError::unsupported(&phrase!("read-solitaires")));
        }
        self.promised = self.count + u64::from(games);
        self.year = word(header, 10);
        self.perfect_play_empties = header[14];
        Ok(())
    }

    fn record(&self, bytes: &[u8]) -> Result<Record, ReadError> {
        let location = Location::Game(self.count);
        let square = |code: u8| Square::at((code % 10).wrapping_sub(1), (code / 10).wrapping_sub(1));
        let codes = &bytes[8..];
        // Padding is usually 0, but any byte that is no square will do, as long as no square follows it.
        let length = codes.iter().rposition(|&code| square(code).is_some()).map_or(0, |last| last + 1);
        let mut replay = Replay::new(Some(Position::START));
        for &code in &codes[..length] {
            let played = match square(code) {
                Some(square) => replay.play(square, ""),
                None => Err(replay.fault("", ReadError::malformed(phrase!("read-wthor-byte", byte = code)))),
            };
            played.map_err(|fault| fault.error.at(location))?;
        }
        let record = &mut replay.record;
        record.location = Some(location);
        record.event = name(&self.names.tournaments, TOURNAMENT_BYTES, word(bytes, 0));
        for (player, offset) in record.players.iter_mut().zip([2, 4]) {
            player.name = name(&self.names.players, PLAYER_BYTES, word(bytes, offset));
        }
        record.date = (self.year > 0).then(|| self.year.to_string());
        record.result = (bytes[6] <= 64).then(|| GameResult::from_score([bytes[6], 64 - bytes[6]]));
        record.perfect_play_score = Some(bytes[7]).filter(|&discs| discs <= 64);
        record.perfect_play_empties = Some(self.perfect_play_empties).filter(|&empties| empties > 0);
        Ok(replay.finish())
    }
}

fn word(bytes: &[u8], offset: usize) -> u16 {
    u16::from_le_bytes([bytes[offset], bytes[offset + 1]])
}
