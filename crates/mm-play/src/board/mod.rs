//! Everything that is played on a board of rows, behind one type.

mod aftermath;
mod assistant;
mod scene;

use std::sync::Arc;
use std::time::Duration;

use mm_coach::OutOfTime;

pub use self::aftermath::Aftermath;
pub(crate) use self::assistant::listing;
pub use self::assistant::{Assistant, CODES_SHOWN};
pub use self::scene::{Need, Role, Scene, Sequel};
use crate::playable::sealed::Sealed;
use crate::{Action, GameReview, Link, Message, Phase, Playable, Refusal};

/// One kind of play on a board of rows. The methods of [`CodeBoard`] say what each is for.
pub(crate) trait Flow: Send + Sync {
    fn scene(&self) -> Scene;

    fn act(&self, action: Action) -> Result<CodeBoard, Refusal>;

    fn help(&self) -> Vec<String>;

    /// A link to it as it stands, but for the questions of this turn.
    fn link(&self) -> Link;

    fn link_to_share(&self) -> Option<Link> {
        None
    }

    /// The board once `questions` have been asked again, if it would save or count them twice.
    /// Any other board is simply asked.
    fn asked_again(&self, _questions: &[Action]) -> Option<CodeBoard> {
        None
    }

    fn opening_count(&self) -> &'static [&'static str] {
        &[]
    }

    fn afterword(&self) -> Vec<Message> {
        Vec::new()
    }

    fn review(&self) -> Option<Result<GameReview, OutOfTime>> {
        None
    }

    fn practice(&self, _: &GameReview) -> Option<CodeBoard> {
        None
    }

    fn follow(&self, _: Sequel) -> Option<CodeBoard> {
        None
    }
}

/// A board of rows at one moment, whether it is a game, a puzzle, practice or the assistant. A front end draws its
/// [`Scene`] and sends it an [`Action`], and so serves them all with one screen.
#[derive(Clone)]
pub struct CodeBoard {
    flow: Arc<dyn Flow>,
    scene: Arc<Scene>,
    /// The questions that have been asked since its rows last changed.
    asked: Vec<Action>,
}

impl CodeBoard {
    /// How long each word of an [opening count](CodeBoard::opening_count) stands.
    pub const COUNTING_PACE: Duration = Duration::from_millis(330);

    pub(crate) fn new(flow: impl Flow + 'static) -> Self {
        Self {
            scene: Arc::new(flow.scene()),
            flow: Arc::new(flow),
            asked: Vec::new(),
        }
    }

    /// What to show.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// How it is played, a sentence or two per line.
    pub fn help(&self) -> Vec<String> {
        self.flow.help()
    }

    /// A link that [opens](crate::Lobby::follow) it again as it stands, with the same records.
    /// It holds no secret.
    pub fn link(&self) -> Link {
        (self.flow.link()).with_questions(&self.asked, self.scene.rows.len())
    }

    /// A link that opens it afresh for anyone, if it is a puzzle.
    pub fn link_to_share(&self) -> Option<Link> {
        self.flow.link_to_share()
    }

    /// The same board with `questions` asked again, at no further cost.
    pub(crate) fn asked_again(self, questions: Vec<Action>) -> Self {
        let ask = |board: Self, &question: &Action| board.perform(question).unwrap_or(board);
        let board =
            (self.flow.asked_again(&questions)).unwrap_or_else(|| questions.iter().fold(self, ask));
        Self {
            asked: questions,
            ..board
        }
    }

    /// The words with which to count a person in before it starts, if any.
    pub fn opening_count(&self) -> &'static [&'static str] {
        self.flow.opening_count()
    }

    /// What is left to say once its ending has been shown, which may take a while to work out.
    /// It also has the game judged in the background.
    pub fn afterword(&self) -> Vec<Message> {
        self.flow.afterword()
    }

    /// Its review, if [`Sequel::Review`] is on offer. That may take a while.
    pub fn review(&self) -> Option<Result<GameReview, OutOfTime>> {
        (self.scene.sequels.contains(&Sequel::Review)).then(|| self.flow.review())?
    }

    /// Practice on the player's mistakes in `review`, which is its own, if they made any.
    pub fn practice(&self, review: &GameReview) -> Option<Self> {
        self.flow.practice(review)
    }

    /// The board that `sequel` leads to, if it is on offer and leads to one.
    pub fn follow(&self, sequel: Sequel) -> Option<Self> {
        (self.scene.sequels.contains(&sequel)).then(|| self.flow.follow(sequel))?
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
        let mut next = self.flow.act(match (self.scene.need, action) {
            (Need::Secret, Action::Guess(code)) => Action::Hide(code),
            _ => action,
        })?;
        if next.scene.rows == self.scene.rows && next.phase() != Phase::Over {
            let question = Some(action).filter(|it| self.scene.questions().contains(it));
            next.asked = self.asked.iter().copied().chain(question).collect();
        }
        Ok(next)
    }
}
