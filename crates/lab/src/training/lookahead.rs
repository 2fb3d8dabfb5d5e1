//! A bare alpha-beta search for self-play. At a few plies it is five times as fast as the engine, whose table,
//! deepening and lines pay only further down.

use arrayvec::ArrayVec;
use outflank_engine::training::{EvalKernel, Network, Patterns, UNITS_PER_DISC, evaluate};
use outflank_rules::{Bitboard, Board, Square};

const INFINITY: i32 = 65 * UNITS_PER_DISC;
/// How many discs more it takes to trust that a move is good enough than that it is not.
const CAUTION: i32 = 2;

#[derive(Clone, Copy)]
pub(super) struct Lookahead<'a, K> {
    pub(super) kernel: K,
    pub(super) network: &'a Network,
    /// A move is not searched if its static estimate misses the window by this many discs, and one more for each
    /// ply beyond two.
    pub(super) margin: i32,
}

struct Node {
    board: Board,
    patterns: Patterns,
    moves: Bitboard,
}

impl<K: EvalKernel> Lookahead<'_, K> {
    /// The mover's best move and its worth in discs. The mover must have a move.
    pub(super) fn best(self, board: Board, depth: u32) -> (Square, f32) {
        let (score, square) = self.kernel.scope(
            #[inline(always)]
            || {
                let (patterns, moves) = (Patterns::of(self.kernel, board), self.kernel.moves(board));
                self.search(&Node { board, patterns, moves }, depth, -INFINITY, INFINITY)
            },
        );
        (square.expect("the mover has a move"), score as f32 / UNITS_PER_DISC as f32)
    }

    fn search(self, node: &Node, depth: u32, alpha: i32, beta: i32) -> (i32, Option<Square>) {
        self.kernel.scope(
            #[inline(always)]
            || {
                if node.moves.is_empty() {
                    return (self.pass(node, depth, alpha, beta), None);
                }
                let mut estimates: ArrayVec<(i32, Square), 64> = ArrayVec::new();
                let margin = (self.margin + depth as i32 - 2) * UNITS_PER_DISC;
                let enough = if depth == 1 { beta } else { beta + margin + CAUTION * UNITS_PER_DISC };
                let awkward = Bitboard::X_SQUARES | Bitboard::C_SQUARES;
                for square in (node.moves & !awkward).iter().chain(node.moves & awkward) {
                    let Node { board, patterns, moves } = &self.child(node, square);
                    let estimate = -evaluate(self.kernel, self.network, *board, patterns, *moves);
                    if estimate >= enough {
                        return (estimate, Some(square));
                    }
                    estimates.push((estimate, square));
                }
                if depth == 1 {
                    return estimates
                        .iter()
                        .map(|&(score, square)| (score, Some(square)))
                        .max()
                        .unwrap_or_default();
                }
                estimates.sort_unstable_by_key(|&entry| std::cmp::Reverse(entry));
                let mut best = (-INFINITY, None);
                for &(estimate, square) in &estimates {
                    // Against alpha only: a trap's high estimate must not hide the sound moves.
                    let alpha = alpha.max(best.0);
                    if best.0 >= beta || best.1.is_some() && estimate < alpha - margin {
                        break;
                    }
                    let score = -self.search(&self.child(node, square), depth - 1, -beta, -alpha).0;
                    if score > best.0 {
                        best = (score, Some(square));
                    }
                }
                best
            },
        )
    }

    #[inline(always)]
    fn pass(self, node: &Node, depth: u32, alpha: i32, beta: i32) -> i32 {
        let board = node.board.pass();
        let passed = Node { board, patterns: node.patterns.pass(), moves: self.kernel.moves(board) };
        if passed.moves.is_empty() {
            return node.board.final_score() * UNITS_PER_DISC;
        }
        -self.search(&passed, depth, -beta, -alpha).0
    }

    #[inline(always)]
    fn child(self, node: &Node, square: Square) -> Node {
        let flips = self.kernel.flips(node.board, square);
        let board = node.board.after(square, flips);
        Node {
            board,
            patterns: node.patterns.after(self.kernel, square, flips),
            moves: self.kernel.moves(board),
        }
    }
}
