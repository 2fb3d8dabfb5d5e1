use outflank_rules::Game;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

use crate::support::{BLACK_PASSES, ENDGAME, Running, WIPE_OUT, feed, game, garbage};

/// With time enough that an endgame is solved however busy the machine is.
fn replies(commands: impl Into<Vec<u8>>) -> Vec<String> {
    replies_within("60000", commands)
}

/// The replies to these commands, without the empty line that ends each.
fn replies_within(move_time: &str, commands: impl Into<Vec<u8>>) -> Vec<String> {
    let finished = feed(&["gtp", "--move-time", move_time, "--threads", "1", "--hash", "1"], commands).ok();
    assert!(finished.stdout.ends_with("\n\n") && finished.stderr.is_empty());
    finished.stdout.split_terminator("\n\n").map(|reply| reply.trim_end().to_owned()).collect()
}

fn plays(transcript: &str) -> String {
    game(transcript)
        .turns()
        .iter()
        .map(|turn| format!("play {} {}\n", turn.color, turn.square))
        .collect::<Vec<_>>()
        .concat()
}

/// Checks each command's reply, once the moves of the transcript have been played.
#[track_caller]
fn expect_after(transcript: &str, dialogue: &[(&str, &str)]) {
    let opening = if transcript.is_empty() { String::new() } else { plays(transcript) };
    let (commands, expected): (Vec<_>, Vec<_>) = dialogue.iter().copied().unzip();
    let replies = replies(opening.clone() + &commands.join("\n"));
    assert_eq!(replies, [vec!["="; opening.lines().count()], expected].concat());
}

#[test]
fn the_handshake_is_what_quarry_needs() {
    expect_after(
        "",
        &[
            ("protocol_version", "= 2"),
            ("\n# comment\n7 name # comment\r", "=7 Outflank"),
            ("known_command list_games", "= true"),
            ("known_command fly", "= false"),
            ("list_games", "= Othello"),
            ("set_game Othello", "="),
            ("set_game Go", "? unsupported game"),
            ("boardsize\t8", "="),
            ("8 boardsize 10", "?8 unacceptable size"),
            ("fly", "? unknown command"),
            ("time_settings 300 0 0", "="),
            ("time_left white 299 0", "="),
            ("quit\nname", "="),
        ],
    );
    let listed = replies("list_commands").remove(0);
    assert!(listed.starts_with("= protocol_version\n") && listed.contains("\nlist_games\n"), "{listed}");
}

#[test]
fn refused_moves_change_nothing() {
    expect_after(
        "",
        &[
            ("play white f5", "? illegal move"),
            ("play black a1", "? illegal move"),
            ("play black pass", "? illegal move"),
            ("play black j9", "? syntax error"),
            ("play red f5", "? syntax error"),
            ("genmove white", "? wrong color"),
            ("undo", "? cannot undo"),
            ("final_score", "? cannot score"),
            ("PLAY B F5", "="),
        ],
    );
}

#[test]
fn a_forced_pass_may_be_stated_asked_for_or_left_out() {
    let plays_on = ("play w e3", "=");
    expect_after(BLACK_PASSES, &[plays_on]);
    expect_after(BLACK_PASSES, &[("genmove b", "= pass"), plays_on]);
    expect_after(BLACK_PASSES, &[("play b PASS", "="), ("undo", "="), plays_on]);
    expect_after(BLACK_PASSES, &[("play w pass", "? illegal move"), ("undo", "="), ("play w c1", "=")]);
}

#[test]
fn only_genmove_plays_its_move() {
    let dialogue = [
        ("reg_genmove w", "= b7"),
        ("genmove w", "= b7"),
        ("play w b7", "? illegal move"),
        ("undo", "="),
        ("play w b7", "="),
    ];
    expect_after(ENDGAME, &dialogue);
}

#[test]
fn the_final_score_gives_the_empty_squares_to_the_winner() {
    let dialogue = [
        ("final_score", "= B+64"),
        ("genmove w", "= pass"),
        ("komi 64", "="),
        ("final_score", "= 0"),
        ("komi 66.5", "="),
        ("final_score", "= W+2.5"),
        ("clear_board", "="),
        ("play b f5", "="),
    ];
    expect_after(WIPE_OUT, &dialogue);
}

#[test]
fn the_diagram_has_row_1_on_top() {
    let diagram = replies("play b d3\nshowboard").remove(1);
    assert!(diagram.contains("\n3 - - - X - - - -\n4 - - - X X - - -\n5 - - - X O - - -\n"), "{diagram}");
}

#[test]
fn the_clock_cuts_a_long_move_time_short() {
    let mut engine =
        Running::start(&["gtp", "--move-time", "86400000", "--no-book", "--threads", "1", "--hash", "4"]);
    engine.send("time_settings 1 0 0\n1 genmove b\ntime_settings 86400 0 0\ntime_left w 0 0\n2 genmove w");
    engine.stdout.until(|line| line.starts_with("=2 "));
    engine.close_input().ok();
}

#[test]
fn an_only_move_does_not_use_up_its_time() {
    let mut early_games = (0..).map(|seed| {
        let (mut game, mut random) = (Game::new(), Xoshiro256PlusPlus::seed_from_u64(seed));
        for _ in 0..8 {
            game.play(game.position().legal_moves().iter().choose(&mut random).unwrap()).unwrap();
        }
        game
    });
    let game = early_games.find(|game| game.position().legal_moves().count() == 1).unwrap();
    let mut engine = Running::start(&["gtp", "--move-time", "86400000", "--no-book", "--hash", "4"]);
    engine.send(&format!("{}1 genmove {}", plays(&game.transcript()), game.position().side()));
    let reply = engine.stdout.until(|line| line.starts_with("=1")).pop().unwrap();
    assert_eq!(reply, format!("=1 {}", game.position().legal_moves()));
}

#[test]
fn garbage_gets_well_formed_replies() {
    let commands =
        ["play", "genmove", "undo", "komi", "boardsize", "time_settings", "time_left", "showboard", "12", ""];
    let replies = replies_within("5", [garbage(&commands), b"1 name".to_vec()].concat());
    assert!(replies.iter().all(|reply| reply.starts_with(['=', '?'])));
    assert_eq!(replies.last().unwrap(), "=1 Outflank");
}
