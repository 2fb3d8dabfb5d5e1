//! Games as a page draws them: a frame for each position.

use std::collections::BTreeMap;

use axum::Json;
use outflank_notation::GameText;
use outflank_rules::{Bitboard, Color, Game, Outcome, Position, Square, Symmetry, Turn};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{error::ApiError, extract::Body};

pub(super) fn read_position(text: &str) -> Result<Position, ApiError> {
    text.parse().map_err(|cause| ApiError::invalid(format!("The position cannot be read: {cause}.")))
}

pub(super) fn read_square(text: &str) -> Result<Square, ApiError> {
    text.parse().map_err(|cause| ApiError::invalid(format!("{cause}.")))
}

/// A game in an answer.
#[derive(Serialize, ToSchema)]
pub(super) struct Transcript {
    /// `null` for the standard start.
    #[schema(value_type = Option<String>)]
    start: Option<Position>,
    moves: String,
}

impl Transcript {
    pub(super) fn of(game: &Game) -> Transcript {
        Transcript {
            start: Some(game.start()).filter(|&start| start != Position::START),
            moves: game.transcript(),
        }
    }
}

/// A game with the board before its first move and after each.
#[derive(Serialize, ToSchema)]
pub(super) struct Frames {
    #[serde(flatten)]
    game: Transcript,
    frames: Vec<Frame>,
}

impl Frames {
    pub(super) fn of(game: &Game) -> Frames {
        let mut frames = vec![Frame::of(game.position_after(0))];
        for turn in game.turns() {
            let frame = Frame::of(turn.after);
            let opening = frame.opening.or_else(|| frames.last()?.opening);
            frames.push(Frame { last: Some(LastMove::of(turn)), opening, ..frame });
        }
        Frames { game: Transcript::of(game), frames }
    }
}

/// All that is drawn of one position.
#[derive(Serialize, ToSchema)]
#[schema(as = StudyFrame)]
pub(super) struct Frame {
    #[schema(value_type = String)]
    position: Position,
    board: String,
    #[schema(value_type = Option<outflank_rules::Color>)]
    to_move: Option<Color>,
    black: u32,
    white: u32,
    #[schema(value_type = Option<Vec<u8>>)]
    result: Option<[u8; 2]>,
    #[schema(value_type = Vec<String>)]
    legal: Bitboard,
    #[schema(value_type = BTreeMap<String, Vec<String>>)]
    flips: BTreeMap<Square, Bitboard>,
    last: Option<LastMove>,
    opening: Option<&'static str>,
    stable: Overlay,
    frontier: Overlay,
    mobility: Overlay,
}

impl Frame {
    pub(super) fn of(position: Position) -> Frame {
        let legal = position.legal_moves();
        Frame {
            position,
            board: position.cells(),
            to_move: position.to_move(),
            black: position.discs(Color::Black).count(),
            white: position.discs(Color::White).count(),
            result: position.outcome().map(Outcome::tournament_score),
            legal,
            flips: legal.iter().map(|square| (square, position.flips(square))).collect(),
            last: None,
            opening: outflank_notation::opening_at(position).map(|opening| opening.name),
            stable: Overlay::of(|color| position.stable_discs(color)),
            frontier: Overlay::of(|color| position.frontier(color)),
            mobility: Overlay::of(|color| position.with_side(color).legal_moves()),
        }
    }
}

#[derive(Serialize, ToSchema)]
struct LastMove {
    #[schema(value_type = outflank_rules::Color)]
    color: Color,
    #[schema(value_type = String)]
    square: Square,
    #[schema(value_type = Vec<String>)]
    flips: Bitboard,
    forces_pass: bool,
}

impl LastMove {
    fn of(turn: &Turn) -> LastMove {
        LastMove {
            color: turn.color,
            square: turn.square,
            flips: turn.flips,
            forces_pass: turn.forces_pass(),
        }
    }
}

/// Squares for each side.
#[derive(Serialize, ToSchema)]
struct Overlay {
    #[schema(value_type = Vec<String>)]
    black: Bitboard,
    #[schema(value_type = Vec<String>)]
    white: Bitboard,
}

impl Overlay {
    fn of(squares: impl Fn(Color) -> Bitboard) -> Overlay {
        Overlay { black: squares(Color::Black), white: squares(Color::White) }
    }
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Transformation {
    RotateRight,
    RotateHalf,
    RotateLeft,
    MirrorColumns,
    MirrorRows,
    Transpose,
    AntiTranspose,
}

impl From<Transformation> for Symmetry {
    fn from(transformation: Transformation) -> Symmetry {
        match transformation {
            Transformation::RotateRight => Symmetry::RotateRight,
            Transformation::RotateHalf => Symmetry::RotateHalf,
            Transformation::RotateLeft => Symmetry::RotateLeft,
            Transformation::MirrorColumns => Symmetry::MirrorColumns,
            Transformation::MirrorRows => Symmetry::MirrorRows,
            Transformation::Transpose => Symmetry::Transpose,
            Transformation::AntiTranspose => Symmetry::AntiTranspose,
        }
    }
}

#[derive(Deserialize, ToSchema)]
pub(super) struct PositionsRequest {
    #[serde(flatten)]
    game: GameText,
    symmetry: Option<Transformation>,
}

/// Every position of a game or line, turned or mirrored if asked.
#[utoipa::path(post, path = "/api/positions", tag = "study", request_body = PositionsRequest,
    responses((status = OK, description = "The game and its frames", body = Frames)))]
pub(super) async fn positions(Body(request): Body<PositionsRequest>) -> Result<Json<Frames>, ApiError> {
    let symmetry = request.symmetry.map_or(Symmetry::Identity, Symmetry::from);
    Ok(Json(Frames::of(&request.game.game()?.transformed(symmetry))))
}
