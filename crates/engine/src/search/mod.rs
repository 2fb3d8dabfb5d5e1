//! The search, written once over a kernel.
//!
//! [`root`] deepens step by step and calls [`tree`], the principal-variation search that uses the shared table,
//! ProbCut and other threads. Near its leaves the tree hands over to cheaper routines: [`horizon`] when it is
//! estimating, and [`endgame`] when it is solving.

mod bar;
mod child;
mod control;
mod endgame;
mod horizon;
mod last_empties;
mod leaf_table;
mod node;
mod order;
mod parity;
pub(crate) mod probcut;
mod proof;
pub(crate) mod root;
mod schedule;
mod selectivity;
mod split;
mod survey;
pub(crate) mod table;
mod tree;
mod tuning;

use std::sync::Arc;

use arrayvec::ArrayVec;
use outflank_rules::{Board, Square};

pub(crate) use self::leaf_table::LeafTable;
use self::{
    control::Control,
    selectivity::Selectivity,
    split::{Pool, Split},
    survey::{SURVEY_SIZE, Survey},
    table::Table,
};
use crate::{eval::network::Network, score::MAX_SCORE};

/// Beyond every score.
const INFINITY: i32 = MAX_SCORE + 1;

/// The discs of a line of play. Passes are left out.
type Line = ArrayVec<Square, 64>;

/// The search was stopped, or another thread made this subtree unnecessary.
#[derive(Clone, Copy, Debug)]
struct Aborted;

/// How thoroughly a position is searched. A pass uses no depth, so a depth of all the empty squares is a solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Draft {
    depth: u8,
    selectivity: Selectivity,
}

impl Draft {
    /// A quick search that only estimates.
    const fn quick(depth: u8) -> Draft {
        Draft { depth, selectivity: Selectivity::BOLDEST }
    }

    /// The draft for the position after a move.
    const fn next(self) -> Draft {
        Draft { depth: self.depth - 1, ..self }
    }

    #[inline(always)]
    fn solves(self, board: Board) -> bool {
        u32::from(self.depth) == board.empties().count()
    }

    #[inline(always)]
    fn reaches(self, minimum: &tuning::MinimumDepth, board: Board) -> bool {
        self.depth >= if self.solves(board) { minimum.solving } else { minimum.estimating }
    }

    /// Whether a result of this draft can stand in for one of the other.
    #[inline(always)]
    fn covers(self, other: Draft) -> bool {
        self.depth >= other.depth && self.selectivity >= other.selectivity
    }
}

/// What the threads of one search share.
struct Shared<'a> {
    network: &'a Network,
    table: &'a Table,
    control: Control<'a>,
    /// `None` with one thread.
    pool: Option<Pool>,
}

/// One thread of a search.
struct Searcher<'a, K> {
    kernel: K,
    shared: &'a Shared<'a>,
    leaf_table: &'a mut LeafTable,
    /// Positions visited since they were last reported to the control.
    nodes: u64,
    /// The innermost split that this thread is working for.
    split: Option<Arc<Split>>,
    /// The best line from the latest principal node with each number of empty squares.
    lines: [Line; 65],
    /// By number of empty squares. One on the stack would have to be cleared at every node.
    surveys: [Survey; SURVEY_SIZE],
}

impl<'a, K> Searcher<'a, K> {
    fn new(kernel: K, shared: &'a Shared<'a>, leaf_table: &'a mut LeafTable) -> Self {
        Searcher {
            kernel,
            shared,
            leaf_table,
            nodes: 0,
            split: None,
            lines: [const { Line::new_const() }; 65],
            surveys: [Survey::EMPTY; SURVEY_SIZE],
        }
    }

    #[inline(always)]
    fn line_from(&mut self, board: Board) -> &mut Line {
        &mut self.lines[board.empties().count() as usize]
    }

    /// Fails if this thread should give up its current subtree.
    #[inline(always)]
    fn poll(&mut self) -> Result<(), Aborted> {
        if self.nodes >= tuning::POLL_NODES {
            self.report_nodes();
        }
        let is_needless = self.split.as_ref().is_some_and(|split| split.is_needless());
        if is_needless || self.shared.control.is_stopped() { Err(Aborted) } else { Ok(()) }
    }

    fn report_nodes(&mut self) {
        self.shared.control.spend(std::mem::take(&mut self.nodes));
    }
}

/// Compiles the body of a search function for its kernel's instruction set.
macro_rules! scoped {
    ($searcher:ident, $body:block) => {{
        let kernel = $searcher.kernel;
        kernel.scope(
            #[inline(always)]
            move || $body,
        )
    }};
}
use scoped;
