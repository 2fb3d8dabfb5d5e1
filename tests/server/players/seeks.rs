//! Finding a game.

use serde_json::{Value, json};

use super::browser::*;
use crate::support::*;

async fn outcome(server: &Server, browser: &Browser, seek: &str) -> Value {
    let mut socket = browser.socket(server, &format!("{seek}/live"), &own_origin(server)).await.unwrap();
    socket.until(|state| state["status"] != "waiting").await
}

#[tokio::test]
async fn two_guests_with_the_same_terms_meet_and_the_lobby_follows() {
    let server = Server::start(&[]);
    let [one, other, third] = [(); 3].map(|()| Browser::default());
    assert_has(&server.get("/api/lobby").await.ok(), json!({ "others": 0, "seeks": [], "games": [] }));
    let balanced = json!({ "clock": { "initial": 300, "increment": 3 }, "balanced": true });
    let replaced = one.seek(&server, terms(false)).await;
    let first = one.seek(&server, balanced.clone()).await;
    assert_eq!(one.get(&server, &replaced).await.ok()["status"], "gone");
    let unmatched = third.seek(&server, json!({ "clock": { "initial": 300, "increment": 3 } })).await;
    let lobby = one.get(&server, "/api/lobby").await.ok();
    assert_has(&lobby, json!({ "others": 1, "guests": 1 }));
    assert_eq!([&lobby["seeks"][0]["own"], &lobby["seeks"][1]["own"]], [true, false]);

    let second = other.post(&server, "/api/seeks", balanced).await.ok();
    let paired = outcome(&server, &one, &first).await;
    let seat = Seat { code: text(&paired["code"]).to_owned(), token: text(&second["token"]).to_owned() };
    let state = server.act(&seat, "draw", json!({})).await.ok();
    assert_has(&state, json!({ "status": "playing", "rated": false, "public": true }));
    assert!(state["you"] != paired["color"] && number(&state["preset_moves"]) > 0);
    assert_eq!(one.delete(&server, &first).await.ok(), paired);

    assert_eq!(third.delete(&server, &unmatched).await.ok()["status"], "gone");
    eventually(async || server.get("/api/lobby").await.ok()["games"][0]["code"] == paired["code"]).await;
    server.act(&seat, "abort", json!({})).await.ok();
    assert_has(&server.get("/api/lobby").await.ok(), json!({ "seeks": [], "games": [], "running": 0 }));
}

#[tokio::test]
async fn a_challenge_is_for_one_player_and_a_block_keeps_two_apart() {
    let server = Server::start(&[]);
    let (alice, bob, carol) = tokio::join!(
        Browser::account(&server, "Alice"),
        Browser::account(&server, "Bob"),
        Browser::account(&server, "Carol")
    );
    let to = |name| json!({ "clock": { "initial": 60 }, "rated": true, "opponent": name });
    alice.post(&server, "/api/seeks", to("alice")).await.refused(422, "invalid");
    alice.post(&server, "/api/seeks", to("Nobody")).await.refused(404, "unknown_player");

    let declined = alice.seek(&server, to("bob")).await;
    assert_eq!(carol.get(&server, "/api/lobby").await.ok()["seeks"], json!([]));
    assert_has(&bob.me(&server).await["seeks"][0], json!({ "name": "Alice", "own": false, "rated": true }));
    carol.post(&server, &format!("{declined}/accept"), json!({})).await.refused(403, "not_yours");
    bob.delete(&server, &declined).await.ok();
    assert_eq!(outcome(&server, &alice, &declined).await["status"], "gone");

    let accept = format!("{}/accept", alice.seek(&server, to("bob")).await);
    let seat = bob.post(&server, &accept, json!({})).await.ok();
    let again = json!({ "code": seat["code"], "color": seat["color"], "token": null });
    assert_eq!(bob.post(&server, &accept, json!({})).await.ok(), again);

    bob.post(&server, "/api/me/blocks/alice", json!({})).await.ok();
    alice.post(&server, "/api/seeks", to("Bob")).await.refused(403, "blocked");
    let (first, second) = (alice.seek(&server, terms(true)).await, bob.seek(&server, terms(true)).await);
    assert_eq!(bob.get(&server, "/api/lobby").await.ok()["seeks"].as_array().unwrap().len(), 1);
    bob.post(&server, &format!("{first}/accept"), json!({})).await.refused(403, "blocked");
    let third = carol.seek(&server, terms(true)).await;
    assert_eq!(
        outcome(&server, &alice, &first).await["code"],
        outcome(&server, &carol, &third).await["code"]
    );
    assert_eq!(bob.get(&server, &second).await.ok()["status"], "waiting");
    bob.delete(&server, "/api/me/blocks/Alice").await.ok();
    alice.post(&server, "/api/seeks", to("Bob")).await.ok();
}

