//! The tutor's pages.

use mm_records::{Grasp, Mastery};
use mm_tutor::{Line, Reach, Step, Technique};
use mm_words::{Text, ToText, say};

use super::ColumnKind::{Numbers, Words};
use super::Emphasis::{Faint, Good, Plain, Strong};
use super::{Block, Report, Table, after_a_colon, plain};
use crate::Explained;

/// The lines of `step`, with its number before the first, and a bar before those that are supposed.
pub(crate) fn numbered_lines(step: &Step, number: usize) -> Vec<Text> {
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

fn standing(mastery: &Mastery) -> Vec<Block> {
    let heading = after_a_colon(say!("mastery-heading", level = mastery.level.get()));
    let mut blocks = vec![Block::Heading(vec![
        Strong.text(&mastery.player),
        plain(heading),
    ])];
    let row = |(technique, grasp): (&Technique, &Grasp)| {
        let verdict = grasp.is_mastered().then_some(say!("mastered"));
        [
            plain(technique.name_text()),
            plain(technique.level().get()),
            plain(grasp.met),
            plain(grasp.clean),
            Good.text(verdict),
        ]
    };
    let columns = [
        (say!("column-technique"), Words),
        (say!("level"), Numbers),
        (say!("column-met"), Numbers),
        (say!("column-clean"), Numbers),
        (Text::NOTHING, Words),
    ];
    if mastery.puzzles > 0 {
        let (solved, tried) = (mastery.solved, mastery.puzzles);
        blocks.extend([
            Block::text(
                Plain,
                say!("puzzles-solved", solved, tried, clean = mastery.clean),
            ),
            Block::Table(Table::new(&columns, mastery.techniques.iter().map(row))),
            Block::text(Faint, say!("clean-means")),
        ]);
    }
    if mastery.practised > 0 {
        let (well, tried) = (mastery.played_well, mastery.practised);
        blocks.push(Block::text(Plain, say!("practice-record", well, tried)));
    }
    blocks
}

impl Report {
    /// Each player's level, and the techniques that they have met and mastered.
    pub fn mastery(all: &[Mastery]) -> Self {
        Self::of_sections(
            say!("puzzles"),
            all.iter().map(standing),
            say!("no-puzzles-yet"),
        )
    }

    /// The same report, followed by that of `all` if there are any.
    pub(crate) fn with_mastery(self, all: &[Mastery]) -> Self {
        all.iter().map(standing).fold(self, Self::followed_by)
    }

    pub(crate) fn explanation(explained: &Explained) -> Self {
        let (variant, rows) = (explained.notebook.variant(), explained.notebook.rows());
        let explanation = &explained.explanation;
        // The last step says that one code fits, or none.
        let count = (explained.survey.as_ref())
            .filter(|survey| survey.count() > 1 || explanation.reach() == Reach::Some)
            .map(ToText::to_text);
        let step = |(step, number): (&Step, usize)| {
            let mut lines: Vec<_> = numbered_lines(step, number)
                .iter()
                .map(|line| vec![plain(line)])
                .collect();
            if let Some(last) = lines.last_mut() {
                last.extend([
                    plain(" ("),
                    Faint.text(step.technique.name_text()),
                    plain(")"),
                ]);
            }
            lines.into_iter().map(Block::Text)
        };
        let ending = match (explanation.reach(), explanation.steps()) {
            (Reach::Some, _) => Some(say!("as-far-as-it-gets")),
            (_, []) => Some(say!("nothing-yet", kind = variant.kind())),
            _ => None,
        };
        let sections = [
            Vec::from_iter((!rows.is_empty()).then(|| Block::Rows(variant.clone(), rows.to_vec()))),
            explanation.steps().iter().zip(1..).flat_map(step).collect(),
            (ending.into_iter().chain(count))
                .map(|line| Block::text(Plain, line))
                .collect(),
        ];
        Self::of_sections(
            say!("explanation"),
            sections.into_iter().filter(|blocks| !blocks.is_empty()),
            Text::NOTHING,
        )
    }
}
