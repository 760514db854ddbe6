//! The socket, its connections, and the threads that keep the time.

use std::convert::Infallible;
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::pin::pin;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use axum::body::Body;
use axum::http::{Request, StatusCode};
use axum::response::IntoResponse;
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use mm_link::Link;
use mm_room::{Journal, JournalError, Plan, RoomCode, RoomError, Rooms, Wanted};
use mm_server::Pass;
use mm_session::Context;
use mm_words::Language;
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::answer::Served;
use crate::gate::Peers;
use crate::news::News;
use crate::{Addresses, Openers, PublicUrl, RoomPages};

/// The ports that are tried if none is named. They are fixed, so that open rooms are found again.
const USUAL_PORTS: std::ops::Range<u16> = 4646..4656;
/// Any more wait until one ends.
const MOST_CONNECTIONS: usize = 10_000;
/// Some wait for the coach or the disk, and the rest make pages.
const MOST_THREADS: usize = 64;
const MOST_HEADER_BYTES: usize = 32 * 1024;
/// How long a connection may be idle, and how long one request may take.
const PATIENCE: Duration = Duration::from_secs(60);
/// A connection is then asked to end, so that none is kept by a peer that never reads.
const LONGEST_CONNECTION: Duration = Duration::from_secs(15 * 60);
const TICK: Duration = Duration::from_millis(100);

/// A socket that is yet to serve rooms.
pub struct Listener {
    socket: TcpListener,
    address: SocketAddr,
    peers: Peers,
}

impl Listener {
    /// Listens at `address` for anyone who can reach that or, for `None`, at every address for the
    /// local network alone. With no `port` it takes the first of the usual ones that is free.
    ///
    /// # Errors
    /// The address or the port cannot be had.
    pub fn bind(address: Option<IpAddr>, port: Option<u16>) -> io::Result<Self> {
        let bind =
            |port: u16| TcpListener::bind((address.unwrap_or(Ipv4Addr::UNSPECIFIED.into()), port));
        let is_in_use = |result: &io::Result<TcpListener>| {
            result
                .as_ref()
                .is_err_and(|it| it.kind() == ErrorKind::AddrInUse)
        };
        let usual = || {
            USUAL_PORTS
                .map(bind)
                .find(|it| !is_in_use(it))
                .unwrap_or_else(|| bind(0))
        };
        let socket = port.map_or_else(usual, bind)?;
        socket.set_nonblocking(true)?;
        Ok(Self {
            address: socket.local_addr()?,
            socket,
            peers: address.map_or(Peers::Local, |_| Peers::Any),
        })
    }

    /// Where it listens.
    pub fn address(&self) -> SocketAddr {
        self.address
    }
}

/// A socket, and the rooms that it serves.
pub struct RoomServer {
    socket: TcpListener,
    served: Served,
}

impl RoomServer {
    /// Serves the rooms of `journal`, whose results go in the records of `owner`. Behind a proxy, `url` is the public address.
    ///
    /// # Errors
    /// The journal cannot be read.
    pub fn new(
        listener: Listener,
        owner: &Context,
        journal: Arc<dyn Journal>,
        url: Option<PublicUrl>,
        openers: Openers,
    ) -> Result<Self, JournalError> {
        let (
            Listener {
                socket,
                address,
                peers,
            },
            news,
        ) = (listener, Arc::new(News::new()));
        let announcer = news.clone();
        let rooms = Rooms::new(owner, journal, move |room| announcer.announce(room))?;
        let served = Served {
            pages: RoomPages::new(rooms, Addresses::new(address, url), openers),
            news,
            peers,
            pass: Pass::new(address.port()),
            guest_cookie: format!("mastermind-guest-{}", address.port()),
            landing: Link::default(),
            owners_language: None,
        };
        Ok(Self { socket, served })
    }

    /// The same with the owner's pages in `language`; for `None`, in that of their browser.
    #[must_use]
    pub fn with_language(mut self, language: Option<Language>) -> Self {
        self.served.owners_language = language;
        self
    }

