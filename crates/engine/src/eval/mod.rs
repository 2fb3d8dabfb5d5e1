//! The static evaluation: patterns of squares select learned rows, and a small network turns their sums into discs.

pub(crate) mod network;
pub(crate) mod patterns;
mod weights;
#[cfg(target_arch = "x86_64")]
mod x86;

use outflank_rules::{
    Bitboard, Board,
    kernel::{Kernel, Scalar},
};
pub use weights::{Weights, WeightsError, weights_version};

use self::{
    network::{Head, Network, Row, head_index},
    patterns::{Codes, Inputs, Patterns},
};
use crate::score::{DISC, MAX_SCORE};

/// A rules kernel that can also run the network. All give the same result to the last bit.
pub trait EvalKernel: Kernel {
    /// Adds lane by lane.
    fn add(self, first: Codes, second: Codes) -> Codes;

    /// Subtracts lane by lane.
    fn subtract(self, first: Codes, second: Codes) -> Codes;

    /// The network's raw output for these inputs.
    fn forward(self, network: &Network, inputs: &Inputs, head: &Head) -> i32;
}

impl EvalKernel for Scalar {
    #[inline(always)]
    fn add(self, first: Codes, second: Codes) -> Codes {
        Codes(std::array::from_fn(|lane| first.0[lane].wrapping_add(second.0[lane])))
    }

    #[inline(always)]
    fn subtract(self, first: Codes, second: Codes) -> Codes {
        Codes(std::array::from_fn(|lane| first.0[lane].wrapping_sub(second.0[lane])))
    }

    #[inline(always)]
    fn forward(self, network: &Network, inputs: &Inputs, head: &Head) -> i32 {
        let side = |side: usize| -> Row {
            let mut sum: Row = [0; network::WIDTH];
            for slot in 0..patterns::ROWS_PER_SIDE {
                let row = &network.rows[inputs.row(side, slot)];
                sum = std::array::from_fn(|lane| sum[lane].saturating_add(row[lane]));
            }
            sum
        };
        head.output(&[side(0), side(1), side(2), side(3)])
    }
}

/// The expected final score for the mover, given its legal `moves`. It is exact when the game is over.
#[inline(always)]
pub fn evaluate<K: EvalKernel>(
    kernel: K,
    network: &Network,
    board: Board,
    patterns: &Patterns,
    moves: Bitboard,
) -> i32 {
    let threats = kernel.moves(board.pass());
    if moves.is_empty() {
        return evaluate_stuck(kernel, network, board, threats);
    }
    estimate(kernel, network, &Inputs::new(kernel, board, patterns, moves, threats))
}

/// The network knows only positions with a move, so pass first.
#[cold]
#[inline(never)]
fn evaluate_stuck<K: EvalKernel>(kernel: K, network: &Network, board: Board, threats: Bitboard) -> i32 {
    if threats.is_empty() {
        return board.final_score() * DISC;
    }
    kernel.scope(
        #[inline(always)]
        move || {
            let board = board.pass();
            -estimate(
                kernel,
                network,
                &Inputs::new(kernel, board, &Patterns::of(kernel, board), threats, Bitboard::EMPTY),
            )
        },
    )
}

#[inline(always)]
fn estimate<K: EvalKernel>(kernel: K, network: &Network, inputs: &Inputs) -> i32 {
    let output = kernel.forward(network, inputs, &network.heads[head_index(inputs.empties())]);
    // Only a real wipe-out may score as one.
    (output / (network::OUTPUT_PER_DISC / DISC)).clamp(DISC - MAX_SCORE, MAX_SCORE - DISC)
}
