//! Finds puzzles in self-play games.

use std::{
    collections::{BTreeMap, HashSet},
    fs,
    ops::RangeInclusive,
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use outflank_coach::{Choice, Coach, Proof, Puzzle, Topic};
use outflank_engine::{Engine, Limits, Options};
use outflank_rules::{Bitboard, Board, Position, Square};

use crate::games::self_play;

/// Small enough for a person to count and for a test to prove in milliseconds.
const ENDGAME_EMPTIES: RangeInclusive<u32> = 5..=16;
const MIDGAME_EMPTIES: RangeInclusive<u32> = 22..=50;
/// A midgame solution must be this many discs ahead at each of these depths; the first only saves time.
const MIDGAME_MARGIN: u32 = 8;
const MIDGAME_DEPTHS: [u32; 3] = [4, 8, 12];
/// Difficulty counts the searches, from one move deep to this many, that miss the solution.
const RATING_DEPTH: u32 = 6;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many puzzles to prove by exact solving
    #[arg(long, default_value_t = 400)]
    endgame: usize,
    /// How many to prove by a margin in a deep search
    #[arg(long, default_value_t = 200)]
    midgame: usize,
    /// The most games to look through
    #[arg(long, default_value_t = 20_000)]
    games: u64,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// The file to write
    #[arg(long, default_value = "crates/coach/puzzles.jsonl")]
    out: PathBuf,
}

/// The puzzles of one stage of the game.
struct Shelf {
    proof: Proof,
    empties: RangeInclusive<u32>,
    wanted: usize,
    puzzles: Vec<Puzzle>,
}

impl Shelf {
    fn is_full(&self) -> bool {
        self.puzzles.len() >= self.wanted
    }

    fn count(&self, theme: Topic) -> usize {
        self.puzzles.iter().filter(|puzzle| puzzle.theme == theme).count()
    }

    /// The candidate of the rarest theme. No theme may take more than a quarter, or corners would take nearly all.
    fn choose(&self, candidates: Vec<Puzzle>) -> Option<Puzzle> {
        let rarest = candidates.into_iter().min_by_key(|puzzle| self.count(puzzle.theme));
        rarest.filter(|puzzle| self.count(puzzle.theme) < self.wanted.div_ceil(4))
    }
}

struct Finder {
    engine: Engine,
    coach: Coach,
    known: HashSet<Board>,
}

impl Finder {
    fn best_two(&mut self, position: Position, limits: &Limits) -> Option<[Choice; 2]> {
        let mut choices = Choice::all_of(&self.engine.analyze_top(position, 2, limits, |_| {})).into_iter();
        Some([choices.next()?, choices.next()?])
    }

    /// The move that stands out, if one does. Most positions fail this quickly.
    fn solution(&mut self, position: Position, proof: Proof) -> Option<Square> {
        if proof == Proof::Exact {
            let [best, second] = self.best_two(position, &Limits::exact())?;
            return (best.score.value() > 0.0 && second.score.value() <= 0.0).then_some(best.square);
        }
        let mut solution = None;
        for depth in MIDGAME_DEPTHS {
            let [best, second] = self.best_two(position, &Limits::depth(depth))?;
            let is_open = (-2.0..=24.0).contains(&best.score.value());
            if !is_open || second.loss < MIDGAME_MARGIN || *solution.get_or_insert(best.square) != best.square
            {
                return None;
            }
        }
        solution
    }

    /// A guess at difficulty: more to choose from, more to count, and a solution that a glance misses.
    fn rating(&mut self, position: Position, solution: Square) -> u32 {
        let misses = (1..=RATING_DEPTH).filter(|&depth| {
            self.engine.clear();
            let analysis = self.engine.search(position, &Limits::depth(depth));
            analysis.best().and_then(|best| best.action.square()) != Some(solution)
        });
        let misses = misses.count() as u32;
        let counting = position.empties().count().min(*ENDGAME_EMPTIES.end());
        let surprise = match solution {
            _ if Bitboard::CORNERS.contains(solution) => 0,
            _ if (position.empties() & Bitboard::CORNERS).neighbors().contains(solution) => 400,
            _ => 200,
        };
        150 + 40 * position.legal_moves().count() + 30 * counting + 130 * misses + surprise
    }

    fn puzzle(&mut self, position: Position, stage: &Shelf) -> Option<Puzzle> {
        if !stage.empties.contains(&position.empties().count()) || position.legal_moves().count() < 3 {
            return None;
        }
        let solution = self.solution(position, stage.proof)?;
        let assessment = self.coach.assess(position).ok()?;
        let puzzle = stage.choose(Puzzle::candidates(&assessment, self.rating(position, solution)))?;
        let fits = puzzle.solution == solution && puzzle.proof == stage.proof;
        (fits && self.known.insert(position.board().canonical().0)).then_some(puzzle)
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let shelf = |proof, empties, wanted| Shelf { proof, empties, wanted, puzzles: Vec::new() };
    let mut shelves = [
        shelf(Proof::Exact, ENDGAME_EMPTIES, args.endgame),
        shelf(Proof::Search, MIDGAME_EMPTIES, args.midgame),
    ];
    let engine = Engine::new(Options { threads: 1, hash_mb: 4, ..Options::default() });
    let mut finder = Finder { engine, coach: Coach::new(), known: HashSet::new() };
    let progress = ProgressBar::new((args.endgame + args.midgame) as u64);

    let mut games = 0;
    while games < args.games && !shelves.iter().all(Shelf::is_full) {
        let game = self_play(args.seed.wrapping_add(games));
        games += 1;
        for shelf in shelves.iter_mut().filter(|shelf| !shelf.is_full()) {
            // One puzzle from each stage of a game, so that none gives another away. Every other game is searched
            // from its end, which brings the easy ones.
            let mut positions: Vec<Position> = game.turns().iter().map(|turn| turn.after).collect();
            if games % 2 == 0 {
                positions.reverse();
            }
            if let Some(puzzle) = positions.into_iter().find_map(|position| finder.puzzle(position, shelf)) {
                shelf.puzzles.push(puzzle);
                progress.inc(1);
            }
        }
    }
    progress.finish_and_clear();
    ensure!(shelves.iter().all(Shelf::is_full), "{games} games hold too few puzzles; raise --games");

    let mut puzzles: Vec<Puzzle> = shelves.into_iter().flat_map(|shelf| shelf.puzzles).collect();
    // The order of the file is the order of the daily puzzles, and ids shuffle it.
    puzzles.sort_by_cached_key(Puzzle::id);
    let mut text = String::new();
    let mut themes: BTreeMap<Topic, [usize; 3]> = BTreeMap::new();
    for puzzle in &puzzles {
        text += &(serde_json::to_string(puzzle)? + "\n");
        themes.entry(puzzle.theme).or_default()[puzzle.difficulty() as usize] += 1;
    }
    fs::write(&args.out, text).with_context(|| format!("cannot write {}", args.out.display()))?;
    println!("{} puzzles from {games} games\n{:<24} easy medium hard", puzzles.len(), "");
    for (theme, [easy, medium, hard]) in themes {
        println!("{:<24} {easy:>4} {medium:>6} {hard:>4}", theme.lesson().title);
    }
    Ok(())
}
