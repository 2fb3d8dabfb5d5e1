//! What a match prints: progress, each game as JSON, and the summary.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};
use outflank_rules::{Color, Outcome};
use serde::Serialize;

use super::{
    player::Fault,
    referee::{Ending, Pairing, Played},
    statistics::{Hypothesis, Sprt, Tally, Totals},
};
use crate::{
    exit::tell,
    search::report::{self, counted},
};

/// How often progress is logged when standard error is not a terminal.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

pub(super) struct Scoreboard {
    names: [String; 2],
    sprt: Option<Sprt>,
    json: bool,
    tally: Tally,
    bar: ProgressBar,
    last_log: Instant,
}

#[derive(Serialize)]
struct GameLine<'a> {
    game: usize,
    black: &'a str,
    white: &'a str,
    opening: String,
    moves: String,
    result: Option<[u8; 2]>,
    winner: Option<Color>,
    ending: &'static str,
    fault: Option<&'a Fault>,
    /// Black's and White's.
    seconds: [f64; 2],
    totals: &'a Totals,
}

impl Scoreboard {
    pub(super) fn new(names: [String; 2], games: usize, sprt: Option<Sprt>, json: bool) -> Scoreboard {
        let style = ProgressStyle::with_template("{bar:20} {pos}/{len}, {eta} left  {wide_msg}");
        let bar =
            ProgressBar::new(games as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.tick();
        Scoreboard { names, sprt, json, tally: Tally::default(), bar, last_log: Instant::now() }
    }

    pub(super) fn totals(&self) -> Totals {
        self.tally.totals(self.sprt)
    }

    pub(super) fn record(&mut self, pairing: &Pairing, played: &Played) -> anyhow::Result<Totals> {
        let margin = played.game.outcome().map(|outcome| outcome.margin(pairing.first_color));
        self.tally.add(played.winner().map(|color| pairing.seat(color)), margin);
        for (total, time) in self.tally.times.iter_mut().zip(played.times) {
            *total += time;
        }
        if let Ending::Forfeited(color, _) = played.ending {
            self.tally.forfeits[pairing.seat(color)] += 1;
        }
        let totals = self.totals();
        if let Ending::Forfeited(color, fault) = &played.ending {
            let (name, moves) = (&self.names[pairing.seat(*color)], played.game.transcript());
            self.bar.suspend(|| {
                tell(format_args!("Game {}: {name} ({color}) {fault}; after {moves}", totals.games));
            });
        }
        if self.json {
            let line = serde_json::to_string(&self.game_line(pairing, played, &totals))?;
            self.bar.suspend(|| writeln!(io::stdout(), "{line}"))?;
        }
        self.show_progress(&totals);
        Ok(totals)
    }

    fn game_line<'a>(&'a self, pairing: &Pairing, played: &'a Played, totals: &'a Totals) -> GameLine<'a> {
        let seats = Color::ALL.map(|color| pairing.seat(color));
        let (ending, fault) = match &played.ending {
            Ending::PlayedOut => ("played_out", None),
            Ending::Resigned(_) => ("resigned", None),
            Ending::Forfeited(_, fault) => ("forfeited", Some(fault)),
        };
        GameLine {
            game: totals.games,
            black: &self.names[seats[0]],
            white: &self.names[seats[1]],
            opening: pairing.opening.transcript(),
            moves: played.game.transcript(),
            result: played.game.outcome().map(Outcome::tournament_score),
            winner: played.winner(),
            ending,
            fault,
            seconds: seats.map(|seat| played.times[seat].as_secs_f64()),
            totals,
        }
    }

    fn show_progress(&mut self, totals: &Totals) {
        let llr = totals.sprt.as_ref().map(|sprt| format!(", LLR {:+.2}", sprt.llr)).unwrap_or_default();
        let standing = format!("{}{llr}", score(totals));
        if self.bar.is_hidden() && self.last_log.elapsed() >= LOG_INTERVAL {
            self.last_log = Instant::now();
            tell(format_args!("After {}: {standing}", counted(totals.games, "game")));
        }
        self.bar.set_message(standing);
        self.bar.inc(1);
    }

    pub(super) fn finish(&self) -> io::Result<()> {
        self.bar.finish_and_clear();
        let totals = self.totals();
        if totals.games == 0 {
            return Ok(());
        }
        report::summary(&self.summary(&totals).join("\n"), self.json)
    }

    fn summary(&self, totals: &Totals) -> Vec<String> {
        let [first, second] = &self.names;
        let [low, high] = totals.elo_interval;
        let mut lines = vec![
            format!("{first} against {second}, {}", counted(totals.games, "game")),
            format!("Score     {}", score(totals)),
            format!("Elo       {:+.0} (95% interval {low:+.0} to {high:+.0})", totals.elo),
        ];
        lines.extend(totals.mean_margin.map(|margin| format!("Margin    {margin:+.2} discs a game")));
        for (name, seconds) in self.names.iter().zip(totals.seconds) {
            let per_game = seconds / totals.games as f64;
            lines.push(format!("Time      {seconds:.2} s, {per_game:.3} s a game: {name}"));
        }
        for (name, forfeits) in self.names.iter().zip(totals.forfeits).filter(|&(_, forfeits)| forfeits > 0) {
            lines.push(format!("Forfeits  {}: {name}", counted(forfeits, "game")));
        }
        if let Some(sprt) = &totals.sprt {
            let verdict = match sprt.accepted {
                Some(Hypothesis::H0) => format!("H0 accepted ({:+} Elo or less)", sprt.test.elo0),
                Some(Hypothesis::H1) => format!("H1 accepted ({:+} Elo or more)", sprt.test.elo1),
                None => "undecided".to_owned(),
            };
            lines.push(format!("SPRT      {verdict}, LLR {:+.2} with bounds ±{:.2}", sprt.llr, sprt.bound));
        }
        lines
    }
}

fn score(totals: &Totals) -> String {
    let Totals { wins, draws, losses, score, .. } = totals;
    format!("{:.1}% ({wins} won, {draws} drawn, {losses} lost)", 100.0 * score)
}
