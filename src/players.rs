//! `outflank players`: what the host decides about accounts, also while a server runs.

use std::{
    io::{self, Write},
    time::{Duration, SystemTime},
};

use anyhow::{Context, bail, ensure};
use clap::{Subcommand, ValueEnum};
use outflank_club::players::{Name, RecoveryCode};
use outflank_store::{
    Location, Millis, Store,
    players::{Account, Enrolled, Players},
};
use serde_json::{Value, json};

use crate::database::DatabaseArg;

const DAY: Millis = 24 * 60 * 60 * 1000;
const ACTIVE_DAYS: Millis = 30;

const EXAMPLES: &str = "\
Examples:
  outflank players                            How many there are
  outflank players reset-password Alice       Print a recovery code to give to Alice
  outflank players registration closed        Take no new accounts
  outflank players add Bob                    Make one all the same

A running server follows within seconds.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("database", |arg| arg.global(true)))]
pub(crate) struct Args {
    #[command(subcommand)]
    action: Option<Action>,
    #[command(flatten)]
    database: DatabaseArg,
    /// Print JSON, one object a line
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Action {
    /// Count accounts, guests and rated games (the default)
    Count,
    /// List every account
    List,
    /// Make an account, even while registration is closed, and print the recovery code that sets its password
    Add { name: String },
    /// Give an account another name, in all of its games too
    Rename { name: String, new_name: String },
    /// Sign an account out, keep it out, and take it off the leaderboard
    Ban { name: String },
    /// Lift a ban
    Unban { name: String },
    /// Sign an account out, void its password, and print the recovery code that sets a new one
    ResetPassword { name: String },
    /// Let anybody make an account, or nobody
    Registration { state: Registration },
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Registration {
    Open,
    #[value(alias = "close")]
    Closed,
}

/// What is printed: a sentence, or with `--json` its facts.
type Line = (String, Value);

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let location = args.database.location()?;
    // A mistyped path must not become an empty site, on which closing registration would seem to work.
    if let Location::Sqlite(path) = &location {
        ensure!(path.exists(), "there is no database at {location}; give the server's --database");
    }
    let lines = tokio::runtime::Runtime::new()?.block_on(async {
        let store = Store::open_beside(&location)
            .await
            .with_context(|| format!("cannot use the database {location}"))?;
        let lines = act(store.players(), args.action.as_ref().unwrap_or(&Action::Count)).await;
        store.close().await;
        lines
    })?;
    let mut out = io::stdout().lock();
    for (sentence, facts) in lines {
        if args.json { writeln!(out, "{facts}") } else { writeln!(out, "{sentence}") }?;
    }
    Ok(())
}

async fn act(players: Players<'_>, action: &Action) -> anyhow::Result<Vec<Line>> {
    let line = match action {
        Action::List => return Ok(players.roll().await?.into_iter().map(roll_line).collect()),
        Action::Count => count(players).await?,
        Action::Add { name } => {
            let (name, code) = (Name::new(name)?, RecoveryCode::random(&mut rand::rng()));
            ensure!(players.invite((name.as_str(), &name.key()), &code.hash(), now()).await?, taken(&name));
            recovery_line(name.as_str(), code)
        }
        Action::Rename { name, new_name } => {
            let (account, new) = (find(players, name).await?.standing, Name::new(new_name)?);
            ensure!(players.rename(account.id, (new.as_str(), &new.key()), now()).await?, taken(&new));
            (format!("{} is now {}.", account.name, new.as_str()), json!({ "name": new.as_str() }))
        }
        Action::Ban { name } | Action::Unban { name } => {
            let (account, banned) =
                (find(players, name).await?.standing, matches!(action, Action::Ban { .. }));
            players.set_banned(account.id, banned).await?;
            let state = if banned { "banned" } else { "not banned" };
            (format!("{} is {state}.", account.name), json!({ "name": account.name, "banned": banned }))
        }
        Action::ResetPassword { name } => {
            let (account, code) = (find(players, name).await?, RecoveryCode::random(&mut rand::rng()));
            if !players.replace_secrets(&account, None, &code.hash(), None).await? {
                bail!("{name} has just changed their password; run this again to reset it all the same");
            }
            recovery_line(&account.standing.name, code)
        }
        Action::Registration { state } => {
            let open = *state == Registration::Open;
            players.set_registration(open).await?;
            (format!("Registration is {}.", open_or_closed(open)), json!({ "registration_open": open }))
        }
    };
    Ok(vec![line])
}

async fn count(players: Players<'_>) -> anyhow::Result<Line> {
    let census = players.census(now() - ACTIVE_DAYS * DAY).await?;
    let text = format!(
        "Accounts      {}, of which {} seen in {ACTIVE_DAYS} days and {} banned\n\
         Guests        {}\nRated games   {}\nRegistration  {}",
        census.accounts,
        census.active,
        census.banned,
        census.guests,
        census.rated_games,
        open_or_closed(census.registration_open),
    );
    Ok((text, json!(census)))
}

fn roll_line(Enrolled { name, rating, games, banned, seen }: Enrolled) -> Line {
    let seen = Some(seen).filter(|&seen| seen > 0);
    let state = match seen.map(|seen| (now() - seen) / DAY) {
        _ if banned => "banned".to_owned(),
        None => "never seen".to_owned(),
        Some(..=0) => "seen today".to_owned(),
        Some(days) => format!("seen {days} d ago"),
    };
    // The name comes last, since its width on a terminal is not its length.
    let text = format!("{rating:>4.0}  {games:>5} games  {state:<15}  {name}");
    (text, json!({ "name": name, "rating": rating, "games": games, "banned": banned, "seen_at": seen }))
}

fn recovery_line(name: &str, code: RecoveryCode) -> Line {
    let code = code.reveal();
    let text = format!("{name} can set a password at /account#recover with this recovery code:\n{code}");
    (text, json!({ "name": name, "recovery_code": code }))
}

async fn find(players: Players<'_>, name: &str) -> anyhow::Result<Account> {
    let account = players.account(&Name::key_of(name)).await?;
    account
        .with_context(|| format!("there is no account named {name:?}; outflank players list shows them all"))
}

fn taken(name: &Name) -> String {
    format!("the name {:?}, or one that looks the same, is taken", name.as_str())
}

fn open_or_closed(open: bool) -> &'static str {
    if open { "open" } else { "closed" }
}

fn now() -> Millis {
    SystemTime::UNIX_EPOCH.elapsed().as_ref().map_or(0, Duration::as_millis) as Millis
}
