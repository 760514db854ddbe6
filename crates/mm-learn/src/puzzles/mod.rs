//! Puzzles: rows that have exactly one answer.

mod board;
mod daily;
mod forms;
mod sheet;
mod supply;

use mm_core::Seed;
use mm_link::{Link, LinkKind};
use mm_screen::{Group, Icon, Prominence};
use mm_session::{Activity, Context, Destination, Entry, Form, OpenError, Play, Slot, Start};
use mm_words::{Text, say};

use self::board::{OWN_PUZZLE, PUZZLE_LINK, PuzzleBoard};
use self::daily::DAILY_LINK;
use self::forms::{ask_for_a_puzzle, ask_for_a_sheet};
use self::sheet::SHEET_LINK;
use self::supply::read_level;

pub use self::daily::DailyPuzzle;
pub use self::supply::Puzzles;
pub(crate) use self::supply::no_puzzle;

/// The activity of puzzles: made, typed in, or printed.
#[derive(Clone, Copy, Debug)]
pub struct PuzzleActivity;

impl Activity for PuzzleActivity {
    fn entries(&self) -> Vec<Entry> {
        let made = |context: &Context| Puzzles::new(context.variant(None)?).start(context);
        let own = |context: &Context| {
            Ok(Form::new(context, say!("puzzles"), ask_for_a_puzzle).with_plain_version())
        };
        let sheet = |context: &Context| {
            let form = Form::new(context, say!("sheet"), ask_for_a_sheet);
            Ok(form.with_plain_version().with_verb(say!("open")))
        };
        let daily = |context: &Context| DailyPuzzle::today(context)?.start(context);
        vec![
            Entry::new(
                "daily-puzzle",
                say!("daily-puzzle"),
                say!("daily-puzzle-about"),
                daily,
            )
            .shown_as(Prominence::Game)
            .with_icon(Icon::Piece)
            .described_by(DailyPuzzle::describe),
            Entry::new("puzzles", say!("puzzles"), say!("puzzles-about"), made)
                .in_group(Group::Learn)
                .typed_as(say!("typed-puzzle"))
                .with_icon(Icon::Piece)
                .resuming(PUZZLE_LINK)
                .with_button(OWN_PUZZLE, say!("own-puzzle"), Icon::Pen),
            Entry::new(OWN_PUZZLE.0, say!("own-puzzle"), Text::NOTHING, own)
                .typed_as(say!("typed-own-puzzle"))
                .unlisted(),
            Entry::new("sheet", say!("sheet"), say!("sheet-about"), sheet)
                .in_group(Group::Learn)
                .with_icon(Icon::Pen),
        ]
    }

    fn link_kinds(&self) -> &'static [LinkKind] {
        &[PUZZLE_LINK, DAILY_LINK, SHEET_LINK]
    }

    fn follow(&self, context: &Context, link: &Link) -> Result<Destination, OpenError> {
        if link.is_of(DAILY_LINK) {
            return Ok(DailyPuzzle::read(link)?.start(context)?.into());
        } else if link.is_of(PUZZLE_LINK) {
            return Ok(PuzzleBoard::follow(context, link)?.into());
        }
        let puzzles = (Puzzles::new(link.variant()?).level(link.read("level", read_level)?))
            .seed(link.optional("seed")?.map(Seed));
        Ok(puzzles.sheet(context, link.needed("count")?)?.into())
    }

    fn restore(&self, slot: Slot) -> Result<Play, OpenError> {
        PuzzleBoard::restore(slot)
    }
}
