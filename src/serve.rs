//! `outflank serve`: the site.

use std::{
    io::{self, IsTerminal, Write},
    net::{IpAddr, SocketAddr, ToSocketAddrs},
    num::NonZeroUsize,
    time::Duration,
};

use anyhow::{Context, bail};
use clap::{ValueEnum, builder::BoolishValueParser};
use ipnet::IpNet;
use outflank_server::{Config, Server, StartError};
use outflank_store::Location;
use tracing::level_filters::LevelFilter;
use tracing_subscriber::{
    filter::{Targets, filter_fn},
    prelude::*,
};

use crate::{database::DatabaseArg, exit::tell};

const EXAMPLES: &str = "\
Examples:
  outflank serve                              Play on this computer
  outflank serve --listen 0.0.0.0:8064        Let friends on your network join
  outflank serve --database postgres://db/outflank --trusted-proxy 127.0.0.1";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The address and port to serve on; port 0 picks a free one
    #[arg(long, env = "OUTFLANK_LISTEN", value_name = "ADDR", default_value_t = Config::LISTEN, value_parser = address)]
    listen: SocketAddr,
    #[command(flatten)]
    database: DatabaseArg,
    /// Lift every cap on what one address may ask for
    #[arg(long, env = "OUTFLANK_NO_RATE_LIMIT", value_parser = BoolishValueParser::new())]
    no_rate_limit: bool,
    /// Believe X-Forwarded-For from this address or network; repeat it, or separate by commas
    #[arg(long, env = "OUTFLANK_TRUSTED_PROXY", value_name = "NET", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// The site's public address, for invitations
    #[arg(long, env = "OUTFLANK_PUBLIC_URL", value_name = "URL", value_parser = origin)]
    public_url: Option<String>,
    /// The most live sockets, over all addresses
    #[arg(long, env = "OUTFLANK_MAX_SOCKETS", value_name = "N", default_value_t = Config::MAX_SOCKETS)]
    max_sockets: usize,
    /// Threads for bots, and as many again for analysis and for solving [default: one per core, up to 4]
    #[arg(long, env = "OUTFLANK_ENGINE_THREADS", value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    engine_threads: Option<u8>,
    /// How much to log: off, error, warn, info, or debug for every request
    #[arg(long, env = "OUTFLANK_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    log_level: LevelFilter,
    /// The form of log lines
    #[arg(long, env = "OUTFLANK_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    log_format: LogFormat,
    /// The least time before a bot's move
    #[arg(long, env = "OUTFLANK_BOT_PAUSE_MS", hide = true)]
    bot_pause_ms: Option<u32>,
    /// How long a player who left a timed game has to come back
    #[arg(long, env = "OUTFLANK_CLAIM_AFTER_MS", hide = true)]
    claim_after_ms: Option<u32>,
    /// The time between pings on a live socket
    #[arg(long, env = "OUTFLANK_PING_MS", hide = true, value_parser = clap::value_parser!(u32).range(1..))]
    ping_ms: Option<u32>,
}

#[derive(Clone, Copy, ValueEnum)]
enum LogFormat {
    Text,
    Json,
}

pub(crate) fn run(args: &Args) -> anyhow::Result<()> {
    let mut config = Config::new(args.database.location()?);
    let duration = |milliseconds: u32| Duration::from_millis(milliseconds.into());
    config.listen = args.listen;
    config.rate_limits = !args.no_rate_limit;
    config.trusted_proxies.clone_from(&args.trusted_proxy);
    config.public_url.clone_from(&args.public_url);
    config.max_sockets = args.max_sockets;
    config.engine_threads =
        args.engine_threads.and_then(|n| NonZeroUsize::new(n.into())).unwrap_or(config.engine_threads);
    config.bot_pause = args.bot_pause_ms.map_or(config.bot_pause, duration);
    config.claim_after = args.claim_after_ms.map_or(config.claim_after, duration);
    config.ping = args.ping_ms.map_or(config.ping, duration);
    start_logging(args.log_level, args.log_format);
    // Each socket is a file, and many systems start programs with room for only 1,024.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    tokio::runtime::Runtime::new()?.block_on(serve(config, args.log_format))
}

async fn serve(config: Config, format: LogFormat) -> anyhow::Result<()> {
    let stop = stop_signal().context("cannot listen for signals")?;
    let database = config.database.clone();
    let server = match Server::start(config).await {
        Err(StartError::Listen(address, cause)) if cause.kind() == io::ErrorKind::AddrInUse => {
            bail!(
                "{address} is already in use, perhaps by another Outflank; choose another port with --listen"
            )
        }
        started => started?,
    };
    // A closed standard output is no reason to stop serving.
    let _ = writeln!(io::stdout(), "Listening on http://{}", server.address());
    match format {
        LogFormat::Json => tracing::info!(address = %server.address(), %database, "started"),
        LogFormat::Text => greet(&server, &database),
    }
    server.run(stop).await;
    tracing::info!("stopped");
    Ok(())
}

fn greet(server: &Server, database: &Location) {
    tell(format_args!("Games are kept in {database}"));
    if let Some(origin) = &server.site().share_origin {
        tell(format_args!("Friends can open {origin}"));
    } else if server.site().loopback_only {
        let port = server.address().port();
        tell(format_args!(
            "Only this computer can connect. To let a friend on your network join, run: \
             outflank serve --listen 0.0.0.0:{port}"
        ));
    }
}

fn start_logging(level: LevelFilter, format: LogFormat) {
    // Libraries stay at warnings whatever the level, since their traces hold whole messages, tokens included.
    let filter = Targets::new().with_default(level.min(LevelFilter::WARN)).with_target("outflank", level);
    // The driver's warning about a bad line in `.pgpass` quotes the line.
    let quotes_no_line =
        filter_fn(|event| event.fields().field("line").is_none() || event.target().starts_with("outflank"));
    let lines = tracing_subscriber::fmt::layer().with_writer(io::stderr).log_internal_errors(false);
    let lines = match format {
        LogFormat::Text => lines.with_target(false).with_ansi(io::stderr().is_terminal()).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    tracing_subscriber::registry().with(lines).with(filter).with(quotes_no_line).init();
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    // With a handler, passing a limit on file size fails the write like a full disk, instead of killing the server.
    drop(signal(SignalKind::from_raw(nix::sys::signal::Signal::SIGXFSZ as i32))?);
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move { interrupt.recv().await.unwrap_or_default() })
}

fn address(text: &str) -> Result<SocketAddr, &'static str> {
    if let Ok(port) = text.parse() {
        return Ok(SocketAddr::new(Config::LISTEN.ip(), port));
    }
    let found = text.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
    found.ok_or("give an address and a port, such as 127.0.0.1:8064, or 0.0.0.0:8064 for every network")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let text = text.trim();
    let network = text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from));
    network.map_err(|_| "give an address such as 127.0.0.1, or a network such as 10.0.0.0/8")
}

fn origin(text: &str) -> Result<String, &'static str> {
    let origin = text.trim_end_matches('/');
    let host = origin.strip_prefix("https://").or_else(|| origin.strip_prefix("http://"));
    let is_host = |host: &&str| host.chars().all(|c| c.is_alphanumeric() || "-.:[]_".contains(c));
    host.filter(is_host)
        .map(|_| origin.to_owned())
        .ok_or("give a scheme and a host with no path, such as https://reversi.example")
}
