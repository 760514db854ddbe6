//! Past games, a page at a time.

use mm_config::text::fold;
use mm_io::{Audience, Console};
use mm_play::{GameList, Lobby};
use mm_records::RecordId;

use super::prompter::{Prompter, backs_out};
use crate::Failure;

/// What happens at the end of the list, for a person.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LastPage {
    Ends,
    Waits,
}

pub(crate) struct Pager<'a> {
    console: &'a Console,
    lobby: &'a Lobby,
}

impl<'a> Pager<'a> {
    pub(crate) fn new(console: &'a Console, lobby: &'a Lobby) -> Self {
        Self { console, lobby }
    }

    pub(crate) fn browse(&self, mut games: GameList, last_page: LastPage) -> Result<(), Failure> {
        let is_paged = self.console.audience() == Audience::Person;
        let mut repeated_headings = 0;
        loop {
            match games.table() {
                Ok(table) => (self.console).say_all(
                    mm_view::render_table(&table)
                        .into_iter()
                        .skip(repeated_headings),
                )?,
                Err(instead) if last_page == LastPage::Waits => {
                    return Ok(self
                        .console
                        .say(instead)
                        .and_then(|()| self.console.wait())?);
                }
                Err(instead) => return Ok(self.console.say(instead)?),
            }
            let goes_on = match (games.has_more(), last_page) {
                _ if !is_paged => true,
                (true, _) => {
                    self.between_pages("Enter for more, a number to see that game, or q to stop: ")?
                }
                (false, LastPage::Waits) => {
                    self.between_pages("Press Enter to go on, or type a number to see that game: ")?
                }
                (false, LastPage::Ends) => false,
            };
            if !games.has_more() || !goes_on {
                return Ok(());
            }
            (games, repeated_headings) = (games.older()?, usize::from(!is_paged));
        }
    }

    /// Shows the games that are asked for, and says whether to go on to the next page.
    fn between_pages(&self, prompt: &str) -> Result<bool, Failure> {
        loop {
            let text = self.console.ask(prompt)?;
            let Ok(id) = fold(&text).trim_start_matches('#').parse() else {
                return Ok(!backs_out(&text) && fold(&text) != "n");
            };
            Prompter(self.console).warn_of(self.show(RecordId(id)))?;
        }
    }

    fn show(&self, id: RecordId) -> Result<(), Failure> {
        let report = self.lobby.archive().open(id)?;
        Ok(self.console.say_all(mm_view::render(&report.blocks))?)
    }
}
