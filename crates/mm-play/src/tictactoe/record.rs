//! A game of Tic-Tac-Toe in the records: a bookmark until a person's first move, and then a record.

use mm_core::Seed;
use mm_records::{GameKind, Moves, Outcome, Record, Retention, Seat, Stored};
use mm_tictactoe::{Advice, Board, Mark, Outcome as Ending, Shape, Square};

use crate::link::Kind;
use crate::saving::{Ledger, Slot};
use crate::{
    Contender, FinalRecord, Link, LinkError, Lobby, Refusal, Tally, TicTacToe, TicTacToeSetup,
};

impl Link {
    pub(crate) fn to_tictactoe(setup: TicTacToeSetup) -> Self {
        let (link, shape) = (
            Self::to(Kind::NewTicTacToe)
                .with("x", setup.x)
                .with("o", setup.o),
            setup.shape(),
        );
        match shape {
            _ if setup.start != Board::new(shape) => link.with("start", setup.start),
            Shape::CLASSIC => link,
            _ => link.with("size", shape).with("line", shape.line()),
        }
    }

    pub(crate) fn tictactoe_setup(&self) -> Result<TicTacToeSetup, LinkError> {
        let [x, o] = ["x", "o"].map(|key| self.read(key, Contender::named));
        let size: Shape = self.optional("size")?.unwrap_or_default();
        let shape = self.read("line", |line| size.with_line(line.parse().ok()?).ok())?;
        let start = self
            .optional("start")?
            .unwrap_or(Board::new(shape.unwrap_or(size)));
        Ok(TicTacToeSetup::on(start, x?, o?).seed(self.optional("seed")?.map(Seed)))
    }
}

impl TicTacToe {
    /// A link that [opens](Lobby::follow) it again as it stands, with the same records.
    pub fn link(&self) -> Link {
        self.ledger.link(Link::to_tictactoe(self.setup))
    }

    /// Its record; `None` until it is over, or if it leaves none.
    pub fn final_record(&self) -> Option<FinalRecord> {
        self.ledger.close(self.record()?)
    }

    pub(crate) fn slot(&self) -> &Slot {
        &self.ledger.slot
    }

    /// The same game, with the store brought into line with it.
    pub(super) fn save(mut self) -> Result<Self, Refusal> {
        self.ledger = self.ledger.save(self.record())?;
        self.bookmark()?;
        Ok(self)
    }

    /// Saves the game as a bookmark, unless it has a record.
    pub(crate) fn bookmark(&self) -> Result<(), Refusal> {
        if self.record().is_some() {
            return Ok(());
        }
        let squares: Vec<String> = self.squares.iter().map(Square::to_string).collect();
        let state = (self
            .with_state(Link::to_tictactoe(self.setup))
            .with("squares", squares.join(" ")))
        .with("hints", self.ledger.hints)
        .with_unless("undos", self.ledger.undos, 0)
        .with_ending(match self.is_given_up {
            true => Outcome::Abandoned,
            false => Outcome::Unfinished,
        });
        let retention = match (self.ledger.hints, self.ledger.undos) {
            (0, 0) => Retention::Passing,
            _ => Retention::Lasting,
        };
        (self.slot()).bookmark(self.lobby(), GameKind::TicTacToe, retention, &state)
    }

    /// The game that is bookmarked in `slot`.
    pub(crate) fn restore(lobby: &Lobby, slot: Slot) -> Result<Self, LinkError> {
        let state = slot.state();
        let words = state.get("squares").unwrap_or_default().split_whitespace();
        let setup = state.tictactoe_setup()?;
        let squares = words
            .filter_map(|word| setup.shape().read_square(word).ok())
            .collect();
        let ledger = Ledger::new(lobby.clone(), slot);
        let game = Self::at(ledger, setup, squares, &state);
        let mut game = game.ok_or(LinkError::Damaged("squares"))?;
        game.is_given_up = state.has_ended();
        Ok(game)
    }

    /// `None` if this version does not have the record's opponent.
    pub(crate) fn resume(lobby: Lobby, stored: &Stored) -> Option<Self> {
        let (record, state) = (&stored.record, Link::from(stored.record.state.as_str()));
        let Moves::TicTacToe { squares, .. } = &record.moves else {
            return None;
        };
        let setup =
            TicTacToeSetup::of(record)?.seed(state.optional("seed").unwrap_or_default().map(Seed));
        let mut game = Self::at(
            Ledger::resume(lobby, stored),
            setup,
            squares.clone(),
            &state,
        )?;
        game.is_given_up = record.outcome == Outcome::Abandoned;
        Some(game)
    }

    fn at(
        ledger: Ledger,
        setup: TicTacToeSetup,
        squares: Vec<Square>,
        state: &Link,
    ) -> Option<Self> {
        let mut game = Self::new(ledger, setup, state.get_or_default("picks"));
        game.board = squares
            .iter()
            .copied()
            .try_fold(setup.start, Board::play)
            .ok()?;
        game.squares = squares;
        game.hint = state
            .get_or_default::<bool>("hinted")
            .then(|| Advice::on(game.board))
            .flatten();
        let count = |key| state.get_or_default::<u32>(key).into();
        game.tally = Tally {
            x_wins: count("x-wins"),
            o_wins: count("o-wins"),
            draws: count("draws"),
        };
        Some(game)
    }

    /// `link` with the series so far, and this turn's hint.
    fn with_state(&self, link: Link) -> Link {
        (link.with_any("seed", self.setup.seed.map(|Seed(seed)| seed)))
            .with_any("picks", self.setup.seed.map(|_| self.picks))
            .with_unless("x-wins", self.tally.x_wins, 0)
            .with_unless("o-wins", self.tally.o_wins, 0)
            .with_unless("draws", self.tally.draws, 0)
            .with_unless("hinted", self.hint.is_some(), false)
    }

    /// `None` if nobody plays, or if all that has happened is the computer's opening.
    pub(super) fn record(&self) -> Option<Record> {
        let (setup, mark) = (self.setup, self.setup.player()?);
        let openings = usize::from(setup.contender(setup.start.turn()) != Contender::Human);
        let outcome = match self.board.outcome() {
            _ if self.squares.len() <= openings => return None,
            Some(Ending::Win(winner)) if winner == mark => Outcome::Won,
            Some(Ending::Win(_)) => Outcome::Lost,
            Some(Ending::Draw) => Outcome::Drawn,
            None if self.is_given_up => Outcome::Abandoned,
            None => Outcome::Unfinished,
        };
        let seat = if mark == Mark::X { Seat::X } else { Seat::O };
        let moves = Moves::tictactoe(setup.start, self.squares.clone());
        let (opponent, state) = (
            setup.contender(mark.other()),
            self.with_state(Link::default()),
        );
        let mut record = self.ledger.record(seat, opponent.name(), moves, &state);
        record.outcome = outcome;
        Some(record)
    }
}
