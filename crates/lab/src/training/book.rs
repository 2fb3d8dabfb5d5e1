//! Grows the opening book from the start, always along the line that has given away the least.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BinaryHeap, HashMap},
    fmt::Write,
    path::PathBuf,
};

use indicatif::ProgressBar;
use outflank_engine::{Engine, Limits, Options};
use outflank_rules::{Board, Game, Position, Square};

/// What each move adds to a line's cost, in hundredths of a disc, so that the book grows wide as well as deep.
const COST_PER_MOVE: i32 = 35;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Where to write the book
    output: PathBuf,
    /// How many positions it holds, each with all its moves
    #[arg(long, default_value_t = 600)]
    positions: usize,
    /// The search depth for each move
    #[arg(long, default_value_t = 16)]
    depth: u32,
}

/// Moves with their values in hundredths of a disc.
type Values = Vec<(Square, i32)>;

fn key(position: Position) -> Board {
    position.board().canonical().0
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let mut engine = Engine::new(Options::default().with_hash_mb(256));
    let mut book: HashMap<Board, (Game, Values)> = HashMap::new();
    let mut frontier = BinaryHeap::from([Reverse((0, Vec::<Square>::new()))]);
    let progress = ProgressBar::new(args.positions as u64);
    while book.len() < args.positions
        && let Some(Reverse((cost, squares))) = frontier.pop()
    {
        let game = Game::from_moves(Position::START, squares.iter().copied())?;
        if book.contains_key(&key(game.position())) || game.to_move().is_none() {
            continue;
        }
        // Every line ends on a move by the same side, so that values at different depths can be compared.
        let depth = args.depth + squares.len() as u32 % 2;
        let analysis = engine.analyze(game.position(), &Limits::depth(depth));
        let values: Values = analysis
            .moves
            .iter()
            .filter_map(|value| Some((value.action.square()?, (value.score.discs() * 100.0).round() as i32)))
            .collect();
        for &(square, value) in &values {
            frontier.push(Reverse((
                cost + COST_PER_MOVE + values[0].1 - value,
                [&squares[..], &[square]].concat(),
            )));
        }
        book.insert(key(game.position()), (game, values));
        progress.inc(1);
    }
    super::write_whole(&args.output, backed_up(book)?)
}

/// The book as text, with each move valued by the position that it leads to wherever that is in the book.
fn backed_up(book: HashMap<Board, (Game, Values)>) -> anyhow::Result<String> {
    let mut entries: Vec<(Game, Values)> = book.into_values().collect();
    entries.sort_by_key(|(game, _)| Reverse(game.turns().len()));
    let mut best: HashMap<Board, i32> = HashMap::new();
    let mut lines = BTreeMap::new();
    for (game, mut values) in entries {
        let position = game.position();
        for (square, value) in &mut values {
            *value = best.get(&key(position.play(*square)?)).map_or(*value, |reply| -reply);
        }
        values.sort_by_key(|&(square, value)| (Reverse(value), square));
        best.insert(key(position), values[0].1);
        let mut line = if game.turns().is_empty() { "-".to_owned() } else { game.transcript() };
        for (square, value) in values {
            write!(line, " {square}:{value}")?;
        }
        lines.insert(game.transcript(), line + "\n");
    }
    Ok(lines.into_values().collect())
}
