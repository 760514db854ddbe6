use mm_core::Seed;
use mm_link::{BadLink, Link, LinkKind};
use mm_records::{GameKind, Moves, Opponent, Record, Seat};
use mm_screen::{Difficulty, Item};
use mm_session::Context;
use mm_tictactoe::{Board, Mark, Shape};
use mm_words::{Text, ToText, say};

use crate::contender::Contender;

/// The kind of a link that starts a game, and of a game's bookmark.
pub(crate) const GRID_LINK: LinkKind = LinkKind("tictactoe");
/// The menu's entry whose form sets up a game.
pub(crate) const GRID_FORM: Item = Item("tic-tac-toe");

/// What series to start.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct GridSetup {
    pub(crate) x: Contender,
    pub(crate) o: Contender,
    pub(crate) start: Board,
    pub(crate) seed: Option<Seed>,
}

impl GridSetup {
    /// These seats on an empty board. X is a person if neither is named; an unnamed seat is
    /// `greedy` against a person, and a person against the computer.
    pub fn new(x: Option<Contender>, o: Option<Contender>) -> Self {
        Self::on(Board::default(), x, o)
    }

    /// The same from `start`. Past 3 × 3, an unnamed computer is `steady`.
    pub fn on(start: Board, x: Option<Contender>, o: Option<Contender>) -> Self {
        let opposite = |seat: Contender| match seat {
            Contender::Human => Contender::at(Difficulty::Medium, start.shape()),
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

    /// On a screen, the board and the seats of the player's last game; otherwise the default.
    pub(crate) fn last_played(context: &Context) -> Self {
        let last = context.archive().last_set_up(GameKind::TicTacToe);
        let last = last.and_then(|stored| Self::of(&stored.record));
        last.map_or(Self::new(None, None), |it| it.board(Board::new(it.shape())))
    }

    /// The series that `link` describes.
    pub fn read(link: &Link) -> Result<Self, BadLink> {
        let [x, o] = ["x", "o"].map(|key| link.read(key, Contender::named));
        let size: Shape = link.optional("size")?.unwrap_or_default();
        let shape = link.read("line", |line| size.with_line(line.parse().ok()?).ok())?;
        let start = (link.optional("start")?).unwrap_or(Board::new(shape.unwrap_or(size)));
        Ok(Self::on(start, x?, o?).seed(link.optional("seed")?.map(Seed)))
    }

    /// A link that starts the series, without its seed.
    pub fn link(self) -> Link {
        let link = (Link::to(GRID_LINK).with("x", self.x.name())).with("o", self.o.name());
        match self.shape() {
            shape if self.start != Board::new(shape) => link.with("start", self.start),
            Shape::CLASSIC => link,
            shape => link.with("size", shape).with("line", shape.line()),
        }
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

/// A few words on a person's games on a grid of `shape`, against `opponent`.
pub fn describe_contest(shape: Shape, opponent: &Opponent) -> Text {
    let against = |seat| GridSetup::on(Board::new(shape), Some(Contender::Human), Some(seat));
    Contender::named(opponent.name()).map(against).to_text()
}

/// `against the computer: Medium`.
impl ToText for GridSetup {
    fn to_text(&self) -> Text {
        let shape = self.shape();
        let seats = match [self.x, self.o]
            .into_iter()
            .find(|&seat| seat != Contender::Human)
        {
            Some(computer) => say!(
                "against-the-computer",
                level = computer.level_or_name(shape)
            ),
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
