//! Transcripts as people type them: tells moves from titles, and a wrapped game from a game a line.

use outflank_rules::Position;

use super::{
    Fault, Parsed,
    moves::MoveList,
    offset_in, split_line, text,
    tokens::{self, Dialect, Kind, Token, tokenize},
    values::{self, fold},
};
use crate::Cause;

/// A line of text, in tokens.
pub(super) struct Line<'a> {
    text: &'a str,
    /// Words before the moves, such as `Game 3:`.
    label: &'a str,
    /// The tokens after the label.
    tokens: Vec<Token<'a>>,
    pub(super) has_moves: bool,
    rest: &'a str,
}

impl<'a> Line<'a> {
    pub(super) fn first_of(window: &'a str) -> Line<'a> {
        let (mut text, mut rest) = split_line(window);
        while is_cut_inside_square(window, text) {
            let (more, after) = split_line(rest);
            (text, rest) = (&window[..text.len() + 1 + more.len()], after);
        }
        let mut tokens = Vec::with_capacity(64);
        tokens.extend(tokenize(text, Dialect::Typed));
        let start = start_of_moves(text, &tokens);
        let label =
            start.filter(|&start| start > 0).map_or("", |start| &text[..offset_in(text, tokens[start].text)]);
        tokens.drain(..start.unwrap_or(0));
        Line { text, label, tokens, has_moves: start.is_some(), rest }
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
        let is_legal = list.play(&self.tokens).is_ok();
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

/// The index of the token at which a line's moves begin; `None` for a title or other prose.
fn start_of_moves(line: &str, tokens: &[Token]) -> Option<usize> {
    let is_numbering = |token: &&Token| {
        matches!(token.kind, Kind::MoveNumber(_) | Kind::Number(_) | Kind::Color | Kind::Pass)
    };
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
        return (first + 1 == tokens.len() && opens(first) && ends_label(line, &tokens[first]))
            .then_some(first);
    };
    let is_numbered = run > 0 && matches!(tokens[run - 1].kind, Kind::MoveNumber(1) | Kind::Number(1));
    let start = if is_numbered && !ends_label(line, &tokens[run]) { run - 1 } else { run };
    Some(if ends_label(line, &tokens[start]) || (run == first && opens(run)) { start } else { 0 })
}

fn ends_label(line: &str, next: &Token) -> bool {
    line[..offset_in(line, next.text)].trim_end().ends_with(|c| matches!(fold(c), ':' | '='))
}

/// Reads transcripts, and remembers how the input lays them out.
#[derive(Default)]
pub(super) struct Transcripts {
    /// The last game took one line, and another followed at once.
    has_game_a_line: bool,
}

/// A game whose end has not been found yet.
struct Open<'a> {
    list: MoveList,
    lines: usize,
    spans_blank_line: bool,
    rest: &'a str,
}

impl Transcripts {
    /// Reads the game that begins with `line`.
    pub(super) fn parse<'a>(&mut self, line: &Line<'a>) -> Parsed<'a> {
        let mut list = MoveList::new(None);
        if let Err(fault) = list.play(&line.tokens) {
            return self.abandon(fault, line.rest);
        }
        let mut parsed = self.follow(list, line.rest);
        if let Ok(record) = &mut parsed.record {
            record.event = values::name(line.label.trim_end().trim_end_matches([':', '：', '-', '=']));
        }
        parsed
    }

    /// Adds to a game the lines at the start of `rest` that belong to it.
    pub(super) fn follow<'a>(&mut self, list: MoveList, rest: &'a str) -> Parsed<'a> {
        let mut game = Open { list, lines: 1, spans_blank_line: false, rest };
        while !game.list.is_closed {
            let next = skip_comments(game.rest);
            let follows_blank = game.rest[..offset_in(game.rest, next)].contains('\n');
            if game.list.replay.is_over() && tokens::square(next).is_some() {
                self.has_game_a_line = game.lines == 1 && !follows_blank;
                break;
            }
            if next.is_empty() || text::begins_other_format(next) {
                break;
            }
            let line = Line::first_of(next);
            match self.extend(&mut game, &line, follows_blank) {
                Ok(true) => game.rest = line.rest,
                Ok(false) => {
                    self.has_game_a_line = line.has_moves && game.lines == 1 && !follows_blank;
                    break;
                }
                Err(fault) => return self.abandon(fault, line.rest),
            }
        }
        Parsed { record: Ok(game.list.replay.finish()), rest: game.rest }
    }

    /// Adds one line to the game, or says that it belongs to something else.
    fn extend<'a>(&self, game: &mut Open, line: &Line<'a>, follows_blank: bool) -> Result<bool, Fault<'a>> {
        let is_set_apart = (follows_blank && !game.spans_blank_line) || !line.label.is_empty();
        let is_renumbered = line.number() == Some(1) && game.list.replay.moves() > 1;
        if line.has_moves && (is_renumbered || (is_set_apart && line.as_new_game().1)) {
            return Ok(false);
        }
        let mut longer = game.list.clone();
        let played = longer.play(&line.tokens);
        if !line.has_moves {
            return extend_with_prose(game, line, played.map(|()| longer), follows_blank);
        }
        let Err(fault) = played else {
            game.list = longer;
            game.lines += 1;
            game.spans_blank_line |= follows_blank;
            return Ok(true);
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
        while !self.has_game_a_line && !text::begins_other_format(rest) {
            let line = Line::first_of(rest);
            if !line.has_moves || !line.label.is_empty() || line.opens_game() {
                break;
            }
            rest = line.rest;
        }
        Parsed { record: Err(fault), rest }
    }
}

/// A line without squares is the game's pass or result, a typo inside it, or the next game's title.
fn extend_with_prose<'a>(
    game: &mut Open,
    line: &Line<'a>,
    played: Result<MoveList, Fault<'a>>,
    follows_blank: bool,
) -> Result<bool, Fault<'a>> {
    let has_words = line.tokens.iter().any(|token| matches!(token.kind, Kind::Word | Kind::Color));
    let following = Line::first_of(skip_comments(line.rest));
    let is_interruption = following.has_moves
        && !following.as_new_game().1
        && game.list.clone().play(&following.tokens).is_ok();
    // "Ann 34-30 Bob" has a score too, but heads the game below it.
    let begins_with_name = line.tokens.first().is_some_and(|token| {
        token.kind == Kind::Word && !["result", "score"].contains(&values::normalized(token.text).as_str())
    });
    let is_heading = has_words && following.has_moves && (follows_blank || begins_with_name);
    let adds_result = |longer: &MoveList| longer.replay.record != game.list.replay.record;
    match played {
        Ok(longer) if !longer.is_closed => game.list = longer,
        _ if is_interruption => return Err(game.list.replay.fault(line.text, Cause::not_a_move(line.text))),
        Ok(longer) if !is_heading && (!has_words || adds_result(&longer)) => game.list = longer,
        Err(fault) if !has_words && !follows_blank && !following.opens_game() => return Err(fault),
        _ => return Ok(false),
    }
    Ok(true)
}

/// Skips blank lines and comment lines.
fn skip_comments(mut rest: &str) -> &str {
    loop {
        rest = rest.trim_start();
        if !text::is_comment(rest) {
            return rest;
        }
        rest = split_line(rest).1;
    }
}
