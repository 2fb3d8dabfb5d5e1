use serde_json::{Value, json};

use crate::support::{Finished, OUTFLANK, game, run};

fn play(first: &str, second: &str, games: &str, more: &[&str]) -> Finished {
    run(&[&["match", first, second, "--games", games, "--json"], more].concat())
}

fn column(games: &[Value], key: &str) -> Vec<Value> {
    games.iter().map(|game| game[key].clone()).collect()
}

#[track_caller]
fn assert_played_out(games: &[Value]) {
    for line in games {
        let outcome = game(line["moves"].as_str().unwrap()).outcome().unwrap();
        assert_eq!(
            (&line["ending"], &line["result"]),
            (&json!("played_out"), &json!(outcome.tournament_score()))
        );
    }
}

#[test]
fn each_opening_is_played_with_both_colours_and_the_totals_add_up() {
    let games = play("depth=2,name=A", "classic,name=B", "6", &[]).ok().json();
    assert_played_out(&games);
    assert_eq!(column(&games, "black"), ["A", "B", "A", "B", "A", "B"]);
    let openings = column(&games, "opening");
    assert!(openings.chunks(2).all(|pair| pair[0] == pair[1]) && openings[0] != openings[2]);

    let margin = |(number, game): (usize, &Value)| 2 * game["result"][number % 2].as_i64().unwrap() - 64;
    let (margins, totals) = (games.iter().enumerate().map(margin), &games[5]["totals"]);
    assert_eq!(totals["wins"], margins.clone().filter(|&margin| margin > 0).count());
    assert!((totals["mean_margin"].as_f64().unwrap() - margins.sum::<i64>() as f64 / 6.0).abs() < 1e-9);
}

#[test]
fn the_seed_alone_decides_the_games() {
    let moves = |more: &[&str]| column(&play("2,hash=1", "nodes=300,hash=1", "6", more).ok().json(), "moves");
    let reference = moves(&["--seed", "7"]);
    assert_eq!(moves(&["--seed", "7", "--concurrency", "3"]), reference);
    assert_ne!(moves(&["--seed", "8"]), reference);
}

#[test]
fn the_sequential_test_ends_a_one_sided_match_early() {
    let summary =
        run(&["match", "depth=3,hash=1", "1,hash=1", "--games", "10000", "--sprt", "0,50"]).ok().stdout;
    for expected in ["Score ", "95% interval", "discs a game", "s a game: 1,hash=1", "H1 accepted"] {
        assert!(summary.contains(expected), "{expected:?} is not in {summary}");
    }
    assert!(!summary.contains("10000 games"));
}

#[test]
fn our_own_protocols_play_each_other() {
    let options = "--threads 1 --hash 1";
    let gtp = format!("gtp='{OUTFLANK}' gtp --level 1 --seed 1 {options},time=1000");
    let games = play(&format!("nboard='{OUTFLANK}' nboard {options},depth=3"), &gtp, "4", &[]).ok().json();
    assert_played_out(&games);
    assert_eq!(json!([games[0]["black"], games[0]["white"]]), json!(["Outflank3", "Outflank"]));
    let has_pass = |line: &Value| {
        game(line["moves"].as_str().unwrap()).turns().iter().any(outflank_rules::Turn::forces_pass)
    };
    assert!(games.iter().any(has_pass));
}

#[test]
#[ignore = "needs gtp-rhino"]
fn the_real_grhino_plays_our_bot_and_our_gtp_engine() {
    // Debian puts games in a folder that is not on every PATH.
    let program =
        Some("/usr/games/gtp-rhino").filter(|path| std::fs::exists(path).unwrap()).unwrap_or("gtp-rhino");
    for ours in ["depth=4".to_owned(), format!("gtp='{OUTFLANK}' gtp --level 6")] {
        let games = play(&ours, &format!("gtp={program} -l 1 -b 0"), "2", &[]).ok().json();
        assert_played_out(&games);
        assert_eq!(column(&games, "white")[0], "GTP GRhino");
    }
}

