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
const CANDIDATES: usize = 16;
/// A pair's second game stands in if its first is a stub.
const CANDIDATES_A_PAIR: usize = 2;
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
    wanted: Vec<GameId>,
    strongest: Vec<Candidate>,
    latest: Vec<Candidate>,
}

/// A game that may be notable.
#[derive(Clone, Copy, Debug)]
struct Candidate {
    /// Its place among the wanted games.
    place: usize,
    /// The place of the first wanted game between the same players.
    pair: usize,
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

/// The few greatest items so far, greatest first, and at most [`CANDIDATES_A_PAIR`] for each pair.
struct Top<'a, T>(Vec<(T, Pair<'a>)>, usize);

impl<'a, T: Ord> Top<'a, T> {
    fn offer(&mut self, item: T, pair: Pair<'a>) {
        let Top(items, most) = self;
        if items.get(*most - 1).is_some_and(|(least, _)| item < *least) {
            return;
        }
        let place = items.partition_point(|(kept, _)| *kept > item);
        let mut own = (0..items.len()).filter(|&at| pair.is(items[at].1));
        match own.nth(CANDIDATES_A_PAIR - 1) {
            Some(last) if last < place => return,
            Some(last) => drop(items.remove(last)),
            None => items.truncate(*most - 1),
        }
        items.insert(place, (item, pair));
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
        let mut strongest = Top(Vec::new(), STRONGEST_GAMES * CANDIDATES_A_PAIR);
        let mut latest = Top(Vec::new(), CANDIDATES);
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
        let (mut wanted, mut pairs) = (Vec::new(), Vec::new());
        let mut want = |id: GameId, pair| {
            let place = wanted.iter().position(|&other| other == id).unwrap_or_else(|| {
                wanted.push(id);
                pairs.push(pair);
                wanted.len() - 1
            });
            Candidate { place, pair: pairs.iter().position(|&other| Pair::is(pair, other)).unwrap_or(place) }
        };
        let strongest = strongest.0.iter().map(|&((.., id), pair)| want(id, pair)).collect();
        let latest = latest.0.iter().map(|&((_, id), pair)| want(id, pair)).collect();
        let years =
            played_in.iter().map(|&year| Year { year: (FIRST_YEAR + year) as u16, games: all.1[year] });
        Explorer { position, results: all.0, moves, years: years.collect(), wanted, strongest, latest }
    }

    /// The games whose texts [`answer`](Explorer::answer) takes.
    pub fn wanted(&self) -> &[GameId] {
        &self.wanted
    }

    /// The answer. Without a book, it has none of the engine's values.
    pub fn answer(self, texts: &[String], book: Option<&Book>, language: Language) -> Exploration {
        let Explorer { position, results, moves, years, strongest, latest, .. } = self;
        let place = Place::of(position);
        let values = book.and_then(|book| book.values(position.board())).unwrap_or_default();
        let book = values
            .into_iter()
            .filter(|&(square, _)| place.on_board(place.canonical(square)) == square)
            .map(|(square, score)| BookMove { action: NamedMove::of(position, square), score: score.into() });
        let (mut notable, mut pairs) = (Vec::new(), Vec::new());
        for (candidates, most) in [(strongest, STRONGEST_GAMES), (latest, NOTABLE_GAMES)] {
            for Candidate { place, pair } in candidates {
                let text = texts.get(place).filter(|_| notable.len() < most && !pairs.contains(&pair));
                if let Some(game) = text.and_then(|text| NotableGame::of(text, position, language)) {
                    notable.push(game);
                    pairs.push(pair);
                }
            }
        }
        Exploration { results, moves, years, notable, book: book.collect() }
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
