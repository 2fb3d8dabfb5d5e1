//! Parallel search: Young Brothers Wait, with idle threads stealing work.
//!
//! Once a large node's first move has failed to cut, its owner publishes the rest as a [`Split`] and works
//! through them. An idle thread joins the largest open split. An owner that runs out of moves before its helpers
//! finish takes work from the splits below its own, so it is back as soon as they are.

use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{
            AtomicBool, AtomicUsize,
            Ordering::{Acquire, Relaxed, Release},
        },
    },
    thread,
    time::Duration,
};

use super::{
    Aborted, Line, Searcher,
    child::Child,
    control::OwnLine,
    node::{Best, Node, Role},
    scoped,
    survey::SearchKernel,
    tuning,
};

/// The remaining moves of one node, open to every thread.
pub(super) struct Split {
    parent: Option<Arc<Split>>,
    node: Node,
    children: Vec<Child>,
    is_cut: AtomicBool,
    next_child: AtomicUsize,
    /// Rises only while the pool is locked, so none can join after the owner has withdrawn the split.
    helpers: AtomicUsize,
    result: Mutex<(Best, Option<Line>)>,
}

impl Split {
    /// Whether this node, or one that it serves, already has its answer.
    #[inline(always)]
    pub(super) fn is_needless(&self) -> bool {
        self.lineage().any(|split| split.is_cut.load(Relaxed))
    }

    #[inline(always)]
    fn lineage(&self) -> impl Iterator<Item = &Split> {
        std::iter::successors(Some(self), |split| split.parent.as_deref())
    }

    fn has_work(&self) -> bool {
        self.next_child.load(Relaxed) < self.children.len() && !self.is_needless()
    }
}

/// A helper's place at a split. It is given up even if the helper panics, so that the owner never waits in vain.
struct Membership(Arc<Split>);

impl Drop for Membership {
    fn drop(&mut self) {
        self.0.helpers.fetch_sub(1, Release);
    }
}

/// The open splits of one search.
#[derive(Default)]
pub(super) struct Pool {
    open: OwnLine<Mutex<Vec<Arc<Split>>>>,
    /// How many splits were ever published, so that idle threads can watch for one without the lock.
    published: OwnLine<AtomicUsize>,
    is_closed: AtomicBool,
}

/// Sends the helpers home when dropped, even if the main thread is unwinding.
pub(super) struct CloseOnDrop<'a>(pub(super) Option<&'a Pool>);

impl Drop for CloseOnDrop<'_> {
    fn drop(&mut self) {
        if let Some(pool) = self.0 {
            pool.is_closed.store(true, Relaxed);
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Pool {
    /// Joins the deepest split with work left, among those under `within` if that is given.
    fn join(&self, within: Option<&Split>) -> Option<Membership> {
        let open = lock(&self.open.0);
        let is_within =
            |split: &Split| within.is_none_or(|top| split.lineage().any(|above| std::ptr::eq(above, top)));
        let split = open
            .iter()
            .filter(|split| split.has_work() && is_within(split))
            .max_by_key(|split| split.node.draft.depth)?;
        split.helpers.fetch_add(1, Relaxed);
        Some(Membership(Arc::clone(split)))
    }
}

/// Work usually turns up within microseconds, so spin first; but leave the core to others when it does not.
fn wait(idle_rounds: u32) {
    match idle_rounds {
        0..200 => std::hint::spin_loop(),
        200..2000 => thread::yield_now(),
        _ => thread::sleep(Duration::from_micros(100)),
    }
}

impl<K: SearchKernel> Searcher<'_, K> {
    /// Whether to share the moves from `index` on.
    #[inline(always)]
    pub(super) fn is_worth_splitting(&self, node: &Node, index: usize, count: usize) -> bool {
        let first_shared = if node.role == Role::Cut { tuning::FAILURES_BEFORE_SPLITTING_A_CUT } else { 1 };
        self.shared.pool.is_some()
            && (first_shared..count - 1).contains(&index)
            && node.draft.reaches(&tuning::SPLIT_DEPTH, node.board)
    }

    /// Finishes a node from the move at `index` on, with whatever help turns up.
    pub(super) fn search_together(
        &mut self,
        node: &Node,
        children: &[Child],
        index: usize,
        best: Best,
    ) -> Result<Best, Aborted> {
        let pool = self.shared.pool.as_ref().expect("only a search with a pool splits");
        let split = Arc::new(Split {
            parent: self.split.clone(),
            node: *node,
            children: children.to_vec(),
            is_cut: AtomicBool::new(false),
            next_child: AtomicUsize::new(index),
            helpers: AtomicUsize::new(0),
            result: Mutex::new((best, None)),
        });
        lock(&pool.open.0).push(Arc::clone(&split));
        pool.published.0.fetch_add(1, Release);
        self.work_for(&split);
        lock(&pool.open.0).retain(|open| !Arc::ptr_eq(open, &split));
        self.help_until(pool, Some(&split), || split.helpers.load(Acquire) == 0);

        let (best, line) = &mut *lock(&split.result);
        if let Some(line) = line.take() {
            *self.line_from(node.board) = line;
        }
        // If anything above has stopped, some moves were dropped and the score is not to be trusted.
        self.poll()?;
        Ok(*best)
    }

    /// The life of a helper thread.
    pub(super) fn help(&mut self, pool: &Pool) {
        self.help_until(pool, None, || pool.is_closed.load(Relaxed));
    }

    fn help_until(&mut self, pool: &Pool, within: Option<&Split>, is_done: impl Fn() -> bool) {
        let (mut seen, mut idle_rounds) = (None, 0u32);
        while !is_done() {
            let published = Some(pool.published.0.load(Acquire));
            if published == seen {
                wait(idle_rounds);
                idle_rounds = idle_rounds.saturating_add(1);
            } else if let Some(membership) = pool.join(within) {
                self.work_for(&membership.0);
                self.report_nodes();
                idle_rounds = 0;
            } else {
                seen = published;
            }
        }
    }

    /// Takes moves from a split until none is left or the answer is no longer needed.
    fn work_for(&mut self, split: &Arc<Split>) {
        scoped!(self, {
            let outer = self.split.replace(Arc::clone(split));
            let node = &split.node;
            loop {
                let index = split.next_child.fetch_add(1, Relaxed);
                let Some(child) = split.children.get(index) else { break };
                let alpha = node.alpha.max(lock(&split.result).0.score);
                if alpha >= node.beta {
                    break;
                }
                let Ok(score) = self.search_child(node, child, index, alpha) else { break };
                let (best, line) = &mut *lock(&split.result);
                if best.offer(node, child.square, score) && node.role == Role::Principal {
                    *line = Some(self.line_through(child));
                }
                if score >= node.beta {
                    split.is_cut.store(true, Relaxed);
                }
            }
            self.split = outer;
        });
    }
}
