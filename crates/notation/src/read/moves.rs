//! Plays a list of tokens: moves, their numbering, and what may stand after the last of them.

use outflank_rules::{Color, Move, Position};
use outflank_words::phrase;

use super::{
    parsed::{Fault, offset_in},
    remark,
    replay::Replay,
    tokens::{Dialect, Kind, Token, tokenize},
    values,
};
use crate::ReadError;

/// A game that is being read from typed moves.
#[derive(Clone)]
pub(super) struct MoveList {
    pub(super) replay: Replay,
    /// A result has been read, so no more moves belong to this game.
    pub(super) is_closed: bool,
    is_numbered: bool,
}

impl MoveList {
    pub(super) fn new(start: Option<Position>) -> MoveList {
        MoveList::from(Replay::new(start))
    }

    pub(super) fn play_text<'a>(&mut self, text: &'a str) -> Result<(), Fault<'a>> {
        self.play(&tokenize(text, Dialect::Typed).collect::<Vec<_>>())
    }

    pub(super) fn play<'a>(&mut self, tokens: &[Token<'a>]) -> Result<(), Fault<'a>> {
        self.play_line("", tokens).map(drop)
    }

    /// Plays the tokens of a typed `line`, in which a name may follow the moves.
    /// Returns what follows an unfinished game, unless it is a result.
    pub(super) fn play_line<'a>(
        &mut self,
        line: &'a str,
        tokens: &[Token<'a>],
    ) -> Result<Option<&'a str>, Fault<'a>> {
        let moves = tokens.iter().rposition(Token::is_square).map_or(0, |last| last + 1);
        for (index, token) in tokens.iter().enumerate() {
            match token.kind {
                Kind::Square(square) => match self.color_before(&tokens[..index]) {
                    Some(color) => self.replay.play_as(color, square.into(), token.text)?,
                    None => self.replay.play(square, token.text)?,
                },
                Kind::Pass => self.replay.play(Move::Pass, token.text)?,
                Kind::MoveNumber(_) => self.is_numbered = true,
                Kind::Number(_) if self.replay.moves() == 0 => self.is_numbered = true,
                Kind::Number(number) if self.is_numbered && self.could_number_next_move(number) => {}
                Kind::Color if index < moves => {}
                Kind::Unclosed => return Err(Fault::malformed(token.text, phrase!("read-open-bracket"))),
                _ if index >= moves
                    && (self.is_remark(&tokens[index..])
                        || (!line.is_empty() && is_name(&tokens[index..]))) =>
                {
                    self.is_closed = true;
                    let text = &line[offset_in(line, token.text)..];
                    let is_result = remark::read(&mut self.replay.record, text, &tokens[index..]);
                    return Ok(Some(text)
                        .filter(|_| !is_result && !self.replay.is_over() && is_name(&tokens[index..])));
                }
                _ => return Err(self.replay.fault(token.text, ReadError::not_a_move(token.text))),
            }
        }
        Ok(None)
    }

    /// The side that the next move is credited to. Before the first move a colour may be a label or a bullet.
    fn color_before(&self, before: &[Token]) -> Option<Color> {
        let last = before.last().filter(|token| token.kind == Kind::Color && self.replay.moves() > 0)?;
        values::color(last.text)
    }

    /// Numbers count plies or pairs, and passes may or may not take one.
    fn could_number_next_move(&self, number: u32) -> bool {
        let discs = self.replay.moves();
        let plies = discs + self.replay.record.game.turns().iter().filter(|turn| turn.forces_pass()).count();
        let number = number as usize;
        (discs + 1..=plies + 1).contains(&number) || (discs.div_ceil(2) + 1..=plies / 2 + 1).contains(&number)
    }

    /// Whether what follows the last square is a result. In an unfinished game it could be a mistyped move.
    fn is_remark(&self, tokens: &[Token]) -> bool {
        match tokens[0].kind {
            Kind::Other => self.replay.is_over() && !tokens[0].text.contains(|c: char| c.is_ascii_digit()),
            Kind::Number(0 | 1) if tokens.len() == 1 => true,
            Kind::Number(_) => self.replay.is_over(),
            _ => self.replay.is_over() || remark::mentions_result(tokens),
        }
    }
}

impl From<Replay> for MoveList {
    fn from(replay: Replay) -> MoveList {
        MoveList { replay, is_closed: false, is_numbered: false }
    }
}

/// Whether words after the last square are a name like `Tiger` or `X-square`, and no mistyped move.
fn is_name(tokens: &[Token]) -> bool {
    let first = tokens[0].text;
    let has_word = tokens.iter().any(|token| token.kind == Kind::Word);
    match tokens[0].kind {
        Kind::Word | Kind::Color => has_word,
        Kind::Other if first.contains(char::is_numeric) || !first.starts_with(char::is_uppercase) => false,
        Kind::Other => {
            first.contains(char::is_lowercase) || (has_word && !first.starts_with(|c| matches!(c, 'A'..='H')))
        }
        _ => false,
    }
}
