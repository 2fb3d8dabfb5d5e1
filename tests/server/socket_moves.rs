//! Moves sent over the live socket, as the pages send them.

use serde_json::{Value, json};

use crate::support::*;

async fn send_move(socket: &mut Socket, number: usize, square: &str) {
    socket.send(&json!({ "move": { "number": number, "square": square } }).to_string()).await;
}

async fn refusal(socket: &mut Socket) -> Value {
    socket.until(|message| message["error"].is_object()).await["error"]["code"].take()
}

#[tokio::test]
async fn a_move_is_answered_once_it_is_stored_and_a_repeat_is_harmless() {
    let mut server = Server::start(&[]);
    let [black, white] = server.friends(json!({})).await;
    let (mut own, mut other) = (server.attend(&black).await, server.attend(&white).await);
    send_move(&mut own, 1, "f5").await;
    let stored = other.until(|state| state["moves"] == "f5").await;
    own.until(|state| state["moves"] == "f5").await;

    assert_eq!(server.play(&black, 1, "f5").await.ok()["version"], stored["version"]);
    send_move(&mut own, 1, "f5").await;
    assert_eq!(own.until(|_| true).await["version"], stored["version"]);

    send_move(&mut other, 2, "d6").await;
    other.until(|state| state["moves"] == "f5d6").await;
    server.restart(&[]);
    assert_eq!(server.state(&black.code).await["moves"], "f5d6");
}

#[tokio::test]
async fn a_move_is_refused_as_its_request_would_be_and_the_socket_stays_open() {
    let server = Server::start(&[]);
    let [black, white] = server.friends(json!({})).await;
    let mut socket = server.watch(&black.code).await;
    send_move(&mut socket, 1, "f5").await;
    assert_eq!(refusal(&mut socket).await, "no_token");

    socket.send(r#"{"move":{"square":"f5"}}"#).await;
    assert_eq!(
        refusal(&mut socket).await,
        server.act(&black, "moves", json!({ "square": "f5" })).await.json["error"]["code"]
    );

    let stranger = Seat { code: black.code.clone(), token: "nobody's".into() };
    for (seat, number, square) in
        [(&stranger, 1, "f5"), (&white, 1, "f5"), (&black, 0, "f5"), (&black, 1, "a1"), (&black, 1, "z9")]
    {
        let request = json!({ "token": seat.token, "move": { "number": number, "square": square } });
        socket.send(&request.to_string()).await;
        assert_eq!(refusal(&mut socket).await, server.play(seat, number, square).await.json["error"]["code"]);
    }
    send_move(&mut socket, 1, "f5").await;
    socket.until(|state| state["moves"] == "f5").await;
}

#[tokio::test]
async fn only_moves_that_are_not_stored_count_against_the_limit_of_messages() {
    let server = Server::start(&[]);
    let seat = server.create(json!({ "opponent": "local" })).await;
    let mut socket = server.attend(&seat).await;
    for _ in 0..70 {
        send_move(&mut socket, 1, "f5").await;
        socket.until(|state| state["moves"] == "f5").await;
        server.act(&seat, "takeback", json!({})).await.ok();
        socket.until(|state| state["moves"] == "").await;
    }
    for _ in 0..130 {
        send_move(&mut socket, 1, "a1").await;
    }
    assert_eq!(socket.close_code().await, 1008);
}
