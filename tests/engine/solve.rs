use std::{env, fs, path::Path};

use outflank_rules::Move;
use serde_json::{Value, json};

use crate::support::{BLACK_PASSES, ENDGAME, WIPE_OUT, feed, game, run};

fn solve(input: &str) -> Value {
    run(&["solve", input, "--json", "--hash", "4"]).ok().json().remove(0)
}

#[test]
fn reported_endgames_get_every_moves_exact_value() {
    for case in include_str!("endgames.jsonl").lines() {
        let case: Value = serde_json::from_str(case).unwrap();
        let (input, scores) = (case["input"].as_str().unwrap(), case["scores"].as_object().unwrap());
        let solution = solve(input);
        assert_eq!(solution["score"].as_i64(), scores.values().filter_map(Value::as_i64).max());
        assert_eq!(scores[solution["best"].as_str().unwrap()], solution["score"]);

        let analysis =
            run(&["analyze", input, "--json", "--move-time", "60000", "--hash", "4"]).ok().json().remove(0);
        let moves = analysis["moves"].as_array().unwrap();
        assert_eq!(moves.len(), scores.len());
        for value in moves {
            assert_eq!(value["score"], scores[value["square"].as_str().unwrap()]);
            assert_eq!(value["kind"], "exact");
        }
    }
}

#[test]
fn a_board_keeps_its_side_through_a_pass_and_a_finished_game_is_blacks() {
    let fields = |solution: Value| json!([solution["side"], solution["best"], solution["score"]]);
    assert_eq!(fields(solve(&format!("-XO{} X", "O".repeat(61)))), json!(["black", "pass", -64]));
    assert_eq!(fields(solve(WIPE_OUT)), json!(["black", null, 64]));
    let over = game(WIPE_OUT).position().cells();
    assert_eq!(fields(solve(&format!("{over} O"))), json!(["white", null, -64]));
}

#[test]
fn a_game_can_be_solved_from_an_earlier_move() {
    let longer = format!("{ENDGAME}c7");
    let solution = run(&["solve", &longer, "--moves", "53", "--json", "--hash", "4"]).ok().json().remove(0);
    assert_eq!(json!([solution["side"], solution["best"], solution["score"]]), json!(["white", "b7", 0]));
}

#[test]
fn the_line_reaches_the_score() {
    let (solution, start) = (solve(ENDGAME), game(ENDGAME).position());
    let line: Vec<Move> = serde_json::from_value(solution["line"].clone()).unwrap();
    let end = line.into_iter().fold(start, |position, action| position.play(action).unwrap());
    assert_eq!(solution["score"], end.outcome().unwrap().margin(start.side()));
}

#[test]
fn stated_scores_and_best_moves_are_checked() {
    let check = |stated: &str| {
        feed(&["solve", "-", "--hash", "4"], format!("{}; {stated}\n", game(ENDGAME).position()))
    };
    assert_eq!(check("B7:+0; H2:-2;").ok().stderr, "");
    assert_eq!(check("+0;").ok().stderr, "");
    check("+4;").fails(1, "the file states +4, but the score is +0");
    check("B7:+2;").fails(1, "the file states +2 for b7, which is worth +0");
    check("H2:+0;").fails(1, "the file states +0 for h2, which is worth -2");
    check("H2:-2; B7:-4;").fails(1, "the file states -4 for b7");
    check("H2:-2; C8:-4;").fails(0, "b7 (+0) is better than every move that the file lists");
}

#[test]
fn a_mismatch_stops_nothing_and_each_position_starts_from_an_empty_table() {
    let mut early = game(ENDGAME);
    early.truncate(44);
    let (early, late) = (early.position(), game(ENDGAME).position());
    let file = format!("{early};\n{late}; B7:+6;\n{early};\n");
    let finished = feed(&["solve", "-", "--json", "--threads", "1", "--hash", "4"], file);
    let finished = finished
        .fails(1, "Position 2 (line 2): mismatch")
        .fails(1, "3 positions")
        .fails(1, "0 of 1 as stated");
    let solutions = finished.json();
    assert_eq!(solutions[0]["nodes"], solutions[2]["nodes"]);
    assert!(solutions[1]["mismatch"].is_string());
}

#[test]
fn impossible_boards_and_limits_name_their_cause() {
    run(&["solve", &game(ENDGAME).position().to_string()[1..]]).fails(1, "this one has 63");
    run(&["solve", "f5f5"]).fails(1, "f5");
    run(&["solve", "missing/file.obf"]).fails(1, "missing/file.obf");
    run(&["solve", BLACK_PASSES, "--threads", "0"]).fails(2, "threads from 1 to 256");
    run(&["solve", BLACK_PASSES, "--hash", "-1"]).fails(2, "megabytes from 1 to 65536");
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_best_move_so_far() {
    let mut solver =
        crate::support::Running::start(&["solve", "f5d6", "--json", "--threads", "1", "--hash", "4"]);
    solver.stderr.until(|line| line.contains("best move so far"));
    let solution = solver.press_ctrl_c().fails(1, "interrupted").json().remove(0);
    assert_eq!(solution["exact"], false);
    game("f5d6").play(solution["best"].as_str().unwrap().parse().unwrap()).unwrap();
}

#[test]
#[ignore = "reads the shared data"]
fn shared_ffo_1_to_25_and_59_come_out_as_published_with_one_thread_and_two() {
    let folder = Path::new(&env::var_os("OUTFLANK_SHARED").unwrap()).join("data/obf");
    let text = ["fforum-1-19.obf", "fforum-20-39.obf", "fforum-40-59.obf"]
        .map(|name| fs::read_to_string(folder.join(name)).unwrap())
        .join("\n");
    let mut problems: Vec<_> = text.lines().filter(|line| line.contains(';')).collect();
    // The last is a wipe-out with 34 empty squares.
    problems.drain(25..58);
    for threads in ["1", "2"] {
        let finished =
            feed(&["solve", "-", "--json", "--hash", "16", "--threads", threads], problems.join("\n"));
        let solutions = finished.fails(0, "26 of 26 as stated").json();
        assert_eq!(solutions.len(), problems.len());
        for (solution, problem) in solutions.iter().zip(&problems) {
            let (best, score) = (solution["best"].as_str().unwrap(), solution["score"].as_i64().unwrap());
            let entry = format!("{}:{score:+};", best.to_uppercase());
            assert!(problem.contains(&entry), "{entry} is not in {problem}");
            assert!(problem.split(';').nth(1).unwrap().ends_with(&format!(":{score:+}")), "{problem}");
        }
    }
}
