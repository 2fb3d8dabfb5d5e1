//! Times the two passes of a review on a server of its own, and holds the exact losses to the solver's.

use std::{
    collections::BTreeMap,
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use outflank_engine::{Engine, Limits, Options};
use outflank_rules::Game;
use serde_json::{Value, json};

use super::{Sample, percentile};
use crate::server::Server;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    sample: Sample,
    /// From how many empty squares the review is exact
    #[arg(long, default_value_t = 24)]
    exact: u32,
    /// The outflank program [default: the one beside this one]
    #[arg(long)]
    server: Option<PathBuf>,
}

struct Timed {
    first_pass: Duration,
    whole: Duration,
    /// The last verdict on each move, by its number.
    verdicts: BTreeMap<u64, Value>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let games = args.sample.games()?;
    let folder = tempfile::tempdir()?;
    let reviews = tokio::runtime::Runtime::new()?.block_on(async {
        let database = folder.path().join("outflank.db");
        let server = Server::start(args.server.as_deref(), &database.to_string_lossy(), 1).await?;
        let mut reviews = Vec::new();
        for game in &games {
            reviews.push(review(&server, game, args.exact).await?);
        }
        server.kill().await?;
        anyhow::Ok(reviews)
    })?;
    let report = |name, seconds: Vec<f64>| {
        let [median, slowest] = [50, 100].map(|percent| percentile(seconds.clone(), percent));
        println!("{name}: median {median:.1} s, slowest {slowest:.1} s");
    };
    report("The first pass", reviews.iter().map(|timed| timed.first_pass.as_secs_f64()).collect());
    report("Both passes", reviews.iter().map(|timed| timed.whole.as_secs_f64()).collect());

    let mut engine = Engine::new(Options::default().with_hash_mb(64));
    let mut solve = |position| engine.search(position, &Limits::exact()).score.rounded();
    let mut checked = 0;
    for (game, timed) in games.iter().zip(&reviews) {
        for ((index, square), verdict) in game.squares().enumerate().zip(timed.verdicts.values()) {
            let position = game.position_after(index);
            if position.empties().count() <= args.exact {
                let loss = solve(position) + solve(position.play(square)?);
                let agrees = verdict["loss"] == loss && verdict["exact"] == true;
                ensure!(agrees, "{square} loses {loss} in {position}, and the review says {verdict}");
                checked += 1;
            }
        }
    }
    println!("All {checked} losses from {} empty squares on equal the solver's", args.exact);
    Ok(())
}

async fn review(server: &Server, game: &Game, exact: u32) -> anyhow::Result<Timed> {
    let body = json!({ "start": game.position_after(0), "moves": game.transcript(), "exact": exact });
    let http = reqwest::Client::builder().no_proxy().build()?;
    let started = Instant::now();
    let request = http.post(format!("http://{}/api/review", server.address)).json(&body);
    let mut answer = request.send().await?.error_for_status()?;
    let (mut unread, mut first_pass, mut verdicts) = (Vec::new(), None, BTreeMap::new());
    while let Some(chunk) = answer.chunk().await? {
        unread.extend(chunk);
        while let Some(end) = unread.iter().position(|&byte| byte == b'\n') {
            let line: Value = serde_json::from_slice(&unread.drain(..=end).collect::<Vec<_>>())?;
            ensure!(line["type"] != "error", "the review failed: {line}");
            if let Some(number) = line["number"].as_u64() {
                verdicts.insert(number, line);
            } else if line["type"] != "game" {
                first_pass.get_or_insert_with(|| started.elapsed());
            }
        }
    }
    Ok(Timed {
        first_pass: first_pass.context("the review has no summary")?,
        whole: started.elapsed(),
        verdicts,
    })
}
