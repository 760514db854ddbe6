//! The activities together, behind one menu, one opener of links and one Resume.

mod holdings;
mod import;
mod link_form;
mod links;
mod menu;
mod resume;

use std::sync::Arc;

use mm_config::PlayerName;
use mm_link::{BadLink, Link};
use mm_screen::Surface;
use mm_words::Language;

use crate::activity::{Activity, Entry};
use crate::context::Context;
use crate::error::OpenError;
use crate::flow::Play;
use crate::saving::{Saved, Slot};

pub use self::holdings::Holdings;
pub use self::links::Opened;
pub use self::menu::Layout;

/// What a front end holds: a [`Context`], and the activities on offer. It is cheap to clone.
#[derive(Clone)]
#[must_use]
pub struct Session {
    context: Context,
    activities: Arc<[Arc<dyn Activity>]>,
    entries: Arc<[Entry]>,
    layout: Layout,
}

impl Session {
    /// A session of `activities`. Entries that no layout names appear in the order of that list.
    pub fn new(context: Context, activities: Vec<Arc<dyn Activity>>) -> Self {
        Self {
            context,
            entries: activities.iter().flat_map(|it| it.entries()).collect(),
            activities: activities.into(),
            layout: |_| &[],
        }
    }

    /// The same with its menus arranged by `layout`.
    pub fn with_layout(self, layout: Layout) -> Self {
        Self { layout, ..self }
    }

    /// The same activities in another context.
    pub fn with_context(&self, context: Context) -> Self {
        Self {
            context,
            ..self.clone()
        }
    }

    /// The same for a player who has chosen the name `player`.
    pub fn with_player(&self, player: PlayerName) -> Self {
        self.with_context(self.context.with_chosen_name(player))
    }

    /// The same for a front end of this kind.
    pub fn with_surface(&self, surface: Surface) -> Self {
        self.with_context(self.context.with_surface(surface))
    }

    /// Who is playing, and the services.
    pub fn context(&self) -> &Context {
        &self.context
    }

    /// The language in which to say things.
    pub fn language(&self) -> Language {
        self.context.language()
    }

    fn activity_of_link(&self, link: &Link) -> Option<&dyn Activity> {
        let has_kind = |it: &&dyn Activity| it.link_kinds().iter().any(|&kind| link.is_of(kind));
        self.activities.iter().map(|it| &**it).find(has_kind)
    }

    fn activity_of(&self, saved: &Saved) -> Option<&dyn Activity> {
        match saved.record() {
            Some(record) => (self.activities.iter().map(|it| &**it)).find(|it| it.owns(record)),
            None => self.activity_of_link(&saved.state()),
        }
    }

    /// The board of `saved` as it stands, for its own player.
    pub(crate) fn restore(&self, saved: Saved) -> Result<Play, OpenError> {
        if let Saved::Record(stored) = &saved {
            self.context.archive().check_for_spoiler(stored)?;
        }
        let activity = self.activity_of(&saved).ok_or(BadLink::NoLink)?;
        activity.restore(Slot::of(&self.context, saved))
    }
}

impl AsRef<Self> for Session {
    fn as_ref(&self) -> &Self {
        self
    }
}
