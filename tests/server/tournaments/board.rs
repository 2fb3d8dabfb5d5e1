use reqwest::Method;
use serde_json::json;

use super::support::*;
use crate::support::*;

#[tokio::test]
async fn an_evening_over_the_board_is_paired_scored_corrected_and_exported() {
    let server = Server::start(&[]);
    let event =
        Event::new(&server, json!({ "system": "swiss", "rounds": 2, "venue": "board", "brightwell": 6 }), 3)
            .await;
    event.post(&server, "players", json!({ "name": " p1 " })).await.refused(409, "name_taken");
    let round = event.post(&server, "rounds", json!({ "force": [{ "black": 1, "white": 2 }] })).await.ok();
    assert_has(&round, json!({ "round": 1, "tables": [{ "table": 1, "black": 1, "white": 2 }], "bye": 3 }));
    assert!(
        event.post(&server, "rounds", json!({})).await.refused(409, "results_missing").contains("table 1")
    );

    let score = async |route, black, white| {
        event.post(&server, route, json!({ "black": black, "white": white })).await
    };
    assert!(score("rounds/1/tables/1", 40, 40).await.refused(422, "invalid").contains("80 discs"));
    for route in
        ["rounds/2/tables/1", "rounds/1/tables/2", "rounds/x/tables/1", "rounds/1/tables/99999999999"]
    {
        score(route, 33, 31).await.refused(404, "not_found");
    }
    score("rounds/1/tables/1", 20, 44).await.ok();
    score("rounds/1/tables/1", 33, 31).await.ok();
    event.post(&server, "rounds", json!({ "force": [{ "black": 2, "white": 3 }] })).await.ok();
    let attach = |players| {
        event.request(&server, &format!("rounds/2/tables/1/transcript?{players}")).body(WIPE_OUT.join(" "))
    };
    assert!(send(attach("black=1&white=3")).await.refused(409, "not_allowed").contains("paired again"));
    let state = send(attach("black=2&white=3")).await.ok();
    assert_eq!(state["finished"], true);
    assert_eq!(
        state["standings"][0],
        json!({ "id": 1, "name": "P1", "points": 2.0, "discs": 73, "tiebreak": 83.0 })
    );
    let corrected = score("rounds/2/tables/1", 60, 4).await.ok();
    assert_eq!(
        corrected["rounds"][1]["tables"][0]["transcript"],
        json!({ "moves": WIPE_OUT.concat(), "differs": true })
    );

    let export = |format| server.request(Method::GET, &event.path(&format!("export?format={format}")));
    assert!(send(export("csv")).await.text.contains("1,P1,,2,83,73\r\n"));
    assert!(send(export("pgn")).await.text.contains("[Round \"2.1\"]"));
    send(export("xls")).await.refused(400, "bad_request");
    send(export("elo")).await.refused(401, "no_token");
    send(export("elo").bearer_auth(&event.token)).await.refused(422, "details_missing");
    let listing = json!({ "surname": "Lee", "country": "FRA" });
    let players: Vec<_> = (1..=3).map(|id| json!({ "id": id, "listing": listing })).collect();
    let header = json!({ "country": "France", "date": "2026-03-14", "sender": "Ann" });
    event.post(&server, "federation", json!({ "header": header, "players": players })).await.ok();
    let file = send(export("elo").bearer_auth(&event.token)).await;
    assert_eq!(file.headers["content-disposition"], "attachment; filename=\"20260314_Club_night.ELO\"");
    assert!(file.text.contains("900001 (33)>(31) 900002 B"), "{}", file.text);
}

