//! Refusals of the solver's and the arena's options, which are English as their reports are.

use mm_console::Failure;

pub(super) fn usage(message: &str) -> Failure {
    Failure::Refused(message.to_owned())
}

/// Makes a refusal that starts with the option or argument at fault.
pub(super) fn blame<E: std::fmt::Display>(culprit: &str) -> impl Fn(E) -> Failure {
    move |reason| Failure::Refused(format!("{culprit}: {reason}"))
}
