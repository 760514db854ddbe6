//! The socket, and the threads that keep the time.

use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use mm_link::Link;
use mm_room::{Journal, JournalError, Plan, RoomCode, RoomError, Rooms, Wanted};
use mm_server::{MOST_CONNECTIONS, Pass, serve};
use mm_session::Context;
use mm_words::Language;
use socket2::{Domain, Socket, Type};

use crate::answer::Served;
use crate::gate::Peers;
use crate::news::News;
use crate::{Addresses, Openers, PublicUrl, RoomPages};

/// The ports that are tried if none is named. They are fixed, so that open rooms are found again.
const USUAL_PORTS: std::ops::Range<u16> = 4646..4656;
/// A whole class may connect at once.
const WAITING_CONNECTIONS: i32 = 1024;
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
            |port: u16| listen((address.unwrap_or(Ipv4Addr::UNSPECIFIED.into()), port).into());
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

/// `::` stands for IPv4's addresses too, which is not the default of every system.
fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // On Windows this would let two programs share the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&address.into())?;
    socket.listen(WAITING_CONNECTIONS)?;
    Ok(socket.into())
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
        serve(self.socket, served)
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
