/// Why something that was typed or chosen is not taken, in a sentence or two that name the way out.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct InputError(pub(crate) String);

impl InputError {
    pub(crate) fn of(reason: impl ToString) -> Self {
        Self(reason.to_string())
    }
}
