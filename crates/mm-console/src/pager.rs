//! Past games, a page at a time.

use mm_config::text::fold;
use mm_io::{Audience, Console};
use mm_link::{Link, LinkKind};
use mm_records::RecordId;
use mm_screen::yes_or_no;
use mm_session::{Destination, GameList, Session};
use mm_words::{Text, say};

use crate::failure::Failure;
use crate::prompter::{Prompter, backs_out};

/// What happens at the end of the list, for a person.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LastPage {
    Ends,
    Waits,
}

pub(crate) struct Pager<'a> {
    console: &'a Console,
    session: &'a Session,
}

impl<'a> Pager<'a> {
    pub(crate) fn new(console: &'a Console, session: &'a Session) -> Self {
        Self { console, session }
    }

    pub(crate) fn browse(&self, mut games: GameList, last_page: LastPage) -> Result<(), Failure> {
        let is_paged = self.console.audience() == Audience::Person;
        let (prompter, mut repeated_headings) = (Prompter(self.console), 0);
        loop {
            match games.table() {
                Ok(table) => (self.console).say_all(
                    prompter
                        .view()
                        .table(&table)
                        .into_iter()
                        .skip(repeated_headings),
                )?,
                Err(instead) if last_page == LastPage::Waits => {
                    return Ok(prompter.say(instead).and_then(|()| self.console.wait())?);
                }
                Err(instead) => return Ok(prompter.say(instead)?),
            }
            let goes_on = match (games.has_more(), last_page) {
                _ if !is_paged => true,
                (true, _) => self.between_pages(&say!("pager-more"))?,
                (false, LastPage::Waits) => self.between_pages(&say!("pager-end"))?,
                (false, LastPage::Ends) => false,
            };
            if !games.has_more() || !goes_on {
                return Ok(());
            }
            (games, repeated_headings) = (games.older()?, usize::from(!is_paged));
        }
    }

    /// Shows the games that are asked for, and says whether to go on to the next page.
    fn between_pages(&self, prompt: &Text) -> Result<bool, Failure> {
        loop {
            let text = Prompter(self.console).ask(prompt)?;
            let Ok(id) = fold(&text).trim_start_matches('#').parse() else {
                return Ok(!backs_out(&text) && yes_or_no(&text) != Some(false));
            };
            Prompter(self.console).warn_of(self.show(RecordId(id)))?;
        }
    }

    fn show(&self, id: RecordId) -> Result<(), Failure> {
        if let Destination::Report(report) =
            self.session.follow(&Link::to_game(LinkKind::RECORD, id))?
        {
            Prompter(self.console).blocks(&report.content)?;
        }
        Ok(())
    }
}
