//! A form, one question after another.

use mm_io::{Console, Stop};
use mm_screen::{AnswerKind, Field};
use mm_session::{Form, LineEnd};
use mm_words::{Text, say};

use crate::prompter::{Prompter, backs_out, listing};

/// The form with every question answered, or `None` if the player backs out.
pub(crate) fn fill_in(console: &Console, mut form: Form) -> Result<Option<Form>, Stop> {
    let view = Prompter(console).view();
    if form.fields().is_empty() {
        Prompter(console).blocks(form.reading())?;
        return Ok(Prompter(console)
            .confirm(&say!("question", text = form.verb))?
            .then_some(form));
    }
    console.say(view.faint(say!("form-keys")))?;
    // A calendar is what its question is answered from.
    let is_shown = !form.reading().is_empty();
    Prompter(console).blocks(form.reading())?;
    let mut asked = 0;
    while let Some(field) = form.fields().get(asked) {
        let Some(answered) = ask(console, &form, field)? else {
            return Ok(None);
        };
        (form, asked) = (answered, asked + 1);
    }
    if !is_shown {
        Prompter(console).blocks(form.reading())?;
    }
    Ok(Some(form))
}

/// Asks for one line after another. A line that is refused is left out, and the rest are kept.
/// One that is a whole answer takes the place of them all.
fn ask_for_lines(console: &Console, form: &Form, field: &Field) -> Result<Option<Form>, Stop> {
    let mut kept = String::new();
    loop {
        let line = Prompter(console).ask(match kept.is_empty() {
            true => question(field),
            false => say!("next-row"),
        })?;
        if backs_out(&line) {
            return Ok(None);
        }
        let alone = form.with_value(field, &line);
        let could_replace = !kept.is_empty() && !line.trim().is_empty();
        if could_replace && alone.after_a_line() == LineEnd::Done {
            return Ok(Some(alone));
        }
        let text = format!("{kept}{line}");
        let answered = form.with_value(field, &text);
        match answered.after_a_line() {
            LineEnd::Done => return Ok(Some(answered)),
            LineEnd::More => kept = text + "\n",
            LineEnd::Refused(reason) if line.trim().is_empty() => Prompter(console).say(reason)?,
            LineEnd::Refused(reason) => {
                Prompter(console).say(reason.then(say!("line-left-out")))?
            }
        }
    }
}

/// Asks until an answer goes with those before it.
fn ask(console: &Console, form: &Form, field: &Field) -> Result<Option<Form>, Stop> {
    if field.takes_lines() {
        return ask_for_lines(console, form, field);
    }
    if let AnswerKind::Choice(choices) = &field.takes {
        let view = Prompter(console).view();
        let numbered = (choices.iter().zip(1..)).map(|(choice, number): (_, usize)| {
            (
                number.to_string(),
                view.words(&choice.name),
                view.words(&choice.about),
            )
        });
        Prompter(console).paragraph(listing(&numbered.collect::<Vec<_>>()))?;
    }
    loop {
        let text = Prompter(console).ask(question(field))?;
        let answered = match text.trim() {
            text if backs_out(text) => return Ok(None),
            "" => Ok(form.clone()),
            text => form.answered(field.id, text),
        };
        match answered.and_then(|form| form.check().map(drop).map(|()| form)) {
            Ok(form) => return Ok(Some(form)),
            Err(reason) => Prompter(console).say(reason)?,
        }
    }
}

/// The field's label, what can be typed, and in brackets its answer so far.
fn question(field: &Field) -> Text {
    let label = field.label.clone();
    let question = match field.takes {
        AnswerKind::Switch => Text::join([label, say!("yes-slash-no")], ", "),
        _ => Text::join([label, field.note.clone()], ": "),
    };
    say!(
        "question-with-answer",
        question,
        answer = field.value_text()
    )
}
