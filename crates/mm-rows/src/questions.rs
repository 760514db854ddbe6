use mm_config::Variant;
use mm_screen::{Action, Notes};
use mm_tutor::Findings;

/// Each is asked again when its board is opened, and no board takes this many to explain.
const MOST: usize = 400;

/// The questions of one turn, in order. Asking them again brings their answers back.
#[derive(Clone, Default)]
pub(crate) struct Questions(Vec<Action>);

impl Questions {
    pub(crate) fn push(&mut self, question: Action) {
        // A list is gone at the next question, and takes a search to make.
        self.0.pop_if(|last| *last == Action::List);
        if self.0.len() < MOST {
            self.0.push(question);
        }
    }

    /// A word for each, as in `check:BBGG hint why`.
    pub(crate) fn write(&self, variant: &Variant) -> String {
        let word = |&question: &Action| match question {
            Action::Hint => "hint".to_owned(),
            Action::Why => "why".to_owned(),
            Action::Grid => "grid".to_owned(),
            Action::Check(code) => format!("check:{}", variant.write_code(code)),
            Action::Note(Notes { findings, row }) => {
                let row = row.map(|row| variant.write_code(row)).unwrap_or_default();
                format!("note:{}:{row}", findings.spelling())
            }
            _ => "list".to_owned(),
        };
        self.0.iter().map(word).collect::<Vec<_>>().join(" ")
    }

    /// The questions that `text` has words for.
    pub(crate) fn read(variant: &Variant, text: &str) -> Vec<Action> {
        let question = |word: &str| {
            Some(match word.split(':').collect::<Vec<_>>()[..] {
                ["hint"] => Action::Hint,
                ["why"] => Action::Why,
                ["grid"] => Action::Grid,
                ["list"] => Action::List,
                ["check", code] => Action::Check(variant.read_code(code).ok()?),
                ["note", findings, row] => Action::Note(Notes {
                    findings: Findings::from_spelling(variant.rules(), findings),
                    row: variant.read_code(row).ok(),
                }),
                _ => return None,
            })
        };
        text.split(' ').take(MOST).filter_map(question).collect()
    }
}
