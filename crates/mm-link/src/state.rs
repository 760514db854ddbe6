//! Typed state, stored as the values of a link.

use mm_config::Variant;
use mm_core::{Code, Row};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::link::Link;
use crate::position::{read_code, read_rows, write_rows};

fn values(state: &impl Serialize) -> Link {
    // A flat struct always serialises.
    Link::from(&*serde_urlencoded::to_string(state).unwrap_or_default())
}

impl Link {
    /// The same link with the fields of `state`, a flat struct. Those at their defaults are left
    /// out, so the struct needs `#[serde(default)]`.
    pub fn with_state<S: Serialize + Default>(self, state: &S) -> Self {
        let (mut changed, defaults) = (values(state), values(&S::default()));
        changed.0.retain(|field| !defaults.0.contains(field));
        self.and(&changed)
    }

    /// The state that [`Link::with_state`] wrote. Damage must not cost the player the board, so
    /// a field that cannot be read is at its default.
    pub fn parse_state<S: DeserializeOwned + Default>(&self) -> S {
        let parse = |link: Self| serde_urlencoded::from_str::<S>(&link.to_string());
        let is_readable = |field: &&(String, String)| parse(Self(vec![(*field).clone()])).is_ok();
        let fields = self.0.iter().filter(is_readable);
        parse(fields.fold(Self::default(), |link, (key, value)| link.with(key, value)))
            .unwrap_or_default()
    }
}

/// A code, or none, as a field of saved state. Only its rules can read it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedCode(String);

impl SavedCode {
    /// `code` in the symbols of `variant`.
    pub fn new(variant: &Variant, code: Option<Code>) -> Self {
        Self(code.map_or_else(String::new, |code| variant.write_code(code)))
    }

    /// The code, if there is one and it is legal.
    pub fn read(&self, variant: &Variant) -> Option<Code> {
        read_code(variant, &self.0)
    }
}

/// Some rows, as a field of saved state. Only their rules can read them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRows(String);

impl SavedRows {
    /// `rows` in the symbols of `variant`.
    pub fn new(variant: &Variant, rows: &[Row]) -> Self {
        Self(write_rows(variant, rows))
    }

    /// The rows, if there are any and they are legal.
    pub fn read(&self, variant: &Variant) -> Option<Vec<Row>> {
        read_rows(variant, &self.0)
    }
}
