//! The catalogue against the sources of the whole workspace, and what its languages say.

use std::{collections::BTreeSet, fs, path::Path};

use fluent_syntax::{ast::Entry, parser};
use outflank_words::{Language, Phrase};
use regex::Regex;
use walkdir::WalkDir;

/// The text of every file with one of these extensions, in these folders of the workspace.
fn sources(folders: &[&str], extensions: &[&str]) -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let files = folders
        .iter()
        .flat_map(|folder| WalkDir::new(root.join(folder)))
        .map(|entry| entry.unwrap().into_path());
    files
        .filter(|file| file.components().all(|part| part.as_os_str() != "tests"))
        .filter(|file| extensions.iter().any(|wanted| file.extension().is_some_and(|found| found == *wanted)))
        .map(|file| fs::read_to_string(file).unwrap())
        .collect()
}

fn captured(pattern: &str, texts: &[String]) -> BTreeSet<String> {
    let pattern = Regex::new(pattern).unwrap();
    texts.iter().flat_map(|text| pattern.captures_iter(text)).map(|found| found[1].to_owned()).collect()
}

#[test]
fn every_id_is_defined_once_and_used() {
    let catalogues = sources(&["crates/words/catalogues/en"], &["ftl"]);
    let mut defined = BTreeSet::new();
    for text in &catalogues {
        let resource =
            parser::parse(text.as_str()).unwrap_or_else(|(_, errors)| panic!("{errors:?} in\n{text:.200}"));
        for entry in resource.body {
            if let Entry::Message(message) = entry {
                assert!(defined.insert(message.id.name.to_owned()), "{} is defined twice", message.id.name);
            }
        }
    }
    let in_scripts =
        captured(r#"(?:[^\w.#]|\.\.\.)say(?:Parts)?\(\s*"([^"]*)""#, &sources(&["crates"], &["js"]));
    let mut used = in_scripts.clone();
    used.extend(captured(r#"\bphrase!\(\s*"([^"]*)""#, &sources(&["crates", "src"], &["rs"])));
    used.extend(captured(r#""([^"]*)"\|(?:say|with)\b"#, &sources(&["crates"], &["html"])));
    used.extend(captured(r"\{\s*([a-z][\w-]*)\s*\}", &catalogues));

    let missing: Vec<_> = used.difference(&defined).collect();
    let unused: Vec<_> = defined.difference(&used).collect();
    assert!(missing.is_empty() && unused.is_empty(), "missing: {missing:?}\nunused: {unused:?}");
    for id in in_scripts {
        assert!(Language::ENGLISH.outline(&id).is_some(), "{id} uses a feature of Fluent that pages lack");
    }
}

#[test]
fn lists_of_every_length_read_as_prose() {
    let list = |count| Language::ENGLISH.say(&Phrase::all_of(["a1", "b2", "c3", "d4"].iter().take(count)));
    assert_eq!([0, 1, 2, 4].map(list), ["", "a1", "a1 and b2", "a1, b2, c3 and d4"]);
}

#[test]
fn the_pseudo_language_disguises_the_catalogue_and_leaves_users_text() {
    assert_eq!(Language::PSEUDO.say(&Phrase::all_of(["Ann", "{ $item }"])), "Ann áñð { $item }");
}

#[test]
fn only_a_reader_who_asks_for_the_pseudo_language_gets_it() {
    for accepted in ["", "*", "en", "en-GB,en;q=0.9", "en-Latn-ZA", "ja", "??;;,,", "fr, en-US"] {
        assert_eq!(Language::negotiate(accepted), Language::ENGLISH, "{accepted}");
    }
    assert_eq!(Language::negotiate("en-XA,en;q=0.9"), Language::PSEUDO);
    assert_eq!("xx".parse::<Language>().unwrap_err().to_string(), r#"there is no language "xx": use en"#);
}
