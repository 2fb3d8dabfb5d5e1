use crate::support::{BLACK_PASSES, ENDGAME, Running, feed, run};

fn screens(args: &[&str], typed: &str) -> String {
    feed(&[&["play"], args].concat(), typed.replace(' ', "\n")).ok().stdout
}

#[test]
fn a_whole_game_against_a_bot_ends_with_a_result_and_its_moves() {
    let mut game = Running::start(&["play", "--level", "1", "--color", "white", "--balanced", "--seed", "1"]);
    loop {
        let prompt =
            game.stdout.until(|line| line.contains(" to move: ") || line.contains("new, undo or quit"));
        let Some(squares) = prompt.last().unwrap().strip_prefix("White to move: ") else { break };
        game.send(&squares[..2]);
    }
    let farewell = game.close_input().ok().stdout;
    let (_, moves) = farewell.split_once("outflank review --prescribed 8 ").unwrap();
    assert!(crate::support::game(moves).outcome().is_some());
}

#[test]
fn mistakes_are_explained_and_undo_takes_back_the_reply_too() {
    let text = screens(&["--seed", "1"], "undo a1 d4 zz F5 undo quit");
    for expected in [
        "no move to take back",
        "a1 would not turn",
        "d4 is already taken",
        "\"zz\" is no square",
        "Took back f5",
    ] {
        assert!(text.contains(expected), "{expected:?} is not in {text}");
    }
    assert!(text.ends_with("Black to move: d3 c4 f5 e6\n> \n"), "{text}");
    assert!(!text.contains('\x1b'));
}

#[test]
fn passes_hints_and_results_are_announced() {
    assert!(
        screens(&["--two-players", "--from", &BLACK_PASSES[..14]], "c1")
            .contains("Black had no move and passed.")
    );
    let advice = screens(&["--two-players", "--from", ENDGAME], "hint");
    assert!(advice.lines().any(|line| line.starts_with("Hint: ") && line.contains("b7 ")), "{advice}");
    let wipe_out = screens(&["--two-players"], "d3 c3 b3 d2 e1 d6 d7 e3 f4");
    assert!(wipe_out.contains("Black won 13-0 (64-0 with the empty squares)."), "{wipe_out}");
}

#[test]
fn a_bad_start_or_level_names_its_cause() {
    run(&["play", "--from", "f5a1"]).fails(1, "a1");
    run(&["play", "--level", "11"]).fails(2, "1 to 10");
}

#[test]
fn the_parting_command_resumes_with_the_same_players() {
    for players in [&["--level", "2", "--color", "white"][..], &["--two-players"]] {
        let text = screens(&[players, &["--from", "f5"]].concat(), "quit");
        assert!(text.ends_with(&format!("outflank play {} --from f5\n", players.join(" "))), "{text}");
    }
}

#[test]
fn a_game_goes_on_from_a_file_that_holds_just_one() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.pgn");
    let path = file.to_str().unwrap();
    run(&["play", "--from", path]).fails(1, "no such file");
    std::fs::write(path, "[Black \"Ann\"]\n1. f5 d6 *\n").unwrap();
    assert!(screens(&["--from", path], "quit").contains("Moves: f5d6\n"));
    std::fs::write(path, "f5d6\nf5f6\n").unwrap();
    run(&["play", "--from", path]).fails(1, "several games");
}
