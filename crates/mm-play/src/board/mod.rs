//! Everything that is played on a board of rows, behind one type.

mod assistant;
mod lights;
mod recap;
mod reply;
mod scene;
mod scoresheet;

use std::sync::Arc;
use std::time::Duration;

use mm_coach::OutOfTime;
use mm_words::Text;

pub(crate) use self::assistant::listing;
pub use self::assistant::{Assistant, CODES_SHOWN};
pub use self::lights::marks_by_place;
pub use self::recap::Recap;
pub use self::reply::{Reply, Trial};
pub use self::scene::{FollowUp, Need, Role, Scene};
pub(crate) use self::scoresheet::Scoresheet;
use crate::playable::sealed::Sealed;
use crate::saving::Slot;
use crate::{Action, Block, GameReview, Link, Lobby, Message, Phase, Playable, Refusal};

/// One kind of play on a board of rows. The methods of [`CodeBoard`] say what each is for.
pub(crate) trait Flow: Send + Sync {
    fn scene(&self) -> Scene;

    fn act(&self, action: Action) -> Result<CodeBoard, Refusal>;

    fn help(&self) -> Vec<Text>;

    fn link(&self) -> Link;

    fn link_to_share(&self) -> Option<Link> {
        None
    }

    fn link_to_table(&self) -> Option<Link> {
        None
    }

    fn lobby(&self) -> &Lobby;

    fn slot(&self) -> &Slot;

    /// Saves the board as a bookmark, unless it has a record.
    fn bookmark(&self) -> Result<(), Refusal>;

    /// What `action` would cost the player now, if anything.
    fn cost(&self, _: Action) -> Option<Text> {
        None
    }

    fn price_of_help(&self) -> Option<Text> {
        None
    }

    fn opening_count(&self) -> &'static [&'static str] {
        &[]
    }

    fn afterword(&self) -> Vec<Message> {
        Vec::new()
    }

    /// The player's figures, with this game marked among them.
    fn standing(&self) -> Vec<Block> {
        Vec::new()
    }

    fn review(&self) -> Option<Result<GameReview, OutOfTime>> {
        None
    }

    fn practice(&self, _: &GameReview, _: &Lobby) -> Option<CodeBoard> {
        None
    }

    fn follow(&self, _: FollowUp, _: &Lobby) -> Option<CodeBoard> {
        None
    }
}

/// A board of rows at one moment, whether it is a game, a puzzle, practice or the assistant. A front end draws its
/// [`Scene`] and sends it an [`Action`], and so serves them all with one screen.
#[derive(Clone)]
pub struct CodeBoard {
    flow: Arc<dyn Flow>,
    scene: Arc<Scene>,
}

impl CodeBoard {
    /// How long each word of an [opening count](CodeBoard::opening_count) stands.
    pub const COUNTING_PACE: Duration = Duration::from_millis(330);

    pub(crate) fn new(flow: impl Flow + 'static) -> Self {
        Self {
            scene: Arc::new(flow.scene().with_english()),
            flow: Arc::new(flow),
        }
    }

    /// What to show.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// How it is played, a sentence or two per line.
    pub fn help_text(&self) -> Vec<Text> {
        self.flow.help()
    }

    /// A link that [opens](crate::Lobby::follow) it again as it stands, with the same records.
    /// The link holds no secret.
    pub fn link(&self) -> Link {
        self.flow.link()
    }

    /// A link that opens it afresh for anyone, if it is a puzzle.
    pub fn link_to_share(&self) -> Option<Link> {
        self.flow.link_to_share()
    }

    /// A link to its page as a challenge or a duel, if [`FollowUp::Table`] is on offer.
    pub fn link_to_table(&self) -> Option<Link> {
        (self.scene.sequels.contains(&FollowUp::Table)).then(|| self.flow.link_to_table())?
    }

    /// What help will cost in a ranked game, to be said before any is asked for.
    pub fn price_of_help(&self) -> Option<Text> {
        self.flow.price_of_help()
    }

    /// The words with which to count a person in before it starts, if any.
    pub fn opening_count(&self) -> &'static [&'static str] {
        self.flow.opening_count()
    }

    /// What is left to say once its ending has been shown, which may take a while to work out.
    /// Asking for it also has the game judged in the background.
    pub fn afterword(&self) -> Vec<Message> {
        self.flow.afterword()
    }

    /// Its review, if [`FollowUp::Review`] is on offer. That may take a while.
    pub fn review(&self) -> Option<Result<GameReview, OutOfTime>> {
        (self.scene.sequels.contains(&FollowUp::Review)).then(|| self.flow.review())?
    }

    /// Practice on the player's mistakes in `review`, which is its own, if they made any.
    pub fn practice(&self, review: &GameReview) -> Option<Self> {
        self.flow.practice(review, self.flow.lobby())
    }

    /// The board that `follow_up` leads to, if it is on offer and leads to one.
    pub fn follow(&self, follow_up: FollowUp) -> Option<Self> {
        self.follow_in(follow_up, self.flow.lobby())
    }

    /// As [`CodeBoard::follow`], for the player of `lobby`.
    pub(crate) fn follow_in(&self, follow_up: FollowUp, lobby: &Lobby) -> Option<Self> {
        (self.scene.sequels.contains(&follow_up)).then(|| self.flow.follow(follow_up, lobby))?
    }

    pub(crate) fn flow(&self) -> &dyn Flow {
        &*self.flow
    }
}

impl Sealed for CodeBoard {}

impl Playable for CodeBoard {
    type Action = Action;
    const THINK: Action = Action::Think;
    const GIVE_UP: Action = Action::GiveUp;

    fn phase(&self) -> Phase {
        match (self.scene.need, self.scene.role) {
            (Need::Nothing(_), _) => Phase::Over,
            (Need::Thought, Role::Watching) => Phase::ComputerWatched,
            (Need::Thought, _) => Phase::ComputerToReply,
            _ => Phase::PersonToAct,
        }
    }

    fn can_be_resumed(&self) -> bool {
        matches!(self.scene.role, Role::Guessing | Role::Scoring)
    }

    fn can_be_given_up(&self) -> bool {
        self.can_be_resumed() || self.scene.role == Role::Solving
    }

    /// A code that was entered ahead is a secret or a guess according to the need that it meets.
    fn perform(&self, action: Action) -> Result<Self, Refusal> {
        self.flow.act(match (self.scene.need, action) {
            (Need::Secret, Action::Guess(code)) => Action::Hide(code),
            _ => action,
        })
    }
}
