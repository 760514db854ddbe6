use mm_coach::OutOfTime;

use crate::{Block, CodeBoard, GameReview, Lobby, Message};

/// What is worked out once a board has ended.
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct Recap {
    /// What is left to say.
    pub afterword: Vec<Message>,
    /// The player's figures, with this game marked among them.
    pub standing: Vec<Block>,
    /// Its review, if it has one.
    pub review: Option<Result<GameReview, OutOfTime>>,
    /// Practice on the player's mistakes, if they made any.
    pub practice: Option<CodeBoard>,
}

impl CodeBoard {
    /// All that follows from its ending. That may take a while, so show the ending first.
    pub fn recap(&self) -> Recap {
        self.recap_in(self.flow().lobby())
    }

    /// As [`CodeBoard::recap`], with any practice for the player of `lobby`.
    pub(crate) fn recap_in(&self, lobby: &Lobby) -> Recap {
        let review = self.review();
        let reviewed = review.as_ref().and_then(|review| review.as_ref().ok());
        Recap {
            afterword: self.afterword(),
            standing: self.flow().standing(),
            practice: reviewed.and_then(|review| self.flow().practice(review, lobby)),
            review,
        }
    }
}
