//! Times profiles and the leaderboard of a large site, on a server of its own on loopback.
//!
//! It fills the lists that those pages read, as a server would have derived them. It writes no logs of moves.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use anyhow::ensure;
use clap::value_parser;
use outflank_club::players::{Name, PROVISIONAL_ABOVE, Rating};
use outflank_room::{Ending, Finish, ListedSeat, Listing, Opponent, Status, TimeControl};
use outflank_rules::{ByColor, Color, Game, Outcome};
use outflank_store::{Location, Store};
use rand::{RngExt, SeedableRng, rngs::SmallRng, seq::IteratorRandom};
use sqlx::{
    AssertSqlSafe, Connection, Executor, PgConnection, SqliteConnection, sqlite::SqliteConnectOptions,
};

use crate::{load::percentiles, server::Server};

const ROWS_AT_ONCE: usize = 2_000;
const FIRST_GAME_AT: i64 = 1_700_000_000_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Accounts
    #[arg(long, default_value_t = 100_000, value_parser = value_parser!(u32).range(2..=1_000_000))]
    players: u32,
    /// Rated games. A few players have very many, as on a real site
    #[arg(long, default_value_t = 1_000_000, value_parser = value_parser!(u32).range(1..=10_000_000))]
    games: u32,
    /// Requests to time for each route, one after the other
    #[arg(long, default_value_t = 2_000, value_parser = value_parser!(u32).range(1..=100_000))]
    requests: u32,
    /// An empty SQLite file or postgres:// URL to fill [default: a temporary file in the current folder]
    #[arg(long)]
    database: Option<String>,
    /// The outflank program [default: the one beside this one]
    #[arg(long)]
    server: Option<PathBuf>,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let folder = tempfile::Builder::new().prefix("outflank-players-").tempdir_in(".")?;
    let database =
        args.database.clone().unwrap_or_else(|| folder.path().join("games.db").display().to_string());
    let mut rng = SmallRng::seed_from_u64(1);
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        eprintln!("Making {} players and {} games", args.players, args.games);
        let most = fill(args, &database.parse()?, &mut rng).await?;
        println!("{} players, {} games, {most} of them the busiest player's", args.players, args.games);
        let server = Server::start(args.server.as_deref(), &database, 100).await?;
        let http = reqwest::Client::builder().no_proxy().timeout(Duration::from_secs(15)).build()?;
        for route in [
            "/players/NAME",
            "/api/players/NAME",
            "/api/players/NAME/games",
            "/api/leaderboard",
            "/api/lobby",
        ] {
            let mut times = Vec::new();
            for _ in 0..args.requests {
                let path = route.replace("NAME", &name(busy_player(args, &mut rng)));
                let began = Instant::now();
                http.get(format!("http://{}{path}", server.address))
                    .send()
                    .await?
                    .error_for_status()?
                    .bytes()
                    .await?;
                times.push(began.elapsed());
            }
            println!("{route:<24} {}", percentiles(&mut times));
        }
        server.kill().await
    })
}

fn name(player: usize) -> String {
    format!("player{player}")
}

/// Those who play most are also looked at most.
fn busy_player(args: &Args, rng: &mut SmallRng) -> usize {
    (rng.random::<f64>().powi(3) * f64::from(args.players)) as usize
}

enum Link {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

impl Link {
    async fn run(&mut self, sql: String) -> sqlx::Result<()> {
        match self {
            Link::Sqlite(connection) => connection.execute(AssertSqlSafe(sql)).await.map(drop),
            Link::Postgres(connection) => connection.execute(AssertSqlSafe(sql)).await.map(drop),
        }
    }

