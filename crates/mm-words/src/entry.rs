//! The compile-time check that a message exists and is given its arguments.

use std::cmp::Ordering;

// `ENTRIES`: the name and the arguments of each message, sorted by name.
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

/// The name of a message that is in every catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry(pub(crate) &'static str);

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
    /// Panics, and so fails the build, unless the message `name` takes exactly `given`.
    pub const fn checked(name: &'static str, given: &[&str]) -> Self {
        let mut entries = ENTRIES;
        let mut wanted = loop {
            let (before, [(middle, wanted), after @ ..]) = entries.split_at(entries.len() / 2)
            else {
                panic!("the catalogues have no such message");
            };
            entries = match compare(name, middle) {
                Ordering::Less => before,
                Ordering::Equal => break *wanted,
                Ordering::Greater => after,
            };
        };
        assert!(
            given.len() <= wanted.len(),
            "the message does not take all these arguments"
        );
        while let [first, rest @ ..] = wanted {
            assert!(has(given, first), "the message takes another argument");
            wanted = rest;
        }
        Self(name)
    }
}