#[test]
fn games_that_only_repeat_do_not_narrow_the_interval() {
    let folder = tempfile::TempDir::new().unwrap();
    let file = folder.path().join("openings.txt");
    std::fs::write(&file, "f5d6c3d3\nf5f6e6f4\n").unwrap();
    let more = ["--openings", file.to_str().unwrap(), "--sprt", "0,10"];
    let totals = column(&play("depth=2", "depth=1", "12", &more).ok().json(), "totals");
    assert_eq!(totals[11]["games"], 12);
    assert_eq!(totals[11]["elo_interval"], totals[3]["elo_interval"]);
    assert_eq!(totals[11]["sprt"], totals[3]["sprt"]);
}

#[test]
fn openings_come_from_a_file_and_one_that_cannot_be_played_is_named() {
    let folder = tempfile::TempDir::new().unwrap();
    let from = |text: &str, second: &str, more: &[&str]| {
        let file = folder.path().join("openings.txt");
        std::fs::write(&file, text).unwrap();
        play("1", second, "4", &[&["--openings", file.to_str().unwrap()], more].concat())
    };
    let games = from("f5d6c3d3\r\nF5F6E6F4\r\n", "2", &["--opening-moves", "3"]).ok().json();
    assert_played_out(&games);
    let mut openings = column(&games, "opening");
    openings.sort_by_key(Value::to_string);
    assert_eq!(openings, ["f5d6c3", "f5d6c3", "f5f6e6", "f5f6e6"]);

    let set_up = game("f5d6c3").position().to_string();
    let games = from(&set_up, &format!("nboard='{OUTFLANK}' nboard --hash 1,depth=1"), &[]).ok().json();
    assert!(games.iter().all(|game| game["start"] == set_up && game["ending"] == "played_out"));
    from(&set_up, "gtp=engine", &[]).fails(1, "opening 1 is a set-up position");
    from("f5d6\nd3c3b3d2e1d6d7e3f4\n", "2", &[]).fails(1, "opening 2 is a finished game");
    from("f5d6\nf5a1\n", "2", &[]).fails(1, "line 2");
}

#[test]
fn impossible_players_name_their_cause() {
    for (player, cause) in [
        ("11", "neither a level"),
        ("depht=3", "unexpected setting \"depht\""),
        ("depth=0", "depth: expected a whole number of moves from 1 to 60"),
        ("level=3,depth=2", "one or the other"),
        ("time=1,time=2", "twice"),
        ("gtp=engine,depth=3", "GTP cannot set a depth"),
        ("gtp=engine,game-time=1500", "count whole seconds"),
        ("gtp=engine,time=1000,game-time=5000", "give time or game-time"),
        ("nboard='engine", "unclosed quote"),
    ] {
        play("1", player, "2", &[]).fails(2, cause);
    }
    play("1", "2", "3", &[]).fails(2, "even number");
    play("1", "2", "2", &["--sprt", "5,0"]).fails(2, "the smaller first");
    play("1", "gtp=./no-such-engine", "2", &[]).fails(1, "cannot start ./no-such-engine");
    play("1", "gtp=engine,dir=no/such/folder", "2", &[]).fails(1, "there is no folder no/such/folder");
}

#[cfg(unix)]
mod mock_engines {
    use tempfile::TempDir;

    use super::{column, play};
    use crate::support::{OUTFLANK, Running, script};

    /// A player that is polite until it is asked for a move, when it runs `deed`.
    fn mock(folder: &TempDir, protocol: &str, deed: &str) -> String {
        let cases = match protocol {
            "gtp" => format!("genmove) {deed};; quit) exit;; *) printf '= Mock\\n\\n';;"),
            _ => format!("go) {deed};; quit) exit;; ping) echo \"pong $rest\";;"),
        };
        let text = format!("echo Welcome; while read -r word rest; do case $word in {cases} esac; done");
        format!("{protocol}={},name=Mock", script(folder, &text))
    }

