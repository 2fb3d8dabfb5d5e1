use outflank_notation::{Format, Record};

use crate::support::{BLACK_PASSES, ENDGAME, Running, feed, game, garbage};

const START: &str = "BO[8 ---------------------------O*------*O--------------------------- *]";
/// [`BLACK_PASSES`], without the pass.
const BEFORE_PASS: &str = "B[D3]W[C3]B[B3]W[B2]B[F5]W[A3]B[A1]W[C1]";

fn set_game(clock: &str, moves: &str) -> String {
    format!("set game (;GM[Othello]PC[NBoard]PB[Ann]PW[Bob]RE[?]TI[{clock}]TY[8]{START}{moves};)")
}

fn engine(more: &[&str]) -> Running {
    let mut engine =
        Running::start(&[&["nboard", "--no-book", "--threads", "1", "--hash", "4"], more].concat());
    engine.send("nboard 2");
    engine
}

/// Sends the lines and `go`, and gives the move of the answer.
fn go(engine: &mut Running, lines: &str) -> String {
    engine.send(&format!("{lines}\ngo"));
    engine.stdout.until(|line| line.starts_with("=== ")).pop().unwrap()[4..6].to_owned()
}

#[track_caller]
fn assert_legal(transcript: &str, answer: &str) {
    game(transcript).play(answer.parse().unwrap()).unwrap();
}

#[test]
fn the_interfaces_opening_exchange_gets_a_pong_and_then_a_move() {
    let mut engine = engine(&[]);
    engine.send(&format!("{}\nset contempt 100\nset depth 8\nping 1\ngo", set_game("15:00", "")));
    let lines = engine.stdout.until(|line| line.starts_with("=== "));
    assert_eq!(lines[..2], ["set myname Outflank8", "pong 1"]);
    let answer: Vec<_> = lines.last().unwrap()[4..].split('/').collect();
    assert!(["D3", "C4", "F5", "E6"].contains(&answer[0]), "{answer:?}");
    assert!(
        answer.len() == 3 && answer[1..].iter().all(|number| number.parse::<f64>().is_ok()),
        "{answer:?}"
    );

    // The engine has not played its move, so Black may still choose.
    assert_legal("f5", &go(&mut engine, "move F5/0.00/0.1\nping 2"));
    engine.send("learn\nquit");
    let finished = engine.wait().ok();
    assert_eq!((finished.stdout.as_str(), finished.stderr.as_str()), ("learned", ""));
}

#[test]
fn a_ping_ends_the_search_before_it_and_not_the_one_behind_it() {
    let mut engine = engine(&[]);
    for (number, endless) in [(1, "hint 64"), (5, "go"), (9, "analyze")] {
        engine.send(&format!("{}\nset depth 60\nping {number}\n{endless}", set_game("0", "B[F5]")));
        engine.stdout.until(|line| line.starts_with("status "));
        engine.send(&format!("{}\nset depth 6\nping {}\nhint 1", set_game("0", "B[F5]W[D6]"), number + 2));
        engine.stdout.until(|line| line == format!("pong {}", number + 2));

        let lines = engine.stdout.until(|line| line == "status");
        let hints: Vec<_> = lines.iter().filter_map(|line| line.strip_prefix("search ")).collect();
        for hint in &hints {
            assert_legal("f5d6", &hint[..2]);
        }
        assert!(hints.last().unwrap().ends_with(" 0 6"), "{lines:?}");
        assert!(
            !lines.iter().any(|line| line.starts_with("===") || line.starts_with("analysis")),
            "{lines:?}"
        );
    }
}

#[test]
fn the_engine_passes_until_the_pass_has_been_made() {
    let mut engine = engine(&["--move-time", "5"]);
    assert_eq!(go(&mut engine, &set_game("0", BEFORE_PASS)), "PA");
    assert_legal(BLACK_PASSES, &go(&mut engine, "move PA"));
    assert_legal(BLACK_PASSES, &go(&mut engine, &set_game("0", &format!("{BEFORE_PASS}B[PA]"))));
    let pass_left_out = format!("{}\nmove E3", set_game("0", BEFORE_PASS));
    assert_legal(&format!("{BLACK_PASSES}e3"), &go(&mut engine, &pass_left_out));
}

