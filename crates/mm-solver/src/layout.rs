//! The choice between the vector path and the plain one.

use std::sync::Arc;

use mm_core::{Code, Row, Rules};

use crate::code_space::CodeSpace;
use crate::error::Result;
use crate::families::Families;
use crate::member::Member;
use crate::plain::Classes;

/// The codes, laid out for the path that serves their rules.
pub(crate) enum Layout {
    /// For the vector kernels, which know only `Scoring::Counts`.
    Vector(Arc<Families>),
    Plain(Classes),
}

impl Layout {
    pub(crate) fn new(rules: Rules) -> Self {
        match Families::new(rules) {
            Some(families) => Self::Vector(Arc::new(families)),
            None => Self::Plain(Classes::new(rules)),
        }
    }

    /// As [`CodeSpace::after`].
    pub(crate) fn after(&self, rows: &[Row]) -> Result<(Vec<Member>, Vec<Member>)> {
        match self {
            Self::Vector(families) => families.after(rows),
            Self::Plain(classes) => classes.after(rows),
        }
    }

    /// As [`CodeSpace::find`].
    pub(crate) fn find(&self, code: Code) -> Member {
        match self {
            Self::Vector(families) => families.find(code),
            Self::Plain(classes) => classes.find(code),
        }
    }
}
