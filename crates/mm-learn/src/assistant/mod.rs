//! Advice for someone at a real board.

mod advice;
mod board;

pub use self::advice::{Assistant, CODES_SHOWN, ratings_chart};

use mm_coach::{Adviser, Notebook};
use mm_link::{Link, LinkKind};
use mm_records::Retention;
use mm_rows::ask_for_rules_or_the_box;
use mm_screen::Icon;
use mm_session::{
    Activity, Context, Destination, Entry, Form, OpenError, Play, Ready, Saved, Slot, Unfinished,
};
use mm_words::say;

use self::board::{ASSISTANT_LINK, AssistantBoard};

/// The activity of the assistant.
#[derive(Clone, Copy, Debug)]
pub struct AssistantActivity;

impl Activity for AssistantActivity {
    fn entries(&self) -> Vec<Entry> {
        let form = |context: &Context| {
            let form = Form::new(context, say!("assistant"), |context, ask| {
                let variant = ask_for_rules_or_the_box(context, ask)?;
                let assistant = Assistant::new(Notebook::new(variant.clone()), Adviser::Best);
                Ok(Ready::start(assistant).under(variant))
            });
            Ok(form.with_plain_version())
        };
        let entry = Entry::new(
            "assistant",
            say!("assistant"),
            say!("assistant-about"),
            form,
        );
        vec![entry.with_icon(Icon::Board).resuming(ASSISTANT_LINK)]
    }

    fn link_kinds(&self) -> &'static [LinkKind] {
        &[ASSISTANT_LINK]
    }

    fn follow(&self, context: &Context, link: &Link) -> Result<Destination, OpenError> {
        Ok(Play::new(AssistantBoard::read(Slot::drawn(context), link)?).into())
    }

    /// A real board is cleared for the next game, so only the last one can be gone on with.
    fn unfinished(&self, context: &Context, saved: &Saved) -> Option<Unfinished> {
        let all = context
            .store()
            .starting_with(&Link::to(ASSISTANT_LINK).to_string())
            .ok()?;
        let last = all
            .into_iter()
            .find(|it| it.player == *context.player() && it.retention != Retention::Passing)?;
        Unfinished::own(context, saved, || {
            matches!(saved, Saved::Bookmark(it) if it.key == last.key).then_some(say!("assistant"))
        })
    }

    fn restore(&self, slot: Slot) -> Result<Play, OpenError> {
        Ok(Play::new(AssistantBoard::restore(slot)?))
    }
}
