//! Lists the guide's files for `include_str!`, so that adding a lesson takes no Rust and no build reads the disk.

use std::{env, error::Error, fmt::Write, fs, path::PathBuf};

use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=lessons");
    let mut list = String::new();
    for entry in WalkDir::new("lessons").sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "md" || extension == "json") {
            let name = path.strip_prefix("lessons")?.to_string_lossy().replace('\\', "/");
            writeln!(
                list,
                r#"({name:?}, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/lessons/", {name:?}))),"#
            )?;
        }
    }
    Ok(fs::write(PathBuf::from(env::var("OUT_DIR")?).join("lessons.rs"), format!("&[{list}]"))?)
}
