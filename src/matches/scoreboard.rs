//! What a match prints: progress, each game as JSON, and the summary.

use std::{
    io::{self, Write},
    time::{Duration, Instant},
};

use indicatif::{ProgressBar, ProgressStyle};
use outflank_rules::{Color, Outcome, Position};
use outflank_words::{Phrase, phrase};
use serde::Serialize;

use super::{
    player::Fault,
    referee::{Ending, Pairing, Played},
    statistics::{Hypothesis, Sprt, Tally, Totals},
};
use crate::{
    exit::tell,
    search::report,
    words::{decimal, say},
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
    /// Only for a set-up position.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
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
        let left = say(&phrase!("cli-match-time-left", time = "{eta}"));
        let style =
            ProgressStyle::with_template(&format!("{{bar:20}} {{pos}}/{{len}}, {left}  {{wide_msg}}"));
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
        self.tally.add(&played.game, played.winner().map(|color| pairing.seat(color)), margin);
        for (total, time) in self.tally.times.iter_mut().zip(played.times) {
            *total += time;
        }
        match played.ending {
            Ending::Forfeited(color, _) => self.tally.forfeits[pairing.seat(color)] += 1,
            Ending::OutOfTime(color) => self.tally.time_losses[pairing.seat(color)] += 1,
            Ending::PlayedOut | Ending::Resigned(_) => {}
        }
        let totals = self.totals();
        if let Ending::Forfeited(color, fault) = &played.ending {
            let (name, moves) = (&self.names[pairing.seat(*color)], played.game.transcript());
            let fault = fault.by(&say(&phrase!("cli-match-player", name = name, color = color)));
            self.bar.suspend(|| {
                tell(say(&phrase!("cli-match-fault", number = totals.games, fault = fault, moves = moves)));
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
            Ending::OutOfTime(_) => ("time", None),
            Ending::Forfeited(_, fault) => ("forfeited", Some(fault)),
        };
        let start = pairing.opening.start();
        GameLine {
            game: totals.games,
            black: &self.names[seats[0]],
            white: &self.names[seats[1]],
            start: (start != Position::START).then(|| start.to_string()),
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
        let standing = say(&score(totals)) + &llr;
        if self.bar.is_hidden() && self.last_log.elapsed() >= LOG_INTERVAL {
            self.last_log = Instant::now();
            tell(say(&phrase!("cli-match-progress", count = totals.games, standing = standing)));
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
        report::summary(&self.summary(&totals).iter().map(say).collect::<Vec<_>>().join("\n"), self.json)
    }

    fn summary(&self, totals: &Totals) -> Vec<Phrase> {
        let [first, second] = &self.names;
        let [elo, low, high] = [totals.elo, totals.elo_interval[0], totals.elo_interval[1]]
            .map(|elo| format!("{elo:+.0}").replace("inf", "∞"));
        let mut lines = vec![
            phrase!("cli-match-heading", first = first, second = second, count = totals.games),
            phrase!("cli-match-score", standing = score(totals)),
            phrase!("cli-match-elo", elo = elo, low = low, high = high),
        ];
        lines.extend(
            totals.mean_margin.map(|discs| phrase!("cli-match-margin", discs = format!("{discs:+.2}"))),
        );
        for (name, seconds) in self.names.iter().zip(totals.seconds) {
            let (total, each) = (decimal(seconds, 2), decimal(seconds / totals.games as f64, 3));
            lines.push(phrase!("cli-match-time", total = total, each = each, name = name));
        }
        for (name, forfeits) in self.names.iter().zip(totals.forfeits).filter(|&(_, forfeits)| forfeits > 0) {
            lines.push(phrase!("cli-match-forfeits", count = forfeits, name = name));
        }
        for (name, losses) in self.names.iter().zip(totals.time_losses).filter(|&(_, losses)| losses > 0) {
            lines.push(phrase!("cli-match-time-losses", count = losses, name = name));
        }
        if let Some(sprt) = &totals.sprt {
            let verdict = match sprt.accepted {
                Some(Hypothesis::H0) => phrase!("cli-match-h0", elo = format!("{:+}", sprt.test.elo0)),
                Some(Hypothesis::H1) => phrase!("cli-match-h1", elo = format!("{:+}", sprt.test.elo1)),
                None => phrase!("cli-match-undecided"),
            };
            let (llr, bound) = (format!("{:+.2}", sprt.llr), format!("{:.2}", sprt.bound));
            lines.push(phrase!("cli-match-sprt", verdict = verdict, llr = llr, bound = bound));
        }
        lines
    }
}

fn score(totals: &Totals) -> Phrase {
    let Totals { wins, draws, losses, score, .. } = totals;
    let percent = decimal(100.0 * score, 1);
    phrase!("cli-match-standing", percent = percent, wins = wins, draws = draws, losses = losses)
}
