//! Decodes bytes into a sliding window of text whose lines all end in `\n`.

use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE};

use super::parsed::offset_in;
use crate::{Cause, MAX_RECORD_BYTES};

const CHUNK_BYTES: u64 = 64 << 10;

pub(super) struct Window<R> {
    input: R,
    /// `None` while all is ASCII, which says nothing about the encoding.
    decoder: Option<Decoder>,
    text: String,
    start: usize,
    line: u64,
    /// The byte before the text.
    previous: u8,
    follows_carriage_return: bool,
    is_in_color_code: bool,
    is_exhausted: bool,
    /// Why the text ends early; reported once the good part has been read.
    failure: Option<Cause>,
}

impl<R: Read> Window<R> {
    pub(super) fn new(input: R) -> Window<R> {
        Window {
            input,
            decoder: None,
            text: String::new(),
            start: 0,
            line: 1,
            previous: b'\n',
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

    pub(super) fn is_at_line_start(&self) -> bool {
        self.previous == b'\n'
    }

    /// The number of the line in which a slice of the text begins.
    pub(super) fn line_of(&self, part: &str) -> u64 {
        self.line_at(offset_in(self.text(), part))
    }

    pub(super) fn advance(&mut self, bytes: usize) {
        self.line = self.line_at(bytes);
        self.previous = self.text()[..bytes].bytes().next_back().unwrap_or(self.previous);
        self.start += bytes;
    }

    pub(super) fn take_failure(&mut self) -> Option<Cause> {
        self.failure.take()
    }

    fn line_at(&self, offset: usize) -> u64 {
        self.line + self.text().bytes().take(offset).filter(|&byte| byte == b'\n').count() as u64
    }

    fn read_bytes(&mut self, bytes: &mut Vec<u8>) -> Result<(), Cause> {
        if !self.is_exhausted {
            self.is_exhausted =
                (self.input.by_ref().take(CHUNK_BYTES).read_to_end(bytes)? as u64) < CHUNK_BYTES;
        }
        Ok(())
    }

    fn decode_chunk(&mut self) -> Result<String, Cause> {
        let mut bytes = Vec::new();
        self.read_bytes(&mut bytes)?;
        if self.decoder.is_none() && (!bytes.is_ascii() || bytes.contains(&0)) {
            // The telling byte may be the chunk's last.
            self.read_bytes(&mut bytes)?;
            self.decoder = Some(encoding_of(&bytes, self.is_exhausted).new_decoder());
        }
        let Some(decoder) = &mut self.decoder else {
            return Ok(String::from_utf8_lossy(&bytes).into_owned());
        };
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let _ = decoder.decode_to_string(&bytes, &mut text, self.is_exhausted);
        Ok(text)
    }

    fn read_chunk(&mut self) -> Result<(), Cause> {
        let decoded = self.decode_chunk()?;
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

/// The detector's guess, which a byte order mark overrules when decoding. It knows no UTF-16, which without a mark
/// shows by a NUL in every other byte.
fn encoding_of(bytes: &[u8], is_all: bool) -> &'static Encoding {
    match bytes {
        [1..=255, 0, 1..=255, 0, ..] => UTF_16LE,
        [0, 1..=255, 0, 1..=255, ..] => UTF_16BE,
        _ => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, is_all);
            // A name or two is little to go by, so the detector is told where such files come from: from Japan if
            // they have bytes that open Shift-JIS's kana and wide letters, and that Western text hardly has.
            let country = if bytes.iter().any(|byte| matches!(byte, 0x81..=0x83)) { b"jp" } else { b"fr" };
            detector.guess(Some(country), Utf8Detection::Allow)
        }
    }
}
