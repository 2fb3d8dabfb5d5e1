//! What both databases must do alike.

use futures_util::future::join_all;
use outflank_store::{Appended, Entry, Location, MAX_BEAT_GAP, Millis, OpenError, Outage, Store};

pub(crate) const FUTURE_MIGRATION: &str = "INSERT INTO _sqlx_migrations \
    (version, description, success, checksum, execution_time) \
    SELECT 9999, 'later', success, checksum, 0 FROM _sqlx_migrations WHERE version = 1";

pub(crate) fn entry(seq: u32, body: &str) -> Entry {
    Entry { seq, at: 1_800_000_000_000 + Millis::from(seq), body: body.to_owned() }
}

pub(crate) async fn commit(store: &Store, game: &str, seq: u32, due: Option<Millis>) {
    assert_eq!(store.append(game, entry(seq, "{}"), due).await.unwrap(), Appended::Committed);
}

pub(crate) async fn assert_refused_as_newer(location: &Location) {
    let refusal = Store::open(location).await.err().unwrap();
    assert!(matches!(refusal, OpenError::Newer { found: 9999, .. }), "{refusal}");
}

pub(crate) async fn run(location: &Location) {
    let store = Store::open(location).await.unwrap();
    text_stays_text(&store).await;
    one_rival_wins_each_number(&store).await;
    only_the_last_event_sets_the_deadline(&store).await;
    a_deleted_game_leaves_nothing(&store).await;
    events_sent_together_are_all_stored_or_none(&store).await;
    a_silence_is_an_outage(&store).await;
    store.close().await;
    assert!(store.append("closed", entry(1, ""), None).await.is_err());

    let store = Store::open(location).await.unwrap();
    assert_eq!(store.read("text", 0).await.unwrap().len(), 4);
    assert_eq!(store.due(Millis::MAX, 9).await.unwrap(), ["late"]);
    let beat = store.heartbeat(|| 90_000, 2_000).await.unwrap();
    assert_eq!(
        beat.outages,
        [Outage { since: 4_000, until: 20_000 }, Outage { since: 21_000, until: 90_000 }]
    );
    store.close().await;
}

async fn text_stays_text(store: &Store) {
    let bodies = [r#"{"name":"'); DROP TABLE events; --"}"#, "007", "黒 \\ \" \n 🙂", ""];
    let entries: Vec<_> = (1..).zip(bodies).map(|(seq, body)| entry(seq, body)).collect();
    for entry in &entries {
        assert_eq!(store.append("text", entry.clone(), None).await.unwrap(), Appended::Committed);
    }
    assert_eq!(store.read("text", 0).await.unwrap(), entries);
    assert_eq!(store.read("text", 3).await.unwrap(), entries[3..]);
    assert_eq!(store.read("other", 0).await.unwrap(), []);
    // A code may look like a number.
    commit(store, "34E679", 1, None).await;
}

async fn events_sent_together_are_all_stored_or_none(store: &Store) {
    let pair = |new| [(new, entry(1, "next"), None), ("old", entry(1, new), None)];
    assert_eq!(store.append_together(&pair("first")).await.unwrap(), Appended::Committed);
    assert_eq!(store.append_together(&pair("second")).await.unwrap(), Appended::Taken);
    assert_eq!(store.read("old", 0).await.unwrap(), [entry(1, "first")]);
    assert_eq!(store.read("first", 0).await.unwrap(), [entry(1, "next")]);
    assert_eq!(store.read("second", 0).await.unwrap(), []);
}

async fn one_rival_wins_each_number(store: &Store) {
    let attempts: Vec<_> =
        (0..2_400).map(|n| (format!("game {}", n / 3 % 400), entry(1, &n.to_string()))).collect();
    let outcomes =
        join_all(attempts.iter().map(|(game, entry)| store.append(game, entry.clone(), None))).await;
    let mut winners = 0;
    for ((game, entry), outcome) in attempts.iter().zip(outcomes) {
        if outcome.unwrap() == Appended::Committed {
            assert_eq!(store.read(game, 0).await.unwrap(), std::slice::from_ref(entry));
            winners += 1;
        }
    }
    assert_eq!(winners, 400);
}

async fn only_the_last_event_sets_the_deadline(store: &Store) {
    commit(store, "late", 1, Some(10)).await;
    commit(store, "late", 2, Some(300)).await;
    commit(store, "soon", 1, Some(900)).await;
    commit(store, "soon", 2, Some(200)).await;
    assert_eq!(store.append("late", entry(2, "loser"), Some(1)).await.unwrap(), Appended::Taken);
    assert!(store.due(199, 9).await.unwrap().is_empty());
    assert_eq!(store.due(300, 9).await.unwrap(), ["soon", "late"]);
    assert_eq!(store.due(300, 1).await.unwrap(), ["soon"]);
    commit(store, "soon", 3, None).await;
}

async fn a_deleted_game_leaves_nothing(store: &Store) {
    commit(store, "unwanted", 1, Some(1)).await;
    commit(store, "unwanted", 2, Some(2)).await;
    store.delete("unwanted").await.unwrap();
    assert_eq!(store.read("unwanted", 0).await.unwrap(), []);
    assert_eq!(store.due(Millis::MAX, 9).await.unwrap(), ["late"]);
}

async fn a_silence_is_an_outage(store: &Store) {
    let beat = async |at: Millis, known| store.heartbeat(|| at, known).await.unwrap();
    assert!(beat(1_000, 0).await.joined);
    let steady = beat(1_000 + MAX_BEAT_GAP, 0).await;
    assert_eq!((steady.joined, steady.outages), (false, vec![]));
    assert_eq!(beat(20_000, 0).await.outages, [Outage { since: 4_000, until: 20_000 }]);
    assert_eq!(beat(21_000, 4_000).await.outages, []);
}
