//! Measures how many bad moves get a reason, and checks every reason given.

mod check;
mod grid;

use std::{collections::BTreeMap, path::PathBuf, time::Instant};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;
use outflank_coach::{Coach, Fact, Verdict};
use outflank_engine::{BotLimits, Engine, Level, Options};
use outflank_rules::{Game, Square};

/// A move that loses this many discs deserves a reason.
const BAD_LOSS: u32 = 6;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file of games between people, such as a year of WTHOR
    #[arg(long)]
    archive: Option<PathBuf>,
    /// How many games to take from the archive, evenly spaced, and how many the lower bots play
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// Print so many of the bad moves of each source, with their boards and reasons
    #[arg(long, default_value_t = 0)]
    show: usize,
}

/// A game between two of the levels 1 to 4.
fn bot_game(seed: u64) -> Game {
    let levels: Vec<Level> =
        Level::all().filter(|level| level.number().is_some_and(|number| number <= 4)).collect();
    let sides = [seed as usize % levels.len(), seed as usize / levels.len() % levels.len()]
        .map(|index| levels[index]);
    let mut engine = Engine::new(Options { threads: 1, hash_mb: 1, ..Options::default() });
    let mut game = Game::new();
    while let Some(color) = game.to_move() {
        let seed = seed * 64 + game.turns().len() as u64;
        let square = engine.bot_move(sides[color.index()], game.position(), seed, &BotLimits::default());
        if square.is_none_or(|square| game.play(square).is_err()) {
            break;
        }
    }
    game
}

fn evenly_spaced<T>(items: &[T], count: usize) -> impl Iterator<Item = &T> {
    items.iter().step_by((items.len() / count.max(1)).max(1)).take(count)
}

fn show(verdict: &Verdict) {
    let listed = |line: &[Square]| line.iter().map(Square::to_string).collect::<Vec<_>>().join(" ");
    let mut notes = vec![
        format!("{} ({})", verdict.position, verdict.color),
        format!("played {} {}", verdict.score, listed(&verdict.line)),
        format!("best   {} {}", verdict.best_score, listed(&verdict.best_line)),
    ];
    notes.extend(verdict.reasons.iter().map(|reason| reason.text.clone()));
    println!("  abcdefgh");
    let cells = verdict.position.cells();
    for row in 0..8 {
        println!("{} {}  {}", row + 1, &cells[row * 8..][..8], notes.get(row).map_or("", String::as_str));
    }
}

/// Prints the figures for some games, and returns how many reasons the checker rejected.
fn measure(source: &str, games: &[Game], shown: usize) -> Result<usize> {
    let mut coach = Coach::new();
    let mut verdicts = Vec::new();
    let began = Instant::now();
    for game in games.iter().progress() {
        verdicts.extend(coach.review(game, 0, |_| {})?.moves.into_iter().map(|reviewed| reviewed.verdict));
    }
    let seconds = began.elapsed().as_secs_f64() / games.len() as f64;

    let (mut kinds, mut rejected) = (BTreeMap::<String, usize>::new(), 0);
    for verdict in &verdicts {
        let json = serde_json::to_value(verdict)?;
        for reason in json["reasons"].as_array().into_iter().flatten() {
            *kinds.entry(reason["kind"].as_str().unwrap_or_default().to_owned()).or_default() += 1;
            if let Err(error) = check::check(&json, reason) {
                println!("REJECTED {}: {error}", reason["text"]);
                show(verdict);
                rejected += 1;
            }
        }
    }

    let bad: Vec<&Verdict> = verdicts.iter().filter(|verdict| verdict.loss >= BAD_LOSS).collect();
    evenly_spaced(&bad, shown).for_each(|verdict| show(verdict));
    let share = |counts: fn(Fact) -> bool| {
        let explained = bad.iter().filter(|verdict| verdict.reasons.iter().any(|reason| counts(reason.fact)));
        100.0 * explained.count() as f64 / bad.len().max(1) as f64
    };
    println!("{source}: {} games, {seconds:.2} s a review", games.len());
    println!("  {} moves lose {BAD_LOSS} discs or more; {:.1}% have a reason", bad.len(), share(|_| true));
    println!(
        "  {:.1}% have one other than a missed win or draw",
        share(|fact| !matches!(fact, Fact::MissesResult { .. }))
    );
    println!("  {} reasons checked, {rejected} rejected: {kinds:?}", kinds.values().sum::<usize>());
    Ok(rejected)
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut rejected = 0;
    if let Some(path) = &args.archive {
        let file = std::fs::File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        let archive: Vec<Game> =
            outflank_notation::Reader::new(file).map(|record| Ok(record?.game)).collect::<Result<_>>()?;
        let games: Vec<Game> = evenly_spaced(&archive, args.games).cloned().collect();
        rejected += measure("archive", &games, args.show)?;
    }
    let games: Vec<Game> = (0..args.games as u64).map(bot_game).collect();
    rejected += measure("levels 1 to 4", &games, args.show)?;
    ensure!(rejected == 0, "the checker rejected {rejected} reasons");
    Ok(())
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn the_checker_confirms_true_reasons_and_rejects_false_ones() {
        let review = Coach::new().review(&bot_game(0), 0, |_| {}).unwrap();
        let mut criticisms = 0;
        for reviewed in &review.moves {
            let verdict = serde_json::to_value(&reviewed.verdict).unwrap();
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
