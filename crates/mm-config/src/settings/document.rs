//! TOML values that remember their line and key, so that every complaint can name both.

use mm_words::{Text, ToText, say};
use toml::de::{DeTable, DeValue};

use crate::text::{fold, quoted, suggestion};

/// What is wrong, and where in the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fault {
    place: Vec<Text>,
    reason: Text,
}

impl Fault {
    pub(super) fn whole_file(reason: Text) -> Self {
        Self {
            place: Vec::new(),
            reason,
        }
    }

    pub(super) fn at(text: &str, offset: usize, reason: Text) -> Self {
        let line = Text::verbatim(line_index(text, offset) + 1);
        Self {
            place: vec![say!("settings-line", line)],
            reason,
        }
    }

    pub(super) fn in_file(&self, name: Text) -> Text {
        let place = Text::join([&name].into_iter().chain(&self.place), ", ");
        say!("labelled", label = place, text = self.reason)
    }
}

fn line_index(text: &str, offset: usize) -> usize {
    text.bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count()
}

pub(super) struct Document<'a> {
    text: &'a str,
    top: DeTable<'a>,
}

impl<'a> Document<'a> {
    pub(super) fn parse(text: &'a str) -> Result<Self, Fault> {
        let top = DeTable::parse(text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let line = text
                .lines()
                .nth(line_index(text, offset))
                .unwrap_or_default();
            let advice = if line.contains(['“', '”', '‘', '’']) {
                say!("settings-curly-quotes")
            } else {
                say!("settings-syntax")
            };
            Fault::at(
                text,
                offset,
                say!(
                    "settings-not-toml",
                    advice,
                    line = quoted(line),
                    cause = error.message()
                ),
            )
        })?;
        Ok(Self {
            text,
            top: top.into_inner(),
        })
    }

    pub(super) fn top(&self) -> Table<'_> {
        Table::new(self.text, "", &self.top)
    }
}

pub(super) struct Table<'a> {
    pub(super) fields: Vec<Field<'a>>,
}

impl<'a> Table<'a> {
    fn new(text: &'a str, prefix: &str, table: &'a DeTable<'a>) -> Self {
        let fields = table.iter().map(|(name, value)| Field {
            text,
            offset: name.span().start,
            path: format!("{prefix}{}", name.get_ref()),
            name: name.get_ref(),
            value: value.get_ref(),
        });
        Self {
            fields: fields.collect(),
        }
    }

    /// This table, if each key is one of `known` and none is given in two spellings.
    pub(super) fn fields(self, known: &[&str]) -> Result<Self, Fault> {
        for (index, field) in self.fields.iter().enumerate() {
            let key = field.key();
            if !known.contains(&key.as_str()) {
                let slip = suggestion(&key, known.iter().copied());
                return Err(field.fault(
                    say!("settings-no-such-key")
                        .then(slip)
                        .then(say!("settings-keys", keys = Text::all_of(known))),
                ));
            }
            if self.fields[..index]
                .iter()
                .any(|earlier| earlier.key() == key)
            {
                return Err(field.fault(say!("settings-twice")));
            }
        }
        Ok(self)
    }

    pub(super) fn get(&self, key: &str) -> Option<&Field<'a>> {
        self.fields.iter().find(|field| field.key() == key)
    }
}

pub(super) struct Field<'a> {
    text: &'a str,
    offset: usize,
    path: String,
    pub(super) name: &'a str,
    value: &'a DeValue<'a>,
}

impl<'a> Field<'a> {
    fn key(&self) -> String {
        fold(self.name).replace("color", "colour")
    }

    pub(super) fn fault(&self, reason: impl ToText) -> Fault {
        let mut fault = Fault::at(self.text, self.offset, reason.to_text());
        fault
            .place
            .push(say!("settings-key", key = quoted(&self.path)));
        fault
    }

    pub(super) fn text(&self) -> Result<&'a str, Fault> {
        self.value
            .as_str()
            .ok_or_else(|| self.fault(say!("settings-needs-text")))
    }

    /// The texts of a list, or `None` if this is not a list.
    pub(super) fn texts(&self) -> Option<Result<Vec<String>, Fault>> {
        let texts = self
            .value
            .as_array()?
            .iter()
            .map(|item| item.get_ref().as_str().map(str::to_owned));
        Some(
            texts
                .collect::<Option<_>>()
                .ok_or_else(|| self.fault(say!("settings-needs-texts"))),
        )
    }

    pub(super) fn number(&self) -> Result<usize, Fault> {
        (self.value.as_integer())
            .and_then(|number| usize::from_str_radix(number.as_str(), number.radix()).ok())
            .ok_or_else(|| self.fault(say!("settings-needs-number")))
    }

    pub(super) fn switch<T>(&self, on: T, off: T) -> Result<T, Fault> {
        let value = self
            .value
            .as_bool()
            .ok_or_else(|| self.fault(say!("settings-needs-switch")))?;
        Ok(if value { on } else { off })
    }

    pub(super) fn table(&self) -> Result<Table<'a>, Fault> {
        let table = self
            .value
            .as_table()
            .ok_or_else(|| self.fault(say!("settings-needs-section")))?;
        Ok(Table::new(self.text, &format!("{}.", self.path), table))
    }
}
