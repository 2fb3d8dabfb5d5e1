//! Whole games: passes, endings, takebacks and the messages for illegal moves.

use outflank_rules::{
    Bitboard, Color, Game, IllegalMove, Move, Position, PositionError, Square, Symmetry, Transcript,
};

fn square(name: &str) -> Square {
    name.parse().unwrap()
}

fn game(transcript: &str) -> Result<Game, IllegalMove> {
    Game::from_moves(Position::START, transcript.parse::<Transcript>().unwrap().0)
}

#[test]
fn a_forced_pass_happens_by_itself() {
    let game = game("d3c3b3b2f5a3a1c1").unwrap();
    assert_eq!(game.to_move(), Some(Color::White));
    assert!(game.turns()[7].forces_pass());
    assert!(!game.turns()[6].forces_pass());
    let stuck = game.position().with_side(Color::Black);
    assert!(stuck.must_pass());
    assert_eq!(stuck.play(Move::Pass), Ok(game.position()));
    assert_eq!(Game::from_position(stuck).position(), game.position());
}

#[test]
fn stepping_back_and_taking_back_are_right_across_a_pass() {
    let mut game = game("d3c3b3b2f5a3a1c1e3").unwrap();
    assert_eq!(game.takeback_length(Color::Black), Some(6));
    assert_eq!(game.takeback_length(Color::White), Some(8));
    game.undo();
    assert_eq!(game.to_move(), Some(Color::White));
    assert_eq!(Game::new().takeback_length(Color::Black), None);
}

#[test]
fn a_wipe_out_gives_the_empty_squares_to_the_winner() {
    let game = game("e6f4e3f6g5d6e7f5c5").unwrap();
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.discs(), outcome.tournament_score()), ([13, 0], [64, 0]));
    assert_eq!((outcome.winner(), outcome.margin(Color::White)), (Some(Color::Black), -64));
    assert!(!game.turns()[8].forces_pass());
}

#[test]
fn a_draw_shares_the_empty_squares() {
    let end: Position = "OOOOOOOXOOXXXOXXOXOOOXOXOXOOXXOXOXOXOXOXOXXXXOOXOXXOOOOX-XXXXXX- X".parse().unwrap();
    let outcome = end.outcome().unwrap();
    assert_eq!((outcome.winner(), outcome.discs(), outcome.tournament_score()), (None, [31, 31], [32, 32]));
}

#[test]
fn illegal_moves_name_their_cause() {
    assert_eq!(game("f5c4"), Err(IllegalMove::NoFlips(square("c4"))));
    assert_eq!(game("f5f5"), Err(IllegalMove::Occupied(square("f5"))));
    assert_eq!(game("e6f4e3f6g5d6e7f5c5a1"), Err(IllegalMove::GameOver(square("a1").into())));
    assert_eq!(Position::START.play(Move::Pass), Err(IllegalMove::NeedlessPass(Color::Black)));
}

#[test]
fn board_strings_round_trip_and_bad_ones_are_refused() {
    let position = game("f5d6c3").unwrap().position();
    assert_eq!(position.to_string().parse(), Ok(position));
    assert_eq!(position.to_string()[1..].parse::<Position>(), Err(PositionError::CellCount(63)));
    assert_eq!(position.cells().parse::<Position>(), Err(PositionError::Side));
    assert_eq!("é".parse::<Position>(), Err(PositionError::Cell('é')));
    assert!(Position::new(Bitboard::CORNERS, Bitboard::EDGES, Color::Black).is_err());
}

#[test]
fn symmetries_move_squares_as_documented() {
    let images = Symmetry::ALL.map(|symmetry| symmetry.square(square("b1")).to_string());
    assert_eq!(images, ["b1", "h2", "g8", "a7", "g1", "b8", "a2", "h7"]);
    let openings = Symmetry::KEEPING_START.map(|symmetry| game("f5d6c3").unwrap().transformed(symmetry));
    assert_eq!(openings, ["f5d6c3", "c4e3f6", "e6f4c3", "d3c5f6"].map(|moves| game(moves).unwrap()));
}

#[test]
fn a_corner_anchors_its_edge_and_a_wedge_is_stable() {
    let position: Position = format!("XXXO----{}OXO-OOOO X", "-".repeat(48)).parse().unwrap();
    assert_eq!(position.stable_discs(Color::Black).to_string(), "a1 b1 c1 b8");
    assert_eq!(position.stable_discs(Color::White).to_string(), "a8 e8 f8 g8 h8");
}
