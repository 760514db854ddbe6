//! The review of a game of rows, as a board that is stepped through one guess at a time.

use std::sync::Arc;

use mm_core::RowNumber;
use mm_link::Link;
use mm_records::Outcome;
use mm_screen::{
    Action, Command, CommandEntry, Effect, GameReview, Icon, Leaving, Recap, Reply, RowSource,
    RowsView, Scene, Topic, Turn,
};
use mm_words::{Text, say};

use crate::context::Context;
use crate::error::Refusal;
use crate::flow::{Flow, Play};
use crate::saving::Slot;

/// The key of the command that shows the whole review as a page.
const WHOLE_REVIEW: char = 'c';

#[derive(Clone)]
struct ReviewBoard {
    /// Nothing is saved in it.
    slot: Slot,
    game: Arc<GameReview>,
    /// The guess on show.
    at: RowNumber,
}

impl Play {
    /// The board that steps through `game`, from its costliest guess.
    pub fn of_review(context: &Context, game: GameReview) -> Self {
        let at = game.review.costliest().unwrap_or(RowNumber::from_index(0));
        Self::new(ReviewBoard {
            slot: Slot::drawn(context),
            game: Arc::new(game),
            at,
        })
    }
}

impl ReviewBoard {
    /// The figures of the guess on show, how it compares with the best, and how each splits the codes.
    fn reply(&self) -> Option<Reply> {
        let played = self.game.review.moves.get(self.at.index())?;
        let figures = say!(
            "guess-figures",
            number = self.at,
            codes = played.precision.count_text(played.before),
            lost = played.lost.to_string(),
            luck = format!("{:+}", played.fortune)
        );
        let (critique, splits) = self.game.critique(self.at);
        Some(Reply {
            splits,
            ..Reply::of(figures.then(Text::join(critique, " ")))
        })
    }
}

impl Flow for ReviewBoard {
    fn scene(&self) -> Scene {
        let (game, rows) = (&self.game, self.game.rows());
        // A draw is the one ending that is neither celebrated nor mourned.
        let mut view = RowsView::new(
            &game.variant,
            &rows[..self.at.get().min(rows.len())],
            Turn::Over(Outcome::Drawn),
        );
        (view.secret, view.room, view.source) = (game.secret, rows.len(), RowSource::Given);
        (view.cited, view.replies) = (vec![self.at], Vec::from_iter(self.reply()));
        let mut scene = Scene::new(say!("review"), view);
        (scene.caption, scene.leaving) = (game.variant.caption(), Leaving::Free);
        scene.say(Topic::Ending, [game.verdict()]);
        scene.offer([Command::Later, Command::Earlier]);
        scene.offer([CommandEntry::own(
            WHOLE_REVIEW,
            say!("whole-review"),
            Icon::Chart,
            Effect::ShowReview,
        )]);
        scene.offer(game.command_to_practise());
        scene.erased()
    }

    fn act(&self, action: Action) -> Result<Play, Refusal> {
        let index = match action {
            Action::Command(Command::Earlier) => self.at.index().saturating_sub(1),
            Action::Command(Command::Later) => self
                .at
                .get()
                .min(self.game.review.moves.len().saturating_sub(1)),
            _ => return Err(Refusal::OutOfTurn),
        };
        Ok(Play::new(Self {
            at: RowNumber::from_index(index),
            ..self.clone()
        }))
    }

    fn slot(&self) -> &Slot {
        &self.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        Ok(())
    }

    fn link(&self) -> Link {
        self.game.link()
    }

    fn recap(&self) -> Recap {
        Recap {
            page: Some(self.game.report()),
            ..Recap::default()
        }
    }
}
