//! Estimates, limits, the book and the bots.

mod support;

use std::time::Duration;

use outflank_engine::{
    BotLimits, Cancel, Engine, Kind, Level, Limits, Options, OptionsError, Score, Weights, balanced_starts,
    classic_scores,
};
use outflank_rules::{Bitboard, Board, Color, Game, Move, Position, Symmetry};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use support::{engine, position, random_position};

fn negamax(weights: &Weights, board: Board, depth: u32) -> Score {
    if depth == 0 || board.moves().is_empty() && board.pass().moves().is_empty() {
        return weights.evaluate(board);
    }
    let best =
        board.moves().iter().map(|square| -negamax(weights, board.play_unchecked(square), depth - 1)).max();
    best.unwrap_or_else(|| -negamax(weights, board.pass(), depth))
}

#[test]
fn a_full_width_search_equals_plain_negamax() {
    for seed in 0..20 {
        let position = random_position(seed, 20 + seed as u32).after_forced_pass();
        let found = engine(1).search(position, &Limits::depth(4).with_full_width());
        assert_eq!(
            found.score,
            negamax(&Weights::default(), position.board().canonical().0, 4),
            "{position}"
        );
        assert_eq!((found.kind, found.depth), (Kind::Estimate, 4));
    }
}

#[test]
fn symmetric_moves_and_positions_get_equal_values() {
    let opening = engine(2).analyze(Position::START, &Limits::depth(9));
    assert_eq!(opening.moves.len(), 4);
    assert!(opening.moves.iter().all(|value| value.score == opening.score));

    let position = random_position(5, 40);
    let original = engine(1).analyze(position, &Limits::depth(6)).moves;
    for symmetry in Symmetry::ALL {
        let image = engine(1).analyze(position.transformed(symmetry), &Limits::depth(6)).moves;
        for (value, twin) in original.iter().zip(image) {
            assert_eq!(twin.action.square(), value.action.square().map(|square| symmetry.square(square)));
            assert_eq!(twin.score, value.score);
        }
    }
}

#[test]
fn every_move_has_a_legal_line_and_the_best_come_first() {
    for seed in 0..20 {
        let position = random_position(seed, 30).after_forced_pass();
        let analysis = engine(1 + seed as usize % 2).analyze(position, &Limits::depth(8));
        assert_eq!(
            analysis.moves.iter().filter_map(|value| value.action.square()).collect::<Bitboard>(),
            position.legal_moves()
        );
        assert!(analysis.moves.is_sorted_by(|better, worse| better.score >= worse.score));
        for value in analysis.moves {
            assert_eq!(value.line[0], value.action);
            value.line.into_iter().try_fold(position, Position::play).unwrap();
        }
    }
}

#[test]
fn the_top_moves_agree_with_the_full_analysis() {
    for seed in 0..20 {
        let position = random_position(seed, 13);
        let scores = |count| -> Vec<Score> {
            engine(1)
                .analyze_top(position, count, &Limits::exact(), |_| {})
                .moves
                .iter()
                .map(|value| value.score)
                .collect()
        };
        assert_eq!(scores(3), scores(64).into_iter().take(3).collect::<Vec<_>>());
    }
}

#[test]
fn a_forced_pass_and_a_finished_game_are_reported_as_such() {
    let stuck = position("d3c3b3b2f5a3a1c1").with_side(Color::Black);
    let analysis = engine(1).search(stuck, &Limits::depth(4));
    assert_eq!(analysis.moves[0].action, Move::Pass);
    assert_eq!(analysis.score, -engine(1).search(stuck.after_forced_pass(), &Limits::depth(4)).score);

    let over = engine(1).search(position("e6f4e3f6g5d6e7f5c5").with_side(Color::Black), &Limits::exact());
    assert_eq!((over.moves.len(), over.score.rounded(), over.kind), (0, 64, Kind::Exact));
}

#[test]
fn every_limit_stops_a_search_that_still_has_a_move() {
    let cancelled = Cancel::new();
    cancelled.cancel();
    let position = random_position(1, 44);
    for limits in [
        Limits::exact().with_cancel(cancelled),
        Limits::time(Duration::ZERO),
        Limits::nodes(0),
        Limits::depth(0),
    ] {
        let analysis = engine(2).analyze(position, &limits);
        assert_eq!((analysis.depth, analysis.moves.len() as u32), (1, position.legal_moves().count()));
    }
    let [first, second] = [(); 2].map(|()| engine(1).search(position, &Limits::nodes(200_000)));
    assert!((100_000..220_000).contains(&first.nodes), "{}", first.nodes);
    assert_eq!((first.nodes, first.moves), (second.nodes, second.moves));
}

