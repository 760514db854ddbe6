use std::sync::{Arc, OnceLock};

use mm_config::Variant;
use mm_link::Link;
use mm_screen::{Block, Direction, Field, FieldId, InputError};
use mm_words::{Text, ToText, say};

use super::Destination;
use super::asker::{Asker, LineEnd};
use crate::context::Context;
use crate::error::OpenError;
use crate::flow::Start;

type Questions = dyn Fn(&Context, &mut Asker) -> Result<Ready, Text> + Send + Sync;
type Opener = dyn Fn(&Context) -> Result<Destination, OpenError> + Send + Sync;

/// The result of a form whose answers go together. Nothing is opened until the form is sent.
#[must_use]
pub struct Ready {
    variant: Option<Variant>,
    open: Box<Opener>,
}

impl Ready {
    /// Answers that lead wherever `open` does.
    pub fn new(
        open: impl Fn(&Context) -> Result<Destination, OpenError> + Send + Sync + 'static,
    ) -> Self {
        Self {
            variant: None,
            open: Box::new(open),
        }
    }

    /// Answers that start `board`.
    pub fn start(board: impl Start + Clone + Send + Sync + 'static) -> Self {
        Self::new(move |context| Ok(board.clone().start(context)?.into()))
    }

    /// The same with the rules that the answers come to, for a front end to preview.
    pub fn under(mut self, variant: Variant) -> Self {
        self.variant = Some(variant);
        self
    }
}

/// Some questions, with their answers so far. Each has a default, and one answer may bring further
/// questions.
#[derive(Clone)]
#[must_use]
pub struct Form {
    /// What it is for.
    pub title: Text,
    /// The word for the button that sends it.
    pub verb: Text,
    /// The link to open again once this form is sent.
    pub return_to: Option<Link>,
    context: Context,
    questions: Arc<Questions>,
    has_plain_version: bool,
    answers: Link,
    /// The questions are asked once for each set of answers, since that may take a search.
    asked: Arc<OnceLock<(Asker, Result<Ready, Text>)>>,
}

impl Form {
    /// The form whose `questions` are put to an [`Asker`]. They give its result, or a sentence that
    /// says what is wrong with the answers.
    pub fn new(
        context: &Context,
        title: Text,
        questions: impl Fn(&Context, &mut Asker) -> Result<Ready, Text> + Send + Sync + 'static,
    ) -> Self {
        Self {
            title,
            verb: say!("start"),
            return_to: None,
            context: context.clone(),
            questions: Arc::new(questions),
            has_plain_version: false,
            answers: Link::default(),
            asked: Arc::default(),
        }
    }

    /// The same, but on a screen its questions are [plain](Asker::is_plain) until more are asked for.
    pub fn with_plain_version(mut self) -> Self {
        self.has_plain_version = self.context.is_on_a_screen();
        self
    }

    /// The same with another word on its button.
    pub fn with_verb(self, verb: Text) -> Self {
        Self { verb, ..self }
    }

    fn asked(&self) -> &(Asker, Result<Ready, Text>) {
        self.asked.get_or_init(|| {
            let mut asker = Asker {
                answers: self.answers.clone(),
                ..Asker::default()
            };
            asker.is_plain =
                self.has_plain_version && !asker.switch(FieldId::MORE, say!("more-choices"), false);
            // The switch decides the other questions, but comes after them.
            let more = asker.fields.pop();
            let result = (self.questions)(&self.context, &mut asker);
            asker.fields.extend(more);
            (asker, result)
        })
    }

    fn ready(&self) -> Result<&Ready, InputError> {
        let ready = self.asked().1.as_ref();
        ready.map_err(|reason| InputError(reason.clone()))
    }

    /// Its questions, in order.
    pub fn fields(&self) -> &[Field] {
        &self.asked().0.fields
    }

    /// What goes with the answers: pasted rows as they have been read, or a calendar.
    pub fn reading(&self) -> &[Block] {
        &self.asked().0.reading
    }

    /// Every answer that has been given, also to questions that are not asked now. Only leaving the further choices forgets any.
    pub fn answers(&self) -> &Link {
        &self.answers
    }

    /// The form with these `answers` alone, each as it is stored. Nothing is checked yet.
    pub fn with_answers(&self, answers: Link) -> Self {
        Self {
            answers,
            asked: Arc::default(),
            ..self.clone()
        }
    }

    /// The form with `value` as the answer to `field`. Nothing is checked yet.
    pub fn with_value(&self, field: &Field, value: &str) -> Self {
        let others = field
            .resets
            .iter()
            .fold(self.answers.clone(), |answers, id| answers.without(id.0));
        let form = self.with_answers(others.with(field.id.0, value));
        match field.id == FieldId::MORE && form.asked().0.is_plain {
            // The further choices will start from the pictured ones again.
            true => form.with_answers(form.fields().iter().fold(Link::default(), |it, field| {
                it.with(field.id.0, &field.value)
            })),
            false => form,
        }
    }

    /// The form with the typed `text` as the answer to `id`, if it has that question. The answers
    /// together may still have a [problem](Form::check).
    pub fn answered(&self, id: FieldId, text: &str) -> Result<Self, InputError> {
        match self.fields().iter().find(|field| field.id == id) {
            Some(field) => Ok(self.with_value(field, &field.read(text)?)),
            None => Ok(self.clone()),
        }
    }

    /// The form with the next of the usual answers to `field`.
    pub fn stepped(&self, field: &Field, direction: Direction) -> Self {
        (field.neighbour(direction)).map_or(self.clone(), |value| self.with_value(field, &value))
    }

    /// What follows the last line of the answer that takes lines.
    pub fn after_a_line(&self) -> LineEnd {
        match self.asked() {
            (
                Asker {
                    line_end: Some(end),
                    ..
                },
                _,
            ) => end.clone(),
            (_, Ok(_)) => LineEnd::Done,
            (_, Err(reason)) => LineEnd::Refused(reason.clone()),
        }
    }

    /// Checks the answers, and gives the rules that they come to, if the form is about rules.
    pub fn check(&self) -> Result<Option<&Variant>, InputError> {
        Ok(self.ready()?.variant.as_ref())
    }

    /// Where the answers lead.
    pub fn submit(&self) -> Result<Destination, InputError> {
        (self.ready()?.open)(&self.context).map_err(|error| InputError(error.to_text()))
    }
}
