//! A sentence that is not yet in any language.

use std::borrow::Cow;

use outflank_rules::{Color, Square};

/// The id of a message, and the values that fill it.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct Phrase {
    pub(crate) id: &'static str,
    pub(crate) values: Vec<(&'static str, Value)>,
}

/// What fills a message, or selects one of its variants.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// Shown as it is, or matched against the variants' keys.
    Text(String),
    /// Selects a variant by itself or by its plural category.
    Number(f64),
    /// Said in the same language first.
    Phrase(Phrase),
}

/// A fact that can be told to a player.
pub trait Worded {
    /// What to say of it.
    fn phrase(&self) -> Phrase;
}

/// What can fill a message.
pub trait Argument {
    /// The form in which a message takes it.
    fn value(&self) -> Value;
}

/// A [`Phrase`] from the id of its message, followed by any `name = value` pairs.
#[macro_export]
macro_rules! phrase {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::Phrase::new($id)$(.with(stringify!($name), &$value))*
    };
}

impl Phrase {
    /// A message with no values yet. Prefer [`phrase!`], whose ids a test holds to the catalogue.
    pub const fn new(id: &'static str) -> Phrase {
        Phrase { id, values: Vec::new() }
    }

    /// Adds a value.
    pub fn with(mut self, name: &'static str, value: &(impl Argument + ?Sized)) -> Phrase {
        self.values.push((name, value.value()));
        self
    }

    /// Text that no language changes, such as what a user typed.
    pub fn verbatim(text: &str) -> Phrase {
        phrase!("verbatim", text = text)
    }

    /// This sentence, and then another.
    pub fn then(self, next: &Phrase) -> Phrase {
        phrase!("sentences", first = self, next = next)
    }

    /// A list of things that all hold: "a1, h1 and h8".
    pub fn all_of(items: impl IntoIterator<Item = impl Argument>) -> Phrase {
        phrase!("list-and").listing(items)
    }

    /// A list to choose from: "a1, h1 or h8".
    pub fn any_of(items: impl IntoIterator<Item = impl Argument>) -> Phrase {
        phrase!("list-or").listing(items)
    }

    /// Fills the message that joins the last item to the rest.
    fn listing(self, items: impl IntoIterator<Item = impl Argument>) -> Phrase {
        let mut items: Vec<Phrase> = items.into_iter().map(|item| phrase!("verbatim", text = item)).collect();
        let Some(last) = items.pop() else { return Phrase::verbatim("") };
        match items.into_iter().reduce(|earlier, item| phrase!("list-more", earlier = earlier, item = item)) {
            Some(earlier) => self.with("earlier", &earlier).with("item", &last),
            None => last,
        }
    }
}

impl Worded for Phrase {
    fn phrase(&self) -> Phrase {
        self.clone()
    }
}

impl Argument for Phrase {
    fn value(&self) -> Value {
        Value::Phrase(self.clone())
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> Value {
        T::value(self)
    }
}

/// A selector, `black` or `white`. Each sentence has its own word for a colour, since grammar bends it.
impl Argument for Color {
    fn value(&self) -> Value {
        self.as_str().value()
    }
}

macro_rules! arguments {
    ($variant:ident, $convert:expr, $($type:ty),*) => {$(
        impl Argument for $type {
            #[allow(clippy::cast_lossless, clippy::unnecessary_cast)]
            fn value(&self) -> Value {
                Value::$variant($convert(self))
            }
        }
    )*};
}

// A `bool` is a selector, `true` or `false`.
arguments!(Text, ToString::to_string, str, String, Cow<'_, str>, char, bool, Square);
arguments!(Number, |&number| number as f64, u8, u16, u32, u64, usize, i8, i32, i64, f64);