    /// The rows are made here, and hold no quotation mark of SQL's.
    async fn insert(&mut self, table: &str, rows: impl Iterator<Item = String>) -> sqlx::Result<()> {
        let mut rows = rows.map(|row| format!("({row})")).peekable();
        while rows.peek().is_some() {
            let batch: Vec<_> = rows.by_ref().take(ROWS_AT_ONCE).collect();
            self.run(format!("INSERT INTO {table} VALUES {}", batch.join(","))).await?;
        }
        Ok(())
    }
}

struct Played {
    code: String,
    at: i64,
    players: [usize; 2],
    before: [Rating; 2],
    after: [Rating; 2],
    /// Which of the sample games it was.
    sample: usize,
}

/// Returns how many games the busiest player has.
async fn fill(args: &Args, location: &Location, rng: &mut SmallRng) -> anyhow::Result<u32> {
    let store = Store::open(location).await?;
    let accounts = store.players().census(0).await?.accounts;
    store.close().await;
    ensure!(accounts == 0, "{location} has accounts already");
    let samples: Vec<_> = (0..1_000).map(|_| random_finish(rng)).collect();
    let (mut ratings, mut records) =
        (vec![Rating::NEW; args.players as usize], vec![[0_u32; 3]; args.players as usize]);
    let mut games = Vec::new();
    for number in 0..args.games {
        let (black, sample) = (busy_player(args, rng), rng.random_range(0..samples.len()));
        let players = [black, (black + 1 + busy_player(args, rng) % (ratings.len() - 1)) % ratings.len()];
        let half_points = samples[sample].winner.map_or(1, |winner| 2 * u8::from(winner == Color::Black));
        let before = players.map(|player| ratings[player]);
        let after = Rating::after_game(before, samples[sample].winner);
        for (seat, own) in [half_points, 2 - half_points].into_iter().enumerate() {
            ratings[players[seat]] = after[seat];
            records[players[seat]][usize::from(own)] += 1;
        }
        // Real codes are random, which scatters a player's games over the tables. The factor is odd, so none repeats.
        let code = format!("{:06X}", number.wrapping_mul(0x9E_3779) & 0xFF_FFFF);
        games.push(Played {
            code,
            at: FIRST_GAME_AT + i64::from(number) * 30_000,
            players,
            before,
            after,
            sample,
        });
    }

    let mut link = match location {
        Location::Sqlite(path) => Link::Sqlite(
            SqliteConnection::connect_with(
                &SqliteConnectOptions::new().filename(path).pragma("cache_size", "-500000"),
            )
            .await?,
        ),
        Location::Postgres(url) => Link::Postgres(PgConnection::connect(url).await?),
    };
    link.run("BEGIN".into()).await?;
    let players = ratings.iter().zip(&records).enumerate().map(|(id, (Rating { rating, deviation, .. }, record))| {
        let ([losses, draws, wins], name) = (record, name(id));
        let (key, provisional) = (Name::key_of(&name), u8::from(*deviation > PROVISIONAL_ABOVE));
        let rated_at = if *record == [0; 3] { "NULL" } else { "0" };
        format!("{id} + 1, 0, 0, '{name}', '{key}', '', {rating}, {deviation}, {rated_at}, {wins}, {draws}, {losses}, {provisional}")
    });
    let columns = "id, created, seen, name, name_key, recovery, rating, deviation, rated_at, wins, draws, losses, provisional";
    link.insert(&format!("players ({columns})"), players).await?;
    let listed = (1..)
        .zip(&games)
        .map(|(serial, game)| format!("'{}', 61, NULL, {serial}, '{}'", game.code, summary(game, &samples)));
    link.insert("games", listed).await?;
    let seats = games.iter().flat_map(|Played { code, at, players, before, after, .. }| {
        [0, 1].map(|seat| {
            let (player, before, Rating { rating, deviation, .. }) =
                (players[seat] + 1, before[seat].rating, after[seat]);
            format!("'{code}', {seat}, {player}, 1, {at}, {before}, {rating}, {deviation}")
        })
    });
    link.insert("seats", seats).await?;
    link.run("COMMIT".into()).await?;
    match link {
        Link::Sqlite(connection) => connection.close().await?,
        // As its own upkeep would have done long before a site was this large.
        Link::Postgres(_) => link.run("VACUUM ANALYZE".into()).await?,
    }
    Ok(records.iter().map(|record| record.iter().sum()).max().unwrap_or(0))
}

fn random_finish(rng: &mut SmallRng) -> Finish {
    let mut game = Game::new();
    while let Some(square) = game.position().legal_moves().iter().choose(rng) {
        game.play(square).expect("the move is legal");
    }
    Finish {
        at: 0,
        ending: Ending::PlayedOut,
        winner: game.outcome().and_then(Outcome::winner),
        discs: ByColor::from_fn(|color| game.position().discs(color).count()),
        start: game.start(),
        moves: game.transcript(),
        preset_moves: 0,
        fair: true,
    }
}

fn summary(game: &Played, samples: &[Finish]) -> serde_json::Value {
    serde_json::json!(Listing {
        created_at: game.at,
        status: Status::Over,
        opponent: Opponent::Friend,
        seats: game
            .players
            .map(|player| ListedSeat { player: Some(player as i64 + 1), ..ListedSeat::default() })
            .into(),
        clock: Some(TimeControl { initial: 300, increment: 3 }),
        public: true,
        rated: true,
        tournament: None,
        slow_turn: None,
        result: Some(Finish { at: game.at, ..samples[game.sample].clone() }),
    })
}
