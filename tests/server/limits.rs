use reqwest::{Method, RequestBuilder};
use serde_json::json;
use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
};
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

/// No game gets a code with a 0.
fn wrong_code(number: u32) -> String {
    format!("0{number:05}")
}

fn guess(server: &Server, number: u32, forwarded_for: &str) -> RequestBuilder {
    let path = format!("/api/games/{}", wrong_code(number));
    server.request(Method::GET, &path).header("x-forwarded-for", forwarded_for)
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

    assert!(allowance(|count| guess(&server, count, "192.0.2.2")).await >= 120);
    let first_move = server.command(&seat, "moves", &json!({ "number": 1, "square": "f5" }));
    send(first_move.header("x-forwarded-for", "192.0.2.2")).await.ok();
    send(guess(&server, 0, "192.0.2.3")).await.refused(404, "unknown_game");
}

#[tokio::test]
async fn forwarded_addresses_are_not_believed_by_default_and_caps_can_be_lifted() {
    let mut server = Server::start(&[]);
    allowance(|count| guess(&server, count, &format!("192.0.2.{}", count % 250))).await;

    server.restart(&["--no-rate-limit"]);
    for count in 0..200 {
        send(guess(&server, count, "")).await.refused(404, "unknown_game");
    }
}

#[tokio::test]
async fn tabs_left_open_on_games_that_are_gone_lock_nobody_out() {
    let server = Server::start(&["--trusted-proxy", "127.0.0.1"]);
    let from_home = server.request(Method::POST, "/api/games").header("x-forwarded-for", "192.0.2.1");
    let friend = send(from_home.json(&json!({ "opponent": "friend" }))).await.seat();
    for attempt in 0..400 {
        let _ = server.try_watch(&wrong_code(attempt % 200)).await;
        send(guess(&server, attempt % 3, "")).await.refused(404, "unknown_game");
    }
    assert_eq!(server.get(&format!("/g/{}", friend.code)).await.status, 200);
    server.watch(&friend.code).await.until(|state| state["status"] == "waiting").await;
    server.join(&friend.code, json!({})).await.ok();
}

#[tokio::test]
async fn one_who_guesses_codes_learns_nothing_and_leaves_the_class_its_games() {
    let mut server = Server::start(&[]);
    let [seated, _] = server.friends(json!({})).await;
    let mut unknown = Vec::new();
    for _ in 0..20 {
        unknown.push(server.create(json!({ "opponent": "local" })).await.code);
    }
    server.restart(&[]);
    let own = server.create(json!({ "opponent": "friend" })).await;
    // Guesses come back with time, so each check first uses them up.
    let next = std::cell::Cell::new(0);
    let use_up_guesses = async || {
        allowance(|_| guess(&server, next.replace(next.get() + 1), "")).await;
        while server.try_watch(&wrong_code(next.replace(next.get() + 1))).await.is_err() {}
    };

    use_up_guesses().await;
    assert_eq!(server.get(&format!("/g/{}", own.code)).await.status, 200);
    let guest = server.join(&own.code, json!({})).await.seat();
    server.watch(&own.code).await.until(|state| state["status"] == "playing").await;
    server.act(&own, "resign", json!({})).await.ok();
    server.act(&own, "rematch", json!({})).await.ok();
    let rematch = server.act(&guest, "rematch", json!({})).await.ok();
    use_up_guesses().await;
    server.state(text(&rematch["rematch"])).await;
    server.attend(&seated).await.until(|state| state["you"] == "black").await;

    eventually(async || {
        use_up_guesses().await;
        let stranger = Seat { code: unknown.pop().unwrap(), token: "none".into() };
        let refused = server.get(&format!("/api/games/{}", stranger.code)).await.status == 429;
        let first = server.attend(&stranger).await.next().await;
        refused && first.is_close()
    })
    .await;
}

#[tokio::test]
async fn a_player_connects_although_somebody_holds_all_of_the_address_s_sockets() {
    let server = Server::start(&[]);
    let [hoarded, player] = server.friends(json!({})).await;
    rlimit::increase_nofile_limit(4_096).unwrap();
    let mut tabs = Vec::new();
    for _ in 0..500 {
        tabs.push(server.watch(&hoarded.code).await);
    }
    let stranger = Seat { token: "none".into(), ..hoarded };
    assert_eq!(server.attend(&stranger).await.close_code().await, 1013);
    server.attend(&player).await.until(|state| state["you"] == "white").await;
}

#[tokio::test]
async fn a_flood_of_reads_of_a_game_stops_neither_its_players_nor_new_games() {
    let server = Server::start(&[]);
    let seats = server.friends(json!({})).await;
    let (answers, mut requests) = TcpStream::connect(&server.address).await.unwrap().into_split();
    let read = format!("GET /api/games/{} HTTP/1.1\r\nHost: test\r\n\r\n", seats[0].code);
    let flood = async { while requests.write_all(read.as_bytes()).await.is_ok() {} };
    let refusals = std::cell::Cell::new(0);
    let count_refusals = async {
        let mut lines = BufReader::new(answers).lines();
        while let Some(line) = lines.next_line().await.unwrap() {
            refusals.set(refusals.get() + u32::from(line.contains("HTTP/1.1 429")));
        }
    };
    let play = async {
        eventually(async || refusals.get() > 0).await;
        for (number, square) in (1..).zip(WIPE_OUT) {
            server.play(&seats[1 - number % 2], number, square).await.ok();
            server.create(json!({ "opponent": "local" })).await;
        }
    };
    tokio::select! {
        () = play => {}
        _ = async { tokio::join!(flood, count_refusals) } => panic!("the flood was cut off"),
    }
}

#[tokio::test]
async fn one_player_s_rematches_leave_the_others_theirs() {
    let server = Server::start(&[]);
    let [eager, other] = server.friends(json!({})).await;
    server.act(&eager, "resign", json!({})).await.ok();
    assert!((30..120).contains(&allowance(|_| server.command(&eager, "rematch", &json!({}))).await));
    for _ in 0..300 {
        let stranger = Seat { token: "none".into(), ..eager.clone() };
        server.act(&stranger, "rematch", json!({})).await.refused(403, "no_seat");
    }
    server.create(json!({ "opponent": "local" })).await;
    assert!(server.act(&other, "rematch", json!({})).await.ok()["rematch"].is_string());
}

#[tokio::test]
async fn a_request_s_head_has_at_most_64_kib() {
    let server = Server::start(&[]);
    for (bytes, status) in [(65_536, "200"), (65_537, "431"), (80_000, "431"), (111 << 10, "431")] {
        let start = "GET /api/server HTTP/1.1\r\nHost: test\r\nPadding: ";
        let head = format!("{start}{}\r\n\r\n", "x".repeat(bytes - start.len() - 4));
        let mut stream = BufReader::new(TcpStream::connect(&server.address).await.unwrap());
        // A refusal may come before all is sent.
        let _ = stream.write_all(head.as_bytes()).await;
        let mut line = String::new();
        stream.read_line(&mut line).await.unwrap();
        assert_eq!(line.split(' ').nth(1), Some(status), "{bytes} bytes");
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
