//! Importing, exploring and studies, through the real program.

mod importing;
mod played;
mod studies;

use crate::{cluster::Cluster, support::Server};

/// A server, and the `--database` that reaches its games from its folder.
struct Site {
    server: Server,
    database: String,
    _cluster: Option<Cluster>,
}

impl Site {
    fn on_sqlite() -> Site {
        Site { server: Server::start(&[]), database: "games.db".into(), _cluster: None }
    }

    fn on_postgres() -> Site {
        let cluster = Cluster::new();
        let database = cluster.url();
        Site { server: Server::start(&["--database", &database]), database, _cluster: Some(cluster) }
    }
}

/// Makes a test for each database from an `async fn(Site)`.
macro_rules! on_both {
    ($($name:ident),* $(,)?) => {$(
        mod $name {
            #[tokio::test]
            async fn on_sqlite() {
                super::$name(super::Site::on_sqlite()).await;
            }

            #[tokio::test]
            #[ignore = "needs PostgreSQL"]
            async fn on_postgres() {
                super::$name(super::Site::on_postgres()).await;
            }
        }
    )*};
}

use on_both;
