//! A volume's positions, sorted by key and cut into pages.
//!
//! A page is a run of entries. An entry is a key (8 bytes), a count (2), and that many visits: a game's number (2) and
//! its next move (1). Numbers are little-endian.

use outflank_rules::{Position, Square};

use super::game::NewGame;
use crate::openings::place::Place;

/// A page ends with the entry that takes it past this size.
const PAGE_BYTES: usize = 7_500;
const VISIT_BYTES: usize = 3;
/// In place of a square, where the game ended.
const NO_MOVE: u8 = 64;

/// A position is on the first page whose `last_key` is not below its own key, or on none.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Page {
    /// The key of its last position.
    pub last_key: i64,
    /// What to store.
    pub bytes: Vec<u8>,
}

/// What a position is found by, the same however it is turned.
pub fn key_of(position: Position) -> i64 {
    Place::of(position).key
}

pub(super) fn pages(games: &[NewGame]) -> Vec<Page> {
    let mut visits = Vec::with_capacity(games.iter().map(|game| game.visits.len()).sum());
    for (number, game) in (0..=u16::MAX).zip(games) {
        let next = |square: Option<Square>| square.map_or(NO_MOVE, |square| square.index() as u8);
        visits.extend(game.visits.iter().map(|&(key, square)| (key, number, next(square))));
    }
    visits.sort_unstable_by_key(|&(key, ..)| key);
    let mut pages: Vec<Page> = Vec::new();
    for entry in visits.chunk_by(|one, other| one.0 == other.0) {
        let unfilled = pages.pop_if(|page| page.bytes.len() < PAGE_BYTES);
        let (last_key, mut bytes) = (entry[0].0, unfilled.map(|page| page.bytes).unwrap_or_default());
        bytes.extend_from_slice(&last_key.to_le_bytes());
        bytes.extend_from_slice(&(entry.len() as u16).to_le_bytes());
        for &(_, number, next) in entry {
            let [low, high] = number.to_le_bytes();
            bytes.extend_from_slice(&[low, high, next]);
        }
        if bytes.len() >= PAGE_BYTES {
            bytes.shrink_to_fit();
        }
        pages.push(Page { last_key, bytes });
    }
    pages
}

/// The number of each game that reached a position, and its canonical move from there.
pub(super) fn visits(page: &[u8], key: i64) -> impl DoubleEndedIterator<Item = (u16, Option<Square>)> {
    let (visits, _) = entry(page, key).unwrap_or_default().as_chunks::<VISIT_BYTES>();
    visits.iter().map(|&[low, high, next]| (u16::from_le_bytes([low, high]), Square::new(next.into())))
}

fn entry(mut page: &[u8], wanted: i64) -> Option<&[u8]> {
    loop {
        let (key, rest) = page.split_first_chunk()?;
        let (count, rest) = rest.split_first_chunk()?;
        let (visits, rest) = rest.split_at_checked(VISIT_BYTES * usize::from(u16::from_le_bytes(*count)))?;
        if i64::from_le_bytes(*key) == wanted {
            return Some(visits);
        }
        page = rest;
    }
}
