//! The puzzle of the day.

use jiff::civil::Date;
use mm_config::Variant;
use mm_core::{Dice, Seed};
use mm_link::{Link, LinkKind, stable_hash};
use mm_records::Grade;
use mm_screen::MenuEntry;
use mm_session::{Context, OpenError, Slot};
use mm_tutor::{Level, Puzzle};
use mm_words::{Text, say};

use super::board::final_grade;
use super::supply::no_puzzle;

/// The kind of a link to it, and of its bookmark.
pub(super) const DAILY_LINK: LinkKind = LinkKind("daily-puzzle");
/// The level for each day, from Monday on.
const LEVELS: [u8; 7] = [1, 2, 2, 3, 4, 4, 5];

/// One day's puzzle under one set of rules. It is the same for everyone who has one version.
#[derive(Clone, Debug)]
pub struct DailyPuzzle {
    /// The rules.
    pub variant: Variant,
    /// The day.
    pub date: Date,
}

impl DailyPuzzle {
    /// The preset that it has unless others are asked for, whatever the player's own default.
    pub const RULES: &str = "classic";

    pub(super) fn today(context: &Context) -> Result<Self, OpenError> {
        Ok(Self {
            variant: context.variant(Some(Self::RULES))?,
            date: context.now().date(),
        })
    }

    fn subject(&self) -> String {
        format!("daily puzzle {} {}", self.date, self.variant.code_set())
    }

    fn level(&self) -> Level {
        let day = self.date.weekday().to_monday_zero_offset().unsigned_abs();
        Level::new(LEVELS[usize::from(day)]).unwrap_or(Level::EASIEST)
    }

    /// The puzzle itself.
    pub fn make(&self) -> Result<Puzzle, OpenError> {
        let mut dice = Dice::seeded(Seed(stable_hash(&self.subject())));
        Puzzle::make(&self.variant, self.level(), &mut dice).map_err(no_puzzle)
    }

    /// A player has one board for it, which keeps their result.
    pub(super) fn slot(&self, context: &Context) -> Slot {
        Slot::personal(context, |player| format!("{}\n{player}", self.subject()))
    }

    /// It names the day, and so holds nothing of the puzzle.
    pub(super) fn link(&self) -> Link {
        Link::to(DAILY_LINK)
            .with_position(&self.variant, &[])
            .with("day", self.date)
    }

    pub(super) fn read(link: &Link) -> Result<Self, OpenError> {
        Ok(Self {
            variant: link.variant()?,
            date: link.needed("day")?,
        })
    }

    /// The lines that tell others how it went.
    pub(super) fn result(&self, context: &Context, level: Level, verdict: Text) -> Vec<Text> {
        let [level, most] = [level, Level::HARDEST].map(|it| usize::from(it.get()));
        let stars = Text::verbatim("★".repeat(level) + &"☆".repeat(most - level));
        let heading = say!(
            "daily-puzzle-heading",
            title = self.variant.terms().title(),
            date = self.date.to_string(),
            stars
        );
        let address = context
            .site()
            .map(|_| Text::verbatim(context.address_of(&self.link())));
        [heading, verdict].into_iter().chain(address).collect()
    }

    /// `entry` with today's level, or with how the player has done.
    pub(super) fn describe(context: &Context, mut entry: MenuEntry) -> Option<MenuEntry> {
        let today = Self::today(context).ok()?;
        entry.about = match final_grade(&today.slot(context)) {
            Some(grade) => say!("daily-puzzle-done", is_solved = grade != Grade::Missed),
            None => say!("daily-puzzle-level", level = today.level().get()),
        };
        Some(entry)
    }
}
