//! Variations and comments in SGF, PGN and links.

use outflank_notation::{Annotations, Cause, Format, Notice, Omission, Record, left_out, read_one, write};

const SGF: &str = "(;GM[2]C[Intro];C[Usual\\]]B[f5](;W[d6](;B[c3])(;B[c5]C[Cow\nand more]))(;W[f6];B[e6]))";
const PGN: &str = "{Intro} 1. f5 {Usual]} 1... d6 (1... f6 2. e6) 2. c3 (2. c5 {Cow\nand more}) *";

fn outline(record: &Record) -> String {
    let Annotations { lines, comments, .. } = Annotations::of(record);
    format!("{} {lines:?} {comments:?}", record.game.transcript())
}

fn cuts(record: &Record) -> Vec<Cause> {
    let cause = |notice: &Notice| {
        if let Notice::VariationCut(error) = notice { Some(error.cause.clone()) } else { None }
    };
    record.notices.iter().filter_map(cause).collect()
}

#[test]
fn sgf_pgn_and_links_hold_the_same_tree() {
    let link = "https://example.org/analysis?moves=f5d6c3&line=2c5&at=1f6e6#line=1f6e6&comment=0:Intro\
        &comment=1%3AUsual%5D&comment=2c5:Cow%0Aand+more";
    for text in [SGF, &format!("[Event \"?\"]\n{PGN}"), link] {
        let record = read_one(text).unwrap();
        assert_eq!(
            outline(&record),
            r#"f5d6c3 ["2c5", "1f6e6"] ["0:Intro", "1:Usual]", "2c5:Cow\nand more"]"#
        );
        assert!(write(&record, Format::Pgn).ends_with(&format!("\n\n{PGN}\n\n")));
        assert_eq!(left_out(&record, Format::Ggf), [Omission::Variations(2), Omission::Comments(3)]);
        assert_eq!((left_out(&record, Format::Sgf), record.notices), (vec![], vec![]));
    }
}

#[test]
fn numbered_moves_are_pgn_without_its_tags() {
    assert_eq!(
        outline(&read_one("Final: 1. f5 d6 (1... f6) {Usual}").unwrap()),
        r#"f5d6 ["1f6"] ["2:Usual"]"#
    );
    assert_eq!(outline(&read_one("f5 d6 (f6 is good too)").unwrap()), "f5d6 [] []");
}

#[test]
fn a_damaged_variation_is_cut_with_a_notice() {
    for text in [
        "(;GM[2];B[f5](;W[d6])(;W[f6];B[a1]C[lost](;W[b1])(;W[b2]))(;W[f4]))",
        "(;GM[2];B[f5](;W[d6])(;W[f6];W[e6])(;W[f4]))",
        "(;GM[2];B[f5](;W[d6])(;W[f6];AB[a1];B[e6])(;W[f4]))",
        "[Event \"?\"] 1. f5 d6 (1... f6 2. z9 {lost} f4) (1... f4) *",
        "https://example.org/?moves=f5d6&line=1f6a1&line=1f4",
        "https://example.org/?moves=f5d6&line=1f6&comment=9:lost&line=1f4",
    ] {
        let record = read_one(text).unwrap();
        assert_eq!(
            (outline(&record).as_str(), cuts(&record).len()),
            (r#"f5d6 ["1f6", "1f4"] []"#, 1),
            "{text}"
        );
    }
}

#[test]
fn a_variation_never_makes_the_game_longer() {
    let record = read_one("[Event \"?\"] 1. f5 d6 (1... d6 2. c3) 1-0").unwrap();
    assert_eq!(outline(&record), r#"f5d6 ["2c3"] []"#);
    assert_eq!(outline(&read_one(&write(&record, Format::Sgf)).unwrap()), outline(&record));
}

#[test]
fn lines_past_the_end_of_a_game_share_their_moves() {
    let record = read_one("https://example.org/?moves=f5d6&line=2c3d3&line=2c5&comment=2c3:Tiger").unwrap();
    assert_eq!(outline(&record), r#"f5d6 ["2c3d3", "2c5"] ["2c3:Tiger"]"#);
}

#[test]
fn variations_follow_the_game_when_it_is_turned_cut_or_replaced() {
    assert_eq!(outline(&read_one("(;GM[2];B[c5](;W[e6])(;W[c6]))").unwrap()), r#"f5d6 ["1f6"] []"#);
    let mut record = read_one("(;GM[2];B[c4](;W[e3];B[f6])(;W[c3];B[d3]))").unwrap();
    record.turn_to_f5();
    record.truncate(2);
    assert_eq!(outline(&record), r#"f5d6 ["1f6"] []"#);
    record.game.undo();
    assert_eq!(outline(&record), "f5 [] []");
}

#[test]
fn brackets_may_nest_as_deep_as_a_record_is_long() {
    let text = format!("[Event \"?\"] 1. f5 d6 {}f6{} *", "(".repeat(100_000), ")".repeat(100_000));
    assert_eq!(read_one(&text).unwrap().game.transcript(), "f5d6");
}
