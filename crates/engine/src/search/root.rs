//! Runs a search: starts its threads, deepens, and turns the results into an [`Analysis`].

use std::{thread, time::Duration};

use outflank_rules::{Board, Square, Symmetry};

use super::{
    Aborted, Draft, INFINITY, LeafTable, Line, Searcher, Shared,
    control::Control,
    node::{Node, Role},
    schedule, scoped,
    selectivity::Selectivity,
    split::{CloseOnDrop, Pool},
    survey::SearchKernel,
    table::Table,
    tuning,
};
use crate::{
    Analysis, Kind, Limits, MoveValue, Score,
    analysis::with_passes,
    eval::network::Network,
    score::{DISC, MAX_SCORE},
};

/// Lines are deep but frames are small; this leaves room for helping at every level of one.
const HELPER_STACK_BYTES: usize = 8 << 20;

/// What to search for.
pub(crate) struct Request<'a> {
    /// The mover must have a move.
    pub(crate) board: Board,
    /// How many of the best moves get a score.
    pub(crate) count: usize,
    pub(crate) limits: &'a Limits,
    pub(crate) clock: fn() -> Duration,
    pub(crate) on_iteration: &'a mut dyn FnMut(&Analysis),
}

/// Searches with one thread for each leaf table.
pub(crate) fn run<K: SearchKernel>(
    kernel: K,
    network: &Network,
    table: &mut Table,
    leaf_tables: &mut [LeafTable],
    request: Request<'_>,
) -> Analysis {
    table.begin_search();
    let (own, others) = leaf_tables.split_first_mut().expect("an engine has a thread");
    let pool = (!others.is_empty()).then(Pool::default);
    let shared = &Shared { network, table, control: Control::new(request.limits, request.clock), pool };
    thread::scope(|scope| {
        let _close = CloseOnDrop(shared.pool.as_ref());
        if let Some(pool) = &shared.pool {
            for leaf_table in others {
                // A thread that the system refuses only makes the search slower.
                let helper = thread::Builder::new().stack_size(HELPER_STACK_BYTES);
                let _ =
                    helper.spawn_scoped(scope, move || Searcher::new(kernel, shared, leaf_table).help(pool));
            }
        }
        Searcher::new(kernel, shared, own).deepen(request)
    })
}

/// A move at the root, as the first square of its line.
#[derive(Clone)]
struct RootMove {
    score: i32,
    line: Line,
}

