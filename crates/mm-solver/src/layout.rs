//! The choice between the path of families and the plain one.

use std::sync::Arc;

use mm_core::{Row, Rules};

use crate::VectorLevel;
use crate::code_space::CodeSpace;
use crate::error::Result;
use crate::families::Families;
use crate::member::Member;
use crate::plain::Plain;

/// The codes, laid out for the path that serves their rules.
pub(crate) enum Layout {
    /// For `Scoring::Counts`, where the codes with the same pegs are rated together.
    Vector(Arc<Families>),
    Plain(Plain),
}

impl Layout {
    pub(crate) fn new(rules: Rules, vectors: VectorLevel) -> Self {
        match Families::new(rules) {
            Some(families) => Self::Vector(Arc::new(families)),
            None => Self::Plain(Plain::new(rules, vectors)),
        }
    }

    /// As [`CodeSpace::after`].
    pub(crate) fn after(&self, rows: &[Row]) -> Result<(Vec<Member>, Vec<Member>)> {
        match self {
            Self::Vector(families) => families.after(rows),
            Self::Plain(plain) => plain.after(rows),
        }
    }

    pub(crate) fn families(&self) -> Option<&Families> {
        match self {
            Self::Vector(families) => Some(families),
            Self::Plain(_) => None,
        }
    }
}
