//! Encodings, limits and inputs longer than the reader's window.

use std::io::{self, Read};

use outflank_notation::{Cause, Location, MAX_RECORD_BYTES, MAX_SGF_NESTING, Reader, read_one};

use crate::{read_all, summary};

#[test]
fn every_encoding_gives_the_same_name() {
    let text = "[Black \"Frédéric\"]\r\n1. f5 d6\r\n";
    let marked = format!("\u{feff}{text}");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>();
    let encodings = [
        text.into(),
        marked.clone().into(),
        text.chars().map(|character| character as u8).collect(),
        utf16(text, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
    ];
    for bytes in encodings {
        assert_eq!(read_one(&bytes).unwrap().players[0].name.as_deref(), Some("Frédéric"), "{bytes:?}");
    }
}

#[test]
fn one_short_name_in_latin_1_is_read_as_that() {
    for name in ["Hélène", "Benoît", "Thaïs", "Søren", "Ann’s “club”"] {
        let text = format!("(;GM[2]PB[{name}])");
        let record = read_one(&encoding_rs::WINDOWS_1252.encode(&text).0).unwrap();
        assert_eq!(record.players[0].name.as_deref(), Some(name));
    }
}

#[test]
fn names_and_line_numbers_survive_the_edges_of_the_window() {
    let name = "黒é".repeat(99);
    let game = format!("(;GM[2]PB[{name}];B[f5])\r\n");
    let count = 3 * MAX_RECORD_BYTES / game.len();
    let records = read_all(game.repeat(count));
    assert_eq!(records.len(), count);
    for (record, line) in records.into_iter().map(Result::unwrap).zip(1..) {
        assert_eq!(
            (record.players[0].name.as_ref(), record.location),
            (Some(&name), Some(Location::Line(line)))
        );
    }
}

#[test]
fn one_line_may_hold_more_games_than_a_record_may() {
    let game = format!("(;GM[2]C[{}];B[f5])", "x".repeat(50_000));
    assert_eq!(summary(game.repeat(60)), ["f5"; 60]);
}

#[test]
fn endless_input_is_refused_at_the_limit() {
    for (start, filler) in [
        ("", b'x'),
        ("f5", b' '),
        ("", b'\n'),
        ("(;GM[2]C[", b'x'),
        ("{\"a\":\"", b'x'),
        ("[A \"b\"]", b'\n'),
    ] {
        let mut input = start.as_bytes().chain(io::repeat(filler)).take(u64::MAX);
        let causes: Vec<_> = Reader::new(&mut input).map(|item| item.unwrap_err().cause).collect();
        assert_eq!(causes, [Cause::TooLong], "{start}");
        assert!(u64::MAX - input.limit() < 3 * MAX_RECORD_BYTES as u64);
    }
}

#[test]
fn a_line_of_words_that_only_begin_like_boards_is_passed_over_whole() {
    let word = format!("{}={}=", outflank_rules::Position::START.cells(), "z".repeat(20));
    let error = read_one(&format!("see {}", word.repeat(3))).unwrap_err();
    assert!(matches!(&error.cause, Cause::NothingFound(text) if text.starts_with("see ---")), "{error}");
}

#[test]
fn sgf_nests_up_to_the_limit() {
    let nested =
        |depth: usize| format!("(;GM[2];B[f5]{}{}\nc4", "(;C[x]".repeat(depth - 1), ")".repeat(depth));
    assert_eq!(summary(nested(MAX_SGF_NESTING)), ["f5", "c4"]);
    assert_eq!(
        summary(nested(MAX_SGF_NESTING + 1)),
        ["line 1: variations nest deeper than the limit of 1000", "c4"]
    );
}

#[test]
fn a_table_with_countless_columns_of_moves_names_the_first_ten() {
    let error = read_one(&("moves,".repeat(20_000) + "\nx,y")).unwrap_err().to_string();
    assert!(error.starts_with("line 2: columns 1, 2, 3, 4, 5, 6, 7, 8, 9 and 10 hold moves"), "{error}");
}

#[test]
fn other_binary_files_are_refused() {
    assert_eq!(read_one(b"PK\x03\x04\x14\0\0\0\nf5d6\n").unwrap_err().cause, Cause::Binary);
    assert_eq!(
        Reader::new(io::repeat(0)).map(|item| item.unwrap_err().cause).collect::<Vec<_>>(),
        [Cause::Binary]
    );
}

#[test]
fn a_failing_input_is_an_error_and_not_an_end() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disc is gone"))
        }
    }
    let last = Reader::new("f5d6\n".repeat(9).as_bytes().chain(Broken)).last().unwrap();
    assert_eq!(last.unwrap_err().to_string(), "the disc is gone");
}

#[test]
fn the_encoding_may_show_only_far_into_the_input() {
    let games = "(;GM[2];B[f5])\n".repeat(10_000) + "(;GM[2]PB[山田 太郎]PW[鈴木 花子];B[c4])";
    let last = read_all(encoding_rs::SHIFT_JIS.encode(&games).0).pop().unwrap().unwrap();
    assert_eq!(last.players[1].name.as_deref(), Some("鈴木 花子"));
}
