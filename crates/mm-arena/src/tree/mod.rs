//! A strategy that someone has written out.

mod read;

use std::io::{self, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use mm_config::Variant;
use mm_core::{Code, Feedback, Row};

use crate::{Entrant, EntrantError, Length};

/// A strategy in the JSON of `mastermind solve --tree`. Nothing in it is trusted until it is played.
#[derive(Debug)]
pub struct WrittenTree {
    root: Node,
    /// The first guess that is not legal, with the way to it.
    illegal: Option<EntrantError>,
}

#[derive(Debug)]
struct Node {
    /// Or why it is not legal.
    guess: Result<Code, Box<str>>,
    next: Vec<(Feedback, Node)>,
}

/// Why a file is no tree.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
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
    /// The file is no tree. An illegal guess is no error here, but a foul when the tree is played.
    pub fn read(variant: &Variant, file: impl Read) -> Result<Self, TreeError> {
        let mut limited = file.take(Self::MOST_BYTES + 1);
        let text = DecodeReaderBytesBuilder::new()
            .strip_bom(true)
            .build(&mut limited);
        let tree = read::tree(variant, BufReader::new(text));
        match tree {
            _ if limited.limit() == 0 => Err(TreeError::TooLarge),
            Err(error) if error.is_io() => Err(TreeError::Unreadable(error.into())),
            tree => tree.map_err(|error| TreeError::Shape(error.to_string())),
        }
    }

    /// The tree as an entrant.
    pub fn entrant(&self) -> impl Entrant {
        Climber {
            tree: self,
            node: &self.root,
        }
    }
}

struct Climber<'a> {
    tree: &'a WrittenTree,
    /// The one whose guess was played last.
    node: &'a Node,
}

impl Entrant for Climber<'_> {
    fn guess(&mut self, rows: &[Row]) -> Result<Code, EntrantError> {
        self.node = match rows.last() {
            None => &self.tree.root,
            Some(row) => {
                let branch = self
                    .node
                    .next
                    .iter()
                    .find(|(after, _)| *after == row.feedback);
                let feedback = row.feedback;
                let missing = || {
                    EntrantError(format!(
                        r#"The tree has no answer: its "next" there lacks "{feedback}"."#
                    ))
                };
                &branch.ok_or_else(missing)?.1
            }
        };
        (self.node.guess.clone()).map_err(|reason| {
            EntrantError(format!(
                "{reason} Give the rules that the tree was made for."
            ))
        })
    }

    fn finish(&mut self) -> Result<Option<String>, EntrantError> {
        self.tree.illegal.clone().map_or(Ok(None), Err)
    }

    fn length(&self) -> Length {
        Length::Unbounded
    }
}
