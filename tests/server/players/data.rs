//! Saving progress, handing everything over, and forgetting.

use futures_util::future::join_all;
use outflank_store::{
    Location, Store,
    players::{ListingEntry, Phase},
};
use serde_json::{Value, json};

use super::browser::*;
use crate::{cluster::Cluster, support::*};

#[tokio::test]
async fn progress_is_never_overwritten_unseen_or_saved_to_another_account_and_has_a_limit() {
    let server = Server::start(&[]);
    let alice = Browser::account(&server, "Alice").await;
    let save = async |name: &str, body| alice.post(&server, &format!("/api/me/progress/{name}"), body).await;
    assert_eq!(save("learn", json!({ "revision": 0, "value": ["\0", "黒"] })).await.ok()["revision"], 1);
    save("learn", json!({ "revision": 0, "value": [] })).await.refused(409, "stale");
    save("learn", json!({ "revision": 1, "value": [], "player": 7 })).await.refused(409, "other_player");
    save("Learn", json!({ "revision": 0, "value": [] })).await.refused(422, "invalid");
    save("learn", json!({ "value": [] })).await.refused(400, "bad_request");
    assert_eq!(alice.get(&server, "/api/me/progress/learn").await.ok()["value"], json!(["\0", "黒"]));
    assert_eq!(alice.me(&server).await["progress"], json!({ "learn": 1 }));

    let large = |kib: usize| json!({ "revision": 0, "value": "x".repeat(kib << 10) });
    assert!(save("a", large(2_048)).await.refused(413, "too_large").contains("2048 KiB"));
    save("a", large(2_000)).await.ok();
    save("b", large(2_000)).await.ok();
    assert!(save("c", large(100)).await.refused(413, "too_large").contains("4 MiB"));
}

