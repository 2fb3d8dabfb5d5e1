//! Plays a list of tokens: moves, their numbering, and what may stand after the last of them.

use outflank_rules::{Color, Move, Position};

use super::{
    Fault,
    replay::Replay,
    tokens::{Dialect, Kind, Token, tokenize},
    values,
};
use crate::{Cause, GameResult};

/// Words that show a remark after the moves to be about the result.
const RESULT_WORDS: [&str; 17] = [
    "win",
    "wins",
    "won",
    "winner",
    "lost",
    "loses",
    "draw",
    "drawn",
    "result",
    "score",
    "resign",
    "resigns",
    "resigned",
    "resignation",
    "time",
    "timeout",
    "move",
];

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
                Kind::Unclosed => return Err(Fault::malformed(token.text, "a bracket is never closed")),
                _ if index >= moves && self.is_remark(&tokens[index..]) => {
                    self.close(&tokens[index..]);
                    break;
                }
                _ => return Err(self.replay.fault(token.text, Cause::not_a_move(token.text))),
            }
        }
        Ok(())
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
        let names_result = |token: &Token| {
            token.kind == Kind::Result || RESULT_WORDS.contains(&values::normalized(token.text).as_str())
        };
        match tokens[0].kind {
            Kind::Other => self.replay.is_over() && !tokens[0].text.contains(|c: char| c.is_ascii_digit()),
            Kind::Number(0 | 1) if tokens.len() == 1 => true,
            Kind::Number(_) => self.replay.is_over(),
            _ => self.replay.is_over() || tokens.iter().any(names_result),
        }
    }

    fn close(&mut self, remark: &[Token]) {
        self.is_closed = true;
        let record = &mut self.replay.record;
        let words = || remark.iter().map(|token| values::normalized(token.text));
        let is_timed = words().any(|word| ["on", "out", "timeout"].contains(&word.as_str()));
        let ending = words().filter(|word| is_timed || word != "time").find_map(|word| values::ending(&word));
        record.ending = record.ending.or(ending);

        let mut results = remark.iter().filter(|token| token.kind == Kind::Result);
        let scored = results.find_map(|token| values::result(token.text));
        let stated = match (scored, winner_in(remark)) {
            // People put the winner's discs first: "White wins 40-24".
            (Some(GameResult { winner, score: Some([first, second]) }), Some(named))
                if winner != Some(named) =>
            {
                Some(GameResult::from_score([second, first]))
            }
            (None, Some(named)) => Some(GameResult::won_by(Some(named))),
            (None, None) if words().any(|word| word == "draw" || word == "drawn") => {
                Some(GameResult::won_by(None))
            }
            (scored, _) => scored,
        };
        record.result = record.result.or(stated);
    }
}

impl From<Replay> for MoveList {
    fn from(replay: Replay) -> MoveList {
        MoveList { replay, is_closed: false, is_numbered: false }
    }
}

/// The winner in "Black wins" or "White resigned".
fn winner_in(remark: &[Token]) -> Option<Color> {
    remark.windows(2).filter(|pair| pair[0].kind == Kind::Color).find_map(|pair| {
        let color = values::color(pair[0].text)?;
        match values::normalized(pair[1].text).as_str() {
            "wins" | "won" => Some(color),
            "loses" | "lost" | "resigns" | "resigned" => Some(!color),
            _ => None,
        }
    })
}
