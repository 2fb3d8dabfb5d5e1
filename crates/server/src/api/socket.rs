//! The live socket. Each has its own task and sees only the latest state, so a slow one delays nobody.

use std::{pin::pin, sync::Arc, time::Duration};

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket, close_code, rejection::WebSocketUpgradeRejection},
    },
    http::StatusCode,
    response::Response,
};
use outflank_room::{Command, GameState, MoveRequest, TokenHash};
use outflank_study::read_request;
use outflank_words::{Language, Phrase, phrase};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tokio::time::{Instant, interval_at, sleep, timeout};
use utoipa::ToSchema;

use crate::{
    app::App,
    client::Client,
    error::{ApiError, ErrorBody},
    extract::{Bearer, CodeText},
    identity::Credential,
    language,
    limits::Way,
    live::{Attendance, OpenRoom},
    time::now,
    view::{View, state_json},
};

const MAX_MESSAGE_BYTES: usize = 1024;
const MAX_MESSAGES_PER_PING: u32 = 60;
const MAX_UNANSWERED_PINGS: u32 = 2;
const SEND_WITHIN: Duration = Duration::from_secs(10);
const CLOSE_WITHIN: Duration = Duration::from_secs(1);

/// A player's socket has this long to show its token, so that it never flickers by as a spectator.
const SPECTATOR_AFTER: Duration = Duration::from_millis(500);

/// When an address is at a limit, its sockets have this long to show a seat's token, and a seat gets this many.
const SHOW_SEAT_WITHIN: Duration = Duration::from_secs(5);
const SOCKETS_PER_SEAT_AT_LIMIT: u32 = 4;

/// What a close frame has room for.
const MAX_REASON_BYTES: usize = 123;

/// What a client sends on the live socket.
#[derive(Deserialize, ToSchema)]
pub(super) struct ClientMessage {
    /// Shows its seat as online. The state is sent again, with `you` from now on.
    token: Option<String>,
    /// Any value, which comes back in a Pong.
    ping: Option<Value>,
    /// Plays a disc for the seat whose token was sent. The answer is a State, or an `ErrorBody`.
    #[serde(rename = "move")]
    #[schema(value_type = Option<MoveRequest>)]
    play: Option<Value>,
}

/// The answer to a ping.
#[derive(Serialize, ToSchema)]
pub(super) struct Pong {
    pong: Value,
    /// The server's time.
    now: i64,
}

struct Session<'a> {
    app: App,
    room: Arc<OpenRoom>,
    socket: &'a mut WebSocket,
    language: Language,
    token: Option<TokenHash>,
    /// A cookie moves nothing here, since a socket outlives signing out.
    by_cookie: bool,
    attendance: Option<Attendance>,
    /// Since the last ping, leaving out the moves that were stored.
    messages: u32,
}

/// Why a session ends.
enum End {
    Lost,
    Close(u16, Phrase),
}

/// Follow a game over a WebSocket
///
/// Sends the state on connecting and after each change. The client may send a `ClientMessage`. A cookie that
/// holds a seat counts as its token, except for moves.
#[utoipa::path(
    get, path = "/api/games/{code}/live", tag = "play", params(("code" = String, Path)),
    responses((status = SWITCHING_PROTOCOLS, description = "Each message is a State, a Pong or a refused move's ErrorBody", body = View)),
)]
pub(super) async fn live(
    State(app): State<App>,
    client: Client,
    CodeText(code): CodeText,
    credential: Result<Credential, ApiError>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let credential = credential.unwrap_or(Credential::Neither);
    let room = match app.room_by(Way::Socket, client, &code, |game| credential.is_seated_in(game)).await {
        Err(refusal) if refusal.status() == StatusCode::TOO_MANY_REQUESTS && upgrade.is_ok() => None,
        found => Some(found?),
    };
    let upgrade = upgrade.map_err(|_| ApiError::bad_request(phrase!("server-needs-upgrade")))?;
    let permit = app.limits.socket(client)?;
    let seat = match &room {
        Some(room) => credential.token_in(&*room.read().await?),
        None => None,
    };
    let room = room.filter(|room| app.limits.may_watch(&permit).is_ok() || has_spare_socket(room, seat));
    let by_cookie = room.is_some() && matches!(credential, Credential::Cookie(_));
    let (draining, language) = (app.rooms.connections.token(), language::current());
    // The default buffers would take 256 KiB a socket.
    let upgrade = upgrade.read_buffer_size(256).write_buffer_size(0);
    Ok(upgrade.max_frame_size(MAX_MESSAGE_BYTES).max_message_size(MAX_MESSAGE_BYTES).on_upgrade(
        async move |mut socket| {
            let follow = async {
                let (room, token) = match room {
                    Some(room) => (room, seat),
                    // Boxed, or every socket would carry room for a database query all its life.
                    None => Box::pin(seated_room(&app, client, &code, &mut socket))
                        .await
                        .ok_or(End::Close(close_code::AGAIN, phrase!("server-socket-players-only")))?,
                };
                Session {
                    app,
                    room,
                    socket: &mut socket,
                    language,
                    token,
                    by_cookie,
                    attendance: None,
                    messages: 0,
                }
                .run()
                .await
            };
            if let Err(End::Close(code, reason)) = follow.await {
                let mut reason = language.say(&reason);
                reason.truncate(reason.floor_char_boundary(MAX_REASON_BYTES));
                let _ =
                    timeout(CLOSE_WITHIN, close(socket, CloseFrame { code, reason: reason.into() })).await;
            }
            drop((permit, draining));
        },
    ))
}