#[tokio::test]
async fn a_deleted_account_leaves_its_games_without_its_name_and_cannot_escape_a_loss() {
    let server = Server::start(&[]);
    let database = Location::Sqlite(server.database());
    delete_an_account(server, &[], &database).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_deleted_account_leaves_no_name_on_postgres_either() {
    let cluster = Cluster::new();
    let url = cluster.url();
    let args = ["--database", url.as_str()];
    delete_an_account(Server::start(&args), &args, &Location::Postgres(cluster.url())).await;
}

async fn delete_an_account(mut server: Server, args: &[&str], database: &Location) {
    let guest = Browser::default();
    let friendly = server.create(json!({ "opponent": "friend", "name": "Host" })).await;
    let path = format!("/api/games/{}", friendly.code);
    guest.post(&server, &format!("{path}/join"), json!({ "name": "Typed once" })).await.ok();
    guest.post(&server, &format!("{path}/name"), json!({ "name": "Typed twice" })).await.ok();
    let (alice, bob) = (guest.register(&server, "Alice").await, Browser::account(&server, "Bob").await);
    let seats = by_color(&server, paired(&server, &alice, &bob, terms(true)).await).await;
    server.play_out(&seats, &["f5", "d6"]).await;
    let ([rated, _], [unstarted, _]) = (seats, paired(&server, &alice, &bob, terms(true)).await);
    alice.post(&server, "/api/me/progress/learn", json!({ "revision": 0, "value": 5 })).await.ok();
    alice.post(&server, "/api/me/blocks/Bob", json!({})).await.ok();

    let export = alice.get(&server, "/api/me/export").await.ok();
    assert_has(&export, json!({ "name": "Alice", "progress": { "learn": 5 }, "blocked": ["Bob"] }));
    assert_eq!(export["games"].as_array().unwrap().len(), 3);

    let kept = alice.copy();
    alice.delete(&server, "/api/me").await.ok();
    assert_eq!(kept.me(&server).await["id"], Value::Null);
    server.get("/api/players/Alice").await.refused(404, "unknown_player");
    assert_has(&server.get("/api/players/Bob").await.ok(), json!({ "games": 1, "wins": 1 }));
    for restart in [false, true] {
        if restart {
            server.restart(args);
        }
        let names = json!({ "black": { "name": "Host" }, "white": { "name": null, "account": false } });
        assert_has(&server.state(&friendly.code).await, json!({ "ending": "aborted", "players": names }));
        assert_eq!(server.state(&unstarted.code).await["ending"], "aborted");
        let shown = [server.state(&rated.code).await, server.get("/api/players/Bob/games").await.ok()];
        assert!(
            shown.iter().map(Value::to_string).all(|text| text.contains("Bob") && !text.contains("Alice"))
        );
    }
    let store = Store::open_beside(database).await.unwrap();
    assert!(store.read(&friendly.code, 0).await.unwrap().iter().all(|event| !event.body.contains("Typed")));
    store.close().await;
    let successor = Browser::account(&server, "Alice").await;
    assert_eq!(successor.get(&server, "/api/me/export").await.ok()["games"], json!([]));
}

#[tokio::test]
async fn only_idle_guests_without_games_or_tournaments_expire() {
    let mut server = Server::start(&[]);
    let [with_game, without, recent, organiser] = [(); 4].map(|()| Browser::default());
    with_game.post(&server, "/api/games", json!({ "opponent": "local" })).await.ok();
    organiser.post(&server, "/api/tournaments", tournament()).await.ok();
    for guest in [&without, &recent] {
        guest.delete(&server, &guest.seek(&server, terms(false)).await).await.ok();
    }
    let account = Browser::account(&server, "Alice").await;
    let mut long_ago = Vec::new();
    for browser in [&with_game, &without, &account, &organiser] {
        long_ago.push((String::new(), number(&browser.me(&server).await["id"])));
    }
    server.kill();
    let store = Store::open(&Location::Sqlite(server.database())).await.unwrap();
    store.players().note_seen(&long_ago, 0).await.unwrap();
    store.close().await;

    server.restart(&[]);
    eventually(async || without.me(&server).await["id"].is_null()).await;
    for browser in [with_game, recent, account, organiser] {
        assert!(browser.me(&server).await["id"].is_number());
    }
}

#[tokio::test]
async fn an_export_has_every_page_of_games_with_their_moves_and_a_limit_of_its_own() {
    let (server, guest) = (Server::start(&[]), Browser::default());
    let first = guest.post(&server, "/api/games", json!({ "opponent": "local" })).await.seat();
    server.play(&first, 1, "f5").await.ok();
    join_all(
        (0..204)
            .map(|_| async { guest.post(&server, "/api/games", json!({ "opponent": "local" })).await.ok() }),
    )
    .await;
    for _ in 0..5 {
        let export = guest.get(&server, "/api/me/export").await.ok();
        assert_eq!(export["games"].as_array().unwrap().len(), 205);
        assert_has(&export["games"][204], json!({ "code": first.code, "moves": "f5" }));
    }
    assert!(guest.get(&server, "/api/me/export").await.refused(429, "rate_limited").contains("5 at once"));
}

#[tokio::test]
async fn a_clerk_that_read_a_log_before_it_lost_a_name_does_not_bring_that_back() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Location::Sqlite(folder.path().join("games.db"))).await.unwrap();
    let players = store.players();
    let queue = async || players.unlisted(1).await.unwrap().pop();
    let list = async |queued, summary: &str| {
        let (phase, summary) = (Phase::Unfinished, summary.to_owned());
        let entry = ListingEntry {
            version: 1,
            players: [None; 2],
            phase,
            at: 0,
            public: true,
            rated_result: None,
            summary,
        };
        players.list(&[(queued, Some(entry))], |ratings, _, _| ratings).await.unwrap();
    };
    players.redact("K7MW3P", &[], 1).await.unwrap();
    let stale = queue().await.unwrap();
    players.redact("K7MW3P", &[], 1).await.unwrap();
    list(stale.clone(), "named").await;
    list(queue().await.expect("it stays queued"), "nameless").await;
    list(stale, "named").await;
    assert_eq!(players.open_games(1).await.unwrap()[0].summary, "nameless");
    assert!(queue().await.is_none());
    store.close().await;
}
