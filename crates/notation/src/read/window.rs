//! Decodes bytes into a sliding window of text whose lines all end in `\n`.

use std::io::Read;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{MAX_RECORD_BYTES, offset_in};
use crate::Cause;

const CHUNK_BYTES: u64 = 64 << 10;

pub(super) struct Window<R> {
    input: R,
    decoder: Decoder,
    text: String,
    start: usize,
    line: u64,
    follows_carriage_return: bool,
    is_in_color_code: bool,
    is_exhausted: bool,
    /// Why the text ends early; reported once the good part has been read.
    failure: Option<Cause>,
}

impl<R: Read> Window<R> {
    pub(super) fn new(input: R, decoder: Decoder) -> Window<R> {
        Window {
            input,
            decoder,
            text: String::new(),
            start: 0,
            line: 1,
            follows_carriage_return: false,
            is_in_color_code: false,
            is_exhausted: false,
            failure: None,
        }
    }

    /// Makes the text either complete or longer than a record may be, so no parser has to ask for more.
    pub(super) fn fill(&mut self) {
        if self.is_exhausted || self.text().len() > MAX_RECORD_BYTES {
            return;
        }
        self.text.drain(..self.start);
        self.start = 0;
        while !self.is_exhausted && self.text.len() < 2 * MAX_RECORD_BYTES {
            if let Err(cause) = self.read_chunk() {
                self.is_exhausted = true;
                self.failure = Some(cause);
                // A line that was cut short could pass for a shorter game.
                self.text.truncate(self.text.rfind('\n').unwrap_or(0));
            }
        }
    }

    pub(super) fn text(&self) -> &str {
        &self.text[self.start..]
    }

    /// The number of the line that the text begins in.
    pub(super) fn line(&self) -> u64 {
        self.line
    }

    /// The number of the line in which a slice of the text begins.
    pub(super) fn line_of(&self, part: &str) -> u64 {
        self.line_at(offset_in(self.text(), part))
    }

    pub(super) fn advance(&mut self, bytes: usize) {
        self.line = self.line_at(bytes);
        self.start += bytes;
    }

    pub(super) fn take_failure(&mut self) -> Option<Cause> {
        self.failure.take()
    }

    fn line_at(&self, offset: usize) -> u64 {
        self.line + self.text().bytes().take(offset).filter(|&byte| byte == b'\n').count() as u64
    }

    fn read_chunk(&mut self) -> Result<(), Cause> {
        let mut bytes = Vec::new();
        self.is_exhausted =
            (self.input.by_ref().take(CHUNK_BYTES).read_to_end(&mut bytes)? as u64) < CHUNK_BYTES;
        let decoded = self.decoder.decode(&bytes, self.is_exhausted);
        // Archives and pictures have NULs from their first bytes on; no part of them is worth parsing.
        if decoded.trim_end_matches('\0').contains('\0') || (!self.is_exhausted && decoded.ends_with('\0')) {
            return Err(Cause::Binary);
        }
        self.text.reserve(decoded.len());
        for character in decoded.chars() {
            // Boards copied from a terminal's log carry codes like `ESC[32m`.
            let was_in_color_code = self.is_in_color_code;
            self.is_in_color_code =
                character == '\u{1b}' || (was_in_color_code && matches!(character, '[' | ';' | '0'..='9'));
            match character {
                _ if self.is_in_color_code || (was_in_color_code && character.is_ascii_alphabetic()) => {}
                '\n' if self.follows_carriage_return => {}
                '\r' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => self.text.push('\n'),
                // Byte order marks, the end marks of C and DOS, and invisible marks that chat programs add.
                '\u{feff}' | '\0' | '\u{1a}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' => {}
                other => self.text.push(other),
            }
            self.follows_carriage_return = character == '\r';
        }
        Ok(())
    }
}

pub(super) enum Decoder {
    Utf16(encoding_rs::Decoder),
    /// UTF-8, and Latin-1 wherever the bytes are not that. Holds the start of a character that a chunk cut.
    Utf8(Vec<u8>),
}

impl Decoder {
    /// UTF-16 shows by its byte order mark, or by a NUL in every other byte.
    pub(super) fn for_head(head: &[u8]) -> Decoder {
        let is_high_byte = |parity| {
            let mut units = head.chunks_exact(2);
            head.len() >= 4 && units.all(|unit| unit[parity] == 0 && unit[1 - parity] != 0)
        };
        let encoding = match Encoding::for_bom(head) {
            Some((marked, 2)) => marked,
            _ if is_high_byte(1) => UTF_16LE,
            _ if is_high_byte(0) => UTF_16BE,
            _ => return Decoder::Utf8(Vec::new()),
        };
        Decoder::Utf16(encoding.new_decoder_with_bom_removal())
    }

    fn decode(&mut self, bytes: &[u8], is_last: bool) -> String {
        let mut text = String::new();
        match self {
            Decoder::Utf16(decoder) => {
                text.reserve(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
                let _ = decoder.decode_to_string(bytes, &mut text, is_last);
            }
            Decoder::Utf8(held) => {
                let bytes = [&std::mem::take(held), bytes].concat();
                let mut chunks = bytes.utf8_chunks().peekable();
                while let Some(chunk) = chunks.next() {
                    text.push_str(chunk.valid());
                    if is_last || chunks.peek().is_some() {
                        text.push_str(&latin1(chunk.invalid()));
                    } else {
                        held.extend(chunk.invalid());
                    }
                }
            }
        }
        text
    }
}

/// Latin-1 as Windows extends it, with curly quotes and dashes.
pub(super) fn latin1(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
    WINDOWS_1252.decode_without_bom_handling(bytes).0
}