/// The room, if the socket's first message is the token of a seat in it. A handshake cannot carry one.
async fn seated_room(
    app: &App,
    client: Client,
    code: &str,
    socket: &mut WebSocket,
) -> Option<(Arc<OpenRoom>, Option<TokenHash>)> {
    let first = timeout(SHOW_SEAT_WITHIN, socket.recv()).await.ok()??.ok()?;
    let token = TokenHash::of(&serde_json::from_str::<ClientMessage>(first.to_text().ok()?).ok()?.token?);
    let is_seated = |game: &GameState| game.room.role(token).is_some();
    let room = app.room_by(Way::Socket, client, code, is_seated).await.ok()?;
    room.read().await.ok()?;
    has_spare_socket(&room, Some(token)).then_some((room, Some(token)))
}

fn has_spare_socket(room: &OpenRoom, seat: Option<TokenHash>) -> bool {
    let role = seat.and_then(|token| room.latest().room.role(token));
    role.is_some_and(|role| room.sockets_of(role) < SOCKETS_PER_SEAT_AT_LIMIT)
}

/// Waits for the other side's close, since dropping a socket with unread data can destroy our last message.
async fn close(mut socket: WebSocket, frame: CloseFrame) {
    if socket.send(Message::Close(Some(frame))).await.is_ok() {
        while let Some(Ok(_)) = socket.recv().await {}
    }
}

impl Session<'_> {
    async fn run(mut self) -> Result<(), End> {
        if self.token.is_some() {
            self.attend();
        }
        let mut states = self.room.watch();
        states.mark_changed();
        let mut draining = pin!(self.app.rooms.draining.child_token().cancelled_owned());
        let mut unidentified = pin!(sleep(SPECTATOR_AFTER));
        let mut pings = interval_at(Instant::now() + self.app.config.ping, self.app.config.ping);
        pings.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut unanswered_pings = 0;
        loop {
            tokio::select! {
                biased;
                Ok(()) = states.changed() => {
                    let json = state_json(&states.borrow_and_update().clone(), &self.app.site, self.token);
                    self.send(Message::text(json)).await?;
                }
                () = &mut draining => return Err(End::Close(close_code::RESTART, phrase!("server-socket-restart"))),
                () = self.room.closed() => return Err(End::Close(close_code::ERROR, phrase!("server-socket-reopen"))),
                message = self.socket.recv() => {
                    (self.messages, unanswered_pings) = (self.messages + 1, 0);
                    if self.messages > MAX_MESSAGES_PER_PING {
                        let seconds = self.app.config.ping.as_secs_f64();
                        let reason = phrase!("server-socket-too-many", most = MAX_MESSAGES_PER_PING, seconds = seconds);
                        return Err(End::Close(close_code::POLICY, reason));
                    }
                    match message.ok_or(End::Lost)? {
                        Ok(Message::Text(text)) => {
                            if self.receive(&text).await? {
                                states.mark_changed();
                            }
                        }
                        Ok(_) => {}
                        Err(_) => return Err(End::Close(close_code::SIZE, phrase!("server-socket-too-large"))),
                    }
                }
                () = &mut unidentified, if self.attendance.is_none() => self.attend(),
                _ = pings.tick() => {
                    if unanswered_pings == MAX_UNANSWERED_PINGS {
                        return Err(End::Lost);
                    }
                    (self.messages, unanswered_pings) = (0, unanswered_pings + 1);
                    self.send(Message::Ping(axum::body::Bytes::new())).await?;
                }
            }
        }
    }

    /// Returns whether the state must be sent again.
    async fn receive(&mut self, text: &str) -> Result<bool, End> {
        let unreadable = End::Close(close_code::INVALID, phrase!("server-socket-unreadable"));
        let ClientMessage { token, ping, play } = serde_json::from_str(text).map_err(|_| unreadable)?;
        if let Some(ping) = ping {
            self.send(Message::text(json!(Pong { pong: ping, now: now() }).to_string())).await?;
        }
        let token = token.filter(|token| !token.is_empty());
        if let Some(token) = &token {
            self.identify(TokenHash::of(token)).await?;
        }
        let Some(request) = play else { return Ok(token.is_some()) };
        let Err(refusal) = self.play(&request).await else { return Ok(true) };
        self.send(Message::text(json!(ErrorBody { error: refusal.worded(self.language) }).to_string()))
            .await?;
        Ok(token.is_some())
    }

    async fn play(&mut self, request: &Value) -> Result<(), ApiError> {
        let request: MoveRequest = read_request(request.to_string().as_bytes())?;
        let token = Bearer(self.token.filter(|_| !self.by_cookie)).required()?;
        let before = self.room.latest().version;
        if self.room.execute(Command::Seated { token, act: request.act()? }).await?.version > before {
            self.messages -= 1;
        }
        Ok(())
    }

    async fn identify(&mut self, token: TokenHash) -> Result<(), End> {
        (self.token, self.by_cookie) = (Some(token), false);
        if self.room.latest().room.role(token).is_none() {
            // The seat may have been taken a moment ago, on another server.
            self.room
                .read()
                .await
                .map_err(|_| End::Close(close_code::AGAIN, phrase!("server-socket-database")))?;
        }
        self.attend();
        Ok(())
    }

    fn attend(&mut self) {
        let role = self.token.and_then(|token| self.room.latest().room.role(token));
        self.attendance = Some(Attendance::new(self.app.rooms.clone(), self.room.clone(), role));
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        timeout(SEND_WITHIN, self.socket.send(message)).await.ok().and_then(Result::ok).ok_or(End::Lost)
    }
}
