//! A sheet of puzzles to print.

use mm_config::Variant;
use mm_core::Repeats;
use mm_link::{Link, LinkKind};
use mm_rows::mark_rules;
use mm_screen::{Block, Emphasis, Report, ShownGame, example_of};
use mm_session::{Context, OpenError};
use mm_tutor::Puzzle;
use mm_words::{Text, say};

use super::supply::Puzzles;
use crate::explained::solution_lines;

/// The kind of a link to a sheet.
pub(super) const SHEET_LINK: LinkKind = LinkKind("sheet");
/// The empty rows under each puzzle.
const ROOM_TO_WORK: usize = 3;

fn rules_in_brief(variant: &Variant) -> Vec<Block> {
    let (kind, (secret, guess)) = (variant.kind(), example_of(variant));
    let colours = variant
        .rules()
        .palette()
        .map(|peg| variant.colour_text(peg));
    let marks = variant.feedback_text(variant.rules().score(secret, guess));
    let lines = [
        say!(
            "sheet-aim",
            rules = variant.caption(),
            colours = Text::all_of(colours)
        ),
        say!(
            "rule-repeats",
            kind,
            has_repeats = variant.rules().repeats() == Repeats::Allowed
        ),
    ];
    let example = say!(
        "rule-example",
        secret = variant.code_text(secret),
        guess = variant.code_text(guess),
        marks
    );
    lines
        .into_iter()
        .chain(mark_rules(variant))
        .chain([example])
        .map(|line| Block::text(Emphasis::Plain, line))
        .collect()
}

fn answer(puzzle: &Puzzle, number: usize) -> Vec<Block> {
    let heading = say!(
        "sheet-answer",
        number,
        code = puzzle.variant().code_text(puzzle.answer())
    );
    let reasons = solution_lines(puzzle).map(|line| Block::text(Emphasis::Plain, line));
    [Block::Heading(vec![Emphasis::Strong.text(heading)])]
        .into_iter()
        .chain(reasons)
        .collect()
}

impl Puzzles {
    /// The puzzles on a sheet unless another number is asked for.
    pub const USUAL_SHEET: usize = 6;
    /// The most puzzles on a sheet.
    pub const MOST_ON_A_SHEET: usize = 100;

    /// The rules in brief, the next `count` puzzles with room to work, and on a new page their answers
    /// with the reasons. It has at least one puzzle, and at most [`Puzzles::MOST_ON_A_SHEET`].
    pub fn sheet(self, context: &Context, count: usize) -> Result<Report, OpenError> {
        let (count, level, variant) = (
            count.clamp(1, Self::MOST_ON_A_SHEET),
            self.wanted_level(context),
            self.variant.clone(),
        );
        let link = (Link::to(SHEET_LINK).with_position(&variant, &[]))
            .with("level", level.get())
            .with("count", count)
            .with("seed", self.seed.0);
        let puzzles = self.make(context, count)?;
        let posed = (puzzles.iter().zip(1_usize..)).map(|(puzzle, number)| ShownGame {
            spare_rows: ROOM_TO_WORK,
            ..ShownGame::new(
                say!("sheet-puzzle", number, level = puzzle.level().get()),
                &variant,
                puzzle.rows(),
            )
        });
        let front = [
            rules_in_brief(&variant),
            vec![Block::Games(posed.collect()), Block::NewPage],
        ]
        .concat();
        let answers = puzzles
            .iter()
            .zip(1..)
            .map(|(puzzle, number)| answer(puzzle, number));
        let title = say!("sheet-title", game = variant.terms().title());
        Ok(Report::of_sections(title, [front].into_iter().chain(answers), Text::NOTHING).at(link))
    }
}
