//! The rules of Reversi on bitboards. No I/O, and no mutable state outside the values you hold.
//!
//! ```
//! use outflank_rules::{Color, Game};
//!
//! let mut game = Game::new();
//! let turn = game.play("f5".parse()?)?;
//! assert_eq!(turn.flips.to_string(), "e5");
//! assert_eq!(game.to_move(), Some(Color::White));
//! assert_eq!(game.position().legal_moves().to_string(), "f4 d6 f6");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Game`] keeps the moves and makes forced passes by itself. A [`Position`] is one moment of a game.
//! A [`Board`] is the same without colours, which is all that a search needs; [`kernel`] has its fast paths.
//! A [`GameTree`] adds variations and comments to a game, and a [`Transcript`] is its moves as text.
//!
//! The `serde` feature writes squares as `"f5"`, colours as `"black"`, bitboards as lists of squares and
//! positions as board strings. The `schema` feature describes those forms to OpenAPI.

mod bitboard;
mod board;
mod color;
mod game;
pub mod kernel;
mod moves;
mod outcome;
mod perft;
mod position;
#[cfg(feature = "schema")]
mod schema;
#[cfg(feature = "serde")]
mod serialize;
mod square;
mod stability;
mod symmetry;
mod transcript;
mod tree;

pub use bitboard::{Bitboard, Squares};
pub use board::Board;
pub use color::{ByColor, Color};
pub use game::{Game, Turn};
pub use outcome::Outcome;
pub use perft::perft;
pub use position::{IllegalMove, Position, PositionError};
pub use square::{Move, ParseSquareError, Square};
pub use symmetry::Symmetry;
pub use transcript::{Transcript, TranscriptError};
pub use tree::{GameTree, Node, NodeId, TreeError};
