//! What a host and a site say to each other.

/// What a browser asks for. Every page has the same path, so only the query tells them apart.
#[derive(Clone, Copy, Debug)]
pub enum Request<'a> {
    /// To see a page. That saves no move.
    Get {
        /// The address, after its `?`.
        query: &'a str,
    },
    /// To do something on a page.
    Post {
        /// The address, after its `?`.
        query: &'a str,
        /// The form, encoded as a query is.
        body: &'a str,
    },
}

impl Request<'_> {
    /// The most bytes in a query or a form. A host need read no more.
    pub const LIMIT: usize = 16 * 1024;
}

/// How a request went. Each comes with a page that says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Status {
    /// It led to a page.
    Found,
    /// It names nothing that can be opened.
    NotFound,
    /// It is longer than [`Request::LIMIT`].
    TooLong,
}

/// The answer to a [`Request`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Page {
    /// How the request went.
    pub status: Status,
    /// The whole document.
    pub html: String,
}
