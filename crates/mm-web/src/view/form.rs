//! A form, to and from a page.

use maud::{Markup, html};
use mm_core::Peg;
use mm_link::Link;
use mm_screen::{AnswerKind, Field, FieldId};
use mm_session::Form;
use mm_words::{Language, Text, say};

use super::prose::prose;
use super::{View, pegs, picture, report};
use crate::route::href;

/// The script names here the field that has just been changed.
const CHANGED: &str = "changed";

/// More than any form has questions.
const MOST_ANSWERS: usize = 64;

/// The field that `answers` say has just been changed.
pub fn changed(form: &Form, answers: &Link) -> Option<FieldId> {
    let mut ids = form.fields().iter().map(|field| field.id);
    ids.find(|&id| answers.get(CHANGED) == Some(id.0))
}

/// `blank` with `answers`. The one that has just been changed is given last, as it may reset others.
pub fn answered(blank: &Form, answers: &Link) -> Form {
    let given = answers
        .pairs()
        .filter(|(key, _)| *key != CHANGED)
        .take(MOST_ANSWERS);
    let mut form = blank.with_answers(given.fold(blank.answers().clone(), |all, (key, value)| {
        all.with(key, value)
    }));
    // Released addresses name rules and seats, which are now among the further choices.
    if answers.get(FieldId::MORE.0).is_none()
        && let Ok(detailed) = form.answered(FieldId::MORE, Field::switch_value(true))
        && detailed
            .fields()
            .iter()
            .any(|it| answers.get(it.id.0).is_some() && !is_asked(&form, it.id.0))
    {
        form = detailed;
    }
    let last =
        changed(&form, answers).and_then(|id| form.fields().iter().find(|field| field.id == id));
    last.map_or(form.clone(), |field| form.with_value(field, &field.value))
}

fn is_asked(form: &Form, key: &str) -> bool {
    form.fields().iter().any(|field| field.id.0 == key)
}

/// What every form's page has round its questions.
pub(super) struct FormPage<'a> {
    pub(super) title: &'a Text,
    pub(super) verb: &'a Text,
    pub(super) address: &'a Link,
    /// Whether the page is asked for again at each answer.
    pub(super) is_live: bool,
    pub(super) problem: Option<&'a Text>,
}

impl FormPage<'_> {
    /// Only the `questions` scroll, so the button covers none of them, and a problem is always in view.
    pub(super) fn around(&self, language: Language, questions: Markup) -> View {
        let body = html! {
            form.questions method="post" action=(href(self.address)) data-live[self.is_live] novalidate {
                .fields tabindex="0" role="group" aria-label=(language.write(self.title)) { (questions) }
                #problem.problem role="alert" { @if let Some(text) = self.problem { p { (prose(language, text)) } } }
                button.primary { (prose(language, self.verb)) }
            }
        };
        View::sheet(language, self.title, body)
    }
}

/// The page of `form`. A `problem` may name the field that has brought it.
pub fn form(
    language: Language,
    form: &Form,
    address: Link,
    problem: Option<(Option<FieldId>, Text)>,
) -> View {
    let (fields, (culprit, problem)) = (form.fields(), problem.unzip());
    let unasked = Vec::from_iter(
        form.answers()
            .pairs()
            .filter(|(key, _)| !is_asked(form, key) && address.get(key).is_none()),
    );
    // What has been read stands under what was pasted, and anything else above the questions.
    let (before, after) = fields.split_at(
        fields
            .iter()
            .position(Field::takes_lines)
            .map_or(0, |place| place + 1),
    );
    let ask = |fields: &[Field]| html! { @for each in fields { (field(language, each, culprit == Some(Some(each.id)))) } };
    let questions = html! {
        (ask(before))
        #reading.reading { (report::blocks(language, form.reading())) }
        (ask(after))
        #preview.preview {
            @if let Ok(Some(variant)) = form.check() && is_asked(form, FieldId::RULES.0) {
                (pegs::pegs(language, variant, &variant.rules().palette().collect::<Vec<Peg>>()))
                p.aside { (prose(language, variant.caption())) }
            }
        }
        #unasked hidden {
            @for (key, value) in &unasked { input type="hidden" name=(key) value=(value); }
        }
    };
    let page = FormPage {
        title: &form.title,
        verb: &form.verb,
        address: &address,
        is_live: true,
        problem: problem.as_ref(),
    };
    let answers = fields
        .iter()
        .map(|field| (field.id.0, &*field.value))
        .chain(unasked);
    page.around(language, questions)
        .at(answers.fold(address.clone(), |link, (key, value)| link.with(key, value)))
}

fn field(language: Language, field: &Field, is_at_fault: bool) -> Markup {
    let name = field.id.0;
    let [id, about, usual] = ["answer", "about", "usual"].map(|part| format!("{name}-{part}"));
    let choices = field.choices();
    if field.takes == AnswerKind::Switch || choices.first().is_some_and(|choice| choice.is_in_sight)
    {
        return options(language, field);
    }
    let invalid = is_at_fault.then_some("true");
    html! {
        .field id={ (name) "-field" } {
            label for=(id) { (prose(language, &field.label)) }
            @if field.takes_lines() {
                textarea id=(id) name=(name) rows="4" aria-describedby=(about) aria-invalid=[invalid]
                    autocomplete="off" autocapitalize="off" spellcheck="false" { (field.value) }
                @if field.takes == AnswerKind::File {
                    label.button { (say!(language => "open-a-file")) input.unseen type="file" data-into=(id); }
                }
            } @else if let AnswerKind::Text(answers) = &field.takes {
                input id=(id) name=(name) value=(field.value) list=(usual) aria-describedby=(about) aria-invalid=[invalid]
                    autocomplete="off" autocapitalize="off" spellcheck="false";
                datalist id=(usual) { @for answer in answers { option value=(answer) {} } }
            } @else {
                select id=(id) name=(name) aria-describedby=(about) aria-invalid=[invalid] {
                    @for choice in choices { option value=(choice.keyword) selected[choice.keyword == field.value] { (language.write(&choice.name)) } }
                }
            }
            div id=(about) { @if !field.about().is_empty() { p.aside { (prose(language, field.about())) } } }
        }
    }
}

/// A question whose few answers are all in sight.
fn options(language: Language, field: &Field) -> Markup {
    let name = field.id.0;
    html! {
        .field.switch[field.takes == AnswerKind::Switch] id={ (name) "-field" } role="radiogroup" aria-labelledby={ (name) "-label" } {
            div {
                p.strong id={ (name) "-label" } { (prose(language, &field.label)) }
                @if !field.note.is_empty() { p.aside { (prose(language, &field.note)) } }
            }
            .options {
                @for choice in field.choices() {
                    label {
                        input type="radio" name=(name) value=(choice.keyword) checked[choice.keyword == field.value];
                        @if let Some(picture) = &choice.picture { span.picture aria-hidden="true" { (picture::picture(language, picture)) } }
                        b { (prose(language, &choice.name)) }
                        @if choice.is_in_sight { " " small { (prose(language, &choice.about)) } }
                    }
                }
            }
        }
    }
}
