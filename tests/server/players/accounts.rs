//! The cookie, signing in and out, and guessing.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use super::browser::*;
use crate::support::*;

fn codes(games: &Value) -> Vec<&str> {
    games.as_array().unwrap().iter().map(|game| text(&game["code"])).collect()
}

#[tokio::test]
async fn a_guest_is_made_by_a_good_write_and_its_cookie_holds_its_seats() {
    let (server, guest) = (Server::start(&[]), Browser::default());
    assert_has(&guest.me(&server).await, json!({ "id": null, "name": null }));
    guest
        .post(&server, "/api/games", json!({ "opponent": "bot", "level": 99 }))
        .await
        .refused(422, "invalid");
    assert_eq!(guest.cookie(), "");

    let made = guest.post(&server, "/api/games", json!({ "opponent": "friend" })).await;
    let cookie = made.headers["set-cookie"].to_str().unwrap().to_owned();
    assert!(cookie.ends_with("; HttpOnly; SameSite=Lax; Path=/; Max-Age=34560000"), "{cookie}");
    let game = format!("/api/games/{}", made.seat().code);
    let white = server.post(&format!("{game}/join"), json!({})).await.seat();
    assert_eq!(
        guest.post(&server, &format!("{game}/moves"), json!({ "number": 1, "square": "f5" })).await.ok()["you"],
        "black"
    );
    let mut socket = guest.socket(&server, &format!("{game}/live"), &own_origin(&server)).await.unwrap();
    socket.until(|state| state["you"] == "black" && state["players"]["black"]["online"] == true).await;
    // A socket outlives signing out, so it moves only by a token.
    socket.send(r#"{"move":{"number":2,"square":"d6"}}"#).await;
    socket.until(|message| message["error"]["code"] == "no_token").await;
    // A token says which seat is meant, whoever's cookie comes with it.
    assert_eq!(
        guest.send(server.command(&white, "moves", &json!({ "number": 2, "square": "d6" }))).await.ok()["you"],
        "white"
    );

    let behind_https = server.request(Method::POST, "/api/games").header("x-forwarded-proto", "https");
    let made = send(behind_https.json(&json!({ "opponent": "local" }))).await;
    assert!(made.headers["set-cookie"].to_str().unwrap().contains("; Secure"));
}

#[tokio::test]
async fn an_account_keeps_the_games_of_its_guests_and_of_the_tokens_that_it_holds() {
    let (server, first, second) = (Server::start(&[]), Browser::default(), Browser::default());
    let request = json!({ "opponent": "friend", "name": "typed" });
    let before = first.post(&server, "/api/games", request.clone()).await.seat();
    let old_cookie = first.copy();
    let first = first.register(&server, "Alice").await;
    assert_eq!(old_cookie.me(&server).await["id"], Value::Null);

    let elsewhere = second.post(&server, "/api/games", request.clone()).await.seat();
    assert_eq!(second.login(&server, "ａｌｉｃｅ", PASSWORD).await.ok()["name"], "Alice");
    let by_token = server.create(request).await;
    let seats = json!({ "seats": [{ "code": by_token.code, "token": by_token.token }, { "code": "AAAAAA", "token": "x" }] });
    let bob = Browser::account(&server, "Bob").await;
    for (browser, own) in
        [(&second, json!([by_token.code])), (&first, json!([by_token.code])), (&bob, json!([]))]
    {
        assert_eq!(browser.post(&server, "/api/me/seats", seats.clone()).await.ok()["codes"], own);
    }

    let games = first.get(&server, "/api/me/games").await.ok();
    assert_eq!(codes(&games["unfinished"]), [&by_token.code, &elsewhere.code, &before.code]);
    for seat in [before, elsewhere, by_token] {
        let state = first.get(&server, &format!("/api/games/{}", seat.code)).await.ok();
        assert_has(
            &state,
            json!({ "you": "black", "players": { "black": { "name": "Alice", "account": true } } }),
        );
    }
    let impostor = server.create(json!({ "opponent": "friend", "name": "Alice" })).await;
    assert_eq!(server.state(&impostor.code).await["players"]["black"]["account"], false);
}

#[tokio::test]
async fn of_names_that_read_the_same_one_is_taken_however_they_race() {
    let server = Server::start(&[]);
    let register = |name| server.post("/api/accounts", json!({ "name": name, "password": PASSWORD }));
    let answers = join_all(["ガク", "ｶﾞｸ", "カ\u{3099}ク"].map(register)).await;
    let mut statuses: Vec<_> = answers.iter().map(|answer| answer.status).collect();
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409, 409]);
    assert_eq!(server.get("/api/players/ｶﾞｸ").await.ok()["name"], "ガク");
    assert!(register("<b>").await.refused(422, "invalid").contains("cannot hold <"));
    server.post("/api/accounts", json!({ "name": "Ann", "password": "short" })).await.refused(422, "invalid");
    Browser::default().login(&server, "a\0", PASSWORD).await.refused(401, "wrong_secret");
    assert_eq!(server.get("/players/nobody").await.status, 404);
}

