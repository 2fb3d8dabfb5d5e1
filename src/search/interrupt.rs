//! Ctrl-C: the first one ends the search, so that its best result can still be printed.

use std::{
    process,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
};

use anyhow::Context;
use outflank_engine::Cancel;
use outflank_words::phrase;

use crate::words::say;

/// What shells report for a process ended by SIGINT.
const KILLED_BY_INTERRUPT: i32 = 130;

pub(crate) struct Interrupt {
    cancel: Cancel,
    working: Arc<AtomicBool>,
}

impl Interrupt {
    /// Takes over Ctrl-C. Outside [`during`](Self::during), and the second time, it still ends the process.
    pub(crate) fn install() -> anyhow::Result<Interrupt> {
        let interrupt = Interrupt { cancel: Cancel::new(), working: Arc::default() };
        let (cancel, working) = (interrupt.cancel.clone(), Arc::clone(&interrupt.working));
        ctrlc::set_handler(move || {
            if cancel.is_cancelled() || !working.load(Ordering::SeqCst) {
                process::exit(KILLED_BY_INTERRUPT);
            }
            cancel.cancel();
        })
        .with_context(|| say(&phrase!("cli-no-interrupt")))?;
        Ok(interrupt)
    }

    /// Runs work that prints what it has when cancelled. Work that was cut short then counts as failed.
    pub(crate) fn during<T>(&self, work: impl FnOnce(&Cancel) -> anyhow::Result<T>) -> anyhow::Result<T> {
        self.working.store(true, Ordering::SeqCst);
        let outcome = work(&self.cancel);
        self.working.store(false, Ordering::SeqCst);
        anyhow::ensure!(!self.cancel.is_cancelled(), say(&phrase!("cli-interrupted")));
        outcome
    }
}
