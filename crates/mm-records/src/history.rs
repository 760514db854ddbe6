use std::fmt;

use jiff::civil::Date;
use mm_config::{PlayerName, Variant};
use mm_tictactoe::Shape;
use mm_words::{Text, ToText, say};

use crate::{Evidence, GameKind, GuessesLost, Opponent, Outcome, Ranking};

/// Games that it makes sense to compare.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Contest {
    /// Breaking codes under these rules.
    Breaking(Variant),
    /// Hiding codes from the computer under these rules.
    Hiding(Variant),
    /// Tic-Tac-Toe on 3 × 3 against this opponent.
    TicTacToe(Opponent),
    /// Breaking another person's codes under these rules.
    BetweenPeople(Variant),
    /// Tic-Tac-Toe on another board, against this opponent.
    InARow(Shape, Opponent),
}

impl Contest {
    /// The rules, in a code-breaking game.
    pub fn variant(&self) -> Option<&Variant> {
        match self {
            Self::Breaking(variant) | Self::Hiding(variant) | Self::BetweenPeople(variant) => {
                Some(variant)
            }
            Self::TicTacToe(_) | Self::InARow(..) => None,
        }
    }

    /// The board and the opponent, in Tic-Tac-Toe.
    pub fn tictactoe(&self) -> Option<(Shape, &Opponent)> {
        match self {
            Self::TicTacToe(opponent) => Some((Shape::CLASSIC, opponent)),
            Self::InARow(shape, opponent) => Some((*shape, opponent)),
            _ => None,
        }
    }

    /// Which game it is.
    pub fn game(&self) -> GameKind {
        self.variant().map_or(GameKind::TicTacToe, GameKind::of)
    }
}

/// `Mastermind: 4 pegs of BGOPRY, 12 guesses`.
impl ToText for Contest {
    fn to_text(&self) -> Text {
        match self {
            Self::Breaking(rules) => {
                say!("labelled", label = rules.terms().title_text(), text = rules)
            }
            Self::Hiding(rules) => say!("contest-hiding", game = rules.terms().title_text(), rules),
            Self::BetweenPeople(rules) => say!(
                "contest-between-people",
                game = rules.terms().title_text(),
                rules
            ),
            Self::InARow(shape, opponent) => say!(
                "labelled",
                label = Self::TicTacToe(opponent.clone()),
                text = shape
            ),
            Self::TicTacToe(opponent) => say!(
                "contest-tictactoe",
                opponent = say!("opponent", name = Text::key(opponent.name()))
            ),
        }
    }
}

impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_text().fmt(f)
    }
}

/// What statistics need of a [`Record`](crate::Record), whose fields these are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Summary {
    /// How it went.
    pub outcome: Outcome,
    /// The number of moves.
    pub moves: usize,
    /// The hints taken.
    pub hints: u32,
    /// Whether it counts for the leaderboard.
    pub ranking: Ranking,
    /// The date whose daily code it was.
    pub daily: Option<Date>,
    /// The mean skill.
    pub skill: Option<u8>,
    /// The guesses that were given away.
    pub lost: Option<GuessesLost>,
    /// Whether it shows how well its player plays.
    pub evidence: Evidence,
}

impl Summary {
    /// An unranked game without hints.
    pub fn new(outcome: Outcome, moves: usize) -> Self {
        Self {
            outcome,
            moves,
            hints: 0,
            ranking: Ranking::Unranked,
            daily: None,
            skill: None,
            lost: None,
            evidence: Evidence::Practice,
        }
    }
}

/// One player's games in one contest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct History {
    /// Whose they are.
    pub player: PlayerName,
    /// What they are of.
    pub contest: Contest,
    /// The games, oldest first.
    pub games: Vec<Summary>,
}

impl History {
    /// These games of `player` in `contest`.
    pub fn new(player: PlayerName, contest: Contest, games: Vec<Summary>) -> Self {
        Self {
            player,
            contest,
            games,
        }
    }
}