impl<K: SearchKernel> Searcher<'_, K> {
    fn deepen(&mut self, Request { board: given, count, limits, on_iteration, .. }: Request<'_>) -> Analysis {
        // All eight images of a position get the very same search, and so the same values.
        let (board, symmetry) = given.canonical();
        let control = &self.shared.control;
        let mut ranking: Vec<RootMove> = distinct_moves(board)
            .map(|square| RootMove { score: 0, line: Line::from_iter([square]) })
            .collect();
        let mut analysis = Analysis::known(Vec::new(), Score::default(), Kind::Estimate);

        let drafts = schedule::drafts(board.empties().count() as u8, limits);
        let must_solve =
            drafts.last().is_some_and(|last| last.solves(board)) && !schedule::has_budget(limits);
        for draft in drafts {
            // At the end of the evaluation's range ProbCut has no room, and estimates cost more than the solve.
            let is_rout = analysis.score.0.abs() >= tuning::NEAR_WIPE_OUT * DISC;
            if must_solve && is_rout && draft.depth > tuning::ROUT_DEPTH && !draft.solves(board) {
                continue;
            }
            let outcome = if count == 1 {
                self.find_best(board, draft, &mut ranking[0])
            } else {
                self.rank_best(board, draft, count, &mut ranking)
            };
            self.report_nodes();
            (analysis.nodes, analysis.elapsed) = (control.nodes(), control.elapsed());
            if outcome.is_ok() {
                (analysis.depth, analysis.confidence) = (draft.depth.into(), draft.selectivity.confidence());
                if draft.solves(board) && draft.selectivity == Selectivity::NONE {
                    analysis.kind = Kind::Exact;
                }
            }
            analysis.moves = move_values(board, symmetry, &ranking, count, analysis.kind);
            analysis.score = analysis.moves[0].score;
            if outcome.is_err() {
                break;
            }
            on_iteration(&analysis);
            control.enforce();
            if control.has_used(if count == 1 { 100 } else { tuning::LAST_START }) {
                break;
            }
        }
        analysis
    }

    /// Updates `best`. If it is stopped, that may still have become a move that proved better than the last.
    fn find_best(&mut self, board: Board, draft: Draft, best: &mut RootMove) -> Result<(), Aborted> {
        let mut latest = best.line.clone();
        let outcome = self.aspire(board, draft, best.score, |line| latest.clone_from(line));
        // An unfinished search's line may be a single move.
        if outcome.is_ok() || latest[0] != best.line[0] {
            best.line = latest;
        }
        best.score = outcome?;
        Ok(())
    }

    /// Scores and sorts the best `count` moves; the others only get an upper bound. If it is stopped, nothing changes.
    fn rank_best(
        &mut self,
        board: Board,
        draft: Draft,
        count: usize,
        ranking: &mut Vec<RootMove>,
    ) -> Result<(), Aborted> {
        let mut ranked: Vec<RootMove> = Vec::with_capacity(ranking.len());
        for RootMove { score: guess, line } in ranking.iter() {
            let (child, draft) = (board.play_unchecked(line[0]), draft.next());
            let mut next = RootMove { score: INFINITY, line: Line::from_iter([line[0]]) };
            let bar = ranked.get(count - 1).map(|last| last.score);
            if let Some(bar) = bar {
                next.score = -self.search_from_root(Node::test(child, draft, -bar - 1, Role::Cut))?;
            }
            if bar.is_none_or(|bar| next.score > bar) {
                next.score = -self.aspire(child, draft, -guess, |_| {})?;
                next.line.extend(self.line_from(child).iter().copied());
            }
            ranked.insert(ranked.partition_point(|other| other.score >= next.score), next);
        }
        *ranking = ranked;
        Ok(())
    }

    /// Searches a narrow window around a guess, and moves it until the score falls inside.
    ///
    /// `on_line` hears of each line that beat a window's alpha, even in a search that was then stopped.
    fn aspire(
        &mut self,
        board: Board,
        draft: Draft,
        guess: i32,
        mut on_line: impl FnMut(&Line),
    ) -> Result<i32, Aborted> {
        let is_solving = draft.solves(board);
        // A solve ends on an even number of discs, so one disc either way proves a score.
        let guess = if is_solving { (guess + DISC).div_euclid(2 * DISC) * 2 * DISC } else { guess };
        let mut reach = if is_solving {
            DISC
        } else if draft.depth > 2 {
            2 * DISC
        } else {
            2 * MAX_SCORE + 1
        };
        let (mut alpha, mut beta) = (guess - reach, guess + reach);
        let (mut has_risen, mut has_fallen) = (false, false);
        loop {
            let outcome =
                self.search_from_root(Node::open(board, draft, alpha.max(-INFINITY), beta.min(INFINITY)));
            if !self.line_from(board).is_empty() {
                on_line(self.line_from(board));
            }
            let score = outcome?;
            if alpha < score && score < beta {
                return Ok(score);
            }
            // A selective search can contradict itself; then only widening the window is sure to end.
            if score >= beta {
                has_risen = true;
                (alpha, beta) = (if has_fallen { alpha } else { score - 1 }, score + reach);
            } else {
                has_fallen = true;
                (alpha, beta) = (score - reach, if has_risen { beta } else { score + 1 });
            }
            reach += if is_solving { 2 * DISC } else { reach };
        }
    }

    fn search_from_root(&mut self, node: Node) -> Result<i32, Aborted> {
        scoped!(self, { self.search(node) })
    }
}

/// The symmetries that leave a board as it is.
fn own_symmetries(board: Board) -> impl Iterator<Item = Symmetry> {
    Symmetry::ALL.into_iter().filter(move |&symmetry| board.transformed(symmetry) == board)
}

/// One move of each set that mirror each other.
fn distinct_moves(board: Board) -> impl Iterator<Item = Square> {
    board
        .moves()
        .iter()
        .filter(move |&square| own_symmetries(board).all(|twin| twin.square(square) >= square))
}

/// The best `count` moves with their mirror images, turned back from the canonical board to the one asked about.
fn move_values(
    board: Board,
    symmetry: Symmetry,
    ranking: &[RootMove],
    count: usize,
    kind: Kind,
) -> Vec<MoveValue> {
    let given = board.transformed(symmetry.inverse());
    let mut values: Vec<MoveValue> = Vec::new();
    for RootMove { score, line } in ranking.iter().take(count) {
        let first = line[0];
        for twin in own_symmetries(board) {
            let line =
                with_passes(given, line.iter().map(|&square| symmetry.inverse().square(twin.square(square))));
            if values.iter().all(|value| value.action != line[0]) {
                // However shallow the search, a move that ends the game needs no estimate.
                let after = board.play_unchecked(first);
                let kind = if (after.moves() | after.pass().moves()).is_empty() { Kind::Exact } else { kind };
                values.push(MoveValue { action: line[0], score: Score(*score), kind, line });
            }
        }
    }
    values.truncate(count);
    values
}
