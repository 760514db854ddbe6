//! Codes and rows among the arguments. A refusal names any rules that would take them.

use mm_config::Variant;
use mm_console::{Failure, Host};
use mm_core::Code;
use mm_learn::TypedRows;
use mm_reports::CoachReports;
use mm_reports::Style;
use mm_session::{Context, with_suggested_rules};
use mm_words::ToText;

use super::refusal::blame;
use super::rules::RuleOptions;

pub(super) fn code(
    context: &Context,
    variant: &Variant,
    culprit: impl ToText,
    text: &str,
) -> Result<Code, Failure> {
    let takes = |other: &Variant| other.read_code(text).is_ok();
    (variant.read_code(text))
        .map_err(|error| blame(&culprit)(with_suggested_rules(context, error, variant, takes)))
}

/// Reads the rows, and says how it has read any that could mean two things.
pub(super) fn rows(
    host: &Host,
    options: &RuleOptions,
    variant: &Variant,
    texts: &[String],
    style: Style,
) -> Result<TypedRows, Failure> {
    let typed = TypedRows::read(host.context(), variant, options.choice_of_pegs(), texts)?;
    CoachReports(host).remark_on(&typed, style)?;
    Ok(typed)
}
