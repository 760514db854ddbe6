//! A socket's connections, and the limits on them.

use std::convert::Infallible;
use std::io;
use std::net::{IpAddr, TcpListener};
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::time::Duration;

use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tokio::sync::Semaphore;
use tokio::time::{sleep, timeout};

use crate::{Request, Response, http::safeguarded};

/// Any more wait until one ends.
pub const MOST_CONNECTIONS: usize = 10_000;
/// How long a connection may be idle.
pub const PATIENCE: Duration = Duration::from_secs(60);
/// Some wait for the coach or the disk, and the rest make pages.
const MOST_THREADS: usize = 64;
/// A connection is then asked to end, so that none is kept by a peer that never reads.
const LONGEST_CONNECTION: Duration = Duration::from_secs(15 * 60);
const PAUSE_AFTER_A_FAILURE: Duration = Duration::from_millis(100);

/// A response that is still to come.
pub type Answer = Pin<Box<dyn Future<Output = Response> + Send>>;

/// What a server says to its requests.
pub trait Answerer: Send + Sync {
    /// The most bytes in a request's address and headers together.
    fn most_header_bytes(&self) -> usize;

    /// The response to `request`, which has come from `peer`.
    fn answer(self: Arc<Self>, peer: IpAddr, request: Request) -> Answer;
}

/// Serves until the program ends. Each response gets the headers that keep other sites, and caches, away from it.
///
/// # Errors
/// The socket fails.
pub fn serve(socket: TcpListener, answerer: Arc<dyn Answerer>) -> io::Result<()> {
    socket.set_nonblocking(true)?;
    let runtime = tokio::runtime::Builder::new_current_thread()
        .max_blocking_threads(MOST_THREADS)
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let socket = tokio::net::TcpListener::from_std(socket)?;
        let places = Arc::new(Semaphore::new(MOST_CONNECTIONS));
        while let Ok(place) = places.clone().acquire_owned().await {
            // An error is of one connection, or of too many open files. Both pass.
            let Ok((stream, peer)) = socket.accept().await else {
                sleep(PAUSE_AFTER_A_FAILURE).await;
                continue;
            };
            let answerer = answerer.clone();
            tokio::spawn(async move {
                converse(answerer, stream, peer.ip()).await;
                drop(place);
            });
        }
        Ok(())
    })
}

/// Answers the requests of one connection. Its failures concern nobody else.
async fn converse(answerer: Arc<dyn Answerer>, stream: TcpStream, peer: IpAddr) {
    let _ = stream.set_nodelay(true);
    let service = service_fn(|request| {
        let answer = answerer.clone().answer(peer, request);
        async { Ok::<_, Infallible>(safeguarded(answer.await)) }
    });
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(PATIENCE)
            .max_buf_size(answerer.most_header_bytes())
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
