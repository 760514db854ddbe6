use mm_words::{Text, ToText};

/// Why something that was typed or chosen is not taken, in a sentence or two that name the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(pub(crate) Text);

impl InputError {
    pub(crate) fn of(reason: impl ToText) -> Self {
        Self(reason.to_text())
    }
}

impl ToText for InputError {
    fn to_text(&self) -> Text {
        self.0.clone()
    }
}
