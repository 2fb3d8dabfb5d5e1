//! The opening book and the balanced starts, both computed by `outflank-lab`.
//!
//! A line of the book is a transcript followed by every legal move's value in hundredths of a disc:
//! `f5d6 c3:-12 c4:-85 …`. The start's transcript is `-`.

use std::{collections::HashMap, sync::LazyLock};

use outflank_rules::{Board, Game, Position, Square};

use crate::{Analysis, Kind, MoveValue, Score, score::DISC, search::root::with_passes};

/// By canonical board, its moves with the best first.
static BOOK: LazyLock<HashMap<Board, Vec<(Square, Score)>>> = LazyLock::new(|| {
    let entries = include_str!("../data/book.txt").lines().map(parse_entry);
    entries.collect::<Option<_>>().expect("the book is checked by the tests")
});

static BALANCED_STARTS: LazyLock<Vec<Game>> = LazyLock::new(|| {
    let games = include_str!("../data/balanced-starts.txt").lines().map(parse_game);
    games.collect::<Option<_>>().expect("the starts are checked by the tests")
});

fn parse_game(transcript: &str) -> Option<Game> {
    let squares =
        (0..transcript.len() / 2).map(|index| transcript.get(2 * index..2 * index + 2)?.parse().ok());
    Game::from_moves(Position::START, squares.collect::<Option<Vec<Square>>>()?).ok()
}

fn parse_entry(line: &str) -> Option<(Board, Vec<(Square, Score)>)> {
    let mut words = line.split(' ');
    let (board, symmetry) = parse_game(words.next()?)?.position().board().canonical();
    let moves = words.map(|word| {
        let (square, hundredths) = word.split_once(':')?;
        Some((symmetry.square(square.parse().ok()?), Score(hundredths.parse::<i32>().ok()? * DISC / 100)))
    });
    Some((board, moves.collect::<Option<_>>()?))
}

fn moves(board: Board) -> Option<impl Iterator<Item = (Square, Score)>> {
    let (canonical, symmetry) = board.canonical();
    Some(BOOK.get(&canonical)?.iter().map(move |&(square, score)| (symmetry.inverse().square(square), score)))
}

/// The book's best `count` moves, each with the line that follows it as far as the book goes.
pub(crate) fn analysis(board: Board, count: usize) -> Option<Analysis> {
    let value = |(square, score): (Square, Score)| {
        let line = std::iter::successors(Some((board, square)), |&(board, square)| {
            let next = board.play_unchecked(square);
            Some((next, moves(next)?.next()?.0))
        });
        let line = with_passes(board, line.map(|(_, square)| square));
        MoveValue { action: square.into(), score, kind: Kind::Book, line }
    };
    let values: Vec<MoveValue> = moves(board)?.take(count).map(value).collect();
    let score = values.first()?.score;
    Some(Analysis::known(values, score, Kind::Book))
}

/// Distinct eight-move openings after which neither side is ahead, in no particular order.
pub fn balanced_starts() -> &'static [Game] {
    &BALANCED_STARTS
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use outflank_rules::Bitboard;

    use super::*;

    #[test]
    fn every_entry_lists_exactly_the_legal_moves_best_first() {
        assert!(BOOK.contains_key(&Board::START.canonical().0));
        for (board, moves) in BOOK.iter() {
            assert_eq!(moves.iter().map(|&(square, _)| square).collect::<Bitboard>(), board.moves());
            assert!(moves.is_sorted_by(|better, worse| better.1 >= worse.1));
        }
    }

    #[test]
    fn there_are_a_thousand_distinct_balanced_starts() {
        let starts = balanced_starts();
        assert!(starts.iter().all(|game| game.turns().len() == 8));
        let boards: HashSet<Board> =
            starts.iter().map(|game| game.position().board().canonical().0).collect();
        assert!(boards.len() == starts.len() && boards.len() >= 1000);
    }
}
