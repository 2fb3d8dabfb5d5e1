//! Results in words and figures. A score or a word like "draw" is a result only where it can be nothing else.

use outflank_rules::{Color, Game};

use super::{
    tokens::{Kind, Token},
    values::{self, fold},
};
use crate::{GameResult, Record};

/// What is said of the winner, and of the loser.
const WINS: &str = "win wins won winner gagne gagnent 勝ち の勝ち";
const LOSES: &str = "lost loses resign resigns resigned forfeits forfeited";

const DRAWS: &str = "draw drawn tie";

/// The other words that say how a game ended.
const ENDINGS: &str = "resignation timeout forfeit";

/// Words that say a score is the game's.
const LABELS: &str = "result score final résultat 結果";

/// The other words that a result is told in.
const FILLERS: &str = "game over the a by on out of ran is has with for in at after move moves ended agreed \
    agreement discs disks points b w r";

/// The most words of a name before "wins".
const LONGEST_NAME: usize = 2;

fn is_among(list: &str, token: &Token) -> bool {
    let word = values::normalized(token.text);
    list.split(' ').any(|known| known == word)
}

fn tells_end(token: &Token) -> bool {
    token.kind == Kind::Result
        || [WINS, LOSES, DRAWS, ENDINGS, "time"].iter().any(|list| is_among(list, token))
}

fn is_result_word(token: &Token) -> bool {
    let is_figure = matches!(token.kind, Kind::Color | Kind::Number(_) | Kind::MoveNumber(_));
    is_figure || tells_end(token) || is_among(LABELS, token) || is_among(FILLERS, token)
}

/// Whether anything in the text could be about a result.
pub(super) fn mentions_result(tokens: &[Token]) -> bool {
    tokens.iter().any(|token| tells_end(token) || is_among(LABELS, token) || is_among("move", token))
}

/// Whether the text is about a result and nothing else: `40-24`, `White wins on time`, `Ann resigned`.
pub(super) fn is_verdict(tokens: &[Token]) -> bool {
    let name = tokens.iter().take_while(|token| token.kind == Kind::Word && !is_result_word(token)).count();
    let rest = tokens[name..].split(|token| is_among("against", token)).next().unwrap_or_default();
    let follows_name =
        rest.first().is_some_and(|verb| is_among("wins won lost loses resigns resigned", verb));
    // `Black wins: 3` is a tally, and `moves 30-34` a range.
    let is_other_figure = |pair: &[Token]| match pair[1].kind {
        Kind::Number(_) | Kind::MoveNumber(_) => !is_among("by with at after move game", &pair[0]),
        kind => kind == Kind::Result && is_among("move moves", &pair[0]),
    };
    (name == 0 || (name <= LONGEST_NAME && follows_name))
        && rest.iter().all(is_result_word)
        && rest.iter().any(tells_end)
        && !rest.windows(2).any(is_other_figure)
}

/// Whether the text is a score between two names: `Smith 40-24 Jones`.
pub(super) fn is_caption(tokens: &[Token]) -> bool {
    let is_name = |part: &[Token]| {
        let is_prose =
            |token: &Token| is_among("at on for from of round game table move moves match set am pm", token);
        part.first().is_some_and(|first| matches!(first.kind, Kind::Word | Kind::Other))
            && !part.iter().any(|token| token.is_square() || is_prose(token))
    };
    let has_capital = |part: &[Token]| part.iter().any(|token| token.text.contains(char::is_uppercase));
    let parts: Vec<_> = tokens.split(|token| token.kind == Kind::Result).collect();
    // A capital at the start alone makes a sentence: `Rounds 30-34 tomorrow`.
    matches!(parts[..], [one, other] if is_name(one) && is_name(other) && (has_capital(other) || !has_capital(one)))
}

/// Gives a record what `text`, which has these tokens, clearly says of its end. Says whether it is all about that.
pub(super) fn read(record: &mut Record, text: &str, tokens: &[Token]) -> bool {
    let is_verdict = is_verdict(tokens) && !text.trim_end().ends_with('?');
    let has = |list: &str| is_verdict && tokens.iter().any(|token| is_among(list, token));
    let is_timed = has("on out timeout");
    let mut words = tokens.iter().filter(|token| is_verdict && (is_timed || !is_among("time", token)));
    record.ending = record.ending.or(words.find_map(|token| values::ending(token.text)));

    let winner = winner_in(tokens).filter(|_| is_verdict);
    // "Ann wins 40-24" does not say which colour had 40.
    let is_black_first = if is_verdict { is_result_word(&tokens[0]) } else { is_caption(tokens) };
    let is_vouched = has(LABELS) || winner.is_some();
    let names_white_first = text.find("(W").zip(text.find("(B")).is_some_and(|(white, black)| white < black)
        || (winner.is_none() && tokens.iter().find_map(color) == Some(Color::White));
    let scored = tokens.iter().filter(|token| token.kind == Kind::Result).find_map(|token| {
        let stated = values::result(token.text)?;
        let Some([first, second]) = stated.score else { return is_black_first.then_some(stated) };
        let swapped = GameResult::from_score([second, first]);
        // People put the winner's discs first: "White wins 40-24".
        let is_swapped = winner.map_or(names_white_first, |winner| stated.winner != Some(winner));
        let result = if is_swapped { swapped } else { stated };
        let could_be_time = first < 24 && token.text.contains(|c| fold(c) == ':');
        // A raw count may leave a few squares empty. Less than that takes a label, and never fewer discs than are down.
        let discs = 64 - record.game.position().empties().count() as u8;
        let least = if is_vouched {
            discs
        } else if is_verdict {
            60
        } else {
            64
        };
        let is_whole = first + second >= least && (is_vouched || !could_be_time);
        let is_running = winner.is_none() && values::is_running_count(&record.game, result);
        let is_taken = is_black_first && is_whole && !is_running;
        let on_board = [stated, swapped].into_iter().find(|&result| is_on_board(&record.game, result));
        if is_verdict && is_taken { Some(result) } else { on_board.or(is_taken.then_some(result)) }
    });
    let worded = winner.map(Some).or(has(DRAWS).then_some(None)).map(GameResult::won_by);
    record.result = record.result.or(scored).or(worded);
    is_verdict || scored.is_some()
}

/// Whether the text has the score of a game's final board, either way round.
pub(super) fn has_final_score(game: &Game, tokens: &[Token]) -> bool {
    let mut scores = tokens.iter().filter_map(|token| values::result(token.text)?.score);
    scores.any(|[one, other]| {
        [[one, other], [other, one]].into_iter().any(|score| is_on_board(game, GameResult::from_score(score)))
    })
}

fn is_on_board(game: &Game, result: GameResult) -> bool {
    game.outcome().is_some_and(|outcome| {
        [Some(outcome.discs()), Some(outcome.tournament_score())].contains(&result.score)
    })
}

fn color(token: &Token) -> Option<Color> {
    values::color(token.text).filter(|_| token.kind == Kind::Color)
}

/// The winner in "Black wins", "Winner: Black" or "White resigned".
fn winner_in(tokens: &[Token]) -> Option<Color> {
    let mut words = tokens.iter().filter(|token| !is_among("is has the by for", token));
    let nexts = words.clone().skip(1);
    words.by_ref().zip(nexts).find_map(|(one, next)| match (color(one), color(next)) {
        (Some(side), _) if is_among(WINS, next) => Some(side),
        (Some(side), _) if is_among(LOSES, next) || is_among("ran", next) => Some(!side),
        (_, Some(side)) if is_among("winner win won", one) => Some(side),
        _ => None,
    })
}
