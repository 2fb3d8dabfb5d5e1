//! The `INPUT` convention, exit statuses, and the commands of the frame.

use std::{
    fs,
    io::Read,
    process::{Command, Stdio},
};

use assert_cmd::cargo::cargo_bin_cmd;

use crate::{Run, outflank, outflank_reading};

#[test]
fn perft_prints_the_count_alone() {
    assert_eq!(outflank(&["perft", "0"]).out, "1\n");
    assert_eq!(outflank(&["perft", "10"]).out, "24571284\n");
    assert_eq!(outflank(&["perft", "6", "--json"]).objects()[0]["leaves"], 8200);
}

#[test]
fn the_version_names_the_weights_and_the_instruction_set() {
    let weights = outflank_engine::weights_version();
    let instructions = outflank_rules::kernel::InstructionSet::detect().name();
    let expected = format!("outflank {} (weights {weights}, {instructions})\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(outflank(&["--version"]).out, expected);
}

#[test]
fn bad_usage_has_status_2() {
    let mistakes: [&[&str]; 6] = [
        &["replay"],
        &["replay", "--jsno", "f5"],
        &["convert", "f5", "--to", "doc"],
        &["perft", "-1"],
        &["perft", "99"],
        &["frobnicate"],
    ];
    for arguments in mistakes {
        let run = outflank(arguments);
        assert_eq!((run.status, run.out.as_str()), (Some(2), ""), "{arguments:?}");
    }
}

#[test]
fn an_existing_file_wins_over_text() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("f5d6"), "c4e3").unwrap();
    let run = Run::of(cargo_bin_cmd!("outflank").current_dir(&folder).args(["replay", "--json", "f5d6"]));
    assert_eq!(run.moves(), ["c4e3"]);
}

#[test]
fn a_missing_path_is_not_read_as_text() {
    for path in
        ["game.pgn", "f5d6.txt", "games/final", "games/f5d6", "./f5d6", "my games/round 1.sgf", "club[1].pgn"]
    {
        let run = outflank(&["replay", path]);
        assert_eq!((run.status, run.err), (Some(1), format!("error: {path}: no such file\n")));
    }
}

#[test]
fn moves_need_no_quotes() {
    assert_eq!(outflank(&["replay", "f5", "d6", "--json"]).moves(), ["f5d6"]);
    assert_eq!(outflank(&["replay", "f5/d6/c3", "--json"]).moves(), ["f5d6c3"]);
    let board = "---------------------------OX------XO---------------------------";
    assert_eq!(outflank(&["replay", board, "O", "--json"]).objects()[0]["to_move"], "white");
}

#[test]
fn a_folder_is_its_files_and_one_game_can_be_chosen() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.txt"), "f5d6\nf5f5\n").unwrap();
    fs::write(folder.path().join("b.sgf"), "(;GM[2];B[c4])").unwrap();
    let path = folder.path().to_str().unwrap();

    let all = outflank(&["replay", path, "--json"]);
    assert_eq!((all.status, all.moves()), (Some(1), vec!["f5d6".into(), "c4".into()]));
    assert!(all.err.contains("a.txt: line 2, move 2") && all.err.contains("1 of 3"), "{}", all.err);

    let third = outflank(&["replay", path, "--json", "--game", "3"]);
    assert_eq!((third.status, third.moves()), (Some(0), vec!["c4".into()]));
    assert!(outflank(&["replay", path, "--game", "4"]).err.contains("the input has 3"));
}

#[test]
fn replay_draws_the_board_and_names_the_opening() {
    insta::assert_snapshot!(outflank(&["replay", "Club night\nBlack: Ann\nc4e3f6e6f5"]).out, @r"
    Club night
      a b c d e f g h
    1 - - - - - - - -
    2 - - - - - - - -
    3 - - - - O - - -
    4 - - X X O - - -
    5 - - - X X X - -
    6 - - - - O X - -
    7 - - - - - - - -
    8 - - - - - - - -
    Black (X)  6  Ann
    White (O)  3
    Moves:    c4e3f6e6f5
    Opening:  Tiger
    To move:  White
    Legal:    b3 b4 g4 c5 c6 g6
    ");
    assert!(outflank(&["replay", "d3c3b3b2f5a3a1c1"]).out.contains("White, as Black must pass"));
    assert!(outflank(&["replay", "e6f4e3f6g5d6e7f5c5"]).out.contains("Black wins 64–0"));
}

#[test]
fn names_cannot_steer_the_terminal() {
    let run = outflank_reading("[Black \"\u{1b}[2JAnn\"]\n1. f5", &["replay", "-"]);
    assert!(run.out.contains("Ann") && !run.out.contains('\u{1b}'));
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let games = folder.path().join("games.txt");
    fs::write(&games, "e6f4e3f6g5d6e7f5c5\n".repeat(20_000)).unwrap();
    for arguments in [&["replay"][..], &["replay", "--json"], &["convert", "--to", "pgn"]] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_outflank"));
        let mut child = command
            .args(arguments)
            .arg(&games)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments:?}");
    }
}

#[test]
fn completions_and_manual_pages_cover_the_commands() {
    assert!(outflank(&["completions", "bash"]).out.contains("convert"));
    let page = outflank(&["man"]).out;
    assert!(page.contains(".TH outflank") && page.contains(".nf\nExamples:"), "{page}");
    let folder = tempfile::tempdir().unwrap();
    outflank(&["man", "--into", folder.path().to_str().unwrap()]);
    assert!(fs::read_to_string(folder.path().join("outflank-convert.1")).unwrap().contains("transcript"));
}
