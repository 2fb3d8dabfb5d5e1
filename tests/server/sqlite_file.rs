//! What a host is told when the SQLite file is damaged, taken away, restored or somebody else's.

use std::{
    fs::{self, File},
    os::unix::fs::FileExt,
    path::Path,
    process::Command,
};

use futures_util::future::join_all;
use rustix::process::Signal;
use serde_json::json;

use crate::{operations::failure, support::*};

pub(crate) fn sqlite3(database: &Path, commands: &[&str]) -> String {
    let output = Command::new("sqlite3")
        .args(["-cmd", ".timeout 60000"])
        .arg(database)
        .args(commands)
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().to_owned()
}

fn stop(server: &mut Server) {
    server.signal(Signal::TERM);
    server.process.wait().unwrap();
}

/// Overwrites the page with the events of the games whose codes come first.
fn damage_first_games(database: &Path) {
    let sql = "SELECT pgoffset FROM dbstat WHERE name = 'events' AND pagetype = 'leaf' ORDER BY path LIMIT 1";
    let offset = sqlite3(database, &[sql]).parse().unwrap();
    File::options().write(true).open(database).unwrap().write_all_at(&[0xAA; 4_096], offset).unwrap();
}

async fn sorted_games(server: &Server, request: serde_json::Value) -> Vec<Seat> {
    let mut games = join_all((0..200).map(|_| server.create(request.clone()))).await;
    games.sort_by(|a, b| a.code.cmp(&b.code));
    games
}

async fn until_unhealthy(server: &Server, cause: &str) {
    eventually(async || server.get("/healthz").await.status == 503 && server.log().contains(cause)).await;
    assert_eq!(server.metric("outflank_database_up").await, 0);
}

#[tokio::test]
#[ignore = "needs sqlite3"]
async fn a_damaged_page_stops_no_other_game_s_upkeep() {
    let mut server = Server::start(&["--bot-pause-ms", "3600000"]);
    let games = sorted_games(&server, json!({ "opponent": "bot", "level": 1, "color": "white" })).await;
    stop(&mut server);
    damage_first_games(&server.database());
    server.restart(&[]);

    // Asking the server would open the rooms, which is upkeep's job here.
    let moved = format!("SELECT count(*) FROM events WHERE game >= '{}' AND seq = 2", games[100].code);
    eventually(async || sqlite3(&server.database(), &[&moved]) == "100").await;
    until_unhealthy(&server, "the database is damaged").await;
    eventually(async || server.log().contains(&games[0].code)).await;
    server.get(&format!("/api/games/{}", games[0].code)).await.refused(500, "internal");
}

#[tokio::test]
#[ignore = "needs sqlite3"]
async fn damage_is_found_before_anybody_reads_it_and_other_games_go_on() {
    let mut server = Server::start(&[]);
    let games = sorted_games(&server, json!({ "opponent": "local" })).await;
    stop(&mut server);
    damage_first_games(&server.database());
    server.restart(&[]);
    until_unhealthy(&server, "the database is damaged").await;
    assert_eq!(server.play(&games[199], 1, "f5").await.ok()["moves"], "f5");
    assert_eq!(server.get("/healthz").await.status, 503);
}

/// Returns Black's seat in a game of two moves.
async fn game_under_way(server: &Server) -> Seat {
    let seats = server.friends(json!({})).await;
    server.play_out(&seats, &["f5", "d6"]).await;
    seats[0].clone()
}

#[tokio::test]
async fn nothing_is_acknowledged_once_a_file_is_deleted() {
    for name in ["games.db", "games.db-wal"] {
        let mut server = Server::start(&[]);
        let black = game_under_way(&server).await;
        fs::remove_file(server.folder.path().join(name)).unwrap();
        server.play(&black, 3, "c3").await.refused(503, "unavailable");
        until_unhealthy(&server, &format!("{name} was deleted")).await;
        if server.database().exists() {
            server.restart(&[]);
            assert_eq!(server.state(&black.code).await["moves"], "f5d6");
        }
    }
}

