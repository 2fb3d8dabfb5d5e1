use std::collections::{HashMap, HashSet};

use outflank_coach::{Coach, Difficulty, Proof, Puzzle, START_RATING, Topic};

/// A failure here after a change of weights means that the puzzles must be found again; see docs/coach.md.
fn prove(proof: Proof) {
    let mut coach = Coach::new();
    let puzzles: Vec<_> = Puzzle::all().iter().filter(|puzzle| puzzle.proof == proof).collect();
    assert!(puzzles.len() >= 100);
    for puzzle in puzzles {
        let assessment = coach.assess(puzzle.position).unwrap();
        assert_eq!(assessment.position(), puzzle.position);
        assert_eq!(assessment.best().square, puzzle.solution, "{puzzle:?}");
        assert!(
            Puzzle::proof_in(&assessment).is_some_and(|found| found == proof || found == Proof::Exact),
            "{puzzle:?}"
        );
    }
}

#[test]
fn every_endgame_puzzle_has_exactly_one_winning_move() {
    prove(Proof::Exact);
}

#[test]
fn every_midgame_puzzle_has_one_move_clearly_ahead() {
    prove(Proof::Search);
}

#[test]
fn the_collection_is_large_and_varied() {
    let all = Puzzle::all();
    assert!(all.len() >= 500);
    assert_eq!(all.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), all.len());
    assert_eq!(
        all.iter().map(|puzzle| puzzle.position.board().canonical().0).collect::<HashSet<_>>().len(),
        all.len()
    );

    let mut themes: HashMap<Topic, usize> = HashMap::new();
    for puzzle in all {
        *themes.entry(puzzle.theme).or_default() += 1;
    }
    assert!(themes.values().filter(|&&count| count >= 10).count() >= 8, "{themes:?}");
    for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        assert!(
            all.iter().filter(|puzzle| puzzle.difficulty() == difficulty).count() >= 50,
            "{difficulty:?}"
        );
    }
}

#[test]
fn difficulty_follows_the_record() {
    let rating_of_tenth = |solved| {
        let (mut rating, mut seen) = (START_RATING, Vec::new());
        for _ in 0..9 {
            let puzzle = Puzzle::next(None, rating, &seen).unwrap();
            rating = puzzle.rating_after(rating, solved);
            seen.push(puzzle.id());
        }
        Puzzle::next(None, rating, &seen).unwrap().rating
    };
    assert!(rating_of_tenth(true) > START_RATING + 150);
    assert!(rating_of_tenth(false) < START_RATING - 100);
}

#[test]
fn a_theme_repeats_only_when_it_is_used_up() {
    let mut seen = Vec::new();
    for _ in Puzzle::all().iter().filter(|puzzle| puzzle.theme == Topic::Edges) {
        let puzzle = Puzzle::next(Some(Topic::Edges), START_RATING, &seen).unwrap();
        assert!(puzzle.theme == Topic::Edges && !seen.contains(&puzzle.id()));
        seen.push(puzzle.id());
    }
    assert_eq!(Puzzle::next(Some(Topic::Edges), 2000, &seen).unwrap().id(), seen[0]);
}

#[test]
fn no_daily_puzzle_comes_twice_in_a_year() {
    assert_eq!(
        (20_000..20_365).map(|day| Puzzle::daily(day).unwrap().id()).collect::<HashSet<_>>().len(),
        365
    );
}
