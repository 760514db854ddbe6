//! Codes and rows among the arguments. A refusal names any rules that would take them.

use mm_config::Variant;
use mm_console::{Failure, Host, Style};
use mm_core::Code;
use mm_play::{Lobby, TypedRows};
use mm_words::ToText;

use super::wiring::Wiring;

pub(super) fn code(
    wiring: &Wiring,
    lobby: &Lobby,
    variant: &Variant,
    culprit: impl ToText,
    text: &str,
) -> Result<Code, Failure> {
    let takes = |other: &Variant| other.read_code(text).is_ok();
    (variant.read_code(text))
        .map_err(|error| wiring.blame(&culprit)(lobby.with_way_out_text(error, variant, takes)))
}

/// Reads the rows, and says how it has read any that could mean two things.
pub(super) fn rows(
    (host, lobby): (&Host, &Lobby),
    variant: &Variant,
    texts: &[String],
    style: Style,
) -> Result<TypedRows, Failure> {
    let typed = lobby
        .read_rows(variant, texts)
        .map_err(Failure::in_language(lobby.language()))?;
    host.coach().remark_on(&typed, style)?;
    Ok(typed)
}
