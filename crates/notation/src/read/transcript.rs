//! Transcripts as people type them: tells moves from titles, and a wrapped game from a game a line.

use outflank_rules::Position;

use super::{
    labels,
    moves::MoveList,
    parsed::{Fault, Parsed, offset_in, split_line},
    tokens::{self, Dialect, Kind, Token, tokenize},
    values::fold,
};
use crate::{ReadError, date::Date};

/// A line can be wrapped inside each square of a game, but no more often.
const MOST_CUT_SQUARES: usize = 60;

/// A line of text, in tokens.
pub(super) struct Line<'a> {
    text: &'a str,
    /// Words before the moves, such as `Game 3:`.
    pub(super) label: &'a str,
    /// The tokens after the label.
    tokens: Vec<Token<'a>>,
    pub(super) has_moves: bool,
    rest: &'a str,
}

impl<'a> Line<'a> {
    pub(super) fn first_of(window: &'a str) -> Line<'a> {
        let (mut text, mut rest) = split_line(window);
        for _ in 0..MOST_CUT_SQUARES {
            if !is_cut_inside_square(window, text) {
                break;
            }
            let (more, after) = split_line(rest);
            (text, rest) = (&window[..text.len() + 1 + more.len()], after);
        }
        let mut tokens = Vec::with_capacity(64);
        tokens.extend(tokenize(text, Dialect::Typed));
        demote_squares_in_name(text, &mut tokens);
        let start = start_of_moves(text, &tokens);
        let label =
            start.filter(|&start| start > 0).map_or("", |start| &text[..offset_in(text, tokens[start].text)]);
        tokens.drain(..start.unwrap_or(0));
        Line { text, label, tokens, has_moves: start.is_some(), rest }
    }

    /// Plays the line's moves. Returns the words after them that could be a mistyped move.
    fn play(&self, list: &mut MoveList) -> Result<Option<&'a str>, Fault<'a>> {
        let Some(words) = list.play_line(self.text, &self.tokens)? else { return Ok(None) };
        if is_set_apart(self.text, words) {
            Ok(None)
        } else if self.interrupts(list) {
            Err(list.replay.fault(words, ReadError::not_a_move(words)))
        } else {
            Ok(Some(words))
        }
    }

    /// Whether the game goes on below this line.
    fn interrupts(&self, list: &MoveList) -> bool {
        let following = Line::first_of(skip_comments(self.rest));
        following.has_moves && !following.as_new_game().1 && list.clone().play(&following.tokens).is_ok()
    }

    fn squares(&self) -> usize {
        self.tokens.iter().filter(|token| token.is_square()).count()
    }

    fn number(&self) -> Option<u32> {
        match self.tokens.first()?.kind {
            Kind::MoveNumber(number) | Kind::Number(number) => Some(number),
            _ => None,
        }
    }

    /// How many of the line's moves can be played as a new game, and whether that is all of them.
    fn as_new_game(&self) -> (usize, bool) {
        let mut list = MoveList::new(None);
        let is_legal = list.play_line(self.text, &self.tokens).is_ok();
        // Twice as many squares open a game if mirrored starts count, so those need more evidence.
        if list.replay.is_mirrored() && list.replay.moves() < 3 {
            (0, false)
        } else {
            (list.replay.moves(), is_legal)
        }
    }

    /// Whether the line looks like a game of its own, even one with a fault, rather than a piece of one.
    fn opens_game(&self) -> bool {
        let (moves, is_legal) = self.as_new_game();
        let is_numbered_pair = self.number().is_some_and(|number| number > 1) && self.squares() <= 2;
        self.has_moves && !is_numbered_pair && (moves >= 2 || (moves == 1 && !is_legal))
    }
}

fn is_cut_inside_square(window: &str, line: &str) -> bool {
    let square_at =
        |back| line.len().checked_sub(back).and_then(|at| window.get(at..)).and_then(tokens::square);
    line.ends_with(|c: char| c.is_ascii_alphabetic()) && square_at(1).is_some() && square_at(3).is_some()
}

/// A name that is set apart from the moves may have a square in it: `f5d6c3d3c4  Tiger, e6 line`.
fn demote_squares_in_name(line: &str, tokens: &mut [Token]) {
    let is_run = |pair: &[Token]| pair.iter().all(Token::is_square);
    let Some(word) = tokens.iter().position(|token| token.kind == Kind::Word) else { return };
    let (moves, name) = tokens.split_at_mut(word);
    if is_set_apart(line, name[0].text) && moves.windows(2).any(is_run) && !name.windows(2).any(is_run) {
        name.iter_mut().filter(|token| token.is_square()).for_each(|token| token.kind = Kind::Word);
    }
}

/// Whether more than a single space stands between a part of a line and the moves before it.
fn is_set_apart(line: &str, part: &str) -> bool {
    let before = &line[..offset_in(line, part)];
    ["  ", "\t", "\u{3000}", " - ", " – ", "= ", ": "].iter().any(|gap| before.ends_with(gap))
}

/// The index of the token at which a line's moves begin; `None` for a title or other prose.
fn start_of_moves(line: &str, tokens: &[Token]) -> Option<usize> {
    let is_numbering = |token: &&Token| {
        matches!(token.kind, Kind::MoveNumber(_) | Kind::Number(_) | Kind::Color | Kind::Pass)
    };
    let is_address = line.contains("://") && !line.trim().contains(' ');
    if is_address || labels::is_heading(line) {
        return None;
    }
    if tokens.iter().find(|token| !is_numbering(token))?.is_square() {
        return Some(0);
    }
    let first = tokens.iter().position(Token::is_square)?;
    let before = &tokens[..first];
    if !before.iter().any(|token| matches!(token.kind, Kind::Word | Kind::Result))
        && !ends_label(line, &tokens[first])
    {
        // No prose comes first, so what does is a mistyped move.
        return Some(0);
    }
    let significant = || (first..tokens.len()).filter(|&index| !is_numbering(&&tokens[index]));
    let opens = |index: usize| matches!(tokens[index].kind, Kind::Square(square) if Position::START.legal_moves().contains(square));
    let mut pairs = significant().zip(significant().skip(1));
    let Some((run, _)) = pairs.find(|&(one, next)| tokens[one].is_square() && tokens[next].is_square())
    else {
        // One square in a sentence is a table or a name, except in "Moves: f5".
        let label = &line[..offset_in(line, tokens[first].text)];
        let announces_game =
            ends_label(line, &tokens[first]) && (labels::is_generic(label) || labels::names_game(label));
        return (first + 1 == tokens.len() && opens(first) && announces_game).then_some(first);
    };
    let is_numbered = run > 0 && matches!(tokens[run - 1].kind, Kind::MoveNumber(1) | Kind::Number(1));
    let start = if is_numbered && !ends_label(line, &tokens[run]) { run - 1 } else { run };
    Some(if ends_label(line, &tokens[start]) || (run == first && opens(run)) { start } else { 0 })
}

fn ends_label(line: &str, next: &Token) -> bool {
    line[..offset_in(line, next.text)].trim_end().ends_with(|c| matches!(fold(c), ':' | '='))
}

/// Reads transcripts, and remembers how the input lays them out.
pub(super) struct Transcripts {
    /// Whether text begins with a record that is not a transcript.
    begins_other_format: fn(&str) -> bool,
    /// The last game took one line, and another followed at once.
    has_game_a_line: bool,
}

/// A game whose end has not been found yet.
struct Open<'a> {
    list: MoveList,
    lines: usize,
    spans_blank_line: bool,
    /// Words after the moves that could be a mistyped one.
    remark: Option<&'a str>,
    rest: &'a str,
}

