//! What the reader is told after a move. Each sentence states a fact of the line that is shown with it.

use std::cmp::Ordering;

use outflank_engine::classic_scores;
use outflank_rules::{Bitboard, Color, Game, Position, Square, Turn};

use super::{
    Punishments,
    exercise::Choice,
    features::{moves_of, wins_corner},
    goal::{Goal, Task},
    marks::Overlay,
    punishment::{Line, PLAYED_OUT_EMPTIES},
    referee::EXACT_EMPTIES,
};
use crate::reason::{flanks, plural, risky_squares};

/// A difference of so many moves or discs is worth pointing out.
const TELLING_DIFFERENCE: u32 = 2;

pub(super) struct Feedback {
    /// The wrong move and its punishment.
    pub game: Game,
    pub text: String,
    /// Marks that bear the text out, and the index of the move after which to draw them.
    pub evidence: Option<(usize, Overlay)>,
}

/// After a right move that is not the last.
pub(super) fn going_on(sequel: &Game) -> String {
    let opponent = !sequel.start().side();
    let replies: Vec<_> = sequel.squares().skip(1).map(|square| square.to_string()).collect();
    match &replies[..] {
        [] => format!("{opponent} has no move and passes. Play again."),
        [only] if sequel.position_after(1).legal_moves().count() == 1 => {
            format!("{opponent}'s only move is {only}. What now?")
        }
        [reply] => format!("{opponent} answers {reply}. What now?"),
        _ => format!("{opponent} plays {} while you pass. What now?", replies.join(" and ")),
    }
}

pub(super) fn on_wrong_move(
    goal: Goal,
    choice: &Choice,
    square: Square,
    punishments: &Punishments,
) -> Feedback {
    let position = choice.position;
    let right = choice.accepted.keys().filter_map(|&right| punishments.line(position, right));
    if let (Goal::Best | Goal::Win, Some(wrong), Some(right)) =
        (goal, punishments.line(position, square), right.max_by_key(|line| line.score))
    {
        return Comparison { position, wrong, right }.feedback();
    }
    let game = Game::from_moves(position, [square]).unwrap_or_else(|_| Game::from_position(position));
    let opponent = !position.side();
    let replies = plural(moves_of(game.position(), opponent).count(), "move");
    let turned = plural(position.flips(square).count(), "disc");
    let show_replies = Some((0, Overlay::Moves(Some(opponent))));
    let (text, evidence) = match goal {
        Goal::Task(Task::Play(wanted)) => (
            format!(
                "That is {square}. For {wanted}, find the letter along the top and the number down the side."
            ),
            None,
        ),
        Goal::Task(Task::TurnDisc(disc)) => {
            (format!("{square} turns {turned}, but not the one on {disc}."), None)
        }
        Goal::Task(Task::TurnMost) => (format!("{square} turns {turned}. Another move turns more."), None),
        Goal::Task(Task::ForcePass | Task::EndGame) if game.to_move() == Some(opponent) => {
            (format!("After {square}, {opponent} still has {replies}."), show_replies)
        }
        Goal::Task(Task::ForcePass) => (format!("{square} ends the game, so nobody passes."), None),
        Goal::Task(Task::EndGame) => {
            (format!("{opponent} passes, but you can still move. The game goes on."), None)
        }
        Goal::Task(Task::Classic) => {
            let score = classic_scores(position)
                .into_iter()
                .find(|(at, _)| *at == square)
                .map_or(0, |(_, score)| score);
            let score = score.to_string().replace('-', "−");
            (
                format!("{square} leaves {opponent} {replies} and scores {score}. Another move scores more."),
                show_replies,
            )
        }
        Goal::Task(Task::AnyMove) | Goal::Best | Goal::Win => {
            (format!("There is a better move than {square}."), None)
        }
    };
    Feedback { game, text, evidence }
}

/// A wrong move beside the best of the right ones.
struct Comparison {
    position: Position,
    wrong: Line,
    right: Line,
}

/// Why a move is wrong, how many moves of its line show that, and what to mark after the last of them.
type Reason = (String, usize, Option<Overlay>);

