//! An account's name.

use caseless::Caseless;
use outflank_words::{Language, Phrase, Worded, phrase};
use unicode_normalization::UnicodeNormalization;
use unicode_security::{GeneralSecurityProfile, skeleton};

const MAX_CHARS: usize = 24;

/// No more than this is read, since normalising can make text 18 times as long.
const MAX_TYPED: usize = 4 * MAX_CHARS;

/// A name that an account may have.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

/// Why text cannot be an account's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Language::ENGLISH.say(self))]
#[non_exhaustive]
pub enum BadName {
    /// It has no letter or digit.
    Blank,
    /// It is over the limit.
    Long,
    /// It has this, which is invisible, a symbol, or of no script in everyday use.
    Character(char),
}

impl Name {
    /// The name in its usual form, with single spaces.
    pub fn new(text: &str) -> Result<Name, BadName> {
        let name = tidy(text);
        if let Some(other) = name.chars().find(|&c| c == ':' || !(c.identifier_allowed() || c == ' ')) {
            return Err(BadName::Character(other));
        }
        if !name.chars().any(char::is_alphanumeric) {
            return Err(BadName::Blank);
        }
        let is_long = name.chars().count() > MAX_CHARS || text.chars().count() > MAX_TYPED;
        if is_long { Err(BadName::Long) } else { Ok(Name(name)) }
    }

    /// As it is shown.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// See [`key_of`](Name::key_of).
    pub fn key(&self) -> String {
        Name::key_of(&self.0)
    }

    /// What is the same for all names that differ only in case, in form, or in letters that look alike.
    pub fn key_of(text: &str) -> String {
        let letters: String = tidy(text).nfd().default_case_fold().map(by_capital).collect();
        let plain = |c| match c {
            // The capital of i is the double of l.
            'i' => 'l',
            // PostgreSQL cannot be asked for text with a NUL.
            '\0' => '\u{fffd}',
            _ => c,
        };
        skeleton(&letters).default_case_fold().map(plain).collect()
    }
}

/// The Latin letter that this one's capital looks like, as Cyrillic в has В; or else itself.
fn by_capital(letter: char) -> char {
    let capital = letter.to_uppercase().to_string();
    match skeleton(&capital).collect::<Vec<_>>()[..] {
        [latin] if latin.is_ascii() => latin.to_ascii_lowercase(),
        _ => letter,
    }
}

fn tidy(text: &str) -> String {
    text.chars().take(MAX_TYPED).nfkc().collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

impl Worded for BadName {
    fn phrase(&self) -> Phrase {
        match *self {
            BadName::Blank => phrase!("account-name-blank"),
            BadName::Long => phrase!("account-name-long", most = MAX_CHARS),
            BadName::Character(other) => {
                let shown = if other.is_ascii_graphic() {
                    other.to_string()
                } else {
                    format!("U+{:04X}", u32::from(other))
                };
                phrase!("account-name-character", character = shown)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_read_the_same_are_one() {
        let same = [
            ["Alice", " aLICE", "Ａｌｉｃｅ", "\u{410}lice"],
            ["Alice", "AIice", "A1ICE", "Al\u{456}ce"],
            ["Bob", "\u{412}ob", "\u{392}OB", "B0b"],
            ["Tom", "\u{422}om", "\u{422}\u{41e}\u{41c}", "Torn"],
            ["Nick", "\u{39d}ick", "NIC\u{41a}", "ni\u{441}k"],
            ["Оля", "ОЛЯ", "оля", "Oля"],
            ["Zoë", "zoe\u{308}", "ZOË", "ｚｏë"],
            ["ガク", "ｶﾞｸ", "カ\u{3099}ク", "ガク\u{3000}"],
            ["Strauß", "STRAUSS", "strauss", "Strauẞ"],
        ];
        for names in same {
            assert_eq!(names.map(Name::key_of), [names[0]; 4].map(Name::key_of));
        }
        for pair in [["Zoë", "Zoe"], ["ガク", "カク"], ["がく", "ガク"], ["Ann 1", "Ann 2"]] {
            assert_ne!(Name::key_of(pair[0]), Name::key_of(pair[1]));
        }
    }

    #[test]
    fn everyday_names_are_taken_and_nothing_that_hides_or_marks_up() {
        for name in
            ["林", "佐々木 太郎", "ルーシー・M", "Jean-Noël", "O'Neil", "d’Arc", "ann_7.b", "Оля", "민수"]
        {
            assert_eq!(Name::new(name).unwrap().as_str(), name);
        }
        for (name, other) in [
            ("<b>", '<'),
            ("a/b", '/'),
            ("a\u{200b}b", '\u{200b}'),
            ("a\u{202e}", '\u{202e}'),
            ("a\0", '\0'),
            ("a\u{200d}", '\u{200d}'),
            ("a\u{3164}", '\u{1160}'),
        ] {
            assert_eq!(Name::new(name), Err(BadName::Character(other)));
        }
        assert_eq!(["", " ", ".."].map(Name::new), [const { Err(BadName::Blank) }; 3]);
        assert_eq!(Name::new(&"あ".repeat(25)), Err(BadName::Long));
        assert_eq!(Name::new(&format!("a{}b", " ".repeat(100))), Err(BadName::Long));
    }

    #[test]
    fn only_the_beginning_of_a_huge_name_is_read() {
        assert_eq!(Name::key_of(&"\u{fdfa}".repeat(20_000)), Name::key_of(&"\u{fdfa}".repeat(MAX_TYPED)));
    }
}