#[test]
fn hints_in_an_endgame_are_exact() {
    let mut engine = engine(&[]);
    let set_up = Record::from(outflank_rules::Game::from_position(game(ENDGAME).position()));
    engine.send(&format!(
        "set depth 6\nset game {}\nhint 64",
        outflank_notation::write(&set_up, Format::Ggf).trim()
    ));
    let lines = engine.stdout.until(|line| line == "status");
    let exact =
        lines.iter().filter(|line| line.ends_with(" 0 100%")).map(|line| line.split(' ').collect::<Vec<_>>());
    let mut values: Vec<_> = exact.map(|words| format!("{} {}", &words[1][..2], words[2])).collect();
    values.sort();
    assert_eq!(values, ["B7 0.00", "C7 -22.00", "C8 -4.00", "G8 -2.00", "H2 -2.00"]);
}

#[test]
fn analysis_counts_passes_and_takes_blacks_side() {
    let mut engine = engine(&[]);
    let mut analyse = |moves: &str| {
        engine.send(&format!("set depth 2\n{}\nanalyze", set_game("0", moves)));
        let lines = engine.stdout.until(|line| line == "status");
        lines.iter().filter_map(|line| Some(line.strip_prefix("analysis ")?.to_owned())).collect::<Vec<_>>()
    };
    let with_pass = analyse(&format!("{BEFORE_PASS}B[PA]W[E3]"));
    assert!(with_pass.len() == 11 && with_pass[0].starts_with("10 "), "{with_pass:?}");
    assert_eq!(analyse("B[D3]W[C3]B[B3]W[D2]B[E1]W[D6]B[D7]W[E3]B[F4]")[..2], ["9 64.00", "8 64.00"]);
}

#[test]
fn the_clock_and_the_times_on_the_moves_bound_a_deep_search() {
    let mut engine = engine(&[]);
    engine.send("set depth 60");
    assert_legal("f5d6", &go(&mut engine, &set_game("99:00:00", "B[F5//356400]W[D6]")));
    assert_legal(
        "f5d6",
        &go(&mut engine, &format!("{}\nmove F5//356400\nmove D6", set_game("99:00:00", ""))),
    );
}

#[test]
fn the_end_of_input_ends_an_endless_search_with_an_answer() {
    let mut engine = engine(&[]);
    engine.send("set depth 60\ngo");
    assert!(engine.close_input().ok().stdout.contains("\n=== "));
}

#[test]
fn a_bad_game_or_move_is_reported_and_changes_nothing() {
    let mut engine = engine(&["--level", "2"]);
    engine.send(&format!("move F5\nmove A1\n{}\nping 1", set_game("0", "B[H8]")));
    let lines = engine.stdout.until(|line| line == "pong 1");
    assert_eq!(lines[0], "status Error: a1 would not turn any disc");
    assert!(lines[1].starts_with("status Error: "), "{lines:?}");
    assert_legal("f5", &go(&mut engine, ""));
}

#[test]
fn garbage_gets_only_lines_that_the_interface_knows() {
    let commands =
        ["set game", "set depth", "set", "move", "go", "hint", "ping", "analyze", "learn", "nboard", ""];
    let input = [garbage(&commands), b"ping 77".to_vec()].concat();
    let finished = feed(&["nboard", "--move-time", "1", "--threads", "1", "--hash", "1"], input).ok();
    let known =
        ["status", "set myname ", "pong ", "=== ", "search ", "book ", "nodestats ", "analysis ", "learned"];
    assert!(finished.stdout.lines().all(|line| known.iter().any(|start| line.starts_with(start))));
    assert!(finished.stdout.ends_with("pong 77\n") && finished.stderr.is_empty());
}
