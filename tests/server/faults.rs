//! What happens to one server on SQLite.

use std::{cell::Cell, time::Duration};

use futures_util::future::join_all;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use reqwest::Method;
use rustix::process::Signal;
use serde_json::{Value, json};
use tokio::time::sleep;

use crate::support::*;

/// Plays every game at once, and signals the server amid the traffic. Returns each game's last acknowledged state.
pub(crate) async fn play_until(
    server: &Server,
    games: &[[Seat; 2]],
    signal: Signal,
    after_moves: u32,
) -> Vec<Value> {
    let states = join_all(games.iter().map(|seats| server.state(&seats[0].code))).await;
    let acknowledged = Cell::new(0);
    let play = async |(seats, mut state): (&[Seat; 2], Value)| {
        while state["status"] == "playing" {
            let next = json!({ "number": next_number(&state), "square": legal(&state, acknowledged.get() as usize) });
            let Ok(answer) = try_send(server.command(mover(seats, &state), "moves", &next)).await else {
                break;
            };
            state = answer.ok();
            acknowledged.set(acknowledged.get() + 1);
            if acknowledged.get() == after_moves {
                server.signal(signal);
            }
        }
        state
    };
    let states = join_all(games.iter().zip(states).map(play)).await;
    assert!(acknowledged.get() >= after_moves);
    states
}

/// The move that was in flight may or may not have been stored.
pub(crate) async fn assert_kept(server: &Server, acknowledged: &[Value]) {
    for before in acknowledged {
        let after = server.state(text(&before["code"])).await;
        assert!(text(&after["moves"]).starts_with(text(&before["moves"])), "{before}\n{after}");
        assert!(next_number(&after) <= next_number(before) + 1);
    }
}

#[tokio::test]
async fn repeated_kills_under_load_lose_no_move_and_no_seat() {
    let mut rng = StdRng::seed_from_u64(5);
    let mut server = Server::start(&[]);
    let mut games = Vec::new();
    for _ in 0..8 {
        games.extend(join_all((0..6).map(|_| server.timed_friends(3_600))).await);
        let acknowledged = play_until(&server, &games, Signal::KILL, rng.random_range(20..120)).await;
        server.restart(&[]);
        assert_kept(&server, &acknowledged).await;
    }
}

#[tokio::test]
async fn after_a_kill_bots_move_and_clocks_run_on_with_nobody_connected_and_no_time_lost() {
    let mut server = Server::start(&["--bot-pause-ms", "3600000"]);
    let against_bot = server.create(json!({ "opponent": "bot", "color": "white" })).await;
    let [slow, _] = server.timed_friends(600).await;
    let before = server.state(&slow.code).await;
    // This clock starts with the bot's move, so it cannot run out before the kill.
    let hurried = server.create(json!({ "opponent": "bot", "clock": { "initial": 1 } })).await;
    server.play(&hurried, 1, "f5").await.ok();
    server.kill();
    sleep(Duration::from_secs(1)).await;
    server.restart(&[]);

    // Metrics tell of progress without opening a room: two bots' moves, the time given back, and a fallen flag.
    eventually(async || server.metric("outflank_commit_seconds_count").await >= 4).await;
    assert_eq!(server.state(&against_bot.code).await["to_move"], "white");
    let end = server.watch(&hurried.code).await.until(|state| state["status"] == "over").await;
    assert_has(&end, json!({ "ending": "time", "winner": "white" }));
    assert!(uncharged(&before, &server.state(&slow.code).await) >= 1_000);
}

#[tokio::test]
async fn sigterm_answers_every_move_that_it_stores_and_closes_cleanly() {
    let mut server = Server::start(&[]);
    let games = join_all((0..10).map(|_| server.friends(json!({})))).await;
    let mut socket = server.attend(&games[0][0]).await;
    let (acknowledged, close_code) =
        tokio::join!(play_until(&server, &games, Signal::TERM, 50), socket.close_code());
    assert_eq!(close_code, 1012);
    assert!(server.process.wait().unwrap().success());
    assert!(!server.folder.path().join("games.db-wal").exists());
    server.restart(&[]);
    for state in acknowledged {
        assert_eq!(server.state(text(&state["code"])).await["moves"], state["moves"]);
    }
}

#[tokio::test]
async fn sigterm_ends_an_analysis_with_a_message_instead_of_waiting_for_it() {
    let mut server = Server::start(&["--engine-threads", "1"]);
    let game = server.post("/api/positions", json!({ "moves": UNTIL_A_PASS.concat() })).await.ok();
    let analysis = json!({ "position": game["frames"][8]["position"] });
    let mut queued = Vec::new();
    for _ in 0..10 {
        queued.push(server.request(Method::POST, "/api/analysis").json(&analysis).send().await.unwrap());
    }
    server.signal(Signal::TERM);
    let lines = queued.pop().unwrap().text().await.unwrap();
    let last = serde_json::from_str(lines.lines().last().unwrap()).unwrap();
    assert_has(&last, json!({ "type": "error", "error": { "code": "busy" } }));
    assert!(server.process.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn a_full_disk_acknowledges_nothing_and_heals() {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

    let mut server = Server::start(&[]);
    let limit_files_to = |current| {
        let limit = Rlimit { current, ..getrlimit(Resource::Fsize) };
        prlimit(Some(Pid::from_child(&server.process)), Resource::Fsize, limit).unwrap();
    };
    let seats = server.friends(json!({ "moves": "f5d6" })).await;
    let mut socket = server.attend(&seats[1]).await;
    let timed = server.timed_friends(3_600).await;
    let before = server.state(&timed[0].code).await;
    limit_files_to(Some(4_096));
    server.play(&seats[0], 3, "c3").await.refused(503, "unavailable");
    server.post("/api/games", json!({ "opponent": "bot" })).await.refused(503, "unavailable");
    eventually(async || server.log().contains("takes no writes")).await;
    assert_eq!(server.get("/healthz").await.status, 503);
    assert_eq!(server.state(&seats[0].code).await["moves"], "f5d6");
    server.play(&timed[0], 3, "c3").await.refused(503, "unavailable");

    limit_files_to(getrlimit(Resource::Fsize).current);
    eventually(async || server.get("/healthz").await.status == 200).await;
    assert!(uncharged(&before, &server.state(&timed[0].code).await) > 0, "however short it was");
    server.play(&seats[0], 3, "c5").await.ok();
    assert_eq!(socket.until(|state| state["moves"] != "f5d6").await["moves"], "f5d6c5");
    server.restart(&[]);
    assert_eq!(server.state(&seats[0].code).await["moves"], "f5d6c5");
}
