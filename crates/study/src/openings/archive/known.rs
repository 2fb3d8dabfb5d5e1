//! Where a game left known play.

use outflank_rules::{Color, Game, Position, Square};
use serde::Serialize;
use utoipa::ToSchema;

use super::{
    catalogue::Shelf,
    explore::{Explorer, NamedMove},
    filter::Filter,
};
use crate::openings::named::named_moves;

/// One game makes neither a position known nor a move usual.
const FEWEST_GAMES: u32 = 2;
/// A game may find its way back by a transposition, but hardly after more unknown positions in a row than this.
const LONGEST_DETOUR: usize = 4;
const USUAL_MOVES: usize = 3;

/// The last known position of a game: one on the way to a named opening, or one that two games of the archive reached.
#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct KnownPlay {
    /// After how many moves the game reached it; `null` if not even its start is known.
    #[schema(required)]
    known: Option<usize>,
    /// The move that left it; `null` if the game ended there.
    #[schema(required)]
    left: Option<Departure>,
    /// How many games of the archive reached it.
    games: u32,
    /// The other moves that are played there, the most usual first.
    usual: Vec<UsualMove>,
}

#[derive(Clone, Copy, Debug, Serialize, ToSchema)]
struct Departure {
    color: Color,
    square: Square,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
struct UsualMove {
    #[serde(flatten)]
    action: NamedMove,
    /// 0 for a move that is only known from a named line.
    games: u32,
}

/// Follows a game through the archive, one position at a time.
#[derive(Debug)]
pub struct KnownPlaySearch {
    game: Game,
    /// Whether the archive has this very game, which is no evidence for itself. Its last position tells.
    is_archived: Option<bool>,
    moves: usize,
    found: KnownPlay,
}

impl KnownPlaySearch {
    /// Begins at the game's start.
    pub fn new(game: Game) -> KnownPlaySearch {
        let found = KnownPlay { known: None, left: None, games: 0, usual: Vec::new() };
        KnownPlaySearch { game, is_archived: None, moves: 0, found }
    }

    /// The position to open the shelves at next, until the search is over.
    pub fn wanted(&self) -> Option<Position> {
        if self.is_archived.is_none() {
            return Some(self.game.position_after(self.game.turns().len()));
        }
        let last = self.game.turns().len().min(self.found.known.unwrap_or(0) + LONGEST_DETOUR + 1);
        (self.moves <= last).then(|| self.game.position_after(self.moves))
    }

    /// Takes the shelves that are open at the [`wanted`](KnownPlaySearch::wanted) position.
    pub fn look(&mut self, shelves: &[Shelf]) {
        let Some(position) = self.wanted() else { return };
        let Explorer { results, moves, .. } = Explorer::new(position, &Filter::default(), shelves);
        let Some(is_archived) = self.is_archived else {
            let went_on: u32 = moves.iter().map(|one| one.results.games).sum();
            self.is_archived = Some(results.games > went_on);
            return;
        };
        let named = named_moves(position);
        if results.games >= FEWEST_GAMES + u32::from(is_archived) || named.is_some() {
            let turn = self.game.turns().get(self.moves);
            let is_other = |action: &NamedMove| turn.is_none_or(|turn| !action.twins.contains(turn.square));
            let played =
                moves.into_iter().map(|one| UsualMove { action: one.action, games: one.results.games });
            let mut usual: Vec<_> = played
                .filter(|one| one.games >= FEWEST_GAMES && is_other(&one.action))
                .take(USUAL_MOVES)
                .collect();
            if usual.is_empty() {
                let named = named.into_iter().flatten().map(|square| NamedMove::of(position, square));
                usual.extend(
                    named.filter(is_other).take(USUAL_MOVES).map(|action| UsualMove { action, games: 0 }),
                );
            }
            let left = turn.map(|turn| Departure { color: turn.color, square: turn.square });
            self.found = KnownPlay { known: Some(self.moves), left, games: results.games, usual };
        }
        self.moves += 1;
    }

    /// What was found.
    pub fn answer(self) -> KnownPlay {
        self.found
    }
}
