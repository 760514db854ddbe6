//! What a host and a site say to each other.

/// What a browser asks for. Every page has the same path, so only the query tells them apart.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    pub(crate) query: &'a str,
    pub(crate) form: Option<&'a str>,
}

impl<'a> Request<'a> {
    /// The most bytes in a query. A host need read no more.
    pub const LIMIT: usize = 128 * 1024;
    /// The most bytes in a form. Each byte of the longest chat may be sent as three.
    pub const FORM_LIMIT: usize = 4 * mm_session::Session::LONGEST_CHAT;

    /// To see the page whose address has `query` after its `?`. That saves no move.
    pub fn get(query: &'a str) -> Self {
        Self { query, form: None }
    }

    /// To do something on that page. The `form` is encoded as a query is.
    pub fn post(query: &'a str, form: &'a str) -> Self {
        Self {
            query,
            form: Some(form),
        }
    }
}

/// Whether a host's records will last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keeping {
    /// Only the player can delete them.
    #[default]
    Promised,
    /// A browser holds them, and has not promised to keep them.
    AtRisk,
}

/// How a request went. Each comes with a page that says so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The request led to a page.
    Found,
    /// The request names nothing that can be opened.
    NotFound,
    /// The request is past [`Request::LIMIT`] or [`Request::FORM_LIMIT`].
    TooLong,
    /// The visitor has asked too often, and must wait.
    TooOften,
}

/// The answer to a [`Request`].
#[derive(Clone, Debug)]
pub struct Page {
    /// How the request went.
    pub status: Status,
    /// The whole document.
    pub html: String,
}
