//! Rated games, slow games, and making a game twice.

use futures_util::future::join_all;
use outflank_club::players::Rating;
use outflank_rules::Color;
use serde_json::{Value, json};

use super::browser::*;
use crate::support::*;

#[tokio::test]
async fn a_rated_game_has_no_takeback_and_changes_both_ratings_once() {
    let mut server = Server::start(&[]);
    let (alice, bob) = tokio::join!(Browser::account(&server, "Alice"), Browser::account(&server, "Bob"));
    let [aborted, _] = paired(&server, &alice, &bob, terms(true)).await;
    server.act(&aborted, "abort", json!({})).await.ok();

    let seats = by_color(&server, paired(&server, &alice, &bob, terms(true)).await).await;
    let state = server.play_out(&seats, &WIPE_OUT[..4]).await;
    assert_has(&state, json!({ "rated": true, "can_take_back": { "black": false, "white": false } }));
    assert!(server.act(&seats[0], "takeback", json!({})).await.refused(409, "not_allowed").contains("rated"));
    let mut watcher = server.watch(&seats[0].code).await;
    let state = server.play_out(&seats, &WIPE_OUT[4..]).await;
    let rating =
        |value, change| json!({ "rating": { "value": value, "provisional": true, "change": change } });
    assert_has(&state["players"], json!({ "black": rating(1662, 162), "white": rating(1338, -162) }));
    watcher.until(|seen| seen["players"]["white"]["rating"]["change"] == -162).await;

    // The rematch is rated too, and lists the first game again.
    server.act(&seats[0], "rematch", json!({})).await.ok();
    let code = text(&server.act(&seats[1], "rematch", json!({})).await.ok()["rematch"]).to_owned();
    server.act(&seats[0], "name", json!({ "name": "other" })).await.ok();
    for seat in &seats {
        server.act(&Seat { code: code.clone(), ..seat.clone() }, "draw", json!({})).await.ok();
    }
    server.restart(&[]);
    let [winner, loser] = Rating::after_game([Rating::NEW; 2], Some(Color::Black));
    let expected = Rating::after_game([winner, loser], None);
    let names = ["black", "white"].map(|color| text(&state["players"][color]["name"]));
    for (name, expected) in names.into_iter().zip(expected) {
        let profile = server.get(&format!("/api/players/{name}")).await.ok();
        assert_rating(&profile, expected);
        assert_has(&profile, json!({ "games": 2, "draws": 1 }));
        assert_eq!(profile["history"][1]["rating"], expected.rating.round() as i64);
    }
    assert_eq!(server.state(&seats[0].code).await["players"]["black"]["rating"], rating(1662, 162)["rating"]);
    let leaders = server.get("/api/leaderboard").await.ok();
    assert_eq!([0, 1].map(|rank| text(&leaders["players"][rank]["name"])), names);

    let latest = server.get("/api/players/Alice/games?limit=1").await.ok();
    assert_has(&latest["games"][0], json!({ "code": code, "serial": 2 }));
    let rest =
        server.get(&format!("/api/players/Alice/games?limit=1&before={}", text(&latest["next"]))).await.ok();
    assert_has(
        &rest["games"][0],
        json!({ "serial": 1, "result": { "moves": WIPE_OUT.concat(), "board": state["board"] } }),
    );
    assert_eq!(rest["next"], Value::Null);
    server.get("/api/players/Alice/games?before=soon").await.refused(400, "bad_request");
}

#[tokio::test]
async fn a_flag_that_falls_with_nobody_there_is_rated() {
    let server = Server::start(&[]);
    let (alice, bob) = tokio::join!(Browser::account(&server, "Alice"), Browser::account(&server, "Bob"));
    let seats = paired(&server, &alice, &bob, json!({ "clock": { "initial": 1 }, "rated": true })).await;
    server.play_out(&by_color(&server, seats).await, &["f5", "d6"]).await;
    eventually(async || server.get("/api/players/Alice").await.ok()["games"] == 1).await;
}

