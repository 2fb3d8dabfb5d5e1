//! What becomes of old rooms, with nobody connected.

use std::{path::Path, time::SystemTime};

use outflank_store::{Appended, Entry, Location, Millis, Store, backup};
use serde_json::json;

use crate::support::*;

const DAY: Millis = 24 * 60 * 60 * 1000;

/// Copies a game's log under another code, as if it had been written some days ago.
async fn copy_into_the_past(store: &Store, original: &str, copy: &str, days: Millis) {
    let at = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_millis() as Millis - days * DAY;
    for entry in store.read(original, 0).await.unwrap() {
        let appended = store.append(copy, Entry { at, ..entry }, Some(at + DAY)).await.unwrap();
        assert_eq!(appended, Appended::Committed);
    }
}

async fn count_games(database: &Path) -> u64 {
    backup(database, &tempfile::tempdir().unwrap().path().join("copy.db")).await.unwrap()
}

#[tokio::test]
async fn a_room_that_nobody_joined_expires_after_a_day_and_is_deleted_after_thirty() {
    let mut server = Server::start(&[]);
    let host = server.create(json!({ "opponent": "friend" })).await;
    let [played, _] = server.friends(json!({})).await;
    server.kill();
    let store = Store::open(&Location::Sqlite(server.database())).await.unwrap();
    copy_into_the_past(&store, &host.code, "DAY002", 2).await;
    copy_into_the_past(&store, &host.code, "DAY031", 31).await;
    copy_into_the_past(&store, &played.code, "PLAYED", 400).await;
    store.close().await;

    server.restart(&[]);
    eventually(async || count_games(&server.database()).await == 4).await;
    server.restart(&[]);
    server.get("/api/games/DAY031").await.refused(404, "unknown_game");
    assert_has(&server.state("DAY002").await, json!({ "ending": "expired", "winner": null }));
    assert!(server.join("DAY002", json!({})).await.refused(409, "game_over").contains("expired"));
    assert_eq!(server.state(&host.code).await["status"], "waiting");
    assert_eq!(server.state("PLAYED").await["status"], "playing");
}
