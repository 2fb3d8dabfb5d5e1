//! A book as it is being grown. Its text is the engine's book file.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashMap},
    fmt,
    str::FromStr,
};

use outflank_engine::{BookError, training::book_lines};
use outflank_rules::{Board, Game, Position, Square};

/// Moves with their values in tenths of a disc.
pub(super) type Values = Vec<(Square, i32)>;

/// The number of empty squares, so that each position sorts before those that lead to it, and the canonical board.
type Key = (u32, u64, u64);

fn key(board: Board) -> Key {
    let canonical = board.canonical().0;
    (board.empties().count(), canonical.mover.0, canonical.opponent.0)
}

/// For each position, one game that reaches it and the values of its moves.
#[derive(Default)]
pub(super) struct Lines(BTreeMap<Key, (Game, Values)>);

impl Lines {
    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn insert(&mut self, game: Game, values: Values) {
        self.0.insert(key(game.position().board()), (game, values));
    }

    /// Values each move by the position that it leads to, wherever that is in the book, and puts the best first.
    pub(super) fn back_up(&mut self) {
        let mut best: HashMap<Key, i32> = HashMap::new();
        for (&own, (game, values)) in &mut self.0 {
            for (square, value) in values.iter_mut() {
                let next = key(game.position().board().play_unchecked(*square));
                *value = best.get(&next).map_or(*value, |reply| -reply);
            }
            values.sort_by_key(|&(square, value)| (Reverse(value), square));
            best.insert(own, values[0].1);
        }
    }

    /// The positions just outside the book that most games would reach, by any order of moves.
    ///
    /// The players are taken to choose a move the more rarely the more it loses. Each move later, an exit counts only
    /// `discount` times as much.
    pub(super) fn likeliest_exits(&self, count: usize, carelessness: f64, discount: f64) -> Vec<Game> {
        if self.0.is_empty() {
            return vec![Game::new()];
        }
        let mut shares = HashMap::from([(key(Board::START), 1.0)]);
        let mut exits = BTreeMap::new();
        for (own, (game, values)) in self.0.iter().rev() {
            let weight = |value: i32| (f64::from(value - values[0].1) / 10.0 / carelessness).exp();
            let total: f64 = values.iter().map(|&(_, value)| weight(value)).sum();
            let share = shares.get(own).copied().unwrap_or_default();
            for &(square, value) in values {
                let next = game.position().board().play_unchecked(square);
                *shares.entry(key(next)).or_default() += discount * share * weight(value) / total;
                if !self.0.contains_key(&key(next)) && !next.moves().is_empty() {
                    exits.entry(key(next)).or_insert((game, square));
                }
            }
        }
        let mut exits: Vec<_> = exits.into_iter().map(|(next, exit)| (shares[&next], exit)).collect();
        exits.sort_by(|first, second| second.0.total_cmp(&first.0));
        let reached = |(_, (game, square)): (f64, (&Game, Square))| {
            Game::from_moves(Position::START, game.squares().chain([square]))
                .expect("a book's moves are legal")
        };
        exits.into_iter().take(count).map(reached).collect()
    }
}

impl FromStr for Lines {
    type Err = BookError;

    fn from_str(text: &str) -> Result<Lines, BookError> {
        let mut book = Lines::default();
        for line in book_lines(text) {
            let (game, values) = line?;
            book.insert(game, values);
        }
        Ok(book)
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: BTreeMap<_, _> =
            self.0.values().map(|(game, values)| (game.transcript(), values)).collect();
        let mut before = "";
        for (transcript, values) in &lines {
            let shared =
                transcript.bytes().zip(before.bytes()).take_while(|(own, other)| own == other).count() / 2;
            write!(f, "{shared}{}", &transcript[2 * shared..])?;
            before = transcript;
            values.iter().try_for_each(|(square, value)| write!(f, " {square}{value:+}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_backed_up_and_the_book_grows_where_least_is_lost() {
        let mut book: Lines = "0 d3+0 c4+0 f5+0 e6+0\n0f5 f6+5 d6-2 f4-60\n".parse().unwrap();
        book.back_up();
        assert_eq!(book.to_string(), "0 d3-5 c4-5 f5-5 e6-5\n0f5 f6+5 d6-2 f4-60\n");
        let exits: Vec<String> = book.likeliest_exits(2, 1.0, 1.0).iter().map(Game::transcript).collect();
        assert_eq!(exits, ["f5f6", "f5d6"]);
    }

    #[test]
    fn the_built_in_book_is_written_as_it_was_read() {
        let file = str::from_utf8(outflank_engine::Book::builtin_file()).unwrap();
        assert!(file.parse::<Lines>().unwrap().to_string() == file);
    }
}
