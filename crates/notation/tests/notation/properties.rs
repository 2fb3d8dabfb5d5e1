//! Seeded properties: what is written reads back, and damage is never a panic or a silent change.

use outflank_notation::{
    Annotations, Ending, Format, GameResult, Notice, Picture, Record, read_one, read_query, svg, write,
};
use outflank_rules::{Bitboard, Color, Game, GameTree, Position};
use proptest::{
    collection::vec,
    option,
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};

use crate::{read_all, wthor};

const TEXT_FORMATS: [Format; 5] = [Format::Transcript, Format::Obf, Format::Ggf, Format::Pgn, Format::Sgf];

fn games_from(start: impl Strategy<Value = Position>) -> impl Strategy<Value = Game> {
    (start, vec(any::<Index>(), 0..90)).prop_map(|(start, choices)| {
        let mut game = Game::from_position(start);
        for choice in choices {
            let legal: Vec<_> = game.position().legal_moves().iter().collect();
            if !legal.is_empty() {
                game.play(*choice.get(&legal)).unwrap();
            }
        }
        game
    })
}

fn games() -> impl Strategy<Value = Game> {
    let mask = || prop_oneof![4 => any::<u64>(), 1 => Just(0), 1 => Just(u64::MAX)];
    let set_up = (mask(), mask(), select(&Color::ALL)).prop_map(|(taken, black, side)| {
        Position::new(Bitboard(taken & black), Bitboard(taken & !black), side).unwrap()
    });
    games_from(prop_oneof![Just(Position::START), set_up])
}

/// Names made of what would break a careless writer.
fn names() -> impl Strategy<Value = Option<String>> {
    const PIECES: [&str; 18] = [
        "]", "[", "\\", "\"", "”", "\"]", ";)", "(;GM[", "<b>", "&", "{", "f5d6", "é", "黒", " ", "%", "1-0",
        "B[a1]",
    ];
    option::of(
        vec(select(&PIECES), 0..6).prop_map(|pieces| format!("N{}", pieces.concat()).trim().to_owned()),
    )
}

fn records() -> impl Strategy<Value = Record> {
    let ending = option::of(select(&[Ending::Resigned, Ending::Time]));
    (games(), [names(), names(), names()], ending, select(&Color::ALL)).prop_map(
        |(game, names, ending, winner)| {
            let mut record = Record::from(game);
            [record.players[0].name, record.players[1].name, record.site] = names;
            record.ending = ending;
            record.result = ending.map(|_| GameResult::won_by(Some(winner)));
            record
        },
    )
}

/// Games with variations, and comments made like the names.
fn trees() -> impl Strategy<Value = GameTree> {
    (games(), vec((any::<Index>(), any::<Index>(), names(), names()), 0..12)).prop_map(|(game, edits)| {
        let mut tree = GameTree::from(&game);
        for (place, choice, one, other) in edits {
            let node = *place.get(&tree.nodes().collect::<Vec<_>>());
            let legal: Vec<_> = tree.position(node).legal_moves().iter().collect();
            if !legal.is_empty() {
                tree.play(node, *choice.get(&legal)).unwrap();
            }
            for line in [one, other].into_iter().flatten() {
                tree.add_comment(node, &line.replace('{', "("));
            }
        }
        tree
    })
}

