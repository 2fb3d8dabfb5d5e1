use std::{fmt, str::FromStr};

use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

/// Without 0 O Q, 1 I L, 2 Z, 5 S, 8 B and U, which people take for one another or for V.
const ALPHABET: &[u8] = b"34679ACDEFGHJKMNPRTVWXY";

/// A game's name: six characters that are easy to read aloud.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(value_type = String))]
#[serde(into = "String", try_from = "String")]
pub struct Code([u8; 6]);

/// Text that cannot be a [`Code`].
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("a room code has six letters and digits")]
#[non_exhaustive]
pub struct NotACode;

impl Code {
    /// A new code, which its host must check to be free.
    pub fn random(rng: &mut impl CryptoRng) -> Code {
        Code(std::array::from_fn(|_| ALPHABET[rng.random_range(0..ALPHABET.len())]))
    }

    /// The code that a secret always gives at this attempt, so that a repeated request finds its own game.
    #[doc(hidden)]
    pub fn derived(secret: &str, attempt: u32) -> Code {
        let digest = Sha256::new().chain_update(attempt.to_be_bytes()).chain_update(secret).finalize();
        let letter = |at: usize| usize::from(u16::from_be_bytes([digest[2 * at], digest[2 * at + 1]]));
        Code(std::array::from_fn(|at| ALPHABET[letter(at) % ALPHABET.len()]))
    }

    /// The code of a game that stays in a browser. It begins with L, as no server's does.
    #[doc(hidden)]
    pub fn random_local(rng: &mut impl CryptoRng) -> Code {
        let mut code = Code::random(rng);
        code.0[0] = b'L';
        code
    }

    /// In capitals.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl FromStr for Code {
    type Err = NotACode;

    /// Reads any case and width, and skips spaces and the dashes that phones and input methods put for a hyphen.
    fn from_str(text: &str) -> Result<Code, NotACode> {
        let is_dash = |c: char| matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{30fc}');
        let kept = text.nfkc().filter(|&c| !c.is_whitespace() && !is_dash(c));
        let letters: String = kept.map(|c| c.to_ascii_uppercase()).collect();
        Code::try_from(letters)
    }
}

impl TryFrom<String> for Code {
    type Error = NotACode;

    /// Reads a code as it was written by a program, which spares the browser's module the tables of Unicode.
    fn try_from(letters: String) -> Result<Code, NotACode> {
        let code: [u8; 6] = letters.as_bytes().try_into().map_err(|_| NotACode)?;
        code.iter().all(u8::is_ascii_alphanumeric).then_some(Code(code)).ok_or(NotACode)
    }
}

impl From<Code> for String {
    fn from(code: Code) -> String {
        code.as_str().to_owned()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_are_read_as_people_pass_them_on() {
        for text in [
            "K7MW3P",
            "k7m w3p",
            " k7m-W3P\n",
            "K7M\u{2013}W3P",
            "K7M\u{a0}W3P",
            "ｋ７ｍーＷ３Ｐ",
            "Ｋ７Ｍ　Ｗ３Ｐ",
        ] {
            assert_eq!(text.parse::<Code>().unwrap().as_str(), "K7MW3P");
        }
        for text in ["", "K7MW3", "K7MW3PP", "K7MWé", "K7MW3/"] {
            assert_eq!(text.parse::<Code>(), Err(NotACode));
        }
    }
}
