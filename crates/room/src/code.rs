use std::{fmt, str::FromStr};

use rand::{CryptoRng, RngExt};
use serde::{Deserialize, Serialize};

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

    /// In capitals.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default()
    }
}

impl FromStr for Code {
    type Err = NotACode;

    /// Reads any case, and skips spaces and the dashes that phones put for a hyphen.
    fn from_str(text: &str) -> Result<Code, NotACode> {
        let kept = text.chars().filter(|c| !c.is_whitespace() && !matches!(c, '-' | '\u{2010}'..='\u{2015}'));
        let letters: String = kept.map(|c| c.to_ascii_uppercase()).collect();
        let code: [u8; 6] = letters.as_bytes().try_into().map_err(|_| NotACode)?;
        code.iter().all(u8::is_ascii_alphanumeric).then_some(Code(code)).ok_or(NotACode)
    }
}

impl TryFrom<String> for Code {
    type Error = NotACode;

    fn try_from(text: String) -> Result<Code, NotACode> {
        text.parse()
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
        for text in ["K7MW3P", "k7m w3p", " k7m-W3P\n", "K7M\u{2013}W3P", "K7M\u{a0}W3P"] {
            assert_eq!(text.parse::<Code>().unwrap().as_str(), "K7MW3P");
        }
        for text in ["", "K7MW3", "K7MW3PP", "K7MWé", "K7MW3/"] {
            assert_eq!(text.parse::<Code>(), Err(NotACode));
        }
    }
}
