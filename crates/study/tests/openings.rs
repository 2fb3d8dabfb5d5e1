//! The archive's answers, drills, studies and long pastes, with no database.

use outflank_engine::Book;
use outflank_notation::{Format, Opening, read_one, write};
use outflank_rules::{Game, Position};
use outflank_study::{
    StudyError, WholePaste,
    openings::{
        DrillRequest, Family, StudyText,
        archive::{
            Explorer, Filter, FilterText, GameId, KnownPlaySearch, NewGame, ProfileSearch, Search, Volume,
            key_of,
        },
    },
};
use outflank_words::Language;
use serde_json::{Value, json};

const ENGLISH: Language = Language::ENGLISH;

fn new_game(link: &str) -> NewGame {
    NewGame::of(&outflank_notation::read_query(link).unwrap(), None)
}

/// Three Tigers by three routes, a Cow, and a game that is not finished.
fn club() -> Volume {
    let games = [
        "moves=f5d6c3d3c4f4c5&black=Zoé+Müller&white=Bob&event=Paris+Open&date=2018&winner=black",
        "moves=f5d6c4d3c3f4f6&black=MULLER,+Zoe&white=Anna&event=Paris+Open&date=2019.03.09&winner=draw",
        "moves=c4e3f6e6f5c5f4&black=Ann&white=Zoé+Müller&event=Club&date=2019&winner=white",
        "moves=f5f6e6d6c5&black=Zoé+Müller&white=Ann&winner=white",
        "moves=f5d6c3",
    ];
    Volume::of(&games.map(new_game))
}

fn position(moves: &str) -> Position {
    Game::from_transcript(Position::START, moves).unwrap().position()
}

fn filter(fields: Value) -> Result<Filter, StudyError> {
    serde_json::from_value::<FilterText>(fields).unwrap().filter()
}

fn texts(volume: &Volume, games: &[GameId]) -> Vec<String> {
    games.iter().map(|game| volume.games[usize::from(game.number)].clone()).collect()
}

fn explore(moves: &str, fields: Value) -> Value {
    let (volume, position) = (club(), position(moves));
    let explorer =
        Explorer::new(position, &filter(fields).unwrap(), &[volume.shelf("", Some(key_of(position)))]);
    let texts = texts(&volume, explorer.wanted());
    json!(explorer.answer(&texts, Some(&Book::default()), ENGLISH))
}

/// These fields of each item.
fn columns(items: &Value, names: &[&str]) -> Value {
    let row = |item: &Value| names.iter().map(|name| item[name].clone()).collect::<Value>();
    items.as_array().unwrap().iter().map(row).collect()
}

#[test]
fn stored_keys_and_fingerprints_never_change() {
    assert_eq!(key_of(Position::START), 2_944_812_910_900_740_153);
    assert_eq!(new_game("moves=f5d6&black=Ann&date=2019").fingerprint(), 3_727_670_686_788_577_065);
}

#[test]
fn a_game_is_the_same_however_it_is_turned_or_its_names_are_spelt() {
    let print = |link| new_game(link).fingerprint();
    let game = print("moves=f5d6c3d3c4&black=Zoé+Müller&date=2019.03.09&event=Open");
    assert_eq!(game, print("moves=c4e3f6e6f5&black=MULLER+Zoe&date=9+March+2019"));
    assert_ne!(game, print("moves=f5d6c4d3c3&black=Zoé+Müller&date=2019.03.09"));
    assert_ne!(game, print("moves=f5d6c3d3c4&white=Zoé+Müller&date=2019.03.09"));
    assert_ne!(game, print("moves=f5d6c3d3c4&black=Zoé+Müller&date=2019.03.10"));
}

#[test]
fn transpositions_and_symmetries_are_one_position_turned_like_the_board() {
    let counts = ["square", "games", "black", "draws", "white", "opening_moves", "years"];
    let turned = explore("c4e3f6e6f5c5", json!({}));
    assert_eq!(
        columns(&turned["moves"], &counts),
        json!([["f4", 2, 1, 0, 1, "f5d6c3d3c4f4c5", [1, 1]], ["c3", 1, 0, 1, 0, "f5d6c3d3c4f4f6", [0, 1]]])
    );
    assert_eq!(columns(&turned["years"], &["year", "games"]), json!([[2018, 1], [2019, 2]]));
    for game in turned["notable"].as_array().unwrap() {
        assert_eq!(position(&game["moves"].as_str().unwrap()[..12]), position("c4e3f6e6f5c5"));
        assert_eq!(game["reached"], 6);
    }
    let start = explore("", json!({}));
    assert_eq!(
        columns(&start["moves"], &["square", "games", "twins"]),
        json!([["f5", 5, ["d3", "c4", "f5", "e6"]]])
    );
    assert_eq!(columns(&start["book"], &["square"]), json!([["f5"]]));
    assert_eq!(columns(&explore("f5f6e6", json!({}))["moves"], &["square", "games"]), json!([["f4", 1]]));
}

