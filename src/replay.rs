//! `outflank replay`: the position that each game reaches.

use std::io::{self, BufWriter, Write};

use outflank_notation::{Ending, GameFields, GameResult, Record, opening};
use outflank_rules::Color;
use outflank_words::phrase;
use serde::Serialize;

use crate::{diagram::diagram, input::Input, words::say};

#[derive(clap::Args)]
#[command(after_help = "\
Reads transcripts, board strings and diagrams, numbered grids, OBF, GGF, PGN, SGF,
Othello Quest's JSON, WTHOR, and CSV or TSV tables with a column of moves.

Examples:
  outflank replay f5d6c3d3c4
  outflank replay \"1. F5 d6 2. c3\" --json
  outflank replay WTH_2019.wtb --game 12
  cat games.pgn | outflank replay - --json")]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    /// Print one JSON object for each game, a line each
    #[arg(long)]
    json: bool,
}

/// The game fields, then whatever else the record has.
#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    fields: GameFields,
    #[serde(skip_serializing_if = "Option::is_none")]
    opening: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    players: Option<Names<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    event: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    date: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    stated_result: Option<GameResult>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ending: Option<Ending>,
}

#[derive(Serialize)]
struct Names<'a> {
    black: Option<&'a str>,
    white: Option<&'a str>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut gap = "";
    let outcome = args.input.for_each(|record| {
        if args.json {
            serde_json::to_writer(&mut out, &report(&record))?;
            writeln!(out)?;
        } else {
            write!(out, "{}", std::mem::replace(&mut gap, "\n"))?;
            describe(&mut out, &record)?;
        }
        Ok(())
    });
    outcome.and(out.flush().map_err(Into::into))
}

fn report(record: &Record) -> Report<'_> {
    let [black, white] = record.players.each_ref().map(|player| player.name.as_deref());
    Report {
        fields: GameFields::of(&record.game),
        opening: opening(&record.game).map(|opening| say(&opening)),
        players: black.or(white).map(|_| Names { black, white }),
        event: record.event.as_deref(),
        date: record.date.as_deref(),
        stated_result: record.result,
        ending: record.ending,
    }
}

/// A heading, the board, and the facts about it.
fn describe(out: &mut impl Write, record: &Record) -> io::Result<()> {
    let Report { fields, opening, event, date, .. } = report(record);
    let heading: Vec<&str> = [event, date].into_iter().flatten().collect();
    if !heading.is_empty() {
        writeln!(out, "{}", heading.join(", "))?;
    }
    writeln!(out, "{}", diagram(record.game.position()))?;
    for (color, discs) in Color::ALL.into_iter().zip([fields.black, fields.white]) {
        let name = record.players[color.index()].name.as_deref().unwrap_or_default();
        let line = say(&phrase!(
            "cli-replay-player",
            color = color,
            letter = color.letter(),
            discs = format!("{discs:2}"),
            name = name
        ));
        writeln!(out, "{}", line.trim_end())?;
    }
    let mut lines = Vec::new();
    if !fields.moves.is_empty() {
        lines.extend(fields.start.map(|start| phrase!("cli-replay-start", board = start.to_string())));
        lines.push(phrase!("cli-replay-moves", moves = fields.moves));
    }
    lines.extend(opening.map(|name| phrase!("cli-replay-opening", name = name)));
    if let Some(color) = fields.to_move {
        let last_turn = record.game.turns().last();
        lines.push(if last_turn.map_or(record.game.start().must_pass(), outflank_rules::Turn::forces_pass) {
            phrase!("cli-replay-to-move-again", color = color)
        } else {
            phrase!("cli-replay-to-move", color = color)
        });
        lines.push(phrase!("cli-replay-legal", squares = fields.legal.to_string()));
    }
    lines.extend(record.result_phrase().map(|result| match (record.ending, fields.result) {
        (None, None) => phrase!("cli-replay-result-stated", result = result),
        (None, Some(_)) if fields.black + fields.white < 64 => {
            phrase!("cli-replay-result-with-empties", result = result)
        }
        _ => phrase!("cli-replay-result", result = result),
    }));
    lines.iter().try_for_each(|line| writeln!(out, "{}", say(line)))
}
