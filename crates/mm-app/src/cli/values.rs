//! Reading the values of options, as people type them.

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{self, Read};
use std::ops::RangeInclusive;
use std::str::FromStr;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use encoding_rs_io::DecodeReaderBytes;
use jiff::civil::Date;
use mm_config::text::fold;
use mm_config::{NameError, PlayerName};
use mm_core::Seed;

/// One of `values`, by its name in any case.
pub(super) fn one_of<T: Copy + Send + Sync + 'static>(
    values: impl Into<Vec<T>>,
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let values: Vec<T> = values.into();
    let names = Folded(PossibleValuesParser::new(values.iter().copied().map(name)));
    names.try_map(move |chosen| {
        values
            .iter()
            .copied()
            .find(|&value| name(value) == chosen)
            .ok_or("unknown name")
    })
}

#[derive(Clone)]
struct Folded(PossibleValuesParser);

impl TypedValueParser for Folded {
    type Value = String;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<String, clap::Error> {
        self.0.parse_ref(
            command,
            argument,
            fold(&value.to_string_lossy())
                .replace(['_', ' '], "-")
                .as_ref(),
        )
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        self.0.possible_values()
    }
}

/// A whole number. `range` says which are allowed, for the message.
pub(super) fn number<T: FromStr>(
    range: &'static str,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        fold(text)
            .parse()
            .map_err(|_| format!("Use a whole number {range}."))
    }
}

/// The text of `source`. If it has more than `most` bytes, only enough is read to tell that.
pub(super) fn text_of(source: impl Read, most: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(source)
        .take(most as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// A whole number in `range`.
pub(super) fn within<T: FromStr + PartialOrd + Display + Clone>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, String> + Clone {
    move |text| {
        let number = fold(text).parse().ok().filter(|it| range.contains(it));
        number.ok_or_else(|| {
            format!(
                "Use a whole number from {} to {}.",
                range.start(),
                range.end()
            )
        })
    }
}

pub(super) fn date(text: &str) -> Result<Date, String> {
    Some(fold(text))
        .filter(|text| text.len() == 10)
        .and_then(|text| text.parse().ok())
        .ok_or_else(|| "Use a real date, written as YYYY-MM-DD.".to_owned())
}

/// A name may start with a hyphen, but two of them are an option where the name was forgotten.
pub(super) fn player(text: &str) -> Result<PlayerName, String> {
    if text.starts_with("--") {
        return Err("That looks like an option. Give a name first.".to_owned());
    }
    text.parse().map_err(|error: NameError| error.to_string())
}

pub(super) fn seed(text: &str) -> Result<Seed, String> {
    number("from 0 to 18446744073709551615")(text).map(Seed)
}

pub(super) fn seconds(text: &str) -> Result<Duration, String> {
    const LONGEST: f64 = 86_400.0;
    let seconds = (fold(text).parse().ok()).filter(|seconds| (0.001..=LONGEST).contains(seconds));
    (seconds.map(Duration::from_secs_f64))
        .ok_or_else(|| format!("Use a number of seconds from 0.001 to {LONGEST}, such as 2.5."))
}
