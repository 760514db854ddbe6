//! The compile-time check that a message exists and is given its arguments.

use std::cmp::Ordering;

// The `NAMES` of the messages in order, and the `ARGUMENTS` of each, which only the compiler reads.
include!(concat!(env!("OUT_DIR"), "/entries.rs"));

/// A message of the catalogues, as a [`Text`](crate::Text); or, after `language =>`, as a string.
///
/// Each argument is [`ToText`](crate::ToText), and `name` alone stands for `name = name`. A wrong
/// name or set of arguments does not compile. The names are the workspace's own, and may change.
///
/// ```compile_fail
/// mm_words::say!("guesses-left");
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    (@value $argument:ident) => { $argument };
    (@value $argument:ident $value:expr) => { $value };
    ($name:literal) => {{
        const ENTRY: $crate::Entry = $crate::Entry::checked($name, &[]);
        $crate::Text::fixed(ENTRY)
    }};
    ($name:literal, $($argument:ident $(= $value:expr)?),+ $(,)?) => {{
        const ENTRY: $crate::Entry = $crate::Entry::checked($name, &[$(stringify!($argument)),+]);
        $crate::Text::message(ENTRY, [$((
            stringify!($argument),
            $crate::ToText::to_text(&$crate::say!(@value $argument $($value)?)),
        )),+].into())
    }};
    ($language:expr => $($message:tt)+) => { $language.write(&$crate::say!($($message)+)) };
}

/// A message that is in every catalogue, by its place in order of name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry(pub(crate) u16);

const fn compare(one: &str, other: &str) -> Ordering {
    let (mut one, mut other) = (one.as_bytes(), other.as_bytes());
    loop {
        match (one, other) {
            ([], []) => return Ordering::Equal,
            ([a, rest @ ..], [b, others @ ..]) if *a == *b => (one, other) = (rest, others),
            ([a, ..], [b, ..]) if *a < *b => return Ordering::Less,
            ([], _) => return Ordering::Less,
            _ => return Ordering::Greater,
        }
    }
}

const fn has(names: &[&str], wanted: &str) -> bool {
    match names {
        [] => false,
        [first, rest @ ..] => compare(first, wanted).is_eq() || has(rest, wanted),
    }
}

impl Entry {
    pub(crate) fn name(self) -> &'static str {
        NAMES[usize::from(self.0)]
    }
    /// Panics, and so fails the build, unless the message `name` takes exactly `given`.
    pub const fn checked(name: &'static str, given: &[&str]) -> Self {
        let (mut start, mut end) = (0, NAMES.len());
        let place = loop {
            assert!(start < end, "the catalogues have no such message");
            let middle = start.midpoint(end);
            match compare(name, NAMES[middle]) {
                Ordering::Less => end = middle,
                Ordering::Equal => break middle,
                Ordering::Greater => start = middle + 1,
            }
        };
        let mut wanted = ARGUMENTS[place];
        assert!(
            given.len() <= wanted.len(),
            "the message does not take all these arguments"
        );
        while let [first, rest @ ..] = wanted {
            assert!(has(given, first), "the message takes another argument");
            wanted = rest;
        }
        Self(place as u16)
    }
}
