//! What a claim can say of one square by the rules alone: `f5 is quiet`, `g2 attacks an unbalanced edge`.

use outflank_rules::{Bitboard, Position, Square};

use super::{
    block::{number, square_set},
    features::{is_hole, is_quiet, offers_corner, region},
    goal::biggest_captures,
    marks::CENTRAL_SIXTEEN,
};
use crate::reason::{motif, shape};

type Test = fn(Position, Square) -> bool;

/// The qualities that take no argument, by their words.
const PLAIN: &[(&str, Test)] = &[
    ("is illegal", |position, at| !position.legal_moves().contains(at)),
    ("is forced", |position, at| position.legal_moves() == at.bitboard()),
    ("is quiet", is_quiet),
    ("is safe", |position, at| shape::safe_moves(position).contains(at)),
    ("is a corner", |_, at| Bitboard::CORNERS.contains(at)),
    ("is an x-square", |_, at| Bitboard::X_SQUARES.contains(at)),
    ("is a c-square", |_, at| Bitboard::C_SQUARES.contains(at)),
    ("is beside an empty corner", |position, at| shape::risky_squares(position).contains(at)),
    ("is on an edge", |_, at| Bitboard::EDGES.contains(at)),
    ("is central", |_, at| CENTRAL_SIXTEEN.contains(at)),
    ("is a hole", is_hole),
    ("is a wedge", |position, at| shape::flanks(position, at, !position.side()).is_some()),
    ("is in an odd region", |position, at| region(position, at).count() % 2 == 1),
    ("is poisoned", |position, at| motif::poison(position, at).is_some()),
    ("is a swindle", |position, at| motif::swindle(position, at).is_some()),
    ("is a stoner trap", |position, at| motif::stoner_trap(position, at).is_some()),
    ("turns the most", |position, at| biggest_captures(position) == at.bitboard()),
    ("takes the diagonal", |position, at| motif::takes_diagonal(position, at).is_some()),
    ("cuts the diagonal", |position, at| motif::cuts_diagonal(position, at).is_some()),
    ("attacks an unbalanced edge", |position, at| motif::edge_attack(position, at).is_some()),
    ("offers a corner", offers_corner),
    ("offers a corner for a wedge", |position, at| motif::sacrifice(position, at).is_some()),
];

#[derive(Clone, Copy, Debug)]
pub(super) enum Quality {
    Plain(Test),
    Among(Bitboard),
    InRegionOf(u8),
    Turns(u8),
    /// These discs, and perhaps others.
    TurnsDiscs(Bitboard),
    ClosesRuns(u8),
    Poisons(Bitboard),
}

impl Quality {
    /// Reads the words that follow the square; `None` if they are no quality.
    pub(super) fn parse(words: &[&str]) -> Result<Option<Quality>, String> {
        if let Some(&(_, test)) = PLAIN.iter().find(|(name, _)| *name == words.join(" ")) {
            return Ok(Some(Quality::Plain(test)));
        }
        let line = |name: &str, part: fn(Square) -> u8| {
            let member = name.parse::<Square>().map_err(|error| error.to_string())?;
            Ok::<_, String>(Quality::Among(Square::all().filter(|&at| part(at) == part(member)).collect()))
        };
        Ok(Some(match *words {
            ["is", "one", "of", ref squares @ ..] => Quality::Among(square_set(squares)?),
            ["is", "in", "row", row] => line(&format!("a{row}"), Square::row)?,
            ["is", "in", "column", column] => line(&format!("{column}1"), Square::column)?,
            ["is", "in", "a", "region", "of", size] => Quality::InRegionOf(number(size)?),
            ["turns", count] if count.starts_with(|first: char| first.is_ascii_digit()) => {
                Quality::Turns(number(count)?)
            }
            ["turns", ref discs @ ..] => Quality::TurnsDiscs(square_set(discs)?),
            ["closes", count, "run" | "runs"] => Quality::ClosesRuns(number(count)?),
            ["poisons", ref squares @ ..] => Quality::Poisons(square_set(squares)?),
            _ => return Ok(None),
        }))
    }

    pub(super) fn holds(self, position: Position, square: Square) -> bool {
        match self {
            Quality::Plain(test) => test(position, square),
            Quality::Among(squares) => squares.contains(square),
            Quality::InRegionOf(size) => region(position, square).count() == u32::from(size),
            Quality::Turns(count) => position.flips(square).count() == u32::from(count),
            Quality::TurnsDiscs(discs) => position.flips(square) & discs == discs,
            Quality::ClosesRuns(count) => shape::runs(position, square).len() == usize::from(count),
            Quality::Poisons(squares) => motif::poisons(position, square) & squares == squares,
        }
    }
}
