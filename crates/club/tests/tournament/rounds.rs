use std::collections::HashSet;

use outflank_club::tournament::{Actor, PairingRequest, Problem};
use serde_json::json;

use crate::support::*;

fn play_to_the_end(desk: &mut Desk) {
    while !desk.tournament.is_finished() {
        desk.pair(json!({})).unwrap();
        desk.score_at_random();
    }
}

fn pairs(desk: &Desk) -> Vec<(u32, u32)> {
    let tables = desk.tournament.rounds().iter().flat_map(|round| &round.tables);
    tables.map(|table| (table.black, table.white)).collect()
}

#[test]
fn a_round_robin_has_every_pair_once_with_even_colours_and_then_the_return_games() {
    for size in 2..=13 {
        let mut desk = Desk::new(json!({ "system": "round_robin" }), size, size as u64);
        play_to_the_end(&mut desk);
        let first = pairs(&desk);
        let met: HashSet<_> =
            first.iter().map(|&(black, white)| (black.min(white), black.max(white))).collect();
        assert_eq!([first.len(), met.len()], [size * (size - 1) / 2; 2]);
        for id in desk.present() {
            let blacks = first.iter().filter(|pair| pair.0 == id).count();
            assert!((2 * blacks).abs_diff(size - 1) <= 1, "{blacks} blacks among {size}");
            assert_eq!(
                desk.tournament.rounds().iter().filter(|round| round.bye == Some(id)).count(),
                size % 2
            );
        }
        assert!(refused(desk.pair(json!({})), Problem::NotNow).contains("return games"));

        desk.configure(json!({ "double": true })).unwrap();
        play_to_the_end(&mut desk);
        let swapped: Vec<_> = first.iter().map(|&(black, white)| (white, black)).collect();
        assert_eq!(pairs(&desk)[first.len()..], swapped);
    }
}

#[test]
fn a_small_swiss_is_a_round_robin_until_it_outgrows_the_schedule() {
    for (players, rounds, planned) in
        [(4, 3, Some(3)), (5, 3, None), (6, 7, Some(5)), (8, 7, Some(7)), (9, 8, None)]
    {
        let tournament = Desk::new(json!({ "rounds": rounds }), players, 1).tournament;
        assert_eq!(
            (tournament.is_round_robin(), tournament.planned_rounds()),
            (planned.is_some(), planned.unwrap_or(rounds))
        );
    }
    let mut desk = Desk::new(json!({ "rounds": 6 }), 5, 1);
    for (late, is_round_robin) in [("Ann", true), ("Bob", false)] {
        desk.pair(json!({})).unwrap();
        desk.score_at_random();
        desk.paste(late).unwrap();
        desk.pair(json!({})).unwrap();
        assert_eq!((desk.last().tables.len(), desk.tournament.is_round_robin()), (3, is_round_robin));
        desk.score_at_random();
    }
    play_to_the_end(&mut desk);
    assert_eq!(desk.paired(), 6);
}

#[test]
fn a_round_robin_keeps_a_leaver_s_place_and_has_none_for_a_newcomer() {
    let mut desk = Desk::new(json!({ "system": "round_robin" }), 4, 1);
    desk.play(&[(1, 2, 40), (3, 4, 40)]);
    assert!(refused(desk.paste("Ann"), Problem::NotNow).contains("Change the system to Swiss"));
    refused(desk.pair(json!({ "force": [{ "black": 1, "white": 3 }] })), Problem::NoPairing);
    desk.withdraw(4);
    desk.pair(json!({})).unwrap();
    assert_eq!(desk.last().open_tables().count(), 1);
    desk.score_at_random();
    desk.configure(json!({ "system": "swiss" })).unwrap();
    desk.paste("Ann").unwrap();
    desk.pair(json!({})).unwrap();
    assert_eq!(desk.last().open_tables().count(), 2);
    refused(desk.configure(json!({ "system": "round_robin" })), Problem::NotNow);
}

#[test]
fn a_round_robin_that_becomes_a_swiss_keeps_its_length() {
    let mut desk = Desk::new(json!({ "system": "round_robin" }), 12, 1);
    for _ in 0..6 {
        desk.pair(json!({})).unwrap();
        desk.score_at_random();
    }
    refused(desk.configure(json!({ "system": "swiss", "rounds": 5 })), Problem::NotNow);
    desk.configure(json!({ "system": "swiss" })).unwrap();
    desk.paste("Ann").unwrap();
    let tournament = &desk.tournament;
    assert_eq!(
        (tournament.planned_rounds(), tournament.brightwell(), tournament.is_finished()),
        (11, 6, false)
    );
}

