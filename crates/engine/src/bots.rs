//! How each [`Level`] chooses its move.
//!
//! A weak bot is not the engine with random blunders mixed in. It judges every move by one consistent, flawed
//! taste: part real insight, part greed, part liking for certain squares, and some unsteadiness.

use std::{ops::Range, time::Duration};

use outflank_rules::{Bitboard, Position, Square};
use rand::{
    RngExt, SeedableRng,
    rngs::Xoshiro256PlusPlus,
    seq::{IndexedRandom, SliceRandom},
};

use crate::{Cancel, Engine, Level, Limits, classic_scores};

/// The top level's time for a move, unless its host sets another.
const FULL_TIME: Duration = Duration::from_secs(1);

/// The first level that plays from the book.
const FIRST_BOOK_LEVEL: u8 = 8;

/// A book move within this many discs of the best is as good, and gives variety.
const BOOK_TOLERANCE: f32 = 0.75;

/// Like people, bots have good and bad days: a game's seed scales their insight by the square of a number in here.
const FORM: Range<f32> = 0.72..1.28;

/// Up to this depth, a search takes no score from the table.
const TABLE_FREE_DEPTH: u32 = 3;

/// What may hold a bot back, beyond its level.
#[derive(Clone, Debug)]
#[must_use]
#[non_exhaustive]
pub struct BotLimits {
    /// The most time for the move. Without it the top level takes up to a second, and the others their depth.
    pub time: Option<Duration>,
    /// Whether the upper levels may use the opening book.
    pub book: bool,
    /// Makes the bot move at once.
    pub cancel: Cancel,
}

impl BotLimits {
    /// Sets [`time`](BotLimits::time).
    pub fn with_time(self, time: Option<Duration>) -> BotLimits {
        BotLimits { time, ..self }
    }

    /// Sets [`book`](BotLimits::book).
    pub fn with_book(self, book: bool) -> BotLimits {
        BotLimits { book, ..self }
    }

    /// Sets [`cancel`](BotLimits::cancel).
    pub fn with_cancel(self, cancel: Cancel) -> BotLimits {
        BotLimits { cancel, ..self }
    }
}

impl Default for BotLimits {
    fn default() -> BotLimits {
        BotLimits { time: None, book: true, cancel: Cancel::new() }
    }
}

/// How a level below the top judges a move, in discs.
struct Taste {
    /// How many discs ahead it looks, its own included.
    depth: u32,
    /// The number of empty squares from which it counts to the end.
    exact_from: u32,
    /// The weight of what that search says.
    insight: f32,
    /// What each disc turned is worth to it.
    greed: f32,
    /// What a corner is worth to it; a plain edge square is worth a fifth of that.
    corner_lust: f32,
    /// The standard deviation of its judgement from one look to the next.
    unsteadiness: f32,
}

#[rustfmt::skip]
const TASTES: [Taste; 9] = [
    Taste { depth: 1,  exact_from: 0,  insight: 0.01,  greed: 1.0, corner_lust: 0.0, unsteadiness: 1.0 },
    Taste { depth: 1,  exact_from: 0,  insight: 0.065, greed: 1.0, corner_lust: 3.0, unsteadiness: 1.0 },
    Taste { depth: 1,  exact_from: 0,  insight: 0.2,   greed: 1.0, corner_lust: 4.0, unsteadiness: 1.2 },
    Taste { depth: 1,  exact_from: 2,  insight: 0.5,   greed: 1.0, corner_lust: 5.0, unsteadiness: 1.4 },
    Taste { depth: 1,  exact_from: 6,  insight: 1.0,   greed: 0.7, corner_lust: 4.0, unsteadiness: 1.4 },
    Taste { depth: 2,  exact_from: 8,  insight: 1.0,   greed: 0.2, corner_lust: 1.0, unsteadiness: 1.3 },
    Taste { depth: 4,  exact_from: 10, insight: 1.0,   greed: 0.0, corner_lust: 0.0, unsteadiness: 1.2 },
    Taste { depth: 7,  exact_from: 14, insight: 1.0,   greed: 0.0, corner_lust: 0.0, unsteadiness: 0.95 },
    Taste { depth: 12, exact_from: 18, insight: 1.0,   greed: 0.0, corner_lust: 0.0, unsteadiness: 0.35 },
];

impl Taste {
    /// What the move looks like to this bot before any search.
    fn appeal(&self, position: Position, square: Square, rng: &mut Xoshiro256PlusPlus) -> f32 {
        let place = if Bitboard::CORNERS.contains(square) {
            1.0
        } else if (Bitboard::EDGES & !Bitboard::C_SQUARES).contains(square) {
            0.2
        } else {
            0.0
        };
        // Three uniform draws make a bell curve without tails, so that no move is absurd by chance alone.
        let whim: f32 = (0..3).map(|_| rng.random_range(-1.0..1.0)).sum();
        self.greed * position.flips(square).count() as f32
            + self.corner_lust * place
            + self.unsteadiness * whim
    }
}

impl Engine {
    /// The move that a bot plays; `None` if the position's side has none.
    ///
    /// Give each game one seed, which also decides the bot's form that day. Below the top level, a one-thread engine gives the same move for
    /// the same seed and position on every machine, unless the limits cut it short.
    pub fn bot_move(
        &mut self,
        level: Level,
        position: Position,
        seed: u64,
        limits: &BotLimits,
    ) -> Option<Square> {
        let legal = position.legal_moves();
        if legal.count() <= 1 {
            return legal.first();
        }
        // One seed serves a whole game, so each position must draw its own numbers from it.
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(
            seed ^ position.empties().0.wrapping_mul(0x9e37_79b9_7f4a_7c15),
        );
        let Some(number) = level.number() else {
            let mut scores = classic_scores(position);
            scores.shuffle(rng);
            return scores.into_iter().max_by_key(|&(_, score)| score).map(|(square, _)| square);
        };
        if limits.book
            && number >= FIRST_BOOK_LEVEL
            && let Some(known) = self.book.analysis(position.board(), usize::MAX)
        {
            let sound = known
                .moves
                .partition_point(|value| value.score.discs() >= known.score.discs() - BOOK_TOLERANCE);
            return known.moves[..sound].choose(rng)?.action.square();
        }

        let search = Limits { time: limits.time, cancel: limits.cancel.clone(), ..Limits::exact() };
        let Some(taste) = TASTES.get(usize::from(number) - 1) else {
            return self
                .search(position, &search.with_time(limits.time.unwrap_or(FULL_TIME)))
                .best()?
                .action
                .square();
        };
        // What a deeper search left in the table would make the bot stronger than its level.
        if taste.depth > TABLE_FREE_DEPTH {
            self.clear();
        }
        let mut values =
            self.analyze(position, &search.with_depth(taste.depth).with_exact_from(taste.exact_from)).moves;
        values.sort_by_key(|value| value.action.square());
        let form = Xoshiro256PlusPlus::seed_from_u64(seed ^ u64::from(number)).random_range(FORM);
        let insight = taste.insight * form * form;
        let judged = values.iter().filter_map(|value| {
            let square = value.action.square()?;
            Some((square, insight * value.score.discs() + taste.appeal(position, square, rng)))
        });
        judged.max_by(|first, second| first.1.total_cmp(&second.1)).map(|(square, _)| square)
    }
}
