//! The lie of the board: edges, diagonals, regions and the discs that a move turns.

use outflank_rules::{Bitboard, Color, Position, Square};

const DIRECTIONS: [(i8, i8); 8] = [(1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1)];

/// The squares of an edge, from one corner to the other.
pub(crate) type Edge = [Square; 8];

/// The X-squares and C-squares whose corner is still empty.
pub fn risky_squares(position: Position) -> Bitboard {
    (position.empties() & Bitboard::CORNERS).neighbors()
}

/// The position after a move that is known to be legal, with the other side to move or to pass.
pub(crate) fn after(position: Position, square: Square) -> Position {
    position.play(square).unwrap_or(position)
}

fn ray(from: Square, (columns, rows): (i8, i8)) -> impl Iterator<Item = Square> {
    (0..8).map_while(move |steps| from.offset(steps * columns, steps * rows))
}

fn inwards(corner: Square) -> (i8, i8) {
    let step = |line| if line == 0 { 1 } else { -1 };
    (step(corner.column()), step(corner.row()))
}

/// The two edges that start at a corner.
pub(crate) fn edges_from(corner: Square) -> [Edge; 2] {
    let (columns, rows) = inwards(corner);
    [(columns, 0), (0, rows)]
        .map(|step| std::array::from_fn(|index| ray(corner, step).nth(index).unwrap_or(corner)))
}

/// The six squares between a corner and the opposite one.
pub(crate) fn diagonal(corner: Square) -> Bitboard {
    ray(corner, inwards(corner)).collect::<Bitboard>() & !Bitboard::CORNERS
}

/// The empty corner whose X-square this is.
pub(crate) fn corner_behind(position: Position, square: Square) -> Option<Square> {
    (risky_squares(position) & Bitboard::X_SQUARES).contains(square).then(|| square.nearest_corner())
}

/// The two discs of `color` that an edge square lies between, if it does.
pub(crate) fn flanks(position: Position, square: Square, color: Color) -> Option<Bitboard> {
    let (columns, rows) = match (square.column(), square.row()) {
        (_, 0 | 7) => (1, 0),
        (0 | 7, _) => (0, 1),
        _ => return None,
    };
    let pair = square.offset(columns, rows)?.bitboard() | square.offset(-columns, -rows)?.bitboard();
    (pair & position.discs(color) == pair).then_some(pair)
}

/// The groups of empty squares that touch, diagonally too.
pub(crate) fn regions(mut empties: Bitboard) -> Vec<Bitboard> {
    let mut regions = Vec::new();
    while let Some(seed) = empties.first() {
        let mut region = seed.bitboard();
        while (region.neighbors() & !region).intersects(empties) {
            region |= region.neighbors() & empties;
        }
        empties &= !region;
        regions.push(region);
    }
    regions
}

/// The discs that a move turns, one run for each direction.
pub(crate) fn runs(position: Position, square: Square) -> Vec<Bitboard> {
    let flips = position.flips(square);
    let run = |step| ray(square, step).collect::<Bitboard>() & flips;
    DIRECTIONS.into_iter().map(run).filter(|run| !run.is_empty()).collect()
}

/// The discs that a move turns and that then touch an empty square. A quiet move has none.
pub(crate) fn loud_discs(position: Position, square: Square) -> Bitboard {
    position.flips(square) & (position.empties() & !square.bitboard()).neighbors()
}

/// The squares that `color` could play if it were its turn.
pub(crate) fn options(position: Position, color: Color) -> Bitboard {
    position.with_side(color).legal_moves()
}

/// The legal squares that lie beside no empty corner and open none to the opponent.
pub(crate) fn safe_moves(position: Position) -> Bitboard {
    let closed = Bitboard::CORNERS & !options(position, !position.side());
    let opens_none = |&square: &Square| !after(position, square).legal_moves().intersects(closed);
    (position.legal_moves() & !risky_squares(position)).iter().filter(opens_none).collect()
}
