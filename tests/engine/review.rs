use serde_json::json;

use crate::support::{WIPE_OUT, feed, run};

/// Black misses the only win with a1.
const BLUNDER: &str = "(;GM[Othello]PB[Ann]PW[Bo]BO[8 -O*--O-- -OOOOOOO O-O**OOO OO*OOOOO O***O**O OO*O*O*O OOO*OO*- OOOO-O-* *]B[a1]W[e8];)";

#[test]
fn json_has_an_object_for_each_game() {
    let games = feed(&["review", "-", "--json"], format!("{BLUNDER}\n{BLUNDER}\n")).ok().json();
    assert_eq!((games.len(), &games[0]), (2, &games[1]));
    let first = &games[0]["moves"][0];
    let fields = ["number", "color", "square", "loss", "best", "exact", "grade"].map(|field| &first[field]);
    assert_eq!(json!(fields), json!([1, "black", "a1", 18, ["e8"], true, "blunder"]));
    assert_eq!(first["reasons"][0]["kind"], "misses_wedge");
    assert_eq!(games[0]["black"]["endgame_loss"], 18);
}

#[test]
fn the_table_gives_reasons_and_a_summary() {
    let table = feed(&["review", "-"], BLUNDER).ok().stdout;
    assert!(table.starts_with("Ann against Bo\n"), "{table}");
    for expected in [
        "  1  Black  a1    blunder       18     -8 exact     e8\n",
        "a1 loses by 8 with perfect play; e8 wins by 10.\n",
        "Black          18              18             0         0         1  Ann\n",
        "Turning point: move 1, a1 takes Black from +10 to -8\n",
    ] {
        assert!(table.contains(expected), "{expected:?} is not in\n{table}");
    }
}

#[test]
fn prescribed_moves_are_excused() {
    let review = &run(&["review", WIPE_OUT, "--prescribed", "8", "--json"]).ok().json()[0];
    assert_eq!(review["white"]["loss"], 0);
    assert_eq!(review["moves"][8]["evaluation"], 64);
}

#[test]
fn a_position_or_an_illegal_game_is_refused() {
    run(&["review", &format!("XO{} X", "-".repeat(62))]).fails(1, "no moves to review");
    run(&["review", "f5d6a1"]).fails(1, "a1");
}
