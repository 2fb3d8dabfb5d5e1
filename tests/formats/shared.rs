//! Public game collections, read in place from the folder that `OUTFLANK_SHARED` names.

use std::{env, path::PathBuf};

use outflank_notation::{GameResult, Reader};

use crate::outflank;

fn data(path: &str) -> PathBuf {
    [&env::var("OUTFLANK_SHARED").expect("OUTFLANK_SHARED names the shared folder"), "data", path]
        .iter()
        .collect()
}

#[test]
#[ignore = "reads the shared data"]
fn shared_games_and_problems_are_all_read() {
    let files = [
        ("games/eothello.csv", 200),
        ("games/flyordie.pgn", 1),
        ("games/ggs.ggf", 1),
        ("games/playok.pgn", 1),
        ("games/unfinished.ggf", 1),
        ("games/wthor-1977.pgn", 12),
        ("obf/fforum-40-59.obf", 20),
        ("obf/hard-20.obf", 276),
        ("obf/sensei-38-50.obf", 3250),
        ("obf/wthor-24.obf", 3000),
    ];
    for (file, records) in files {
        let run = outflank(&["replay", "--json", data(file).to_str().unwrap()]);
        assert_eq!((run.status, run.objects().len()), (Some(0), records), "{file}: {}", run.err);
        assert!(!run.err.contains("differs") && !run.err.contains("skipped"), "{}", run.err);
    }
    let mixed = outflank(&["replay", "--json", data("games/ggs-mixed.ggf").to_str().unwrap()]);
    assert_eq!((mixed.status, mixed.objects().len()), (Some(1), 2));
    assert!(mixed.err.contains("line 1: a 4×4 board"));
}

#[test]
#[ignore = "reads the shared data"]
fn shared_wthor_agrees_with_its_pgn_conversion() {
    let games = |file| {
        let records = Reader::open(data(file)).unwrap().map(Result::unwrap);
        records.map(|record| (record.game, record.players, record.date, record.result)).collect::<Vec<_>>()
    };
    assert_eq!(games("wthor/WTH_1977.wtb"), games("games/wthor-1977.pgn"));
}

#[test]
#[ignore = "reads the shared data"]
fn shared_wthor_games_replay_to_their_recorded_scores() {
    for year in 1977..=2019 {
        let path = data(&format!("wthor/WTH_{year}.wtb"));
        let mut games = 0;
        for record in Reader::open(&path).unwrap().map(Result::unwrap) {
            games += 1;
            if let Some(outcome) = record.game.outcome() {
                assert_eq!(record.result, Some(GameResult::from(outcome)), "{year}, game {games}");
            }
        }
        assert_eq!(16 + 68 * games, path.metadata().unwrap().len(), "{year}");
    }
}
