//! A board of rows.

use mm_config::{PlayerName, Variant};
use mm_core::{Code, Row, RowNumber, Scoring};
use mm_tutor::{Counted, Findings, Light, Line};
use mm_words::{Text, ToText, say};

use crate::action::{HelpStep, Notes, Turn};
use crate::marks::{Count, marks_by_place};
use crate::reply::{Reply, Trial};
use crate::report::Rivals;
use crate::typing::InputError;

/// What the player enters at a board of rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayerEnters {
    /// Codes.
    Guesses,
    /// The feedback for guesses that they cannot change.
    Marks,
    /// The feedback for proposed guesses, or for guesses of their own.
    GuessesAndMarks,
}

/// Where a board's rows come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowSource {
    /// Each move adds one.
    Played,
    /// They are set at the start, and answers are tried against them.
    Given,
}

/// What a scene shows of a board of rows. It holds no secret that may not be seen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RowsView {
    /// What the board is waiting for.
    pub turn: Turn,
    /// The rules, with their palette and words.
    pub variant: Variant,
    /// The rows so far.
    pub rows: Vec<Row>,
    /// Where the rows come from.
    pub source: RowSource,
    /// What the player enters.
    pub enters: PlayerEnters,
    /// How many rows the board has room for.
    pub room: usize,
    /// The guesses that are left, if they are counted and it is not over.
    pub guesses_left: Option<usize>,
    /// The secret, if it may be seen.
    pub secret: Option<Code>,
    /// What the line game says before a guess that waits for feedback, unless a message shows it.
    pub guess_label: Option<Text>,
    /// Who guesses, where people pass one device between them.
    pub guesser: Option<Text>,
    /// Each side's points.
    pub scores: Vec<(PlayerName, u32)>,
    /// This board beside an opponent's.
    pub rivals: Option<Rivals>,
    /// The rows whose feedback may be wrong.
    pub suspects: Vec<RowNumber>,
    /// The rows that the newest reply argues from.
    pub cited: Vec<RowNumber>,
    /// The answers to this turn's questions, the newest last.
    pub replies: Vec<Reply>,
    /// What Help gives next.
    pub next_help: HelpStep,
    /// What the hints have proven so far.
    pub findings: Findings,
    /// The line of an argument that the board is to show.
    pub focus: Option<Line>,
    /// The code that has just been tried against the rows.
    pub trial: Option<Trial>,
    /// The notes that the board was last [told of](crate::Action::Note).
    pub notes: Notes,
    /// Whether a page gives the words more room than the rows.
    pub is_wordy: bool,
    /// Whether the messages explain the marks, so that a page needs no legend.
    pub explains_marks: bool,
}

impl RowsView {
    /// A board at which the player guesses, with nothing pointed out.
    pub fn new(variant: &Variant, rows: &[Row], turn: Turn) -> Self {
        Self {
            turn,
            variant: variant.clone(),
            rows: rows.to_vec(),
            source: RowSource::Played,
            enters: PlayerEnters::Guesses,
            room: variant.rules().guesses(),
            guesses_left: None,
            secret: None,
            guess_label: None,
            guesser: None,
            scores: Vec::new(),
            rivals: None,
            suspects: Vec::new(),
            cited: Vec::new(),
            replies: Vec::new(),
            next_help: HelpStep::Nudge,
            findings: Findings::new(variant.rules()),
            focus: None,
            trial: None,
            notes: Notes::none(variant.rules()),
            is_wordy: false,
            explains_marks: false,
        }
    }

    /// Shows `trial`, and cites the row that it breaks.
    pub fn show_trial(&mut self, trial: Trial) {
        self.cited = Vec::from_iter(trial.broken.map(|(row, _)| row));
        self.trial = Some(trial);
    }

    /// Whether other rows have been set in place of those `before`, so that all starts afresh.
    pub fn has_replaced(&self, before: &Self) -> bool {
        self.source == RowSource::Given && self.rows != before.rows
    }

    /// `11 guesses left`, if they are counted.
    pub fn countdown(&self) -> Option<Text> {
        (self.guesses_left).map(|left| say!("guesses-left", guesses = left))
    }

    /// The row that comes next.
    pub fn next_row(&self) -> RowNumber {
        RowNumber::from_index(self.rows.len())
    }

    /// The newest row's feedback in words, if it was played: `Row 2: 1 black, 1 white`.
    pub fn news(&self) -> Option<Text> {
        let last = (self.rows.last()).filter(|_| self.source == RowSource::Played)?;
        let text = self.variant.terms().in_words(last.feedback);
        Some(say!("about-row", row = self.rows.len(), text))
    }

    /// What a black mark and a white one mean, in a few words each.
    pub fn legend(&self) -> [Text; 2] {
        let terms = self.variant.terms();
        let white = match self.variant.rules().scoring() {
            Scoring::Blacks => say!("legend-no-white"),
            _ => say!("legend-white", terms),
        };
        [say!("legend-black", terms), white]
    }

    /// The first of the rows before `index` that has `guess`.
    pub fn earlier_row_of(&self, guess: Code, index: usize) -> Option<RowNumber> {
        let mut earlier = self.rows.iter().take(index);
        (earlier.position(|row| row.guess == guess)).map(RowNumber::from_index)
    }

    /// Reads a code that a person has typed.
    pub fn read_code(&self, text: &str) -> Result<Code, InputError> {
        (self.variant.read_code(text)).map_err(|error| self.refusal(error.to_text()))
    }

    /// `reason`, unless a secret is being typed: the real reason would then repeat part of it.
    pub fn refusal(&self, reason: Text) -> InputError {
        let example = self.variant.code_text(self.variant.example());
        InputError(match self.turn {
            Turn::Hide => say!("not-a-legal-secret", rules = self.variant.board(), example),
            _ => reason,
        })
    }

    /// Whether the line on show holds only under a supposition.
    pub fn is_supposing(&self) -> bool {
        self.focus.as_ref().is_some_and(|line| line.is_supposed)
    }

    /// The findings, with whatever the line on show supposes.
    pub fn findings_supposed(&self) -> Findings {
        (self.focus.as_ref().filter(|line| line.is_supposed))
            .map_or(self.findings, |line| line.findings)
    }

    /// What the line on show, or else what is known, makes of the peg at `place` of `row`.
    pub fn light(&self, row: RowNumber, place: usize) -> Option<Light> {
        let peg = *self.rows.get(row.index())?.guess.pegs().get(place)?;
        let lit = (self.focus.as_ref()).and_then(|line| line.light(row, place, peg));
        let is_out = self.findings_supposed().is_out(peg);
        is_out.then_some(Light::Out).or(lit)
    }

    /// Whether the line on show counts the marks of this kind in `row`.
    pub fn counts(&self, row: RowNumber, marks: Count) -> bool {
        let line = self.focus.as_ref().filter(|line| line.rows.contains(&row));
        matches!(
            (line.map(|line| line.counted), marks),
            (Some(Counted::All), _)
                | (Some(Counted::Black), Count::Black)
                | (Some(Counted::White), Count::White)
        )
    }

    /// The mark that the peg at `place` of `row` earned, if the row says or the ending shows the secret.
    pub fn mark_of(&self, row: RowNumber, place: usize) -> Option<Count> {
        let secret = self.secret.filter(|_| self.turn.is_over());
        *marks_by_place(secret, *self.rows.get(row.index())?).get(place)?
    }
}
