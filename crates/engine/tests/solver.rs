//! The solver against plain minimax, and against itself across kernels and threads.

mod support;

use outflank_engine::{Engine, Kind, Limits, Options};
use outflank_rules::{Bitboard, Board, Color, Move, Position, kernel::InstructionSet};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use support::{engine, position, random_position};

fn minimax(board: Board) -> i32 {
    match board.moves().iter().map(|square| -minimax(board.play_unchecked(square))).max() {
        Some(best) => best,
        None if board.pass().moves().is_empty() => board.final_score(),
        None => -minimax(board.pass()),
    }
}

fn alpha_beta(board: Board, mut alpha: i32, beta: i32) -> i32 {
    if board.moves().is_empty() {
        let is_over = board.pass().moves().is_empty();
        return if is_over { board.final_score() } else { -alpha_beta(board.pass(), -beta, -alpha) };
    }
    for square in board.moves() {
        alpha = alpha.max(-alpha_beta(board.play_unchecked(square), -beta, -alpha));
        if alpha >= beta {
            break;
        }
    }
    alpha
}

/// The final score for the position's side after a line that must end the game.
fn played_out(position: Position, line: &[Move]) -> i32 {
    let end = line.iter().fold(position, |position, &action| position.play(action).unwrap());
    end.outcome().expect("an exact line runs to the end").margin(position.side())
}

fn assert_matches_minimax(engine: &mut Engine, position: Position) {
    let analysis = engine.analyze(position, &Limits::exact());
    assert_eq!(
        (analysis.score.rounded(), analysis.kind),
        (minimax(position.board()), Kind::Exact),
        "{position}"
    );
    assert_eq!(analysis.moves.len() as u32, position.legal_moves().count() + u32::from(position.must_pass()));
    for value in &analysis.moves {
        assert_eq!(
            value.score.rounded(),
            -minimax(position.play(value.action).unwrap().board()),
            "{position}"
        );
        assert_eq!(played_out(position, &value.line), value.score.rounded(), "{position}");
    }
    engine.clear();
    assert_eq!(engine.search(position, &Limits::exact()).score, analysis.score, "{position}");
}

#[test]
fn every_move_gets_its_minimax_value_in_random_games() {
    let mut engine = engine(1);
    let positions: Vec<Position> = (0..300).map(|seed| random_position(seed, seed as u32 % 10)).collect();
    assert!(positions.iter().filter(|position| position.must_pass()).count() >= 3);
    for position in positions {
        assert_matches_minimax(&mut engine, position);
    }
    for seed in 0..3 {
        assert_matches_minimax(&mut engine, random_position(seed, 11));
    }
}

/// Black has an eighth of the discs, and there are at most so many empty squares.
fn lopsided(empties: u32, rng: &mut Xoshiro256PlusPlus) -> Position {
    let empties = Bitboard((0..empties).fold(0, |bits, _| bits | 1 << rng.random_range(0..64)));
    let few = Bitboard(rng.random::<u64>() & rng.random::<u64>() & rng.random::<u64>()) & !empties;
    Position::new(few, !few & !empties, Color::ALL[rng.random_range(0..2)]).unwrap()
}

#[test]
fn endings_that_reach_the_tree_get_the_score_of_plain_alpha_beta() {
    let (mut engine, rng) = (engine(1), &mut Xoshiro256PlusPlus::seed_from_u64(8));
    for position in (0..12).flat_map(|seed| [lopsided(16, rng), random_position(seed, 14)]) {
        let score = engine.search(position, &Limits::exact()).score.rounded();
        assert_eq!(alpha_beta(position.board(), score - 1, score + 1), score, "{position}");
    }
}

#[test]
fn lopsided_set_ups_full_of_passes_get_their_minimax_value() {
    let mut engine = engine(1);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(7);
    for _ in 0..200 {
        assert_matches_minimax(&mut engine, lopsided(9, &mut rng));
    }
}

#[test]
fn positions_that_other_solvers_got_wrong() {
    let cases = [
        (
            "c4c3d3e3d2b4b3c5f3c2a5d1f4e2f1e1f5g1f6g4b6e6g6g3c6g5h5d6f7e7d8e8f8h7h6h4f2a6d7b5a4a3b1g2b2a1c1a2h1g7a7a8h8",
            [("b7", 0), ("c7", -22), ("c8", -4), ("g8", -2), ("h2", -2)],
        ),
        (
            "f5f6e6f4g5e7e3g6d3c5d6c6f7c4e8d2b5g3c7b4c2a5d7f2c3e2b3b6f3h4h3g4a6a4a3b1c1d1f1c8h6h5e1g1g2g8f8g7d8b8b7a2a8",
            [("a7", 0), ("b2", 0), ("h1", 0), ("h2", -28), ("h7", -12)],
        ),
    ];
    for (transcript, expected) in cases {
        let analysis = engine(1).analyze(position(transcript), &Limits::exact());
        let mut found: Vec<_> =
            analysis.moves.iter().map(|value| (value.action.to_string(), value.score.rounded())).collect();
        found.sort();
        assert_eq!(found, expected.map(|(square, score)| (square.to_owned(), score)));
    }
}

#[test]
fn every_instruction_set_searches_the_same_tree() {
    let many_moves: Position =
        "---------OOXOOO---XX-XXX-O-OXXO--OX--O--XXX------OX-OXO-----OXO- X".parse().unwrap();
    assert_eq!(many_moves.legal_moves().count(), 34);
    let searches = [
        (random_position(3, 18), Limits::exact()),
        (random_position(3, 40), Limits::depth(8)),
        (many_moves, Limits::depth(5)),
    ];
    for (position, limits) in searches {
        let results: Vec<_> = InstructionSet::available()
            .into_iter()
            .map(|instructions| Engine::new(Options::default().with_instructions(instructions)))
            .map(|mut engine| engine.search(position, &limits))
            .map(|analysis| (analysis.nodes, analysis.moves))
            .collect();
        assert!(results.iter().all(|result| *result == results[0]), "{results:?}");
    }
}

#[test]
fn any_number_of_threads_proves_the_same_score_with_a_true_line() {
    let mut engines = [1, 2, 5].map(engine);
    for seed in 0..25 {
        let position = random_position(seed, 18);
        let solutions = engines.each_mut().map(|engine| engine.search(position, &Limits::exact()));
        for solution in &solutions {
            assert_eq!(solution.score, solutions[0].score, "{position}");
            assert_eq!(played_out(position, &solution.moves[0].line), solution.score.rounded(), "{position}");
        }
    }
}

#[test]
fn earlier_estimates_in_the_table_never_spoil_a_solve() {
    let mut used = engine(1);
    for seed in 0..25 {
        let position = random_position(seed, 17);
        used.analyze(position, &Limits::depth(9));
        used.search(position, &Limits::nodes(30_000));
        let [after, fresh] =
            [&mut used, &mut engine(1)].map(|engine| engine.search(position, &Limits::exact()).score);
        assert_eq!(after, fresh, "{position}");
    }
}
