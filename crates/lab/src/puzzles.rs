//! Finds puzzles in self-play games, until every theme has its share.

use std::{collections::HashSet, fs, ops::RangeInclusive, path::PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use outflank_coach::{Choice, Coach, Proof, Puzzle, Puzzles, Topic, guide::risky_squares};
use outflank_engine::{Engine, Limits, Options};
use outflank_rules::{Bitboard, Board, Position, Square};

use crate::games::self_play;

/// For each theme, how many puzzles come from the endgame and how many from the midgame. Greed, quiet moves and the
/// opening have no place in an endgame, and the midgame rarely has a margin wide enough for the others.
const SHARES: [(Topic, usize, usize); 10] = [
    (Topic::Greed, 0, 30),
    (Topic::Corners, 50, 40),
    (Topic::XSquares, 45, 15),
    (Topic::StableDiscs, 45, 15),
    (Topic::Mobility, 35, 40),
    (Topic::QuietMoves, 0, 40),
    (Topic::Edges, 40, 15),
    (Topic::Replies, 40, 0),
    (Topic::Tempo, 35, 25),
    (Topic::Endgame, 90, 0),
];

/// Small enough for a test to prove in milliseconds.
const ENDGAME_EMPTIES: RangeInclusive<u32> = 4..=16;
/// Beyond this, nobody counts: the lesson must find the move, so it has to be this many discs ahead.
const COUNTABLE_EMPTIES: u32 = 9;
const UNCOUNTABLE_MARGIN: u32 = 8;

const MIDGAME_EMPTIES: RangeInclusive<u32> = 22..=50;
/// A midgame solution must be this many discs ahead: three times what the tests ask, so other weights will agree.
const MIDGAME_MARGIN: u32 = 12;
/// The depths at which it must be, before and after the coach has had its say.
const SCREENING_DEPTHS: [u32; 2] = [4, 8];
const CONFIRMING_DEPTH: u32 = 14;
/// What the solution may be worth, so that the game hangs on it.
const OPEN_GAME: RangeInclusive<f64> = -2.0..=24.0;

/// Hardness counts the searches, from one move deep to this many, that miss the solution.
const RATING_DEPTH: u32 = 6;
/// The puzzles of each theme are spread evenly over these ratings: a third each are easy, medium and hard.
const RATINGS: (u32, u32) = (500, 2000);

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The most games to look through
    #[arg(long, default_value_t = 100_000)]
    games: u64,
    /// The seed of the first game
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Look at the shipped positions first, and keep those that still make a puzzle
    #[arg(long)]
    keep: bool,
    /// The file to write
    #[arg(long, default_value = "crates/coach/puzzles.jsonl")]
    out: PathBuf,
}

/// The puzzles of one theme and one kind of proof.
struct Shelf {
    theme: Topic,
    proof: Proof,
    wanted: usize,
    puzzles: Vec<Puzzle>,
}

impl Shelf {
    fn is_full(&self) -> bool {
        self.puzzles.len() >= self.wanted
    }

    fn takes(&self, puzzle: &Puzzle) -> bool {
        let needs_counting = puzzle.theme == Topic::Endgame;
        (self.theme, self.proof) == (puzzle.theme, puzzle.proof)
            && !self.is_full()
            && (!needs_counting || puzzle.position.empties().count() <= COUNTABLE_EMPTIES)
    }
}

struct Finder {
    engine: Engine,
    coach: Coach,
    shelves: Vec<Shelf>,
    known: HashSet<Board>,
}

impl Finder {
    fn new() -> Finder {
        let shelves = SHARES.into_iter().flat_map(|(theme, exact, search)| {
            [(Proof::Exact, exact), (Proof::Search, search)].map(|(proof, wanted)| Shelf {
                theme,
                proof,
                wanted,
                puzzles: Vec::new(),
            })
        });
        Finder {
            engine: Engine::new(Options::default().with_hash_mb(1)),
            coach: Coach::new(),
            shelves: shelves.collect(),
            known: HashSet::new(),
        }
    }

    fn wants(&self, proof: Proof) -> bool {
        self.shelves.iter().any(|shelf| shelf.proof == proof && !shelf.is_full())
    }

    fn best_two(&mut self, position: Position, limits: &Limits) -> Option<[Choice; 2]> {
        let mut choices = Choice::all_of(&self.engine.analyze_top(position, 2, limits, |_| {})).into_iter();
        Some([choices.next()?, choices.next()?])
    }

    fn only_win(&mut self, position: Position) -> Option<Square> {
        let [best, second] = self.best_two(position, &Limits::exact())?;
        let is_clear = position.empties().count() <= COUNTABLE_EMPTIES || second.loss >= UNCOUNTABLE_MARGIN;
        (best.score.value() > 0.0 && second.score.value() <= 0.0 && is_clear).then_some(best.square)
    }

    fn far_ahead(&mut self, position: Position, depth: u32) -> Option<Square> {
        let [best, second] = self.best_two(position, &Limits::depth(depth))?;
        (OPEN_GAME.contains(&best.score.value()) && second.loss >= MIDGAME_MARGIN).then_some(best.square)
    }