#[test]
fn a_small_swiss_goes_on_when_players_come_after_its_schedule() {
    let mut desk = Desk::new(json!({}), 4, 1);
    play_to_the_end(&mut desk);
    assert_eq!(desk.paired(), 3);
    desk.paste("Ann\nBob").unwrap();
    refused(desk.configure(json!({ "system": "round_robin" })), Problem::NotNow);
    play_to_the_end(&mut desk);
    assert_eq!((desk.paired(), desk.last().tables.len()), (5, 3));
}

#[test]
fn round_one_is_drawn_by_lot() {
    let first = |seed| {
        let mut desk = Desk::new(json!({}), 4, seed);
        desk.pair(json!({})).unwrap();
        pairs(&desk)[0]
    };
    assert_eq!((0..200).map(first).collect::<HashSet<_>>().len(), 4 * 3);
}

#[test]
fn a_round_waits_for_its_results_and_is_paired_once() {
    let mut desk = Desk::new(json!({ "rounds": 3 }), 7, 1);
    desk.pair(json!({ "round": 1 })).unwrap();
    desk.score(1, 2, json!({ "black": 33, "white": 31 })).unwrap();
    let before = desk.tournament.clone();
    desk.pair(json!({ "round": 1 })).unwrap();
    let message = refused(desk.pair(json!({})), Problem::ResultsMissing);
    assert_eq!(message, "Round 1 still lacks the results of tables 1 and 3.");
    refused(desk.pair(json!({ "round": 3 })), Problem::NotFound);
    refused(desk.configure(json!({ "stopped": true })), Problem::ResultsMissing);
    assert_eq!(desk.tournament, before);
    refused(Desk::new(json!({}), 1, 1).pair(json!({})), Problem::NoPairing);
}

#[test]
fn a_round_is_redone_only_until_it_has_begun() {
    let mut desk = Desk::new(json!({ "rounds": 3 }), 7, 1);
    desk.pair(json!({})).unwrap();
    let forced = request(json!({ "force": [{ "black": 6, "white": 2 }], "bye": 4 }));
    desk.decide(|tournament, rng| tournament.pair_again(1, &forced, rng)).unwrap();
    assert!(pairs(&desk).contains(&(6, 2)));
    assert_eq!((desk.paired(), desk.last().bye), (1, Some(4)));
    let stale = json!({ "black": 33, "white": 31, "players": { "black": 2, "white": 6 } });
    refused(desk.score(1, 1, stale), Problem::NotNow);

    desk.attach(1, 1, WIPE_OUT).unwrap();
    refused(desk.tournament.pair_again(1, &PairingRequest::default(), &mut desk.rng), Problem::NotNow);
    refused(desk.tournament.unpair(1), Problem::NotNow);
    desk.score(1, 1, json!({ "clear": true })).unwrap();
    desk.decide(|tournament, _| tournament.unpair(1)).unwrap();
    assert_eq!((desk.paired(), desk.replayed()), (0, desk.tournament));
}

#[test]
fn a_late_player_meets_the_bye_s_holder_and_the_other_tables_stay() {
    let mut desk = Desk::new(json!({ "rounds": 3 }), 9, 1);
    desk.pair(json!({})).unwrap();
    desk.score(1, 2, json!({ "black": 33, "white": 31 })).unwrap();
    desk.paste("Ann\nBob").unwrap();
    let before = desk.last().clone();
    let mut pair_late = |id, seen| desk.decide(|tournament, rng| tournament.pair_late(1, id, seen, rng));
    refused(pair_late(before.bye.unwrap(), None), Problem::NoPairing);
    refused(pair_late(10, Some(before.tables[0].black)), Problem::NotNow);
    pair_late(10, before.bye).unwrap();
    refused(pair_late(11, None), Problem::NoPairing);
    let ((black, white), holder) = (pairs(&desk)[4], before.bye.unwrap());
    assert_eq!((black.min(white), black.max(white), desk.line(holder).0), (holder, 10, 0.0));
    assert_eq!((&desk.last().tables[..4], desk.last().bye), (&before.tables[..], None));
    assert_eq!(desk.replayed(), desk.tournament);
    desk.score_at_random();
    refused(desk.tournament.pair_late(1, 11, None, &mut desk.rng), Problem::NotNow);
    assert!(desk.tournament.pair_late(1, 10, before.bye, &mut desk.rng).unwrap().is_none());
}

