//! Joins the files of the catalogue into one text to embed, so that adding a file takes no Rust.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=catalogues");
    let mut files =
        fs::read_dir("catalogues/en")?.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    files.retain(|file| file.extension().is_some_and(|extension| extension == "ftl"));
    files.sort();
    let texts = files.iter().map(fs::read_to_string).collect::<Result<Vec<_>, _>>()?;
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("en.ftl"), texts.join("\n"))?)
}
