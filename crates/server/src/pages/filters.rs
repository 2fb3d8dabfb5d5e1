//! How a template says something: `{{ "id"|say }}`, or with values `{{ "id"|with("name", name)|say }}`.

// Askama sets the signature of a filter, and makes public items for it.
#![allow(
    clippy::unnecessary_wraps,
    clippy::unused_self,
    clippy::needless_pass_by_value,
    unreachable_pub,
    dead_code
)]

use askama::{Result, Values, filter_fn};
use outflank_words::{Argument, Phrase};

use crate::language;

/// The id of a message, or a phrase.
pub(crate) trait Message {
    fn to_phrase(&self) -> Phrase;
}

impl Message for &'static str {
    fn to_phrase(&self) -> Phrase {
        Phrase::new(self)
    }
}

impl Message for Phrase {
    fn to_phrase(&self) -> Phrase {
        self.clone()
    }
}

impl<T: Message> Message for &T {
    fn to_phrase(&self) -> Phrase {
        T::to_phrase(self)
    }
}

#[filter_fn]
pub(crate) fn say<M: Message>(message: M, _: &dyn Values) -> Result<String> {
    Ok(language::current().say(&message.to_phrase()))
}

#[filter_fn]
pub(crate) fn with<M: Message, A: Argument>(
    message: M,
    _: &dyn Values,
    name: &'static str,
    value: A,
) -> Result<Phrase> {
    Ok(message.to_phrase().with(name, &value))
}

#[cfg(test)]
mod tests {
    use askama::Template;

    use crate::pages::filters;

    #[derive(Template)]
    #[template(source = r#"{{ "list-or"|with("earlier", name)|with("item", count)|say }}"#, ext = "html")]
    struct Sample<'a> {
        name: &'a str,
        count: u32,
    }

    #[test]
    fn a_value_in_a_message_stays_text() {
        assert_eq!(Sample { name: "<b>", count: 2 }.render().unwrap(), "&#60;b&#62; or 2");
    }
}
