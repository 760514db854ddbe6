use mm_config::text::{fold, quoted};
use mm_config::{NameError, PlayerName};
use mm_link::Link;
use mm_screen::{AnswerKind, Block, Choice, Field, FieldId};
use mm_words::{Text, ToText, say};

/// What follows when a line of a pasted answer has been ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineEnd {
    /// The answer is whole.
    Done,
    /// Another line may follow.
    More,
    /// The line is at fault, or the answer is not whole yet.
    Refused(Text),
}

/// Builds a form. Each call adds a question, and returns its answer so far or its default, so one
/// answer can decide the next question.
#[derive(Default)]
pub struct Asker {
    pub(super) answers: Link,
    pub(super) fields: Vec<Field>,
    pub(super) is_plain: bool,
    pub(super) reading: Vec<Block>,
    pub(super) line_end: Option<LineEnd>,
}

impl Asker {
    /// Whether rules and opponents are chosen by picture. Otherwise they are chosen by name.
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// Asks by `pictures` or, among the further choices, by `names`. Those start from what the pictures
    /// come to, so that nothing which was chosen is lost.
    pub fn by_picture_or_name<T>(
        &mut self,
        pictures: impl FnOnce(&mut Self) -> T,
        names: impl FnOnce(&mut Self, T) -> T,
    ) -> T {
        if self.is_plain {
            return pictures(self);
        }
        let chosen = pictures(&mut Self {
            answers: self.answers.clone(),
            is_plain: true,
            ..Self::default()
        });
        names(self, chosen)
    }

    /// Asks a question of any kind, and gives the answer as it is stored.
    pub fn text(
        &mut self,
        id: FieldId,
        label: Text,
        takes: AnswerKind,
        default: impl ToString,
    ) -> String {
        let mut field = Field {
            id,
            label,
            note: Text::NOTHING,
            takes,
            value: default.to_string(),
            resets: &[],
        };
        // An answer that is no longer on offer stays among the answers, for when it is again.
        match self.answers.get(id.0) {
            Some(answer) if field.takes.allows(answer) => field.value = answer.to_owned(),
            Some(typed) => field.value = field.read(typed).unwrap_or(field.value.clone()),
            None => {}
        }
        self.fields.push(field.clone());
        field.value
    }

    /// Asks for a number. `usual` are the ones that can be stepped through.
    pub fn number(
        &mut self,
        id: FieldId,
        label: Text,
        usual: impl Iterator<Item = usize>,
        default: usize,
    ) -> Result<usize, Text> {
        let usual = AnswerKind::Text(usual.map(|number| number.to_string()).collect());
        let text = self.text(id, label.clone(), usual, default);
        (fold(&text).parse()).map_err(|_| say!("not-a-number", label, text = quoted(&text)))
    }

    /// Asks for a player's name. `usual` are the ones that can be stepped through.
    pub fn name(
        &mut self,
        id: FieldId,
        label: Text,
        usual: Vec<String>,
        default: &str,
    ) -> Result<PlayerName, Text> {
        let text = self.text(id, label, AnswerKind::Text(usual), default);
        text.parse().map_err(|error: NameError| error.to_text())
    }

    /// Asks for yes or no.
    pub fn switch(&mut self, id: FieldId, label: Text, default: bool) -> bool {
        let value = self.text(id, label, AnswerKind::Switch, Field::switch_value(default));
        value == Field::switch_value(true)
    }

    /// Asks for one of `all`.
    pub fn choice<T: Copy>(
        &mut self,
        id: FieldId,
        label: Text,
        all: &[T],
        describe: impl Fn(T) -> Choice,
        default: T,
    ) -> T {
        let choices: Vec<Choice> = all.iter().copied().map(&describe).collect();
        let takes = AnswerKind::Choice(choices.clone());
        let value = self.text(id, label, takes, describe(default).keyword);
        let chosen = choices.iter().position(|choice| choice.keyword == value);
        chosen.map_or(default, |index| all[index])
    }

    /// Adds `note` to the last question.
    pub fn note(&mut self, note: Text) {
        if let Some(field) = self.fields.last_mut() {
            field.note = note;
        }
    }

    /// Clears the answers to `others` whenever the last question is answered.
    pub fn resets(&mut self, others: &'static [FieldId]) {
        if let Some(field) = self.fields.last_mut() {
            field.resets = others;
        }
    }

    /// Shows `blocks` with the questions, such as how a pasted answer has been read.
    pub fn show(&mut self, blocks: Vec<Block>) {
        self.reading = blocks;
    }

    /// Says what follows the last line of an answer that [takes lines](AnswerKind::Lines).
    pub fn end_line(&mut self, end: LineEnd) {
        self.line_end = Some(end);
    }
}