/// A valid input of every kind that is read.
fn inputs() -> impl Strategy<Value = Vec<u8>> {
    const OTHERS: [&str; 5] = [
        "Final\n1. F5 d6 {good} 2. ｃ３ -- 47-17\nBlack wins",
        "id,black,moves\n1,\"A, b\",f5d6c3\n2,C,f5f6\n",
        r#"{"args":[{"players":[{"name":"A"}],"position":{"startPos":"f5","moves":[{"m":"d6","t":5},{"s":"RESIGN"}]}}]}"#,
        "1 - - - - - - - -\n2 - - - - - - - -\n3 - - X - - - - -\n4 - - - X X - - -\n5 - - - O X X - -\n\
         6 - - - O - - - -\n7 - - - - - - - -\n8 - - - - - - - -\nO to move",
        ",,,,,,,\n,,,,,,,\n,,3,4,,,,\n,,5,O,X,,,\n,,,X,O,1,,\n,,,2,,,,\n,,,,,,,\n,,,,,,,\n",
    ];
    prop_oneof![
        5 => (records(), select(&TEXT_FORMATS)).prop_map(|(record, format)| write(&record, format).into_bytes()),
        5 => select(&OTHERS).prop_map(Vec::from),
        2 => (trees(), select(&[Format::Sgf, Format::Pgn])).prop_map(|(tree, format)| write(&tree.into(), format).into_bytes()),
        1 => Just(wthor::file(&[&[56, 64, 33], &[43]])),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(8064),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn transcripts_and_obf_read_back(game in games()) {
        let record = Record::from(game);
        prop_assert_eq!(&read_one(&write(&record, Format::Transcript))?.game, &record.game);
        prop_assert_eq!(read_one(&write(&record, Format::Obf))?.position(), record.position());
    }

    #[test]
    fn files_of_records_read_back(records in vec(records(), 1..3), format in select(&[Format::Ggf, Format::Pgn, Format::Sgf])) {
        let file: String = records.iter().map(|record| write(record, format)).collect();
        let again: Vec<Record> = read_all(file).into_iter().collect::<Result<_, _>>()?;
        prop_assert_eq!(again.len(), records.len());
        for (again, record) in again.iter().zip(&records) {
            let notices = Vec::from_iter((record.game.start().empties() & Bitboard::CENTER).first().map(Notice::Unreachable));
            prop_assert_eq!((&again.game, again.ending, &again.notices), (&record.game, record.ending, &notices));
            prop_assert_eq!(again.describe_result(), record.describe_result());
            let texts = |record: &Record| {
                let [black, white] = record.players.clone().map(|player| player.name);
                // GGF cannot escape brackets, so there they only have to stay inside their value.
                [black, white, record.site.clone()].map(|text| match format {
                    Format::Ggf => text.map(|text| text.replace(['[', ']', '(', ')', ' '], "")),
                    _ => text,
                })
            };
            prop_assert_eq!(texts(again), texts(record));
        }
    }

    #[test]
    fn variations_and_comments_read_back(tree in trees()) {
        let record = Record::from(tree.clone());
        for format in [Format::Sgf, Format::Pgn] {
            let text = write(&record, format);
            prop_assert!(*read_one(&text)?.tree() == tree, "{}", text);
        }
        let Annotations { lines, comments, .. } = Annotations::of(&record);
        let mut link = form_urlencoded::Serializer::new(String::new());
        link.extend_pairs([("start", tree.start().to_string()), ("moves", record.game.transcript())]);
        link.extend_pairs(lines.iter().map(|line| ("line", line)).chain(comments.iter().map(|text| ("comment", text))));
        prop_assert!(*read_query(&link.finish())?.tree() == tree);
    }

    #[test]
    fn a_picture_shows_every_move_and_no_markup_from_names(record in records()) {
        let picture = write(&record, Format::Svg);
        for (turn, number) in record.game.turns().iter().zip(1..) {
            let (x, y) = (u32::from(turn.square.column()) * 48 + 24, u32::from(turn.square.row()) * 48 + 30);
            let label = picture.lines().find(|line| line.starts_with(&format!("<text x=\"{x}\" y=\"{y}\"")));
            let is_numbered = label.is_some_and(|label| label.ends_with(&format!(">{number}</text>")));
            prop_assert!(is_numbered);
        }
        prop_assert!(!picture.contains("<b>") && !picture.replace("&amp;", "").replace("&lt;", "").replace("&gt;", "").contains('&'));
        let discs = (!record.game.position().empties()).count() as usize;
        prop_assert_eq!(svg(&[record], Picture::Position).matches("r=\"20\"").count(), discs);
    }

    #[test]
    fn a_game_wrapped_at_any_width_is_one_game(game in games_from(Just(Position::START)), width in 2..50_usize) {
        let text = game.transcript();
        let lines: Vec<&[u8]> = text.as_bytes().chunks(width).collect();
        prop_assume!(!text.is_empty());
        prop_assert_eq!(read_one(&lines.join(&b'\n'))?.game, game);
    }

    #[test]
    fn a_typo_is_never_skipped(
        game in games_from(Just(Position::START)),
        place in any::<Index>(),
        typo in select(&["c9", "i4", "d0", "ee", "f", "f55", "4d", "z", "77"]),
        separator in select(&["", " ", "\n", ", "]),
    ) {
        let mut moves: Vec<String> = game.squares().map(|square| square.to_string()).collect();
        prop_assume!(moves.len() > 1);
        let index = 1 + place.index(moves.len() - 1);
        moves[index] = typo.into();
        prop_assert!(read_all(moves.join(separator)).iter().any(Result::is_err));
    }

    #[test]
    fn damage_never_panics(input in inputs(), edits in vec((any::<Index>(), 0..4_u8, any::<u8>(), any::<Index>()), 1..8)) {
        let mut input = input;
        for (place, kind, byte, other) in edits {
            let (at, from) = (place.index(input.len() + 1), other.index(input.len() + 1));
            match kind {
                0 => input.insert(at, byte),
                1 => input.insert(at, *other.get(b"\n\"()[]{};,-0\\")),
                2 => drop(input.drain(at..input.len().min(at + usize::from(byte % 8)))),
                _ => input = [&input[..at], &input[from..]].concat(),
            }
            let items = read_all(&input);
            prop_assert!((1..=input.len() + 1).contains(&items.len()));
            for record in items.into_iter().flatten() {
                prop_assert_eq!(read_one(&write(&record, Format::Ggf))?.game, record.game);
            }
        }
    }
}
