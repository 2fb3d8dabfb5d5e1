use std::{iter, ops::Index};

use crate::{Game, IllegalMove, Position, Square, Symmetry, Turn};

/// A game with variations and comments. A node's first child continues its line, and the others branch from it.
///
/// Every node places a disc, so no line is more than 64 deep, whatever the input: walking a tree by recursion is safe.
///
/// ```
/// # use outflank_rules::{Game, GameTree, Position};
/// let mut tree = GameTree::from(&Game::from_transcript(Position::START, "f5d6c3")?);
/// let f5 = tree[GameTree::ROOT].children()[0];
/// let diagonal = tree.play(f5, "f6".parse()?)?;
/// tree.add_comment(diagonal, "The diagonal opening.");
/// assert_eq!(tree.game_to(diagonal).transcript(), "f5f6");
/// assert_eq!(tree.main_line().transcript(), "f5d6c3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameTree {
    start: Position,
    /// A parent comes before its children, and siblings come in their order.
    nodes: Vec<Node>,
}

/// Names a node of the [`GameTree`] that gave it out. Using it on another tree may panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NodeId(usize);

/// One position of a [`GameTree`].
#[derive(Clone, Debug, Default)]
pub struct Node {
    origin: Option<(NodeId, Turn)>,
    children: Vec<NodeId>,
    comment: String,
}

/// Why a move cannot be added to a [`GameTree`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TreeError {
    /// The rules forbid it.
    #[error(transparent)]
    Illegal(#[from] IllegalMove),
    /// The tree has [`GameTree::MAX_MOVES`] already.
    #[error("a game and its variations can hold up to {} moves", GameTree::MAX_MOVES)]
    Full,
}

impl Node {
    /// The node before this one; `None` at the root.
    pub fn parent(&self) -> Option<NodeId> {
        self.origin.map(|(parent, _)| parent)
    }

    /// The move that leads here; `None` at the root.
    pub fn turn(&self) -> Option<Turn> {
        self.origin.map(|(_, turn)| turn)
    }

    /// The continuation of this node's line, then its alternatives.
    pub fn children(&self) -> &[NodeId] {
        &self.children
    }

    /// What is said about the move that leads here, or at the root about the game.
    pub fn comment(&self) -> Option<&str> {
        Some(self.comment.as_str()).filter(|comment| !comment.is_empty())
    }
}

impl GameTree {
    /// The node of the start.
    pub const ROOT: NodeId = NodeId(0);

    /// The most moves in all lines together.
    pub const MAX_MOVES: usize = 100_000;

    /// A tree without moves.
    pub fn new(start: Position) -> GameTree {
        GameTree { start, nodes: vec![Node::default()] }
    }

    /// The start as it was given, before any forced pass.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// The position at a node, after any forced pass.
    pub fn position(&self, node: NodeId) -> Position {
        self[node].turn().map_or_else(|| self.start.after_forced_pass(), |turn| turn.after)
    }

    /// The child of `from` that plays this square, which is added if it is new.
    pub fn play(&mut self, from: NodeId, square: Square) -> Result<NodeId, TreeError> {
        let plays_square = |&child: &NodeId| self[child].turn().is_some_and(|turn| turn.square == square);
        let known = self[from].children.iter().copied().find(plays_square);
        known.map_or_else(|| self.branch(from, square), Ok)
    }

    /// Adds a last child to `from`, even if another plays the same square.
    pub fn branch(&mut self, from: NodeId, square: Square) -> Result<NodeId, TreeError> {
        let turn = Turn::new(self.position(from), square)?;
        if self.nodes.len() > GameTree::MAX_MOVES {
            return Err(TreeError::Full);
        }
        Ok(self.push(from, turn))
    }

    /// Adds text to a node's comment, on a new line if it has one already.
    pub fn add_comment(&mut self, node: NodeId, text: &str) {
        let (comment, text) = (&mut self.nodes[node.0].comment, text.trim());
        if !comment.is_empty() && !text.is_empty() {
            comment.push('\n');
        }
        comment.push_str(text);
    }

    /// Every node, each before its children, and a line before its alternatives.
    pub fn nodes(&self) -> impl Iterator<Item = NodeId> {
        let mut waiting = vec![GameTree::ROOT];
        iter::from_fn(move || waiting.pop().inspect(|&node| waiting.extend(self[node].children.iter().rev())))
    }

    /// A node and its first children, to the end of its line.
    pub fn line(&self, from: NodeId) -> impl Iterator<Item = NodeId> {
        iter::successors(Some(from), |&node| self[node].children.first().copied())
    }

    /// The game that leads to a node.
    pub fn game_to(&self, node: NodeId) -> Game {
        let origins = iter::successors(self[node].origin, |&(parent, _)| self[parent].origin);
        let mut turns: Vec<Turn> = origins.map(|(_, turn)| turn).collect();
        turns.reverse();
        Game::of_turns(self.start, turns)
    }

    /// The game without its variations.
    pub fn main_line(&self) -> Game {
        Game::of_turns(self.start, self.line(GameTree::ROOT).filter_map(|node| self[node].turn()).collect())
    }

    /// How many lines there are beside the main one.
    pub fn variations(&self) -> usize {
        self.nodes.iter().filter(|node| node.children.is_empty()).count() - 1
    }

    /// How many nodes have a comment.
    pub fn comments(&self) -> usize {
        self.nodes.iter().filter_map(Node::comment).count()
    }

    /// The tree with only the first so many moves of each line.
    #[must_use]
    pub fn truncated(&self, moves: usize) -> GameTree {
        let mut kept = GameTree::new(self.start);
        let mut waiting = vec![(GameTree::ROOT, GameTree::ROOT, 0)];
        while let Some((node, copy, depth)) = waiting.pop() {
            kept.add_comment(copy, &self[node].comment);
            for &child in self[node].children.iter().filter(|_| depth < moves) {
                waiting.extend(self[child].turn().map(|turn| (child, kept.push(copy, turn), depth + 1)));
            }
        }
        kept
    }

    /// The tree turned or mirrored, start included. Comments stay as they are.
    #[must_use]
    pub fn transformed(&self, symmetry: Symmetry) -> GameTree {
        let mut nodes = self.nodes.clone();
        for (_, turn) in nodes.iter_mut().filter_map(|node| node.origin.as_mut()) {
            *turn = turn.transformed(symmetry);
        }
        GameTree { start: self.start.transformed(symmetry), nodes }
    }

    fn push(&mut self, parent: NodeId, turn: Turn) -> NodeId {
        let child = NodeId(self.nodes.len());
        self.nodes.push(Node { origin: Some((parent, turn)), ..Node::default() });
        self.nodes[parent.0].children.push(child);
        child
    }
}

impl From<&Game> for GameTree {
    fn from(game: &Game) -> GameTree {
        let mut tree = GameTree::new(game.start());
        game.turns().iter().fold(GameTree::ROOT, |parent, &turn| tree.push(parent, turn));
        tree
    }
}

impl Index<NodeId> for GameTree {
    type Output = Node;

    fn index(&self, node: NodeId) -> &Node {
        &self.nodes[node.0]
    }
}

/// Trees are equal if they read alike, in whatever order they were built.
impl PartialEq for GameTree {
    fn eq(&self, other: &GameTree) -> bool {
        fn outline(tree: &GameTree) -> impl Iterator<Item = (Option<Turn>, usize, &str)> {
            tree.nodes()
                .map(|node| &tree[node])
                .map(|node| (node.turn(), node.children.len(), &*node.comment))
        }
        self.start == other.start && outline(self).eq(outline(other))
    }
}

impl Eq for GameTree {}
