//! The transposition table that threads share.
//!
//! A slot holds the whole board, so a hit is never false. Its sequence number is odd during a write and changes
//! with each one, so that readers need no lock and never accept half of two entries.

use std::sync::atomic::{
    AtomicU64,
    Ordering::{Acquire, Relaxed, Release},
    fence,
};

use bytemuck::{Pod, Zeroable};
use outflank_rules::{Board, Square};

use super::{Draft, selectivity::Selectivity};
use crate::{
    huge_pages::{HugeSlice, prefetch},
    score::MAX_SCORE,
};

const NO_SQUARE: u8 = 64;

/// What is known about a position.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Entry {
    lower: i16,
    upper: i16,
    depth: u8,
    selectivity: u8,
    best: u8,
    generation: u8,
}

impl Entry {
    /// The move that was best, or good enough, in the most thorough search that found one, if any went so deep.
    #[inline(always)]
    pub(super) fn best(self, depth: u8) -> Option<Square> {
        Square::new(self.best.into()).filter(|_| self.depth >= depth)
    }

    /// The least and the most that the position is worth, if it was searched at least this thoroughly.
    #[inline(always)]
    pub(super) fn bounds(self, draft: Draft) -> Option<(i32, i32)> {
        self.draft().covers(draft).then_some((self.lower.into(), self.upper.into()))
    }

    #[inline(always)]
    fn draft(self) -> Draft {
        Draft { depth: self.depth, selectivity: Selectivity(self.selectivity) }
    }

    /// Adds what an earlier search knew about the same position.
    #[inline(always)]
    fn merged(mut self, old: Entry) -> Entry {
        if old.draft() > self.draft() {
            let best = if old.best == NO_SQUARE { self.best } else { old.best };
            return Entry { best, generation: self.generation, ..old };
        }
        // Selective searches can contradict each other; then the newer one stands.
        if old.draft() == self.draft() && old.lower <= self.upper && self.lower <= old.upper {
            self.lower = self.lower.max(old.lower);
            self.upper = self.upper.min(old.upper);
        }
        if self.best == NO_SQUARE {
            self.best = old.best;
        }
        self
    }
}

#[derive(Default, Zeroable)]
#[repr(C)]
struct Slot {
    sequence: AtomicU64,
    mover: AtomicU64,
    opponent: AtomicU64,
    entry: AtomicU64,
}

impl Slot {
    #[inline(always)]
    fn holds(&self, board: Board) -> bool {
        (self.mover.load(Relaxed) ^ board.mover.0) | (self.opponent.load(Relaxed) ^ board.opponent.0) == 0
    }

    #[inline(always)]
    fn entry(&self) -> Entry {
        bytemuck::cast(self.entry.load(Relaxed))
    }
}

#[derive(Default, Zeroable)]
#[repr(C, align(64))]
struct Bucket([Slot; 2]);

pub(crate) struct Table {
    buckets: HugeSlice<Bucket>,
    generation: u8,
    is_blank: bool,
}

