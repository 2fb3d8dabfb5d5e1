//! The commands that write the guide's generated files.

pub(crate) mod figures;
mod maxims;
pub(crate) mod punishments;

use std::{fs, path::Path};

use anyhow::Context;

const GENERATED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../coach/lessons/generated");

fn write_generated(name: &str, content: &impl serde::Serialize) -> anyhow::Result<()> {
    let path = Path::new(GENERATED).join(name);
    fs::write(&path, serde_json::to_string_pretty(content)? + "\n")
        .with_context(|| format!("cannot write {}", path.display()))?;
    eprintln!("Wrote crates/coach/lessons/generated/{name}");
    Ok(())
}
