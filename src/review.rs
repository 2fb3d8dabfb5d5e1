//! `outflank review`: a grade for every move of a game, and the reasons for the bad ones.

use std::io::{self, Write};

use anyhow::{Result, ensure};
use outflank_coach::{Coach, Grade, ReviewedMove, Summary};
use outflank_notation::Record;
use outflank_rules::{Color, Square};

use crate::input::Input;

/// How much of the best line fits beside a reason.
const SHOWN_LINE: usize = 8;
const INDENT: &str = "      ";

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  outflank review game.pgn
  outflank review WTH_2019.wtb --game 12
  outflank review f5d6c3d3c4f4 --json")]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    /// Do not blame the players for the first N moves [default: what the record says]
    #[arg(long, value_name = "N")]
    prescribed: Option<usize>,
    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut coach = Coach::new();
    let mut is_first = true;
    args.input.for_each(|record| {
        ensure!(
            !record.game.turns().is_empty(),
            "there are no moves to review; `outflank analyze` values a position"
        );
        let prescribed = args.prescribed.unwrap_or(record.prescribed_opening);
        let mut out = io::stdout().lock();
        if args.json {
            let review = coach.review(&record.game, prescribed, |_| {})?;
            return Ok(writeln!(out, "{}", serde_json::to_string(&review)?)?);
        }
        if !std::mem::take(&mut is_first) {
            writeln!(out)?;
        }
        if let Some(title) = title(&record) {
            writeln!(out, "{title}")?;
        }
        writeln!(out, "  #  Side   Move  Grade       Loss  For Black       Best")?;
        let mut written = Ok(());
        let review = coach.review(&record.game, prescribed, |reviewed| {
            if written.is_ok() {
                written = write_move(&mut out, reviewed);
            }
        })?;
        written?;
        Ok(write_summary(&mut out, &record, &review.summary, &review.moves)?)
    })
}

/// `Ann against Bob, Club night, 2019`, or as much of that as the record says.
fn title(record: &Record) -> Option<String> {
    let [black, white] = record.players.each_ref().map(|player| player.name.as_deref());
    let players = black.zip(white).map(|(black, white)| format!("{black} against {white}"));
    let parts: Vec<&str> =
        [&players, &record.event, &record.date].into_iter().flatten().map(String::as_str).collect();
    (!parts.is_empty()).then(|| parts.join(", "))
}

fn listed(squares: &[Square]) -> String {
    squares.iter().map(Square::to_string).collect::<Vec<_>>().join(" ")
}

fn write_move(out: &mut impl Write, ReviewedMove { number, verdict, .. }: &ReviewedMove) -> io::Result<()> {
    let (loss, best) = match verdict.loss {
        0 => (String::new(), String::new()),
        loss => (loss.to_string(), listed(&verdict.best)),
    };
    let row = format!(
        "{number:>3}  {:<5}  {:<4}  {:<10}  {loss:>4}  {:>5} {:<8}  {best}",
        verdict.color,
        verdict.square.to_string(),
        verdict.grade,
        verdict.evaluation,
        verdict.kind,
    );
    writeln!(out, "{}", row.trim_end())?;
    for reason in &verdict.reasons {
        writeln!(out, "{INDENT}{}", reason.text)?;
    }
    if verdict.reasons.is_empty() && verdict.grade >= Grade::Inaccuracy {
        writeln!(out, "{INDENT}{}", verdict.comment)?;
        for (name, line) in [("Played:", &verdict.line), ("Best:  ", &verdict.best_line)] {
            writeln!(out, "{INDENT}{name} {}", listed(&line[..line.len().min(SHOWN_LINE)]))?;
        }
    }
    Ok(())
}

fn write_summary(
    out: &mut impl Write,
    record: &Record,
    summary: &Summary,
    moves: &[ReviewedMove],
) -> io::Result<()> {
    writeln!(out, "\n       Discs lost  In the endgame  Inaccuracies  Mistakes  Blunders")?;
    for (color, side) in Color::ALL.into_iter().zip([&summary.black, &summary.white]) {
        let name = record.players[color.index()].name.as_deref().unwrap_or_default();
        let row = format!(
            "{color}  {:>10}  {:>14}  {:>12}  {:>8}  {:>8}  {name}",
            side.loss, side.endgame_loss, side.inaccuracies, side.mistakes, side.blunders,
        );
        writeln!(out, "{}", row.trim_end())?;
    }
    if let Some(opening) = &summary.opening {
        writeln!(out, "Opening: {opening}")?;
    }
    let turning_points = moves.iter().filter(|reviewed| summary.turning_points.contains(&reviewed.number));
    for ReviewedMove { number, verdict, .. } in turning_points {
        let (color, square) = (verdict.color, verdict.square);
        writeln!(
            out,
            "Turning point: move {number}, {square} takes {color} from {} to {}",
            verdict.best_score, verdict.score
        )?;
    }
    Ok(())
}
