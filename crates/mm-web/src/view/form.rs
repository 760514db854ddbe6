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
/// The hidden field with the rows whose reading is on the page.
const SHOWN: &str = "shown";

/// The field that `answers` say has just been changed.
pub fn changed(form: &Form, answers: &Link) -> Option<FieldId> {
    let mut ids = form.fields().iter().map(|field| field.id);
    ids.find(|&id| answers.get(CHANGED) == Some(id.0))
}

/// `blank` with `answers`. The one that has just been changed is given last, as it may reset others.
pub fn answered(blank: &Form, answers: &Link) -> Form {
    let answer = |form: Form, id: FieldId| {
        let text = answers.get(id.0);
        text.and_then(|text| form.answered(id, text).ok())
            .unwrap_or(form)
    };
    // Released addresses name rules and seats, which are now among the further choices.
    let detailed = blank
        .answered(FieldId::MORE, "yes")
        .unwrap_or(blank.clone());
    let plain: Vec<FieldId> = blank.fields().iter().map(|field| field.id).collect();
    let is_named = |field: &Field| !plain.contains(&field.id) && answers.get(field.id.0).is_some();
    let is_detailed = answers
        .get(FieldId::MORE.0)
        .map_or(detailed.fields().iter().any(is_named), |more| more == "yes");
    let (mut form, mut place) = (if is_detailed { detailed } else { blank.clone() }, 0);
    // Each answer may bring further questions.
    while let Some(id) = form.fields().get(place).map(|field| field.id) {
        (form, place) = (answer(form, id), place + 1);
    }
    changed(&form, answers).into_iter().fold(form, answer)
}

/// The pasted rows among `fields` on one line, which a hidden field keeps as it is.
fn pasted_rows(fields: &[Field]) -> Option<String> {
    let rows = fields
        .iter()
        .find(|field| field.takes == AnswerKind::Lines)?;
    Some(rows.value.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Whether `form` has remarks on its rows which were not on the page that has `posted` it.
pub(crate) fn has_unseen_remarks(form: &Form, posted: &Link) -> bool {
    let has_changed = |shown: &str| pasted_rows(form.fields()).is_some_and(|rows| rows != shown);
    posted.get(SHOWN).is_some_and(has_changed) && form.reading().len() > 1
}

/// A problem is shown under the field that brought it, if that is known, and else by the button.
pub fn form(
    language: Language,
    form: &Form,
    address: Link,
    problem: Option<(Option<FieldId>, Text)>,
) -> View {
    let fields = form.fields();
    let at = |place: Option<FieldId>| {
        let found = problem.as_ref().filter(|(id, _)| *id == place);
        found.map(|(_, text)| prose(language, text))
    };
    let body = html! {
        form.questions method="post" action=(href(&address)) data-live novalidate {
            @for each in fields { (field(language, each, at(Some(each.id)))) }
            @if let Some(rows) = pasted_rows(fields) { input #shown type="hidden" name=(SHOWN) value=(rows); }
            .reading { (report::blocks(language, form.reading())) }
            .preview {
                @if let Ok(Some(variant)) = form.check() && fields.iter().any(|field| field.id == FieldId::RULES) {
                    (pegs::pegs(language, variant, &variant.rules().palette().collect::<Vec<Peg>>()))
                    p.aside { (prose(language, variant.caption())) }
                }
            }
            .problem role="alert" { @if let Some(text) = at(None) { p { (text) } } }
            button.primary { (prose(language, &form.verb)) }
        }
    };
    let with_answer = |link: Link, field: &Field| link.with(field.id.0, &field.value);
    View::sheet(language, &form.title, body).at(fields.iter().fold(address, with_answer))
}

fn field(language: Language, field: &Field, problem: Option<Markup>) -> Markup {
    let name = field.id.0;
    let [id, about, usual] = ["answer", "about", "usual"].map(|part| format!("{name}-{part}"));
    let choices = field.choices();
    if field.takes == AnswerKind::Switch
        || choices
            .first()
            .is_some_and(|choice| choice.picture.is_some())
    {
        return options(language, field, problem);
    }
    let invalid = problem.as_ref().map(|_| "true");
    html! {
        .field id={ (name) "-field" } {
            label for=(id) { (prose(language, &field.label)) }
            @if field.takes_lines() {
                textarea id=(id) name=(name) rows="6" aria-describedby=(about) aria-invalid=[invalid]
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
            div id=(about) {
                @if !field.about().is_empty() { p.aside { (prose(language, field.about())) } }
                .problem role="alert" { @if let Some(text) = problem { p { (text) } } }
            }
        }
    }
}

/// A question whose few answers are all in sight.
fn options(language: Language, field: &Field, problem: Option<Markup>) -> Markup {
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
                        @if choice.picture.is_some() { " " small { (prose(language, &choice.about)) } }
                    }
                }
            }
            .problem role="alert" { @if let Some(text) = problem { p { (text) } } }
        }
    }
}
