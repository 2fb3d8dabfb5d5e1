use outflank_club::tournament::Problem;
use outflank_notation::{Ending, Reader};
use serde_json::json;

use crate::support::*;

#[test]
fn the_games_are_read_back_from_pgn() {
    let mut desk = Desk::new(json!({ "name": "The \"Open\"", "rounds": 2 }), 0, 1);
    desk.paste("Ann\n山田\nCleo\nDan").unwrap();
    desk.play(&[(1, 2, 64), (3, 4, 20)]);
    refused(desk.tournament.pgn(), Problem::NotNow);
    desk.attach(1, 1, WIPE_OUT).unwrap();
    desk.score(1, 2, json!({ "ending": "time", "loser": "black" })).unwrap();
    desk.attach(1, 2, "f5d6").unwrap();

    let pgn = desk.tournament.pgn().unwrap();
    assert!(pgn.contains("[Date \"2026.03.14\"]\n[Round \"1.2\"]\n[Black \"Cleo\"]"), "{pgn}");
    let [first, second] = &Reader::new(pgn.as_bytes()).map(Result::unwrap).collect::<Vec<_>>()[..] else {
        panic!("{pgn}")
    };
    assert_eq!(
        (first.event.as_deref(), first.players[1].name.as_deref()),
        (Some("The \"Open\""), Some("山田"))
    );
    assert_eq!((first.game.transcript().as_str(), second.ending), (WIPE_OUT, Some(Ending::Time)));
    assert_eq!(second.final_result().unwrap().score, Some([0, 64]));
}

#[test]
fn no_cell_of_the_sheet_is_a_formula() {
    let mut desk = Desk::new(json!({ "rounds": 2 }), 0, 1);
    desk.paste("Name\tClub\n=1+1\t@North\nLee, \"Ann\"\t-x\nBob;+1\t\n＝A1\t").unwrap();
    desk.play(&[(1, 2, 60), (3, 4, 40)]);
    let lines = [
        "\u{feff}place,name,club,points,tiebreak,discs",
        "1,'=1+1,'@North,1,60,60",
        "2,Bob;'+1,,1,40,40",
        "3,'＝A1,,0,24,24",
        "4,\"Lee, \"\"Ann\"\"\",'-x,0,4,4\r\n",
    ];
    assert_eq!(desk.tournament.csv(), lines.join("\r\n"));
}

#[test]
fn the_rating_file_asks_for_what_ascii_cannot_hold() {
    let mut desk = Desk::new(json!({ "name": "Spring Open: 2nd day", "rounds": 2 }), 0, 1);
    desk.paste("Ann Lee\nDE LA CRUZ Bob\nZoë Roy\n山田 太郎\nKay, Eve").unwrap();
    desk.play(&[(1, 2, 42), (3, 4, 5)]);
    desk.play(&[(4, 1, 32), (5, 2, 33)]);
    desk.score(2, 2, json!({ "ending": "forfeit", "loser": "white" })).unwrap();
    let mut form = desk.tournament.rating_form();
    assert!(refused(desk.tournament.rating_file(), Problem::DetailsMissing).contains("of Zoë Roy and 山田"));
    assert_eq!((form.players[2].listing.first_name.as_str(), form.players[2].respelled), ("Zoe", true));
    let mut lacks = |form: &_, cause: &str| {
        desk.decide(|tournament, _| tournament.fill_rating_form(form)).unwrap();
        let message = refused(desk.tournament.rating_file(), Problem::DetailsMissing);
        assert!(message.contains(cause), "{message}");
        desk.tournament.rating_form()
    };
    form.players[3].listing.first_name = "Taro".into();
    assert_eq!(lacks(&form, "name of 山田 太郎.").players[3].listing.first_name, "Taro");
    for (index, surname, first_name) in [(2, "Roy", "Zoë"), (3, "Yamada", "Taro")] {
        let listing = &mut form.players[index].listing;
        (listing.surname, listing.first_name) = (surname.into(), first_name.into());
    }
    lacks(&form, "name of Zoë Roy.");
    form.players[2].listing.first_name = "Zoe".into();
    lacks(&form, "three letters");
    for (row, number) in form.players.iter_mut().zip([Some(50_001), Some(50_002), None, Some(50_001)]) {
        (row.listing.country, row.listing.number) = ("fra".into(), number);
    }
    lacks(&form, "Ann Lee and 山田 太郎 have the same");
    (form.players[3].listing.number, form.players[3].listing.rating) = (Some(179), Some(2_100));
    lacks(&form, "country where it was held.");
    (form.header.country, form.header.sender) = ("France".into(), "Ann\nLee".into());
    desk.decide(|tournament, _| tournament.fill_rating_form(&form)).unwrap();

    let expected = "\
%%Tournament: Spring Open: 2nd day
%%Country: France
%%Date: 14/03/2026
%%Sender: Ann Lee

%_%     179, YAMADA, Taro, FRA, 1.5, 91, 2100
%_%   50001, LEE, Ann, FRA, 1.5, 74, 0
%_% +900001, ROY, Zoe, FRA, 1.0, 45, 0
%_%   50002, DE LA CRUZ, Bob, FRA, 0.0, 22, 0

%Round: 1
 50001 (42)>(22)  50002 B
   179 (59)>(05) 900001 W

%Round: 2
   179 (32)=(32)  50001 B
";
    assert_eq!(
        desk.tournament.rating_file().unwrap(),
        ("20260314_Spring_Open_2nd_day.ELO".into(), expected.into())
    );
}