#[test]
fn notable_games_are_one_for_each_pair_and_no_stubs() {
    let games = [
        "moves=f5d6&black=Ann&white=Bob&date=2018",
        "moves=f5f6&black=BOB&white=Ann&date=2019",
        "moves=f5f4&black=Ann&white=Cy&date=2020&winner=white&ending=resigned",
        "moves=f5f4e3&black=Cy&white=Ann&date=2017",
        "moves=f5f6e6&black=Ann&white=Bob&date=2016",
        "moves=f5d6c3",
        "moves=f5d6c5",
    ];
    let volume = Volume::of(&games.map(new_game));
    let shelves = [volume.shelf("", Some(key_of(Position::START)))];
    let explorer = Explorer::new(Position::START, &Filter::default(), &shelves);
    let texts = texts(&volume, explorer.wanted());
    let notable = &json!(explorer.answer(&texts, None, ENGLISH))["notable"];
    assert_eq!(columns(notable, &["moves"]), json!([["f5f6"], ["f5f4e3"], ["f5d6c5"], ["f5d6c3"]]));
}

#[test]
fn filters_take_names_as_people_type_them_and_refuse_what_they_cannot_read() {
    for (fields, games) in [
        (json!({ "player": " zoe  muller" }), 4),
        (json!({ "player": "ＭÜＬＬ", "color": "White" }), 1),
        (json!({ "player": "ann" }), 2),
        (json!({ "player": "an" }), 3),
        (json!({ "player": "nobody" }), 0),
        (json!({ "since": "2019", "player": "" }), 2),
        (json!({ "until": "２０１８" }), 1),
        (json!({ "event": "paris" }), 2),
    ] {
        assert_eq!(explore("", fields.clone())["games"], games, "{fields}");
    }
    for fields in
        [json!({ "since": "19" }), json!({ "color": "red" }), json!({ "since": "2019", "until": "2018" })]
    {
        assert!(filter(fields).is_err());
    }
}

#[test]
fn a_whole_name_only_narrows_a_search_of_its_own_kind() {
    let games = ["moves=f5&black=Paris&event=Ann", "moves=f5&black=Anna&event=Paris+Open"];
    let shelves = [Volume::of(&games.map(new_game)).shelf("", None)];
    for fields in [json!({ "event": "paris" }), json!({ "player": "ann" })] {
        let search = Search::new(&filter(fields).unwrap(), &shelves, 0);
        assert_eq!(search.wanted().iter().map(|game| game.number).collect::<Vec<_>>(), [1]);
    }
}

#[test]
fn a_search_lists_the_latest_games_first_and_a_profile_needs_one_player() {
    let volume = club();
    let shelves = [volume.shelf("", None)];
    let search = Search::new(&filter(json!({ "player": "an" })).unwrap(), &shelves, 1);
    let found = texts(&volume, search.wanted());
    let found = json!(search.answer(&found, ENGLISH));
    assert_eq!(
        (&found["total"], columns(&found["games"], &["white"])),
        (&json!(3), json!([["Anna"], ["Ann"]]))
    );
    assert_eq!(columns(&found["players"], &["name", "games"]), json!([["Ann", 2], ["Anna", 1]]));

    let profile = |name| ProfileSearch::new(&filter(json!({ "player": name })).unwrap(), &shelves);
    assert_eq!(["an", "x"].map(|name| profile(name).unwrap_err().problem().code()), ["invalid", "not_found"]);
    let search = profile("müller").unwrap();
    let games = texts(&volume, search.wanted());
    let zoe = json!(search.answer(&games));
    assert_eq!((&zoe["black"]["favourite"], &zoe["white"]["games"]), (&json!("f5d6"), &json!(1)));
    assert_eq!(zoe["black"]["favourite_games"], 2);
    assert_eq!(
        columns(&zoe["black"]["families"], &["opening_moves", "games", "black", "draws"]),
        json!([["f5d6c3d3c4", 1, 1, 0], ["f5d6c3d3c4f4f6", 1, 0, 1], ["f5f6e6f4e3", 1, 0, 0]])
    );
}

