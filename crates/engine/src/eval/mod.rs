//! The static evaluation: patterns of squares select learned rows, and a small network turns their sums into discs.

pub(crate) mod network;
pub(crate) mod patterns;
mod portable;
mod weights;
#[cfg(target_arch = "x86_64")]
mod x86;

use outflank_rules::{Bitboard, Board, kernel::Kernel};
pub use weights::{Weights, WeightsError, weights_version};

use self::{
    network::{Head, Network, head_index},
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

#[cfg(test)]
mod tests {
    use outflank_rules::{kernel::InstructionSet, with_widest_kernel};
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

    use super::{
        network::{CLIP, HIDDEN_SCALE, HIDDEN_SHIFT, POOL_SHIFT, WIDTH},
        patterns::ROWS_PER_SIDE,
        *,
    };

    /// The network, one number at a time.
    fn reference(network: &Network, inputs: &Inputs, head: &Head) -> i32 {
        let mut units = head.hidden_bias;
        for lane in 0..WIDTH {
            let sum = |side| {
                (0..ROWS_PER_SIDE)
                    .map(|slot| network.rows[inputs.row(side, slot)][lane])
                    .fold(0, i8::saturating_add)
            };
            let squares: i32 = (0..4).map(|side| i32::from(sum(side).clamp(0, CLIP)).pow(2)).sum();
            let pooled = (squares + (1 << (POOL_SHIFT - 1))) >> POOL_SHIFT;
            for (unit, weights) in units.iter_mut().zip(&head.hidden[lane / 4]) {
                *unit += pooled * i32::from(weights[lane % 4]);
            }
        }
        units.iter().zip(head.output).map(|(unit, weight)| (unit.max(&0) >> HIDDEN_SHIFT) * weight).sum()
    }

    #[test]
    fn every_kernel_runs_the_network_to_the_last_bit() {
        assert_kernels_follow_the_reference(&Weights::default(), 20);
    }

    #[test]
    fn no_kernel_saturates_on_the_largest_weights_that_a_file_may_have() {
        let largest = Weights::build(|network| {
            bytemuck::cast_slice_mut(&mut network.rows).fill(i8::MAX);
            for head in &mut network.heads {
                head.hidden.as_flattened_mut().fill([HIDDEN_SCALE as i8; 4]);
                head.output.fill(1);
            }
        });
        assert_kernels_follow_the_reference(&largest, 1);
    }

    fn assert_kernels_follow_the_reference(weights: &Weights, games: usize) {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        for instructions in InstructionSet::available().repeat(games) {
            let mut board = Board::START;
            while let Some(square) = board.moves().iter().choose(rng) {
                with_widest_kernel!(instructions, |kernel| {
                    let patterns = Patterns::of(kernel, board);
                    let inputs = Inputs::new(kernel, board, &patterns, board.moves(), board.pass().moves());
                    let (network, head) =
                        (weights.network(), &weights.network().heads[head_index(inputs.empties())]);
                    assert_eq!(kernel.forward(network, &inputs, head), reference(network, &inputs, head));
                });
                board = board.play_unchecked(square);
            }
        }
    }
}