#[inline(always)]
fn hash(board: Board) -> u64 {
    let mixed = board.mover.0.wrapping_mul(0x9e37_79b9_7f4a_7c15)
        ^ board.opponent.0.wrapping_mul(0xc2b2_ae3d_27d4_eb4f).rotate_left(32);
    (mixed ^ mixed >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

impl Table {
    /// `None` if the system refuses so much memory.
    pub(crate) fn new(megabytes: usize) -> Option<Table> {
        let buckets = HugeSlice::zeroed(megabytes.checked_mul((1 << 20) / size_of::<Bucket>())?)?;
        Some(Table { buckets, generation: 0, is_blank: true })
    }

    pub(crate) fn clear(&mut self) {
        if !self.is_blank {
            self.buckets.fill_with(Bucket::default);
        }
        (self.generation, self.is_blank) = (0, true);
    }

    /// Makes what earlier searches stored the first to be replaced.
    pub(super) fn begin_search(&mut self) {
        (self.generation, self.is_blank) = (self.generation.wrapping_add(1), false);
    }

    #[inline(always)]
    fn bucket(&self, board: Board) -> &Bucket {
        &self.buckets[((u128::from(hash(board)) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, board: Board) {
        prefetch(self.bucket(board));
    }

    #[inline(always)]
    pub(super) fn probe(&self, board: Board) -> Option<Entry> {
        for slot in &self.bucket(board).0 {
            let sequence = slot.sequence.load(Acquire);
            if slot.holds(board) {
                let entry = slot.entry();
                fence(Acquire);
                return (sequence % 2 == 0 && slot.sequence.load(Relaxed) == sequence).then_some(entry);
            }
        }
        None
    }

    /// Records that a search of the window `alpha..beta` returned `score`.
    #[inline(always)]
    pub(super) fn store(
        &self,
        board: Board,
        draft: Draft,
        (alpha, beta): (i32, i32),
        score: i32,
        best: Option<Square>,
    ) {
        let entry = Entry {
            lower: if score > alpha { score } else { -MAX_SCORE } as i16,
            upper: if score < beta { score } else { MAX_SCORE } as i16,
            depth: draft.depth,
            selectivity: draft.selectivity.0,
            best: best.map_or(NO_SQUARE, |square| square.index() as u8),
            generation: self.generation,
        };
        let [first, second] = &self.bucket(board).0;
        let worth = |slot: &Slot| {
            let old = slot.entry();
            if slot.holds(board) {
                0
            } else {
                1 + u32::from(old.depth) + 64 * u32::from(old.generation == self.generation)
            }
        };
        let slot = if worth(first) <= worth(second) { first } else { second };

        // If another thread is writing here, losing this entry is cheaper than waiting.
        let sequence = slot.sequence.load(Relaxed) & !1;
        if slot.sequence.compare_exchange(sequence, sequence + 1, Acquire, Relaxed).is_err() {
            return;
        }
        fence(Release);
        let entry = if slot.holds(board) { entry.merged(slot.entry()) } else { entry };
        slot.mover.store(board.mover.0, Relaxed);
        slot.opponent.store(board.opponent.0, Relaxed);
        slot.entry.store(bytemuck::cast(entry), Relaxed);
        slot.sequence.store(sequence + 2, Release);
    }
}

#[cfg(test)]
mod tests {
    use outflank_rules::Bitboard;

    use super::*;

    #[test]
    fn bounds_tighten_and_a_shallow_result_never_replaces_a_deep_one() {
        let table = Table::new(1).unwrap();
        let (board, square) = (Board::START, Square::new(19));
        table.store(board, Draft::quick(6), (0, 1), 40, square);
        table.store(board, Draft::quick(6), (90, 91), 70, None);
        table.store(board, Draft::quick(4), (-500, 500), -3, Square::new(26));
        let entry = table.probe(board).unwrap();
        assert_eq!((entry.bounds(Draft::quick(5)), entry.best(6)), (Some((40, 70)), square));
        assert_eq!((entry.bounds(Draft::quick(7)), entry.best(7)), (None, None));
        assert_eq!(entry.bounds(Draft { depth: 6, selectivity: Selectivity::NONE }), None);
        assert!(table.probe(board.pass()).is_none());
    }

    #[test]
    fn racing_threads_never_read_another_boards_entry() {
        let table = Table { buckets: HugeSlice::zeroed(1).unwrap(), generation: 0, is_blank: false };
        let board = |id: i32| Board { mover: Bitboard(1 << id), opponent: Bitboard(1 << (id + 32)) };
        std::thread::scope(|scope| {
            for stride in [1, 3, 5] {
                let table = &table;
                scope.spawn(move || {
                    for id in (0..200_000).map(|step| step * stride % 7) {
                        table.store(board(id), Draft::quick(1), (-99, 99), id, None);
                        if let Some(entry) = table.probe(board(id)) {
                            assert_eq!(entry.bounds(Draft::quick(1)), Some((id, id)));
                        }
                    }
                });
            }
        });
    }
}
