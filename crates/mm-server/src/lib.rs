#![doc = include_str!("../README.md")]

mod answer;
mod connections;
mod guard;
mod http;
mod pass;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use mm_web::Site;

use self::answer::Served;
pub use self::connections::{Answer, Answerer, MOST_CONNECTIONS, PATIENCE, serve};
pub use self::http::{
    Request, Response, asset, header, plain, redirect, send, with_body, with_header,
};
pub use self::pass::{Pass, cookies};

/// A socket on the loopback address, and the site that it serves to one browser.
pub struct Server {
    listener: TcpListener,
    base: String,
    served: Served,
}

impl Server {
    /// Listens on `port`, or for 0 on a free one. The first page is the one whose query is `landing`.
    ///
    /// # Errors
    /// The port cannot be had.
    pub fn bind(port: u16, site: Site, landing: String) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        let address = listener.local_addr()?;
        let served = Served {
            site,
            pass: Pass::new(address.port()),
            landing,
        };
        Ok(Self {
            listener,
            base: format!("http://{address}/"),
            served,
        })
    }

    /// The address to open, with this run's token.
    pub fn address(&self) -> String {
        self.served.pass.address(&self.base)
    }

    /// An address that works once, for where others may see it, as on a command line.
    pub fn one_time_address(&self) -> String {
        self.served.pass.one_time_address(&self.base)
    }

    /// Serves until the program ends.
    ///
    /// # Errors
    /// The socket fails.
    pub fn run(self) -> io::Result<()> {
        serve(self.listener, Arc::new(self.served))
    }
}