impl Transcripts {
    pub(super) fn new(begins_other_format: fn(&str) -> bool) -> Transcripts {
        Transcripts { begins_other_format, has_game_a_line: false }
    }

    /// Reads the game that begins with `line`, and returns any words after its moves that were passed over.
    pub(super) fn parse<'a>(&mut self, line: &Line<'a>) -> (Parsed<'a>, Option<&'a str>) {
        let mut list = MoveList::new(None);
        match line.play(&mut list) {
            Ok(remark) => {
                let (parsed, later) = self.follow(list, line.rest);
                (parsed, remark.or(later))
            }
            Err(fault) => (self.abandon(fault, line.rest), None),
        }
    }

    /// Adds to a game the lines at the start of `rest` that belong to it.
    pub(super) fn follow<'a>(&mut self, list: MoveList, rest: &'a str) -> (Parsed<'a>, Option<&'a str>) {
        let mut game = Open { list, lines: 1, spans_blank_line: false, remark: None, rest };
        while !game.list.is_closed {
            let next = skip_comments(game.rest);
            let follows_blank = game.rest[..offset_in(game.rest, next)].contains('\n');
            if game.list.replay.is_over() && tokens::square(next).is_some() {
                self.has_game_a_line = game.lines == 1 && !follows_blank;
                break;
            }
            if next.is_empty() || (self.begins_other_format)(next) {
                break;
            }
            let line = Line::first_of(next);
            match self.extend(&mut game, &line, follows_blank) {
                Ok(true) => game.rest = line.rest,
                Ok(false) => {
                    self.has_game_a_line = line.has_moves && game.lines == 1 && !follows_blank;
                    break;
                }
                Err(fault) => return (self.abandon(fault, line.rest), None),
            }
        }
        (Parsed { record: Ok(game.list.replay.finish()), rest: game.rest }, game.remark)
    }

    /// Adds one line to the game, or says that it belongs to something else.
    fn extend<'a>(
        &self,
        game: &mut Open<'a>,
        line: &Line<'a>,
        follows_blank: bool,
    ) -> Result<bool, Fault<'a>> {
        let is_set_apart = (follows_blank && !game.spans_blank_line) || !line.label.is_empty();
        let is_renumbered = line.number() == Some(1) && game.list.replay.moves() > 1;
        if line.has_moves && (is_renumbered || (is_set_apart && line.as_new_game().1)) {
            return Ok(false);
        }
        let mut longer = game.list.clone();
        if !line.has_moves {
            let played = longer.play(&line.tokens);
            return extend_with_prose(game, line, played.map(|()| longer), follows_blank);
        }
        let fault = match line.play(&mut longer) {
            Ok(remark) => {
                (game.list, game.remark) = (longer, remark);
                game.lines += 1;
                game.spans_blank_line |= follows_blank;
                return Ok(true);
            }
            Err(fault) => fault,
        };
        let continued = longer.replay.moves() - game.list.replay.moves();
        // In a wrapped game a wrong move can happen to be a legal first one, but hardly four in a row.
        let needed = if game.lines == 1 { continued + 1 } else { 4.max(continued + 1) };
        let is_next_game = line.opens_game() && line.as_new_game().0 >= needed;
        let is_in_list = game.lines == 1
            && continued == 0
            && (self.has_game_a_line || Line::first_of(line.rest).as_new_game().0 >= 2);
        if is_next_game || is_in_list || game.list.replay.is_over() { Ok(false) } else { Err(fault) }
    }

    /// Gives a game up, with the rest of its lines, which would only repeat the fault.
    fn abandon<'a>(&self, fault: Fault<'a>, mut rest: &'a str) -> Parsed<'a> {
        while !self.has_game_a_line && !(self.begins_other_format)(rest) {
            let line = Line::first_of(rest);
            if !line.has_moves || !line.label.is_empty() || line.opens_game() {
                break;
            }
            rest = line.rest;
        }
        Parsed { record: Err(fault), rest }
    }
}

