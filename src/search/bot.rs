//! Our own player, as the protocols and matches set it up.

use std::time::Duration;

use outflank_engine::{Analysis, BotLimits, Cancel, Engine, Level, Limits, OptionsError};
use outflank_rules::{Move, Position};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{
    clock::Clock,
    options::{self, Resources},
};

/// How long a search runs when nothing else limits it.
const DEFAULT_MOVE_TIME: Duration = Duration::from_secs(2);
/// An only move is searched just far enough to give it a value.
const ONLY_MOVE_DEPTH: u32 = 8;

/// How well to play: a level of the ladder, or the whole engine up to the first limit it meets.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Strength {
    pub(crate) level: Option<Level>,
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    pub(crate) move_time: Option<Duration>,
    /// Solve exactly from this many empty squares.
    pub(crate) exact_from: Option<u32>,
    pub(crate) book: bool,
}

impl Strength {
    /// The limits of a search by the whole engine, which may take `budget` off a clock.
    pub(crate) fn limits(&self, budget: Option<Duration>, cancel: &Cancel) -> Limits {
        let is_unlimited = self.depth.is_none() && self.nodes.is_none();
        let mut limits = self.depth.map_or_else(Limits::exact, Limits::depth);
        if let Some(nodes) = self.nodes {
            limits = limits.with_nodes(nodes);
        }
        if let Some(time) = self.time(budget).or(is_unlimited.then_some(DEFAULT_MOVE_TIME)) {
            limits = limits.with_time(time);
        }
        if let Some(empties) = self.exact_from {
            limits = limits.with_exact_from(empties);
        }
        limits.with_book(self.book).with_cancel(cancel.clone())
    }

    fn time(&self, budget: Option<Duration>) -> Option<Duration> {
        self.move_time.into_iter().chain(budget).min()
    }
}

pub(crate) struct Bot {
    pub(crate) engine: Engine,
    pub(crate) strength: Strength,
    /// Fixes the choices that the ladder's levels leave to chance.
    pub(crate) seed: u64,
}

pub(crate) struct BotMove {
    /// A pass if the side has no move, also at the end of the game.
    pub(crate) action: Move,
    /// The search behind the move. The ladder's levels give none.
    pub(crate) analysis: Option<Analysis>,
}

impl Bot {
    /// Moves on to other random choices, so that the same opening need not lead to the same game.
    pub(crate) fn next_game(&mut self) {
        self.seed = Xoshiro256PlusPlus::seed_from_u64(self.seed).random();
    }

    pub(crate) fn choose(&mut self, position: Position, clock: Option<&Clock>, cancel: &Cancel) -> BotMove {
        if position.legal_moves().is_empty() {
            return BotMove { action: Move::Pass, analysis: None };
        }
        let budget = clock.map(|clock| clock.budget(position.empties().count()));
        if let Some(level) = self.strength.level {
            let time = self.strength.time(budget);
            let limits = BotLimits::default()
                .with_time(time)
                .with_book(self.strength.book)
                .with_cancel(cancel.clone());
            let square = self.engine.bot_move(level, position, self.seed, &limits);
            return BotMove { action: square.map_or(Move::Pass, Move::Place), analysis: None };
        }
        let mut limits = self.strength.limits(budget, cancel);
        if position.legal_moves().count() == 1 {
            let depth = self.strength.depth.map_or(ONLY_MOVE_DEPTH, |depth| depth.min(ONLY_MOVE_DEPTH));
            limits = limits.with_depth(depth);
        }
        let analysis = self.engine.search(position, &limits);
        BotMove { action: analysis.best().map_or(Move::Pass, |best| best.action), analysis: Some(analysis) }
    }
}

/// The options of `gtp` and `nboard`.
#[derive(clap::Args)]
pub(crate) struct BotArgs {
    /// Play as a bot of the ladder, 1 to 10 or classic [default: full strength]
    #[arg(long, value_name = "N")]
    level: Option<Level>,
    /// The most time for a move, in milliseconds [default: by the clock, or 2000 if nothing sets a limit]
    #[arg(long, value_name = "MS", value_parser = options::milliseconds, allow_negative_numbers = true)]
    move_time: Option<Duration>,
    #[command(flatten)]
    resources: Resources,
    /// Search in the opening too, instead of playing from the book
    #[arg(long)]
    no_book: bool,
    /// Make a level's random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl BotArgs {
    pub(crate) fn bot(&self) -> Result<Bot, OptionsError> {
        let strength = Strength {
            level: self.level,
            move_time: self.move_time,
            book: !self.no_book,
            ..Strength::default()
        };
        let is_shallow = self.level.is_some_and(|level| level != Level::TOP);
        let engine = if is_shallow { self.resources.modest() } else { self.resources }.engine()?;
        Ok(Bot { engine, strength, seed: self.seed.unwrap_or_else(rand::random) })
    }
}
