//! Details that each format has its own form for.

use outflank_notation::{Format, Omission, Record, left_out, read_one, write};

#[test]
fn dates_take_the_form_of_their_format() {
    for (date, pgn, sgf, is_whole) in [
        ("2003.12.15_12:33:18.MST", "2003.12.15", Some("2003-12-15"), true),
        ("2000-4-16 11:13 EST", "2000.04.16", Some("2000-04-16"), true),
        ("2014-02-21T20:52:27Z", "2014.02.21", Some("2014-02-21"), true),
        ("1393015947", "2014.02.21", Some("2014-02-21"), true),
        ("20240309", "2024.03.09", Some("2024-03-09"), true),
        ("2024年3月9日", "2024.03.09", Some("2024-03-09"), true),
        ("Sat Mar 9 20:15:00 2024", "2024.03.09", Some("2024-03-09"), true),
        ("9th March 2024", "2024.03.09", Some("2024-03-09"), true),
        ("25/12/2024", "2024.12.25", Some("2024-12-25"), true),
        ("2024.03.??", "2024.03.??", Some("2024-03"), true),
        ("1977", "1977.??.??", Some("1977"), true),
        ("03/04/2024", "2024.??.??", Some("2024"), false),
        ("1999 10:30", "1999.??.??", Some("1999"), true),
        ("2024.??.09", "2024.??.??", Some("2024"), true),
        ("1st of August 2024 10:30 +0100", "2024.08.01", Some("2024-08-01"), true),
        ("9 mars 2024", "2024.??.??", Some("2024"), false),
        ("2024 round 3", "2024.??.??", Some("2024"), false),
        ("May 2024, round 3", "2024.??.??", Some("2024"), false),
        ("2023-2024", "????.??.??", None, false),
        ("2023-02-29", "????.??.??", None, false),
        ("last week", "????.??.??", None, false),
    ] {
        let mut record = Record::default();
        record.date = Some(date.into());
        assert!(write(&record, Format::Pgn).contains(&format!("[Date \"{pgn}\"]")), "{date}");
        assert_eq!(read_one(&write(&record, Format::Sgf)).unwrap().date.as_deref(), sgf, "{date}");
        let omissions = Vec::from_iter((!is_whole).then(|| Omission::Date(date.into())));
        assert_eq!(left_out(&record, Format::Pgn), omissions);
    }
}

#[test]
fn a_missing_rating_is_a_number_for_nboard_and_reads_back_as_missing() {
    let text = write(&Record::default(), Format::Pgn);
    assert!(text.contains("[BlackElo \"0\"]\n[WhiteElo \"0\"]"));
    assert_eq!(read_one(&text).unwrap().players.map(|player| player.rating), [None, None]);
}

#[test]
fn a_prescribed_opening_keeps_its_mark() {
    let mut record = read_one("f5d6c3d3c4f4f6f3e6").unwrap();
    for format in [Format::Ggf, Format::Sgf, Format::Pgn] {
        for moves in [0, 3, 8] {
            record.prescribed_opening = moves;
            assert_eq!(read_one(&write(&record, format)).unwrap().prescribed_opening, moves, "{format}");
        }
    }
}

#[test]
fn words_in_round_brackets_are_a_comment() {
    let record = read_one("1. f5 d6 (1... f6) 2. c3 (better than c5) d3").unwrap();
    assert_eq!(record.notices, []);
    assert!(write(&record, Format::Pgn).contains("1. f5 d6 (1... f6) 2. c3 {better than c5} 2... d3"));
}
