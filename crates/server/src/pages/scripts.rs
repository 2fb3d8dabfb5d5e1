//! What a page's script needs beside itself, found by reading its source: other modules, and words.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, Mutex},
};

use super::assets::{ARE_FIXED, asset, source};
use crate::{language, sync::lock};

/// Biome ends every static import, and no comment, with this.
const STATIC_IMPORT: &str = ".js\";";
const DYNAMIC_IMPORT: &str = ".js\")";

/// What a page sends along with a script: the modules to preload, and the messages that it may say.
struct Needs {
    imports: Vec<String>,
    message_ids: BTreeSet<String>,
}

impl Needs {
    fn of(script: &str) -> Arc<Needs> {
        static KNOWN: Mutex<BTreeMap<String, Arc<Needs>>> = Mutex::new(BTreeMap::new());

        let read = || Arc::new(Needs::read(script));
        if *ARE_FIXED { lock(&KNOWN).entry(script.to_owned()).or_insert_with(read).clone() } else { read() }
    }

    fn read(script: &str) -> Needs {
        let imports = modules(script, &[STATIC_IMPORT]).into_keys().filter(|path| path != script);
        let reached = modules(script, &[STATIC_IMPORT, DYNAMIC_IMPORT]);
        let calls = reached
            .values()
            .flat_map(|text| ["say(", "sayParts("].map(|call| text.split(call).skip(1)))
            .flatten();
        let ids = calls.filter_map(|arguments| arguments.trim_start().strip_prefix('"')?.split('"').next());
        Needs {
            imports: imports.map(|path| asset(&path)).collect(),
            message_ids: ids.map(str::to_owned).collect(),
        }
    }
}

/// The addresses of the modules that a script imports, directly or not. A page that lists them gets them all in
/// one round trip, instead of one for each level of imports.
pub(crate) fn imports(script: &str) -> Vec<String> {
    Needs::of(script).imports.clone()
}

/// The messages that a script can say, in the reader's language, as JSON that is safe inside a `<script>`.
pub(crate) fn words(script: &str) -> String {
    let (needs, language) = (Needs::of(script), language::current());
    let messages = needs.message_ids.iter().filter_map(|id| Some((id, language.outline(id)?)));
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
