//! Where each kind of link leads.

use mm_coach::{Answers, Habit, OutOfTime, ReviewedMove};
use mm_config::ChangeError;
use mm_core::{Round, RowNumber, Status};
use mm_records::{Filter, Seat};
use mm_tutor::PuzzleError;
use mm_words::{Text, ToText, say};

use crate::course::Learning;
use crate::friends::Meeting;
use crate::saving::{Saved, Slot};
use crate::tutor::{Practice, Solving};
use crate::{
    ArchiveError, Assistant, CodeBoard, CodeGame, GameReview, Link, Lobby, OpenError, Report,
    SetupError, TicTacToe,
};

/// What a link opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    NewGame,
    Match,
    NewTicTacToe,
    Saved,
    Assistant,
    Puzzle,
    Practice,
    Review,
    Lesson,
    Friend,
    Table,
    Sheet,
}

impl Kind {
    pub(super) const KEY: &str = "open";
    const NAMES: [(Self, &str); 12] = [
        (Self::NewGame, "game"),
        (Self::Match, "match"),
        (Self::NewTicTacToe, "tictactoe"),
        (Self::Saved, "saved"),
        (Self::Assistant, "assistant"),
        (Self::Puzzle, "puzzle"),
        (Self::Practice, "practice"),
        (Self::Review, "review"),
        (Self::Lesson, "lesson"),
        (Self::Friend, "friend"),
        (Self::Table, "table"),
        (Self::Sheet, "sheet"),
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
    Grid(Box<TicTacToe>),
    /// The review of a game, whoever played it.
    Review(GameReview),
    /// Something to read, such as the table of a challenge.
    Report(Report),
}

/// Why a link leads nowhere.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.to_text())]
pub enum LinkError {
    /// The link names nothing to open.
    NoLink,
    /// The value under this key is missing or makes no sense.
    Damaged(&'static str),
    /// The link names a saved game that cannot be shown.
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    /// There is nothing to open.
    #[error(transparent)]
    Open(#[from] OpenError),
    /// Its game cannot be played.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// Its changes to the rules make no game.
    #[error(transparent)]
    Rules(#[from] ChangeError),
    /// The link names a later game of a match whose earlier games are not in these records.
    OtherMatch,
    /// Its review stops before the end of the game.
    Incomplete,
    /// A friend's link does not agree with its checksum.
    Altered,
    /// A friend's link is sound, but only a later version can read it.
    LaterVersion,
    /// The guesses of a friend's result could not have been played.
    DoesNotReplay,
    /// Its rows are no puzzle.
    Puzzle(#[from] PuzzleError),
    /// The coach could not finish the review.
    #[error(transparent)]
    OutOfTime(#[from] OutOfTime),
}

impl ToText for LinkError {
    fn to_text(&self) -> Text {
        match self {
            Self::NoLink => say!("not-a-link"),
            Self::Damaged(key) => say!("link-damaged", key),
            Self::Archive(error) => error.to_text(),
            Self::Open(error) => error.to_text(),
            Self::Setup(error) => error.to_text(),
            Self::Rules(error) => error.to_text(),
            Self::OtherMatch => say!("link-to-other-match"),
            Self::Altered => say!("link-altered"),
            Self::LaterVersion => say!("link-of-later-version"),
            Self::DoesNotReplay => say!("link-does-not-replay"),
            Self::Incomplete => say!("link-incomplete"),
            Self::Puzzle(error) => error.to_text().then(say!("link-may-be-cut")),
            Self::OutOfTime(error) => error.to_text(),
        }
    }
}

const HABIT: &str = "habit";

impl Link {
    pub(crate) fn to_practice_of(habit: Habit) -> Self {
        Self::to(Kind::Practice).with(HABIT, habit.name())
    }
}

impl GameReview {
    /// A link that opens its mistakes for another try, if it has any.
    pub fn link_to_practise(&self) -> Option<Link> {
        let has_mistake = self.review.moves.iter().any(ReviewedMove::is_mistake);
        has_mistake.then(|| self.link().with(Kind::KEY, Kind::Practice.name()))
    }

    /// A link that opens it for anyone. It shows the secret.
    pub fn link(&self) -> Link {
        (Link::to(Kind::Review).with_position(&self.variant, &self.rows()))
            .with_code("secret", &self.variant, self.secret)
            .with_unless(
                "partial",
                self.secret.is_none() && self.seat == Some(Seat::Breaker),
                false,
            )
            .with_unless("computer", self.seat != Some(Seat::Breaker), false)
            .with_unless("devious", self.review.answers() == Answers::Dodging, false)
    }
}

impl Lobby {
    /// Opens what `link` names: a board as the records have it, or else afresh. Nothing that a link
    /// says of hints, a score or an ending is believed. Following one saves nothing but a friend's
    /// result, which is replayed first.
    ///
    /// # Errors
    /// The link is damaged, or what it names cannot be opened.
    pub fn follow(&self, link: &Link) -> Result<Linked, LinkError> {
        let kind = link
            .read(Kind::KEY, Kind::named)?
            .ok_or(LinkError::NoLink)?;
        let by_key = || Saved::find(self, link.board()?);
        // Each player has their own try at a daily code, and at a challenge.
        let is_anothers_try = |saved: &Saved| {
            matches!(saved, Saved::Bookmark(it) if it.player != *self.player())
                && (saved.state().is_daily() || link.holds_a_letter())
        };
        if kind != Kind::Saved
            && let Some(saved) = by_key().filter(|saved| !is_anothers_try(saved))
        {
            return self.restore(saved);
        }
        Ok(Linked::Board(match kind {
            Kind::NewGame => CodeGame::follow_new(self, link)?.into(),
            Kind::Match => CodeGame::follow_match(self, link)?.into(),
            Kind::Assistant => Assistant::follow(self, link)?.into(),
            Kind::Puzzle => Solving::follow(self, link)?,
            Kind::Practice if link.get("rows").is_some() => {
                Practice::of_game(self, &self.follow_review(link)?)?
            }
            Kind::Practice => Practice::due(
                self,
                link.read(HABIT, |name| {
                    Habit::ALL.iter().copied().find(|it| it.name() == name)
                })?,
            )?,
            Kind::Lesson => Learning::follow(self, link)?,
            Kind::Friend => return self.receive(link),
            Kind::Table => return self.follow_table(link).map(Linked::Report),
            Kind::Sheet => return self.follow_sheet(link).map(Linked::Report),
            Kind::NewTicTacToe => {
                let game = self.start_tictactoe(link.tictactoe_setup()?);
                return Ok(Linked::Grid(Box::new(game)));
            }
            Kind::Saved => {
                let id = link.game().ok_or(LinkError::Damaged("id"))?;
                // A game whose only row was taken back has a bookmark again.
                return self.restore(match self.archive().record(id, &Filter::all()) {
                    Ok(stored) => stored.into(),
                    Err(error) => by_key().ok_or(error)?,
                });
            }
            Kind::Review => return self.follow_review(link).map(Linked::Review),
        }))
    }

    /// The board of `saved` as it stands, for its own player.
    pub(crate) fn restore(&self, saved: Saved) -> Result<Linked, LinkError> {
        if let Saved::Record(stored) = &saved {
            self.archive().check_for_spoiler(stored)?;
            return Ok(self.reopen(stored).map_err(ArchiveError::from)?.into());
        }
        let owner = &self.clone().with_player(saved.player().clone());
        let (kind, slot) = (saved.state().read(Kind::KEY, Kind::named)?, Slot::of(saved));
        Ok(Linked::Board(match kind {
            Some(Kind::NewGame | Kind::Match) => CodeGame::restore(owner, slot)?.into(),
            Some(Kind::Assistant) => Assistant::restore(owner, slot)?.into(),
            Some(Kind::Puzzle) => Solving::restore(owner, slot)?,
            Some(Kind::Friend) => CodeBoard::new(Meeting::restore(owner, slot)?),
            Some(Kind::Lesson) => Learning::restore(owner, slot)?,
            Some(Kind::Practice) => Practice::restore(owner, slot)?,
            Some(Kind::NewTicTacToe) => {
                return Ok(Linked::Grid(Box::new(TicTacToe::restore(owner, slot)?)));
            }
            _ => return Err(LinkError::NoLink),
        }))
    }

    fn follow_review(&self, link: &Link) -> Result<GameReview, LinkError> {
        let variant = link.variant()?;
        let (rows, secret) = (link.rows("rows", &variant)?, link.code("secret", &variant)?);
        let round = Round::replay(variant.rules(), rows.iter().copied()).ok();
        let round = round
            .filter(|_| !rows.is_empty())
            .ok_or(LinkError::Damaged("rows"))?;
        // Something follows the rows in every whole link, unless the last row gives the secret.
        let ends_at_rows =
            ["secret", "partial", "computer", "devious"].map(|key| link.get(key)) == [None; 4];
        if ends_at_rows && round.status() != Status::Won {
            return Err(LinkError::Incomplete);
        }
        if secret.is_some_and(|secret| RowNumber::ruling_out(secret, &rows).is_some()) {
            return Err(LinkError::Damaged("secret"));
        }
        let mut game = self.review(&variant, secret, &rows)?;
        game.is_shared = true;
        if link.optional("computer")? == Some(true) {
            game.seat = None;
        }
        if link.optional("devious")? == Some(true) {
            game.review = game.review.with_answers(Answers::Dodging);
        }
        Ok(game)
    }
}
