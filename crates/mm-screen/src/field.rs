//! One question of a form.

use mm_words::{Text, say};

use crate::choice::Choice;
use crate::direction::Direction;
use crate::typing::{InputError, pick, yes_or_no};

/// Names a question within its form. It is also the key of the answer in an address.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FieldId(pub &'static str);

impl FieldId {
    /// The switch between a form's pictured questions and its detailed ones.
    pub const MORE: Self = Self("more");
    /// The choice of a preset by its name.
    pub const RULES: Self = Self("rules");
}

/// What kind of answer a question takes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnswerKind {
    /// One of these.
    Choice(Vec<Choice>),
    /// Yes or no.
    Switch,
    /// Any line of text. These are the usual answers, which can be stepped through.
    Text(Vec<String>),
    /// Any number of lines of text.
    Lines,
    /// The same, which a page also offers to read from a file.
    File,
}

impl AnswerKind {
    /// Whether `value` is one of its answers, as that is stored.
    pub fn allows(&self, value: &str) -> bool {
        match self {
            Self::Choice(all) => all.iter().any(|it| it.keyword == value),
            Self::Switch => [false, true].map(Field::switch_value).contains(&value),
            Self::Text(_) | Self::Lines | Self::File => true,
        }
    }
}

/// One question of a form, with its answer so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// Which question it is.
    pub id: FieldId,
    /// The question, in a few words.
    pub label: Text,
    /// What else to know about answering it; it may be empty.
    pub note: Text,
    /// What kind of answer it takes.
    pub takes: AnswerKind,
    /// The answer so far: a choice's keyword, `yes` or `no`, or the text.
    pub value: String,
    /// The questions whose answers are forgotten when this one is answered.
    pub resets: &'static [FieldId],
}

impl Field {
    /// The value of a switch.
    pub fn switch_value(is_on: bool) -> &'static str {
        if is_on { "yes" } else { "no" }
    }

    /// A few words on its answer, or else its note.
    pub fn about(&self) -> Text {
        (self.chosen()).map_or(self.note.clone(), |choice| choice.about)
    }

    /// Its answer, as a player sees it.
    pub fn value_text(&self) -> Text {
        (self.chosen()).map_or_else(|| Text::verbatim(&self.value), |choice| choice.name)
    }

    /// Whether it takes whatever is typed.
    pub fn takes_text(&self) -> bool {
        self.takes_lines() || matches!(self.takes, AnswerKind::Text(_))
    }

    /// Whether it takes any number of lines.
    pub fn takes_lines(&self) -> bool {
        matches!(self.takes, AnswerKind::Lines | AnswerKind::File)
    }

    /// The answers that it offers, unless it takes any text.
    pub fn choices(&self) -> Vec<Choice> {
        let side = |is_on, name| Choice::new(Self::switch_value(is_on), name, self.note.clone());
        match &self.takes {
            AnswerKind::Choice(choices) => choices.clone(),
            AnswerKind::Switch => vec![side(false, say!("no")), side(true, say!("yes"))],
            AnswerKind::Text(_) | AnswerKind::Lines | AnswerKind::File => Vec::new(),
        }
    }

    fn chosen(&self) -> Option<Choice> {
        (self.choices().into_iter()).find(|choice| choice.keyword == self.value)
    }

    /// The value that the typed `text` stands for.
    pub fn read(&self, text: &str) -> Result<String, InputError> {
        match &self.takes {
            AnswerKind::Choice(all) => {
                Ok(all[pick(all, text).map_err(InputError)?].keyword.clone())
            }
            AnswerKind::Switch => {
                let is_on = yes_or_no(text).ok_or(InputError(say!("answer-yes-or-no")))?;
                Ok(Self::switch_value(is_on).to_owned())
            }
            AnswerKind::Text(_) | AnswerKind::Lines | AnswerKind::File => Ok(text.to_owned()),
        }
    }

    /// The value one step from its own, if it has any to step through.
    pub fn neighbour(&self, direction: Direction) -> Option<String> {
        let values = match &self.takes {
            AnswerKind::Text(usual) => usual.clone(),
            _ => self.choices().into_iter().map(|it| it.keyword).collect(),
        };
        let at = values.iter().position(|value| value == self.value.trim());
        let next = at.map_or(0, |at| direction.step(at, values.len()));
        values.get(next).cloned()
    }
}
