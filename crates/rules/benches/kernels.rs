//! Every kernel of this processor on the same seeded games.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use outflank_rules::{
    Board, Game, Square,
    kernel::{InstructionSet, Kernel},
    perft, with_widest_kernel,
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

fn random_moves() -> Vec<(Board, Square)> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut moves = Vec::new();
    for _ in 0..20 {
        let mut game = Game::new();
        while let Some(square) = game.position().legal_moves().iter().choose(&mut rng) {
            moves.push((game.position().board(), square));
            game.play(square).expect("the move was legal");
        }
    }
    moves
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    let samples = random_moves();
    for set in InstructionSet::available() {
        let mut group = criterion.benchmark_group(set.name());
        group.throughput(Throughput::Elements(samples.len() as u64));
        group.bench_function("moves", |bencher| {
            bencher.iter(|| {
                with_widest_kernel!(set, |kernel| for &(board, _) in &samples {
                    black_box(kernel.moves(board));
                });
            });
        });
        group.bench_function("flips", |bencher| {
            bencher.iter(|| {
                with_widest_kernel!(set, |kernel| for &(board, square) in &samples {
                    black_box(kernel.flips(board, square));
                });
            });
        });
        group.throughput(Throughput::Elements(perft(Board::START, 9, set)));
        group.bench_function("perft 9", |bencher| bencher.iter(|| perft(black_box(Board::START), 9, set)));
    }
    criterion.final_summary();
}