impl Comparison {
    fn feedback(self) -> Feedback {
        if self.position.empties().count() <= PLAYED_OUT_EMPTIES || self.is_wiped_out() {
            return Feedback { text: self.played_out(), game: self.wrong.game, evidence: None };
        }
        let (reason, length, overlay) = (self.loses_corner().filter(|(_, length, _)| *length == 2))
            .or_else(|| self.misses_corner())
            .or_else(|| self.misses_stable_discs())
            .or_else(|| self.allows_wedge())
            .or_else(|| self.loses_corner())
            .or_else(|| self.risks_corner())
            .or_else(|| self.lets_corner_slip())
            .or_else(|| self.leaves_safe_move())
            .or_else(|| self.loosens_position())
            .unwrap_or_else(|| self.plain_reply());
        let text = format!("{reason} {}", self.cost());
        let mut game = self.wrong.game;
        game.truncate(length);
        Feedback { evidence: overlay.map(|overlay| (game.turns().len() - 1, overlay)), game, text }
    }

    fn opponent(&self) -> Color {
        !self.position.side()
    }

    fn played(&self) -> Turn {
        self.wrong.game.turns()[0]
    }

    fn better(&self) -> Turn {
        self.right.game.turns()[0]
    }

    /// The opponent's answer to the wrong move, unless it passes.
    fn reply(&self) -> Option<Turn> {
        self.wrong.game.turns().get(1).copied().filter(|turn| turn.color == self.opponent())
    }

    fn is_wiped_out(&self) -> bool {
        self.wrong.game.position().discs(self.position.side()).is_empty()
    }

    fn played_out(&self) -> String {
        let end = self.wrong.game.position();
        let (yours, theirs) = (end.discs(!self.opponent()).count(), end.discs(self.opponent()).count());
        let result = match yours.cmp(&theirs) {
            Ordering::Less if yours == 0 => "you lose every disc".to_owned(),
            Ordering::Less => format!("you lose {yours}–{theirs}"),
            Ordering::Equal => format!("it is a draw, {yours}–{theirs}"),
            Ordering::Greater => format!("you win {yours}–{theirs}, but you can do better"),
        };
        let last = self.wrong.game.turns().last().filter(|turn| turn.color == self.opponent());
        let last_word = last.map_or(String::new(), |turn| format!(" {} has the last move.", turn.color));
        format!("After {}, with the best play on both sides, {result}.{last_word}", self.played().square)
    }

    fn loses_corner(&self) -> Option<Reason> {
        let opponent = self.opponent();
        let lost_anyway = self.right.game.position().discs(opponent);
        let (index, taken) = self.wrong.game.turns().iter().enumerate().find(|(_, turn)| {
            turn.color == opponent && (Bitboard::CORNERS & !lost_anyway).contains(turn.square)
        })?;
        let (square, corner) = (self.played().square, taken.square);
        let beside = corner.bitboard().neighbors();
        let text = match (index, beside.contains(square)) {
            (1, _) if moves_of(self.position, opponent).contains(corner) => {
                format!(
                    "{opponent} was threatening to take the corner {corner}, and {square} does not stop it."
                )
            }
            (1, true) => {
                format!("{square} is {}, and {opponent} takes the corner {corner} at once.", kind_of(square))
            }
            (1, false) => format!("{square} opens a line to the corner {corner}, and {opponent} takes it."),
            (_, true) => {
                format!("{square} is {}, and {opponent} soon gets the corner {corner}.", kind_of(square))
            }
            (..=3, false) => format!("After {square}, {opponent} soon finds a way to the corner {corner}."),
            _ => return None,
        };
        Some((text, index + 1, None))
    }

    fn misses_corner(&self) -> Option<Reason> {
        let (square, corner) = (self.played().square, self.better().square);
        if !Bitboard::CORNERS.contains(corner) || Bitboard::CORNERS.contains(square) {
            return None;
        }
        let reply = self.reply()?;
        let text = if moves_of(reply.after, !reply.color).contains(corner) {
            format!("{square} passes up a corner, and gives {} time for {}.", reply.color, reply.square)
        } else {
            format!("{square} passes up a corner. After {} you can no longer take it.", reply.square)
        };
        Some((text, 2, None))
    }

    fn misses_stable_discs(&self) -> Option<Reason> {
        let stable = |turn: Turn| turn.after.stable_discs(turn.color).count();
        let (played, reply) = (self.played(), self.reply()?);
        let (few, many) = (stable(played), stable(self.better()));
        (many > few + TELLING_DIFFERENCE).then(|| {
            let (square, few) = (played.square, plural(few, "stable disc"));
            let text = format!("{square} leaves you with {few}, and you could have {many}.");
            (format!("{text} {} answers {}.", reply.color, reply.square), 2, None)
        })
    }

