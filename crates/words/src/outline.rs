//! Messages as plain data, so that a page needs no parser of Fluent.

use std::borrow::Cow;

use fluent_bundle::FluentResource;
use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    unicode::unescape_unicode_to_string,
};
use serde_json::{Map, Value, json};

pub(crate) struct Outliner<'a> {
    pub(crate) catalogue: &'a FluentResource,
    pub(crate) transform: fn(&str) -> Cow<'_, str>,
}

pub(crate) fn unchanged(text: &str) -> Cow<'_, str> {
    text.into()
}

/// Each step gives `None` for a feature of Fluent that pages lack: terms, attributes and functions.
impl Outliner<'_> {
    pub(crate) fn parts(&self, pattern: &Pattern<&str>) -> Option<Value> {
        let mut parts = Vec::new();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => parts.push((self.transform)(value).into()),
                PatternElement::Placeable { expression } => parts.extend(self.placeable(expression)?),
            }
        }
        Some(parts.into())
    }

    fn placeable(&self, expression: &Expression<&str>) -> Option<Vec<Value>> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Some(vec![unescape_unicode_to_string(value).into()])
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => Some(vec![json!([id.name])]),
            Expression::Inline(InlineExpression::MessageReference { id, attribute: None }) => {
                self.parts(self.message(id.name)?)?.as_array().cloned()
            }
            Expression::Select { selector: InlineExpression::VariableReference { id }, variants } => {
                let mut by_key = Map::new();
                for variant in variants.iter().filter(|variant| !variant.default) {
                    let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
                        variant.key;
                    by_key.insert(key.to_owned(), self.parts(&variant.value)?);
                }
                let default = self.parts(&variants.iter().find(|variant| variant.default)?.value)?;
                Some(vec![json!([id.name, by_key, default])])
            }
            _ => None,
        }
    }

    fn message(&self, id: &str) -> Option<&Pattern<&str>> {
        self.catalogue.entries().find_map(|entry| match entry {
            Entry::Message(message) if message.id.name == id => message.value.as_ref(),
            _ => None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_outline_holds_choices_and_the_messages_that_it_names() {
        let source = "discs = { $count ->\n [0] none\n [one] a disc\n *[other] { $count } discs\n}\n\
            turned = { $name }{ \"\\u00A0\" }turned { discs }.\nformal = { NUMBER($count) }\n";
        let catalogue = &FluentResource::try_new(source.to_owned()).unwrap();
        let outliner = Outliner { catalogue, transform: unchanged };
        let discs = json!(["count", {"0": ["none"], "one": ["a disc"]}, [["count"], " discs"]]);
        let outline = |id| outliner.parts(outliner.message(id).unwrap());
        assert_eq!(outline("turned"), Some(json!([["name"], "\u{a0}", "turned ", discs, "."])));
        assert_eq!(outline("formal"), None);
    }
}
