//! What was played in one position, and how it went.

use std::cmp::Reverse;

use outflank_coach::Discs;
use outflank_engine::Book;
use outflank_notation::opening_at;
use outflank_rules::{Bitboard, Position, Square, Symmetry};
use outflank_words::Language;
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    catalogue::{GameId, Results, Shelf},
    filter::Filter,
    game::{self, ListedGame},
    index,
};
use crate::openings::place::Place;

const STRONGEST_GAMES: usize = 4;
const NOTABLE_GAMES: usize = 8;
/// Only its text shows that a game is a stub, so some more are read than are listed.
const CANDIDATES: usize = 12;
/// A game that was given up after fewer moves is a stub.
const FEWEST_MOVES: usize = 20;
/// The years that a date can have.
const FIRST_YEAR: usize = 1800;
const YEARS: usize = 400;

/// The games that reached a position, in any order of moves and however turned.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Exploration {
    #[serde(flatten)]
    results: Results,
    /// The most played first.
    moves: Vec<ExploredMove>,
    /// The years in which the position was reached, in order.
    years: Vec<Year>,
    /// The games between the most successful players, and then the latest, turned like the position.
    notable: Vec<NotableGame>,
    /// The opening book's moves, best first.
    book: Vec<BookMove>,
}

/// A move and the games that played it.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub(super) struct ExploredMove {
    #[serde(flatten)]
    pub action: NamedMove,
    #[serde(flatten)]
    pub results: Results,
    /// Its games in each of the position's `years`.
    years: Vec<u32>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub(super) struct NamedMove {
    square: Square,
    /// The same move wherever the position's symmetry repeats it, `square` included. They are counted as one.
    pub twins: Bitboard,
    /// The usual moves to the opening that it makes.
    #[schema(required)]
    opening_moves: Option<&'static str>,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
struct BookMove {
    #[serde(flatten)]
    action: NamedMove,
    /// For the side to move.
    #[schema(value_type = f64)]
    score: Discs,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
#[schema(as = ExploredYear)]
struct Year {
    year: u16,
    games: u32,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
struct NotableGame {
    #[serde(flatten)]
    game: ListedGame,
    /// After how many of its moves it reached the position.
    reached: usize,
}

/// An [`Exploration`] that only lacks the texts of some games.
#[derive(Debug)]
pub struct Explorer {
    position: Position,
    pub(super) results: Results,
    pub(super) moves: Vec<ExploredMove>,
    years: Vec<Year>,
    notable: Vec<GameId>,
}

/// Results with their years.
#[derive(Clone)]
struct Count(Results, [u32; YEARS]);

/// Two players' folded names, whoever had Black.
#[derive(Clone, Copy)]
struct Pair<'a>([&'a str; 2]);

impl Pair<'_> {
    /// Players with no name may be anybody.
    fn is(self, Pair(other): Self) -> bool {
        let [black, white] = self.0;
        !black.is_empty() && !white.is_empty() && (other == [black, white] || other == [white, black])
    }
}

/// The few greatest items so far, greatest first, and only one for each pair.
struct Top<'a, T>(Vec<(T, Pair<'a>)>, usize);

impl<'a, T: Ord> Top<'a, T> {
    fn offer(&mut self, item: T, pair: Pair<'a>) {
        let Top(items, most) = self;
        if items.get(*most - 1).is_some_and(|(least, _)| item < *least) {
            return;
        }
        let place = items.partition_point(|(kept, _)| *kept > item);
        if !items[..place].iter().any(|&(_, other)| pair.is(other)) {
            items.retain(|&(_, other)| !pair.is(other));
            items.insert(place, (item, pair));
            items.truncate(*most);
        }
    }
}

impl NamedMove {
    pub(super) fn of(position: Position, square: Square) -> NamedMove {
        let opening = position.play(square).ok().and_then(|after| opening_at(after.after_forced_pass()));
        let twins = Place::of(position).twins(square);
        NamedMove { square, twins, opening_moves: opening.map(|opening| opening.moves) }
    }
}

