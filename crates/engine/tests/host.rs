//! What a host hands to an engine.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use outflank_engine::{Book, Engine, Kind, Limits, Options, Weights};
use outflank_rules::Position;

#[test]
fn an_engine_answers_from_the_book_that_it_was_given() {
    let book = Book::from_bytes(b"0f5 f4+30 d6+0 f6-10\n").unwrap();
    let mut engine = Engine::new(Options::new(Weights::default(), book));
    let limits = Limits::depth(1).with_book(true);
    let known = engine
        .search(Position::START.play("d3".parse::<outflank_rules::Square>().unwrap()).unwrap(), &limits);
    assert_eq!(
        (known.kind, known.score.rounded(), known.moves[0].action.to_string()),
        (Kind::Book, 3, "e3".into())
    );
    assert_eq!(engine.search(Position::START, &limits).kind, Kind::Estimate);
}

#[test]
fn a_book_keeps_its_tenths() {
    let book = Book::from_bytes(b"0f5 f4+6 d6+1 f6-1").unwrap();
    let board = Position::START.play("f5".parse::<outflank_rules::Square>().unwrap()).unwrap().board();
    let values: Vec<_> =
        book.values(board).unwrap().iter().map(|(_, score)| format!("{:.2}", score.discs())).collect();
    assert_eq!(values, ["0.60", "0.10", "-0.10"]);
}

#[test]
fn a_book_with_a_wrong_entry_is_refused() {
    for entry in [
        "1 f4+0 d6+0",
        "1 f4+0 d6+1 f6+0",
        "1 f4+700 d6+0 f6+0",
        "0a1 b2+0",
        "1x f4+0 d6+0 f6+0",
        "1 f4+0 f4+0 d6+0 f6+0",
        "2 f4+0 d6+0 f6+0",
        "f5 f4+0 d6+0 f6+0",
        "1 f4+0 d6+0 f6+0 a1+0",
    ] {
        let error = Book::from_bytes(format!("0f5 f4+0 d6+0 f6+0\n{entry}").as_bytes()).unwrap_err();
        assert!(error.to_string().starts_with("entry 2 "), "{entry}");
    }
}

#[test]
fn a_time_limit_runs_on_the_hosts_clock() {
    static LOOKS: AtomicU64 = AtomicU64::new(0);
    let hour_a_look = || Duration::from_hours(LOOKS.fetch_add(1, Ordering::Relaxed));
    let mut engine = Engine::new(Options::default().with_clock(hour_a_look));
    let analysis = engine.search(Position::START, &Limits::time(Duration::from_hours(1)).with_depth(6));
    assert_eq!((analysis.depth, analysis.elapsed), (1, Duration::from_hours(1)));
}
