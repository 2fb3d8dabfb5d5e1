//! The PostgreSQL set-ups that hosts bring, and the secrets in their URLs.

use std::{
    fs,
    net::{TcpListener, TcpStream},
    os::unix::fs::PermissionsExt,
    process::{Child, Command, Stdio},
};

use serde_json::json;
use tempfile::TempDir;

use crate::{cluster::Cluster, operations::failure, sqlite_file::other_ledger, support::*};

fn refusal(url: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    failure(outflank().current_dir(&folder).args(["serve", "--listen", "0", "--database", url]))
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn another_program_s_database_gains_nothing() {
    let cluster = Cluster::new();
    let ledger = |version| format!("{}, '\\x00'::bytea AS checksum", other_ledger(version));
    for sql in ["CREATE TABLE recipes (name TEXT)".into(), ledger(1), ledger(20_240_101_120_000)] {
        cluster.sql(&format!("DROP SCHEMA public CASCADE; CREATE SCHEMA public; {sql}"));
        let message = refusal(&cluster.url());
        assert!(message.contains("not an Outflank database"), "{message}");
        assert_eq!(cluster.sql("SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"), "1");
    }

    // A schema of our own is welcome, and stays ours whatever is added to it.
    cluster.sql("CREATE SCHEMA games");
    let url = format!("{}&options=-c%20search_path%3Dgames", cluster.url());
    let mut server = Server::start(&["--database", &url]);
    let seat = server.create(json!({ "opponent": "local" })).await;
    cluster.sql("CREATE TABLE games.notes (text TEXT)");
    server.restart(&["--database", &url]);
    server.play(&seat, 1, "f5").await.ok();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn a_database_that_cannot_hold_every_name_is_refused_unless_it_has_games() {
    let cluster = Cluster::new();
    cluster.sql("CREATE DATABASE western ENCODING LATIN1 TEMPLATE template0");
    let western = cluster.url().replace("/postgres?", "/western?");
    let message = refusal(&western);
    assert!(message.contains("LATIN1") && message.contains("UTF8"), "{message}");

    let seat = Server::start(&["--database", &cluster.url()]).create(json!({ "opponent": "local" })).await;
    let dump = Command::new("pg_dump").arg(cluster.url()).output().unwrap().stdout;
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, dump).unwrap();
    assert!(
        Command::new("psql")
            .args(["-Xq", &western, "-f"])
            .arg(file.path())
            .output()
            .unwrap()
            .status
            .success()
    );
    let server = Server::start(&["--database", &western]);
    assert!(server.log().contains("its encoding is LATIN1"));
    server.play(&seat, 1, "f5").await.ok();
    server
        .post("/api/games", json!({ "opponent": "friend", "name": "黒" }))
        .await
        .refused(503, "unavailable");
    assert!(server.log().contains("has no equivalent in encoding"));
    server.get("/healthz").await.ok();
}

#[tokio::test]
#[ignore = "needs PostgreSQL"]
async fn moves_that_fail_while_heartbeats_succeed_are_logged_and_fail_the_health_check() {
    let cluster = Cluster::new();
    let server = Server::start(&["--database", &cluster.url()]);
    let seat = server.create(json!({ "opponent": "local" })).await;
    cluster.sql("ALTER TABLE events ADD CONSTRAINT frozen CHECK (false) NOT VALID");
    eventually(async || {
        server.play(&seat, 1, "f5").await.refused(503, "unavailable");
        server.get("/healthz").await.status == 503
    })
    .await;
    assert!(server.log().contains("frozen"));
    cluster.sql("ALTER TABLE events DROP CONSTRAINT frozen");
    server.play(&seat, 1, "f5").await.ok();
    server.get("/healthz").await.ok();
}

#[test]
fn no_way_of_writing_a_secret_gets_it_printed() {
    let folder = tempfile::tempdir().unwrap();
    let passwords = folder.path().join(".pgpass");
    fs::write(&passwords, "hunter2\n").unwrap();
    fs::set_permissions(&passwords, fs::Permissions::from_mode(0o600)).unwrap();
    // Every URL leads to a socket in this folder, where nobody listens.
    let host = format!("host={}", folder.path().display());
    let cases = [
        (
            format!("postgres:///games?{host}&sslpassword=hunter2"),
            "parameter 2 of the database's URL is ignored",
        ),
        (format!("postgres:///games?{host}&password=a&hunter2"), "parameter 3"),
        (format!("postgres:///games?{host}&sslmode=require;password=hunter2"), "unknown value for"),
        (format!("postgres:///games&password=hunter2?{host}"), "put ? before"),
        (format!("postgres://club:1/hunter2@localhost/games?{host}"), "%2F"),
        (format!("postgres://club:a@hunter2/b@localhost/games?{host}"), "%40"),
        (format!("postgres:///games?{host}"), "cannot use the database"),
        ("postgres:/club:hunter2@localhost/games".into(), "write it as postgres://"),
        ("club:hunter2@localhost/games?from=https://".into(), "write it as postgres://"),
        ("club:hunter2@localhost/games".into(), "write it as postgres://"),
        (format!("{host} password=hunter2"), "write it as postgres://"),
    ];
    for (url, expected) in cases {
        let mut serve = outflank();
        serve.args(["serve", "--listen=0", "--log-level=trace"]).current_dir(&folder);
        let message = failure(serve.env("HOME", folder.path()).env("OUTFLANK_DATABASE", &url));
        assert!(message.contains(expected) && !message.contains("hunter2"), "{url}\n{message}");
    }
}

/// A `PgBouncer` on loopback with its default settings, which offers TLS as `localhost`.
struct Pooler {
    process: Child,
    port: u16,
    folder: TempDir,
}

impl Pooler {
    async fn start(cluster: &Cluster) -> Pooler {
        let folder = tempfile::tempdir_in("/tmp").unwrap();
        for name in ["own", "other"] {
            let request = format!(
                "req -x509 -newkey rsa:2048 -nodes -subj /CN={name} -keyout {name}.key -out {name}.crt \
                 -addext basicConstraints=critical,CA:FALSE -addext subjectAltName=DNS:localhost"
            );
            let made =
                Command::new("openssl").args(request.split(' ')).current_dir(&folder).output().unwrap();
            assert!(made.status.success(), "{}", String::from_utf8_lossy(&made.stderr));
        }
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let settings = format!(
            "[databases]\npostgres = host={} user=outflank\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n\
             client_tls_sslmode = allow\nclient_tls_key_file = own.key\nclient_tls_cert_file = own.crt\n",
            cluster.sql("SHOW unix_socket_directories"),
        );
        fs::write(folder.path().join("pgbouncer.ini"), settings).unwrap();
        let mut pgbouncer = Command::new("pgbouncer");
        pgbouncer.arg("pgbouncer.ini").current_dir(&folder).stderr(Stdio::null());
        // Like PostgreSQL, it refuses to run as root.
        if rustix::process::geteuid().is_root() {
            assert!(
                Command::new("chown").args(["-R", "nobody"]).arg(folder.path()).status().unwrap().success()
            );
            pgbouncer.args(["--user", "nobody"]);
        }
        let pooler = Pooler { process: pgbouncer.spawn().unwrap(), port, folder };
        eventually(async || TcpStream::connect(("127.0.0.1", port)).is_ok()).await;
        pooler
    }

    fn url(&self, host: &str, parameters: &str) -> String {
        format!("postgres://outflank@{host}:{}/postgres?{parameters}", self.port)
    }
}

impl Drop for Pooler {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

#[tokio::test]
#[ignore = "needs PgBouncer"]
async fn two_servers_play_through_pgbouncer() {
    let cluster = Cluster::new();
    let pooler = Pooler::start(&cluster).await;
    let [a, b] =
        [(); 2].map(|()| Server::start(&["--database", &pooler.url("127.0.0.1", "sslmode=disable")]));
    let seats = a.friends(json!({})).await;
    let mut socket = b.attend(&seats[1]).await;
    a.play_out(&seats, &WIPE_OUT).await;
    assert_eq!(socket.until(|state| state["status"] == "over").await["result"], json!([64, 0]));
}

#[tokio::test]
#[ignore = "needs PgBouncer"]
async fn a_certificate_is_verified_or_the_log_says_that_it_is_not() {
    let cluster = Cluster::new();
    let pooler = Pooler::start(&cluster).await;
    let url = |host, mode: &str, root: &str| {
        pooler.url(host, &format!("sslmode={mode}&sslrootcert={}/{root}.crt", pooler.folder.path().display()))
    };
    let warns = |url: &str| Server::start(&["--database", url]).log().contains("identity is not verified");
    assert!(warns(&pooler.url("localhost", "sslmode=require")));
    assert!(!warns(&url("localhost", "verify-full", "own")));
    assert!(!warns(&url("127.0.0.1", "require", "own")));
    for wrong in [
        url("localhost", "require", "other"),
        url("localhost", "verify-full", "other"),
        url("127.0.0.1", "verify-full", "own"),
    ] {
        assert!(refusal(&wrong).contains("invalid peer certificate"), "{wrong}");
    }
}
