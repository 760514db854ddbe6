#![doc = include_str!("../README.md")]
#![expect(
    clippy::missing_errors_doc,
    reason = "each function fails as its type of error says"
)]
mod answer;
mod helped_turns;
mod hints;
mod listing;
mod position;
mod questions;
mod rule_form;
mod scene;
mod scoresheet;
mod words;

pub use helped_turns::HelpedTurns;
pub use hints::{HintState, ask_again};
pub use listing::first_codes;
pub use position::{HintStyle, Position};
pub use rule_form::{
    ask_for_a_preset, ask_for_mode, ask_for_pieces, ask_for_rules, ask_for_rules_by,
    ask_for_rules_or_the_box, ask_for_size, default_variant, form_link, read_effort,
};
pub use scene::{ask_for_secret, given_rows_scene, offer_to_guesser, offer_to_scorer, rows_scene};
pub use scoresheet::Scoresheet;
pub use words::{mark_rules, marks_explained, rules_of_codes, spare_peg_explained};
