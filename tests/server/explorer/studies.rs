use serde_json::{Value, json};

use super::{Site, on_both};
use crate::{players::browser::Browser, support::*};

on_both!(a_study_is_shared_by_its_id_and_no_change_overwrites_another);

fn tiger(comment: &str, revision: i64) -> Value {
    let fields = json!([["moves", "f5d6c3d3c4"], ["line", "1f6e6"], ["comment", format!("5:{comment}")]]);
    json!({ "name": "虎 <b>", "fields": fields, "revision": revision })
}

async fn a_study_is_shared_by_its_id_and_no_change_overwrites_another(site: Site) {
    let server = &site.server;
    let (ann, bob) = (Browser::default(), Browser::default());
    ann.post(server, "/api/studies", json!({ "name": "", "fields": [] })).await.refused(422, "invalid");
    let saved = ann.post(server, "/api/studies", tiger("First", 0)).await.ok();
    assert_has(&saved, tiger("First", 1));
    let path = format!("/api/studies/{}", text(&saved["id"]));

    assert_has(&bob.get(server, &path).await.ok(), json!({ "own": false, "fields": saved["fields"] }));
    bob.post(server, &path, tiger("Mine now", 1)).await.refused(403, "not_owner");
    bob.delete(server, &path).await.refused(403, "not_owner");
    assert_eq!(bob.get(server, "/api/studies").await.ok()["studies"], json!([]));

    let (left, right) =
        tokio::join!(ann.post(server, &path, tiger("Left", 1)), ann.post(server, &path, tiger("Right", 1)));
    let (won, lost) = if left.status == 200 { (left.ok(), right) } else { (right.ok(), left) };
    lost.refused(409, "conflict");
    assert_eq!(ann.get(server, &path).await.ok(), won);
    let again = json!({ "name": won["name"], "fields": won["fields"], "revision": 1 });
    assert_eq!(ann.post(server, &path, again).await.ok()["revision"], 2);

    // What she saved as a guest follows her into an account that she has elsewhere.
    let account = json!({ "name": "Ann", "password": "a long password" });
    Browser::default().post(server, "/api/accounts", account.clone()).await.ok();
    ann.post(server, "/api/login", account).await.ok();
    assert_eq!(ann.post(server, &path, tiger("Third", 2)).await.ok()["revision"], 3);
    let other = ann.post(server, "/api/studies", tiger("Other", 0)).await.ok();
    assert_eq!(ann.get(server, "/api/me/export").await.ok()["studies"].as_array().unwrap().len(), 2);
    let left = ann.delete(server, &format!("/api/studies/{}", text(&other["id"]))).await.ok();
    assert_eq!(left["studies"].as_array().unwrap().len(), 1);

    assert!(ann.delete(server, "/api/me").await.status < 300);
    bob.get(server, &path).await.refused(404, "not_found");
    bob.get(server, "/api/studies/%00").await.refused(404, "not_found");
}

#[tokio::test]
async fn new_guests_do_not_give_an_address_more_saves() {
    let server = &Server::start(&[]);
    let ann = Browser::default();
    let path = format!(
        "/api/studies/{}",
        text(&ann.post(server, "/api/studies", tiger("First", 0)).await.ok()["id"])
    );
    for (path, browser, cause) in
        [("/api/studies", Browser::default(), "new studies"), (&path, ann, "saved too often")]
    {
        let mut saves = 0;
        let refusal = loop {
            let answer = browser.copy().post(server, path, tiger("First", 1)).await;
            saves += 1;
            if answer.status != 200 || saves == 1000 {
                break answer.refused(429, "rate_limited");
            }
        };
        assert!(saves >= 240 && refusal.contains(cause), "{saves}: {refusal}");
    }
}
