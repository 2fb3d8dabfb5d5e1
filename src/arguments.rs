//! Tells the text of a game or a board among the arguments from a path and from an option.

use std::ffi::{OsStr, OsString};

use outflank_notation::read_one;

/// Whether a name that does not exist was meant as a file: it has an extension, or folders and no moves.
pub(crate) fn looks_like_path(argument: &OsStr) -> bool {
    let text = argument.to_string_lossy();
    if text.contains('\n') || text.contains("://") || looks_like_board(&text) {
        return false;
    }
    let has_extension = text.rsplit_once('.').is_some_and(|(_, extension)| {
        let is_pass = ["pass", "pa"].iter().any(|pass| extension.eq_ignore_ascii_case(pass));
        (2..=5).contains(&extension.len()) && extension.chars().all(|c| c.is_ascii_alphabetic()) && !is_pass
    });
    let is_rooted = ["/", "./", "../", "~/"].iter().any(|root| text.starts_with(root));
    let has_folder = text.contains(['/', '\\']) && !text.contains([' ', '[', '{']);
    let first = text.split(['/', '\\']).next().unwrap_or_default();
    let is_only_moves = || read_one(first).is_ok() && read_one(&*text).is_ok();
    has_extension || is_rooted || (has_folder && !is_only_moves())
}

fn looks_like_board(text: &str) -> bool {
    let start = || text.chars().take(64);
    let cells = start().filter(|&c| "-.XxOo*BbWw0".contains(c) || c.is_whitespace()).count();
    cells >= 16 && 4 * cells >= 3 * start().count() && !text.contains('=')
}

/// Whether an argument begins with a dash and yet cannot be an option: a board, or a line with a bullet.
fn is_dashed_text(argument: &str) -> bool {
    let name = argument.split('=').next().unwrap_or(argument);
    name.starts_with('-') && (name.contains(char::is_whitespace) || looks_like_board(argument))
}

/// The program's arguments, with a space put before dashed text so that clap sees no option in it.
pub(crate) fn for_clap() -> impl Iterator<Item = OsString> {
    std::env::args_os().map(|argument| match argument.to_str() {
        Some(text) if is_dashed_text(text) => format!(" {text}").into(),
        _ => argument,
    })
}
