//! What a record holds besides its moves.

use std::{collections::HashSet, time::Duration};

use outflank_notation::{Cause, Location, MoveScore, Opening, opening, read_one};
use outflank_rules::{Color, Move, Symmetry};

#[test]
fn every_opening_is_named_in_every_orientation() {
    for named in Opening::all() {
        assert_eq!(named.game().transcript(), named.moves);
        for symmetry in Symmetry::ALL {
            assert_eq!(opening(&named.game().transformed(symmetry)), Some(named));
        }
    }
    assert_eq!(Opening::all().map(|named| named.name).collect::<HashSet<_>>().len(), 206);
}

#[test]
fn a_game_has_the_last_name_that_it_passed_in_any_move_order() {
    let name = |moves| opening(&read_one(moves).unwrap().game).map(|named| named.name);
    assert_eq!(name("f5d6c4d3c3"), Some("Tiger"));
    assert_eq!(name("f5d6c3d3c4f4"), Some("Tiger"));
    assert_eq!(name("f5"), None);
}

#[test]
fn ggf_gives_clocks_and_move_times() {
    let moves = "B[d3//10]W[c3/1.5/1:00]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]B[PA//2.5]";
    let record = read_one(&format!("(;GM[Othello]TB[1:00:00/5]TW[05:00//02:00]RW[1720.5]{moves};)")).unwrap();
    assert_eq!(record.times[..3], [Some(Duration::from_secs(10)), Some(Duration::from_mins(1)), None]);
    assert_eq!(record.times.len(), 8);
    assert_eq!(record.time_left(Color::Black), Some(Duration::from_secs_f64(3600.0 + 20.0 - 12.5)));
    assert_eq!(record.time_left(Color::White), Some(Duration::from_mins(4)));
    assert_eq!(record.players[1].rating, Some(1720.5));
    assert!(record.ends_with_pass);
    assert_eq!(read_one("(;GM[Othello]TI[0]B[f5];)").unwrap().time_left(Color::Black), None);
}

#[test]
fn obf_gives_its_scores_and_keeps_a_side_that_must_pass() {
    let record =
        read_one("X-O------O------OOXX-------XX------XXX-------------------------- X; PA:-6; -6;").unwrap();
    assert_eq!(record.scores, [MoveScore { action: Move::Pass, score: -6 }]);
    assert_eq!(record.position_score, Some(-6));
    assert_eq!(record.position().side(), Color::Black);
    assert_eq!(read_one("d3c3b3b2f5a3a1c1").unwrap().position().side(), Color::White);
    assert_eq!(read_one("e6f4e3f6g5d6e7f5c5").unwrap().position().side(), Color::Black);
}

#[test]
fn prescribed_openings_are_counted() {
    let prescribed = |text| read_one(text).unwrap().prescribed_opening;
    assert_eq!(prescribed("[Variant \"xot\"]\nf5d6c3d3c4f4f6f3e6"), 8);
    assert_eq!(prescribed(r#"{"position":{"startPos":"f5d6","moves":[{"m":"c3"}]}}"#), 2);
    assert_eq!(prescribed("f5d6c3d3c4f4f6f3e6"), 0);
}

#[test]
fn a_stated_score_that_no_board_holds_leaves_only_the_winner() {
    let result = |score: &str| {
        let json = format!(r#"{{"moves":"f5d6","stated_result":{{"winner":"black","score":{score}}}}}"#);
        read_one(&json).unwrap().result.map(|result| (result.winner, result.score))
    };
    assert_eq!(result("[40,24]"), Some((Some(Color::Black), Some([40, 24]))));
    assert_eq!(result("[41,24]"), Some((Some(Color::Black), None)));
    assert_eq!(result("[200,100]"), Some((Some(Color::Black), None)));
}

#[test]
fn read_one_refuses_a_second_game() {
    let error = read_one("f5d6\nf5f6").unwrap_err();
    assert_eq!((error.location, error.cause), (Some(Location::Line(2)), Cause::Several));
}
