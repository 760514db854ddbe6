//! Advice for someone at a real board.

use mm_coach::{Advice, Adviser, Coach, Notebook, OutOfTime, Precision, Survey};
use mm_config::Variant;
use mm_config::text::{counted, fold};
use mm_core::{Code, Row};
use mm_io::{Echo, Line};
use mm_solver::Strategy;

use crate::code_game::feedback_help;
use crate::command::Amendment;
use crate::questions::{Typed, commands};
use crate::{Failure, Host, Style, json};

/// The codes shown with one answer, and by `list`.
pub(crate) const CODES_SHOWN: usize = 20;
const CODES_LISTED: usize = 300;

fn advise(notebook: &Notebook, adviser: Adviser) -> Result<Advice, OutOfTime> {
    Coach::default().ask(adviser, notebook.variant().rules(), notebook.rows())
}

fn describe(variant: &Variant, advice: &Advice) -> Vec<String> {
    match advice {
        Advice::Solved(code) => vec![format!(
            "Solved: the code is {}.",
            variant.write_code(*code)
        )],
        Advice::Play(plan) => vec![plan.survey.describe(), plan.describe(variant)],
        Advice::Mend(diagnosis) => diagnosis.describe(variant),
    }
}

fn list(variant: &Variant, survey: &Survey, most: usize) -> String {
    let codes: Vec<String> = survey
        .codes()
        .iter()
        .take(most)
        .map(|&code| variant.write_code(code))
        .collect();
    let heading = match survey.precision() {
        Precision::Estimate => "Some of them".to_owned(),
        Precision::Exact if survey.codes().len() > most => format!("The first {most}"),
        Precision::Exact => "Left".to_owned(),
    };
    format!("{heading}: {}", codes.join(" "))
}

impl Host {
    /// Says once what to play after the rows of `notebook`.
    pub fn advise(
        &self,
        notebook: &Notebook,
        strategy: Strategy,
        style: Style,
    ) -> Result<(), Failure> {
        self.advise_by(notebook, strategy.into(), style)
    }

    /// As [`Host::advise`], for any adviser.
    pub fn advise_by(
        &self,
        notebook: &Notebook,
        adviser: Adviser,
        style: Style,
    ) -> Result<(), Failure> {
        let (variant, advice) = (notebook.variant(), advise(notebook, adviser));
        match (style, &advice) {
            (Style::Json, _) => self.json(&json::Assistance::new(variant, advice.as_ref().ok()))?,
            (Style::Text, Ok(advice)) => self.console.say_all(describe(variant, advice))?,
            (Style::Text, Err(_)) => {}
        }
        match advice? {
            Advice::Mend(_) => Err(Failure::NoAnswer(
                "The rows contradict each other. Check their feedback.".to_owned(),
            )),
            Advice::Play(plan) if style == Style::Text && plan.survey.count() > 1 => {
                Ok(self.console.say(list(variant, &plan.survey, CODES_SHOWN))?)
            }
            _ => Ok(()),
        }
    }

    /// Advises row by row until the code is broken or the player quits.
    pub fn assist(&self, variant: Variant, strategy: Strategy) -> Result<(), Failure> {
        self.assist_by(variant, strategy.into())
    }

    /// As [`Host::assist`], for any adviser.
    pub fn assist_by(&self, variant: Variant, adviser: Adviser) -> Result<(), Failure> {
        self.console.say_all([
            Line::new(),
            Line::new()
                .strong("Assistant")
                .plain(format!(": {}", variant.board())),
            mm_view::palette(&variant),
            feedback_help(&variant),
        ])?;
        self.console.say(
            Line::new().faint("Type help for more, such as how to enter a guess of your own."),
        )?;
        let mut notebook = Notebook::new(variant);
        loop {
            let (variant, advice) = (notebook.variant(), advise(&notebook, adviser));
            self.console.say("")?;
            self.console
                .say_all(mm_view::rows(variant, notebook.rows()))?;
            self.console.say_all(advice.as_ref().map_or_else(
                |error| vec![error.to_string()],
                |advice| describe(variant, advice),
            ))?;
            if matches!(advice, Ok(Advice::Solved(_))) {
                return Ok(self.console.say(format!(
                    "That took {}.",
                    counted(notebook.rows().len(), "guess")
                ))?);
            }
            let Some(next) = self.next_notebook(&notebook, advice.as_ref().ok())? else {
                return Ok(());
            };
            notebook = next;
        }
    }

