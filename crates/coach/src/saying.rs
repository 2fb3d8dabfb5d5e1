use outflank_words::{Language, Phrase};

/// The phrase behind a text field, kept so that the field can be worded again in another language.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Saying(pub(crate) Phrase);

/// The coach's phrases hold only whole numbers, which equal themselves.
impl Eq for Saying {}

impl Saying {
    pub(crate) fn text(&self, language: Language) -> String {
        language.say(&self.0)
    }
}
