//! `reasons`: measures how many bad moves get a reason, and checks every reason given.

use std::{
    collections::{BTreeMap, HashMap},
    num::NonZero,
    path::PathBuf,
    sync::Mutex,
    thread,
};

use anyhow::{Result, ensure};
use indicatif::ProgressBar;
use outflank_coach::{Coach, Verdict};
use outflank_rules::{Game, Position, Square};

use super::{check, games::bot_game, show::show};
use crate::games::archive;

/// A move that loses this many discs deserves a reason.
const BAD_LOSS: u32 = 6;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file of games between people, such as a year of WTHOR
    #[arg(long)]
    archive: Option<PathBuf>,
    /// How many games to take from the archive, evenly spaced
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// How many games the lower bots play [default: as many]
    #[arg(long)]
    bot_games: Option<usize>,
    /// Print so many of each kind of reason, and of the bad moves without one, with their boards
    #[arg(long, default_value_t = 0)]
    show: usize,
    /// How many positions to search at a time [default: all cores]
    #[arg(long)]
    threads: Option<NonZero<usize>>,
}

fn has_cause(verdict: &Verdict) -> bool {
    verdict.reasons.iter().any(|reason| reason.fact.is_cause())
}

fn evenly_spaced<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    items.iter().step_by((items.len() / count.max(1)).max(1)).take(count)
}

/// What a review would say of every move that was not forced, in no particular order.
fn verdicts(games: &[Game], threads: usize) -> Result<Vec<Verdict>> {
    // Games share their openings, and a position is searched once for all the moves made in it.
    let mut played: HashMap<Position, Vec<Square>> = HashMap::new();
    for game in games {
        for (index, square) in game.squares().enumerate() {
            played.entry(game.position_after(index)).or_default().push(square);
        }
    }
    played.retain(|position, _| position.legal_moves().count() > 1);
    let progress = ProgressBar::new(played.len() as u64);
    let waiting = Mutex::new(played.into_iter());
    let next = || waiting.lock().ok()?.next();
    let work = || -> Result<Vec<Verdict>> {
        let (mut coach, mut verdicts) = (Coach::new(), Vec::new());
        while let Some((position, squares)) = next() {
            let assessment = coach.assess(position)?;
            for square in squares {
                verdicts.push(assessment.verdict(square)?);
            }
            progress.inc(1);
        }
        Ok(verdicts)
    };
    let shares: Result<Vec<Vec<Verdict>>> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().map(|worker| worker.join().expect("the coach does not panic")).collect()
    });
    progress.finish_and_clear();
    Ok(shares?.concat())
}

/// Prints the figures for some games, and returns how many reasons the checker rejected.
fn measure(source: &str, games: &[Game], args: &Args) -> Result<usize> {
    let threads = args.threads.or(thread::available_parallelism().ok()).map_or(1, NonZero::get);
    let mut verdicts = verdicts(games, threads)?;
    verdicts.sort_by_key(|verdict| (verdict.position.board(), verdict.square));

    let (mut kinds, mut rejected) = (BTreeMap::<String, Vec<&Verdict>>::new(), 0);
    for verdict in &verdicts {
        let json = serde_json::to_value(verdict)?;
        for reason in json["reasons"].as_array().into_iter().flatten() {
            kinds.entry(reason["kind"].as_str().unwrap_or_default().to_owned()).or_default().push(verdict);
            if let Err(error) = check::check(&json, reason) {
                println!("REJECTED {}: {error}", reason["text"]);
                show(verdict);
                rejected += 1;
            }
        }
    }

    let bad: Vec<&Verdict> = verdicts.iter().filter(|verdict| verdict.loss >= BAD_LOSS).collect();
    let unexplained: Vec<&Verdict> = bad.iter().copied().filter(|verdict| !has_cause(verdict)).collect();
    let samples =
        kinds.iter().map(|(kind, given)| (kind.as_str(), given)).chain([("no reason", &unexplained)]);
    for (kind, given) in samples.filter(|_| args.show > 0) {
        println!("== {kind}");
        evenly_spaced(given, args.show).for_each(|verdict| show(verdict));
    }

    let share = 100.0 * (bad.len() - unexplained.len()) as f64 / bad.len().max(1) as f64;
    println!("{source}: {} games", games.len());
    println!("  {} moves lose {BAD_LOSS} discs or more; {share:.1}% are given a cause", bad.len());
    let counts: BTreeMap<&String, usize> = kinds.iter().map(|(kind, given)| (kind, given.len())).collect();
    println!("  {} reasons checked, {rejected} rejected: {counts:?}", counts.values().sum::<usize>());
    Ok(rejected)
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut rejected = 0;
    if let Some(path) = &args.archive {
        let games: Vec<Game> = evenly_spaced(&archive(path)?, args.games).cloned().collect();
        rejected += measure("archive", &games, args)?;
    }
    let games: Vec<Game> = (0..args.bot_games.unwrap_or(args.games) as u64).map(bot_game).collect();
    rejected += measure("levels 1 to 4", &games, args)?;
    ensure!(rejected == 0, "the checker rejected {rejected} reasons");
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn the_checker_confirms_true_reasons_and_rejects_false_ones() {
        let mut criticisms = 0;
        for verdict in verdicts(&[bot_game(0)], 2).unwrap() {
            let verdict = serde_json::to_value(&verdict).unwrap();
            for reason in verdict["reasons"].as_array().unwrap() {
                check::check(&verdict, reason)
                    .unwrap_or_else(|error| panic!("{error}: {reason} in {verdict}"));
                if reason["kind"] == "only_move" {
                    continue;
                }
                criticisms += 1;
                let mut just_as_true_of_the_best = verdict.clone();
                just_as_true_of_the_best["best_line"] = verdict["line"].clone();
                assert!(check::check(&just_as_true_of_the_best, reason).is_err(), "{reason}");
                for field in ["discs", "moves", "turn"] {
                    if let Some(count) = reason.get(field).and_then(Value::as_u64) {
                        let mut miscounted = reason.clone();
                        miscounted[field] = json!(count + 1);
                        assert!(check::check(&verdict, &miscounted).is_err(), "{miscounted}");
                    }
                }
            }
        }
        assert!(criticisms >= 5, "the weakest bots gave only {criticisms} reasons");
    }
}
