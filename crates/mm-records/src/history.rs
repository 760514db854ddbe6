use std::collections::HashSet;
use std::fmt;

use foldhash::HashMap;
use jiff::Timestamp;
use jiff::civil::Date;
use mm_config::{PlayerName, Variant};
use mm_tictactoe::Shape;
use mm_words::{Text, ToText, say};

use crate::{
    BoardKey, Evidence, GameKind, GuessesLost, Moves, Opponent, Outcome, PlayKind, Ranking, Record,
    Seat,
};

/// A category of games whose results can be compared.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Contest {
    /// Breaking codes under these rules.
    Breaking(Variant),
    /// Hiding codes from the computer under these rules.
    Hiding(Variant),
    /// Tic-Tac-Toe on 3 × 3 against this opponent.
    TicTacToe(Opponent),
    /// Breaking another person's codes under these rules.
    BetweenPeople(Variant),
    /// Tic-Tac-Toe on another board, or Gomoku, against this opponent.
    InARow(Shape, Opponent),
    /// Duels under these rules against this opponent, which may be any person.
    Duel(Variant, Opponent),
}

impl Contest {
    /// The rules, in a code-breaking game.
    pub fn variant(&self) -> Option<&Variant> {
        match self {
            Self::Breaking(variant)
            | Self::Hiding(variant)
            | Self::BetweenPeople(variant)
            | Self::Duel(variant, _) => Some(variant),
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

    /// The kind of game.
    pub fn game(&self) -> GameKind {
        match self {
            Self::InARow(shape, _) => GameKind::on(*shape),
            _ => self.variant().map_or(GameKind::TicTacToe, GameKind::of),
        }
    }
}

/// `Mastermind: 4 pegs of BGOPRY, 12 guesses`.
impl ToText for Contest {
    fn to_text(&self) -> Text {
        let game = self.variant().map(|rules| rules.terms().title());
        match self {
            Self::Breaking(rules) => say!("labelled", label = game, text = rules),
            Self::Hiding(rules) => say!("contest-hiding", game, rules),
            Self::BetweenPeople(rules) => say!("contest-between-people", game, rules),

            Self::Duel(rules, opponent) if opponent.name() == Opponent::PERSON => {
                say!("contest-duel", game, rules)
            }
            Self::Duel(rules, opponent) => {
                say!("contest-duel-with-computer", game, opponent, rules)
            }
            Self::InARow(shape, opponent) => {
                let label = say!("contest-on-a-grid", game = self.game().title(), opponent);
                say!("labelled", label, text = shape)
            }
            Self::TicTacToe(opponent) => {
                say!("contest-on-a-grid", game = self.game().title(), opponent)
            }
        }
    }
}

impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_text().fmt(f)
    }
}

/// The fields of a [`Record`] that statistics need.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// The result.
    pub outcome: Outcome,
    /// The number of moves.
    pub moves: usize,
    /// The hints taken.
    pub hints: u32,
    /// Whether the game counts for the leaderboard.
    pub ranking: Ranking,
    /// The date whose daily code it was.
    pub daily: Option<Date>,
    /// The mean skill.
    pub skill: Option<u8>,
    /// The guesses lost against perfect play.
    pub lost: Option<GuessesLost>,
    /// Whether the game counts as evidence of the player's skill.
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
pub struct History {
    /// The player.
    pub player: PlayerName,
    /// The contest.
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

/// Sorts a stream of records into histories.
#[derive(Default)]
pub(crate) struct Histories {
    /// The index of each history, in order of first game.
    indices: HashMap<(PlayerName, Contest), usize>,
    /// Each game's start, its history's index and, if it was played out with a friend, its board.
    games: Vec<(Timestamp, usize, Option<BoardKey>, Summary)>,
}

impl Histories {
    pub(crate) fn add(&mut self, record: Record) {
        if record.kind == PlayKind::Practice {
            return;
        }
        let summary = Summary {
            outcome: record.outcome,
            moves: record.moves.count(),
            hints: record.hints,
            ranking: record.ranking,
            daily: record.daily,
            // A skill without `lost` is from format 1, which measured it another way.
            skill: record.lost.and(record.skill),
            lost: record.lost,
            evidence: record.evidence(),
        };
        let is_against_a_person = record.opponent.name() == Opponent::PERSON;
        let contest = match record.moves {
            Moves::Code { variant, .. } if record.kind == PlayKind::Duel => {
                Contest::Duel(variant, record.opponent)
            }

            Moves::Code { variant, .. } if record.seat == Seat::Maker => Contest::Hiding(variant),
            Moves::Code { variant, .. } if is_against_a_person => Contest::BetweenPeople(variant),
            Moves::Code { variant, .. } => Contest::Breaking(variant),
            Moves::TicTacToe { start, .. } => match start.shape() {
                Shape::CLASSIC => Contest::TicTacToe(record.opponent),
                shape => Contest::InARow(shape, record.opponent),
            },
        };
        let next = self.indices.len();
        let index = *self.indices.entry((record.player, contest)).or_insert(next);
        let is_with_a_friend = matches!(record.kind, PlayKind::Challenge | PlayKind::Duel);
        let board = record
            .key
            .filter(|_| is_with_a_friend && record.outcome != Outcome::Unfinished);
        self.games.push((record.started, index, board, summary));
    }

    pub(crate) fn finish(mut self) -> Vec<History> {
        let mut keys = Vec::from_iter(self.indices);
        keys.sort_by_key(|&(_, index)| index);
        let history = |((player, contest), _)| History::new(player, contest, Vec::new());
        let mut histories: Vec<History> = keys.into_iter().map(history).collect();
        // Imported games have later ids than their dates would give them.
        self.games.sort_by_key(|&(started, ..)| started);
        let (mut tried, mut boards) = (HashSet::new(), HashSet::new());
        let subjects = Vec::from_iter(histories.iter().map(|it| {
            (
                it.player.clone(),
                it.contest
                    .variant()
                    .map(|variant| variant.code_set().to_string()),
            )
        }));
        // After a merge, the ranked game of a day need not be the first.
        let ranked = self
            .games
            .iter()
            .filter(|it| it.3.ranking == Ranking::Ranked);
        tried.extend(ranked.filter_map(|(_, index, _, it)| Some((&subjects[*index], it.daily?))));
        for (_, index, board, summary) in self.games {
            // Of two tries at a friend's code, which two devices allow, the first counts.
            if board.is_some_and(|board| !boards.insert(board)) {
                continue;
            }
            // A daily code that is played again is played with its secret known, so it is in no figure.
            let is_a_replay = summary
                .daily
                .is_some_and(|date| !tried.insert((&subjects[index], date)));
            if !is_a_replay || summary.ranking == Ranking::Ranked {
                histories[index].games.push(summary);
            }
        }
        histories.retain(|history| !history.games.is_empty());
        histories
    }
}
