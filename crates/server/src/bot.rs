//! What the site says of a bot.

use outflank_engine::Level;
use outflank_words::{Phrase, phrase};

pub(crate) struct Bot {
    pub level: Level,
    pub name: Phrase,
    pub title: Phrase,
    pub character: Phrase,
}

impl From<Level> for Bot {
    fn from(level: Level) -> Bot {
        let number = level.number().unwrap_or_default();
        let name = phrase!("level-name", level = number);
        let title = level.number().map_or(name.clone(), |number| phrase!("bot-title", level = number));
        Bot { level, name, title, character: phrase!("level-character", level = number) }
    }
}

#[cfg(test)]
mod tests {
    use outflank_words::Language;

    use super::*;

    #[test]
    fn the_catalogue_describes_each_bot_as_the_engine_does() {
        for Bot { level, name, character, .. } in Level::all().map(Bot::from) {
            let said = [name, character].map(|phrase| Language::ENGLISH.say(&phrase));
            assert_eq!(said, [level.name(), level.character()]);
        }
    }
}
