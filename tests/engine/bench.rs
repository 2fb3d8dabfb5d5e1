use outflank_rules::kernel::InstructionSet;

use crate::support::run;

#[test]
fn every_instruction_set_and_every_run_counts_the_same_nodes() {
    let bench = |set: &str| {
        let report = run(&["bench", "--positions", "1,4,7", "--instruction-set", set]).ok().stdout;
        assert!(report.contains(set), "{report}");
        report.lines().last().unwrap().strip_prefix("Bench: ").unwrap().parse::<u64>().unwrap()
    };
    let reference = bench("scalar");
    assert!(reference > 100_000);
    for set in InstructionSet::available() {
        assert_eq!(bench(set.name()), reference, "{}", set.name());
    }
}

/// A change to the search or the weights changes this count; nothing else may.
#[test]
fn the_node_count_is_the_published_one() {
    assert_eq!(run(&["bench"]).ok().stdout.lines().last(), Some("Bench: 4684609"));
}

#[test]
fn impossible_requests_name_their_cause() {
    run(&["bench", "--positions", "99"]).fails(1, "there is no position 99");
    run(&["bench", "--positions", "3-1"]).fails(2, "rising ranges");
    run(&["bench", "--instruction-set", "mmx"]).fails(2, "this processor runs scalar");
    run(&["bench", "--threads", "2"]).fails(2, "--peer");
}

#[cfg(unix)]
mod against_a_peer {
    use std::fs;

    use serde_json::json;
    use tempfile::TempDir;

    use crate::support::{ENDGAME, Finished, OUTFLANK, game, run, script};

    /// Races on three positions. The first is [`ENDGAME`], and each of the others is a move earlier.
    fn race(folder: &TempDir, peer: &str, more: &[&str]) -> Finished {
        let (file, game) = (folder.path().join("problems.obf"), game(ENDGAME));
        let lines = [0, 1, 2].map(|back| format!("{};", game.position_after(game.turns().len() - back)));
        fs::write(&file, lines.join("\n")).unwrap();
        run(&[&["bench", file.to_str().unwrap(), "--hash", "27", "--peer", peer], more].concat())
    }

    #[test]
    fn another_outflank_agrees_on_scores_and_nodes() {
        let peer = format!("'{OUTFLANK}' solve {{file}} --threads {{threads}} --hash {{hash}} --json");
        let finished = race(&TempDir::new().unwrap(), &peer, &["--positions", "2-3", "--json"]);
        let heats = finished.fails(0, "nodes 1.00. Scores agree in 2 of 2.").json();
        assert_eq!(json!([heats[0]["position"], heats[1]["position"]]), json!([2, 3]));
    }

    #[test]
    fn edaxs_table_gives_the_peers_own_time() {
        let folder = TempDir::new().unwrap();
        let mock = r#"[ "$1 $2" = "2 20" ] && [ -f "$3" ] && [ -f mock.sh ] && echo '  1|  7  +00  1:01.500  1234  20 b7'"#;
        let peer = format!("{} {{threads}} {{hash-bits}}", script(&folder, mock));
        let more =
            ["--positions", "1", "--threads", "2", "--peer-dir", folder.path().to_str().unwrap(), "--json"];
        let heats = race(&folder, &peer, &more).ok().json();
        assert_eq!(heats[0]["peer"], json!({ "score": 0, "nodes": 1234, "seconds": 61.5 }));
    }

    #[test]
    fn a_wrong_or_missing_answer_fails() {
        let folder = TempDir::new().unwrap();
        let with = |mock| race(&folder, &script(&folder, mock), &["--positions", "1"]);
        with("echo '  1|  7  +02  0:00.001  12'").fails(1, "we find +0, the peer +2");
        with("echo 'no weights' >&2; exit 3").fails(1, "exit status: 3, after printing \"no weights\"");
        race(&folder, "./no-such-solver", &[]).fails(1, "cannot start ./no-such-solver");
    }
}