/// A line without squares is the game's pass or a typo inside it, or else prose that ends it.
fn extend_with_prose<'a>(
    game: &mut Open,
    line: &Line<'a>,
    played: Result<MoveList, Fault<'a>>,
    follows_blank: bool,
) -> Result<bool, Fault<'a>> {
    let is_word =
        |token: &Token| matches!(token.kind, Kind::Word | Kind::Color) || matches!(token.text, "v" | "vs");
    let has_words = line.tokens.iter().any(is_word);
    let is_lone_figure = matches!(line.tokens[..], [Token { kind: Kind::Number(_), .. }]);
    let heads_game = || Line::first_of(skip_comments(line.rest)).opens_game();
    match played {
        // A rule is no part of the game above it, unless that goes on below.
        _ if line.tokens.is_empty() && !line.text.contains(['{', '(']) => {
            return Ok(line.interrupts(&game.list));
        }
        Ok(longer) if !longer.is_closed && !Date::fills(line.text) => game.list = longer,
        _ if line.interrupts(&game.list) => {
            return Err(game.list.replay.fault(line.text, ReadError::not_a_move(line.text)));
        }
        Ok(longer) if is_lone_figure && !follows_blank => game.list = longer,
        Err(fault) if !has_words && !follows_blank && !Date::fills(line.text) && !heads_game() => {
            return Err(fault);
        }
        _ => return Ok(false),
    }
    Ok(true)
}

/// Skips blank lines and comment lines.
fn skip_comments(mut rest: &str) -> &str {
    loop {
        rest = rest.trim_start();
        if !tokens::is_comment(rest) {
            return rest;
        }
        rest = split_line(rest).1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Prose is passed over a line at a time, so joining all of it for each line would take quadratic time.
    #[test]
    fn lines_that_seem_cut_inside_a_square_are_joined_only_as_far_as_a_game_goes() {
        let prose = "6} {f5d\n".repeat(1_000);
        assert_eq!(Line::first_of(&prose).text.lines().count(), 61);
    }
}
