//! Lines from another program, which may send any bytes and any amount of them.

use std::{
    io::{BufRead, Read},
    iter,
};

/// A longer line is cut off here. A whole game in GGF takes about 1 KiB.
const MAX_LINE_BYTES: u64 = 1 << 20;

/// The lines up to the end of input or a read error, trimmed, with invalid UTF-8 replaced.
pub(crate) fn lossy_lines(mut reader: impl BufRead) -> impl Iterator<Item = String> {
    iter::from_fn(move || {
        let mut line = Vec::new();
        reader.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut line).ok()?;
        if *line.last()? != b'\n' && line.len() as u64 == MAX_LINE_BYTES {
            reader.skip_until(b'\n').ok()?;
        }
        // PowerShell starts what it pipes with a byte order mark.
        Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().to_owned())
    })
}

/// The first word and the rest.
pub(crate) fn first_word(line: &str) -> (&str, &str) {
    line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim_start()))
}

/// Somebody else's text, made short and harmless enough for a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(120).map(|letter| if letter.is_control() { ' ' } else { letter }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_line_is_cut_and_the_next_one_survives() {
        let input = [b"\xef\xbb\xbfa\xff\r\n", &vec![b'x'; 3 << 20][..], b"\nlast"].concat();
        let lines: Vec<_> = lossy_lines(&input[..]).collect();
        assert_eq!(lines, ["a\u{fffd}", &"x".repeat(1 << 20), "last"]);
    }
}
