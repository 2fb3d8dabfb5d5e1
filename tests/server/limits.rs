use reqwest::{Method, RequestBuilder};
use serde_json::json;
use tokio_tungstenite::tungstenite::Error;

use crate::support::*;

/// Sends requests until one is refused, and returns how many went through.
async fn allowance(request: impl Fn(u32) -> RequestBuilder) -> u32 {
    for count in 0..2_000 {
        let answer = send(request(count)).await;
        if answer.status == 429 {
            assert!(answer.refused(429, "rate_limited").contains("the limit is"));
            return count;
        }
    }
    panic!("there is no limit");
}

fn guess(server: &Server, forwarded_for: &str) -> RequestBuilder {
    server.request(Method::GET, "/api/games/AAAAA0").header("x-forwarded-for", forwarded_for)
}

#[tokio::test]
async fn each_address_behind_a_trusted_proxy_has_its_own_allowance() {
    let server = Server::start(&["--trusted-proxy", "127.0.0.1"]);
    let create = |address| {
        server
            .request(Method::POST, "/api/games")
            .header("x-forwarded-for", address)
            .json(&json!({ "opponent": "local" }))
    };
    assert!(allowance(|_| create("192.0.2.1")).await >= 240);
    let seat = send(create("192.0.2.2")).await.seat();

    assert!(allowance(|_| guess(&server, "192.0.2.2")).await >= 120);
    let first_move = server.command(&seat, "moves", &json!({ "number": 1, "square": "f5" }));
    send(first_move.header("x-forwarded-for", "192.0.2.2")).await.ok();
    send(guess(&server, "192.0.2.3")).await.refused(404, "unknown_game");
}

#[tokio::test]
async fn forwarded_addresses_are_not_believed_by_default_and_caps_can_be_lifted() {
    let mut server = Server::start(&[]);
    let seat = server.create(json!({ "opponent": "friend" })).await;
    allowance(|count| guess(&server, &format!("192.0.2.{}", count % 250))).await;
    // Or the answers would tell a guesser which codes are right.
    eventually(async || {
        send(guess(&server, "")).await;
        server.get(&format!("/api/games/{}", seat.code)).await.status == 429
    })
    .await;

    server.restart(&["--no-rate-limit"]);
    for _ in 0..200 {
        send(guess(&server, "")).await.refused(404, "unknown_game");
    }
}

#[tokio::test]
async fn bodies_messages_and_sockets_are_bounded() {
    let server = Server::start(&["--max-sockets", "1"]);
    let padded =
        |bytes: usize| server.post("/api/games", json!({ "opponent": "local", "note": " ".repeat(bytes) }));
    assert!(padded(3 << 20).await.refused(413, "too_large").contains("64 KiB"));
    let seat = padded(65_000).await.seat();

    let mut only = server.watch(&seat.code).await;
    let Err(Error::Http(refusal)) = server.try_watch(&seat.code).await else {
        panic!("a second socket opened")
    };
    assert!(refusal.status() == 503 && refusal.headers().contains_key("retry-after"));
    only.send(r#"{"ping":7}"#).await;
    only.until(|message| message["pong"] == 7).await;
    drop(only);

    let server = Server::start(&[]);
    let seat = server.create(json!({ "opponent": "local" })).await;
    for (message, times, code) in
        [(" ".repeat(1_025), 1, 1009), ("hello".into(), 1, 1007), ("{}".into(), 130, 1008)]
    {
        let mut socket = server.watch(&seat.code).await;
        for _ in 0..times {
            socket.send(&message).await;
        }
        assert_eq!(socket.close_code().await, code);
    }
}

#[tokio::test]
async fn a_socket_that_never_reads_delays_nobody_and_is_dropped() {
    let server = Server::start(&["--ping-ms", "300"]);
    let seats = server.friends(json!({})).await;
    let _silent = server.attend(&seats[0]).await;
    assert_eq!(server.play_out(&seats, &WIPE_OUT).await["winner"], "black");
    eventually(async || server.metric("outflank_sockets").await == 0).await;
    assert_eq!(server.state(&seats[0].code).await["players"]["black"]["online"], false);
}

#[tokio::test]
async fn tokens_and_keys_reach_neither_the_logs_nor_the_database() {
    let server = Server::start(&["--log-level", "trace", "--log-format", "json"]);
    let black = server.create(json!({ "opponent": "friend" })).await;
    let white = server.join(&black.code, json!({ "key": "my-join-key" })).await.seat();
    server.attend(&white).await.until(|state| state["you"] == "white").await;
    server.play(&black, 1, "f5").await.ok();
    server.get(&format!("/api/games/{0}?token={0}", black.token)).await;

    let lines: Vec<serde_json::Value> =
        server.log().lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(lines.iter().any(|line| line["route"] == "/api/games/{code}/moves" && line["status"] == 200));
    for file in std::fs::read_dir(&server.folder).unwrap() {
        let contents = String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap()).into_owned();
        assert!([&black.token, &white.token, "my-join-key"].iter().all(|secret| !contents.contains(secret)));
    }
}
