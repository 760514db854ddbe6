use mm_core::RowNumber;

use crate::text::Content;
use crate::{Subject, Text};

/// A value that can be put into a message. This is to [`Text`] as `ToString` is to `String`.
pub trait ToText {
    /// Converts the value to translatable text.
    fn to_text(&self) -> Text;
}

/// A place of the code. It is counted from 0, but displayed counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place(pub usize);

impl ToText for Place {
    fn to_text(&self) -> Text {
        Text::verbatim(self.0 + 1).about(Subject::Place(self.0))
    }
}

impl ToText for RowNumber {
    fn to_text(&self) -> Text {
        Text::verbatim(self).about(Subject::Row(*self))
    }
}

impl ToText for Text {
    fn to_text(&self) -> Text {
        self.clone()
    }
}

impl<T: ToText + ?Sized> ToText for &T {
    fn to_text(&self) -> Text {
        T::to_text(self)
    }
}

impl<T: ToText> ToText for Option<T> {
    fn to_text(&self) -> Text {
        self.as_ref().map(T::to_text).unwrap_or_default()
    }
}

/// A message chooses its words by the key `yes` or `no`.
impl ToText for bool {
    fn to_text(&self) -> Text {
        Text::key(if *self { "yes" } else { "no" })
    }
}

macro_rules! counts {
    ($($number:ty),+) => {$(
        /// A count, by which a message may choose a plural.
        impl ToText for $number {
            fn to_text(&self) -> Text {
                Text(Content::Count(*self as u64))
            }
        }
    )+};
}
counts!(u8, u32, u64, usize);

macro_rules! verbatim {
    ($($kind:ty),+) => {$(
        /// The same in every language.
        impl ToText for $kind {
            fn to_text(&self) -> Text {
                Text::verbatim(self)
            }
        }
    )+};
}
verbatim!(str, String, char);
