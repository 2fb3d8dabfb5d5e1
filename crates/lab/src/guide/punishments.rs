//! `punishments`: the judge's assessment of every exercise.

use std::io::{self, Write};

use outflank_coach::guide::Guide;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Also print what the reader is told after each wrong move of this lesson, or of `all`
    #[arg(long, value_name = "SLUG")]
    read: Option<String>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let guide = Guide::read_builtin()?;
    let punishments = guide.find_punishments();
    super::write_generated("punishments.json", &punishments)?;

    let mut out = io::stdout().lock();
    let wanted = |slug: &str| args.read.as_deref().is_some_and(|read| read == slug || read == "all");
    for page in guide.lessons().filter(|page| wanted(&page.slug)) {
        for (number, exercise) in (1..).zip(page.exercises()) {
            for (step, stage) in (1..).zip(exercise.stages(&punishments)) {
                writeln!(out, "{}, position {number}, choice {step}", page.slug)?;
                for reply in stage.replies.values().filter(|reply| !reply.correct) {
                    let line: Vec<_> =
                        reply.frames.iter().filter_map(|frame| Some(frame.square?.to_string())).collect();
                    writeln!(out, "  {}: {}", line.join(" "), reply.text)?;
                }
            }
        }
    }
    Ok(())
}
