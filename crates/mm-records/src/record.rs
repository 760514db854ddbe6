use jiff::Timestamp;
use jiff::civil::Date;
use mm_config::{PaletteKind, PlayerName, Variant};
use mm_core::{Code, Row};
use mm_tictactoe::{Board, Shape, Square};
use mm_words::{Text, ToText, say};

use crate::{BoardKey, Evidence, GuessesLost, MatchProgress};

named! {
    /// The kind of game that was played.
    GameKind {
        /// Any game of colours.
        Mastermind = "mastermind",
        /// Any game of digits.
        Baseball = "baseball",
        /// Tic-Tac-Toe.
        TicTacToe = "tictactoe",
        /// Gomoku, under any of its rules.
        Gomoku = "gomoku",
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

named! {
    /// The occasion on which a game was played.
    PlayKind {
        /// A game on its own.
        Solo = "solo",
        /// A daily code.
        Daily = "daily",
        /// One side of a duel. Its outcome is that of the duel.
        Duel = "duel",
        /// One game of a match.
        Match = "match",
        /// A try at a friend's challenge.
        Challenge = "challenge",
        /// One round of a race in a room.
        Race = "race",
        /// A game that was played on from given moves. It counts in no statistics.
        Practice = "practice",
    }
}

/// The other person in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rival {
    /// What they are called.
    pub name: PlayerName,
    /// Whether they are a player of the same records, and so are renamed with them.
    pub is_here: bool,
}

impl GameKind {
    /// The kinds in which a code is broken.
    pub const CODE_BREAKING: [Self; 2] = [Self::Mastermind, Self::Baseball];

    /// The kind of a code-breaking game.
    pub fn of(variant: &Variant) -> Self {
        match variant.kind() {
            PaletteKind::Colours => Self::Mastermind,
            PaletteKind::Digits => Self::Baseball,
        }
    }

    /// The kind of a game on a board of `shape`.
    pub fn on(shape: Shape) -> Self {
        shape.rule().map_or(Self::TicTacToe, |_| Self::Gomoku)
    }

    /// What players call it.
    pub fn title(self) -> Text {
        say!("game-kind", name = Text::key(self.name()))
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

/// The opponent, by the name that command-line options use: `human`, `random`, `knuth`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Opponent(String);

impl Opponent {
    /// The name of every human opponent.
    pub const PERSON: &str = "human";

    /// The opponent with this name.
    pub fn new(name: &str) -> Self {
        Self(name.to_owned())
    }

    /// The name.
    pub fn name(&self) -> &str {
        &self.0
    }
}

impl ToText for Opponent {
    fn to_text(&self) -> Text {
        say!("opponent", name = Text::key(self.name()))
    }
}

/// The moves of a game, with everything that is needed to replay them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Moves {
    /// A code-breaking game.
    Code {
        /// The rules in full, so that the record outlives its preset.
        variant: Variant,
        /// The guesses with their feedback.
        rows: Vec<Row>,
        /// The secret, if the program knows it.
        secret: Option<Code>,
    },
    /// A game of Tic-Tac-Toe or Gomoku.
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

    /// The kind of game.
    pub fn game(&self) -> GameKind {
        match self {
            Self::Code { variant, .. } => GameKind::of(variant),
            Self::TicTacToe { start, .. } => GameKind::on(start.shape()),
        }
    }

    /// The game's name, as players know it.
    pub fn title(&self) -> Text {
        self.variant()
            .map_or_else(|| self.game().title(), |variant| variant.terms().title())
    }

    /// The board, in a game on a grid.
    pub fn shape(&self) -> Option<Shape> {
        match self {
            Self::Code { .. } => None,
            Self::TicTacToe { start, .. } => Some(start.shape()),
        }
    }

    /// The rules, in a code-breaking game.
    pub fn variant(&self) -> Option<&Variant> {
        match self {
            Self::Code { variant, .. } => Some(variant),
            Self::TicTacToe { .. } => None,
        }
    }

    /// The number of moves.
    pub fn count(&self) -> usize {
        match self {
            Self::Code { rows, .. } => rows.len(),
            Self::TicTacToe { squares, .. } => squares.len(),
        }
    }
}

/// One game of one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The player.
    pub player: PlayerName,
    /// When the game began. It is stored to the second.
    pub started: Timestamp,
    /// The player's side.
    pub seat: Seat,
    /// The other side.
    pub opponent: Opponent,
    /// The occasion.
    pub kind: PlayKind,
    /// The other person, if there is one and they have a name.
    pub against: Option<Rival>,
    /// The rules and the moves.
    pub moves: Moves,
    /// The result for the player.
    pub outcome: Outcome,
    /// The number of hints taken.
    pub hints: u32,
    /// The number of Tic-Tac-Toe moves taken back.
    pub undos: u32,
    /// Whether the game counts for the leaderboard.
    pub ranking: Ranking,
    /// The date whose daily code it was.
    pub daily: Option<Date>,
    /// The player's mean skill from 0 to 100, cached because it is costly. It is valid only if
    /// `lost` is set.
    pub skill: Option<u8>,
    /// The guesses lost against perfect play, once the game has been judged.
    pub lost: Option<GuessesLost>,
    /// The game's place in a match, if it is part of one.
    pub in_match: Option<MatchProgress>,
    /// The key of the board that the game is played on. Formats 1 and 2 had no such key.
    pub key: Option<BoardKey>,
    /// Any state that the moves do not show, such as a seed. It is opaque to the store.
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
            kind: PlayKind::Solo,
            against: None,
            moves,
            outcome: Outcome::Unfinished,
            hints: 0,
            undos: 0,
            ranking: Ranking::Unranked,
            daily: None,
            skill: None,
            lost: None,
            in_match: None,
            key: None,
            state: String::new(),
        }
    }

    /// The same with each player of these records called what `new_name` gives for them.
    pub(crate) fn renamed(mut self, new_name: impl Fn(&PlayerName) -> PlayerName) -> Self {
        let rival = self
            .against
            .iter_mut()
            .filter(|it| it.is_here)
            .map(|it| &mut it.name);
        let in_match = self
            .in_match
            .iter_mut()
            .flat_map(|it| it.sides.iter_mut().chain([&mut it.host]));
        for name in rival.chain(in_match).chain([&mut self.player]) {
            *name = new_name(name);
        }
        self
    }

    /// What tells this game from every other, on any device. Formats 1 and 2 had no such id.
    pub(crate) fn game_id(&self) -> Option<(BoardKey, i64)> {
        Some((self.key?, self.started.as_second()))
    }

    /// The same with the kind and the rival that its daily code or its match gives it.
    #[must_use]
    pub fn with_inferred_kind(mut self) -> Self {
        if self.daily.is_some() {
            self.kind = PlayKind::Daily;
        }
        if let Some(progress) = &self.in_match {
            let rival = Rival {
                name: progress.maker().clone(),
                is_here: true,
            };
            self.kind = PlayKind::Match;
            self.against = Some(rival).filter(|_| self.opponent.name() == Opponent::PERSON);
        }
        self
    }

    /// Whether the player played it out as the breaker, against a secret that they could not know.
    pub fn is_a_fair_try(&self) -> bool {
        let is_secret_unknown =
            self.ranking == Ranking::Ranked || self.opponent.name() == Evidence::SECRETLESS_MAKER;
        let is_played_out = matches!(self.outcome, Outcome::Won | Outcome::Lost);
        self.seat == Seat::Breaker && is_secret_unknown && is_played_out
    }

    /// Whether the game counts as evidence of the player's skill.
    pub fn evidence(&self) -> Evidence {
        match self.is_a_fair_try() && self.hints == 0 {
            true => Evidence::Honest,
            false => Evidence::Practice,
        }
    }

    /// The secret, or `None` until the game is over.
    pub fn shown_secret(&self) -> Option<Code> {
        match self.moves {
            Moves::Code { secret, .. } if self.outcome != Outcome::Unfinished => secret,
            _ => None,
        }
    }
}
