//! Ways to bend the rules of a room.

use outflank_store::{Appended, Entry, Location, Store};
use serde_json::{Value, json};

use crate::support::*;

/// Black asks, and White agrees.
async fn take_back(server: &Server, [black, white]: &[Seat; 2]) -> Value {
    server.act(black, "takeback", json!({})).await.ok();
    server.act(white, "takeback", json!({ "action": "accept" })).await.ok()
}

/// The time on a clock, in increments of three minutes, to the nearest.
fn increments(state: &Value) -> [i64; 2] {
    ["black", "white"].map(|side| (number(&state["clock"][side]) + 90_000) / 180_000)
}

#[tokio::test]
async fn a_takeback_takes_back_the_increments_of_its_moves_and_no_others() {
    let server = Server::start(&[]);
    let seats = server.friends(json!({ "clock": { "initial": 1_800, "increment": 180 } })).await;
    assert_eq!(increments(&server.play_out(&seats, &["f5", "d6", "c3", "d3", "c4"]).await), [12, 11]);
    assert_eq!(increments(&take_back(&server, &seats).await), [11, 11]);
    assert_eq!(increments(&take_back(&server, &seats).await), [10, 10]);
    // The first two moves were played before the clocks started. Played again, they are on the clock.
    assert_eq!(increments(&take_back(&server, &seats).await), [10, 10]);
    assert_eq!(increments(&server.play_out(&seats, &["f5", "d6"]).await), [11, 11]);
    assert_eq!(increments(&take_back(&server, &seats).await), [10, 10]);
}

#[tokio::test]
async fn a_takeback_stored_by_the_first_version_leaves_the_clocks_as_its_players_saw_them() {
    let mut server = Server::start(&[]);
    let seats = server.friends(json!({ "clock": { "initial": 1_800, "increment": 180 } })).await;
    let state = server.play_out(&seats, &["f5", "d6", "c3"]).await;
    server.kill();
    let store = Store::open(&Location::Sqlite(server.database())).await.unwrap();
    let old = Entry { seq: 6, at: number(&state["now"]), body: r#"{"type":"took_back","moves":2}"#.into() };
    assert_eq!(store.append(&seats[0].code, old, None).await.unwrap(), Appended::Committed);
    store.close().await;
    server.restart(&[]);
    let state = server.state(&seats[0].code).await;
    assert_eq!((text(&state["moves"]), increments(&state)), ("f5d6", [11, 10]));
}

#[tokio::test]
async fn an_absent_player_is_claimed_against_only_after_a_wait_on_their_own_turn() {
    let server = Server::start(&["--claim-after-ms", "200"]);
    let [black, _] = server.timed_friends(600).await;
    let mut staying = server.attend(&black).await;
    // The fifth event is White's leaving.
    let state = staying.until(|state| state["version"] == 5).await;
    assert_eq!(state["players"]["white"]["claim_at"], Value::Null);
    assert!(server.act(&black, "claim", json!({})).await.refused(409, "not_allowed").contains("your turn"));

    let state = server.play(&black, 3, "c3").await.ok();
    assert_eq!(state["players"]["white"]["claim_at"], number(&state["clock"]["since"]) + 200);
    eventually(async || server.act(&black, "claim", json!({})).await.status == 200).await;
}
