//! Where each kind of link leads.

use mm_coach::{Answers, OutOfTime};
use mm_core::{Round, RowNumber};
use mm_records::{Filter, Seat};
use mm_tutor::PuzzleError;

use crate::{
    AnyGame, ArchiveError, Assistant, CodeBoard, CodeGame, GameReview, GridGame, Link, Lobby,
    OpenError, Puzzles, SetupError,
};

/// What a link opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    NewGame,
    Match,
    NewGrid,
    Saved,
    Assistant,
    Puzzle,
    Practice,
    Review,
}

impl Kind {
    pub(super) const KEY: &str = "open";
    const NAMES: [(Self, &str); 8] = [
        (Self::NewGame, "game"),
        (Self::Match, "match"),
        (Self::NewGrid, "tictactoe"),
        (Self::Saved, "saved"),
        (Self::Assistant, "assistant"),
        (Self::Puzzle, "puzzle"),
        (Self::Practice, "practice"),
        (Self::Review, "review"),
    ];

    pub(super) fn name(self) -> &'static str {
        let known = Self::NAMES.iter().find(|known| known.0 == self);
        known.map_or("", |known| known.1)
    }

    fn named(name: &str) -> Option<Self> {
        Some(Self::NAMES.iter().find(|known| known.1 == name)?.0)
    }
}

/// What a link has opened.
#[non_exhaustive]
pub enum Linked {
    /// A board of rows.
    Board(CodeBoard),
    /// A game of Tic-Tac-Toe.
    Grid(Box<GridGame>),
    /// The review of a game, whoever played it.
    Review(GameReview),
}

/// Why a link leads nowhere.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LinkError {
    /// It names nothing to open.
    #[error(
        "That is not a link to a puzzle or a review. Paste the whole address that Copy link gave."
    )]
    NoLink,
    /// The value under this key is missing or makes no sense.
    #[error(
        "This link is cut short or damaged: its \"{0}\" cannot be read. Copy the whole of it and try again."
    )]
    Damaged(&'static str),
    /// It names a saved game that cannot be shown.
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    /// There is nothing to open.
    #[error(transparent)]
    Open(#[from] OpenError),
    /// Its game cannot be played.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// Its rows are no puzzle.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
    /// The coach could not finish the review.
    #[error(transparent)]
    OutOfTime(#[from] OutOfTime),
}

impl GameReview {
    /// A link that opens it for anyone. It shows the secret.
    pub fn link(&self) -> Link {
        (Link::to(Kind::Review).with_position(&self.variant, &self.rows()))
            .with_code("secret", &self.variant, self.secret)
            .with_unless("computer", self.seat != Some(Seat::Breaker), false)
            .with_unless("devious", self.review.answers() == Answers::Dodging, false)
    }
}

impl Lobby {
    /// Opens what `link` names. Nothing is saved by that, so it can be done any number of times.
    ///
    /// # Errors
    /// The link is damaged, or what it names cannot be opened.
    pub fn follow(&self, link: &Link) -> Result<Linked, LinkError> {
        let kind = link.read(Kind::KEY, Kind::named)?;
        let board: CodeBoard = match kind.ok_or(LinkError::NoLink)? {
            Kind::NewGame => CodeGame::follow_new(self, link)?.into(),
            Kind::Match => CodeGame::follow_match(self, link)?.into(),
            Kind::NewGrid => return Ok(Linked::Grid(GridGame::follow_new(self, link)?.into())),
            Kind::Saved => {
                let id = link.game().ok_or(LinkError::Damaged("id"))?;
                let stored = self.archive().record(id, &Filter::all())?;
                match self.reopen(&stored).map_err(ArchiveError::from)? {
                    AnyGame::Code(game) => (*game).into(),
                    AnyGame::Grid(game) => return Ok(Linked::Grid(game.with_series(link)?.into())),
                }
            }
            Kind::Assistant => Assistant::follow(self, link)?.into(),
            Kind::Puzzle => Puzzles::follow(self, link)?,
            Kind::Practice => self.first_practice()?,
            Kind::Review => return self.follow_review(link).map(Linked::Review),
        };
        let questions = link.questions(board.scene().rows.len())?;
        Ok(Linked::Board(board.asked_again(questions)))
    }

    fn follow_review(&self, link: &Link) -> Result<GameReview, LinkError> {
        let variant = link.variant()?;
        let (rows, secret) = (link.rows(&variant)?, link.code("secret", &variant)?);
        if rows.is_empty() || Round::replay(variant.rules(), rows.iter().copied()).is_err() {
            return Err(LinkError::Damaged("rows"));
        }
        if secret.is_some_and(|secret| RowNumber::ruling_out(secret, &rows).is_some()) {
            return Err(LinkError::Damaged("secret"));
        }
        let mut game = self.review(&variant, secret, &rows)?;
        if link.optional("computer")? == Some(true) {
            game.seat = None;
        }
        if link.optional("devious")? == Some(true) {
            game.review = game.review.with_answers(Answers::Dodging);
        }
        Ok(game)
    }
}