    /// The move that stands out, if one does. Most positions fail this quickly.
    fn screen(&mut self, position: Position, proof: Proof) -> Option<Square> {
        let empties = position.empties().count();
        match proof {
            _ if position.legal_moves().count() < 3 => None,
            Proof::Exact if ENDGAME_EMPTIES.contains(&empties) => self.only_win(position),
            Proof::Search if MIDGAME_EMPTIES.contains(&empties) => {
                let [shallow, deeper] = SCREENING_DEPTHS;
                self.far_ahead(position, shallow)
                    .filter(|&square| self.far_ahead(position, deeper) == Some(square))
            }
            _ => None,
        }
    }

    /// Shelves a position under the theme that is furthest from its share, and says whether it made a puzzle.
    fn shelve(&mut self, position: Position, proof: Proof) -> Option<()> {
        let solution = self.screen(position, proof)?;
        let assessment = self.coach.assess(position).ok()?;
        let candidates = Puzzle::candidates(&assessment);
        let places = candidates
            .into_iter()
            .filter_map(|puzzle| Some((self.shelves.iter().position(|shelf| shelf.takes(&puzzle))?, puzzle)));
        let (place, puzzle) = places.min_by_key(|&(place, _)| {
            1000 * self.shelves[place].puzzles.len() / self.shelves[place].wanted
        })?;
        let is_proved = (puzzle.solution, puzzle.proof) == (solution, proof)
            && (proof == Proof::Exact
                || assessment.choices()[1].loss >= MIDGAME_MARGIN
                    && self.far_ahead(position, CONFIRMING_DEPTH) == Some(solution));
        (is_proved && self.known.insert(position.board().canonical().0))
            .then(|| self.shelves[place].puzzles.push(puzzle))
    }

    /// A guess at how hard a puzzle is: more to choose from, more to count, and a solution that a glance misses.
    fn hardness(&mut self, &Puzzle { position, solution, .. }: &Puzzle) -> u32 {
        let misses = (1..=RATING_DEPTH).filter(|&depth| {
            self.engine.clear();
            let analysis = self.engine.search(position, &Limits::depth(depth));
            analysis.best().and_then(|best| best.action.square()) != Some(solution)
        });
        let misses = misses.count() as u32;
        let counting = position.empties().count().min(*ENDGAME_EMPTIES.end());
        let surprise = match solution {
            _ if Bitboard::CORNERS.contains(solution) => 0,
            _ if risky_squares(position).contains(solution) => 40,
            _ => 20,
        };
        4 * position.legal_moves().count() + 3 * counting + 13 * misses + surprise
    }

    /// The puzzles of a theme, rated by their rank in hardness.
    fn rated(&mut self, theme: Topic) -> Vec<Puzzle> {
        let shelves = self.shelves.iter().filter(|shelf| shelf.theme == theme);
        let mut puzzles: Vec<Puzzle> = shelves.flat_map(|shelf| shelf.puzzles.clone()).collect();
        puzzles.sort_by_cached_key(|puzzle| self.hardness(puzzle));
        let count = puzzles.len() as u32;
        for (puzzle, rank) in puzzles.iter_mut().zip(0..) {
            puzzle.rating = RATINGS.0 + (RATINGS.1 - RATINGS.0) * rank / count;
        }
        puzzles
    }
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut finder = Finder::new();
    let progress = ProgressBar::new(finder.shelves.iter().map(|shelf| shelf.wanted as u64).sum());
    let shipped = if args.keep { Puzzles::builtin().all() } else { &[] };
    progress
        .inc(shipped.iter().filter_map(|puzzle| finder.shelve(puzzle.position, puzzle.proof)).count() as u64);

    let mut games = 0;
    while !finder.shelves.iter().all(Shelf::is_full) {
        ensure!(games < args.games, "{games} games hold too few puzzles; raise --games");
        let game = self_play(args.seed.wrapping_add(games));
        games += 1;
        // Every other game is searched from its end, which brings the easy ones.
        let mut positions: Vec<Position> = game.turns().iter().map(|turn| turn.after).collect();
        if games % 2 == 0 {
            positions.reverse();
        }
        // One puzzle from each stage of a game, so that none gives another away.
        for proof in [Proof::Exact, Proof::Search] {
            if finder.wants(proof)
                && positions.iter().any(|&position| finder.shelve(position, proof).is_some())
            {
                progress.inc(1);
            }
        }
    }
    progress.finish_and_clear();

    let mut puzzles: Vec<Puzzle> = SHARES.into_iter().flat_map(|(theme, ..)| finder.rated(theme)).collect();
    // The order of the file is the order of the daily puzzles, and ids shuffle it.
    puzzles.sort_by_cached_key(Puzzle::id);
    let lines: Vec<String> = puzzles.iter().map(serde_json::to_string).collect::<Result<_, _>>()?;
    fs::write(&args.out, lines.join("\n") + "\n")
        .with_context(|| format!("cannot write {}", args.out.display()))?;
    println!("{} puzzles from {games} games", puzzles.len());
    Ok(())
}
