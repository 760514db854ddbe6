use mm_console::Failure;
use mm_words::{ToText, say};

/// Makes a refusal that starts with the option or argument at fault.
pub(super) fn blame<E: ToText>(culprit: impl ToText) -> impl Fn(E) -> Failure {
    move |reason| Failure::Refused(say!("labelled", label = culprit, text = reason))
}