impl Explorer {
    /// Counts the games on shelves that are open at this position, after any forced pass.
    pub fn new(position: Position, filter: &Filter, shelves: &[Shelf]) -> Explorer {
        let place = Place::of(position);
        let on_board: Vec<Square> = Square::all().map(|square| place.on_board(square)).collect();
        let nothing = Count(Results::default(), [0; YEARS]);
        let (mut all, mut by_square) = (nothing.clone(), vec![nothing; on_board.len()]);
        let (mut strongest, mut latest) = (Top(Vec::new(), STRONGEST_GAMES), Top(Vec::new(), CANDIDATES));
        for sieve in filter.sieves(shelves) {
            // From the latest, so that most games fall short of the notable ones at once.
            for (number, next) in index::visits(&sieve.shelf.page, place.key).rev() {
                let Some((id, card)) = sieve.admit(number) else { continue };
                let count = |Count(results, years): &mut Count| {
                    results.count(card.outcome);
                    if let Some(games) = years.get_mut(usize::from(card.year).wrapping_sub(FIRST_YEAR)) {
                        *games += 1;
                    }
                };
                count(&mut all);
                if let Some(next) = next {
                    count(&mut by_square[on_board[next.index()].index()]);
                }
                let catalogue = &shelves[id.shelf].catalogue;
                let (black, white) = (catalogue.name(card.players[0]), catalogue.name(card.players[1]));
                let pair = Pair([black.folded.as_str(), white.folded.as_str()]);
                strongest.offer((black.wins.min(white.wins), card.year, id), pair);
                latest.offer((card.year, id), pair);
            }
        }

        let played_in: Vec<usize> = (0..YEARS).filter(|&year| all.1[year] > 0).collect();
        let played = Square::all().zip(by_square).filter(|(_, count)| count.0.games > 0);
        let mut moves: Vec<ExploredMove> = played
            .map(|(square, Count(results, years))| ExploredMove {
                action: NamedMove::of(position, square),
                results,
                years: played_in.iter().map(|&year| years[year]).collect(),
            })
            .collect();
        moves.sort_by_key(|explored| Reverse(explored.results.games));
        let mut notable: Vec<GameId> = strongest.0.iter().map(|&((.., id), _)| id).collect();
        latest.0.retain(|&((_, id), pair)| {
            !notable.contains(&id) && !strongest.0.iter().any(|&(_, other)| pair.is(other))
        });
        notable.extend(latest.0.iter().map(|&((_, id), _)| id));
        let years =
            played_in.iter().map(|&year| Year { year: (FIRST_YEAR + year) as u16, games: all.1[year] });
        Explorer { position, results: all.0, moves, years: years.collect(), notable }
    }

    /// The games whose texts [`answer`](Explorer::answer) takes.
    pub fn wanted(&self) -> &[GameId] {
        &self.notable
    }

    /// The answer. Without a book, it has none of the engine's values.
    pub fn answer(self, texts: &[String], book: Option<&Book>, language: Language) -> Exploration {
        let Explorer { position, results, moves, years, .. } = self;
        let place = Place::of(position);
        let values = book.and_then(|book| book.values(position.board())).unwrap_or_default();
        let book = values
            .into_iter()
            .filter(|&(square, _)| place.on_board(place.canonical(square)) == square)
            .map(|(square, score)| BookMove { action: NamedMove::of(position, square), score: score.into() });
        let notable = texts.iter().filter_map(|text| NotableGame::of(text, position, language));
        Exploration {
            results,
            moves,
            years,
            notable: notable.take(NOTABLE_GAMES).collect(),
            book: book.collect(),
        }
    }
}

impl NotableGame {
    fn of(text: &str, position: Position, language: Language) -> Option<NotableGame> {
        let (mut record, code) = game::read(text)?;
        if record.ending.is_some() && record.game.turns().len() < FEWEST_MOVES {
            return None;
        }
        let reached = record.game.start().empties().count().checked_sub(position.empties().count())? as usize;
        let there = record.game.position_after(reached);
        let mut turns = Symmetry::KEEPING_START.into_iter().chain(Symmetry::ALL);
        record.game = record.game.transformed(turns.find(|&turn| there.transformed(turn) == position)?);
        Some(NotableGame { game: ListedGame::of(&record, code, language), reached })
    }
}
