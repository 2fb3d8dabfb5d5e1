//! Keeps the engine out of running games between friends.
//!
//! The queue and the caches take only a [`Cleared`] position, so no search gets round the guard.

use std::sync::Arc;

use axum::http::StatusCode;
use outflank_room::{GameState, Opponent, Status};
use outflank_rules::{Game, Position, Symmetry};
use outflank_words::phrase;

use crate::error::ApiError;

/// Positions with at least so many empty squares are never refused, since every player shares them.
const SHARED_EMPTIES: u32 = 44;
/// The lines of a position so many moves ago still name the best move now.
const MOVES_BACK: usize = 2;
/// The values of the positions so many moves on still add up to those of the moves now.
const MOVES_ON: u32 = 4;

/// A position that the engine may look at.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cleared(Position);

impl Cleared {
    /// The position, after any forced pass.
    pub(crate) fn position(self) -> Position {
        self.0
    }
}

/// The games that friends are playing at one moment.
pub(crate) struct Guard(Vec<Arc<GameState>>);

impl Guard {
    /// A game counts once its players have moved: the position that they were given is no secret.
    pub(crate) fn of(mut games: Vec<Arc<GameState>>) -> Guard {
        games.retain(|state| {
            (state.opponent, state.status) == (Opponent::Friend, Status::Playing)
                && state.room.game().turns().len() > state.preset_moves
                && !is_shared(state.room.game().position())
        });
        Guard(games)
    }

    /// For a puzzle, whose solution the site gives anyway, so that nobody can block it by playing it.
    pub(crate) fn for_published() -> Guard {
        Guard(Vec::new())
    }

    /// For studying a stored game. One that is over is no copy of a game that came after it.
    pub(crate) fn for_game(mut self, stored: &GameState) -> Guard {
        if stored.status == Status::Over {
            let last_event = stored.room.time(stored.created_at);
            self.0.retain(|running| {
                let began_first =
                    stored.opponent == Opponent::Friend && stored.created_at < running.created_at;
                !began_first && last_event >= running.room.turn_since()
            });
        }
        self
    }

    pub(crate) fn clear(&self, position: Position) -> Result<Cleared, ApiError> {
        if !is_shared(position) && self.0.iter().any(|state| gives_away(position, state.room.game())) {
            return Err(game_running());
        }
        Ok(Cleared(position.after_forced_pass()))
    }
}

pub(crate) fn game_running() -> ApiError {
    ApiError::new(StatusCode::CONFLICT, "game_running", phrase!("study-game-running"))
}

fn is_shared(position: Position) -> bool {
    position.empties().count() >= SHARED_EMPTIES
}

/// Whether searching a position would help in a game, however it is turned and whoever has which colour or the move.
fn gives_away(position: Position, game: &Game) -> bool {
    let is_reached = |from: Position, most_moves: u32| {
        let moves = from.empties().count().checked_sub(position.empties().count());
        moves.is_some_and(|moves| moves <= most_moves)
            && Symmetry::ALL.iter().any(|&symmetry| leads_to(from, position.transformed(symmetry)))
    };
    let mut earlier = (0..game.turns().len()).rev().take(MOVES_BACK);
    is_reached(game.position(), MOVES_ON) || earlier.any(|moves| is_reached(game.position_after(moves), 0))
}

fn leads_to(from: Position, to: Position) -> bool {
    if to.empties().intersects(!from.empties()) {
        return false;
    }
    let to_fill = from.empties() & !to.empties();
    if to_fill.is_empty() {
        return [to.board(), to.board().pass()].contains(&from.board());
    }
    to_fill
        .iter()
        .filter_map(|square| from.play(square).ok())
        .any(|next| leads_to(next.after_forced_pass(), to))
}
