use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

/// Stops a search from another thread. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// A flag that is not yet raised.
    pub fn new() -> Cancel {
        Cancel::default()
    }

    /// Makes every search that holds this flag return what it has found so far.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether [`cancel`](Cancel::cancel) was called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// When a search stops: at the first limit reached, or when the position is solved.
///
/// One ply is always searched, so that there is a move to report.
#[derive(Clone, Debug)]
#[must_use]
pub struct Limits {
    pub(crate) depth: Option<u32>,
    pub(crate) nodes: Option<u64>,
    pub(crate) time: Option<Duration>,
    pub(crate) exact_from: u32,
    pub(crate) book: bool,
    pub(crate) full_width: bool,
    pub(crate) cancel: Cancel,
}

impl Limits {
    /// No limit: solves the position.
    pub fn exact() -> Limits {
        Limits {
            depth: None,
            nodes: None,
            time: None,
            exact_from: 0,
            book: false,
            full_width: false,
            cancel: Cancel::new(),
        }
    }

    /// Looks so many discs ahead.
    pub fn depth(depth: u32) -> Limits {
        Limits::exact().with_depth(depth)
    }

    /// Visits about so many positions. With one thread and a new or [cleared](crate::Engine::clear) engine, the
    /// result is the same on every machine.
    pub fn nodes(nodes: u64) -> Limits {
        Limits::exact().with_nodes(nodes)
    }

    /// Thinks for at most this long.
    pub fn time(time: Duration) -> Limits {
        Limits::exact().with_time(time)
    }

    /// Adds a limit on the depth.
    pub fn with_depth(self, depth: u32) -> Limits {
        Limits { depth: Some(depth), ..self }
    }

    /// Adds a limit on the positions visited.
    pub fn with_nodes(self, nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..self }
    }

    /// Adds a limit on the time.
    pub fn with_time(self, time: Duration) -> Limits {
        Limits { time: Some(time), ..self }
    }

    /// Lifts the limit on depth, but no other, for positions with at most this many empty squares.
    pub fn with_exact_from(self, empties: u32) -> Limits {
        Limits { exact_from: empties, ..self }
    }

    /// Whether to answer from the opening book where it has the position. Off by default.
    pub fn with_book(self, book: bool) -> Limits {
        Limits { book, ..self }
    }

    /// Searches every line to the full depth, where the default skips those that look hopeless. Far slower.
    pub fn with_full_width(self) -> Limits {
        Limits { full_width: true, ..self }
    }

    /// Also stops when this flag is raised.
    pub fn with_cancel(self, cancel: Cancel) -> Limits {
        Limits { cancel, ..self }
    }
}
