use mm_coach::{Coaching, Notebook, Survey};
use mm_screen::Emphasis::Faint;
use mm_screen::{Block, Report, plain};
use mm_tutor::{Explanation, Line, Puzzle, Reach, Step};
use mm_words::{Text, ToText, say};

/// All that some rows prove.
#[derive(Clone, Debug)]
pub struct Explained {
    /// The rows.
    pub notebook: Notebook,
    /// The steps.
    pub explanation: Explanation,
    /// The codes that fit, unless the board is too large to tell in the time.
    pub survey: Option<Survey>,
}

/// The lines of `step`, with its number before the first, and a bar before those that are supposed.
fn numbered_lines(step: &Step, number: usize) -> Vec<Text> {
    let number = format!("{number}. ");
    let line = |(index, line): (usize, &Line)| {
        let margin = match (index, line.is_supposed) {
            (0, _) => number.clone(),
            (_, true) => " ".repeat(number.len()) + "│ ",
            (_, false) => " ".repeat(number.len()),
        };
        Text::join([&Text::verbatim(margin), &line.text], "")
    };
    step.lines.iter().enumerate().map(line).collect()
}

/// Every line of the solution of `puzzle`, numbered by its step.
pub(crate) fn solution_lines(puzzle: &Puzzle) -> impl Iterator<Item = Text> {
    let steps = puzzle.solution().steps().iter().zip(1..);
    steps.flat_map(|(step, number)| numbered_lines(step, number))
}

impl Explained {
    /// Explains the rows of `notebook`, which may take a moment.
    pub fn new(coach: &dyn Coaching, notebook: Notebook) -> Self {
        let (variant, rows) = (notebook.variant(), notebook.rows());
        Self {
            explanation: Explanation::of(variant, rows),
            survey: coach.survey(variant.rules(), rows).ok(),
            notebook,
        }
    }

    /// Whether it is proven that no code fits.
    pub fn is_contradiction(&self) -> bool {
        self.explanation.reach() == Reach::Clash
            || (self.survey.as_ref()).is_some_and(|survey| survey.codes().is_empty())
    }

    /// The rows, the steps, and how many codes fit.
    pub fn report(&self) -> Report {
        let (variant, rows) = (self.notebook.variant(), self.notebook.rows());
        let (reach, steps) = (self.explanation.reach(), self.explanation.steps());
        // Otherwise the last step says that one code fits, or none.
        let count = (self.survey.as_ref()).filter(|it| it.count() > 1 || reach == Reach::Some);
        let step = |(step, number): (&Step, usize)| {
            let lines = numbered_lines(step, number).into_iter();
            let mut lines: Vec<_> = lines.map(|line| vec![plain(line)]).collect();
            if let Some(last) = lines.last_mut() {
                last.extend([plain(" ("), Faint.text(step.technique.title()), plain(")")]);
            }
            lines.into_iter().map(Block::Text)
        };
        let ending = match (reach, steps) {
            (Reach::Some, _) => Some(say!("as-far-as-it-gets")),
            (_, []) => Some(say!("nothing-yet", kind = variant.kind())),
            _ => None,
        };
        let closing = ending.into_iter().chain(count.map(ToText::to_text));
        let sections = [
            Vec::from_iter((!rows.is_empty()).then(|| Block::Rows(variant.clone(), rows.to_vec()))),
            steps.iter().zip(1..).flat_map(step).collect(),
            closing.map(Block::plain).collect(),
        ];
        Report::of_sections(say!("explanation"), sections, Text::NOTHING)
    }
}