    /// Asks until the rows change or are to be shown again; `None` if the player quits.
    fn next_notebook(
        &self,
        notebook: &Notebook,
        advice: Option<&Advice>,
    ) -> Result<Option<Notebook>, Failure> {
        let variant = notebook.variant();
        let prompt = match advice {
            Some(Advice::Play(plan)) => {
                format!("Feedback for {}: ", variant.write_code(plan.guess))
            }
            Some(_) => "Row to fix, or undo: ".to_owned(),
            None => "Next row, as GUESS=FEEDBACK: ".to_owned(),
        };
        loop {
            let text = match self.turn(&prompt, Echo::Shown, &|| help(variant))? {
                Typed::GiveUp => return Ok(None),
                Typed::Board => return Ok(Some(notebook.clone())),
                Typed::Hint => {
                    let clue = Coach::default().clue(variant.rules(), notebook.rows());
                    self.console.say(
                        clue.map_or_else(|error| error.to_string(), |clue| clue.describe(variant)),
                    )?;
                    continue;
                }
                Typed::Text(text) => text,
            };
            let next = match (Amendment::read(&text), advice) {
                (Some(amendment), _) => self.amend_notebook(notebook, amendment)?,
                (None, Some(Advice::Play(plan))) if fold(&text) == "list" => {
                    self.refuse(&list(variant, &plan.survey, CODES_LISTED))?
                }
                (None, Some(_)) if fold(&text) == "list" => {
                    self.refuse(&"No code fits until a row is fixed.")?
                }
                (None, Some(Advice::Play(plan))) => {
                    self.add_row(notebook, Some(plan.guess), &text)?
                }
                (None, Some(_)) if variant.read_row(&text).is_err() => self.amend_notebook(
                    notebook,
                    Amendment::row(&text).unwrap_or(Amendment::FixWhich),
                )?,
                (None, _) => self.add_row(notebook, None, &text)?,
            };
            if next.is_some() {
                return Ok(next);
            }
        }
    }

    fn add_row(
        &self,
        notebook: &Notebook,
        proposed: Option<Code>,
        text: &str,
    ) -> Result<Option<Notebook>, Failure> {
        let Some(row) = self.read_row(notebook.variant(), proposed, text)? else {
            return Ok(None);
        };
        self.understood("", notebook.add(row))
    }

    fn amend_notebook(
        &self,
        notebook: &Notebook,
        amendment: Amendment,
    ) -> Result<Option<Notebook>, Failure> {
        match amendment {
            Amendment::Undo => {
                self.understood("", notebook.undo().ok_or("There is no row to take back."))
            }
            Amendment::FixWhich => self.refuse(&Amendment::FIX_WHICH),
            Amendment::Fix(number, text) => {
                let Some(old) = self.understood("", notebook.row(number))? else {
                    return Ok(None);
                };
                let Some(row) = self.read_row(
                    notebook.variant(),
                    Some(old.guess),
                    &self.correction(number, text)?,
                )?
                else {
                    return Ok(None);
                };
                self.understood("", notebook.correct(number, row))
            }
        }
    }

    /// Reads a whole row, the feedback for `guess`, or another guess, whose feedback is then asked for.
    fn read_row(
        &self,
        variant: &Variant,
        guess: Option<Code>,
        text: &str,
    ) -> Result<Option<Row>, Failure> {
        let spaced = text
            .trim()
            .split_once(' ')
            .and_then(|(guess, feedback)| variant.read_row(&format!("{guess}={feedback}")).ok());
        let (guess, feedback) = match (guess, variant.read_feedback(text), variant.read_code(text))
        {
            (Some(guess), Ok(feedback), _) => (guess, Ok(feedback)),
            (_, _, Ok(other)) => (
                other,
                variant.read_feedback(
                    &self
                        .console
                        .ask(&format!("Feedback for {}: ", variant.write_code(other)))?,
                ),
            ),
            _ if spaced.is_some() => return Ok(spaced),
            (Some(guess), error, _) if !fold(text).contains('=') => (guess, error),
            _ => return self.understood(text, variant.read_row(text)),
        };
        Ok(self
            .understood(text, feedback)?
            .map(|feedback| Row { guess, feedback }))
    }
}

fn help(variant: &Variant) -> Vec<Line> {
    let own = format!("{}=1,0", variant.write_code(variant.example()));
    let words = [
        (own.as_str(), "the feedback for a guess of your own"),
        (
            "fix 2 1,0",
            "change row 2's feedback, or give a whole new row",
        ),
        ("undo", "take back the last row"),
        ("list", "the codes that are left"),
        ("hint", "what the rows show"),
        ("board", "show the rows and the advice again"),
        ("quit", "leave the assistant"),
    ];
    [
        vec![
            "Play the guess on your board, and type what it earned.".into(),
            feedback_help(variant),
        ],
        commands(&words),
    ]
    .concat()
}
