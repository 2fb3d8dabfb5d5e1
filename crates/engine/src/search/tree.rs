//! Principal-variation search, for estimating and for solving.

use outflank_rules::{Bitboard, Square};

use super::{
    Aborted, INFINITY, Line, Searcher,
    bar::Bar,
    child::{Child, Children},
    endgame::stability_bound,
    horizon::HORIZON_DEPTH,
    node::{Best, Node, Role},
    scoped,
    selectivity::Selectivity,
    survey::SearchKernel,
    tuning,
};
use crate::score::DISC;

impl<K: SearchKernel> Searcher<'_, K> {
    #[inline(always)]
    pub(super) fn search(&mut self, node: Node) -> Result<i32, Aborted> {
        self.search_with_moves(node, self.kernel.moves(node.board))
    }

    /// Picks the routine for a node whose legal moves are known.
    #[inline(always)]
    fn search_with_moves(&mut self, node: Node, moves: Bitboard) -> Result<i32, Aborted> {
        let Node { board, draft, alpha, beta, role } = node;
        if role == Role::Principal {
            self.line_from(board).clear();
        }
        let cheap_depth = if role == Role::Principal { 0 } else { HORIZON_DEPTH };
        if draft.solves(board) {
            if role != Role::Principal && draft.depth < tuning::TREE_EMPTIES {
                return Ok(self.test_endgame(board, moves, alpha.div_euclid(DISC)) * DISC);
            }
        } else if draft.depth <= cheap_depth {
            if draft.depth == HORIZON_DEPTH
                && draft.selectivity != Selectivity::NONE
                && let Some(bound) = self.horizon_cut(&node, moves)
            {
                return Ok(bound);
            }
            return Ok(self.enter_horizon(board, moves, draft.depth, (alpha, beta)));
        }
        self.search_tree(node, moves)
    }

    fn search_tree(&mut self, node: Node, moves: Bitboard) -> Result<i32, Aborted> {
        scoped!(self, {
            self.nodes += 1;
            self.poll()?;
            let Node { board, draft, alpha, beta, role } = node;

            // 1. Pass, or end the game.
            if moves.is_empty() {
                let replies = self.kernel.moves(board.pass());
                if replies.is_empty() {
                    return Ok(board.final_score() * DISC);
                }
                let role = if role == Role::Principal { role } else { role.of_tested_child() };
                let passed = Node { board: board.pass(), draft, alpha: -beta, beta: -alpha, role };
                return Ok(-self.search_tree(passed, replies)?);
            }

            // 2. Answer from the table, from stable discs or from a shallow search.
            let entry = self.shared.table.probe(board);
            if role != Role::Principal {
                match entry.and_then(|entry| entry.bounds(draft)) {
                    Some((lower, _)) if lower >= beta => return Ok(lower),
                    Some((_, upper)) if upper <= alpha => return Ok(upper),
                    _ => {}
                }
                if draft.solves(board)
                    && let Some(upper) = stability_bound(board, draft.depth.into(), alpha.div_euclid(DISC))
                {
                    return Ok(upper * DISC);
                }
                if draft.selectivity != Selectivity::NONE
                    && let Some(score) = self.probcut(&node, moves)?
                {
                    return Ok(score);
                }
            }

            // 3. Search the moves, unless the table already knows a refutation.
            // A solve wants the cheapest refutation, which is seldom the one that an estimate found.
            let wants_proof = role == Role::Cut && draft.solves(board);
            let hint = entry.and_then(|entry| entry.best(if wants_proof { draft.depth } else { 0 }));
            let mut children = Children::new();
            self.generate(&mut children, board, moves);
            let best = match self.known_refutation(&node, &children) {
                Some(best) => best,
                None => self.search_children(&node, &mut children, hint)?,
            };
            self.shared.table.store(board, draft, (alpha, beta), best.score, best.square);
            Ok(best.score)
        })
    }

    /// The enhanced transposition cut-off: a child whose stored bound settles this node.
    #[inline(always)]
    fn known_refutation(&self, node: &Node, children: &[Child]) -> Option<Best> {
        if node.role == Role::Cut && node.draft.depth == tuning::TREE_EMPTIES && node.draft.solves(node.board)
        {
            let (bar, empties) =
                (Bar::above(node.alpha.div_euclid(DISC)), u32::from(tuning::TREE_EMPTIES) - 1);
            let child = children.iter().find(|child| self.is_known_to_refute(child.board, empties, bar))?;
            return Some(Best { score: (bar.score() + 2) * DISC, square: Some(child.square) });
        }
        if node.role == Role::Principal || !node.draft.reaches(&tuning::TRANSPOSITION_CUT_DEPTH, node.board) {
            return None;
        }
        for child in children {
            if let Some(entry) = self.shared.table.probe(child.board)
                && let Some((_, upper)) = entry.bounds(node.draft.next())
                && -upper >= node.beta
            {
                return Some(Best { score: -upper, square: Some(child.square) });
            }
        }
        None
    }

    #[inline(always)]
    fn search_children(
        &mut self,
        node: &Node,
        children: &mut [Child],
        hint: Option<Square>,
    ) -> Result<Best, Aborted> {
        // The table's move goes first, and usually saves the work of ranking the others.
        let hinted = children.iter().position(|child| Some(child.square) == hint);
        children.swap(0, hinted.unwrap_or(0));
        let first_unranked = usize::from(hinted.is_some());

        let mut best = Best { score: -INFINITY, square: None };
        for index in 0..children.len() {
            if index == first_unranked {
                self.rank(node, &mut children[index..])?;
            }
            if self.is_worth_splitting(node, index, children.len()) {
                return self.search_together(node, children, index, best);
            }
            let child = &children[index];
            let score = self.search_child(node, child, index, node.alpha.max(best.score))?;
            if best.offer(node, child.square, score) && node.role == Role::Principal {
                *self.line_from(node.board) = self.line_through(child);
            }
            if score >= node.beta {
                break;
            }
        }
        Ok(best)
    }

    /// The score of the move at `index` in the order, as far as it matters against `alpha`.
    #[inline(always)]
    pub(super) fn search_child(
        &mut self,
        node: &Node,
        child: &Child,
        index: usize,
        alpha: i32,
    ) -> Result<i32, Aborted> {
        let draft = node.draft.next();
        if node.role != Role::Principal || index > 0 {
            // Once its first move has failed, a node is no longer expected to cut.
            let role = if index == 0 { node.role.of_tested_child() } else { Role::Cut };
            let test = Node::test(child.board, draft, -alpha - 1, role);
            let score = -self.search_with_moves(test, child.replies)?;
            if node.role != Role::Principal || score <= alpha {
                return Ok(score);
            }
            if score >= node.beta {
                self.line_from(child.board).clear();
                return Ok(score);
            }
        }
        Ok(-self.search_with_moves(Node::open(child.board, draft, -node.beta, -alpha), child.replies)?)
    }

    /// A move followed by the line that its search has just found.
    pub(super) fn line_through(&mut self, child: &Child) -> Line {
        std::iter::once(child.square).chain(self.line_from(child.board).iter().copied()).collect()
    }
}
