//! `outflank bench`: a fixed search with a repeatable node count, or a race against another solver.

mod args;
mod fixed;
mod peer;
mod race;
mod selection;

pub(crate) use args::Args;

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    match args.file.as_ref().zip(args.peer.as_ref()) {
        Some((file, peer)) => race::run(args, file, peer),
        None => fixed::run(args),
    }
}
