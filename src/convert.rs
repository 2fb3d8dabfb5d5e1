//! `outflank convert`: the same games in another format.

use std::io::{self, BufWriter, Write};

use anyhow::ensure;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use outflank_notation::{Format, Picture, Record, left_out, svg_in, write};
use outflank_rules::{Game, Position};
use outflank_words::{Worded, phrase};

use crate::{
    exit::tell_note,
    input::Input,
    words::{language, say},
};

/// The most boards in one picture; a whole archive would make one that nothing can open.
const MAX_BOARDS: usize = 300;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  outflank convert game.pgn --to ggf                   For NBoard
  outflank convert games.csv --to transcript --f5      A game a line, all opening with f5
  outflank convert game.sgf --to svg > game.svg        The whole game, with numbered discs
  outflank convert game.sgf --to svg --position --moves 30 > middle.svg")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(crate) struct Args {
    #[command(flatten)]
    input: Input,
    /// The format to write
    #[arg(long, value_name = "FORMAT", ignore_case = true, value_parser = formats())]
    to: Format,
    /// Turn each game so that it opens with f5
    #[arg(long)]
    f5: bool,
    /// Write the position reached instead of the moves that lead to it
    #[arg(long)]
    position: bool,
    /// Leave out variations and comments, for a program that cannot read them
    #[arg(long)]
    main_line: bool,
    /// Print one JSON object for each game, with its "format" and "text"
    #[arg(long)]
    json: bool,
}

fn formats() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.map(Format::name)).try_map(|name| name.parse::<Format>())
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let picture = if args.position { Picture::Position } else { Picture::Game };
    let mut sheet = Vec::new();
    let mut previous = None;
    let outcome = args.input.for_each(|record| {
        let record = args.edited(record);
        for omission in left_out(&record, args.to) {
            tell_note(&record.location.map_or_else(|| omission.phrase(), |place| place.about(&omission)));
        }
        if args.to == Format::Svg && !args.json {
            sheet.push(record);
            ensure!(sheet.len() <= MAX_BOARDS, say(&phrase!("cli-too-many-boards", limit = MAX_BOARDS)));
            return Ok(());
        }
        let text = if args.to == Format::Svg {
            svg_in(std::slice::from_ref(&record), picture, language())
        } else {
            write(&record, args.to)
        };
        if args.json {
            writeln!(out, "{}", serde_json::json!({ "format": args.to, "text": text }))?;
        } else {
            if args.to == Format::Transcript && previous.is_some_and(|end| continues(end, &record.game)) {
                writeln!(out)?;
            }
            previous = Some(record.game.position());
            out.write_all(text.as_bytes())?;
        }
        Ok(())
    });
    if (1..=MAX_BOARDS).contains(&sheet.len()) {
        out.write_all(svg_in(&sheet, picture, language()).as_bytes())?;
    }
    outcome.and(out.flush().map_err(Into::into))
}

/// Whether a game, without a blank line above it, would read as more of the one that reached `end`.
/// A single move is too little to pass for a new game, even where it cannot be played.
fn continues(end: Position, game: &Game) -> bool {
    game.start() == Position::START
        && match game.turns().len() {
            0 => false,
            1 => true,
            _ => Game::from_moves(end, game.squares()).is_ok(),
        }
}

impl Args {
    fn edited(&self, mut record: Record) -> Record {
        if self.main_line || self.position {
            record.keep_main_line();
        }
        if self.f5 {
            record.turn_to_f5();
        }
        // A picture keeps the moves, to mark the last one.
        if self.position && self.to != Format::Svg {
            record.game = Game::from_position(record.position());
            record.prescribed_opening = 0;
        }
        record
    }
}
