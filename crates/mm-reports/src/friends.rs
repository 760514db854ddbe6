use mm_console::{Failure, Host};
use mm_friends::{Spoilers, Standings, Tables};
use mm_io::Line;
use mm_records::Format;
use mm_words::say;

use crate::json;
use crate::printer::Printer;

/// Prints what there is to know of challenges and duels.
#[derive(Clone, Copy)]
pub struct FriendReports<'a>(pub &'a Host);

impl FriendReports<'_> {
    /// The link of `challenge` on the first line, and then what to do with it.
    pub fn invitation(self, challenge: &Standings) -> Result<(), Failure> {
        let (context, prompter) = (self.0.context(), self.0.prompter());
        (prompter.0).write_data(&(context.address_of(&challenge.link()) + "\n"))?;
        prompter.say(say!("send-this-link"))?;
        prompter.say_all(context.site().is_none().then_some(say!("no-site-is-set")))?;
        prompter.say_all(
            context
                .chosen_name()
                .is_none()
                .then_some(say!("link-has-no-name")),
        )?;
        prompter.warn_of_records(context);
        let page = challenge.page(context, Spoilers::Hidden);
        Ok((page.share_link()).map_or(Ok(()), |link| prompter.show_qr_code(link))?)
    }

    /// Every table.
    pub fn tables(self, spoilers: Spoilers) -> Result<(), Failure> {
        let (all, prompter) = (Tables(self.0.context()).all()?, self.0.prompter());
        prompter.say_all(all.is_empty().then_some(say!("no-tables")))?;
        for page in all.iter().map(|it| it.page(self.0.context(), spoilers)) {
            prompter.0.say(prompter.view().strong(&page.title))?;
            prompter.blocks(&page.content)?;
            prompter.0.say(Line::new())?;
        }
        Ok(())
    }

    /// The results of every challenge, for a program.
    pub fn export(self, format: Format) -> Result<(), Failure> {
        let (mut all, printer) = (Tables(self.0.context()).all()?, Printer::of(self.0));
        all.retain(|standings| !standings.is_a_duel());
        let objects = all
            .iter()
            .map(|it| json::Challenge::new(self.0.context(), it));
        match format {
            Format::Json => printer.json(&Vec::from_iter(objects)),
            _ => Ok(printer.0.write_data(&Standings::csv(&all, format))?),
        }
    }
}
