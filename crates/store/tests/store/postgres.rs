use std::time::Duration;

use futures_util::future::join_all;
use outflank_store::{Appended, Location, Notice, Outage, Presence, Store};
use tokio::{sync::mpsc::Receiver, time::timeout};

use crate::{
    cluster::Cluster,
    suite::{self, FUTURE_MIGRATION, commit, entry},
};

async fn next(notices: &mut Receiver<Notice>) -> Notice {
    timeout(Duration::from_mins(1), notices.recv()).await.unwrap().unwrap()
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn passes_the_suite() {
    let cluster = Cluster::new();
    let location = Location::Postgres(cluster.url());
    suite::run(&location).await;
    cluster.sql(FUTURE_MIGRATION);
    suite::assert_refused_as_newer(&location).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn servers_share_one_log() {
    let mut cluster = Cluster::new();
    let location = Location::Postgres(cluster.url());
    let (a, b) = tokio::try_join!(Store::open(&location), Store::open(&location)).unwrap();
    groups_in_opposite_orders_do_not_deadlock(&a, &b).await;

    let mut notices = b.notices();
    assert_eq!(next(&mut notices).await, Notice::Missed);
    commit(&a, "news", 1, None).await;
    assert_eq!(next(&mut notices).await, Notice::Event { game: "news".into(), seq: 1 });
    presence_goes_with_its_server(&a, &b, &mut notices).await;

    cluster.stop();
    let (append, beat) = tokio::join!(a.append("news", entry(2, "unheard"), None), a.heartbeat(|| 11_000, 0));
    assert!(append.is_err() && beat.is_err());
    cluster.start();
    // A silence too short to count by itself does count for a server that knows that it was away.
    assert_eq!(a.heartbeat(|| 12_000, 0).await.unwrap().outages, [Outage { since: 10_000, until: 12_000 }]);
    assert_eq!(next(&mut notices).await, Notice::Missed);
    commit(&a, "news", 2, None).await;
    assert_eq!(next(&mut notices).await, Notice::Event { game: "news".into(), seq: 2 });
}

async fn groups_in_opposite_orders_do_not_deadlock(a: &Store, b: &Store) {
    let games: Vec<_> = (0..100).map(|n| n.to_string()).collect();
    for seq in 1..=5 {
        let forwards = join_all(games.iter().map(|game| a.append(game, entry(seq, "a"), Some(1))));
        let backwards = join_all(games.iter().rev().map(|game| b.append(game, entry(seq, "b"), Some(2))));
        let (forwards, backwards) = tokio::join!(forwards, backwards);
        for (first, second) in forwards.into_iter().zip(backwards.into_iter().rev()) {
            assert_ne!(first.unwrap() == Appended::Committed, second.unwrap() == Appended::Committed);
        }
    }
}

async fn presence_goes_with_its_server(a: &Store, b: &Store, notices: &mut Receiver<Notice>) {
    let sockets = Presence { players: [1, 0], spectators: 2 };
    let changed = Notice::Presence { game: "news".into() };
    a.heartbeat(|| 1_000, 0).await.unwrap();
    a.share_presence(&[("news".into(), sockets)]).await.unwrap();
    assert_eq!(next(notices).await, changed);
    assert_eq!(b.presence_elsewhere("news").await.unwrap(), sockets);
    assert_eq!(a.presence_elsewhere("news").await.unwrap(), Presence::default());

    // While one server beats there is no outage, and the silent one is forgotten.
    for second in 2..10 {
        assert_eq!(b.heartbeat(|| second * 1_000, 0).await.unwrap().outages, []);
    }
    assert_eq!(next(notices).await, changed);
    assert_eq!(b.presence_elsewhere("news").await.unwrap(), Presence::default());
    assert!(a.heartbeat(|| 10_000, 0).await.unwrap().joined);
}
