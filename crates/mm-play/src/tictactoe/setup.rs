use std::fmt;

use crate::Difficulty;
use mm_core::Seed;
use mm_records::{Moves, Record, Seat};
use mm_tictactoe::{Board, Mark, STRATEGIES, Shape, Strategy};
use mm_words::{Text, ToText, english, say};

/// Who has a seat at Tic-Tac-Toe.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Contender {
    /// A person.
    Human,
    /// The computer, with this strategy.
    Computer(&'static dyn Strategy),
}

impl Contender {
    /// A person, then every strategy.
    pub fn all() -> Vec<Self> {
        [Self::Human]
            .into_iter()
            .chain(STRATEGIES.iter().copied().map(Self::Computer))
            .collect()
    }

    /// What options and records call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Computer(strategy) => strategy.name(),
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::all().into_iter().find(|seat| seat.name() == name)
    }

    /// A few words for a menu.
    pub(crate) fn about_text(self) -> Text {
        say!(
            "contender-about",
            name = Text::key(self.name()),
            about = self.about()
        )
    }

    /// A few words for a menu, in English. A strategy brings its own.
    pub fn about(self) -> &'static str {
        match self {
            Self::Human => english!("a-person"),
            Self::Computer(strategy) => strategy.about(),
        }
    }

    /// How hard it is to beat on a board of `shape`, if the screens offer it there.
    pub(crate) fn level(self, shape: Shape) -> Option<Difficulty> {
        Difficulty::ALL
            .into_iter()
            .find(|level| level.contender(shape) == self)
    }

    /// `Easy`, `Medium` or `Hard`, or else its name.
    pub(crate) fn level_text(self, shape: Shape) -> Text {
        self.level(shape)
            .map_or(self.to_text(), |level| level.to_text())
    }
}

impl ToText for Contender {
    fn to_text(&self) -> Text {
        say!("opponent", name = Text::key(self.name()))
    }
}

impl PartialEq for Contender {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// What series to start.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct TicTacToeSetup {
    pub(super) x: Contender,
    pub(super) o: Contender,
    pub(super) start: Board,
    pub(super) seed: Option<Seed>,
}

impl TicTacToeSetup {
    /// These seats on an empty board. X is a person if neither is named; an unnamed seat is
    /// `greedy` against a person, and a person against the computer.
    pub fn new(x: Option<Contender>, o: Option<Contender>) -> Self {
        Self::on(Board::default(), x, o)
    }

    /// The same from `start`. Past 3 × 3, an unnamed computer is `steady`.
    pub fn on(start: Board, x: Option<Contender>, o: Option<Contender>) -> Self {
        let opposite = |seat: Contender| match seat {
            Contender::Human => Difficulty::Medium.contender(start.shape()),
            Contender::Computer(_) => Contender::Human,
        };
        let x = x.or(o.map(opposite)).unwrap_or(Contender::Human);
        Self {
            x,
            o: o.unwrap_or(opposite(x)),
            start,
            seed: None,
        }
    }

    /// The seats and the start of `record`; `None` if it is of another game, or this version lacks its opponent.
    pub(crate) fn of(record: &Record) -> Option<Self> {
        let (Moves::TicTacToe { start, .. }, opponent) =
            (&record.moves, Contender::named(record.opponent.name()))
        else {
            return None;
        };
        let setup = match record.seat {
            Seat::X => Self::new(Some(Contender::Human), Some(opponent?)),
            _ => Self::new(Some(opponent?), Some(Contender::Human)),
        };
        Some(setup.board(*start))
    }

    /// Starts each game from `start`.
    pub fn board(self, start: Board) -> Self {
        Self { start, ..self }
    }

    /// Fixes the computer's choices among equal moves.
    pub fn seed(self, seed: impl Into<Option<Seed>>) -> Self {
        Self {
            seed: seed.into(),
            ..self
        }
    }

    /// The size of the board, and the line that wins.
    pub fn shape(self) -> Shape {
        self.start.shape()
    }

    /// Who plays `mark`.
    pub fn contender(self, mark: Mark) -> Contender {
        if mark == Mark::X { self.x } else { self.o }
    }

    /// The player's side, or `None` if they only watch. Of two people, X has the record.
    pub fn player(self) -> Option<Mark> {
        [Mark::X, Mark::O]
            .into_iter()
            .find(|&mark| self.contender(mark) == Contender::Human)
    }
}

/// `against the computer: Medium`.
impl ToText for TicTacToeSetup {
    fn to_text(&self) -> Text {
        let shape = self.shape();
        let seats = match [self.x, self.o]
            .into_iter()
            .find(|&seat| seat != Contender::Human)
        {
            Some(computer) => say!("against-the-computer", level = computer.level_text(shape)),
            None => say!("against-a-friend"),
        };
        Text::join(
            [
                Some(shape)
                    .filter(|&it| it != Shape::CLASSIC)
                    .map(|it| it.to_text()),
                Some(seats),
            ],
            " · ",
        )
    }
}
