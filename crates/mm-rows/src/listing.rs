use mm_coach::{Precision, Survey};
use mm_config::Variant;
use mm_words::{Text, say};

/// At `most` so many of the codes that fit.
pub fn first_codes(variant: &Variant, survey: &Survey, most: usize) -> Text {
    let codes = survey.codes().iter().take(most);
    let codes = Text::join(codes.map(|&code| variant.code_text(code)), " ");
    match survey.precision() {
        _ if codes.is_empty() => say!("no-code-until-fixed"),
        Precision::Estimate => say!("some-codes", codes),
        Precision::Exact if survey.codes().len() > most => say!("first-codes", most, codes),
        Precision::Exact => say!("codes-left", codes),
    }
}
