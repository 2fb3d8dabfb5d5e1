//! The commands in the pseudo-language, where any text that is not from the catalogue keeps its plain letters.

use outflank_rules::{Position, Transcript};

use crate::{outflank, outflank_reading};

const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
const ENDGAME: &str = "OOOOOOOXOOXXXOXXOXOOOXOXOXOOXXOXOXOXOXOXOXXXXOOXOXXOOO---XXXXX-- X";

/// Fails on any word but squares, boards, the text of the command itself, and those that are `allowed`.
fn assert_worded(input: &str, arguments: &[&str], allowed: &str) {
    let run = outflank_reading(input, &[arguments, &["--lang", "en-XA"]].concat());
    let text = format!("{}\n{}", run.out, run.err);
    let given = format!("{input} {} {allowed}", arguments[1..].join(" "));
    let words =
        |text: &str| text.split(|c: char| !c.is_alphanumeric()).map(str::to_owned).collect::<Vec<_>>();
    let is_english = |word: &String| {
        let letters = word.chars().filter(char::is_ascii_alphabetic).count();
        letters > 1 && word.parse::<Transcript>().is_err() && !word.chars().all(|c| "XO".contains(c))
    };
    let english: Vec<_> =
        words(&text).into_iter().filter(|word| is_english(word) && !words(&given).contains(word)).collect();
    assert!(
        english.is_empty() && !text.is_ascii() && run.status != Some(2),
        "{arguments:?} says {english:?} in\n{text}"
    );
}

#[test]
fn every_case_of_reading_is_answered_without_english() {
    for name in ["pasted", "rules", "transcripts", "positions", "records"] {
        for row in crate::cases::rows(name)
            .iter()
            .filter(|row| row["expect"].is_null() || row["note_names"].is_string())
        {
            assert_worded(row["input"].as_str().unwrap(), &["replay", "-"], "");
        }
    }
}

#[test]
fn replaying_and_converting_leave_no_english() {
    for game in [
        "f5d6c3d3c4 40-24",
        "d3c3b3b2f5a3a1c1",
        WIPE_OUT,
        "(;GM[2]RE[W+T];B[f5])",
        &format!("{} f5f4", Position::START),
    ] {
        assert_worded(game, &["replay", "-"], "");
    }
    assert_worded("", &["replay", "nowhere.pgn"], "");
    assert_worded("f5d6", &["replay", "-", "--game", "2"], "");
    let study = "(;GM[2]DT[03/04/2024];B[f5]C[x](;W[d6])(;W[f6])(;W[a1]))";
    assert_worded(study, &["convert", "-", "--to", "obf"], "");
    assert_worded(study, &["convert", "-", "--to", "sgf"], "FF CA UTF SZ AB AW PL");
    let picture = outflank(&["convert", WIPE_OUT, "--to", "svg", "--lang", "en-XA"]).out;
    assert!(["Black", "White", "wins", "against"].iter().all(|word| !picture.contains(word)), "{picture}");
}

#[test]
fn searching_leaves_no_english() {
    assert_worded(&format!("{ENDGAME}; +62;\n{WIPE_OUT}\n{ENDGAME}; H7:-62;"), &["solve", "-"], "");
    for game in ["f5", "d3c3b3b2f5a3a1c1", ENDGAME, WIPE_OUT] {
        assert_worded(game, &["analyze", "-", "--depth", "2"], "");
    }
    assert_worded("", &["match", "1", "2", "--games", "2", "--sprt", "0,10"], "LLR");
}

#[test]
fn playing_leaves_no_english() {
    let way_back = "outflank play review level color black from two players";
    assert_worded("help\n?\n\na1\npass\nxyz\nundo\nf5\nundo\nnew\nf5\n", &["play", "--seed", "1"], way_back);
    assert_worded("c1\n", &["play", "--two-players", "--from", "d3c3b3b2f5a3a1"], way_back);
    assert_worded("c5\nhint\n", &["play", "--level", "classic", "--from", &WIPE_OUT[..16]], way_back);
}

#[test]
fn json_is_english_unless_a_language_is_asked_for() {
    let opening = |more: &[&str]| {
        outflank(&[more, &["replay", "f5d6", "--json"]].concat()).objects()[0]["opening"].clone()
    };
    assert_eq!([opening(&[]), opening(&["--lang", "en"])], ["Perpendicular"; 2]);
    assert!(!opening(&["--lang", "en-XA"]).as_str().unwrap().is_ascii());
    let unknown = outflank(&["replay", "f5", "--lang", "xx"]);
    assert!(unknown.status == Some(2) && unknown.err.contains("use en"));
}

#[test]
fn reviewing_leaves_no_english() {
    assert_worded(
        &format!("[Black \"Ann\"]\n[White \"Bo\"]\n\n{WIPE_OUT}"),
        &["review", "-", "--prescribed", "1"],
        "",
    );
    assert_worded(ENDGAME, &["review", "-"], "outflank analyze");
}
