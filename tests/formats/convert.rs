//! `outflank convert`, and the sample files in `samples/`.

use std::fs;

use crate::{fixture, outflank, outflank_reading};

const GAME: &str = "[Event \"Club night\"]\n[Black \"Ann\"]\n[White \"Bob\"]\n[BlackElo \"1500\"]\n[TimeControl \"300\"]\n\
    [Termination \"resignation\"]\n1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. e3 0-1";

fn converted(input: &str, options: &[&str]) -> String {
    let run = outflank(&[&["convert", input], options].concat());
    assert_eq!((run.status, run.err.as_str()), (Some(0), ""));
    run.out
}

#[test]
fn each_format_has_the_layout_that_its_readers_need() {
    let all =
        ["transcript", "obf", "ggf", "sgf", "pgn"].map(|format| converted(GAME, &["--to", format])).concat();
    insta::assert_snapshot!(all, @r#"
    d3c3b3b2f5a3a1c1e3
    X-O------O------OOOOO------XX------XXX-------------------------- X;
    (;GM[Othello]PC[]PB[Ann]PW[Bob]RB[1500]RE[-64.000:r]TI[05:00]TY[8]BO[8 ---------------------------O*------*O--------------------------- *]B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]B[PA]W[E3];)
    (;FF[4]GM[2]CA[UTF-8]SZ[8]EV[Club night]PB[Ann]PW[Bob]BR[1500]TM[300]RE[W+R]AB[e4][d5]AW[d4][e5]PL[B];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1];W[e3])
    [Event "Club night"]
    [Site "?"]
    [Date "????.??.??"]
    [Black "Ann"]
    [White "Bob"]
    [Result "0-1"]
    [Time "?"]
    [BlackElo "1500"]
    [WhiteElo "0"]
    [TimeControl "300"]
    [Termination "resignation"]

    1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. -- e3 0-1
    "#);
}

#[test]
fn a_format_without_variations_says_what_it_leaves_out() {
    let study = "(;GM[2];B[f5]C[Usual.](;W[d6])(;W[f6]))";
    assert!(converted(study, &["--to", "sgf"]).ends_with(";B[f5]C[Usual.](;W[d6])(;W[f6]))\n"));
    assert!(converted(study, &["--to", "sgf", "--main-line"]).ends_with(";B[f5];W[d6])\n"));
    assert_eq!(converted(study, &["--to", "transcript", "--main-line"]), "f5d6\n");
    let run = outflank(&["convert", study, "--to", "ggf"]);
    assert_eq!((run.status, run.err.lines().count()), (Some(0), 2));
    assert!(run.err.contains("variation") && run.err.contains("comment"), "{}", run.err);
}

#[test]
fn games_can_be_turned_and_cut() {
    assert_eq!(
        converted("e6f4c3\n\nc4e3f6\n\nd3c5f6\n\nf5d6c3", &["--to", "transcript", "--f5"]),
        "f5d6c3\n".repeat(4)
    );
    assert_eq!(converted(GAME, &["--to", "transcript", "--moves", "2"]), "d3c3\n");
    let position = converted("f5d6c3", &["--to", "transcript", "--position"]);
    assert_eq!(position, "------------------X--------XX------OXX-----O-------------------- O\n");
}

#[test]
fn games_that_could_continue_each_other_are_kept_apart() {
    let lines = converted("id,moves\n1,f5d6\n2,c4\n3,f5f6", &["--to", "transcript"]);
    assert_eq!(lines, "f5d6\n\nc4\nf5f6\n");
    assert_eq!(outflank(&["replay", &lines, "--json"]).moves(), ["f5d6", "c4", "f5f6"]);
    let first_moves = converted("f5d6\n\nf5f6\n\nc4e3", &["--to", "transcript", "--moves", "1"]);
    assert_eq!(outflank(&["replay", &first_moves, "--json"]).moves(), ["f5", "f5", "c4"]);
}

#[test]
fn obf_keeps_its_scores_and_a_side_that_must_pass() {
    let line = "X-O------O------OOXX-------XX------XXX-------------------------- X; PA:+4; +4;\n";
    assert_eq!(converted(line, &["--to", "obf"]), line);
}

#[test]
fn several_games_make_one_picture() {
    let sheet = converted("f5d6\nf5f6", &["--to", "svg"]);
    assert_eq!((sheet.matches("<svg").count(), sheet.matches("<g transform").count()), (1, 2));
    let refused = outflank(&["convert", &"f5d6\n".repeat(301), "--to", "svg"]);
    assert!(refused.status == Some(1) && refused.out.is_empty() && refused.err.contains("300"));
    assert_eq!(outflank(&["convert", "f5d6\nf5f6", "--to", "svg", "--json"]).objects().len(), 2);
}

#[test]
fn every_sample_survives_every_format() {
    for sample in fs::read_dir(fixture("samples")).unwrap() {
        let path = sample.unwrap().path();
        let path = path.to_str().unwrap();
        let boards =
            |run: crate::Run| run.objects().iter().map(|object| object["board"].clone()).collect::<Vec<_>>();
        let original = boards(outflank(&["replay", "--json", path]));
        assert!(!original.is_empty(), "{path}");
        for format in ["transcript", "obf", "ggf", "pgn", "sgf"] {
            let again = outflank_reading(converted(path, &["--to", format]), &["replay", "--json", "-"]);
            assert_eq!(boards(again), original, "{path} as {format}");
        }
    }
}
