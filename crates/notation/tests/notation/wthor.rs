//! WTHOR files, built byte by byte.

use outflank_notation::{GameResult, Reader, WthorNames};

use crate::summary;

/// A file of games from 1999 between players 1 and 7, each with the score 40 and the perfect-play score 33.
pub(crate) fn file(games: &[&[u8]]) -> Vec<u8> {
    let mut bytes = vec![20, 26, 2, 1, games.len() as u8, 0, 0, 0, 0, 0, 0xcf, 0x07, 8, 0, 24, 0];
    for moves in games {
        bytes.extend([0, 0, 1, 0, 7, 0, 40, 33]);
        bytes.extend(moves.iter().chain([&0; 60]).take(60));
    }
    bytes
}

fn name_file(names: &[&[u8]], width: usize) -> Vec<u8> {
    let mut bytes = vec![20, 26, 2, 1, 0, 0, 0, 0, names.len() as u8, 0, 0, 0, 0, 0, 0, 0];
    bytes.extend(names.iter().flat_map(|name| name.iter().chain([&0; 26]).take(width)));
    bytes
}

#[test]
fn names_are_latin_1_and_may_be_missing() {
    let names = WthorNames::new(name_file(&[b"???", b"Andr\xe9"], 20), name_file(&[b"Open"], 26));
    let record = Reader::new(file(&[&[56, 64]]).as_slice()).with_names(names).next().unwrap().unwrap();
    assert_eq!(record.players.map(|player| player.name), [Some("André".into()), None]);
    assert_eq!((record.event.as_deref(), record.date.as_deref()), (Some("Open"), Some("1999")));
    assert_eq!(record.result, Some(GameResult::from_score([40, 24])));
    assert_eq!((record.perfect_play_score, record.perfect_play_empties), (Some(33), Some(24)));
}

#[test]
fn padding_ends_a_game_but_a_gap_is_a_fault() {
    let games = file(&[&[56, 64, 255, 255], &[56, 0, 33], &[56, 11], &[43]]);
    assert_eq!(
        summary(games),
        [
            "f5d6",
            "game 2, move 2: the byte 0 is not a square",
            "game 3, move 2: a1 would not turn any disc",
            "c4"
        ]
    );
}

#[test]
fn files_can_be_joined_but_not_cut() {
    let games = file(&[&[56], &[43]]);
    assert_eq!(summary(games.repeat(2)), ["f5", "c4", "f5", "c4"]);
    for length in [16 + 68, games.len() - 1] {
        assert_eq!(
            summary(&games[..length]),
            ["f5", "game 2: the file is cut short: its header promises 2 games"]
        );
    }
}

#[test]
fn other_wthor_files_are_refused_by_name() {
    let with = |offset: usize, byte| {
        let mut bytes = file(&[&[56]]);
        bytes[offset] = byte;
        summary(bytes).concat()
    };
    assert_eq!(with(12, 0), "f5");
    assert!(with(12, 10).contains("10×10"));
    assert!(with(13, 1).contains("solitaires"));
    assert!(summary(name_file(&[b"???"], 20)).concat().contains("holds names"));
}
