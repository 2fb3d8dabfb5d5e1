use outflank_club::tournament::{Actor, Event, Member, Problem};
use outflank_room::TokenHash;
use serde_json::json;

use crate::support::*;

#[test]
fn a_name_is_taken_whatever_its_case_width_or_spacing() {
    let mut desk = Desk::new(json!({}), 0, 1);
    desk.paste("Zoë Strauß\n山田 太郎").unwrap();
    for name in ["zoë strauß", "ZOE\u{308}  STRAUSS", "Ｚｏë Strauß", "Zoë\u{200b} Strauß", "山田太郎"]
    {
        refused(desk.enter(Actor::Visitor, json!({ "name": name })), Problem::NameTaken);
    }
    refused(desk.change(Actor::Organiser, 2, json!({ "name": "ZOË STRAUSS" })), Problem::NameTaken);
    for name in ["", " \u{200b}", "a\u{202e}b", "a\0b", &"x".repeat(41)] {
        refused(desk.enter(Actor::Visitor, json!({ "name": name })), Problem::Invalid);
    }
    assert!(refused(desk.paste("Ann\nBob\nann"), Problem::NameTaken).contains("“Ann” is in the list twice"));
    desk.change(Actor::Organiser, 1, json!({ "name": "ZOË Strauß" })).unwrap();
    assert_eq!(desk.names(), ["ZOË Strauß", "山田 太郎"]);
}

#[test]
fn the_field_ends_at_its_limit() {
    let mut desk = Desk::new(json!({}), 0, 1);
    let names = |count| (0..count).map(|number| format!("P{number}")).collect::<Vec<_>>().join("\n");
    refused(desk.paste(&names(513)), Problem::Full);
    desk.paste(&names(512)).unwrap();
    assert!(refused(desk.enter(Actor::Organiser, json!({ "name": "Ann" })), Problem::Full).contains("512"));
    desk.configure(json!({ "system": "round_robin" })).unwrap();
    assert!(refused(desk.pair(json!({})), Problem::Full).contains("64"));
}

#[test]
fn players_join_and_leave_by_themselves_and_do_nothing_else() {
    let mut desk = Desk::new(json!({ "venue": "online" }), 3, 1);
    refused(desk.enter(Actor::Visitor, json!({ "bot": 3 })), Problem::Forbidden);
    refused(desk.change(Actor::Entrant(1), 2, json!({ "playing": false })), Problem::Forbidden);
    refused(desk.change(Actor::Entrant(1), 1, json!({ "name": "Ann" })), Problem::Forbidden);
    desk.change(Actor::Entrant(3), 3, json!({ "playing": false })).unwrap();
    desk.enter(Actor::Visitor, json!({ "name": "P3" })).unwrap();
    assert_eq!(desk.present(), [1, 2, 4]);

    desk.pair(json!({})).unwrap();
    desk.change(Actor::Entrant(1), 1, json!({ "playing": false })).unwrap();
    refused(desk.change(Actor::Entrant(1), 1, json!({ "playing": true })), Problem::Forbidden);
    refused(desk.enter(Actor::Visitor, json!({ "name": "Ann" })), Problem::Forbidden);
    desk.configure(json!({ "admission": "always" })).unwrap();
    desk.enter(Actor::Visitor, json!({ "name": "Ann" })).unwrap();
    assert_eq!((desk.present(), desk.names().len()), (vec![2, 4, 5], 4));
}

#[test]
fn a_listed_player_is_paired_online_once_they_have_picked_their_name() {
    let mut desk = Desk::new(json!({}), 0, 1);
    desk.paste("Ann\nBob\nCleo").unwrap();
    desk.configure(json!({ "venue": "online" })).unwrap();
    assert!(refused(desk.pair(json!({})), Problem::NoPairing).contains("pick their name"));
    for (actor, advice) in [(Actor::Visitor, "pick your name"), (Actor::Organiser, "Add an initial")] {
        assert!(refused(desk.enter(actor, json!({ "name": "ann" })), Problem::NameTaken).contains(advice));
    }
    let mut take = |actor, id, token| {
        desk.decide(|tournament, _| tournament.hand_over(actor, id, TokenHash::of(token), None))
    };
    take(Actor::Visitor, 1, "first").unwrap();
    take(Actor::Visitor, 1, "first").unwrap();
    refused(take(Actor::Visitor, 1, "second"), Problem::Forbidden);
    refused(take(Actor::Visitor, 2, "first"), Problem::Invalid);
    take(Actor::Organiser, 1, "second").unwrap();
    take(Actor::Visitor, 3, "third").unwrap();
    assert_eq!(desk.present(), [1, 3]);
    assert_eq!(desk.tournament.actor(Some(TokenHash::of("second"))), Ok(Actor::Entrant(1)));
    refused(desk.tournament.actor(Some(TokenHash::of("first"))), Problem::Forbidden);
}

#[test]
fn bots_play_only_online() {
    let mut desk = Desk::new(json!({}), 0, 1);
    refused(desk.enter(Actor::Organiser, json!({ "bot": 3 })), Problem::Invalid);
    desk.configure(json!({ "venue": "online" })).unwrap();
    refused(desk.enter(Actor::Organiser, json!({ "bot": 11 })), Problem::Invalid);
    desk.enter(Actor::Organiser, json!({ "bot": 3 })).unwrap();
    assert_eq!(desk.names(), ["Otter"]);
    refused(desk.configure(json!({ "venue": "board" })), Problem::NotNow);
}

#[test]
fn erasing_a_member_leaves_nothing_of_them_and_the_same_tournament() {
    let mut desk = Desk::new(json!({ "venue": "online" }), 1, 1);
    let member = Some(Member { id: 7, has_account: true });
    let entry = request(json!({ "name": "Secret one", "club": "Secret club" }));
    desk.decide(|tournament, rng| tournament.enter(Actor::Visitor, &entry, TokenHash::of("a"), member, rng))
        .unwrap();
    desk.withdraw(2);
    desk.paste("Name,Surname\nSecret two,Secret\nBob,Roy").unwrap();
    desk.decide(|tournament, _| tournament.hand_over(Actor::Visitor, 3, TokenHash::of("b"), member)).unwrap();
    desk.play(&[(1, 3, 40)]);
    let mut form = desk.tournament.rating_form();
    form.players[1].listing.first_name = "Secret name".into();
    desk.decide(|tournament, _| tournament.fill_rating_form(&form)).unwrap();
    desk.decide(|tournament, _| tournament.forget(3)).unwrap();

    let (times, mut events): (Vec<_>, Vec<_>) = desk.log.drain(..).unzip();
    Event::erase(&mut events, 7);
    assert!(!json!(events).to_string().contains("Secret"));
    desk.log = times.into_iter().zip(events).collect();
    assert_eq!(desk.replayed(), desk.tournament);
}
