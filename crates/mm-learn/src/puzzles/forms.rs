//! The questions that settle a puzzle, or a sheet of them.

use mm_config::Variant;
use mm_config::text::is_one_of;
use mm_rows::ask_for_rules;
use mm_screen::{AnswerKind, Block, Choice, FieldId};
use mm_session::{Asker, Context, Fit, LineEnd, Ready, Verdict};
use mm_tutor::{Level, Puzzle, PuzzleError};
use mm_words::{Text, ToText, say};

use super::supply::Puzzles;
use crate::typed_rows::{TypedRows, check_length, no_rows};

const ROWS: FieldId = FieldId("rows");

/// Rows that have been pasted, under the rules that suit them.
struct Posed {
    typed: TypedRows,
    /// Why the rows are no puzzle, if they are none.
    fault: Option<PuzzleError>,
}

impl Posed {
    fn read(variant: &Variant, text: &str) -> Result<Self, Text> {
        let typed = TypedRows::of(variant, &variant.cut_into_rows(text));
        let typed = typed.map_err(|reason| say!("check-row", reason))?;
        let fault = Puzzle::answer_to(variant.rules(), typed.notebook.rows()).err();
        Ok(Self { typed, fault })
    }

    fn check(&self) -> Result<(), Text> {
        let notebook = &self.typed.notebook;
        match self.fault {
            Some(_) if notebook.rows().is_empty() => Err(no_rows(notebook.variant())),
            Some(fault) => Err(fault.to_text()),
            None => Ok(()),
        }
    }

    /// What follows the last line of `text`. A puzzle may have rows to spare, so one of several
    /// lines is ended only by an empty line.
    fn line_end(&self, text: &str) -> LineEnd {
        let last_of_several = text.rsplit_once('\n').map(|(_, last)| last.trim());
        // One empty line may part a title from the rows.
        let has_ended = last_of_several == Some("")
            && (!self.typed.notebook.rows().is_empty() || text.ends_with("\n\n"));
        let needs_more_rows = matches!(self.fault, Some(PuzzleError::SeveralAnswers(_)));
        match self.check() {
            Ok(()) if has_ended || last_of_several.is_none() => LineEnd::Done,
            Err(fault) if has_ended || !needs_more_rows => LineEnd::Refused(fault),
            _ => LineEnd::More,
        }
    }
}

/// Reads `text` under `chosen`. If other rules suit it better, that is one more question.
fn pose(context: &Context, ask: &mut Asker, chosen: Variant, text: &str) -> Result<Posed, Text> {
    check_length(text)?;
    let posed = Posed::read(&chosen, text);
    let fits = match Verdict::of(context, &chosen, |other| other.cut_into_rows(text).rows) {
        // Only by design would the digits have exactly one answer as colours.
        Verdict::Digits(_) if posed.as_ref().is_ok_and(|it| it.fault.is_none()) => return posed,
        Verdict::Digits(fits) | Verdict::Others(fits) => fits,
        Verdict::Nearest(nearest) => return Posed::read(&nearest, text),
        Verdict::Chosen | Verdict::Doubtful(_) => return posed,
    };
    let describe = |Fit { rules, codes, .. }: &Fit| {
        let board = rules.variant.board();
        let about = codes.map_or(board.clone(), |codes| {
            say!("rules-leave", rules = board, codes)
        });
        Choice::new(&rules.name.to_string(), rules.name.clone(), about)
    };
    let (id, all) = (FieldId("rulesthatfit"), Vec::from_iter(&fits));
    let fit = ask.choice(id, say!("rules-that-fit"), &all, describe, &fits[0]);
    Posed::read(&fit.rules.variant, text)
}

pub(super) fn ask_for_a_puzzle(context: &Context, ask: &mut Asker) -> Result<Ready, Text> {
    // The line game reads each row as it comes, and so needs the rules first.
    let asked_first = (!context.is_on_a_screen()).then(|| ask_for_rules(context, ask));
    let text = ask.text(ROWS, say!("rows"), AnswerKind::Lines, "");
    ask.note(say!("rows-note"));
    let variant = asked_first.unwrap_or_else(|| ask_for_rules(context, ask));
    if text.trim().is_empty() || is_one_of(&say!("typed-none"), text.trim()) {
        let level = ask_for_a_level(ask, None);
        let puzzles = Puzzles::new(variant.clone()?).level(level);
        return Ok(Ready::start(puzzles).under(variant?));
    }
    let posed = pose(context, ask, variant?, text.trim()).inspect_err(|_| {
        // A guess may have its clue on the next line, or a clue its guess.
        let last = text.rsplit('\n').next().unwrap_or_default().trim();
        if (context.presets().iter()).any(|it| it.variant.is_half_a_row(last)) {
            ask.end_line(LineEnd::More);
        }
    })?;
    let TypedRows {
        notebook, remarks, ..
    } = &posed.typed;
    let (variant, rows) = (notebook.variant().clone(), notebook.rows().to_vec());
    let mut reading = vec![Block::Rows(variant.clone(), rows.clone())];
    reading.extend(remarks.iter().map(Block::faint));
    ask.show(reading);
    ask.end_line(posed.line_end(&text));
    posed.check()?;
    // On a screen the form may be sent before its reading has been looked at.
    let (puzzles, remarks) = (
        Puzzles::new(variant.clone()),
        Vec::from_iter(remarks.iter().filter(|_| context.is_on_a_screen()).cloned()),
    );
    Ok(
        Ready::new(move |context| Ok(puzzles.pose_with(context, &rows, &remarks)?.into()))
            .under(variant),
    )
}

/// `None` is the player's own level.
fn ask_for_a_level(ask: &mut Asker, default: Option<Level>) -> Option<Level> {
    let levels = (1..=Level::HARDEST.get()).map(Level::new).chain([None]);
    let describe = |level: Option<Level>| {
        let (name, about) = match level.map(Level::get) {
            Some(level) => (say!("level-number", level), say!("level-about", level)),
            None => (say!("own-level"), say!("own-level-about")),
        };
        Choice::new(&name.to_string(), name, about)
    };
    let (id, all) = (FieldId("level"), Vec::from_iter(levels));
    ask.choice(id, say!("level"), &all, describe, default)
}

pub(super) fn ask_for_a_sheet(context: &Context, ask: &mut Asker) -> Result<Ready, Text> {
    let (variant, level) = (
        ask_for_rules(context, ask),
        ask_for_a_level(ask, Level::new(1)),
    );
    let (id, label) = (FieldId("games"), say!("how-many-puzzles"));
    let count = ask.number(id, label, 1..=12, Puzzles::USUAL_SHEET)?;
    if !(1..=Puzzles::MOST_ON_A_SHEET).contains(&count) {
        return Err(say!("sheet-count", most = Puzzles::MOST_ON_A_SHEET));
    }
    let puzzles = Puzzles::new(variant.clone()?).level(level);
    let print = move |context: &Context| Ok(puzzles.clone().sheet(context, count)?.into());
    Ok(Ready::new(print).under(variant?))
}
