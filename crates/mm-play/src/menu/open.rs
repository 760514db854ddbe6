//! Where each entry of the menu leads.

use mm_config::{PlayerName, UnknownPreset};
use mm_records::{Filter, StoreError};
use mm_tutor::PuzzleError;
use mm_words::{Text, ToText, say};

use crate::tutor::Practice;
use crate::{
    CodeBoard, Form, GameList, Group, Item, Linked, Lobby, Offer, Report, SetupError, TicTacToe,
};

const HELP: &[Text] = &[
    say!("help-mastermind"),
    say!("help-baseball"),
    say!("help-tictactoe"),
    say!("help-learn"),
    say!("help-saving"),
];

/// What a front end is to show next.
#[non_exhaustive]
pub enum Destination {
    /// A board of rows.
    Board(CodeBoard),
    /// A game of Tic-Tac-Toe.
    Grid(Box<TicTacToe>),
    /// The menu of this group; for `None`, the first one.
    Menu(Option<Group>),
    /// Some questions, which lead on to another destination.
    Form(Form),
    /// Something to read.
    Report(Report),
    /// The list of past games.
    Games(GameList),
    /// The first menu, for another player.
    #[non_exhaustive]
    Player {
        /// The lobby to go on with.
        lobby: Lobby,
        /// What to say to them, if they are not who was playing before.
        greeting_text: Option<Text>,
        /// The same in English.
        greeting: Option<String>,
    },
    /// The full-screen front end.
    FullScreen,
    /// The way out.
    Exit,
}

/// Why an entry of the menu leads nowhere.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", self.to_text())]
pub enum OpenError {
    /// The records cannot be read.
    #[error(transparent)]
    Store(#[from] StoreError),
    /// The registry does not have the preset.
    #[error(transparent)]
    Preset(#[from] UnknownPreset),
    /// The game cannot be played.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// This player has no game to resume.
    NothingToResume(PlayerName),
    /// This player has no position that is due for practice.
    NothingToPractise(PlayerName),
    /// The coach could set no exercise for a lesson.
    NoExercise,
    /// The records have no challenge and no duel.
    NoTables,
    /// There is no puzzle.
    #[error(transparent)]
    Puzzle(#[from] PuzzleError),
}

impl ToText for OpenError {
    fn to_text(&self) -> Text {
        match self {
            Self::Store(error) => error.to_text(),
            Self::Preset(error) => error.to_text(),
            Self::Setup(error) => error.to_text(),
            Self::NothingToResume(player) => say!("nothing-to-resume", player),
            Self::NothingToPractise(player) => say!("nothing-to-practise", player),
            Self::NoTables => say!("no-tables"),
            Self::NoExercise => say!("no-exercise"),
            Self::Puzzle(error) => error.to_text(),
        }
    }
}

impl Lobby {
    /// Where `item` leads. It may read the records, and so take a moment.
    ///
    /// # Errors
    /// There is nothing to open, or the records cannot be read.
    pub fn open(&self, item: Item) -> Result<Destination, OpenError> {
        let start = |offer: Offer| -> Result<Destination, OpenError> {
            Ok(Destination::Board(
                self.start(self.usual_setup(offer)?)?.into(),
            ))
        };
        Ok(match item {
            Item::Mastermind => start(Offer::Mastermind)?,
            Item::Baseball => start(Offer::Baseball)?,
            Item::Daily => match Offer::todays_result(self) {
                Some(game) => Destination::Board(game.into()),
                None => start(Offer::Daily)?,
            },
            Item::Resume => match self.resume()? {
                Some(game) => Linked::from(game).into(),
                None => return Err(OpenError::NothingToResume(self.player().clone())),
            },
            Item::TicTacToe => Destination::Form(Form::tictactoe(self)),
            Item::Gomoku => Destination::Form(Form::gomoku(self)),
            Item::Custom => Destination::Form(Form::custom_game(self)),
            Item::Calendar => Destination::Form(Form::calendar(self)),
            Item::Match => Destination::Form(Form::for_two(self)),
            Item::Challenge | Item::Duel | Item::Tables | Item::OpenLink | Item::Sheet => {
                Destination::Form(Form::with_friends(self, item)?)
            }
            Item::Assistant => Destination::Form(Form::assistant(self)),
            Item::Course => Destination::Board(self.lesson(self.next_unit(), self.course_kind())?),
            Item::Lessons => Destination::Form(Form::lessons(self)),
            Item::Puzzles => Destination::Board(self.puzzles(self.variant(None)?).board()?),
            Item::OwnPuzzle => Destination::Form(Form::puzzle(self)),
            Item::Practice => Destination::Board(Practice::due(self, None)?),
            Item::Player => Destination::Form(Form::player(self)),
            Item::Records => {
                Destination::Games(self.archive().games(Filter::all(), GameList::SCREENFUL)?)
            }
            Item::Statistics => {
                let report = if self.is_on_a_screen() {
                    Report::progress
                } else {
                    Report::statistics
                };
                let games = report(&self.statistics(&self.own())?);
                let games = self
                    .habit_section(&self.own_habits()?)
                    .into_iter()
                    .fold(games, Report::followed_by);
                Destination::Report(games.with_mastery(&self.archive().mastery(&self.own())?))
            }
            Item::Leaderboard => {
                let report = if self.is_on_a_screen() {
                    Report::leaderboards_for_a_screen
                } else {
                    Report::leaderboards
                };
                Destination::Report(report(&self.leaderboards(&Filter::all())?))
            }
            Item::Help => Destination::Report(Report::of_text(item.to_text(), HELP.iter())),
            Item::Group(group) => Destination::Menu(Some(group)),
            Item::Back => Destination::Menu(None),
            Item::FullScreen => Destination::FullScreen,
            Item::Exit => Destination::Exit,
        })
    }
}
