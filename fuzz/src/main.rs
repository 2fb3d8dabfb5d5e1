//! A target for each parser, chosen by the variable `PARSER`, so that all share one build.

#![no_main]

// The protocols belong to the binary, so their modules are compiled in here.
#[allow(dead_code)]
#[path = "../../src"]
mod command_line {
    pub(crate) mod diagram;
    pub(crate) mod exit;
    pub(crate) mod gtp;
    pub(crate) mod lines;
    pub(crate) mod nboard;
    pub(crate) mod search;
    pub(crate) mod words;
}
mod targets;

use std::{env, sync::LazyLock};

use command_line::*;

static PARSER: LazyLock<String> = LazyLock::new(|| env::var("PARSER").expect("PARSER names a target"));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The reader tells a format by how it begins, so each target keeps to its own beginning.
    let after = |beginning: &[u8]| targets::games(&[beginning, bytes].concat());
    match PARSER.as_str() {
        "transcript" | "board" | "diagram" => after(b""),
        "ggf" => after(b"(;GM[Othello]"),
        "sgf" => after(b"(;FF[4]"),
        "pgn" => after(b"[Event "),
        "json" => after(b"{"),
        "table" => after(b"date,"),
        "wthor" => after(&[20, 24, 3, 9]),
        "link" => targets::link(&String::from_utf8_lossy(bytes)),
        "gtp" => gtp::converse(targets::quick_bot(), bytes, std::io::sink()).expect("nothing is written"),
        "nboard" => targets::nboard(bytes),
        "lesson" => targets::lesson(&String::from_utf8_lossy(bytes)),
        "book" => drop(outflank_engine::Book::from_bytes(bytes)),
        "roster" => targets::roster(&String::from_utf8_lossy(bytes)),
        other => panic!("there is no target called {other}"),
    }
});
