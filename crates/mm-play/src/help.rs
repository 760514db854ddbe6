use mm_screen::{Item, Prominence, Report};
use mm_session::{Activity, Context, Entry};
use mm_words::{Text, say};

/// The page that says what there is to do.
pub(crate) struct Help;

impl Activity for Help {
    fn entries(&self) -> Vec<Entry> {
        let page = |_: &Context| {
            let lines = [
                say!("help-mastermind"),
                say!("help-baseball"),
                say!("help-tictactoe"),
                say!("help-learn"),
                say!("help-saving"),
            ];
            Ok(Report::of_text(say!("how-to-play"), lines))
        };
        let entry = Entry::new(Item::HELP.0, say!("how-to-play"), Text::NOTHING, page);
        vec![
            entry
                .typed_as(say!("typed-help"))
                .shown_as(Prominence::Aside),
        ]
    }
}
