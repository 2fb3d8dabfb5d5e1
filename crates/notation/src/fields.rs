use outflank_rules::{Bitboard, Color, Game, Outcome, Position};
use serde::{Deserialize, Serialize};

/// The state of a game as the command line and the HTTP API print it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GameFields {
    /// The set-up position that `moves` counts from; absent for the standard start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<Position>,
    /// The squares played, run together, without passes.
    pub moves: String,
    /// 64 of `X` (Black), `O` and `-`, from a1, b1 to h8.
    pub board: String,
    /// The side that can really move, after any forced pass; `None` at the end.
    pub to_move: Option<Color>,
    /// Black's discs on the board.
    pub black: u32,
    /// White's discs on the board.
    pub white: u32,
    /// The squares that `to_move` may play.
    pub legal: Bitboard,
    /// The tournament score `[black, white]` of a game played out.
    pub result: Option<[u8; 2]>,
}

impl GameFields {
    /// The fields for the position that `game` has reached.
    pub fn of(game: &Game) -> GameFields {
        let position = game.position();
        GameFields {
            start: set_up(game),
            moves: game.transcript(),
            board: position.cells(),
            to_move: position.to_move(),
            black: position.discs(Color::Black).count(),
            white: position.discs(Color::White).count(),
            legal: position.legal_moves(),
            result: position.outcome().map(Outcome::tournament_score),
        }
    }
}

/// The game's start, unless it is the standard one.
pub(crate) fn set_up(game: &Game) -> Option<Position> {
    Some(game.start()).filter(|&start| start != Position::START)
}