#[tokio::test]
async fn a_seek_is_repeatable_and_a_player_has_only_so_many() {
    let server = Server::start(&[]);
    let alice = Browser::account(&server, "Alice").await;
    let keyed = || alice.post(&server, "/api/seeks", json!({ "clock": { "initial": 60 }, "key": "k" }));
    assert_eq!(keyed().await.ok(), keyed().await.ok());
    let slow =
        |days: u32| alice.post(&server, "/api/seeks", json!({ "clock": { "initial": days * 86_400 } }));
    for days in (1..=11).chain([11]) {
        slow(days).await.ok();
    }
    assert!(slow(12).await.refused(409, "not_allowed").contains("at most 12"));
    server.post("/api/seeks", terms(true)).await.refused(401, "not_signed_in");
}

#[tokio::test]
async fn guests_cannot_bury_an_account_in_challenges_or_crowd_out_other_accounts() {
    let server = Server::start(&[]);
    let (alice, bob) = tokio::join!(Browser::account(&server, "Alice"), Browser::account(&server, "Bob"));
    let challenge = || json!({ "clock": { "initial": 86_400 }, "opponent": "Alice" });
    for _ in 0..10 {
        server.post("/api/seeks", challenge()).await.ok();
    }
    assert!(
        server.post("/api/seeks", challenge()).await.refused(409, "not_allowed").contains("10 challenges")
    );
    bob.seek(&server, challenge()).await;
    assert_eq!(alice.me(&server).await["seeks"].as_array().unwrap().len(), 11);
}

#[tokio::test]
async fn accepting_just_after_being_paired_makes_no_second_game() {
    let server = Server::start(&[]);
    let [own, other, third] = [(); 3].map(|()| Browser::default());
    let listed = third.seek(&server, json!({ "clock": { "initial": 60 } })).await;
    let slow = third.seek(&server, json!({ "clock": { "initial": 86_400 } })).await;
    let awaited = own.seek(&server, terms(false)).await;
    other.post(&server, &format!("{awaited}/accept"), json!({})).await.ok();
    let accept = async |seek: &str, instead_of: &str| {
        own.post(&server, &format!("{seek}/accept"), json!({ "instead_of": instead_of.rsplit('/').next() }))
            .await
    };
    accept(&listed, &awaited).await.refused(409, "seek_gone");
    accept(&slow, &awaited).await.ok();
    accept(&listed, &own.seek(&server, terms(false)).await).await.ok();
}

#[tokio::test]
async fn a_fast_game_is_shown_as_being_played_and_waits_only_a_minute_for_its_first_move() {
    let (server, one, other) = (Server::start(&[]), Browser::default(), Browser::default());
    let [seat, _] = paired(&server, &one, &other, json!({ "clock": { "initial": 60 } })).await;
    let state = server.state(&seat.code).await;
    assert_eq!(number(&state["expires_at"]) - number(&state["created_at"]), 60_000);
    assert_eq!(one.me(&server).await["playing"], seat.code);
    assert_eq!(server.get("/api/lobby").await.ok()["games"][0]["players"]["black"]["guest"], true);
    server.act(&seat, "abort", json!({})).await.ok();
    assert_eq!(one.me(&server).await["playing"], Value::Null);
}

#[tokio::test]
async fn signing_in_leaves_one_fast_seek_and_no_challenge_to_oneself() {
    let server = Server::start(&[]);
    let (alice, guest) = (Browser::account(&server, "Alice").await, Browser::default());
    let slow = alice.seek(&server, json!({ "clock": { "initial": 172_800 } })).await;
    let replaced = alice.seek(&server, terms(true)).await;
    let challenge = guest.seek(&server, json!({ "clock": { "initial": 86_400 }, "opponent": "Alice" })).await;
    let brought = guest.seek(&server, terms(false)).await;
    guest.login(&server, "Alice", PASSWORD).await.ok();
    for (seek, status) in [(slow, "waiting"), (replaced, "gone"), (challenge, "gone"), (brought, "waiting")] {
        assert_eq!(alice.get(&server, &seek).await.ok()["status"], status);
    }
}
