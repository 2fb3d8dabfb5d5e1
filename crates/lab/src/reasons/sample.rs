//! `reason-sample`: reasons drawn at random, for a reader to judge against their boards.

use std::{collections::HashSet, path::PathBuf};

use anyhow::{Result, bail, ensure};
use outflank_coach::Coach;
use outflank_rules::{Game, Position};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{games::bot_game, show::show};

/// Games in which this many moves in a row get no reason have none to give.
const MOST_DRAWS: usize = 1000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file of games between people, such as a year of WTHOR
    archive: PathBuf,
    /// Which sample to draw
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How many moves to take from the archive, and how many from games of the lower bots
    #[arg(long, default_value_t = 50)]
    each: usize,
}

type Rng = Xoshiro256PlusPlus;

/// Prints a move that is given a cause. Every such move is about as likely, whatever its kind or its loss.
fn print_one(
    number: usize,
    rng: &mut Rng,
    printed: &mut HashSet<Position>,
    draw: impl Fn(&mut Rng) -> (String, Game),
) -> Result<()> {
    let mut coach = Coach::new();
    for _ in 0..MOST_DRAWS {
        let (name, game) = draw(rng);
        let index = rng.random_range(0..60);
        let Some(turn) = game.turns().get(index) else { continue };
        let verdict = coach.assess(game.position_after(index))?.verdict(turn.square)?;
        if verdict.reasons.iter().any(|reason| reason.fact.is_cause()) && printed.insert(verdict.position) {
            println!("#{number}: {name}, move {}", index + 1);
            show(&verdict);
            return Ok(());
        }
    }
    bail!("none of {MOST_DRAWS} moves was given a reason")
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let archive = crate::games::archive(&args.archive)?;
    ensure!(!archive.is_empty(), "{} holds no game", args.archive.display());
    let file = args.archive.file_name().unwrap_or_default().display();
    let (mut rng, mut printed) = (Rng::seed_from_u64(args.seed), HashSet::new());
    for number in 1..=args.each {
        print_one(number, &mut rng, &mut printed, |rng| {
            let index = rng.random_range(0..archive.len());
            (format!("{file} game {}", index + 1), archive[index].clone())
        })?;
    }
    for number in args.each + 1..=2 * args.each {
        print_one(number, &mut rng, &mut printed, |rng| {
            let seed = u64::from(rng.random::<u32>());
            (format!("low bots' game {seed}"), bot_game(seed))
        })?;
    }
    Ok(())
}
