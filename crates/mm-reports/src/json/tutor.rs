//! The JSON of `explain`, `puzzle` and `records puzzles`.

use mm_coach::Precision;
use mm_config::Variant;
use mm_core::Peg;
use mm_learn::{Explained, Mastery};
use mm_tutor::{Fact, Line, Puzzle, Reach, Step};
use mm_words::{Language, Text};
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct Steps {
    remaining: Option<u64>,
    exact: bool,
    complete: bool,
    steps: Vec<StepObject>,
}

#[derive(Serialize)]
struct StepObject {
    technique: &'static str,
    rows: Vec<usize>,
    uses: Vec<usize>,
    facts: Vec<FactObject>,
    text: String,
    lines: Vec<LineObject>,
}

#[derive(Serialize)]
struct LineObject {
    text: String,
    rows: Vec<usize>,
    supposed: bool,
}

#[derive(Serialize)]
#[serde(untagged)]
enum FactObject {
    Count { colour: char, min: u8, max: u8 },
    Hole { peg: usize, r#in: String },
}

fn fact(variant: &Variant, fact: &Fact) -> FactObject {
    let symbol = |&peg: &Peg| variant.palette().colour(peg).symbol();
    match fact {
        Fact::Count { colour, min, max } => FactObject::Count {
            colour: symbol(colour),
            min: *min,
            max: *max,
        },
        Fact::Hole { hole, colours } => FactObject::Hole {
            peg: hole + 1,
            r#in: colours.iter().map(symbol).collect(),
        },
    }
}

impl Steps {
    pub(crate) fn new(explained: &Explained, language: Language) -> Self {
        let (variant, survey) = (explained.notebook.variant(), explained.survey.as_ref());
        let line = |line: &Line| LineObject {
            text: language.write(&line.text),
            rows: line.rows.iter().map(|row| row.get()).collect(),
            supposed: line.is_supposed,
        };
        let step = |step: &Step| StepObject {
            technique: step.technique.name(),
            rows: step.rows.iter().map(|row| row.index() + 1).collect(),
            uses: step.uses.iter().map(|used| used.index() + 1).collect(),
            facts: step.facts.iter().map(|each| fact(variant, each)).collect(),
            text: language.write(&Text::join(step.lines.iter().map(|line| &line.text), " ")),
            lines: step.lines.iter().map(line).collect(),
        };
        Self {
            remaining: survey.map(mm_coach::Survey::count),
            exact: survey.is_some_and(|survey| survey.precision() == Precision::Exact),
            complete: explained.explanation.reach() != Reach::Some,
            steps: explained.explanation.steps().iter().map(step).collect(),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct PuzzleObject {
    level: u8,
    rows: Vec<String>,
    answer: String,
}

impl From<&Puzzle> for PuzzleObject {
    fn from(puzzle: &Puzzle) -> Self {
        let variant = puzzle.variant();
        Self {
            level: puzzle.level().get(),
            rows: puzzle
                .rows()
                .iter()
                .map(|&row| variant.write_row(row))
                .collect(),
            answer: variant.write_code(puzzle.answer()),
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Standing<'a> {
    player: &'a str,
    level: u8,
    rating: u16,
    best_rush: Option<usize>,
    puzzles: u64,
    solved: u64,
    clean: u64,
    mastered: Vec<&'static str>,
    practised: u64,
    played_well: u64,
}

impl<'a> From<&'a Mastery> for Standing<'a> {
    fn from(mastery: &'a Mastery) -> Self {
        let mastered = (mastery.techniques.iter()).filter(|(_, grasp)| grasp.is_mastered());
        Self {
            player: mastery.player.as_str(),
            level: mastery.level().get(),
            rating: mastery.strength.rating().0,
            best_rush: mastery.rushes.first().map(|best| best.solved),
            puzzles: mastery.puzzles,
            solved: mastery.solved,
            clean: mastery.clean,
            mastered: mastered.map(|(technique, _)| technique.name()).collect(),
            practised: mastery.practised,
            played_well: mastery.played_well,
        }
    }
}