    /// Opens a room, at which the owner then arrives. It gives the address for guests.
    ///
    /// # Errors
    /// There are too many rooms, or the journal fails.
    pub fn open(&mut self, plan: Plan) -> Result<String, RoomError> {
        let code = self.served.pages.rooms.open(plan, None)?;
        self.served.landing = Wanted::Host.link(code);
        Ok(format!("{}{code}", self.addresses().base()))
    }

    /// The codes of the rooms that are open.
    pub fn open_rooms(&self) -> Vec<RoomCode> {
        self.served.pages.rooms.codes()
    }

    /// Where guests reach it.
    pub fn addresses(&self) -> &Addresses {
        &self.served.pages.addresses
    }

    /// The owner's address, with this run's token.
    pub fn owners_address(&self) -> String {
        self.served.pass.address(&self.addresses().base())
    }

    /// An address for the owner that works once, for where others may see it, as on a command line.
    pub fn one_time_address(&self) -> String {
        self.served
            .pass
            .one_time_address(&self.addresses().local_base())
    }

    /// Serves until the program ends.
    ///
    /// # Errors
    /// The socket fails, or no thread can be started.
    pub fn run(self) -> io::Result<()> {
        allow_many_files();
        let served = Arc::new(self.served);
        repeat(&served, TICK, |pages| pages.rooms.tick())?;
        repeat(&served, TICK, |pages| pages.rooms.study())?;
        repeat(&served, 50 * TICK, |pages| {
            pages.addresses.look_again();
            pages.rooms.file_results();
            pages.tidy();
        })?;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .max_blocking_threads(MOST_THREADS)
            .enable_all()
            .build()?;
        runtime.block_on(async {
            let (socket, places) = (
                tokio::net::TcpListener::from_std(self.socket)?,
                Arc::new(Semaphore::new(MOST_CONNECTIONS)),
            );
            while let Ok(place) = places.clone().acquire_owned().await {
                // An error is of one connection, or of too many open files. Both pass.
                let Ok((stream, peer)) = socket.accept().await else {
                    sleep(TICK).await;
                    continue;
                };
                let served = served.clone();
                tokio::spawn(async move {
                    converse(served, stream, peer.ip()).await;
                    drop(place);
                });
            }
            Ok(())
        })
    }
}

/// Does `work` on a thread of its own, again and again with a `pause` between.
fn repeat(served: &Arc<Served>, pause: Duration, work: fn(&RoomPages)) -> io::Result<()> {
    let served = served.clone();
    let repeated = move || loop {
        thread::sleep(pause);
        work(&served.pages);
    };
    thread::Builder::new()
        .spawn(repeated)
        .map(drop::<thread::JoinHandle<()>>)
}

/// Each phone keeps a few connections open, and the usual limit may be as low as 256 files.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let (limit, wanted) = (getrlimit(Resource::Nofile), MOST_CONNECTIONS as u64 + 200);
        let current = limit
            .current
            .map(|now| now.max(limit.maximum.map_or(wanted, |most| most.min(wanted))));
        // If the system refuses, the old limit holds.
        let _ = setrlimit(Resource::Nofile, Rlimit { current, ..limit });
    }
}

/// Answers the requests of one connection. Its failures concern nobody else.
async fn converse(served: Arc<Served>, stream: TcpStream, peer: IpAddr) {
    let _ = stream.set_nodelay(true);
    let service = service_fn(|request: Request<Incoming>| {
        let answer = timeout(
            PATIENCE,
            served.clone().answer(peer, request.map(Body::new)),
        );
        async {
            Ok::<_, Infallible>(
                answer
                    .await
                    .unwrap_or_else(|_| StatusCode::REQUEST_TIMEOUT.into_response()),
            )
        }
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(PATIENCE)
            .max_buf_size(MOST_HEADER_BYTES)
            .serve_connection(TokioIo::new(stream), service)
    );
    if timeout(LONGEST_CONNECTION, connection.as_mut())
        .await
        .is_err()
    {
        connection.as_mut().graceful_shutdown();
        let _ = timeout(PATIENCE, connection).await;
    }
}
