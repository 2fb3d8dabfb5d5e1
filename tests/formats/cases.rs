//! The rows of `cases/*.jsonl`. Each gives `input`, or the bytes of `input_base64`, to `outflank replay --json`.
//!
//! `expect` has fields of the one object printed, or is a list for several. `error_names` is part of the message of
//! a run that fails, and `note_names` part of a notice.

use std::fs;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use crate::{Run, fixture, outflank, outflank_reading};

pub(crate) fn rows(name: &str) -> Vec<Value> {
    let text = fs::read_to_string(fixture(&format!("cases/{name}.jsonl"))).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn passes(row: &Value, run: &Run) -> bool {
    let expected = match &row["expect"] {
        Value::Null => &[],
        Value::Array(several) => several.as_slice(),
        one => std::slice::from_ref(one),
    };
    let printed = run.objects();
    let has_fields = |(expected, printed): (&Value, &Value)| {
        expected.as_object().unwrap().iter().all(|(field, value)| printed[field] == *value)
    };
    let says_enough = match row["error_names"].as_str().or(row["note_names"].as_str()) {
        Some(part) => run.err.contains(part),
        None => run.err.is_empty() || row["what"].as_str().unwrap().contains("standard error"),
    };
    run.status == Some(row["error_names"].is_string().into())
        && says_enough
        && printed.len() == expected.len()
        && expected.iter().zip(&printed).all(has_fields)
}

fn check(name: &str, run: impl Fn(&str) -> Run) {
    let rows = rows(name);
    let runs = rows.iter().map(|row| match row["input_base64"].as_str() {
        Some(bytes) => {
            (row, outflank_reading(BASE64_STANDARD.decode(bytes).unwrap(), &["replay", "-", "--json"]))
        }
        None => (row, run(row["input"].as_str().unwrap())),
    });
    let failed = runs.filter(|(row, run)| !passes(row, run));
    let failures: Vec<String> = failed.map(|(row, run)| format!("{}: {run:?}", row["what"])).collect();
    assert!(!rows.is_empty() && failures.is_empty(), "{}", failures.join("\n"));
}

fn as_argument(input: &str) -> Run {
    outflank(&["replay", input, "--json"])
}

#[test]
fn rules() {
    check("rules", as_argument);
}

#[test]
fn pasted() {
    check("pasted", as_argument);
}

#[test]
fn transcripts() {
    check("transcripts", as_argument);
}

#[test]
fn positions() {
    check("positions", as_argument);
}

#[test]
fn records() {
    check("records", as_argument);
}

#[test]
fn reading() {
    check("reading", |input| outflank_reading(input, &["replay", "-", "--json"]));
}

#[test]
fn every_case_reads_the_same_as_notepad_saves_it() {
    for name in ["pasted", "transcripts", "positions", "records", "reading"] {
        check(name, |input| {
            let text = format!("\u{feff}{}\r\n", input.replace("\r\n", "\n").replace('\n', "\r\n"));
            let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            outflank_reading(bytes, &["replay", "-", "--json"])
        });
    }
}

#[test]
fn the_mirrored_start_is_announced() {
    assert!(as_argument("c5e6f3e3f4").err.contains("mirrored start"));
}
