//! Transcripts, and games with variations and comments.

use outflank_rules::{Game, GameTree, IllegalMove, NodeId, Position, Symmetry, Transcript, TreeError};

fn add(tree: &mut GameTree, line: &str) -> NodeId {
    let Transcript(squares) = line.parse().unwrap();
    squares.into_iter().fold(GameTree::ROOT, |node, square| tree.play(node, square).unwrap())
}

fn tree(lines: &[&str]) -> GameTree {
    let mut tree = GameTree::new(Position::START);
    for line in lines {
        add(&mut tree, line);
    }
    tree
}

#[test]
fn a_bad_transcript_names_its_move() {
    let error = |text| Game::from_transcript(Position::START, text).unwrap_err().to_string();
    assert_eq!(error("f5f5"), "move 2: f5 is already taken");
    assert_eq!(error("f5d6c"), r#"move 3: "c" is not a square: squares run from a1 to h8"#);
    assert_eq!(error("f5黒é"), r#"move 2: "黒é" is not a square: squares run from a1 to h8"#);
    assert_eq!(Game::from_transcript(Position::START, ""), Ok(Game::new()));
}

#[test]
fn lines_share_their_common_moves_and_keep_their_order() {
    let tree = tree(&["f5d6c3", "d3", "f5f6", "f5d6c5", "f5d6"]);
    let lines: Vec<String> = tree.nodes().map(|node| tree.game_to(node).transcript()).collect();
    assert_eq!(lines, ["", "f5", "f5d6", "f5d6c3", "f5d6c5", "f5f6", "d3"]);
    assert_eq!((tree.main_line().transcript().as_str(), tree.variations()), ("f5d6c3", 3));
}

#[test]
fn a_line_goes_on_through_a_pass_and_refuses_an_illegal_move() {
    let game = Game::from_transcript(Position::START, "d3c3b3b2f5a3a1c1e3").unwrap();
    let mut tree = tree(&[&game.transcript()]);
    let taken = "d4".parse().unwrap();
    assert_eq!(tree.play(GameTree::ROOT, taken), Err(IllegalMove::Occupied(taken).into()));
    assert_eq!((tree.main_line(), tree), (game.clone(), GameTree::from(&game)));
}

#[test]
fn cutting_and_turning_reach_every_line() {
    let commented = |lines: &[&str]| {
        let mut tree = tree(lines);
        let second = add(&mut tree, &lines[1][..4]);
        tree.add_comment(second, " One. ");
        tree.add_comment(second, "Two.");
        assert_eq!(tree[second].comment(), Some("One.\nTwo."));
        tree
    };
    let whole = commented(&["f5d6c3", "f5f6e6", "f5d6c5"]);
    assert_eq!(whole.truncated(2), commented(&["f5d6", "f5f6"]));
    assert_ne!(whole.truncated(2), tree(&["f5d6", "f5f6"]));
    let turned = commented(&["c4e3f6", "c4c3d3", "c4e3f4"]);
    assert!(Symmetry::KEEPING_START.into_iter().any(|symmetry| whole.transformed(symmetry) == turned));
}

#[test]
fn a_tree_holds_up_to_its_limit() {
    let (mut tree, f5) = (tree(&[]), "f5".parse().unwrap());
    for _ in 0..GameTree::MAX_MOVES {
        tree.branch(GameTree::ROOT, f5).unwrap();
    }
    assert_eq!(tree.branch(GameTree::ROOT, f5), Err(TreeError::Full));
}
