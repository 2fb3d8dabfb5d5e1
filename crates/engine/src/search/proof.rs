//! Foreseeing the work of proving that a move refutes.
//!
//! Most nodes of a solve are so lopsided that nearly any move refutes, and what differs is the size of the proof. A
//! move's cost is taken as the logarithm of that size. Every reply must be answered, each by its cheapest refutation,
//! so the sizes add up over the replies.

use outflank_rules::Board;

use super::{
    INFINITY, Searcher,
    child::{Child, Children, sort_by_cost},
    scoped,
    survey::SearchKernel,
    tuning::{proof, solving_cost},
};
use crate::eval::patterns::Patterns;

/// The cost of two proofs together.
#[inline(always)]
fn together(first: i32, second: i32) -> i32 {
    // A parabola that follows the logarithm of a sum closely enough.
    let span = 4 * proof::DOUBLING;
    first.max(second) + (span - (first - second).abs()).max(0).pow(2) / (4 * span)
}

impl<K: SearchKernel> Searcher<'_, K> {
    /// Sorts again, by a look three plies ahead, those of the sorted moves that are nearly the cheapest.
    pub(super) fn rank_by_proof(&mut self, parent: Board, children: &mut [Child]) {
        scoped!(self, {
            let dearest = children[0].cost + proof::MOVE_SPREAD;
            let count = children.iter().take_while(|child| child.cost <= dearest).count();
            if count > 1 {
                let patterns = Patterns::of(self.kernel, parent);
                for child in &mut children[..count] {
                    child.cost = self.cost_of_proof(child, &child.patterns(self.kernel, parent, &patterns));
                }
                sort_by_cost(&mut children[..count]);
            }
        });
    }

    #[inline(always)]
    fn cost_of_proof(&mut self, child: &Child, patterns: &Patterns) -> i32 {
        if child.replies.is_empty() {
            return self.estimate(child, patterns) + solving_cost::REPLY;
        }
        let mut total = -2 * INFINITY;
        for square in child.replies {
            let reply = Child::of(self.kernel, child.board, square);
            let patterns = reply.patterns(self.kernel, child.board, patterns);
            total = together(total, self.cheapest_answer(&reply, &patterns));
        }
        total
    }

    #[inline(always)]
    fn cheapest_answer(&mut self, reply: &Child, patterns: &Patterns) -> i32 {
        if reply.replies.is_empty() {
            let choices = self.kernel.moves(reply.board.pass()).count() as i32;
            return solving_cost::REPLY * (choices + 2) - self.estimate(reply, patterns);
        }
        let (mut answers, mut least) = (Children::new(), i32::MAX);
        for square in reply.replies {
            let answer = Child::of(self.kernel, reply.board, square);
            let cost = answer.cost_of_replies();
            least = least.min(cost);
            answers.push(Child { cost, ..answer });
        }
        let mut cheapest = i32::MAX;
        for answer in answers.iter().filter(|answer| answer.cost <= least + proof::ANSWER_SPREAD) {
            let patterns = answer.patterns(self.kernel, reply.board, patterns);
            cheapest = cheapest.min(answer.cost + self.estimate(answer, &patterns));
        }
        cheapest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_like_proofs_cost_one_doubling_more_and_a_far_smaller_one_nothing() {
        assert_eq!(together(-300, -300), proof::DOUBLING - 300);
        assert_eq!(together(500, 500 - 4 * proof::DOUBLING), 500);
        assert_eq!(together(-2 * INFINITY, -INFINITY), -INFINITY);
    }
}
