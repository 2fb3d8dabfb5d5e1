//! The few calls of the API that the players need.

use std::{net::SocketAddr, time::Duration};

use anyhow::{Context, ensure};
use futures_util::{SinkExt, StreamExt};
use outflank_rules::Square;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::{net::TcpStream, sync::Semaphore, time::timeout};
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, Utf8Bytes, protocol::WebSocketConfig},
};

use super::accounts::Account;

/// Anything slower counts as a failure, which keeps a run bounded in time.
const PATIENCE: Duration = Duration::from_secs(15);

/// More requests than this wait their turn, or a server that falls behind would run out of files.
const CONNECTIONS: usize = 256;

pub(super) struct Api {
    connections: Semaphore,
    http: reqwest::Client,
    address: SocketAddr,
}

#[derive(Deserialize)]
pub(super) struct Seat {
    pub code: String,
    token: String,
}

#[derive(Deserialize)]
struct State {
    moves: String,
}

pub(super) struct Socket(WebSocketStream<TcpStream>);

impl Api {
    pub(super) fn new(address: SocketAddr) -> anyhow::Result<Api> {
        let http = reqwest::Client::builder().no_proxy().timeout(PATIENCE).pool_idle_timeout(PATIENCE);
        Ok(Api { connections: Semaphore::new(CONNECTIONS), http: http.build()?, address })
    }

    /// Makes a game or joins one.
    pub(super) async fn sit(&self, path: &str, body: &Value) -> anyhow::Result<Seat> {
        Ok(serde_json::from_str(&self.send(self.http.post(self.url(path)).json(body)).await?)?)
    }

    /// Black's and White's seats in a rated game, which one account offers and the other accepts.
    pub(super) async fn sit_rated(
        &self,
        [one, other]: &[Account; 2],
        clock: &Value,
    ) -> anyhow::Result<Vec<Seat>> {
        let post = async |path: &str, account: &Account, body: Value| {
            let request = self.http.post(format!("http://{}/api/seeks{path}", self.address));
            anyhow::Ok(serde_json::from_str::<Value>(
                &self.send(request.header("cookie", &account.cookie).json(&body)).await?,
            )?)
        };
        let seek = post("", one, json!({ "clock": clock, "rated": true, "opponent": other.name })).await?;
        let id = seek["id"].as_str().context("a seek has no id")?;
        let accepted = post(&format!("/{id}/accept"), other, json!({})).await?;
        let own = json!({ "code": accepted["code"], "token": seek["token"] });
        let seats = if accepted["color"] == "white" { [own, accepted] } else { [accepted, own] };
        Ok(seats.into_iter().map(serde_json::from_value).collect::<Result<_, _>>()?)
    }

    pub(super) async fn play(&self, seat: &Seat, number: usize, square: Square) -> anyhow::Result<()> {
        let request = self.http.post(self.url(&format!("/{}/moves", seat.code))).bearer_auth(&seat.token);
        self.send(request.json(&json!({ "number": number, "square": square }))).await.map(drop)
    }

    pub(super) async fn moves(&self, code: &str) -> anyhow::Result<String> {
        let state = self.send(self.http.get(self.url(&format!("/{code}")))).await?;
        Ok(serde_json::from_str::<State>(&state)?.moves)
    }

    pub(super) async fn connect(&self, seat: &Seat) -> anyhow::Result<Socket> {
        let connect = async {
            let stream = TcpStream::connect(self.address).await?;
            stream.set_nodelay(true)?;
            let url = format!("ws://{}/api/games/{}/live", self.address, seat.code);
            let config = WebSocketConfig::default().read_buffer_size(4096);
            let (mut socket, _) = client_async_with_config(url, stream, Some(config)).await?;
            socket.send(Message::text(json!({ "token": seat.token }).to_string())).await?;
            Ok(Socket(socket))
        };
        timeout(PATIENCE, connect).await.context("a socket did not open")?
    }

    fn url(&self, path: &str) -> String {
        format!("http://{}/api/games{path}", self.address)
    }

    async fn send(&self, request: reqwest::RequestBuilder) -> anyhow::Result<String> {
        let _turn = self.connections.acquire().await?;
        // As browsers do. No answer to these calls is compressed, or it could not be read here.
        let response = request.header("accept-encoding", "gzip, br").send().await?;
        let (status, body) = (response.status(), response.text().await?);
        ensure!(status.is_success(), "{status}: {body}");
        Ok(body)
    }
}

impl Socket {
    /// Moves as the pages do, and waits until the move is stored.
    pub(super) async fn play(&mut self, number: usize, square: Square) -> anyhow::Result<String> {
        self.0
            .send(Message::text(format!(r#"{{"move":{{"number":{number},"square":"{square}"}}}}"#)))
            .await?;
        self.wait_for_move(number).await
    }

    /// Waits for a state with at least so many moves, and returns its transcript.
    pub(super) async fn wait_for_move(&mut self, number: usize) -> anyhow::Result<String> {
        let wait = async {
            loop {
                // The transcript comes early in a state. Parsing all the rest would take the server's time.
                let state = self.next_state().await?;
                let moves = state.split_once(r#""moves":""#).and_then(|(_, rest)| rest.split('"').next());
                let moves = moves.with_context(|| format!("the server sent {state}"))?;
                if moves.len() >= 2 * number {
                    return Ok(moves.to_owned());
                }
            }
        };
        timeout(PATIENCE, wait).await.context("a move did not arrive")?
    }

    /// Reads and answers pings until the socket fails.
    pub(super) async fn idle(&mut self) -> anyhow::Error {
        loop {
            if let Err(error) = self.next_state().await {
                return error;
            }
        }
    }

    async fn next_state(&mut self) -> anyhow::Result<Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("the server closed a socket")?? {
                return Ok(text);
            }
        }
    }
}
