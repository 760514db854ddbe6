use std::fmt;

use jiff::civil::Date;
use mm_config::{PlayerName, Variant};

use crate::{Evidence, GameKind, GuessesLost, Opponent, Outcome, Ranking};

/// Games that it makes sense to compare.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Contest {
    /// Breaking codes under these rules.
    Breaking(Variant),
    /// Hiding codes from the computer under these rules.
    Hiding(Variant),
    /// Tic-Tac-Toe against this opponent.
    TicTacToe(Opponent),
    /// Breaking another person's codes under these rules.
    BetweenPeople(Variant),
}

impl Contest {
    /// The rules, in a code-breaking game.
    pub fn variant(&self) -> Option<&Variant> {
        match self {
            Self::Breaking(variant) | Self::Hiding(variant) | Self::BetweenPeople(variant) => {
                Some(variant)
            }
            Self::TicTacToe(_) => None,
        }
    }

    /// Which game it is.
    pub fn game(&self) -> GameKind {
        self.variant().map_or(GameKind::TicTacToe, GameKind::of)
    }
}

/// `Mastermind: 4 pegs of BGOPRY, 12 guesses`.
impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Breaking(variant) => write!(f, "{}: {variant}", variant.terms().title()),
            Self::Hiding(variant) => {
                write!(f, "{}, hiding the code: {variant}", variant.terms().title())
            }
            Self::BetweenPeople(variant) => write!(
                f,
                "{}, against a person: {variant}",
                variant.terms().title()
            ),
            Self::TicTacToe(opponent) => write!(f, "Tic-Tac-Toe against {}", opponent.name()),
        }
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
