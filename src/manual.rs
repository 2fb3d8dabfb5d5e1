//! `outflank completions` and `outflank man`, both generated from the command line's definition.

use std::{
    fs,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::Context;
use clap::Command;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  outflank completions bash > ~/.local/share/bash-completion/completions/outflank
  outflank completions fish > ~/.config/fish/completions/outflank.fish")]
pub(crate) struct CompletionsArgs {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  outflank man | man -l -
  outflank man --into ~/.local/share/man/man1")]
pub(crate) struct ManArgs {
    /// Write outflank.1 and a page for each command into this folder
    #[arg(long, value_name = "FOLDER")]
    into: Option<PathBuf>,
}

pub(crate) fn completions(args: &CompletionsArgs, mut root: Command) -> anyhow::Result<()> {
    // The generator panics on a failed write, so it gets a buffer instead of the pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut root, "outflank", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub(crate) fn man(args: &ManArgs, root: Command) -> anyhow::Result<()> {
    let mut root = root.disable_help_subcommand(true);
    root.build();
    let Some(folder) = &args.into else { return Ok(io::stdout().write_all(page(&root)?.1.as_bytes())?) };
    let write = |command| page(command).and_then(|(name, text)| fs::write(folder.join(name), text));
    fs::create_dir_all(folder)
        .and_then(|()| root.get_subcommands().chain([&root]).try_for_each(write))
        .with_context(|| format!("cannot write the pages into {}", folder.display()))
}

/// The name of a command's manual page, and its text.
fn page(command: &Command) -> io::Result<(String, String)> {
    let (page, mut roff) = (clap_mangen::Man::new(command.clone()), Vec::new());
    page.render(&mut roff)?;
    // The examples and tables that follow the options must keep their lines.
    Ok((page.get_filename(), String::from_utf8_lossy(&roff).replace(".SH EXTRA\n", ".SH NOTES\n.nf\n")))
}
