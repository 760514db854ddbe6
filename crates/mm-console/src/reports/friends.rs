//! Challenges: a new one's link, and the tables.

use mm_io::{Console, Line};
use mm_play::{Lobby, Report, Standings};
use mm_records::Format;
use mm_words::say;

use super::Printer;
use crate::{Failure, json};

/// Prints what there is to know of challenges and duels.
#[derive(Clone, Copy)]
pub struct FriendReports<'a> {
    printer: Printer<'a>,
    lobby: &'a Lobby,
}

#[expect(clippy::missing_errors_doc, reason = "each fails as `Failure` says")]
impl<'a> FriendReports<'a> {
    pub(crate) fn new(console: &'a Console, lobby: &'a Lobby) -> Self {
        Self {
            printer: Printer(console),
            lobby,
        }
    }

    /// The link of `challenge` on the first line, and then what to do with it.
    pub fn invitation(self, challenge: &Standings) -> Result<(), Failure> {
        let prompter = self.printer.prompter();
        self.printer
            .0
            .write_data(&(self.lobby.address_of(&challenge.link()) + "\n"))?;
        prompter.say(say!("send-this-link"))?;
        prompter.say_all(
            self.lobby
                .site()
                .is_none()
                .then_some(say!("no-site-is-set")),
        )?;
        prompter.warn_of_records(self.lobby);
        Ok(self
            .lobby
            .table(challenge)
            .post()
            .map_or(Ok(()), |post| prompter.show_qr_code(post))?)
    }

    /// Every table, as `page` shows it.
    pub fn tables(self, page: fn(&Lobby, &Standings) -> Report) -> Result<(), Failure> {
        let (all, view) = (self.lobby.standings()?, self.printer.view());
        self.printer
            .prompter()
            .say_all(all.is_empty().then_some(say!("no-tables")))?;
        for report in all.iter().map(|standings| page(self.lobby, standings)) {
            let lines = [
                vec![view.strong(&report.title_text)],
                view.blocks(&report.content),
                vec![Line::new()],
            ];
            self.printer.0.say_all(lines.concat())?;
        }
        Ok(())
    }

    /// The results of every challenge, for a program.
    pub fn export(self, format: Format) -> Result<(), Failure> {
        let mut all = self.lobby.standings()?;
        all.retain(|standings| !standings.is_a_duel());
        match format {
            Format::Json => self.printer.json(&Vec::from_iter(
                all.iter().map(|it| json::Challenge::new(self.lobby, it)),
            )),
            _ => Ok(self.printer.0.write_data(&Standings::csv(&all, format))?),
        }
    }
}
