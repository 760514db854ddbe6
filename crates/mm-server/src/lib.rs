#![doc = include_str!("../README.md")]

mod answer;
mod guard;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::Router;
use mm_web::Site;

use self::answer::{Served, answer};
use self::guard::Guard;

/// A socket on the loopback address, and the site that it serves to one browser.
pub struct Server {
    listener: TcpListener,
    served: Served,
}

impl Server {
    /// Listens on `port`, or for 0 on a free one. The first page is the one whose query is `landing`.
    ///
    /// # Errors
    /// The port cannot be had.
    pub fn bind(port: u16, site: Site, landing: String) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        let guard = Guard::new(listener.local_addr()?.port());
        let served = Served {
            site,
            guard,
            landing,
        };
        Ok(Self { listener, served })
    }

    /// The address to open, with this run's token.
    pub fn address(&self) -> String {
        self.served.guard.address()
    }

    /// An address that works once, for where others may see it, as on a command line.
    pub fn one_time_address(&self) -> String {
        self.served.guard.one_time_address()
    }

    /// Serves until the program ends.
    ///
    /// # Errors
    /// The socket fails.
    pub fn run(self) -> io::Result<()> {
        let router = (Router::new().fallback(answer)).with_state(Arc::new(self.served));
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?;
        runtime.block_on(async {
            axum::serve(tokio::net::TcpListener::from_std(self.listener)?, router).await
        })
    }
}