#[tokio::test]
async fn only_the_organiser_changes_anything() {
    let server = Server::start(&[]);
    let [event, other] =
        [Event::new(&server, json!({ "venue": "board" }), 4).await, Event::new(&server, json!({}), 0).await];
    event.post(&server, "rounds", json!({})).await.ok();
    let version = event.state(&server).await["version"].clone();

    // The routes come from the description, so that a new one cannot be left out.
    let description = server.get("/api/openapi.json").await.ok();
    let paths = description["paths"].as_object().unwrap().iter().filter(|(_, path)| path["post"].is_object());
    let routes: Vec<_> =
        paths.filter_map(|(path, _)| path.strip_prefix("/api/tournaments/{code}/")).collect();
    assert_eq!(routes.len(), 15);
    for route in routes {
        let path = event.path(&route.replace("{id}", "2").replace("{round}", "1").replace("{table}", "1"));
        let body = json!({ "name": "Ann", "names": "Ann", "playing": false, "black": 33, "white": 31 });
        let request = || server.request(Method::POST, &path).json(&body);
        assert!([401, 403].contains(&send(request()).await.status), "{route}");
        for token in [&event.players[0], &other.token] {
            send(request().bearer_auth(token)).await.refused(403, "forbidden");
        }
    }
    send(server.request(Method::GET, &event.path("federation")).bearer_auth(&event.players[0]))
        .await
        .refused(403, "forbidden");
    let state = event.state(&server).await;
    assert_eq!(state["version"], version);
    assert!(!state.to_string().contains("token") && !server.log().contains(&event.token));
}

#[tokio::test]
async fn requests_that_cannot_be_used_name_their_cause() {
    let server = Server::start(&[]);
    for (body, status, code, cause) in [
        (json!({}), 422, "invalid", "Type a name"),
        (
            json!({ "name": "A", "rounds": 0 }),
            422,
            "invalid",
            "\"rounds\" must be a whole number from 1 to 63",
        ),
        (
            json!({ "name": "A", "rounds": -1 }),
            400,
            "bad_request",
            "\"rounds\" must be a whole number from 1 to 63",
        ),
        (json!({ "name": "A", "system": "knockout" }), 400, "bad_request", "swiss or round_robin"),
        (json!({ "name": "A", "clock": { "initial": 0 } }), 422, "invalid", "clock.initial"),
        (json!({ "name": "A", "openings": "f5 z9" }), 422, "invalid", "cannot be read"),
    ] {
        let message = server.post("/api/tournaments", body).await.refused(status, code);
        assert!(message.contains(cause), "{message}");
    }
    for code in ["AAAAAA", "A", "%FF"] {
        server.get(&format!("/api/tournaments/{code}")).await.refused(404, "unknown_tournament");
        assert_eq!(server.get(&format!("/t/{code}")).await.status, 404);
    }
}

#[tokio::test]
async fn joining_can_be_repeated_and_names_stay_text_in_the_pages() {
    let server = Server::start(&[]);
    let event = Event::new(&server, json!({}), 0).await;
    let join = async |token: &str| {
        server.post(&event.path("players"), json!({ "name": "\"><i>Ann", "token": token })).await
    };
    join("short").await.refused(422, "invalid");
    join(&event.token).await.refused(422, "invalid");
    let token = "a".repeat(32);
    assert_eq!(
        [join(&token).await.ok(), join(&token).await.ok()],
        [1, 1].map(|id| json!({ "id": id, "token": token }))
    );
    event.post(&server, "settings", json!({ "name": "\"><i>Open" })).await.ok();
    for page in ["", "/wall"] {
        let page = server.get(&format!("/t/{}{page}", event.code.to_lowercase())).await;
        assert!(page.status == 200 && page.text.contains("Open") && !page.text.contains("<i>"));
    }
}

#[tokio::test]
async fn whoever_made_a_tournament_gets_it_back_once_they_have_an_account() {
    let server = Server::start(&[]);
    let made = server.post("/api/tournaments", json!({ "name": "Club night" })).await;
    let (guest, code) = (cookie_of(&made), made.seat().code);
    let post = |cookie: &str, path: &str| server.request(Method::POST, path).header("cookie", cookie);
    let recovery = format!("/api/tournaments/{code}/organiser");
    send(post(&guest, &recovery)).await.refused(403, "forbidden");

    let account = |name| json!({ "name": name, "password": "a long enough phrase" });
    let other = cookie_of(&server.post("/api/accounts", account("Bruno")).await);
    send(post(&other, &recovery)).await.refused(403, "forbidden");
    send(post(&guest, "/api/accounts").json(&account("Alice"))).await.ok();
    let elsewhere = cookie_of(&server.post("/api/login", account("Alice")).await);
    let listed = send(server.request(Method::GET, "/api/tournaments").header("cookie", &elsewhere)).await;
    assert_eq!(listed.ok()[0]["code"], code);
    let Seat { code, token } = send(post(&elsewhere, &recovery)).await.seat();
    Event { code, token, players: Vec::new() }.post(&server, "settings", json!({ "rounds": 3 })).await.ok();
}
