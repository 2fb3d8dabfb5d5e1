//! Many seekers on two servers that keep being killed.

use std::{
    cell::{Cell, RefCell},
    collections::{BTreeMap, HashMap},
    time::{Duration, Instant},
};

use futures_util::future::join_all;
use outflank_club::players::Rating;
use outflank_rules::Color;
use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::sleep;

use super::browser::*;
use crate::{cluster::Cluster, support::*};

const SEEKERS: usize = 200;
const ROUNDS: usize = 2;
const KILLS: usize = 6;

struct Site {
    servers: RefCell<[Server; 2]>,
    requests: Cell<usize>,
    /// Games that a player has seen paired, and seen ended.
    progress: Cell<usize>,
}

impl Site {
    /// Asks the servers in turn until one answers.
    async fn ask(&self, browser: &Browser, method: Method, path: &str, body: &Value) -> Answer {
        let began = Instant::now();
        loop {
            let turn = self.requests.replace(self.requests.get() + 1);
            let request = self.servers.borrow()[turn % 2].request(method.clone(), path).json(body);
            match browser.try_send(request).await {
                Ok(answer) if answer.status != 503 => return answer,
                _ => assert!(began.elapsed() < PATIENCE, "{path} was never answered"),
            }
            sleep(Duration::from_millis(100)).await;
        }
    }

    /// Returns the game's code. Both players resign at once, so the ending is raced too.
    async fn seek_and_resign(&self, browser: &Browser, round: usize) -> String {
        let request = json!({ "clock": { "initial": 3_600 }, "rated": true, "key": round.to_string() });
        let seek = self.ask(browser, Method::POST, "/api/seeks", &request).await.ok();
        let (path, began) = (format!("/api/seeks/{}", text(&seek["id"])), Instant::now());
        let code = loop {
            let state = self.ask(browser, Method::GET, &path, &json!({})).await.ok();
            match state["code"].as_str() {
                Some(code) => break code.to_owned(),
                None => assert!(state["status"] == "waiting" && began.elapsed() < PATIENCE, "{state}"),
            }
            sleep(Duration::from_millis(400)).await;
        };
        self.progress.set(self.progress.get() + 1);
        let resigned =
            self.ask(browser, Method::POST, &format!("/api/games/{code}/resign"), &json!({})).await;
        assert!(matches!(resigned.status, 200 | 409), "{}", resigned.text);
        self.progress.set(self.progress.get() + 1);
        code
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn nobody_is_paired_twice_and_the_ratings_are_a_replay_of_the_games() {
    let cluster = Cluster::new();
    let args = ["--database", &cluster.url(), "--no-rate-limit"];
    let servers = [Server::start(&args), Server::start(&args)];
    let names: Vec<_> = (0..SEEKERS).map(|number| format!("seeker{number}")).collect();
    let browsers =
        join_all(names.iter().enumerate().map(|(index, name)| Browser::account(&servers[index % 2], name)))
            .await;
    let site = Site { servers: RefCell::new(servers), requests: Cell::new(0), progress: Cell::new(0) };

    let play = async {
        let mut codes = Vec::new();
        for round in 0..ROUNDS {
            codes.extend(join_all(browsers.iter().map(|browser| site.seek_and_resign(browser, round))).await);
        }
        codes
    };
    let kill = async {
        for kill in 0..KILLS {
            while site.progress.get() <= kill * 2 * SEEKERS * ROUNDS / KILLS {
                sleep(Duration::from_millis(2)).await;
            }
            site.servers.borrow_mut()[kill % 2].restart(&args);
        }
    };
    let (codes, ()) = tokio::join!(play, kill);

    let games = SEEKERS * ROUNDS / 2;
    assert!(codes.iter().all(|code| codes.iter().filter(|other| *other == code).count() == 2));
    assert_eq!(cluster.sql("SELECT count(*) FROM events WHERE seq = 1"), games.to_string());
    eventually(async || cluster.sql("SELECT count(*) FROM unlisted") == "0").await;

    // The order is the list's; who played and who won is the log's.
    let ([server, _], mut order) = (site.servers.into_inner(), BTreeMap::new());
    for name in &names {
        let listed = server.get(&format!("/api/players/{name}/games")).await.ok();
        assert_eq!(listed["games"].as_array().unwrap().len(), ROUNDS);
        order.extend(
            listed["games"]
                .as_array()
                .unwrap()
                .iter()
                .map(|game| (number(&game["serial"]), game["code"].clone())),
        );
    }
    assert!(order.keys().copied().eq(1..=games as i64));
    let mut ratings: HashMap<_, _> = names.iter().map(|name| (name.clone(), Rating::NEW)).collect();
    for code in order.values() {
        let state = server.state(text(code)).await;
        let players = ["black", "white"].map(|color| text(&state["players"][color]["name"]).to_owned());
        let after = Rating::after_game(
            players.each_ref().map(|name| ratings[name]),
            Some(if state["winner"] == "black" { Color::Black } else { Color::White }),
        );
        ratings.extend(players.into_iter().zip(after));
    }
    for (name, rating) in ratings {
        assert_rating(&server.get(&format!("/api/players/{name}")).await.ok(), rating);
    }
}