#[tokio::test]
async fn a_file_that_is_moved_takes_every_move_along_and_can_be_put_back() {
    let server = Server::start(&[]);
    let black = game_under_way(&server).await;
    let aside = server.folder.path().join("aside.db");
    fs::rename(server.database(), &aside).unwrap();
    until_unhealthy(&server, "was deleted or moved").await;

    let elsewhere = tempfile::tempdir().unwrap();
    fs::copy(&aside, elsewhere.path().join("games.db")).unwrap();
    assert_eq!(Server::start_in(elsewhere, &[]).state(&black.code).await["moves"], "f5d6");

    fs::rename(&aside, server.database()).unwrap();
    eventually(async || server.get("/healthz").await.status == 200).await;
    assert_eq!(server.play(&black, 3, "c3").await.ok()["moves"], "f5d6c3");
}

#[tokio::test]
async fn a_replacement_is_not_written_to_and_is_served_whole_after_a_restart() {
    let mut other = Server::start(&[]);
    let in_replacement = game_under_way(&other).await;
    stop(&mut other);
    let replacement = fs::read(other.database()).unwrap();

    let mut server = Server::start(&[]);
    let black = game_under_way(&server).await;
    fs::rename(other.database(), server.database()).unwrap();
    server.play(&black, 3, "c3").await.refused(503, "unavailable");
    until_unhealthy(&server, "games.db was replaced").await;
    server.kill();
    assert!(fs::read(server.database()).unwrap() == replacement);
    server.restart(&[]);
    assert_eq!(server.state(&in_replacement.code).await["moves"], "f5d6");
    server.get(&format!("/api/games/{}", black.code)).await.refused(404, "unknown_game");
}

#[tokio::test]
#[ignore = "needs sqlite3"]
async fn a_database_restored_from_sql_text_is_served_and_backed_up() {
    let server = Server::start(&[]);
    let black = game_under_way(&server).await;
    let folder = tempfile::tempdir().unwrap();
    let dump = folder.path().join("games.sql");
    fs::write(&dump, sqlite3(&server.database(), &[".dump"])).unwrap();
    sqlite3(&folder.path().join("games.db"), &[&format!(".read '{}'", dump.display())]);

    let restored = Server::start_in(folder, &[]);
    assert_eq!(restored.play(&black, 3, "c3").await.ok()["moves"], "f5d6c3");
    let mut backup = outflank();
    backup.current_dir(&restored.folder).args(["backup", "copy.db", "--database", "games.db"]);
    assert!(backup.output().unwrap().stderr.ends_with(b"copy.db, including 1 game\n"));
}

/// What another program that uses sqlx leaves, in SQL that both databases take.
pub(crate) fn other_ledger(version: i64) -> String {
    format!(
        "CREATE TABLE _sqlx_migrations AS SELECT CAST({version} AS BIGINT) AS version, 'init' AS description"
    )
}

#[test]
#[ignore = "needs sqlite3"]
fn another_program_s_file_is_called_that_and_left_untouched() {
    let checksum = "ALTER TABLE _sqlx_migrations ADD checksum BLOB DEFAULT x'00'";
    let programs: [&[&str]; 4] = [
        &[&other_ledger(1), checksum],
        &[&other_ledger(20_240_101_120_000), checksum, "CREATE TABLE recipes (name TEXT)"],
        &["PRAGMA application_id = 7"],
        // As after a crash, its write-ahead log is still there.
        &[".dbconfig no_ckpt_on_close on", "PRAGMA journal_mode = wal", "CREATE TABLE recipes (name TEXT)"],
    ];
    for commands in programs {
        let folder = tempfile::tempdir().unwrap();
        sqlite3(&folder.path().join("other.db"), commands);
        let contents = || ["other.db", "other.db-wal"].map(|name| fs::read(folder.path().join(name)).ok());
        let before = contents();
        for command in [["serve", "--listen=0"], ["backup", "copy.db"]] {
            let message =
                failure(outflank().current_dir(&folder).args(command).args(["--database", "other.db"]));
            assert!(message.contains("not an Outflank database"), "{message}");
            assert!(contents() == before, "{commands:?}");
        }
    }
}
