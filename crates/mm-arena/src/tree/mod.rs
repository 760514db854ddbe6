//! A strategy that someone has written out.

mod read;

use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytes;
use mm_core::{Code, Feedback, Row};
use mm_notation::Variant;

use crate::{Entrant, EntrantError, Length};

/// A strategy in the JSON of `mastermind solve --tree`. Nothing in it is trusted until it is played.
#[derive(Debug)]
pub struct WrittenTree {
    root: Node,
    /// The first guess that is not legal, with the path to it.
    illegal: Option<EntrantError>,
}

#[derive(Debug)]
struct Node {
    /// The guess, or why it is not legal.
    guess: Result<Code, Box<str>>,
    next: Vec<(Feedback, Node)>,
}

impl Node {
    fn after(&self, feedback: Feedback) -> Result<&Self, EntrantError> {
        let branch = self.next.iter().find(|(after, _)| *after == feedback);
        let missing = || format!(r#"The tree has no answer: its "next" there lacks "{feedback}"."#);
        Ok(&branch.ok_or_else(|| EntrantError(missing()))?.1)
    }
}

/// Why a file is not a strategy tree.
#[derive(Debug, thiserror::Error)]
pub enum TreeError {
    /// The file cannot be read.
    #[error("cannot be read: {0}.")]
    Unreadable(io::Error),
    /// The file is longer than [`WrittenTree::MOST_BYTES`].
    #[error("is larger than the limit of {} MiB.", WrittenTree::MOST_BYTES >> 20)]
    TooLarge,
    /// The file is not JSON, or not of the right shape.
    #[error(r#"is not a strategy tree: {0}. A tree is JSON such as {{"guess":"BBGG","next":{{"0,0":{{…}}}}}}, as solve --tree writes it."#)]
    Shape(String),
}

impl WrittenTree {
    /// The most bytes in a file.
    pub const MOST_BYTES: u64 = 256 << 20;
    /// The most guesses from the opening to the end of a branch.
    pub(crate) const MOST_DEPTH: usize = 60;

    /// Reads a tree for `variant`, in UTF-8 or, after a byte order mark, UTF-16.
    ///
    /// # Errors
    /// The file is not a tree. An illegal guess is not an error here, but a foul when the tree is played.
    pub fn read(variant: &Variant, file: impl Read) -> Result<Self, TreeError> {
        let mut limited = file.take(Self::MOST_BYTES + 1);
        let text = DecodeReaderBytes::new(&mut limited);
        let tree = read::tree(variant, BufReader::new(text));
        match tree {
            _ if limited.limit() == 0 => Err(TreeError::TooLarge),
            Err(error) if error.is_io() => Err(TreeError::Unreadable(error.into())),
            tree => tree.map_err(|error| TreeError::Shape(error.to_string())),
        }
    }

    /// The tree as an entrant.
    pub fn entrant(&self) -> impl Entrant {
        TreeEntrant {
            tree: self,
            node: &self.root,
        }
    }
}

struct TreeEntrant<'a> {
    tree: &'a WrittenTree,
    /// The node whose guess was played last.
    node: &'a Node,
}

impl Entrant for TreeEntrant<'_> {
    fn guess(&mut self, rows: &[Row]) -> Result<Code, EntrantError> {
        self.node = match rows.last() {
            None => &self.tree.root,
            Some(row) => self.node.after(row.feedback)?,
        };
        let advice = "Give the rules that the tree was made for.";
        (self.node.guess.clone()).map_err(|reason| EntrantError(format!("{reason} {advice}")))
    }

    fn finish(&mut self) -> Result<Option<String>, EntrantError> {
        self.tree.illegal.clone().map_or(Ok(None), Err)
    }

    fn length(&self) -> Length {
        Length::Unbounded
    }
}
