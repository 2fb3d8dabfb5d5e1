use std::{fmt, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// One of the bots: a rung of the ladder from 1 to 10, or Classic. In JSON it is the number, or `"classic"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Level(u8);

/// Each bot's name and character: Classic, and then the ladder.
const PROFILES: [(&str, &str); 11] = [
    ("Classic", "Loves corners and leaves you as few moves as it can, but never looks further."),
    ("Pebble", "Grabs as many discs as it can and hopes for the best."),
    ("Magpie", "Still greedy, but it will snatch a corner if you offer one."),
    ("Otter", "Has a feel for good squares, and gets careless near the corners."),
    ("Badger", "Steady and fond of edges, with a weakness for big captures."),
    ("Heron", "Patient: it keeps its discs few and waits for your mistake."),
    ("Fox", "Looks at your reply before it moves, and sets small traps."),
    ("Lynx", "A club player that squeezes your moves and counts the last squares."),
    ("Owl", "Knows its openings and sees seven moves ahead."),
    ("Falcon", "A tournament master, all but perfect over the last eighteen squares."),
    ("Outflank", "The whole engine, with nothing held back."),
];

impl Level {
    /// The bot that scores a move by corners and by the replies that it leaves.
    pub const CLASSIC: Level = Level(0);
    /// The level that suits a casual player.
    pub const DEFAULT: Level = Level(3);
    /// The whole engine.
    pub const TOP: Level = Level(10);

    /// The rung with this number, from 1 to 10.
    pub const fn new(number: u8) -> Option<Level> {
        if number >= 1 && number <= Level::TOP.0 { Some(Level(number)) } else { None }
    }

    /// The ladder from the bottom, and then Classic.
    pub fn all() -> impl Iterator<Item = Level> + Clone {
        (1..=Level::TOP.0).map(Level).chain([Level::CLASSIC])
    }

    /// The rung; `None` for Classic.
    pub const fn number(self) -> Option<u8> {
        if self.0 == Level::CLASSIC.0 { None } else { Some(self.0) }
    }

    /// What players call this bot.
    pub const fn name(self) -> &'static str {
        PROFILES[self.0 as usize].0
    }

    /// How it plays, in a sentence.
    pub const fn character(self) -> &'static str {
        PROFILES[self.0 as usize].1
    }

    /// The next rung up, if there is one.
    pub fn stronger(self) -> Option<Level> {
        Level::new(self.number().unwrap_or(RUNG_BELOW_CLASSIC) + 1)
    }

    /// The next rung down, if there is one.
    pub fn weaker(self) -> Option<Level> {
        Level::new(self.number().map_or(RUNG_BELOW_CLASSIC, |number| number - 1))
    }
}

/// Measured by matches; see docs/benchmarks.md.
const RUNG_BELOW_CLASSIC: u8 = 1;

impl Default for Level {
    fn default() -> Level {
        Level::DEFAULT
    }
}

/// Text that names no bot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a level: use 1 to 10, or classic")]
pub struct ParseLevelError(String);

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Level, ParseLevelError> {
        let level = if text.eq_ignore_ascii_case("classic") {
            Some(Level::CLASSIC)
        } else {
            text.parse().ok().and_then(Level::new)
        };
        level.ok_or_else(|| ParseLevelError(text.chars().take(16).collect()))
    }
}

/// The number, or `classic`.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.number() {
            Some(number) => number.fmt(f),
            None => f.pad("classic"),
        }
    }
}

impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.number() {
            Some(number) => serializer.serialize_u8(number),
            None => serializer.collect_str(self),
        }
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Level, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "a level is a number from 1 to 10, or \"classic\"")]
        enum Written {
            Number(i64),
            Text(String),
        }
        let text = match Written::deserialize(deserializer)? {
            Written::Number(number) => number.to_string(),
            Written::Text(text) => text,
        };
        text.parse().map_err(de::Error::custom)
    }
}

#[cfg(feature = "schema")]
mod schema {
    use utoipa::{
        PartialSchema, ToSchema,
        openapi::{ObjectBuilder, OneOfBuilder, RefOr, Schema, Type},
    };

    use super::Level;

    impl PartialSchema for Level {
        fn schema() -> RefOr<Schema> {
            let rung =
                ObjectBuilder::new().schema_type(Type::Integer).minimum(Some(1)).maximum(Some(Level::TOP.0));
            let classic = ObjectBuilder::new()
                .schema_type(Type::String)
                .enum_values(Some([Level::CLASSIC.to_string()]));
            OneOfBuilder::new().item(rung).item(classic).into()
        }
    }

    impl ToSchema for Level {}
}
