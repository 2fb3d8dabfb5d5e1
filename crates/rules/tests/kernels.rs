//! Every kernel against a naive board that walks the squares one by one.

use outflank_rules::{
    Bitboard, Board, Square, Symmetry,
    kernel::{InstructionSet, Kernel, Scalar, crowded},
    perft, with_widest_kernel,
};
use proptest::{prelude::*, test_runner::RngSeed};

fn naive_flips(board: Board, square: Square) -> Bitboard {
    let mut flips = Bitboard::EMPTY;
    for (columns, rows) in [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)] {
        let mut run = Bitboard::EMPTY;
        let mut next = square.offset(columns, rows);
        while let Some(disc) = next.filter(|&disc| board.opponent.contains(disc)) {
            run |= disc.bitboard();
            next = disc.offset(columns, rows);
        }
        if next.is_some_and(|anchor| board.mover.contains(anchor)) {
            flips |= run;
        }
    }
    flips
}

/// Sparse and crowded boards, with even and lopsided colours, so that long runs occur.
fn boards() -> impl Strategy<Value = Board> {
    let bits = || {
        (any::<[u64; 3]>(), 0..4)
            .prop_map(|([a, b, c], density)| [a & b, a, a | b, a | b | c][density as usize])
    };
    (bits(), bits()).prop_map(|(occupied, theirs)| Board {
        mover: Bitboard(occupied & !theirs),
        opponent: Bitboard(occupied & theirs),
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn moves_and_flips_match_the_naive_board(board in boards()) {
        let legal: Bitboard = board.empties().iter().filter(|&square| !naive_flips(board, square).is_empty()).collect();
        for set in InstructionSet::available() {
            prop_assert_eq!(with_widest_kernel!(set, |kernel| kernel.moves(board)), legal);
            for square in board.empties() {
                prop_assert_eq!(with_widest_kernel!(set, |kernel| kernel.flips(board, square)), naive_flips(board, square));
            }
        }
    }

    #[test]
    fn the_solvers_steps_match_the_naive_board(board in boards()) {
        for square in board.empties() {
            let flips = naive_flips(board, square);
            let others: Vec<Square> = (board.empties() ^ square.bitboard()).iter().collect();
            prop_assert_eq!(crowded::flips(board.mover, square, &others), flips);
            prop_assert_eq!(Scalar.flips_and_replies(board, square), (flips, board.after(square, flips).moves()));
            prop_assert!(flips.is_empty() || flips.intersects(crowded::flanks(square)));
        }
    }

    #[test]
    fn the_last_flip_counts_match_the_naive_board(board in boards(), index in 0..64u32) {
        let square = Square::wrapping(index);
        let board = Board { mover: board.mover & !square.bitboard(), opponent: !board.mover & !square.bitboard() };
        for set in InstructionSet::available() {
            let counts = with_widest_kernel!(set, |kernel| kernel.last_flip_counts(board.mover, square));
            prop_assert_eq!(counts, (naive_flips(board, square).count(), naive_flips(board.pass(), square).count()));
        }
    }

    #[test]
    fn symmetries_keep_the_moves_and_can_be_undone(board in boards()) {
        for symmetry in Symmetry::ALL {
            let image = board.transformed(symmetry);
            prop_assert_eq!(image.moves(), symmetry.bitboard(board.moves()));
            prop_assert_eq!(image.stable_discs(), symmetry.bitboard(board.stable_discs()));
            prop_assert_eq!(image.transformed(symmetry.inverse()), board);
            prop_assert_eq!(image.canonical().0, board.canonical().0);
        }
    }

    #[test]
    fn stable_discs_survive_any_way_of_filling_the_board(board in boards(), choices in any::<[u8; 32]>()) {
        let stable = board.stable_discs();
        let mut board = board;
        for choice in choices.into_iter().cycle().take(board.empties().count() as usize) {
            let empties: Vec<Square> = board.empties().iter().collect();
            let square = empties[usize::from(choice / 2) % empties.len()];
            board = if choice % 2 == 0 { board.play_unchecked(square).pass() } else { board.pass().play_unchecked(square) };
            prop_assert_eq!(stable & board.mover, stable);
        }
    }
}

#[test]
fn perft_matches_the_published_counts() {
    let counts = [4, 12, 56, 244, 1396, 8200, 55_092, 390_216, 3_005_288, 24_571_284, 212_258_800];
    for (depth, count) in (1..).zip(counts) {
        assert_eq!(perft(Board::START, depth, InstructionSet::detect()), count, "depth {depth}");
    }
    for set in InstructionSet::available() {
        assert_eq!(perft(Board::START, 9, set), counts[8], "{}", set.name());
    }
}