#[test]
fn known_play_ends_at_the_last_position_with_two_games_or_on_a_named_line() {
    let known = |volume: &Volume, moves| {
        let mut search = KnownPlaySearch::new(Game::from_transcript(Position::START, moves).unwrap());
        while let Some(position) = search.wanted() {
            search.look(&[volume.shelf("", Some(key_of(position)))]);
        }
        let found = json!(search.answer());
        json!([found["known"], found["left"]["square"], columns(&found["usual"], &["square", "games"])])
    };
    assert_eq!(known(&club(), "f5d6c3d3c4f4d7b3"), json!([6, "d7", [["c5", 2]]]));
    // A game of the archive does not count for itself.
    let volume = Volume::of(&["moves=f5f4e3d2e2f2", "moves=f5f4e3d2e2f6"].map(new_game));
    assert_eq!(known(&volume, "f5f4e3d2e2d6"), json!([5, "d6", []]));
    assert_eq!(known(&volume, "f5f4e3d2e2f2"), known(&Volume::of(&[]), "f5f4e3d2e2f2"));
    assert_eq!(known(&Volume::of(&[]), "f5d6c5f4e3c6d3f6c7"), json!([8, "c7", [["e6", 0]]]));
    assert_eq!(known(&Volume::of(&[]), "f5d6c5f4")[1], Value::Null);
}

fn drill(request: Value) -> Result<Value, StudyError> {
    serde_json::from_value::<DrillRequest>(request)
        .unwrap()
        .answer(&Book::default())
        .map(|lines| json!(lines))
}

#[test]
fn every_opening_has_a_family_and_a_drill_whose_lines_end_on_the_learner_s_move() {
    assert_eq!(Family::all().flat_map(Family::members).count(), Opening::all().count());
    for family in Family::all() {
        assert_eq!(family.members().next().unwrap().moves, family.moves);
    }
    for (opening, color) in Opening::all().zip(["black", "white"].into_iter().cycle()) {
        let lines = drill(json!({ "opening": opening.moves, "color": color })).unwrap()["positions"].take();
        assert!(lines.as_object().unwrap().len() + 1 >= opening.game().turns().len(), "{}", opening.name);
        for (position, moves) in lines.as_object().unwrap() {
            let position: Position = position.parse().unwrap();
            for square in moves.as_array().unwrap().iter().map(|one| one["square"].as_str().unwrap()) {
                let after = position.play(square.parse::<outflank_rules::Square>().unwrap()).unwrap();
                assert!(
                    position.side().as_str() == color
                        || lines[after.after_forced_pass().to_string()].is_array()
                );
            }
        }
    }
}

#[test]
fn a_study_s_lines_share_their_moves_where_they_transpose() {
    let fields =
        [["moves", "f5d6c3d3c4f4c5"], ["line", "2c4d3c3f4f6"], ["line", "1f6"], ["comment", "7:Centre"]];
    let study = json!({ "name": "Tiger", "fields": fields });
    let lines = &drill(json!({ "study": study, "color": "black" })).unwrap()["positions"];
    let moves = |after| columns(&lines[position(after).to_string()], &["square", "comment"]);
    assert_eq!(moves("f5d6c3d3c4f4"), json!([["c5", "Centre"], ["f6", null]]));
    assert_eq!(moves("f5"), json!([["d6", null]]));
    let only_black = json!({ "study": { "name": "One", "fields": [["moves", "f5"]] }, "color": "white" });
    assert_eq!(drill(only_black).unwrap_err().to_string(), "White has no move to find in these lines.");
}

#[test]
fn a_study_is_refused_if_it_could_not_be_opened_whole() {
    let check = |study| serde_json::from_value::<StudyText>(study).unwrap().checked();
    assert_eq!(check(json!({ "name": " My\n\0Tiger ", "fields": [] })).unwrap().name(), "My Tiger");
    for (name, fields) in
        [(" ", json!([])), ("A", json!([["line", "0a1"]])), ("A", json!(vec![["line", "0f5"]; 501]))]
    {
        assert!(check(json!({ "name": name, "fields": fields })).is_err());
    }
}

#[test]
fn arrows_and_circles_pass_through_pgn_and_sgf() {
    let record =
        outflank_notation::read_query("moves=f5d6&comment=1:Go+[%25cal+Gf5d6,Gc3c4]+[%25csl+Ga1]").unwrap();
    let sgf = write(&record, Format::Sgf);
    assert!(sgf.contains(";B[f5]AR[f5:d6][c3:c4]CR[a1]C[Go];W[d6]"), "{sgf}");
    assert_eq!(write(&read_one(&sgf).unwrap(), Format::Sgf), sgf);
    assert_eq!(write(&read_one(&write(&record, Format::Pgn)).unwrap(), Format::Sgf), sgf);
}

#[test]
fn a_long_paste_comes_whole_with_its_problems_counted() {
    let text = "f5d6c3\nf5a1\n".repeat(300);
    let lines: Vec<Value> =
        WholePaste::new(text.as_bytes(), [0, 0], ENGLISH).map(|line| json!(line.unwrap())).collect();
    assert_eq!(lines.iter().map(|line| line["games"].as_array().unwrap().len()).sum::<usize>(), 300);
    assert_eq!(
        columns(&json!(lines), &["skipped", "done"]),
        json!([[100, false], [200, false], [300, false], [300, true]])
    );
    assert!(WholePaste::new(&b"f5a1"[..], [0, 0], ENGLISH).all(|line| line.is_err()));
}
