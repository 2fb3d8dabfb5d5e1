use std::{
    collections::BTreeSet,
    fs,
    io::{BufRead, BufReader},
    process::{Command, Stdio},
};

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::*;

#[track_caller]
pub(crate) fn failure(command: &mut Command) -> String {
    let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // A server that starts after all says so, and would never end.
    if let Some(line) = BufReader::new(process.stdout.take().unwrap()).lines().next() {
        process.kill().and_then(|()| process.wait()).unwrap();
        panic!("it did not fail: {line:?}");
    }
    let output = process.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_server_that_cannot_start_says_why() {
    let server = Server::start(&[]);
    let serve = |listen: &str, database: &str| {
        failure(outflank().current_dir(&server.folder).args([
            "serve",
            "--listen",
            listen,
            "--database",
            database,
        ]))
    };
    assert!(serve(&server.address, "other.db").contains("already in use"));
    assert!(!server.folder.path().join("other.db").exists());
    assert!(serve("0", "games.db").contains("another Outflank server"));
    assert!(serve("0", "no/such/folder.db").contains("No such file or directory"));
    assert!(serve("0", ".").contains("Is a directory"));
    let nobody_there = format!("postgres:///games?password=hunter2&host={}", server.folder.path().display());
    let message = serve("0", &nobody_there);
    assert!(
        message.contains("cannot use the database postgres://") && !message.contains("hunter2"),
        "{message}"
    );
}

#[tokio::test]
async fn it_says_how_friends_reach_it() {
    let mut server = Server::start(&[]);
    assert_has(&server.get("/api/server").await.ok(), json!({ "loopback_only": true, "share_origin": null }));
    assert!(server.log().contains("--listen 0.0.0.0:"));
    server.restart(&["--public-url", "https://reversi.example/"]);
    let about = server.get("/api/server").await.ok();
    assert_has(&about, json!({ "loopback_only": false, "share_origin": "https://reversi.example" }));
}

#[tokio::test]
async fn the_bots_are_described_in_the_reader_s_language() {
    let server = Server::start(&[]);
    assert_eq!(server.get("/api/server").await.ok()["levels"][0]["name"], "Pebble");
    for bot in server.get("/api/server?lang=en-XA").await.ok()["levels"].as_array().unwrap() {
        let words = format!("{}{}", text(&bot["name"]), text(&bot["character"]));
        assert!(!words.contains(|letter: char| letter.is_ascii_alphabetic()), "{words}");
    }
}

#[test]
fn every_flag_has_a_variable_and_is_in_the_manual() {
    let help = String::from_utf8(outflank().args(["serve", "--help"]).output().unwrap().stdout).unwrap();
    let flags: Vec<_> =
        help.lines().filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next()).collect();
    assert!(flags.len() > 5);
    for flag in flags {
        let variable = format!("OUTFLANK_{}", flag.to_uppercase().replace('-', "_"));
        assert!(
            help.contains(&variable) && include_str!("../../docs/hosting.md").contains(&variable),
            "{flag}"
        );
    }
}

/// The fields of an object's schema.
fn properties(description: &Value, schema: &Value) -> BTreeSet<String> {
    if let Some(reference) = schema["$ref"].as_str() {
        return properties(description, description.pointer(&reference[1..]).unwrap());
    }
    let parts =
        schema["allOf"].as_array().into_iter().flatten().flat_map(|part| properties(description, part));
    keys(&schema["properties"]).into_iter().chain(parts).collect()
}

fn keys(object: &Value) -> BTreeSet<String> {
    object.as_object().into_iter().flat_map(|fields| fields.keys().cloned()).collect()
}

