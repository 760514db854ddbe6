//! The contract for anything that is played on a board.

use std::sync::Arc;

use mm_config::PlayerName;
use mm_link::Link;
use mm_screen::{Action, Block, Command, Message, Recap, Scene, Turn};

use crate::context::Context;
use crate::error::{OpenError, Refusal};
use crate::saving::Slot;

/// One state of a board, as an immutable value: a game, a puzzle, a lesson or the assistant.
pub trait Flow: Send + Sync {
    /// What to show.
    fn scene(&self) -> Scene;

    /// The board after `action`, already saved.
    fn act(&self, action: Action) -> Result<Play, Refusal>;

    /// Where it is saved, and whose it is.
    fn slot(&self) -> &Slot;

    /// Saves it as a bookmark, unless it has a record.
    fn bookmark(&self) -> Result<(), Refusal>;

    /// A link that opens it again as it stands, with the same records. It holds no secret.
    fn link(&self) -> Link;

    /// Whether `player` may move on it, besides the player whose board it is.
    fn admits(&self, _player: &PlayerName) -> bool {
        false
    }

    /// The board that `command` starts for this one's player, if the scene says that it starts one.
    fn next(&self, _command: Command) -> Option<Play> {
        None
    }

    /// Extra lines for the ending, which are quicker to work out than the recap. A game also starts
    /// its background judging here.
    fn afterword(&self) -> Vec<Message> {
        Vec::new()
    }

    /// What is shown under the afterword, and is as quick to work out.
    fn appendix(&self) -> Vec<Block> {
        Vec::new()
    }

    /// The rest of what follows from its ending, which may take a while.
    fn recap(&self) -> Recap {
        Recap::default()
    }

    /// Lets the coach think while the player does, where a hint or a review may follow.
    fn ponder(&self) {}

    /// Whether [`Flow::prepare`] has nothing left to do.
    fn is_prepared(&self) -> bool {
        true
    }

    /// Gets ready whatever the next move needs. It is run once the board is on show, with or without threads.
    fn prepare(&self) {}
}

/// Any [`Flow`], with its scene worked out. It is cheap to clone.
#[derive(Clone)]
pub struct Play {
    flow: Arc<dyn Flow>,
    scene: Arc<Scene>,
}

impl Play {
    /// `flow` as it stands.
    pub fn new(flow: impl Flow + 'static) -> Self {
        Self {
            scene: Arc::new(flow.scene()),
            flow: Arc::new(flow),
        }
    }

    /// What to show.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The board itself.
    pub fn flow(&self) -> &dyn Flow {
        &*self.flow
    }

    /// The context of the player whose board it is.
    pub fn context(&self) -> &Context {
        self.flow.slot().context()
    }

    /// A link that [opens](crate::Session::follow) it again as it stands.
    pub fn link(&self) -> Link {
        self.flow.link()
    }

    /// Whether `other` is a copy of this very state.
    pub(crate) fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.scene, &other.scene)
    }

    /// Whether `player` may move on it.
    pub fn is_open_to(&self, player: &PlayerName) -> bool {
        self.context().player() == player || self.flow.admits(player)
    }

    /// The board after `action`, already saved. What was typed ahead takes its meaning from the board that
    /// it meets: a code is a secret or a guess, and Help is the step that is next.
    pub fn act(&self, action: Action) -> Result<Self, Refusal> {
        self.flow.act(match (self.scene.turn(), action) {
            (Turn::Hide, Action::Guess(code)) => Action::Hide(code),
            (_, Action::Help) => self.scene.next_help().command().into(),
            _ => action,
        })
    }

    /// The board that `command` starts, if it is on offer and starts one.
    pub fn next(&self, command: Command) -> Option<Self> {
        self.scene.entry(command)?;
        self.flow.next(command)
    }

    /// All that follows from its ending. That may take a while, so show the ending first.
    pub fn recap(&self) -> Recap {
        let mut recap = self.flow.recap();
        (recap.afterword, recap.appendix) = (self.flow.afterword(), self.flow.appendix());
        recap
    }
}

/// A description of a board that is yet to start.
pub trait Start {
    /// The board, for the context's player. Nothing is saved before something happens on it.
    fn start(self, context: &Context) -> Result<Play, OpenError>;
}

impl Start for Play {
    fn start(self, _: &Context) -> Result<Play, OpenError> {
        Ok(self)
    }
}
