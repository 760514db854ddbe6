//! The questions that every dialogue asks alike.

use mm_config::text::{fold, is_one_of, latin_keys};
use mm_io::{Audience, Console, Line, Stop, Tone};
use mm_screen::{Block, Report, ShareLink, yes_or_no};
use mm_session::Context;
use mm_view::Renderer;
use mm_words::{Language, Text, ToText, say};

use crate::failure::Failure;
use crate::words::Word;

/// The answer to `Play again?`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Answer<Other> {
    Yes,
    No,
    Other(Other),
}

/// Whether `text` asks to leave a list or a form.
pub(crate) fn backs_out(text: &str) -> bool {
    is_one_of(&say!("typed-exit"), text) || is_one_of(&say!("typed-back"), text)
}

/// A line for each thing to choose: what to type, its name, and a few words on it.
pub(crate) fn listing(entries: &[(String, String, String)]) -> Vec<Line> {
    let widths = entries
        .iter()
        .map(|(_, name, _)| Line::from(name.as_str()).width());
    let width = widths.max().unwrap_or(0);
    let line = |(key, name, about): &(String, String, String)| {
        let start = Line::new()
            .toned(Tone::Accent, format!("{key:>3}  "))
            .plain(name);
        start.padded(width + 7).hanging().faint(about)
    };
    entries.iter().map(line).collect()
}

/// Says texts and asks questions on a console, in its language.
#[derive(Clone, Copy)]
pub struct Prompter<'a>(pub &'a Console);

impl Prompter<'_> {
    /// What draws in the console's language.
    pub fn view(self) -> Renderer {
        Renderer::new(self.0.language())
    }

    /// Says `blocks`.
    pub fn blocks(self, blocks: &[Block]) -> Result<(), Stop> {
        self.0.say_all(self.view().blocks(blocks))
    }

    /// Says `text` on standard error.
    pub fn warn(self, text: impl ToText) {
        self.0.warn(&self.view().words(text));
    }

    /// Says `text` on a line of its own.
    pub fn say(self, text: impl ToText) -> Result<(), Stop> {
        self.0.say(self.view().plain(text))
    }

    /// Says each of `texts`.
    pub fn say_all(self, texts: impl IntoIterator<Item = impl ToText>) -> Result<(), Stop> {
        texts.into_iter().try_for_each(|text| self.say(text))
    }

    /// Asks for a line with `label` and a colon.
    pub(crate) fn ask(self, label: impl ToText) -> Result<String, Stop> {
        self.0.ask(&(self.view().words(label) + ": "))
    }

    /// Says why something typed was not taken.
    pub(crate) fn refuse<T>(self, reason: impl ToText) -> Result<Option<T>, Stop> {
        self.say(reason)?;
        Ok(None)
    }

    /// The value that was read, or `None` once the player has been told what is wrong with `text`.
    pub(crate) fn understood<T>(
        self,
        text: &str,
        read: Result<T, impl ToText>,
    ) -> Result<Option<T>, Stop> {
        read.map(Some)
            .or_else(|error| self.refuse(error.to_text().then(Word::suggestion(text))))
    }

    /// Says what the records have had to leave out, if anything.
    pub fn warn_of_records(self, context: &Context) {
        if let Some(notice) = context.archive().take_notice() {
            self.warn(notice);
        }
    }

    /// Turns a failure into a warning, unless the console itself has stopped.
    pub(crate) fn warn_of(self, result: Result<(), Failure>) -> Result<(), Stop> {
        match result {
            Err(Failure::Stop(stop)) => return Err(stop),
            Err(failure) => self.warn(failure),
            Ok(()) => {}
        }
        Ok(())
    }

    /// Says `lines` after a blank one, if there are any.
    pub fn paragraph(self, lines: impl IntoIterator<Item = impl Into<Line>>) -> Result<(), Stop> {
        let mut lines = lines.into_iter().map(Into::into).peekable();
        let gap = lines.peek().map(|_| Line::new());
        self.0.say_all(gap.into_iter().chain(lines))
    }

    /// Asks `question` until the answer is yes or no.
    pub fn confirm(self, question: &Text) -> Result<bool, Stop> {
        Ok(self.ask_yes_or_no::<()>(question, &[], &Text::NOTHING)? == Answer::Yes)
    }

    /// Says `report`, and shows a person the QR code of any link that it offers to send.
    pub fn report(self, report: &Report) -> Result<(), Stop> {
        self.blocks(&report.content)?;
        (report.share_link()).map_or(Ok(()), |link| self.show_qr_code(link))
    }

    /// Shows a person the QR code of `link`.
    pub fn show_qr_code(self, link: &ShareLink) -> Result<(), Stop> {
        let is_seen = self.0.audience() == Audience::Person;
        self.0
            .say_all(self.view().qr_code(link).into_iter().filter(|_| is_seen))
    }

    /// Asks `question`, to which leaving is a no. Each of `others` is one more answer, as a phrase
    /// whose start will do in any language.
    pub(crate) fn go_on<T: Copy>(
        self,
        question: &Text,
        others: &[(Text, T)],
    ) -> Result<Answer<T>, Stop> {
        self.ask_yes_or_no(question, others, &say!("typed-exit"))
    }

    fn ask_yes_or_no<T: Copy>(
        self,
        question: &Text,
        others: &[(Text, T)],
        also_no: &Text,
    ) -> Result<Answer<T>, Stop> {
        let with_others = |first: Text| {
            others.iter().fold(first, |answers, (phrase, _)| {
                say!(
                    "or-answer",
                    answers,
                    key = phrase.to_string().to_lowercase().chars().next(),
                    phrase
                )
            })
        };
        let prompt = self.view().words(say!(
            "asking",
            question,
            answers = with_others(say!("yes-slash-no"))
        )) + " ";
        loop {
            let word = fold(&self.0.ask(&prompt)?).replace("practic", "practis");
            let starts = |phrase: String| {
                phrase.starts_with(&word) || phrase.starts_with(&latin_keys(&word))
            };
            let other = others.iter().find(|(phrase, _)| {
                Language::all().any(|it| starts(it.write(phrase).to_lowercase()))
            });
            match (yes_or_no(&word), other) {
                (Some(true), _) => return Ok(Answer::Yes),
                (Some(false), _) => return Ok(Answer::No),
                _ if word.is_empty() => {}
                _ if is_one_of(also_no, &word) => return Ok(Answer::No),
                (_, Some(&(_, other))) => return Ok(Answer::Other(other)),
                _ => {}
            }
            self.say(say!(
                "please-answer",
                answers = with_others(say!("yes-or-no"))
            ))?;
        }
    }
}
