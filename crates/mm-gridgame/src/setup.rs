use mm_core::Seed;
use mm_link::{BadLink, Link, LinkKind};
use mm_records::{GameKind, Moves, Opponent, Record, Seat};
use mm_screen::{Difficulty, Item};
use mm_session::Context;
use mm_tictactoe::{Board, Mark, Shape, Square};
use mm_words::{Text, ToText, say};

use crate::contender::Contender;

/// The kinds of a link that starts a game, and of a game's bookmark.
pub(crate) const TICTACTOE_LINK: LinkKind = LinkKind("tictactoe");
pub(crate) const GOMOKU_LINK: LinkKind = LinkKind("gomoku");
/// The menu's entries whose forms set up a game.
pub(crate) const TICTACTOE_FORM: Item = Item("tic-tac-toe");
pub(crate) const GOMOKU_FORM: Item = Item("gomoku");

/// What series to start.
#[derive(Clone, Debug, PartialEq)]
#[must_use]
pub struct GridSetup {
    pub(crate) x: Contender,
    pub(crate) o: Contender,
    pub(crate) start: Board,
    /// The legal moves that have been played from `start` before the seats take over.
    pub(crate) opening: Vec<Square>,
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
            opening: Vec::new(),
            seed: None,
        }
    }

    /// A person as `mark` against `opponent`, from `start`.
    pub(crate) fn playing(mark: Mark, opponent: Contender, start: Board) -> Self {
        match mark {
            Mark::X => Self::on(start, Some(Contender::Human), Some(opponent)),
            Mark::O => Self::on(start, Some(opponent), Some(Contender::Human)),
        }
    }

    /// The seats and the start of `record`; `None` if it is of another game, or this version lacks its opponent.
    pub(crate) fn of(record: &Record) -> Option<Self> {
        let Moves::TicTacToe { start, .. } = record.moves else {
            return None;
        };
        let mark = if record.seat == Seat::X {
            Mark::X
        } else {
            Mark::O
        };
        Some(Self::playing(
            mark,
            Contender::named(record.opponent.name())?,
            start,
        ))
    }

    /// On a screen, the board and the seats of the player's last `game`; otherwise the default.
    pub(crate) fn last_played(context: &Context, game: GameKind) -> Self {
        let last = context.archive().last_set_up(game);
        match last.and_then(|stored| Self::of(&stored.record)) {
            Some(last) => Self {
                start: Board::new(last.shape()),
                ..last
            },
            None if game == GameKind::Gomoku => {
                Self::on(Board::new(crate::form::usual_gomoku(context)), None, None)
            }
            None => Self::new(None, None),
        }
    }

    /// The series that `link` describes.
    pub fn read(link: &Link) -> Result<Self, BadLink> {
        let [x, o] = ["x", "o"].map(|key| link.read(key, Contender::named));
        let shape = if link.is_of(GOMOKU_LINK) {
            let shape = Shape::gomoku(link.needed("rule")?);
            link.read("size", |side| {
                Shape::gomoku_on(side.parse().ok()?, shape.rule()?).ok()
            })?
            .unwrap_or(shape)
        } else {
            let size: Shape = link.optional("size")?.unwrap_or_default();
            link.read("line", |line| size.with_line(line.parse().ok()?).ok())?
                .unwrap_or(size)
        };
        let start = link.optional("start")?.unwrap_or(Board::new(shape));
        let opening = link.read("moves", |moves| {
            let squares = moves
                .split('-')
                .map(|it| start.shape().read_square(it).ok())
                .collect::<Option<Vec<_>>>()?;
            start.play_all(&squares).map(|_| squares)
        })?;
        let setup = Self::on(start, x?, o?).after(&opening.unwrap_or_default());
        Ok(setup.seed(link.optional("seed")?.map(Seed)))
    }

    /// A link that starts the series, without its seed.
    pub fn link(&self) -> Link {
        let shape = self.shape();
        let moves = Vec::from_iter(self.opening.iter().map(|&it| shape.name(it))).join("-");
        let link = Link::to(TICTACTOE_LINK).with_unless("moves", moves, String::new());
        let link = link.with("x", self.x.name()).with("o", self.o.name());
        match shape.rule() {
            _ if self.start != Board::new(shape) => link.with("start", self.start),
            // The rule comes last, so that a link which is cut short is refused.
            Some(rule) => Link::to(GOMOKU_LINK)
                .and(&link.without("open"))
                .with_unless("size", shape.columns(), Shape::gomoku(rule).columns())
                .with("rule", rule),
            None if shape == Shape::CLASSIC => link,
            None => link.with("size", shape).with("line", shape.line()),
        }
    }

    /// Starts each game with these moves already played, as far as they are legal.
    pub fn after(self, squares: &[Square]) -> Self {
        let legal = squares.iter().scan(self.start, |board, &square| {
            *board = board.play(square).ok()?;
            Some(square)
        });
        Self {
            opening: legal.collect(),
            ..self
        }
    }

    /// The position in which the seats take over.
    pub fn position(&self) -> Board {
        self.start.play_all(&self.opening).unwrap_or(self.start)
    }

    /// Fixes the computer's choices.
    pub fn seed(self, seed: impl Into<Option<Seed>>) -> Self {
        Self {
            seed: seed.into(),
            ..self
        }
    }

    /// The size of the board, the line that wins, and any rule.
    pub fn shape(&self) -> Shape {
        self.start.shape()
    }

    /// Who plays `mark`.
    pub fn contender(&self, mark: Mark) -> Contender {
        if mark == Mark::X { self.x } else { self.o }
    }

    /// The computer that has a seat, or else a person.
    pub(crate) fn opponent(&self) -> Contender {
        if self.x == Contender::Human {
            self.o
        } else {
            self.x
        }
    }

    /// The player's side, or `None` if they only watch. Of two people, X has the record.
    pub fn player(&self) -> Option<Mark> {
        [Mark::X, Mark::O]
            .into_iter()
            .find(|&mark| self.contender(mark) == Contender::Human)
    }
}

/// A few words on a person's games on a grid of `shape`, against `opponent`.
pub fn describe_contest(shape: Shape, opponent: &Opponent) -> Text {
    let against = |seat| GridSetup::playing(Mark::X, seat, Board::new(shape));
    Contender::named(opponent.name()).map(against).to_text()
}

/// What the screens call `opponent` on a grid of `shape`, such as `Hard`.
pub fn name_opponent(shape: Shape, opponent: &Opponent) -> Text {
    match Contender::named(opponent.name()) {
        Some(Contender::Human) => say!("friend"),
        Some(computer) => computer.level_or_name(shape),
        None => opponent.to_text(),
    }
}

/// `against the computer: Medium`.
impl ToText for GridSetup {
    fn to_text(&self) -> Text {
        let shape = self.shape();
        let seats = match self.opponent() {
            Contender::Human => say!("against-a-friend"),
            computer => say!(
                "against-the-computer",
                level = computer.level_or_name(shape)
            ),
        };
        Text::join([crate::board::caption(shape), seats], " · ")
    }
}