#[tokio::test]
async fn the_openapi_description_matches_the_routes() {
    let server = Server::start(&[]);
    let Answer { json: description, text: source, .. } = server.get("/api/openapi.json").await;
    for reference in source.split("\"$ref\":\"#").skip(1).filter_map(|rest| rest.split('"').next()) {
        assert!(description.pointer(reference).is_some(), "{reference} is not described");
    }
    let seat =
        server.create(json!({ "opponent": "local", "start": format!("XO{} X", "-".repeat(62)) })).await;
    let mut answers_compared = 0;
    for (template, operations) in description["paths"].as_object().unwrap() {
        let filled = template.replace("{code}", &seat.code);
        let path: Vec<_> =
            filled.split('/').map(|part| if part.starts_with('{') { "1" } else { part }).collect();
        for method in [Method::GET, Method::POST, Method::PUT, Method::DELETE] {
            let operation = &operations[method.as_str().to_lowercase()];
            let answer = send(server.request(method.clone(), &path.join("/")).bearer_auth(&seat.token)).await;
            assert_eq!(answer.status == 405, operation.is_null(), "{method} {template}");
            let described = operation["responses"]
                .get(answer.status.to_string())
                .unwrap_or(&operation["responses"]["default"]);
            let schema = &described["content"]["application/json"]["schema"];
            if answer.json.is_object() && schema.is_object() {
                assert!(
                    keys(&answer.json).is_subset(&properties(&description, schema)),
                    "{method} {template}"
                );
                assert!(!answer.text.contains("no such route"), "{method} {template}");
                answers_compared += 1;
            }
        }
    }
    assert!(answers_compared >= 13);
    let state = server.act(&seat, "name", json!({})).await.ok();
    let mut described = properties(&description, &json!({ "$ref": "#/components/schemas/State" }));
    // Only a tournament's game has it.
    assert!(described.remove("tournament"));
    assert_eq!(keys(&state), described);
    server.get("/api/nothing").await.refused(404, "not_found");
}

#[tokio::test]
async fn responses_are_locked_down_compressed_and_counted() {
    let server = Server::start(&[]);
    for path in ["/assets/any/js/site.js", "/assets/any/css/base.css"] {
        let headers = server.get(path).await.headers;
        assert_eq!(headers["x-content-type-options"], "nosniff");
        assert!(!headers.contains_key("content-security-policy") && !headers.contains_key("referrer-policy"));
    }
    for path in ["/", "/nowhere", "/healthz", "/api/games/AAAAA0", "/assets/any/img/icon.svg"] {
        let policy = server.get(path).await.headers["content-security-policy"].to_str().unwrap().to_owned();
        assert!(policy.starts_with("default-src 'none'"));
        assert!(!policy.replace("'wasm-unsafe-eval'", "").contains("unsafe"));
    }
    let description =
        send(server.request(Method::GET, "/api/openapi.json").header("accept-encoding", "gzip, br")).await;
    assert_eq!(description.headers["content-encoding"], "br");
    let seat = server.create(json!({ "opponent": "local" })).await;
    let first_move = server.command(&seat, "moves", &json!({ "number": 1, "square": "f5" }));
    assert_eq!(send(first_move.header("accept-encoding", "gzip, br")).await.ok()["moves"], "f5");
    assert_eq!(server.metric(r#"outflank_responses_total{route="/api/games/{code}",status="404"}"#).await, 1);
    assert_eq!(server.metric("outflank_database_up").await, 1);
}

#[tokio::test]
async fn a_backup_taken_during_play_has_all_that_came_before_it() {
    let server = Server::start(&[]);
    let seats = server.friends(json!({})).await;
    server.play_out(&seats, &WIPE_OUT[..2]).await;
    let folder = tempfile::tempdir().unwrap();
    let mut backup = outflank();
    backup.arg("backup").arg(folder.path().join("games.db")).env("OUTFLANK_DATABASE", server.database());
    let copying = tokio::task::spawn_blocking(move || (backup.output().unwrap(), backup));
    server.play_out(&seats, &WIPE_OUT[2..8]).await;
    let (output, mut backup) = copying.await.unwrap();
    assert!(output.status.success() && output.stderr.ends_with(b", including 1 game\n"));
    assert!(failure(&mut backup).contains("already exists"));

    let restored = Server::start_in(folder, &[]);
    let kept = next_number(&restored.state(&seats[0].code).await) - 1;
    assert!(kept >= 2);
    assert_eq!(restored.play_out(&seats, &WIPE_OUT[kept..]).await["result"], json!([64, 0]));
}

/// `v1.db` was written by version 0.1.0 and has every kind of event. Never make it again: add a newer one beside it.
#[tokio::test]
async fn the_first_version_s_database_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("games.db"), include_bytes!("fixtures/v1.db")).unwrap();
    let server = Server::start_in(folder, &[]);
    let games: Vec<Value> = serde_json::from_str(include_str!("fixtures/v1.json")).unwrap();
    for game in games {
        let request = server.request(Method::GET, &format!("/api/games/{}", text(&game["state"]["code"])));
        assert_has(&send(request.bearer_auth(text(&game["token"]))).await.ok(), game["state"].clone());
    }
}
