//! Hangs variations and comments on a game whose main line has been read. A fault in a variation ends only that.

use outflank_rules::{Color, Game, GameTree, NodeId, Square};
use outflank_words::phrase;

use crate::{Cause, Notice, ReadError, Record};

/// More notices than these would bury the others.
const MOST_NOTICES: usize = 10;

pub(super) struct Variations {
    tree: GameTree,
    main_end: NodeId,
    /// A copy of the last move, from which lines go on past the end of the game.
    sequel: Option<NodeId>,
    /// Where the next move or comment goes; `None` after a fault, until its variation closes.
    at: Option<NodeId>,
    /// Where each open variation returns to.
    returns: Vec<Option<NodeId>>,
    notices: Vec<Notice>,
}

impl Variations {
    pub(super) fn of(game: &Game) -> Variations {
        let tree = GameTree::from(game);
        let main_end = tree.line(GameTree::ROOT).last().unwrap_or(GameTree::ROOT);
        Variations {
            tree,
            main_end,
            sequel: None,
            at: Some(GameTree::ROOT),
            returns: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub(super) fn is_open(&self) -> bool {
        !self.returns.is_empty()
    }

    /// Goes to the position after so many moves of the main line, and says whether there is one.
    pub(super) fn go_to(&mut self, moves: usize) -> bool {
        self.at = self.tree.line(GameTree::ROOT).nth(moves);
        self.at.is_some()
    }

    /// Passes over a move of the main line.
    pub(super) fn step(&mut self) {
        self.at = self.at.and_then(|node| self.tree[node].children().first().copied());
    }

    /// Opens a variation that follows the last move.
    pub(super) fn open(&mut self) {
        self.returns.push(self.at);
    }

    /// Opens a variation that replaces the last move.
    pub(super) fn open_instead(&mut self) {
        self.open();
        self.at = self.at.map(|node| self.tree[node].parent().unwrap_or(node));
    }

    pub(super) fn close(&mut self) {
        self.at = self.returns.pop().unwrap_or(self.at);
    }

    /// Adds a move to a variation, with the side that the source credits it to.
    pub(super) fn play(&mut self, color: Option<Color>, square: Square) {
        match self.at.map(|node| self.child(node, color, square)).transpose() {
            Ok(child) => self.at = child,
            Err(cause) => self.cut(cause),
        }
    }

    fn child(&mut self, mut node: NodeId, color: Option<Color>, square: Square) -> Result<NodeId, ReadError> {
        if let Some(color) = color.filter(|&color| self.tree.position(node).to_move() == Some(!color)) {
            return Err(Cause::OutOfTurn(color, square).into());
        }
        // What might have followed must not make the game longer, so it branches off a move earlier.
        if node == self.main_end {
            let last = self.tree[node].parent().zip(self.tree[node].turn());
            let (parent, turn) =
                last.ok_or_else(|| ReadError::malformed(phrase!("read-no-move-to-branch")))?;
            node = self.sequel.map_or_else(|| self.tree.branch(parent, turn.square), Ok)?;
            self.sequel = Some(node);
        }
        Ok(self.tree.play(node, square)?)
    }

    pub(super) fn comment(&mut self, text: &str) {
        if let Some(node) = self.at {
            self.tree.add_comment(node, &text.replace(|c: char| c.is_control() && c != '\n', " "));
        }
    }

    /// Leaves out the rest of the open variation.
    pub(super) fn cut(&mut self, cause: ReadError) {
        if let Some(node) = self.at.take()
            && self.notices.len() < MOST_NOTICES
        {
            let number = self.tree.game_to(node).turns().len() + 1;
            self.notices.push(Notice::VariationCut(cause.in_move(number)));
        }
    }

    pub(super) fn add_to(self, record: &mut Record) {
        record.set_tree(self.tree);
        record.notices.extend(self.notices);
    }
}
