use reqwest::Method;
use serde_json::json;

use super::support::*;
use crate::support::*;

#[tokio::test]
async fn results_enter_themselves_and_the_next_round_starts_by_itself() {
    let server = Server::start(&[]);
    let settings =
        json!({ "rounds": 2, "pause": 1, "openings": WIPE_OUT[..6].concat(), "clock": { "initial": 600 } });
    let event = Event::new(&server, settings, 4).await;
    let round = event.post(&server, "rounds", json!({})).await.ok();
    let [first, second] = [0, 1].map(|index| event.seats(&round["tables"][index]));
    assert_eq!(server.metric("outflank_games_total").await, 2);
    let game = server.state(&first[0].code).await;
    assert_has(&game, json!({ "tournament": event.code, "preset_moves": 6, "clock": { "initial": 600 } }));
    assert_eq!(game["players"]["white"]["name"], format!("P{}", round["tables"][0]["white"]));
    server.act(&first[0], "abort", json!({})).await.refused(409, "not_allowed");

    server.play_out(&first, &WIPE_OUT[6..]).await;
    server.play_out(&second, &WIPE_OUT[6..7]).await;
    let boards = server.get(&event.path("boards")).await.ok();
    assert_has(
        &boards["boards"][1],
        json!({ "table": 2, "last": "d7", "to_move": "white", "time_left": { "white": 600_000 } }),
    );
    server.act(&second[0], "resign", json!({})).await.ok();

    let state = event.until(&server, |state| state["rounds"][1].is_object()).await;
    let results: Vec<_> = tables(&state["rounds"][0]).iter().map(|table| &table["result"]).collect();
    assert_eq!(results[0], &json!({ "black": 64, "white": 0, "winner": "black", "ending": null }));
    assert_eq!(results[1], &json!({ "black": 0, "white": 64, "winner": "white", "ending": "resigned" }));

    // The organiser's ruling ends a game that is still on.
    server.play_out(&event.seats(&state["rounds"][1]["tables"][0]), &WIPE_OUT[6..8]).await;
    event.post(&server, "rounds/2/tables/1", json!({ "black": 32, "white": 32 })).await.ok();
    assert_eq!(server.state(text(&state["rounds"][1]["tables"][0]["game"])).await["status"], "over");
    assert_eq!(server.get(&event.path("export?format=pgn")).await.text.matches("[Round ").count(), 3);
}

#[tokio::test]
async fn bots_play_each_other_and_a_no_show_is_asked_before_being_paired_again() {
    let server = Server::start(&[]);
    let event = Event::new(&server, json!({ "rounds": 2 }), 1).await;
    for level in [json!(1), json!(2), json!("classic")] {
        event.post(&server, "players", json!({ "bot": level })).await.ok();
    }
    event.post(&server, "settings", json!({ "no_show": 5 })).await.ok();
    event.post(&server, "rounds", json!({ "force": [{ "black": 1, "white": 2 }] })).await.ok();
    let state = event.until(&server, |state| is_over(state, 1)).await;
    assert_eq!(
        state["rounds"][0]["tables"][0]["result"],
        json!({ "black": 0, "white": 40, "winner": "white", "ending": "forfeit" })
    );
    assert_eq!(state["rounds"][0]["tables"][1]["result"]["ending"], json!(null));
    assert_eq!(state["players"][0]["attendance"], "away");

    let without = event.post(&server, "rounds", json!({ "start": false })).await.ok();
    assert_eq!((tables(&without).len(), &without["tables"][0]["game"]), (1, &json!(null)));
    let back = server.request(Method::POST, &event.path("players/1")).bearer_auth(&event.players[0]);
    send(back.json(&json!({ "playing": true }))).await.ok();
    event.post(&server, "rounds/2/redo", json!({ "start": false })).await.ok();
    let started = event.post(&server, "rounds/2/start", json!({})).await.ok();
    assert_eq!(tables(&started).iter().filter(|table| table["game"].is_string()).count(), 2);
    event.post(&server, "rounds/2/undo", json!({})).await.refused(409, "not_allowed");
}

#[tokio::test]
async fn accounts_play_rated_games_and_a_deleted_one_leaves_its_results_without_the_name() {
    let server = Server::start(&[]);
    let mut event = Event::new(&server, json!({ "rated": true }), 0).await;
    let mut cookies = Vec::new();
    for name in ["Alice", "Bruno"] {
        let account =
            server.post("/api/accounts", json!({ "name": name, "password": "a long enough phrase" })).await;
        let cookie = cookie_of(&account);
        let join = server.request(Method::POST, &event.path("players")).header("cookie", &cookie);
        event.players.push(text(&send(join.json(&json!({ "name": name }))).await.ok()["token"]).to_owned());
        cookies.push(cookie);
    }
    let as_alice = |method, path: &str| server.request(method, path).header("cookie", &cookies[0]);
    assert_eq!(
        send(as_alice(Method::GET, &event.path("me"))).await.ok(),
        json!({ "organiser": false, "founder": false, "player": 1 })
    );
    assert_eq!(
        send(as_alice(Method::GET, "/api/tournaments")).await.ok(),
        json!([{ "code": event.code, "name": "Club night" }])
    );

    let round = event.post(&server, "rounds", json!({ "force": [{ "black": 1, "white": 2 }] })).await.ok();
    let seats = event.seats(&round["tables"][0]);
    server.play_out(&seats, &WIPE_OUT[..2]).await;
    // A ruling does not spare the loser's rating.
    event.post(&server, "rounds/1/tables/1", json!({ "ending": "resigned", "loser": "white" })).await.ok();
    server.play_out(&seats, &WIPE_OUT[2..]).await;
    event.until(&server, |state| state["finished"] == true).await;
    eventually(async || server.get("/api/players/Alice").await.ok()["rating"].as_f64() > Some(1_500.0)).await;
    assert_has(
        &send(as_alice(Method::GET, "/api/me/export")).await.ok()["tournaments"][0],
        json!({ "standing": { "discs": 64 } }),
    );

    send(as_alice(Method::DELETE, "/api/me").json(&json!({ "password": "a long enough phrase" }))).await.ok();
    let state = event.state(&server).await;
    assert_has(&state["standings"][0], json!({ "name": "#1", "points": 1.0 }));
    assert!(!state.to_string().contains("Alice"));
}

#[tokio::test]
async fn a_player_in_the_largest_field_is_sent_only_their_own_part() {
    let server = Server::start(&[]);
    let event = Event::new(&server, json!({ "venue": "board" }), 0).await;
    let names: Vec<_> = (1..=512).map(|number| format!("P{number}")).collect();
    event.post(&server, "roster", json!({ "names": names.join("\n") })).await.ok();
    let round = event.post(&server, "rounds", json!({})).await.ok();
    let table = &round["tables"][255];
    let answer = server.get(&format!("/api/tournaments/{}?player={}", event.code, table["white"])).await;
    assert!(answer.text.len() < 1_000, "{}", answer.text);
    let own = answer.ok();
    assert_eq!((&own["players"][0]["id"], &own["rounds"][0]["tables"]), (&table["white"], &json!([table])));
    assert_eq!(own["rounds"][0]["complete"], false);
}
