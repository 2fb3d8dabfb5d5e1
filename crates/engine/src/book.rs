//! The opening book, computed by `outflank-lab`.
//!
//! A line of its file is a game followed by every legal move's value in tenths of a disc, best first. Browsers keep
//! the file, so a game only says how many moves it shares with the one before: after `0f5d6c3 …`, the line
//! `2c5 f4+1 b6-48 …` is about f5 d6 c5.

use std::{
    collections::HashMap,
    fmt,
    sync::{Arc, LazyLock},
};

use outflank_rules::{Bitboard, Board, Game, Square};

use crate::{
    Analysis, Kind, MoveValue, Score,
    analysis::with_passes,
    score::{DISC, MAX_SCORE},
};

static EMBEDDED_FILE: &[u8] = include_bytes!("../data/book.txt");
static EMBEDDED: LazyLock<Entries> =
    LazyLock::new(|| parse(EMBEDDED_FILE).expect("the embedded book is checked by the tests"));

/// Values for every move of some opening positions. Clones share one copy; the default is the one built in.
#[derive(Clone)]
pub struct Book(Source);

#[derive(Clone)]
enum Source {
    /// Read only once a search looks into it.
    BuiltIn(&'static LazyLock<Entries>),
    Given(Arc<Entries>),
}

type Entries = HashMap<Board, Values>;

/// The moves of a canonical board, with the best first.
type Values = Vec<(Square, Score)>;

/// Why some bytes are not a book.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("entry {0} of the book is not a game with a value for each legal move, best first")]
pub struct BookError(usize);

impl Book {
    /// The built-in book, for a host that hands it on.
    #[doc(hidden)]
    pub fn builtin_file() -> &'static [u8] {
        EMBEDDED_FILE
    }

    /// Reads and checks a book file of this version.
    pub fn from_bytes(file: &[u8]) -> Result<Book, BookError> {
        Ok(Book(Source::Given(Arc::new(parse(file)?))))
    }

    /// Every legal move with its value, best first, if the book has the board.
    pub fn values(&self, board: Board) -> Option<Vec<(Square, Score)>> {
        self.moves(board).map(Iterator::collect)
    }

    fn entries(&self) -> &Entries {
        match &self.0 {
            Source::BuiltIn(entries) => entries,
            Source::Given(entries) => entries,
        }
    }

    /// The best `count` moves, each with the line that follows it as far as the book goes.
    pub(crate) fn analysis(&self, board: Board, count: usize) -> Option<Analysis> {
        let value = |(square, score): (Square, Score)| {
            let line = std::iter::successors(Some((board, square)), |&(board, square)| {
                let next = board.play_unchecked(square);
                Some((next, self.moves(next)?.next()?.0))
            });
            let line = with_passes(board, line.map(|(_, square)| square));
            MoveValue { action: square.into(), score, kind: Kind::Book, line }
        };
        let values: Vec<MoveValue> = self.moves(board)?.take(count).map(value).collect();
        let score = values.first()?.score;
        Some(Analysis::known(values, score, Kind::Book))
    }

    fn moves(&self, board: Board) -> Option<impl Iterator<Item = (Square, Score)>> {
        let (canonical, symmetry) = board.canonical();
        let values = self.entries().get(&canonical)?;
        Some(values.iter().map(move |&(square, score)| (symmetry.inverse().square(square), score)))
    }
}

fn parse(file: &[u8]) -> Result<Entries, BookError> {
    let text = String::from_utf8_lossy(file);
    let canonical = |(game, values): BookLine| {
        let (board, symmetry) = game.position().board().canonical();
        let value = |(square, tenths)| (symmetry.square(square), score_of(tenths));
        (board, values.into_iter().map(value).collect())
    };
    book_lines(&text).map(|line| line.map(canonical)).collect()
}

/// A game, and the values of the moves after it in tenths of a disc.
type BookLine = (Game, Vec<(Square, i32)>);

/// Reads and checks each line of a book's file.
pub fn book_lines(text: &str) -> impl Iterator<Item = Result<BookLine, BookError>> {
    let mut game = Game::new();
    text.lines().zip(1..).map(move |(line, number)| parse_line(line, &mut game).ok_or(BookError(number)))
}

/// `game` is that of the line before, and becomes this line's.
fn parse_line(line: &str, game: &mut Game) -> Option<BookLine> {
    let (moves, values) = line.split_once(' ')?;
    let added = moves.trim_start_matches(|character: char| character.is_ascii_digit());
    let shared = moves.strip_suffix(added)?.parse().ok().filter(|&shared| shared <= game.turns().len())?;
    game.truncate(shared);
    for start in (0..added.len()).step_by(2) {
        game.play(added.get(start..start + 2)?.parse().ok()?).ok()?;
    }

    let values = values.split(' ').map(|word| {
        let (square, tenths) = word.split_at_checked(2)?;
        let tenths = i32::from(tenths.parse::<i16>().ok()?);
        (score_of(tenths).0.abs() <= MAX_SCORE).then_some((square.parse().ok()?, tenths))
    });
    let values: Vec<(Square, i32)> = values.collect::<Option<_>>()?;
    let legal = game.position().legal_moves();
    let is_whole = values.len() == legal.count() as usize
        && values.iter().map(|&(square, _)| square).collect::<Bitboard>() == legal;
    (is_whole && values.is_sorted_by(|better, worse| better.1 >= worse.1)).then(|| (game.clone(), values))
}

fn score_of(tenths: i32) -> Score {
    Score((tenths * DISC + 5).div_euclid(10))
}

impl Default for Book {
    fn default() -> Book {
        Book(Source::BuiltIn(&EMBEDDED))
    }
}

impl fmt::Debug for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Book").field("positions", &self.entries().len()).finish()
    }
}
