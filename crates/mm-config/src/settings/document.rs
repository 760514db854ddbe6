//! TOML values that know their line and key, so that every error can name both.

use std::str::FromStr;

use mm_notation::text::{fold, quoted, suggestion};
use mm_words::{Text, ToText, say};
use toml::de::{DeTable, DeValue};

/// An error in the settings, with its line and key where it has them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fault {
    pub(super) location: Text,
    pub(super) reason: Text,
}

impl Fault {
    pub(super) fn whole_file(reason: Text) -> Self {
        let location = Text::NOTHING;
        Self { location, reason }
    }

    /// A fault on the line of `source` that holds the byte at `offset`.
    pub(super) fn at(source: &str, offset: usize, reason: Text) -> Self {
        let line = Text::verbatim(line_index(source, offset) + 1);
        let location = say!("settings-line", line);
        Self { location, reason }
    }
}

fn line_index(source: &str, offset: usize) -> usize {
    let before = source.bytes().take(offset);
    before.filter(|&byte| byte == b'\n').count()
}

pub(super) fn parse(source: &str) -> Result<DeTable<'_>, Fault> {
    let error = match DeTable::parse(source) {
        Ok(table) => return Ok(table.into_inner()),
        Err(error) => error,
    };
    let offset = error.span().map_or(0, |span| span.start);
    let line = source.lines().nth(line_index(source, offset)).unwrap_or("");
    let advice = match line.contains(['“', '”', '‘', '’']) {
        true => say!("settings-curly-quotes"),
        false => say!("settings-syntax"),
    };
    let (line, cause) = (quoted(line), error.message());
    let reason = say!("settings-not-toml", advice, line, cause);
    Err(Fault::at(source, offset, reason))
}

pub(super) struct Table<'a>(pub(super) Vec<Field<'a>>);

impl<'a> Table<'a> {
    /// `prefix` is the dotted path to `table`.
    pub(super) fn new(source: &'a str, prefix: &str, table: &'a DeTable<'a>) -> Self {
        let fields = table.iter().map(|(name, value)| Field {
            source,
            offset: name.span().start,
            path: format!("{prefix}{}", name.get_ref()),
            name: name.get_ref(),
            value: value.get_ref(),
        });
        Self(fields.collect())
    }

    /// Checks that each key is among `known`, and is given only once.
    pub(super) fn check_keys(&self, known: &[&str]) -> Result<(), Fault> {
        let known = || known.iter().copied();
        for (index, field) in self.0.iter().enumerate() {
            let key = field.key();
            if !known().any(|known| known == key) {
                let unknown = say!("settings-no-such-key").then(suggestion(&key, known()));
                let keys = say!("settings-keys", keys = Text::all_of(known()));
                return Err(field.fault(unknown.then(keys)));
            }
            if self.0[..index].iter().any(|earlier| earlier.key() == key) {
                return Err(field.fault(say!("settings-twice")));
            }
        }
        Ok(())
    }

    pub(super) fn get(&self, key: &str) -> Option<&Field<'a>> {
        self.0.iter().find(|field| field.key() == key)
    }

    /// Converts the value of `key`, if the table has one.
    pub(super) fn read<T>(
        &self,
        key: &str,
        convert: impl Fn(&Field<'a>) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        self.get(key).map(convert).transpose()
    }

    /// Reads the boolean `key` as `on` or `off`.
    pub(super) fn switch<T: Copy>(&self, key: &str, on: T, off: T) -> Result<Option<T>, Fault> {
        self.read(key, |field| match field.value.as_bool() {
            Some(is_on) => Ok(if is_on { on } else { off }),
            None => Err(field.fault(say!("settings-needs-switch"))),
        })
    }
}

pub(super) struct Field<'a> {
    source: &'a str,
    offset: usize,
    path: String,
    pub(super) name: &'a str,
    pub(super) value: &'a DeValue<'a>,
}

impl<'a> Field<'a> {
    /// Keys ignore letter case, and may have the American spelling.
    fn key(&self) -> String {
        fold(self.name).replace("color", "colour")
    }

    pub(super) fn fault(&self, reason: impl ToText) -> Fault {
        let mut fault = Fault::at(self.source, self.offset, reason.to_text());
        let key = say!("settings-key", key = quoted(&self.path));
        fault.location = Text::join([fault.location, key], ", ");
        fault
    }

    pub(super) fn text(&self) -> Result<&'a str, Fault> {
        let text = self.value.as_str();
        text.ok_or_else(|| self.fault(say!("settings-needs-text")))
    }

    pub(super) fn parse<T: FromStr<Err: ToText>>(&self) -> Result<T, Fault> {
        self.text()?.parse().map_err(|error| self.fault(error))
    }

    pub(super) fn number(&self) -> Result<usize, Fault> {
        (self.value.as_integer())
            .and_then(|number| usize::from_str_radix(number.as_str(), number.radix()).ok())
            .ok_or_else(|| self.fault(say!("settings-needs-number")))
    }

    pub(super) fn table(&self) -> Result<Table<'a>, Fault> {
        match self.value.as_table() {
            Some(table) => Ok(Table::new(self.source, &format!("{}.", self.path), table)),
            None => Err(self.fault(say!("settings-needs-section"))),
        }
    }
}
