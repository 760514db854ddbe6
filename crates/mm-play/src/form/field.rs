use std::collections::HashMap;
use std::ops::RangeInclusive;

use mm_config::text::{fold, quoted};
use mm_words::{Text, say};

use crate::choice::pick;
use crate::{Choice, Direction, yes_or_no};

/// Which question of a form is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each is the question of that name")]
pub enum FieldId {
    Rules,
    StartFrom,
    Pegs,
    Colours,
    Repeats,
    Guesses,
    HardMode,
    Maker,
    Breaker,
    X,
    O,
    Name,
    Level,
    Rows,
    Blanks,
    FirstPlayer,
    SecondPlayer,
    Games,
    RulesThatFit,
    Pieces,
    Size,
    Seats,
    Opponent,
    Starter,
    More,
    Day,
    Lesson,
    Table,
    Spoil,
    Link,
    Scoring,
}

/// What kind of answer a question takes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum AnswerKind {
    /// One of these.
    Choice(Vec<Choice>),
    /// Yes or no.
    Switch,
    /// Whatever is typed. These are the usual answers, which can be stepped through.
    Text(Vec<String>),
}

impl AnswerKind {
    pub(super) fn numbers(range: RangeInclusive<usize>) -> Self {
        Self::Text(range.map(|number| number.to_string()).collect())
    }
}

/// One question of a form, with its answer so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Field {
    /// Which it is.
    pub id: FieldId,
    /// The question, in a few words.
    pub label_text: Text,
    /// The same in English.
    pub label: &'static str,
    /// What else to know about typing an answer; it may be empty.
    pub note_text: Text,
    /// The same in English.
    pub note: &'static str,
    /// What kind of answer it takes.
    pub takes: AnswerKind,
    /// The answer so far.
    pub value: String,
}

/// The answers that have been given, as they were typed.
#[derive(Clone, Default)]
pub(super) struct Answers(pub(super) HashMap<FieldId, String>);

pub(super) fn switch_word(is_on: bool) -> &'static str {
    if is_on { "yes" } else { "no" }
}

impl Answers {
    /// The question `id`, with its answer or else `usual`.
    pub(super) fn field(
        &self,
        id: FieldId,
        label: Text,
        takes: AnswerKind,
        usual: impl ToString,
    ) -> Field {
        Field {
            id,
            label: label.fixed_english(),
            label_text: label,
            note: "",
            note_text: Text::NOTHING,
            takes,
            value: (self.0.get(&id).cloned()).unwrap_or_else(|| usual.to_string()),
        }
    }

    /// The question `id`, which is answered by yes or no.
    pub(super) fn switch(&self, id: FieldId, label: Text, usual: bool) -> Field {
        self.field(id, label, AnswerKind::Switch, switch_word(usual))
    }

    /// The question `id`, which is answered by one of `all`; and that one.
    pub(super) fn choice<T: Copy>(
        &self,
        (id, label): (FieldId, Text),
        all: &[T],
        describe: impl Fn(T) -> Choice,
        usual: T,
    ) -> (Field, T) {
        let choices = AnswerKind::Choice(all.iter().copied().map(&describe).collect());
        let field = self.field(id, label, choices, describe(usual).name);
        let chosen = all
            .iter()
            .copied()
            .find(|&one| describe(one).name == field.value);
        (field, chosen.unwrap_or(usual))
    }
}

impl Field {
    /// A few words on its answer, or else its note.
    pub fn about_text(&self) -> Text {
        self.chosen()
            .map_or(self.note_text.clone(), |choice| choice.about_text)
    }

    /// Its answer, as a player sees it.
    pub fn value_text(&self) -> Text {
        self.chosen()
            .map_or_else(|| Text::verbatim(&self.value), |choice| choice.name_text)
    }

    /// The answers that it offers, unless it takes any text.
    pub fn choices(&self) -> Vec<Choice> {
        match &self.takes {
            AnswerKind::Choice(choices) => choices.clone(),
            AnswerKind::Switch => [(false, say!("no")), (true, say!("yes"))]
                .map(|(is_on, name)| Choice::new(switch_word(is_on), name, self.note_text.clone()))
                .into(),
            AnswerKind::Text(_) => Vec::new(),
        }
    }

    fn chosen(&self) -> Option<Choice> {
        self.choices()
            .into_iter()
            .find(|choice| choice.name == self.value)
    }

    pub(super) fn noting(self, note_text: Text) -> Self {
        Self {
            note: note_text.fixed_english(),
            note_text,
            ..self
        }
    }

    /// Whether its answer may have [several lines](crate::Form::after_a_line).
    pub fn takes_lines(&self) -> bool {
        self.id == FieldId::Rows
    }

    /// The answer that `text` stands for.
    pub(super) fn read(&self, text: &str) -> Result<String, Text> {
        match &self.takes {
            AnswerKind::Choice(choices) => Ok(choices[pick(choices, text)?].name.clone()),
            AnswerKind::Switch => {
                Ok(switch_word(yes_or_no(text).ok_or(say!("answer-yes-or-no"))?).to_owned())
            }
            AnswerKind::Text(_) => Ok(text.to_owned()),
        }
    }

    /// The answer one step from its own, if it has any to step through.
    pub(super) fn neighbour(&self, direction: Direction) -> Option<String> {
        let answers = match &self.takes {
            AnswerKind::Text(usual) => usual.clone(),
            _ => self
                .choices()
                .into_iter()
                .map(|choice| choice.name)
                .collect(),
        };
        let at = answers
            .iter()
            .position(|answer| answer == self.value.trim());
        let next = at.map_or(0, |at| direction.step(at, answers.len()));
        answers.get(next).cloned()
    }

    pub(super) fn is_on(&self) -> bool {
        self.value == switch_word(true)
    }

    pub(super) fn number(&self) -> Result<usize, Text> {
        (fold(&self.value).parse()).map_err(|_| {
            say!(
                "not-a-number",
                label = self.label_text,
                text = quoted(&self.value)
            )
        })
    }
}
