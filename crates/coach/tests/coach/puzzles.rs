use std::collections::HashSet;

use outflank_coach::{Coach, Difficulty, Proof, Puzzle, Puzzles, START_RATING, Topic};
use outflank_engine::Kind;
use outflank_rules::{Game, Square};

use crate::minimax;

/// Ids shuffle the file, so this is a fair sample. `lab puzzles prove` proves the whole set.
fn sample(proof: Proof, count: usize) -> Vec<&'static Puzzle> {
    let sample: Vec<_> =
        Puzzles::builtin().offered().filter(|puzzle| puzzle.proof == proof).take(count).collect();
    assert_eq!(sample.len(), count);
    sample
}

/// Exact proofs owe nothing to the weights, and the others were found with a wider margin than is asked here.
/// Themes follow the engine's lines, of which other weights choose a few differently.
fn prove(puzzles: &[&Puzzle]) {
    let mut coach = Coach::new();
    let mut on_theme = 0;
    for &puzzle in puzzles {
        let assessment = coach.assess(puzzle.position).unwrap();
        assert_eq!((assessment.position(), assessment.best().square), (puzzle.position, puzzle.solution));
        assert!(
            Puzzle::proof_in(&assessment).is_some_and(|found| found == puzzle.proof || found == Proof::Exact),
            "{puzzle:?}"
        );
        on_theme +=
            usize::from(Puzzle::candidates(&assessment).iter().any(|found| found.theme == puzzle.theme));
    }
    assert!(3 * on_theme >= 2 * puzzles.len(), "only {on_theme} themes fit: see docs/coach.md");
}

#[test]
fn an_endgame_puzzle_has_exactly_one_winning_move() {
    prove(&sample(Proof::Exact, 150));
}

#[test]
fn a_midgame_margin_stands_when_the_search_reaches_the_end() {
    // With 19 empty squares, g7 only draws, but by 24 discs more than the next move.
    let position = "----X---O---XO-OO--XXOOOOXXXXOXOOXXOOOOO-XOOXOOOX-OOXO----OOOOO- X".parse().unwrap();
    let assessment = Coach::new().assess(position).unwrap();
    assert_eq!((assessment.best().kind, Puzzle::proof_in(&assessment)), (Kind::Exact, Some(Proof::Search)));
}

#[test]
fn a_midgame_puzzle_has_one_move_clearly_ahead() {
    prove(&sample(Proof::Search, 40));
}

#[test]
fn every_line_is_legal_and_ends_in_the_win_or_on_the_solvers_move() {
    for puzzle in Puzzles::builtin().offered() {
        let (line, solver) = (puzzle.line(), puzzle.position.side());
        assert_eq!(line.turns().len(), 1 + puzzle.sequel.len(), "{puzzle:?}");
        let end = line.position();
        let ends_well = match puzzle.proof {
            Proof::Exact => end.is_over() && end.discs(solver).count() > end.discs(!solver).count(),
            Proof::Search => line.turns().last().unwrap().color == solver,
        };
        assert!(ends_well, "{puzzle:?}");
    }
}

/// Plays every winning move from here on, and holds each answer to plain minimax.
fn play_every_way(coach: &mut Coach, puzzle: &Puzzle, moves: &[Square]) {
    let turn = puzzle.turn_after(moves).unwrap();
    let (position, solver) = (turn.position(), puzzle.position.side());
    let assessment = coach.assess(position).unwrap();
    for square in position.legal_moves() {
        let value = -minimax(position.board().play_unchecked(square));
        let step = turn.step(&assessment, square);
        assert_eq!(step.is_some(), value > 0, "{square} in {position}");
        let Some(step) = step else { continue };
        let reached = step.exchange.position();
        assert_eq!(minimax(reached.with_side(solver).board()), value, "the defence is the best");
        assert_eq!(step.finished, reached.is_over());
        if !step.finished {
            play_every_way(coach, puzzle, &[moves, &step.exchange.squares().collect::<Vec<_>>()].concat());
        }
    }
}

#[test]
fn an_ending_takes_every_win_and_nothing_else_against_the_best_defence() {
    let mut coach = Coach::new();
    let short = Puzzles::builtin().offered().filter(|puzzle| puzzle.position.empties().count() <= 8);
    for puzzle in short.take(60) {
        play_every_way(&mut coach, puzzle, &[]);
        // As in a file written before puzzles had lines.
        play_every_way(
            &mut coach,
            &Puzzle::new(puzzle.position, puzzle.solution, puzzle.theme, puzzle.proof),
            &[],
        );
    }
}