#[test]
fn a_late_player_does_not_meet_the_bye_s_holder_again() {
    let mut desk = Desk::new(json!({ "rounds": 3 }), 6, 1);
    desk.play(&[(1, 2, 40), (3, 4, 40), (5, 6, 40)]);
    desk.withdraw(1);
    desk.pair(json!({ "bye": 2 })).unwrap();
    desk.change(Actor::Organiser, 1, json!({ "playing": true })).unwrap();
    let message = refused(desk.tournament.pair_late(2, 1, Some(2), &mut desk.rng), Problem::NoPairing);
    assert!(message.contains("P1 has already met"), "{message}");
}

#[test]
fn a_round_robin_goes_on_after_a_late_player_has_taken_the_bye_s_place() {
    for round in 1..=5 {
        let mut desk = Desk::new(json!({ "system": "round_robin", "double": true }), 5, 1);
        for _ in 1..round {
            desk.pair(json!({})).unwrap();
            desk.score_at_random();
        }
        desk.pair(json!({})).unwrap();
        desk.paste("Ann").unwrap();
        desk.decide(|tournament, rng| tournament.pair_late(round, 6, None, rng)).unwrap();
        desk.score_at_random();
        play_to_the_end(&mut desk);
        assert_eq!(pairs(&desk).into_iter().collect::<HashSet<_>>().len(), 31 - round as usize);
    }
}

#[test]
fn what_cannot_be_paired_is_explained() {
    let mut desk = Desk::new(json!({ "rounds": 2 }), 3, 1);
    desk.play(&[(1, 2, 40)]);
    desk.configure(json!({ "rounds": 9 })).unwrap();
    let pair = |black, white| json!({ "black": black, "white": white });
    for (request, problem, cause) in [
        (json!({ "force": [pair(1, 2)] }), Problem::NoPairing, "P1 has already had Black against P2"),
        (json!({ "force": [pair(1, 1)] }), Problem::Invalid, "P1 is forced into this round more than once"),
        (json!({ "force": [pair(1, 9)] }), Problem::NotFound, "no player number 9"),
        (json!({ "bye": 3 }), Problem::NoPairing, "P3 has already had a bye"),
        (json!({ "force": [pair(2, 1)] }), Problem::NoPairing, "Remove a forced pair"),
    ] {
        let message = refused(desk.pair(request), problem);
        assert!(message.contains(cause), "{message}");
    }
    desk.play(&[(2, 3, 40)]);
    desk.play(&[(3, 1, 40)]);
    assert!(
        refused(desk.pair(json!({})), Problem::NoPairing).contains("has had a bye. Add or withdraw a player")
    );
    desk.withdraw(3);
    desk.play(&[(2, 1, 40)]);
    let message = refused(desk.pair(json!({})), Problem::NoPairing);
    assert!(message.contains("P1") && message.contains("same colours"), "{message}");
    desk.configure(json!({ "stopped": true })).unwrap();
    assert!(desk.tournament.is_finished());
    refused(desk.enter(Actor::Visitor, json!({ "name": "Ann" })), Problem::Forbidden);
}

#[test]
fn each_round_draws_an_opening_that_has_not_been_played() {
    let mut desk = Desk::new(json!({ "rounds": 4, "openings": "f5d6\nf5f6\nF5 F4\n" }), 9, 1);
    play_to_the_end(&mut desk);
    let mut drawn: Vec<_> =
        desk.tournament.rounds().iter().map(|round| round.opening.clone().unwrap().moves).collect();
    drawn[..3].sort();
    assert_eq!(drawn[..3], ["f5d6", "f5f4", "f5f6"]);

    let mut desk = Desk::new(json!({ "start": "balanced", "venue": "online", "rated": true }), 2, 1);
    desk.pair(json!({})).unwrap();
    assert!(outflank_engine::balanced_starts().contains(&desk.last().opening.as_ref().unwrap().game()));
    assert!(
        refused(desk.configure(json!({ "openings": "f5d6" })), Problem::Invalid).contains("Turn rating off")
    );
    assert!(
        refused(desk.configure(json!({ "openings": "f5d6\nf5a1" })), Problem::Invalid).contains("line 2")
    );
    assert!(
        refused(desk.configure(json!({ "openings": WIPE_OUT })), Problem::Invalid).contains("finished game")
    );
    refused(desk.configure(json!({ "start": "own", "rated": false })), Problem::Invalid);
}