    /// The right move makes sure of a corner, and the wrong one does not.
    fn lets_corner_slip(&self) -> Option<Reason> {
        let (played, reply) = (self.played(), self.reply()?);
        let out_of_reach = Bitboard::CORNERS & reply.after.empties() & !moves_of(reply.after, played.color);
        let mut sure =
            out_of_reach.iter().filter(|&corner| wins_corner(self.better().after, played.color, corner, 1));
        let text = format!("After {} and {}, you cannot play {}.", played.square, reply.square, sure.next()?);
        Some((text + " Another move makes sure of that corner.", 2, None))
    }

    fn allows_wedge(&self) -> Option<Reason> {
        let (played, reply) = (self.played(), self.reply()?);
        flanks(reply.after, reply.square, played.color)?.contains(played.square).then(|| {
            (
                format!(
                    "{} leaves a gap on the edge, and {} wedges in at {}.",
                    played.square, reply.color, reply.square
                ),
                2,
                None,
            )
        })
    }

    fn risks_corner(&self) -> Option<Reason> {
        let square = self.played().square;
        let risky = risky_squares(self.position);
        (risky.contains(square) && !risky.contains(self.better().square)).then(|| {
            let (kind, corner, opponent) = (kind_of(square), square.nearest_corner(), self.opponent());
            (
                format!("{square} is {kind}, and {corner} is still empty. That gives {opponent} a target."),
                2,
                None,
            )
        })
    }

    fn leaves_safe_move(&self) -> Option<Reason> {
        let safe = |turn: Turn| moves_of(turn.after, !turn.color) & !risky_squares(turn.after);
        let (played, reply) = (self.played(), self.reply()?);
        (safe(self.better()).is_empty() && safe(played).contains(reply.square)).then(|| {
            let text = format!("After {}, {} has a safe move: {}.", played.square, reply.color, reply.square);
            (text + " You can leave none.", 2, None)
        })
    }

    /// More moves for the opponent or more frontier for the reader, whichever differs more.
    fn loosens_position(&self) -> Option<Reason> {
        let (played, better, opponent) = (self.played(), self.better(), self.opponent());
        let replies = |turn: Turn| moves_of(turn.after, opponent).count();
        let frontier = |turn: Turn| turn.after.frontier(turn.color).count();
        let more_replies = replies(played).saturating_sub(replies(better));
        let more_frontier = frontier(played).saturating_sub(frontier(better));
        let square = played.square;
        let reply = self.reply()?.square;
        if more_replies.max(more_frontier) < TELLING_DIFFERENCE {
            None
        } else if more_replies >= more_frontier {
            let (many, few) = (replies(played), replies(better));
            let text = format!(
                "{square} leaves {opponent} {many} moves, where the best move leaves {few}. {opponent} answers {reply}."
            );
            Some((text, 2, None))
        } else {
            let (turned, many, few) =
                (plural(played.flips.count(), "disc"), frontier(played), frontier(better));
            let text = format!(
                "{square} turns {turned} and leaves {many} of yours beside empty squares, where the best move leaves {few}. \
                 {opponent} answers {reply}."
            );
            Some((text, 2, None))
        }
    }

    fn plain_reply(&self) -> Reason {
        let (square, opponent) = (self.played().square, self.opponent());
        match self.reply() {
            Some(reply) => {
                let left = plural(moves_of(reply.after, !opponent).count(), "move");
                let text =
                    format!("{opponent} answers {square} with {}, which leaves you {left}.", reply.square);
                (text, 2, Some(Overlay::Moves(Some(!opponent))))
            }
            None => (format!("{opponent} passes after {square}, but you had something stronger."), 1, None),
        }
    }

    fn cost(&self) -> String {
        let (wrong, right) = (self.wrong.score, self.right.score);
        let loss = plural(right.abs_diff(wrong), "disc");
        match (self.position.empties().count() <= EXACT_EMPTIES, wrong.signum()) {
            (true, -1) if right > 0 => "With perfect play, that turns a win into a loss.".to_owned(),
            (true, 0) if right > 0 => "With perfect play, that turns a win into a draw.".to_owned(),
            (true, _) => format!("With perfect play, that costs you {loss}."),
            (false, _) => format!("The engine puts the cost at about {loss}."),
        }
    }
}

fn kind_of(beside_corner: Square) -> &'static str {
    if Bitboard::X_SQUARES.contains(beside_corner) {
        "an [X-square](/learn/glossary#x-square)"
    } else {
        "a [C-square](/learn/glossary#c-square)"
    }
}