#[test]
fn no_turn_of_a_midgame_puzzle_refuses_a_move_that_the_judge_accepts() {
    let mut coach = Coach::new();
    for puzzle in sample(Proof::Search, 12) {
        let line: Vec<Square> = puzzle.line().squares().collect();
        for (played, turn) in
            (1..line.len()).filter_map(|played| Some((played, puzzle.turn_after(&line[..played])?)))
        {
            let assessment = coach.assess(turn.position()).unwrap();
            for choice in assessment.choices() {
                let is_own = choice.square == line[played];
                assert!(!is_own || choice.loss < 6, "{puzzle:?}");
                let step = turn.step(&assessment, choice.square);
                assert_eq!(step.is_some(), choice.loss < 6, "{puzzle:?}");
                assert!(step.is_none_or(|step| is_own || step.finished));
            }
        }
    }
}

#[test]
fn a_retired_puzzle_opens_but_is_never_set_and_takes_equal_moves() {
    let start = Game::new().position();
    let mut puzzle = Puzzle::new(start, "f5".parse().unwrap(), Topic::Opening, Proof::Search);
    (puzzle.retired, puzzle.rating) = (true, 1500);
    let own: Puzzles = serde_json::to_string(&puzzle).unwrap().parse().unwrap();
    assert_eq!(
        (own.find(&puzzle.id()), own.daily(1), own.next(None, 1500, &[])),
        (Some(&puzzle), None, None)
    );
    let (turn, assessment) = (puzzle.turn_after(&[]).unwrap(), Coach::new().assess(start).unwrap());
    assert!(start.legal_moves().iter().all(|square| turn.step(&assessment, square).unwrap().finished));
}

#[test]
fn every_released_id_opens_a_puzzle() {
    let ids: HashSet<String> = Puzzles::builtin().all().iter().map(Puzzle::id).collect();
    let released: Vec<&str> = include_str!("puzzle-ids-0.1.0.txt").split_whitespace().collect();
    assert_eq!(released.len(), 600);
    assert_eq!(released.into_iter().find(|&id| !ids.contains(id)), None);
}

#[test]
fn the_collection_is_large_and_varied() {
    let all = Puzzles::builtin().all();
    let offered: Vec<_> = Puzzles::builtin().offered().collect();
    assert!(offered.len() >= 2000);
    assert_eq!(all.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), all.len());
    assert_eq!(
        all.iter().map(|puzzle| puzzle.position.board().canonical().0).collect::<HashSet<_>>().len(),
        all.len()
    );
    // No opening move is so far ahead of the rest for being central alone.
    for &theme in Topic::all().iter().filter(|&&theme| theme != Topic::Opening) {
        assert!(offered.iter().filter(|puzzle| puzzle.theme == theme).count() >= 15, "{theme:?}");
    }
    for &theme in Topic::all().iter().filter(|&&theme| theme <= Topic::Endgame && theme != Topic::Opening) {
        for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let fitting =
                offered.iter().filter(|puzzle| (puzzle.theme, puzzle.difficulty()) == (theme, difficulty));
            assert!(fitting.count() >= 5, "{theme:?}, {difficulty:?}");
        }
    }
}

#[test]
fn difficulty_follows_the_record() {
    let rating_of_tenth = |solved| {
        let (mut rating, mut seen) = (START_RATING, Vec::new());
        for _ in 0..9 {
            let puzzle = Puzzles::builtin().next(None, rating, &seen).unwrap();
            rating = puzzle.rating_after(rating, solved);
            seen.push(puzzle.id());
        }
        Puzzles::builtin().next(None, rating, &seen).unwrap().rating
    };
    assert!(rating_of_tenth(true) > START_RATING + 150);
    assert!(rating_of_tenth(false) < START_RATING - 100);
}

#[test]
fn a_theme_repeats_only_when_it_is_used_up() {
    let mut seen = Vec::new();
    for _ in Puzzles::builtin().offered().filter(|puzzle| puzzle.theme == Topic::Edges) {
        let puzzle = Puzzles::builtin().next(Some(Topic::Edges), START_RATING, &seen).unwrap();
        assert!(puzzle.theme == Topic::Edges && !seen.contains(&puzzle.id()));
        seen.push(puzzle.id());
    }
    assert_eq!(Puzzles::builtin().next(Some(Topic::Edges), 2000, &seen).unwrap().id(), seen[0]);
}

#[test]
fn no_daily_puzzle_comes_twice_in_a_year() {
    assert_eq!(
        (20_000..20_365).map(|day| Puzzles::builtin().daily(day).unwrap().id()).collect::<HashSet<_>>().len(),
        365
    );
}

#[test]
fn a_host_can_bring_its_own_puzzles() {
    let first = Puzzles::builtin().offered().next().unwrap();
    let line = serde_json::to_string(&first).unwrap();
    let own: Puzzles = format!("{line}\n").parse().unwrap();
    assert_eq!(own.all(), std::slice::from_ref(first));
    assert_eq!(own.next(None, START_RATING, &[]), own.all().first());
    assert_eq!(format!("{line}\n{{}}\n").parse::<Puzzles>().unwrap_err().line(), 2);
    let misspelt = line.replace(r#""sequel":""#, r#""sequel":"z9"#).parse::<Puzzles>().unwrap_err();
    assert!(misspelt.to_string().contains("z9"), "{misspelt}");
}
