//! All that a database holds stays readable: in later versions, and through a backup.

use std::{env, fs, path::Path, process::Command};

use reqwest::Method;
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::{cluster::Cluster, players::browser::*, support::*};

fn fixture(name: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/server/fixtures").join(name)
}

fn serve(name: &str) -> Server {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(fixture(name), folder.path().join("games.db")).unwrap();
    Server::start_in(folder, &[])
}

/// All that `fill` stored, as Alice reads it, and that time does not change.
async fn readings(server: &Server) -> Value {
    let alice = Browser::default();
    alice.login(server, "アリス", PASSWORD).await.ok();
    let export = alice.get(server, "/api/me/export").await.ok();
    let mut games = serde_json::Map::new();
    for game in export["games"].as_array().unwrap() {
        let state = alice.get(server, &format!("/api/games/{}", text(&game["code"]))).await.ok();
        let logged = ["you", "moves", "ending", "winner", "rated", "players", "clock"]
            .map(|field| (field.to_owned(), state[field].clone()));
        games.insert(
            text(&game["code"]).to_owned(),
            json!({ "listed": game, "logged": serde_json::Map::from_iter(logged) }),
        );
    }
    let mut tournaments = Vec::new();
    for listed in alice.get(server, "/api/tournaments").await.ok().as_array().unwrap() {
        let state = server.get(&format!("/api/tournaments/{}", text(&listed["code"]))).await.ok();
        tournaments.push(["name", "players", "rounds", "standings"].map(|field| state[field].clone()));
    }
    let mut explored = server.get("/api/explorer?moves=f5").await.ok();
    // The book's values come with the engine, not from the database.
    explored.as_object_mut().unwrap().remove("book").unwrap();
    let archive = server.get("/api/archive?player=Player%20C").await.ok();
    assert!(!tournaments.is_empty() && explored["games"] == 4 && export["studies"][0].is_object());
    json!({
        "profile": export["profile"], "progress": export["progress"], "blocked": export["blocked"], "games": games,
        "studies": export["studies"], "tournaments": tournaments, "explored": explored, "archive": archive,
    })
}

/// Stores every kind of row that format 2 adds.
async fn fill(server: &Server, database: &str) {
    let (guest, later) = (Browser::default(), Browser::default());
    let slow =
        json!({ "opponent": "local", "clock": { "initial": 3 * 86_400 }, "key": "a secret of some length" });
    let slow = guest.post(server, "/api/games", slow).await.seat();
    server.play_out(&[slow.clone(), slow.clone()], &WIPE_OUT).await;
    let (alice, bob) = (guest.register(server, "アリス").await, Browser::account(server, "Bob").await);
    later.post(server, "/api/games", json!({ "opponent": "bot", "name": "typed" })).await.ok();
    later.login(server, "アリス", PASSWORD).await.ok();
    let held = server.create(json!({ "opponent": "local" })).await;
    alice
        .post(server, "/api/me/seats", json!({ "seats": [{ "code": held.code, "token": held.token }] }))
        .await
        .ok();
    server
        .play_out(&by_color(server, paired(server, &alice, &bob, terms(true)).await).await, &WIPE_OUT)
        .await;
    alice.post(server, "/api/me/blocks/Bob", json!({})).await.ok();
    let learn = json!({ "version": 1, "data": { "solved": ["corners-1"], "lastLesson": "corners" } });
    alice.post(server, "/api/me/progress/learn", json!({ "revision": 0, "value": learn })).await.ok();
    let fields = json!([["moves", "f5d6c3d3c4"], ["line", "1f6e6"], ["comment", "5:The Tiger"]]);
    alice.post(server, "/api/studies", json!({ "name": "虎", "fields": fields })).await.ok();
    hold_a_tournament(server, &alice).await;
    let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/samples/club.csv");
    run(server, outflank().arg("import").arg(games).args(["--database", database]));
    // The rated game reaches the explorer a moment later.
    eventually(async || server.get("/api/explorer").await.ok()["games"] == 4).await;
}

/// With a bye, a corrected result, and a round that is still being played.
async fn hold_a_tournament(server: &Server, organiser: &Browser) {
    let settings = json!({ "name": "Club night", "system": "swiss", "rounds": 3, "venue": "board" });
    let Seat { code, token } = organiser.post(server, "/api/tournaments", settings).await.seat();
    let entries = ["Zoé", "Ken", "美咲"].map(|name| ("players", json!({ "name": name })));
    let rounds = [
        ("rounds", json!({})),
        ("rounds/1/tables/1", json!({ "black": 31, "white": 33 })),
        ("rounds/1/tables/1", json!({ "black": 33, "white": 31 })),
        ("rounds", json!({})),
    ];
    for (route, body) in entries.into_iter().chain(rounds) {
        let request = server.request(Method::POST, &format!("/api/tournaments/{code}/{route}"));
        send(request.bearer_auth(&token).json(&body)).await.ok();
    }
}

fn run(server: &Server, command: &mut Command) {
    let output = command.current_dir(&server.folder).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

/// It is never written again once the format is released.
async fn write_fixture() {
    let mut server = Server::start(&[]);
    fill(&server, "games.db").await;
    server.signal(Signal::TERM);
    server.process.wait().unwrap();
    fs::copy(server.database(), fixture("v2.db")).unwrap();
    fs::write(fixture("v2.json"), format!("{}\n", readings(&serve("v2.db")).await)).unwrap();
}

#[tokio::test]
async fn a_database_of_format_2_opens_whole() {
    if env::var_os("OUTFLANK_WRITE_V2").is_some() {
        write_fixture().await;
    }
    let expected = serde_json::from_slice(&fs::read(fixture("v2.json")).unwrap()).unwrap();
    // Through text once more, as the file was: reading a number back can change its last digit.
    let found = serde_json::from_str(&readings(&serve("v2.db")).await.to_string()).unwrap();
    assert_has(&found, expected);
}

#[tokio::test]
async fn a_backup_carries_everything() {
    let (server, folder) = (serve("v2.db"), tempfile::tempdir().unwrap());
    let before = readings(&server).await;
    run(
        &server,
        outflank().arg("backup").arg(folder.path().join("games.db")).args(["--database", "games.db"]),
    );
    assert_eq!(readings(&Server::start_in(folder, &[])).await, before);
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_dump_of_postgres_carries_everything_and_replaces_what_came_later() {
    let cluster = Cluster::new();
    let database = cluster.url();
    let mut server = Server::start(&["--database", &database]);
    fill(&server, &database).await;
    let before = readings(&server).await;
    cluster.run("pg_dump", &["--format=custom", "--file=games.dump"]);
    Browser::account(&server, "Later").await;
    server.kill();
    cluster.run("pg_restore", &["--clean", "--if-exists", "games.dump"]);
    let restored = Server::start(&["--database", &database]);
    assert_eq!(readings(&restored).await, before);
    assert_eq!(restored.get("/api/players/Later").await.status, 404);
}

#[tokio::test]
async fn a_database_of_format_1_takes_accounts_and_rated_games() {
    let server = serve("v1.db");
    let (alice, bob) = tokio::join!(Browser::account(&server, "Alice"), Browser::account(&server, "Bob"));
    let [seat, _] = paired(&server, &alice, &bob, terms(true)).await;
    server.act(&seat, "resign", json!({})).await.ok();
    assert_has(&server.get("/api/players/Bob").await.ok(), json!({ "games": 1, "wins": 1 }));
}
