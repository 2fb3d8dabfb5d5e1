//! What a page's script needs beside itself, found by reading its source: other modules, and words.

use std::collections::BTreeMap;

use super::assets::{asset, source};
use crate::language;

/// Biome ends every static import, and no comment, with this.
const STATIC_IMPORT: &str = ".js\";";
const DYNAMIC_IMPORT: &str = ".js\")";

/// The addresses of the modules that a script imports, directly or not. A page that lists them gets them all in
/// one round trip, instead of one for each level of imports.
pub(crate) fn imports(script: &str) -> Vec<String> {
    modules(script, &[STATIC_IMPORT]).keys().filter(|path| *path != script).map(|path| asset(path)).collect()
}

/// The messages that a script can say, in the reader's language, as JSON that is safe inside a `<script>`.
pub(crate) fn words(script: &str) -> String {
    let (modules, language) = (modules(script, &[STATIC_IMPORT, DYNAMIC_IMPORT]), language::current());
    let calls = modules
        .values()
        .flat_map(|text| ["say(", "sayParts("].map(|call| text.split(call).skip(1)))
        .flatten();
    let ids = calls.filter_map(|arguments| arguments.trim_start().strip_prefix('"')?.split('"').next());
    let messages = ids.filter_map(|id| Some((id, language.outline(id)?)));
    messages.collect::<serde_json::Value>().to_string().replace('<', "\\u003c")
}

/// By path, the source of a script and of all that it reaches through imports with these endings.
fn modules(script: &str, endings: &[&str]) -> BTreeMap<String, String> {
    let (mut found, mut unread) = (BTreeMap::new(), vec![script.to_owned()]);
    while let Some(path) = unread.pop() {
        if !found.contains_key(&path)
            && let Some(text) = source(&path)
        {
            let imports = endings.iter().flat_map(|ending| {
                text.split_inclusive(ending).filter_map(move |part| part.strip_suffix(ending))
            });
            unread.extend(imports.filter_map(|before| imported_path(&path, before)));
            found.insert(path, text);
        }
    }
    found
}

/// The module whose relative path, less its extension, ends this text.
fn imported_path(importer: &str, text: &str) -> Option<String> {
    let (_, relative) = text.rsplit_once('"')?;
    let (folder, _) = importer.rsplit_once('/')?;
    let (folder, name) = match relative.strip_prefix("../") {
        Some(name) => (folder.rsplit_once('/')?.0, name),
        None => (folder, relative.strip_prefix("./")?),
    };
    Some(format!("{folder}/{name}.js"))
}
