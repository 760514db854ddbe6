//! A sheet of puzzles to print.

use mm_config::Variant;
use mm_link::{Link, LinkKind};
use mm_screen::{Block, Emphasis, Report, ShownGame};
use mm_session::{Context, OpenError};
use mm_tutor::Puzzle;
use mm_words::{Text, say};

use super::supply::Puzzles;
use crate::explained::solution_lines;
use mm_config::{Colour, PaletteKind};
use mm_rows::rules_of_codes;
use mm_words::ToText;

/// The kind of a link to a sheet.
pub(super) const SHEET_LINK: LinkKind = LinkKind("sheet");
/// The empty rows under each puzzle.
const ROOM_TO_WORK: usize = 3;

/// The aim, with a key to the letters on the pegs, and the rules.
fn instructions(variant: &Variant) -> Vec<Block> {
    let key = |colour: &Colour| match variant.kind() {
        PaletteKind::Digits => colour.to_text(),
        _ => Text::join([colour.symbol().to_text(), colour.to_text()], " = "),
    };
    let colours = Text::all_of(variant.palette().colours().iter().map(key));
    let aim = say!("sheet-aim", rules = variant.caption(), colours);
    let lines = [aim].into_iter().chain(rules_of_codes(variant));
    lines.map(Block::plain).collect()
}

fn answer(puzzle: &Puzzle, number: usize) -> Vec<Block> {
    let heading = say!(
        "sheet-answer",
        number,
        code = puzzle.variant().code_text(puzzle.answer())
    );
    let reasons = solution_lines(puzzle).map(Block::plain);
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

    /// The rules, the next `count` puzzles with room to work, and on a new page their answers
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
        let puzzles = self.make(context, count).collect::<Result<Vec<_>, _>>()?;
        let posed = (puzzles.iter().zip(1_usize..)).map(|(puzzle, number)| ShownGame {
            spare_rows: ROOM_TO_WORK,
            ..ShownGame::new(
                say!("sheet-puzzle", number, level = puzzle.level().get()),
                &variant,
                puzzle.rows(),
            )
        });
        let front = [
            instructions(&variant),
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
