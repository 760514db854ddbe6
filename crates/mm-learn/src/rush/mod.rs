//! The rush: as many puzzles as a player can solve against the clock.

mod board;
mod run;
mod saved;
mod scene;

use std::time::Duration;

use mm_link::{Link, LinkKind};
use mm_records::{Bookmark, Retention};
use mm_rows::ask_for_rules;
use mm_screen::{Block, Group, Icon};
use mm_session::{
    Activity, Asker, Context, Destination, Entry, Form, OpenError, Play, Ready, Slot, Start,
};
use mm_words::{Text, say};

use self::board::RushBoard;
pub use self::run::Rush;
pub use self::saved::BestRush;

use self::saved::{RUSH_LINK, length_in};

/// The activity of the rush.
#[derive(Clone, Copy, Debug)]
pub struct RushActivity;

/// The clock does not start until the player has read how it is played.
fn ask_for_a_rush(context: &Context, ask: &mut Asker) -> Result<Ready, Text> {
    let variant = ask_for_rules(context, ask)?;
    let length = Duration::from_secs(Rush::SECONDS);
    let best = BestRush::own(context, &variant, length);
    let words = Rush::briefing().then(best.map(|it| say!("rush-best", best = it.solved)));
    ask.show(vec![Block::plain(words)]);
    let rules = variant.clone();
    Ok(
        Ready::new(move |context| Ok(Rush::new(&variant, length, None)?.start(context)?.into()))
            .under(rules),
    )
}

impl Activity for RushActivity {
    fn entries(&self) -> Vec<Entry> {
        let open = |context: &Context| {
            Ok(Form::new(context, say!("rush"), ask_for_a_rush).with_plain_version())
        };
        let entry = Entry::new("rush", say!("rush"), say!("rush-about"), open);
        vec![
            entry
                .in_group(Group::Learn)
                .with_icon(Icon::Flag)
                .resuming(RUSH_LINK),
        ]
    }

    fn link_kinds(&self) -> &'static [LinkKind] {
        &[RUSH_LINK]
    }

    fn follow(&self, context: &Context, link: &Link) -> Result<Destination, OpenError> {
        Ok(Rush::new(&link.variant()?, length_in(link)?, None)?
            .start(context)?
            .into())
    }

    fn restore(&self, slot: Slot) -> Result<Play, OpenError> {
        RushBoard::restore(slot)
    }

    fn has_run_out(&self, context: &Context, state: &Link) -> bool {
        !Rush::is_running(state, context.now().timestamp())
    }

    fn count_bookmarks(&self, bookmarks: &[Bookmark]) -> Vec<(usize, Text)> {
        let is_a_rush = |it: &&Bookmark| {
            it.retention != Retention::Passing && Link::from(&*it.state).is_of(RUSH_LINK)
        };
        let count = bookmarks.iter().filter(is_a_rush).count();
        vec![(count, say!("held-rushes", count))]
    }
}
