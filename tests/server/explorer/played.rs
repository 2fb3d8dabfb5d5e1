use serde_json::{Value, json};

use super::{Site, on_both};
use crate::{players::browser::Browser, support::*};

on_both!(
    rated_games_are_everybody_s_and_others_only_their_players_own,
    a_balanced_opening_is_nobody_s_choice
);

/// Gives both an account and pairs them. Returns Black's and White's seats, and Ann's seek.
async fn rated_game(server: &Server, ann: &Browser, bob: &Browser, balanced: bool) -> ([Seat; 2], Value) {
    let mut seeks = Vec::new();
    for (browser, name) in [(ann, "Ann"), (bob, "Bob")] {
        browser
            .post(server, "/api/accounts", json!({ "name": name, "password": "a long password" }))
            .await
            .ok();
        let seek =
            json!({ "clock": { "initial": 300, "increment": 3 }, "rated": true, "balanced": balanced });
        seeks.push(browser.post(server, "/api/seeks", seek).await.ok());
    }
    let mut paired = Value::Null;
    eventually(async || {
        paired = ann.get(server, &format!("/api/seeks/{}", text(&seeks[0]["id"]))).await.ok();
        paired["status"] == "paired"
    })
    .await;
    let mut seats = [0, 1]
        .map(|index| Seat { code: text(&paired["code"]).into(), token: text(&seeks[index]["token"]).into() });
    seats.rotate_left(usize::from(paired["color"] == "white"));
    (seats, paired)
}

async fn rated_games_are_everybody_s_and_others_only_their_players_own(site: Site) {
    let server = &site.server;
    let (ann, bob) = (Browser::default(), Browser::default());
    let (seats, paired) = rated_game(server, &ann, &bob, false).await;
    server.play_out(&seats, &WIPE_OUT).await;

    let casual =
        ann.post(server, "/api/games", json!({ "opponent": "friend", "color": "white" })).await.seat();
    let seats = [server.join(&casual.code, json!({})).await.seat(), casual];
    server.play_out(&seats, &["f5", "f6", "e6", "f4"]).await;
    server.act(&seats[0], "resign", json!({})).await.ok();

    eventually(async || server.get("/api/explorer").await.ok()["games"] == 1).await;
    let rated = server.get("/api/explorer?moves=f5&collection=site&player=bob").await.ok();
    assert_has(&rated["moves"][0], json!({ "square": "f6", "games": 1, "black": 1 }));
    assert_eq!(rated["notable"][0]["code"], paired["code"]);

    let own = async |browser: &Browser, more: &str| {
        browser.get(server, &format!("/api/explorer?collection=mine{more}")).await.ok()
    };
    eventually(async || own(&ann, "").await["games"] == 2).await;
    assert_has(&own(&ann, "&color=white&moves=f5f6e6f4").await, json!({ "games": 1, "white": 1 }));
    assert_eq!(own(&ann, "&color=black").await["games"], usize::from(paired["color"] == "black"));
    assert_eq!(own(&bob, "").await["games"], 1);
    assert_eq!(own(&Browser::default(), "").await["games"], 0);
}

async fn a_balanced_opening_is_nobody_s_choice(mut site: Site) {
    let server = &site.server;
    let (seats, _) = rated_game(server, &Browser::default(), &Browser::default(), true).await;
    let mut state = server.state(&seats[0].code).await;
    let prescribed = number(&state["preset_moves"]);
    for _ in 0..4 {
        server.play(mover(&seats, &state), next_number(&state), legal(&state, 0)).await.ok();
        state = server.state(&seats[0].code).await;
    }
    server.act(&seats[0], "resign", json!({})).await.ok();
    eventually(async || server.get("/api/archive").await.ok()["total"] == 1).await;

    // A server that starts finds the latest games from the last serial number.
    site.server.restart(&["--database", &site.database]);
    let server = &site.server;
    eventually(async || server.get("/api/archive").await.ok()["total"] == 1).await;
    assert!(prescribed > 0);
    assert_eq!(server.get("/api/archive").await.ok()["games"][0]["prescribed"], prescribed);
    let profile = server.get("/api/archive/player?player=ann").await.ok();
    assert_eq!([&profile["black"]["families"], &profile["white"]["families"]], [&json!([]); 2]);
}