#[test]
fn cancelling_from_another_thread_ends_an_endless_solve() {
    let cancel = Cancel::new();
    let limits = Limits::exact().with_cancel(cancel.clone());
    let (deep_enough, signal) = std::sync::mpsc::channel();
    std::thread::spawn(move || signal.recv().map(|()| cancel.cancel()));
    let analysis = engine(3).analyze_top(Position::START, 1, &limits, |so_far| {
        if so_far.depth >= 12 {
            let _ = deep_enough.send(());
        }
    });
    assert!(analysis.depth >= 12 && analysis.kind == Kind::Estimate);
}

#[test]
fn boards_that_no_game_reaches_are_searched_without_a_panic() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    let mut engine = engine(1);
    for round in 0..300 {
        let sparse = (0..=round % 5).fold(u64::MAX, |bits, _| bits & rng.random::<u64>());
        let black = Bitboard(sparse & rng.random::<u64>());
        let position = Position::new(black, Bitboard(sparse) ^ black, Color::Black).unwrap();
        let analysis = engine.analyze(position, &Limits::nodes(5_000));
        assert_eq!(analysis.moves.is_empty(), position.is_over());
        assert!(analysis.score.discs().abs() <= 64.0);
    }
}

#[test]
fn impossible_options_name_their_cause() {
    let refusal = |threads, hash_mb| {
        Engine::try_new(Options::default().with_threads(threads).with_hash_mb(hash_mb)).err()
    };
    assert_eq!(refusal(0, 1), Some(OptionsError::Threads(0)));
    assert_eq!(refusal(1, 0), Some(OptionsError::Hash(0)));
    assert_eq!(refusal(1, usize::MAX), Some(OptionsError::Hash(usize::MAX)));
}

#[test]
fn the_book_answers_in_every_orientation_and_only_when_asked() {
    let limits = Limits::depth(2).with_book(true);
    let [first, second] = ["f5d6", "c4e3"].map(|moves| engine(1).analyze(position(moves), &limits));
    assert_eq!((first.kind, second.kind, first.score), (Kind::Book, Kind::Book, second.score));
    second.moves[0].line.iter().copied().try_fold(position("c4e3"), Position::play).unwrap();
    assert_eq!(engine(1).analyze(position("f5d6"), &Limits::depth(2)).kind, Kind::Estimate);
}

fn bot_game(mut game: Game, levels: [Level; 2], seed: u64) -> Game {
    let mut engine = engine(1);
    let limits =
        BotLimits::default().with_time(levels.contains(&Level::TOP).then_some(Duration::from_millis(2)));
    while let Some(side) = game.to_move() {
        game.play(engine.bot_move(levels[side.index()], game.position(), seed, &limits).unwrap()).unwrap();
    }
    game
}

#[test]
fn every_bot_finishes_its_games_and_varies_them_by_seed_alone() {
    for level in Level::all() {
        let play = |seed| bot_game(Game::new(), [level, Level::CLASSIC], seed);
        let first = play(1);
        assert_ne!(first, play(2), "level {level}");
        assert!(level == Level::TOP || first == play(1), "level {level}");
    }
}

#[test]
fn three_rungs_up_the_ladder_wins_nearly_always() {
    for lower in [1, 3, 5] {
        let levels = [lower + 3, lower].map(|number| Level::new(number).unwrap());
        let games =
            (0..20).zip(balanced_starts().iter().cloned()).map(|(seed, start)| bot_game(start, levels, seed));
        let wins = games.filter(|game| game.outcome().unwrap().winner() == Some(Color::Black)).count();
        assert!(wins >= 18, "level {} won {wins} of 20", levels[0]);
    }
}

#[test]
fn classic_takes_a_corner_and_otherwise_leaves_the_fewest_replies() {
    for seed in 0..100 {
        let position = random_position(seed, 25).after_forced_pass();
        let square = engine(1).bot_move(Level::CLASSIC, position, seed, &BotLimits::default()).unwrap();
        let corners = position.legal_moves() & Bitboard::CORNERS;
        let rivals = if corners.is_empty() { position.legal_moves() } else { corners };
        let replies = |square| position.play(square).unwrap().legal_moves().count();
        assert!(rivals.contains(square) && rivals.iter().all(|rival| replies(square) <= replies(rival)));
        assert_eq!(classic_scores(position).len(), position.legal_moves().iter().len());
    }
}

#[test]
fn levels_are_numbers_or_classic_in_json() {
    assert_eq!(serde_json::to_string(&[Level::TOP, Level::CLASSIC]).unwrap(), r#"[10,"classic"]"#);
    for level in Level::all() {
        assert_eq!(serde_json::from_str::<Level>(&serde_json::to_string(&level).unwrap()).unwrap(), level);
    }
    for bad in ["0", "11", "-1", "2.5", "\"best\"", "null"] {
        assert!(serde_json::from_str::<Level>(bad).unwrap_err().to_string().contains("1 to 10"), "{bad}");
    }
}
