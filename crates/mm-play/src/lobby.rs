use std::sync::Arc;

use mm_codegame::{CodeGame, Setup, SetupError};
use mm_config::{UnknownPreset, Variant};
use mm_records::Store;
use mm_screen::{Group, Item, Menu, Surface};
use mm_session::{Activity, Context, Destination, OpenError, Session};

use crate::activities::activities;
use crate::layout::layout;

/// The whole product for one player: a [`Session`] with every activity. Any front end takes one.
#[derive(Clone)]
#[must_use]
pub struct Lobby(Session);
#[expect(
    clippy::missing_errors_doc,
    reason = "each fails as its type of error says"
)]
impl Lobby {
    /// A lobby that saves to `store`, with the [usual services](Context::new).
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self::with(Context::new(store), activities())
    }

    /// A lobby with the services of `context`, and any list of activities.
    pub fn with(context: Context, activities: Vec<Arc<dyn Activity>>) -> Self {
        Self(Session::new(context, activities).with_layout(layout))
    }

    /// The session, for all else that a front end does.
    pub fn session(&self) -> &Session {
        &self.0
    }

    /// The preset called `name`, or the default one.
    pub fn variant(&self, name: Option<&str>) -> Result<Variant, UnknownPreset> {
        self.0.context().variant(name)
    }

    /// The menu of `group`, or for `None` the first one.
    pub fn menu(&self, group: Option<Group>, surface: Surface) -> Menu {
        self.0.with_surface(surface).menu(group)
    }

    /// Where `item` leads.
    pub fn open(&self, item: Item) -> Result<Destination, OpenError> {
        self.0.open(item)
    }

    /// Starts a code-breaking game.
    pub fn start(&self, setup: Setup) -> Result<CodeGame, SetupError> {
        CodeGame::start(self.0.context(), setup)
    }
}

impl AsRef<Session> for Lobby {
    fn as_ref(&self) -> &Session {
        &self.0
    }
}
