/// What a link opens: the value under its key `open`. People keep links, so a name never changes.
///
/// Each activity names its own kinds. The constants are those by which one leads to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkKind(pub &'static str);

impl LinkKind {
    /// The board of the recorded game `id`, to go on with.
    pub const SAVED: Self = Self("saved");
    /// The page of the recorded game `id`, to read.
    pub const RECORD: Self = Self("record");
    /// A challenge to do better than the recorded game `id`.
    pub const CHALLENGE: Self = Self("challenge");
    /// The review of the rows in the link.
    pub const REVIEW: Self = Self("review");
    /// Practice on the mistakes among the rows in the link, or else on those that are due.
    pub const PRACTICE: Self = Self("practice");
}