#[tokio::test]
async fn fair_games_against_bots_give_an_estimate_and_no_rating() {
    let server = Server::start(&[]);
    let alice = Browser::account(&server, "Alice").await;
    let fair = json!({ "opponent": "bot", "level": 4 });
    let set_up = json!({ "opponent": "bot", "level": 9, "moves": "f5d6" });
    for request in [&set_up, &fair, &fair, &fair] {
        assert_eq!(server.get("/api/players/Alice").await.ok()["estimate"], Value::Null);
        let seat = alice.post(&server, "/api/games", request.clone()).await.seat();
        server.act(&seat, "resign", json!({})).await.ok();
    }
    let estimate = json!({ "rating": 1500, "level": 3, "games": 3 });
    assert_has(
        &server.get("/api/players/Alice").await.ok(),
        json!({ "games": 0, "history": [], "estimate": estimate }),
    );
    assert_eq!(server.get("/api/leaderboard").await.ok()["players"], json!([]));
}

#[tokio::test]
async fn a_slow_game_gives_its_days_for_each_move_and_being_away_is_not_leaving() {
    const THREE_DAYS: i64 = 3 * 86_400_000;
    let (server, host) = (Server::start(&["--claim-after-ms", "0"]), Browser::default());
    for (initial, increment) in [(15 * 86_400, 0), (100_000, 0), (86_400, 5)] {
        let request =
            json!({ "opponent": "friend", "clock": { "initial": initial, "increment": increment } });
        assert!(
            server.post("/api/games", request).await.refused(422, "invalid").contains("1 to 14 whole days")
        );
    }
    let black = host
        .post(&server, "/api/games", json!({ "opponent": "friend", "clock": { "initial": 259_200 } }))
        .await
        .seat();
    let seats = [black.clone(), server.join(&black.code, json!({})).await.seat()];
    let state = server.state(&black.code).await;
    assert_eq!(number(&state["expires_at"]) - number(&state["clock"]["since"]), THREE_DAYS);
    assert_eq!(host.me(&server).await["your_turn"], json!([black.code]));

    server.attend(&black).await.until(|state| state["you"] == "black").await;
    let mut present = server.attend(&seats[1]).await;
    present
        .until(|state| {
            state["players"]["white"]["online"] == true && state["players"]["black"]["online"] == false
        })
        .await;
    server.play_out(&seats, &["f5", "d6", "c3"]).await;
    assert_eq!(host.me(&server).await["your_turn"], json!([]));
    let state = server.play_out(&seats, &["d3"]).await;
    assert_has(
        &state["clock"],
        json!({ "days": 3, "black": THREE_DAYS, "white": THREE_DAYS, "running": "black" }),
    );
    server.act(&seats[1], "claim", json!({})).await.refused(409, "not_allowed");
}

#[tokio::test]
async fn a_request_with_a_key_makes_one_game_however_often_it_comes() {
    let mut server = Server::start(&[]);
    let request = |key: &str| json!({ "opponent": "friend", "color": "random", "key": key });
    let answers =
        join_all((0..6).map(|_| server.post("/api/games", request("a secret of some length")))).await;
    let answers: Vec<_> = answers.into_iter().map(Answer::ok).collect();
    assert!(answers.iter().all(|answer| *answer == answers[0]));
    assert_eq!(server.metric("outflank_games_total").await, 1);
    server.restart(&["--trusted-proxy", "127.0.0.1"]);
    let from = async |address: &str, key| {
        let post = server.request(reqwest::Method::POST, "/api/games").header("x-forwarded-for", address);
        send(post.json(&request(key))).await.ok()
    };
    assert_eq!(from("192.0.2.1", "a secret of some length").await, answers[0]);
    // A key that two people might both pick gives neither the other's seat.
    assert_eq!(from("192.0.2.1", "1").await, from("192.0.2.1", "1").await);
    assert_ne!(from("192.0.2.1", "1").await["code"], from("192.0.2.2", "1").await["code"]);
}

#[tokio::test]
async fn a_slow_rated_game_gets_no_help_even_if_nobody_has_opened_it_since_a_restart() {
    let mut server = Server::start(&[]);
    let (alice, bob) = tokio::join!(Browser::account(&server, "Alice"), Browser::account(&server, "Bob"));
    let seats = paired(&server, &alice, &bob, json!({ "clock": { "initial": 86_400 }, "rated": true })).await;
    let seats = by_color(&server, seats).await;
    let mut state = server.state(&seats[0].code).await;
    for _ in 0..18 {
        state = server.play(mover(&seats, &state), next_number(&state), legal(&state, 0)).await.ok();
    }
    server.get(&format!("/api/games/{}/hint", seats[0].code)).await.refused(409, "game_running");
    server.restart(&[]);
    let question = json!({ "position": format!("{} X", text(&state["board"])) });
    eventually(async || server.post("/api/analysis", question.clone()).await.text.contains("game_running"))
        .await;
}
