use crate::{
    Board,
    kernel::{InstructionSet, Kernel},
    with_widest_kernel,
};

/// Counts the leaves of the game tree `depth` plies below a board. A pass uses a ply; a finished game is one leaf.
///
/// ```
/// # use outflank_rules::{Board, kernel::InstructionSet, perft};
/// assert_eq!(perft(Board::START, 6, InstructionSet::detect()), 8200);
/// ```
pub fn perft(board: Board, depth: u32, instructions: InstructionSet) -> u64 {
    if depth == 0 { 1 } else { with_widest_kernel!(instructions, |kernel| leaves(kernel, board, depth)) }
}

fn leaves<K: Kernel>(kernel: K, board: Board, depth: u32) -> u64 {
    kernel.scope(
        #[inline(always)]
        move || {
            let moves = kernel.moves(board);
            if depth == 1 {
                return u64::from(moves.count().max(1));
            }
            if moves.is_empty() {
                let is_over = kernel.moves(board.pass()).is_empty();
                return if is_over { 1 } else { leaves(kernel, board.pass(), depth - 1) };
            }
            let mut total = 0;
            for square in moves {
                total += leaves(kernel, kernel.play(board, square), depth - 1);
            }
            total
        },
    )
}
