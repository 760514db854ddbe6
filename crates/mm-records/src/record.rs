use jiff::Timestamp;
use jiff::civil::Date;
use mm_config::{PaletteKind, PlayerName, Variant};
use mm_core::{Code, Row};
use mm_tictactoe::{Board, Square};
use mm_words::{Text, say};

use crate::{BoardKey, Bout, Evidence, GuessesLost};

named! {
    /// Which of the games a record is of.
    GameKind {
        /// Any game of colours.
        Mastermind = "mastermind",
        /// Any game of digits.
        Baseball = "baseball",
        /// Tic-Tac-Toe.
        TicTacToe = "tictactoe",
    }
}

named! {
    /// The side that the player took.
    Seat {
        /// The player guessed.
        Breaker = "breaker",
        /// The player hid the code.
        Maker = "maker",
        /// The player played X.
        X = "x",
        /// The player played O.
        O = "o",
    }
}

named! {
    /// How a game went for the player.
    Outcome {
        /// The player won.
        Won = "won",
        /// The player lost.
        Lost = "lost",
        /// Nobody won.
        Drawn = "drawn",
        /// The player gave up.
        Abandoned = "abandoned",
        /// The game can be resumed.
        Unfinished = "unfinished",
    }
}

impl GameKind {
    /// Those in which a code is broken.
    pub const CODE_BREAKING: [Self; 2] = [Self::Mastermind, Self::Baseball];

    /// The kind of a code-breaking game.
    pub fn of(variant: &Variant) -> Self {
        if variant.palette().kind() == PaletteKind::Digits {
            Self::Baseball
        } else {
            Self::Mastermind
        }
    }
}

/// Whether a game counts for the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// The game counts.
    Ranked,
    /// The game is left out.
    Unranked,
}

/// Who sat opposite, by the name that options use: `human`, `random`, `knuth`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Opponent(String);

impl Opponent {
    /// The name of any person.
    pub(crate) const PERSON: &str = "human";

    /// The opponent with this name.
    pub fn new(name: &str) -> Self {
        Self(name.to_owned())
    }

    /// The name.
    pub fn name(&self) -> &str {
        &self.0
    }
}

/// What was played, with all that is needed to play it again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Moves {
    /// A code-breaking game.
    #[non_exhaustive]
    Code {
        /// The rules in full, so that the record outlives its preset.
        variant: Variant,
        /// The guesses with their feedback.
        rows: Vec<Row>,
        /// The secret, if the program knows it.
        secret: Option<Code>,
    },
    /// A game of Tic-Tac-Toe.
    #[non_exhaustive]
    TicTacToe {
        /// The position that it started from.
        start: Board,
        /// The moves of both sides.
        squares: Vec<Square>,
    },
}

impl Moves {
    /// The moves of a code-breaking game.
    pub fn code(variant: Variant, rows: Vec<Row>, secret: Option<Code>) -> Self {
        Self::Code {
            variant,
            rows,
            secret,
        }
    }

    /// The moves of a game of Tic-Tac-Toe.
    pub fn tictactoe(start: Board, squares: Vec<Square>) -> Self {
        Self::TicTacToe { start, squares }
    }

    /// Which game they are of.
    pub fn game(&self) -> GameKind {
        self.variant().map_or(GameKind::TicTacToe, GameKind::of)
    }

    /// The game's name, as players know it.
    pub fn title_text(&self) -> Text {
        self.variant()
            .map_or(say!("tictactoe"), |variant| variant.terms().title_text())
    }

    /// [`Moves::title_text`] in English.
    pub fn title(&self) -> &'static str {
        self.title_text().fixed_english()
    }

    /// The rules, in a code-breaking game.
    pub fn variant(&self) -> Option<&Variant> {
        match self {
            Self::Code { variant, .. } => Some(variant),
            Self::TicTacToe { .. } => None,
        }
    }

    /// How many there are.
    pub fn count(&self) -> usize {
        match self {
            Self::Code { rows, .. } => rows.len(),
            Self::TicTacToe { squares, .. } => squares.len(),
        }
    }
}

/// One game of one player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// Whose game it is.
    pub player: PlayerName,
    /// When it began. It is stored to the second.
    pub started: Timestamp,
    /// The player's side.
    pub seat: Seat,
    /// The other side.
    pub opponent: Opponent,
    /// What was played.
    pub moves: Moves,
    /// How it went for the player.
    pub outcome: Outcome,
    /// The hints that they took.
    pub hints: u32,
    /// The moves of Tic-Tac-Toe that they took back.
    pub undos: u32,
    /// Whether it counts for the leaderboard.
    pub ranking: Ranking,
    /// The date whose daily code it was.
    pub daily: Option<Date>,
    /// Their mean skill from 0 to 100, kept because it is costly to work out. It counts only
    /// beside `lost`.
    pub skill: Option<u8>,
    /// The guesses that they gave away, once the game has been judged.
    pub lost: Option<GuessesLost>,
    /// Its place in a match, if it is part of one.
    pub bout: Option<Bout>,
    /// The board that it is played on. Formats 1 and 2 had no such key.
    pub key: Option<BoardKey>,
    /// What the moves do not show, such as a seed. The store does not look into this text.
    pub state: String,
}

impl Record {
    /// An unfinished, unranked game without hints.
    pub fn new(
        player: PlayerName,
        started: Timestamp,
        seat: Seat,
        opponent: Opponent,
        moves: Moves,
    ) -> Self {
        Self {
            player,
            started,
            seat,
            opponent,
            moves,
            outcome: Outcome::Unfinished,
            hints: 0,
            undos: 0,
            ranking: Ranking::Unranked,
            daily: None,
            skill: None,
            lost: None,
            bout: None,
            key: None,
            state: String::new(),
        }
    }

    /// Whether it shows how well its player plays.
    pub fn evidence(&self) -> Evidence {
        let opponent = self.opponent.name();
        Evidence::of(self.seat, opponent, self.outcome, self.hints, self.ranking)
    }

    /// The secret, if it may be shown, which it may not until the game is over.
    pub fn shown_secret(&self) -> Option<Code> {
        match self.moves {
            Moves::Code { secret, .. } if self.outcome != Outcome::Unfinished => secret,
            _ => None,
        }
    }
}