    #[test]
    fn misbehaviour_is_named_and_forfeits_the_game() {
        for (protocol, deed, kind, words) in [
            ("gtp", "echo oops >&2; exit 3", "died", "exit status: 3, after printing \"oops\""),
            ("gtp", "printf '= d4\\n\\n'", "illegal_move", "made an illegal move: d4 is already taken"),
            ("gtp", "printf '= pass\\n\\n'", "illegal_move", "cannot pass"),
            ("gtp", "printf '= banana\\n\\n'", "broke_protocol", "answered \"banana\" to \"genmove"),
            ("gtp", "printf '? busy\\n\\n'", "broke_protocol", "answered \"? busy\""),
            ("nboard", "exit 0", "died", "died: no answer to \"go\""),
            ("nboard", "echo '=== E5/0.0'", "illegal_move", "e5 is already taken"),
            ("nboard", "echo '=== Z0'", "broke_protocol", "answered \"=== Z0\""),
        ] {
            let folder = TempDir::new().unwrap();
            let finished = play("1", &mock(&folder, protocol, deed), "2", &[]).fails(1, words);
            let games =
                finished.fails(1, "Game 1: Mock (White) ").fails(1, "2 games ended by forfeit").json();
            assert!(games.iter().all(|game| game["fault"]["kind"] == kind), "{games:?}");
            assert_eq!(column(&games, "winner"), ["black", "white"]);
        }
    }

    #[test]
    fn silence_and_endless_chatter_both_count_as_hanging() {
        for (protocol, deed) in [("gtp", "sleep 600"), ("nboard", "while sleep 0.1; do echo status; done")] {
            let folder = TempDir::new().unwrap();
            // A busy machine may make even the greeting late, which is the same fault.
            let more = ["--timeout", "1000", "--concurrency", "2"];
            play("1", &mock(&folder, protocol, deed), "2", &more).fails(1, "hung: no answer to");
        }
    }

    #[test]
    fn an_engine_that_oversteps_its_clock_loses_on_time_without_fault() {
        let folder = TempDir::new().unwrap();
        let slow = mock(&folder, "nboard", "sleep 1.1; echo '=== A1'") + ",game-time=1000";
        let finished = play("1", &slow, "2", &["--concurrency", "2"]).ok();
        assert!(finished.stderr.contains("2 games lost on time: Mock"), "{}", finished.stderr);
        let games = finished.json();
        assert_eq!(column(&games, "ending"), ["time"; 2]);
        assert_eq!(games[1]["totals"]["wins"], 2);
    }

    #[test]
    fn each_protocol_tells_its_engine_the_clock() {
        let heard = |protocol: &str, command: &str, more: &str| {
            let folder = TempDir::new().unwrap();
            let log = folder.path().join("log");
            let engine =
                script(&folder, &format!("tee '{}' | '{OUTFLANK}' {command} --hash 1", log.display()));
            play("1", &format!("{protocol}={engine},game-time=900000{more}"), "2", &[]).ok();
            std::fs::read_to_string(log).unwrap()
        };
        let gtp = heard("gtp", "gtp --level 1", "");
        assert!(gtp.contains("time_settings 900 0 0\n") && gtp.contains("time_left white 900 0\n"), "{gtp}");
        assert!(gtp.contains("time_left white 899 0\n"), "{gtp}");
        let nboard = heard("nboard", "nboard", ",depth=1");
        assert!(nboard.contains("TI[15:00]") && nboard.contains("//0."), "{nboard}");
    }

    #[test]
    fn resigning_loses_without_fault_and_repeated_faults_end_the_match() {
        let folder = TempDir::new().unwrap();
        let games = play(&mock(&folder, "gtp", "printf '= resign\\n\\n'"), "1", "2", &[]).ok().json();
        assert_eq!(column(&games, "ending"), ["resigned"; 2]);
        assert_eq!(games[1]["totals"]["losses"], 2);

        let stopped =
            play("1", &mock(&folder, "gtp", "exit"), "100", &[]).fails(1, "stopped after 5 forfeits");
        assert_eq!(stopped.json().len(), 5);
        play("1", &format!("gtp={}", script(&folder, "exit 9")), "2", &[]).fails(1, "at start-up");
    }

    #[test]
    fn ctrl_c_prints_the_score_so_far_and_blames_nobody() {
        let folder = TempDir::new().unwrap();
        let mock = mock(&folder, "gtp", "[ $rest = white ] && printf '= resign\\n\\n'");
        let mut running = Running::start(&["match", "1", &mock, "--json"]);
        running.stdout.until(|line| line.contains("\"game\":1"));
        let finished =
            running.press_ctrl_c().fails(1, "100.0% (1 won, 0 drawn, 0 lost)").fails(1, "interrupted");
        assert!(!finished.stderr.contains("Forfeits"));
    }
}
