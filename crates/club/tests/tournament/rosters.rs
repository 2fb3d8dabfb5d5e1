use outflank_club::tournament::{Listing, Problem};
use serde_json::json;

use crate::support::*;

fn pasted(text: &str) -> Desk {
    let mut desk = Desk::new(json!({}), 0, 1);
    desk.paste(text).unwrap_or_else(|refusal| panic!("{text:?}: {refusal}"));
    desk
}

#[test]
fn lists_are_read_as_people_type_and_copy_them() {
    for text in [
        "Ann Lee\nBob\nCleo",
        "\u{feff}  Ann\u{a0}Lee \r\n\r\nBob\r\nCleo\r\n",
        "Ann Lee\rBob\rCleo",
        "1. Ann Lee\n2) Bob\n3.Cleo",
        "- Ann Lee\n• Bob\n* Cleo",
        "Ann Lee, Bob, Cleo",
        "Ann Lee、Bob，Cleo",
        "Ann Lee; Bob; Cleo;",
        "Ann Lee,\nBob,\nCleo",
        "1\tAnn Lee\t\n2\tBob\t\n3\tCleo\t",
        "Name\nAnn Lee\nBob\nCleo",
        "```csv\nName,Paid\n---\n\"Ann\nLee\",5\nBob,5\nCleo,5\nTotal,15\n```",
        "Club night\n\nNo.;Player;Paid\n1;Ann Lee;yes\n;;\n2;\"Bob\";no\n3;Cleo",
        "Last name\tFirst name\nLee\tAnn\n\tBob\n\tCleo",
        "Nom,Prénom\nLee,Ann\nBob,\nNom,Prénom\nCleo,",
    ] {
        assert_eq!(pasted(text).names(), ["Ann Lee", "Bob", "Cleo"], "{text:?}");
    }
    assert_eq!(
        pasted("Lee, Ann\n2Pac\n3.14\n\"Bob\nPlayer").names(),
        ["Lee, Ann", "2Pac", "3.14", "Bob", "Player"]
    );
    assert_eq!(pasted("\"Lee, Ann\"").names(), ["Lee, Ann"]);
    assert_eq!(pasted("姓\t名\n山田\t太郎").names(), ["山田 太郎"]);
}

#[test]
fn a_table_brings_clubs_and_what_the_federation_needs() {
    let desk =
        pasted("WOF ID,Surname,First name,Country,Rating,Club\n50001,Lee,Ann,GBR,1850,North\n,Roy,Bob,FRA,,");
    let [ann, bob] = [1, 2].map(|id| desk.tournament.entrant(id).unwrap());
    let [surname, first_name, country] = ["Lee", "Ann", "GBR"].map(String::from);
    assert_eq!(
        ann.listing,
        Listing { number: Some(50_001), surname, first_name, country, rating: Some(1_850) }
    );
    assert_eq!(
        (ann.club.as_deref(), bob.club.as_deref(), bob.listing.number),
        (Some("North"), Some("FRA"), None)
    );
}

#[test]
fn a_line_of_the_federation_s_list_brings_its_number_and_country() {
    for start in ["  ", "4. ", "- ", "– 4) ", "4 ", "4\t", "Name\n• "] {
        let desk = pasted(&format!("{start}1234 LEE Ann {{GBR}}\n5. ROY Bob {{FRA}}"));
        let Listing { number, country, .. } = &desk.tournament.entrant(1).unwrap().listing;
        assert_eq!(
            (desk.names(), *number, country.as_str()),
            (vec!["LEE Ann", "ROY Bob"], Some(1_234), "GBR")
        );
    }
}

#[test]
fn a_rating_is_read_as_spreadsheets_write_it() {
    for text in ["1850", "1,850", "1.850", "1\u{a0}850", "1850.0", "1 850,00", "１８５０"] {
        let desk = pasted(&format!("Name\tRating\nAnn\t{text}"));
        assert_eq!(desk.tournament.entrant(1).unwrap().listing.rating, Some(1_850), "{text}");
    }
}

#[test]
fn what_is_unclear_is_named_and_nobody_is_entered() {
    for (text, cause) in [
        ("Ann\nBob\tNorth", "Line 2 has several columns"),
        ("Ann,Lee,North\nBob,Roy,South", "Line 1 has several columns"),
        ("Name,Club\nLee, Ann,North", "Line 2 has more columns"),
        ("Name;Rating\nAnn;18,5", "Line 2: “18,5” is not a whole number"),
        ("Club,Rating\nNorth,1850", "Line 1 has several columns"),
        ("Name;Club\nAnn;North\n\n;South", "Line 4: Type a name."),
        ("Ann, Bob", "Are “Ann” and “Bob” two players or one?"),
        (" \n", "Type a name."),
    ] {
        let mut desk = Desk::new(json!({}), 0, 1);
        let message = refused(desk.paste(text), Problem::Invalid);
        assert!(message.contains(cause) && desk.names().is_empty(), "{message}");
    }
}
