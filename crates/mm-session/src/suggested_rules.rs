use mm_config::Variant;
use mm_screen::InputError;
use mm_words::{Text, ToText, say};

use crate::context::Context;

/// Adds to `reason` the option or the presets under which `takes` accepts the input.
pub fn with_suggested_rules(
    context: &Context,
    reason: impl ToText,
    variant: &Variant,
    takes: impl Fn(&Variant) -> bool,
) -> InputError {
    let mut looser_rules = variant.relaxations().into_iter();
    let way_out = match looser_rules.find(|(_, looser)| takes(looser)) {
        Some((rule, _)) => Some(say!("if-your-game-allows", rule, option = rule.option())),
        None => {
            let presets = (context.presets().into_iter()).filter(|it| takes(&it.variant));
            let options = Text::any_of(presets.map(|it| format!("--rules {}", it.name)).take(3));
            (!options.is_empty()).then(|| say!("would-do-under", options))
        }
    };
    InputError(reason.to_text().then(way_out))
}
