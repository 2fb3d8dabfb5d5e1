use outflank_rules::Color;
use serde_json::Value;

use crate::support::{BLACK_PASSES, ENDGAME, WIPE_OUT, game, run};

fn moves(args: &[&str]) -> Vec<Value> {
    let report = run(&[&["analyze", "--json", "--no-book"], args].concat()).ok().json().remove(0);
    report["moves"].as_array().unwrap().clone()
}

#[test]
fn every_legal_move_gets_an_estimate_and_a_line_best_first() {
    for limit in [["--depth", "4"], ["--nodes", "5000"], ["--move-time", "20"]] {
        let moves = moves(&["f5d6", limit[0], limit[1]]);
        assert_eq!(moves.len() as u32, game("f5d6").position().legal_moves().count());
        assert!(moves.is_sorted_by(|one, next| one["score"].as_f64() >= next["score"].as_f64()));
        assert!(moves.iter().all(|value| value["kind"] == "estimate" && value["line"][0] == value["square"]));
    }
    assert_eq!(moves(&["f5d6", "--depth", "4", "--top", "2"]).len(), 2);
}

#[test]
fn a_forced_pass_is_the_only_move_and_a_finished_game_has_none() {
    let board = game(BLACK_PASSES).position().with_side(Color::Black).to_string();
    let passing = moves(&[&board, "--depth", "2"]);
    assert_eq!((passing.len(), &passing[0]["square"]), (1, &"pass".into()));
    assert!(moves(&[WIPE_OUT]).is_empty());
}

#[test]
fn the_table_shows_score_kind_and_line() {
    let table = run(&["analyze", ENDGAME, "--exact"]).ok().stdout;
    assert!(table.starts_with("White to move; exact; "), "{table}");
    assert!(table.contains("\nb7       +0  exact     b7 "), "{table}");
}

#[test]
fn impossible_limits_name_their_range() {
    run(&["analyze", "f5", "--depth", "0"]).fails(2, "from 1 to 60");
    run(&["analyze", "f5", "--depth", "61"]).fails(2, "from 1 to 60");
    run(&["analyze", "f5", "--move-time", "-5"]).fails(2, "milliseconds");
}

#[cfg(unix)]
#[test]
fn ctrl_c_prints_the_values_so_far() {
    let args = ["analyze", "f5d6", "--depth", "60", "--no-book", "--json", "--threads", "1"];
    let mut analysis = crate::support::Running::start(&args);
    analysis.stderr.until(|line| line.contains("so far"));
    let report = analysis.press_ctrl_c().fails(1, "interrupted").json().remove(0);
    assert_eq!(report["moves"].as_array().unwrap().len(), 5);
}
