//! Listening, the layers around every route, and stopping.

use std::{
    io,
    net::SocketAddr,
    pin::pin,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::{
    Router,
    extract::{ConnectInfo, MatchedPath, Request, State},
    http::{Extensions, HeaderMap, HeaderName, HeaderValue, StatusCode, Version, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use outflank_store::{Location, OpenError, Store};
use tokio::{
    net::{TcpListener, TcpSocket, TcpStream},
    time::{sleep, timeout},
};
use tower::ServiceExt;
use tower_http::{
    catch_panic::CatchPanicLayer,
    compression::{CompressionLayer, DefaultPredicate, Predicate, predicate::SizeAbove},
};

use crate::{
    api,
    app::{App, Services},
    area::Area,
    belongings::AllBelongings,
    client::{Client, is_proxy},
    config::{Config, Site},
    error::ApiError,
    explorer,
    limits::Limits,
    live::{self, Rooms},
    offline, pages,
    pastes::PasteBudget,
    players,
    queue::EngineQueue,
    searches::Searches,
    telemetry::Metrics,
    tournaments,
};

/// A connection that sends no complete request head for this long is closed.
const IDLE_CONNECTION: Duration = Duration::from_mins(1);

const MAX_HEAD_BYTES: usize = 64 << 10;

/// How long open requests get to finish when the server stops.
const DRAIN: Duration = Duration::from_secs(5);

pub(crate) const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; \
    worker-src 'self'; style-src 'self'; img-src 'self' data:; font-src 'self'; media-src 'self'; connect-src 'self'; \
    manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/// These govern documents and workers. Other scripts and style sheets obey their page's, and would repeat them for each
/// small module.
const DOCUMENT_HEADERS: [(HeaderName, &str); 2] =
    [(header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY), (header::REFERRER_POLICY, "no-referrer")];

/// A site that has its port and its database.
pub struct Server {
    app: App,
    listener: TcpListener,
    address: SocketAddr,
}

/// Why a server cannot start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The address is taken, or not this computer's.
    #[error("cannot listen on {0}")]
    Listen(SocketAddr, #[source] io::Error),
    /// The database cannot be opened or written.
    #[error("cannot use the database {0}")]
    Database(Location, #[source] OpenError),
    /// The system has no threads to spare.
    #[error("cannot start the engine's threads")]
    Threads(#[source] io::Error),
}

impl Server {
    /// Takes the port, opens the database and resumes the games in it.
    pub async fn start(config: Config) -> Result<Server, StartError> {
        let (listener, address) =
            bind(config.listen).map_err(|cause| StartError::Listen(config.listen, cause))?;
        let app = open_app(config, address).await?;
        let location = app.config.database.clone();
        live::start(&app.rooms).await.map_err(|cause| StartError::Database(location, cause.into()))?;
        Ok(Server { app, listener, address })
    }

    /// The address in use, with the port that was picked.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// How other devices reach it.
    pub fn site(&self) -> &Site {
        &self.app.site
    }

    /// Serves until `stop` ends. Then it answers the open requests, closes the sockets and closes the database.
    pub async fn run(self, stop: impl Future<Output = ()>) {
        let Server { app, listener, .. } = self;
        let router = router(&app);
        let accept = async {
            loop {
                match listener.accept().await {
                    Ok((stream, peer)) => {
                        app.rooms.connections.spawn(serve_connection(
                            app.clone(),
                            router.clone(),
                            stream,
                            peer,
                        ));
                    }
                    Err(error) => {
                        // Usually there are no file descriptors left, and trying at once would spin.
                        tracing::warn!(%error, "cannot accept a connection");
                        sleep(Duration::from_millis(250)).await;
                    }
                }
            }
        };
        tokio::select! {
            () = accept => {}
            () = tidy(&app) => {}
            () = stop => {}
        }
        drop(listener);
        app.rooms.draining.cancel();
        app.rooms.connections.close();
        let _ = timeout(DRAIN, app.rooms.connections.wait()).await;
        app.rooms.stop().await;
    }
}

/// Opens the database, for a site at this address.
pub(crate) async fn open_app(config: Config, address: SocketAddr) -> Result<App, StartError> {
    let queue = EngineQueue::start(config.engine_threads, config.rate_limits).map_err(StartError::Threads)?;
    let location = config.database.clone();
    let store =
        Store::open(&location).await.map_err(|cause| StartError::Database(location.clone(), cause))?;
    let (metrics, queue) = (Arc::new(Metrics::new()), Arc::new(queue));
    Ok(App(Arc::new(Services {
        site: Site::new(&config, address),
        limits: Limits::new(&config),
        rooms: Arc::new(Rooms::new(config.clone(), metrics.clone(), queue.clone(), store)),
        metrics,
        searches: Searches::new(queue.clone()),
        pastes: PasteBudget::default(),
        belongings: AllBelongings::default(),
        seen: Mutex::default(),
        queue,
        config,
    })))
}

async fn tidy(app: &App) {
    loop {
        sleep(Duration::from_secs(5)).await;
        app.limits.tidy();
        app.metrics.tidy();
    }
}

fn bind(address: SocketAddr) -> io::Result<(TcpListener, SocketAddr)> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // A restart must not wait for old connections to time out. On Windows this would allow two listeners instead.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    // After a restart every page reconnects at once.
    let listener = socket.listen(4096)?;
    let address = listener.local_addr()?;
    Ok((listener, address))
}

async fn serve_connection(app: App, router: Router, stream: TcpStream, peer: SocketAddr) {
    let client = Client::new(peer.ip(), &HeaderMap::new(), &[]);
    let permit = app.limits.connection(client, is_proxy(peer.ip(), &app.config.trusted_proxies));
    let _ = stream.set_nodelay(true);
    let service = service_fn(move |mut request: Request<Incoming>| {
        request.extensions_mut().insert(ConnectInfo(peer));
        router.clone().oneshot(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(IDLE_CONNECTION);
    http.max_header_size(MAX_HEAD_BYTES).max_buf_size(MAX_HEAD_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    let serve = async {
        if app.rooms.draining.child_token().run_until_cancelled(&mut connection).await.is_none() {
            connection.as_mut().graceful_shutdown();
            let _ = connection.await;
        }
    };
    permit.revoked.run_until_cancelled(serve).await;
}

pub(crate) fn router(app: &App) -> Router {
    // States and streams are what is never stored. Setting up a compressor for each move is wasted on a few
    // kilobytes, and it would hold back the lines of a stream.
    let is_not_live = |_: StatusCode, _: Version, headers: &HeaderMap, _: &Extensions| {
        headers.get(header::CACHE_CONTROL).is_none_or(|caching| caching != "no-store")
    };
    let worth_compressing = DefaultPredicate::new().and(SizeAbove::new(256)).and(is_not_live);
    let areas = Area::from_iter([
        offline::start(),
        players::start(app),
        explorer::start(app),
        tournaments::start(app),
    ]);
    api::router(app, areas.api)
        .merge(areas.pages)
        .merge(pages::router())
        .layer(CatchPanicLayer::custom(|_| ApiError::internal().into_response()))
        .layer(middleware::from_fn(crate::language::speak))
        .layer(CompressionLayer::new().compress_when(worth_compressing))
        .layer(middleware::from_fn_with_state(app.clone(), finish_response))
        .with_state(app.clone())
}

/// Adds the headers that every response has, and counts it. Only the route's pattern is logged, never a request's text.
async fn finish_response(State(app): State<App>, request: Request, next: Next) -> Response {
    let (began, method) = (Instant::now(), request.method().clone());
    let route = request.extensions().get::<MatchedPath>().cloned();
    let route = route.as_ref().map_or("other", MatchedPath::as_str);
    let is_worker = request.uri().path().ends_with("/worker.js") || route.starts_with("/service-worker.");
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    let media_type = headers.get(header::CONTENT_TYPE).map_or(&[][..], HeaderValue::as_bytes);
    let obeys_its_page = media_type.starts_with(b"text/javascript") || media_type.starts_with(b"text/css");
    let for_documents = DOCUMENT_HEADERS.into_iter().filter(|_| is_worker || !obeys_its_page);
    let for_all = [(header::X_CONTENT_TYPE_OPTIONS, "nosniff"), (header::CACHE_CONTROL, "no-cache")];
    for (name, value) in for_documents.chain(for_all) {
        headers.entry(name).or_insert(HeaderValue::from_static(value));
    }
    let (status, took) = (response.status(), began.elapsed());
    app.metrics.count_response(route, status, took);
    tracing::debug!(%method, route, status = status.as_u16(), milliseconds = took.as_millis(), "request");
    response
}

#[cfg(test)]
mod tests {
    use std::task::{Context, Wake, Waker};

    use super::*;

    /// Panics in whichever task wakes it.
    struct Trap;

    impl Wake for Trap {
        fn wake(self: Arc<Trap>) {
            panic!("a fault in the keeper");
        }
    }

    #[tokio::test]
    async fn a_room_whose_keeper_panics_is_read_again() {
        let folder = tempfile::tempdir().unwrap();
        let mut config = Config::new(Location::Sqlite(folder.path().join("games.db")));
        config.listen.set_port(0);
        let app = Server::start(config).await.unwrap().app;
        let request: outflank_room::NewGame = serde_json::from_str(r#"{"opponent":"friend"}"#).unwrap();
        let (created, ..) = request.open(&mut rand::rng()).unwrap();
        let code = outflank_room::Code::random(&mut rand::rng());
        assert!(app.rooms.create_at(code, &[created]).await.unwrap());
        let room = app.rooms.open(code).await.unwrap().unwrap();

        let mut read = pin!(room.read());
        assert!(read.as_mut().poll(&mut Context::from_waker(&Waker::from(Arc::new(Trap)))).is_pending());
        room.closed().await;
        assert_eq!(app.rooms.open(code).await.unwrap().unwrap().read().await.unwrap().code, code);
    }
}
