use std::collections::HashSet;

use outflank_coach::{Coach, Difficulty, Proof, Puzzle, Puzzles, START_RATING, Topic};

/// Exact proofs owe nothing to the weights, and the others were found with three times the margin asked here.
/// Themes follow the engine's lines, of which other weights choose a few differently.
fn prove(proof: Proof) {
    let mut coach = Coach::new();
    let puzzles: Vec<_> = Puzzles::builtin().all().iter().filter(|puzzle| puzzle.proof == proof).collect();
    let mut on_theme = 0;
    for &puzzle in &puzzles {
        let assessment = coach.assess(puzzle.position).unwrap();
        assert_eq!((assessment.position(), assessment.best().square), (puzzle.position, puzzle.solution));
        assert!(
            Puzzle::proof_in(&assessment).is_some_and(|found| found == proof || found == Proof::Exact),
            "{puzzle:?}"
        );
        on_theme +=
            usize::from(Puzzle::candidates(&assessment).iter().any(|found| found.theme == puzzle.theme));
    }
    assert!(puzzles.len() >= 100);
    assert!(3 * on_theme >= 2 * puzzles.len(), "only {on_theme} themes fit: see docs/coach.md");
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
    let all = Puzzles::builtin().all();
    assert!(all.len() >= 500);
    assert_eq!(all.iter().map(Puzzle::id).collect::<HashSet<_>>().len(), all.len());
    assert_eq!(
        all.iter().map(|puzzle| puzzle.position.board().canonical().0).collect::<HashSet<_>>().len(),
        all.len()
    );
    // No opening move is so far ahead of the rest for being central alone.
    for theme in Topic::ALL.into_iter().filter(|&theme| theme != Topic::Opening) {
        for difficulty in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
            let fitting =
                all.iter().filter(|puzzle| (puzzle.theme, puzzle.difficulty()) == (theme, difficulty));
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
    for _ in Puzzles::builtin().all().iter().filter(|puzzle| puzzle.theme == Topic::Edges) {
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
    let line = serde_json::to_string(&Puzzles::builtin().all()[7]).unwrap();
    let own: Puzzles = format!("{line}\n").parse().unwrap();
    assert_eq!(own.all(), &Puzzles::builtin().all()[7..8]);
    assert_eq!(own.next(None, START_RATING, &[]), own.all().first());
    assert_eq!(format!("{line}\n{{}}\n").parse::<Puzzles>().unwrap_err().line(), 2);
}
