//! `claim:` fields: what a block's words assert, in a form that can be checked.

use outflank_rules::{Bitboard, Color, Position, Square};

use super::{
    block::{self, Block, number, square_set as squares},
    fault::Fault,
    features::region,
    goal::classic_choices,
    quality::Quality,
    referee::Referee,
    scene::{self, color},
};
use crate::{
    EXACT_EMPTIES,
    reason::{
        forcing::forces_corner,
        motif,
        shape::{options, safe_moves},
    },
};

/// A corner counts as won if it can be forced within so many of the winner's moves.
const CORNER_HORIZON: u8 = 4;

/// A statement about one position.
#[derive(Clone, Debug)]
pub(super) struct Claim {
    line: usize,
    text: String,
    position: Position,
    statement: Statement,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Statement {
    Has(Square, Quality),
    Stable(Bitboard),
    Count(Color, Counted, u32),
    CanPlay(Color, Bitboard),
    CannotPlay(Color, Bitboard),
    CanPlayOnly(Color, Bitboard),
    Over,
    NoAccess(Color, Square),
    Unbalanced(Color),
    Controls(Color, Square),
    WinsCorner(Color, Square, u8),
    ClassicPlays(Square),
    Best(Square, u8),
    Beats(Square, Square, u8),
    Ahead(Color, u8),
    Wins(Color, Option<u8>),
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Counted {
    Discs,
    Moves,
    SafeMoves,
    Stable,
    Frontier,
}

impl Claim {
    pub(super) fn all_in(block: &mut Block, start: Position) -> Result<Vec<Claim>, Fault> {
        let mut claims = Vec::new();
        for field in block.all("claim") {
            let fault = |message| field.fault(message);
            let (position, statements) =
                match field.value.strip_prefix("after ").and_then(|rest| rest.split_once(':')) {
                    Some((moves, rest)) => {
                        let game = block::squares(moves).and_then(|squares| scene::play(start, &squares));
                        (game.map_err(fault)?.position(), rest)
                    }
                    None => (start, field.value.as_str()),
                };
            for text in statements.split(',').map(str::trim) {
                let statement = Statement::parse(text).map_err(fault)?;
                claims.push(Claim { line: field.line, text: text.to_owned(), position, statement });
            }
        }
        Ok(claims)
    }

    pub(super) fn check(&self, referee: &mut Referee) -> Result<(), Fault> {
        self.statement
            .check(self.position, referee)
            .map_err(|truth| Fault::new(self.line, format!("`{}` does not hold: {truth}", self.text)))
    }
}

impl Statement {
    pub(super) fn parse(text: &str) -> Result<Statement, String> {
        let square = |word: &str| word.parse::<Square>().map_err(|error| error.to_string());
        let count =
            |side, counted, n| Ok::<_, String>(Statement::Count(color(side)?, counted, number(n)?.into()));
        let lowercase = text.to_lowercase();
        let words: Vec<_> = lowercase.split_whitespace().collect();
        if let [at, ref rest @ ..] = words[..]
            && let Some(quality) = Quality::parse(rest)?
        {
            return Ok(Statement::Has(square(at)?, quality));
        }
        Ok(match words[..] {
            [ref discs @ .., "is" | "are", "stable"] => Statement::Stable(squares(discs)?),
            [side, "has", n, "disc" | "discs"] => count(side, Counted::Discs, n)?,
            [side, "has", n, "move" | "moves"] => count(side, Counted::Moves, n)?,
            [side, "has", n, "safe", "move" | "moves"] => count(side, Counted::SafeMoves, n)?,
            [side, "has", n, "stable", "disc" | "discs"] => count(side, Counted::Stable, n)?,
            [side, "has", n, "frontier", "disc" | "discs"] => count(side, Counted::Frontier, n)?,
            [side, "can", "play", "only", ref at @ ..] => Statement::CanPlayOnly(color(side)?, squares(at)?),
            [side, "can", "play", ref at @ ..] => Statement::CanPlay(color(side)?, squares(at)?),
            [side, "cannot", "play", ref at @ ..] => Statement::CannotPlay(color(side)?, squares(at)?),
            ["the", "game", "is", "over"] => Statement::Over,
            [side, "has", "no", "access", "to", at] => Statement::NoAccess(color(side)?, square(at)?),
            [side, "has", "an", "unbalanced", "edge"] => Statement::Unbalanced(color(side)?),
            [side, "controls", "the", "diagonal", "to", at] => Statement::Controls(color(side)?, square(at)?),
            [side, "wins", "the", "corner", at] => {
                Statement::WinsCorner(color(side)?, square(at)?, CORNER_HORIZON)
            }
            [side, "wins", "the", "corner", at, "next"] => {
                Statement::WinsCorner(color(side)?, square(at)?, 1)
            }
            ["classic", "plays", at] => Statement::ClassicPlays(square(at)?),
            [at, "is", "best"] => Statement::Best(square(at)?, 0),
            [at, "is", "best", "by", n] => Statement::Best(square(at)?, number(n)?),
            [at, "beats", other, "by", n] => Statement::Beats(square(at)?, square(other)?, number(n)?),
            [side, "is", "ahead", "by", n] => Statement::Ahead(color(side)?, number(n)?),
            [side, "wins"] => Statement::Wins(color(side)?, None),
            [side, "wins", "by", n] => Statement::Wins(color(side)?, Some(number(n)?)),
            _ => {
                return Err(format!(
                    "`{text}` is not a claim that can be checked; docs/lessons.md lists them"
                ));
            }
        })
    }

    /// The error says what is true instead.
    pub(super) fn check(self, position: Position, referee: &mut Referee) -> Result<(), String> {
        let can_play = |color| format!("{color} can play [{}]", options(position, color));
        let (holds, truth) = match self {
            Statement::Has(square, quality) => (
                quality.holds(position, square),
                format!("{}, and {square} turns [{}]", can_play(position.side()), position.flips(square)),
            ),
            Statement::Stable(discs) => {
                let stable = position.stable_discs(Color::Black) | position.stable_discs(Color::White);
                ((discs & !stable).is_empty(), format!("the stable discs are [{stable}]"))
            }
            Statement::Count(color, counted, count) => {
                let found = counted.squares(position, color).count();
                (found == count, format!("there are {found}"))
            }
            Statement::CanPlay(color, squares) => {
                ((squares & !options(position, color)).is_empty(), can_play(color))
            }
            Statement::CannotPlay(color, squares) => {
                (!squares.intersects(options(position, color)), can_play(color))
            }
            Statement::CanPlayOnly(color, squares) => (squares == options(position, color), can_play(color)),
            Statement::Over => (position.is_over(), can_play(position.side())),
            Statement::NoAccess(color, square) => {
                let region = region(position, square);
                (!region.is_empty() && !region.intersects(options(position, color)), can_play(color))
            }
            Statement::Unbalanced(color) => {
                (motif::unbalanced_edges(position, color).next().is_some(), "there is none".to_owned())
            }
            Statement::Controls(color, corner) => (
                Bitboard::CORNERS.contains(corner) && motif::controls_diagonal(position, color, corner),
                format!("{color} needs the X-square of that empty corner, and every disc behind it"),
            ),
            Statement::WinsCorner(color, corner, moves) => (
                Bitboard::CORNERS.contains(corner)
                    && (position.disc_at(corner) == Some(color)
                        || forces_corner(position, color, corner, moves.into())),
                format!("{color} cannot force it within {moves} moves"),
            ),
            Statement::ClassicPlays(square) => {
                let choices = classic_choices(position);
                (choices == square.bitboard(), format!("Classic chooses among [{choices}]"))
            }
            Statement::Best(square, margin) => {
                let values = referee.values(position);
                let lead = values.of(square)? - values.best_where(|other| other != square);
                (lead >= f32::from(margin), values.to_string())
            }
            Statement::Beats(square, other, margin) => {
                let values = referee.values(position);
                (values.of(square)? - values.of(other)? >= f32::from(margin), values.to_string())
            }
            Statement::Ahead(color, margin) => {
                let lead = referee.lead(color, position);
                (lead >= f32::from(margin), format!("the engine gives {color} {lead:+.1}"))
            }
            Statement::Wins(..) if position.empties().count() > EXACT_EMPTIES && !position.is_over() => {
                (false, format!("a win is only proved with at most {EXACT_EMPTIES} empty squares"))
            }
            Statement::Wins(color, margin) => {
                let lead = referee.lead(color, position).round() as i32;
                (
                    margin.map_or(lead > 0, |margin| lead == i32::from(margin)),
                    format!("{color} ends at {lead:+}"),
                )
            }
        };
        if holds { Ok(()) } else { Err(truth) }
    }
}

impl Counted {
    fn squares(self, position: Position, color: Color) -> Bitboard {
        match self {
            Counted::Discs => position.discs(color),
            Counted::Moves => options(position, color),
            Counted::SafeMoves => safe_moves(position.with_side(color)),
            Counted::Stable => position.stable_discs(color),
            Counted::Frontier => position.frontier(color),
        }
    }
}