#[tokio::test]
async fn secrets_change_and_sign_the_others_out_and_none_reaches_the_disk() {
    let server = Server::start(&["--log-level", "debug"]);
    let (own, other) = (Browser::account(&server, "Alice").await, Browser::default());
    let is_signed_in = async |browser: &Browser| browser.me(&server).await["name"] == "Alice";
    other.login(&server, "Alice", "a wrong one").await.refused(401, "wrong_secret");
    other.login(&server, "Alice", PASSWORD).await.ok();

    let change = |password| {
        own.post(&server, "/api/me/password", json!({ "password": password, "new_password": "the second" }))
    };
    change("a wrong one").await.refused(401, "wrong_secret");
    change(PASSWORD).await.ok();
    assert!(is_signed_in(&own).await && !is_signed_in(&other).await);

    let typed = own.recovery_code.to_lowercase().replace('-', " ");
    let recover = || {
        other.post(
            &server,
            "/api/recover",
            json!({ "name": "alice", "recovery_code": typed, "password": "the third" }),
        )
    };
    let next_code = text(&recover().await.ok()["recovery_code"]).to_owned();
    recover().await.refused(401, "wrong_secret");
    assert!(is_signed_in(&other).await && !is_signed_in(&own).await);
    own.login(&server, "Alice", "the second").await.refused(401, "wrong_secret");
    own.login(&server, "Alice", "the third").await.ok();

    let (disk, cookie) = (on_disk(&server), own.cookie());
    assert!(disk.contains("$argon2id$v=19$m=19456,t=2,p=1$"));
    for secret in
        [PASSWORD, "the third", &next_code, &next_code.replace('-', ""), cookie.split_once('=').unwrap().1]
    {
        assert!(!disk.contains(secret), "{secret}");
    }

    let stolen = own.copy();
    own.post(&server, "/api/logout", json!({})).await.ok();
    assert!(!is_signed_in(&stolen).await && is_signed_in(&other).await);
    own.login(&server, "Alice", "the third").await.ok();
    own.post(&server, "/api/logout", json!({ "everywhere": true })).await.ok();
    assert!(!is_signed_in(&other).await);
}

#[tokio::test]
async fn guessing_is_slowed_and_the_owner_still_signs_in() {
    let server = Server::start(&["--trusted-proxy", "127.0.0.1"]);
    let made = server.post("/api/accounts", json!({ "name": "Alice", "password": PASSWORD })).await.ok();
    let login = |from: u8, password: &str, devices: Value| {
        let request =
            server.request(Method::POST, "/api/login").header("x-forwarded-for", format!("192.0.2.{from}"));
        send(request.json(&json!({ "name": "Alice", "password": password, "devices": devices })))
    };
    let guesses = join_all((0..14).map(|_| login(1, "a wrong one", json!([])))).await;
    let count = |status| guesses.iter().filter(|answer| answer.status == status).count();
    assert_eq!([401, 429].map(count), [10, 4]);
    login(1, PASSWORD, json!(["made up"])).await.refused(429, "rate_limited");
    login(1, PASSWORD, json!([made["device"]])).await.ok();
    login(2, PASSWORD, json!([])).await.ok();
}

#[tokio::test]
async fn names_that_nobody_has_use_up_no_allowance() {
    let (server, pupil) = (Server::start(&[]), Browser::default());
    let recovery = json!({ "name": "Nobody", "recovery_code": "x", "password": PASSWORD });
    for _ in 0..12 {
        pupil.login(&server, "Nobody", PASSWORD).await.refused(401, "wrong_secret");
        server.post("/api/recover", recovery.clone()).await.refused(401, "wrong_secret");
    }
}
