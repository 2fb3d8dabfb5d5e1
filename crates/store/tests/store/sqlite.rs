use std::{fs, path::Path};

use outflank_store::{Appended, Location, LocationError, OpenError, Outage, Store, backup};
use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use tempfile::tempdir;

use crate::suite::{self, FUTURE_MIGRATION, commit, entry};

async fn open(path: &Path) -> Result<Store, OpenError> {
    Store::open(&Location::Sqlite(path.to_owned())).await
}

async fn execute(path: &Path, sql: &'static str) {
    let mut connection =
        SqliteConnectOptions::new().filename(path).create_if_missing(true).connect().await.unwrap();
    sqlx::query(sql).execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

#[tokio::test]
async fn passes_the_suite() {
    let folder = tempdir().unwrap();
    suite::run(&Location::Sqlite(folder.path().join("odd #name %41.db"))).await;
}

#[tokio::test]
async fn even_a_short_restart_is_an_outage() {
    let folder = tempdir().unwrap();
    for (at, outages) in [(1_000, vec![]), (1_200, vec![Outage { since: 1_000, until: 1_200 }])] {
        let store = open(&folder.path().join("games.db")).await.unwrap();
        assert_eq!(store.heartbeat(|| at, 0).await.unwrap().outages, outages);
        store.close().await;
    }
}

#[tokio::test]
async fn files_that_are_not_ours_to_change_are_refused_untouched() {
    let folder = tempdir().unwrap();
    let [newer, foreign, text] = ["newer", "foreign", "text"].map(|name| folder.path().join(name));
    open(&newer).await.unwrap().close().await;
    execute(&newer, FUTURE_MIGRATION).await;
    execute(&foreign, "CREATE TABLE recipes (name TEXT)").await;
    fs::write(&text, "f5d6c3d3c4 ".repeat(100)).unwrap();
    let contents = || [&newer, &foreign, &text].map(|path| fs::read(path).unwrap());
    let before = contents();

    suite::assert_refused_as_newer(&Location::Sqlite(newer.clone())).await;
    assert!(matches!(open(&foreign).await, Err(OpenError::Foreign)));
    assert_eq!(open(&text).await.err().unwrap().to_string(), "file is not a database");
    assert!(contents() == before);
}

#[tokio::test]
async fn a_game_on_a_damaged_page_does_not_fail_those_that_share_its_commit() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("games.db");
    let store = open(&path).await.unwrap();
    for game in 100..400 {
        let body = format!("the first event of {game}{}", " ".repeat(200));
        assert_eq!(
            store.append(&game.to_string(), entry(1, &body), None).await.unwrap(),
            Appended::Committed
        );
    }
    store.close().await;
    let mut bytes = fs::read(&path).unwrap();
    let has_first_game = |page: &[u8]| page.windows(12).any(|text| text == b"event of 100");
    // The table's root began as its only leaf, and may still have that text in its free space.
    let is_leaf = |page: &[u8]| page[0] == 0x0A;
    bytes.chunks_mut(4_096).find(|page| is_leaf(page) && has_first_game(page)).unwrap().fill(0xAA);
    fs::write(&path, bytes).unwrap();

    let store = open(&path).await.unwrap();
    assert!(store.is_sound());
    let (damaged, whole) =
        tokio::join!(store.append("100", entry(2, ""), None), store.append("399", entry(2, ""), None));
    assert!(damaged.unwrap_err().is_damage());
    assert_eq!(whole.unwrap(), Appended::Committed);
    assert!(!store.is_sound());
}

#[tokio::test]
async fn a_backup_never_overwrites_and_never_makes_up_a_database() {
    let folder = tempdir().unwrap();
    let [games, copy, missing] =
        ["games.db", "it's a copy.db", "missing.db"].map(|name| folder.path().join(name));
    let store = open(&games).await.unwrap();
    commit(&store, "A", 1, None).await;
    commit(&store, "A", 2, None).await;
    assert_eq!(backup(&games, &copy).await.unwrap(), 1);
    assert!(matches!(backup(&games, &copy).await, Err(OpenError::Exists(_))));
    assert!(matches!(backup(&games, &games).await, Err(OpenError::Exists(_))));
    assert!(matches!(backup(&missing, &folder.path().join("other")).await, Err(OpenError::File { .. })));
    assert!(!missing.exists());
    assert_eq!(open(&copy).await.unwrap().read("A", 0).await.unwrap(), store.read("A", 0).await.unwrap());
}

#[test]
fn locations_are_read_as_people_write_them_and_hide_passwords() {
    for text in ["games.db", "sqlite:games.db", "sqlite://games.db"] {
        assert_eq!(text.parse(), Ok(Location::Sqlite("games.db".into())));
    }
    let shared: Location = "postgresql://club:hunter2@db.example:5433/games".parse().unwrap();
    assert_eq!(format!("{shared} {shared:?}"), ["postgres://db.example:5433/games"; 2].join(" "));
    assert_eq!(
        "mysql://club:hunter2@db.example".parse::<Location>(),
        Err(LocationError::Scheme("mysql".into()))
    );
    assert_eq!("".parse::<Location>(), Err(LocationError::Empty));
}
