//! The questions that come before a game, as data.

mod calendar;
mod field;
mod for_two;
mod friends;
mod lessons;
mod pasting;
mod plain;
mod puzzle;
mod rules;
mod seats;
mod tictactoe;

use mm_coach::{Adviser, Notebook};
use mm_config::{NameError, PaletteKind, PlayerName, Variant};
use mm_records::Filter;
use mm_words::{Text, ToText, say};

use self::field::Answers;
pub use self::field::{AnswerKind, Field, FieldId};
pub use self::pasting::LineEnd;
use self::puzzle::Wanted;
use crate::{
    Destination, Direction, InputError, Item, Lobby, Match, OpenError, Setup, Standings,
    TicTacToeSetup, Unit,
};

#[derive(Clone)]
enum Purpose {
    CustomGame,
    Assistant,
    Puzzle,
    Match,
    TicTacToe,
    Gomoku,
    Calendar,
    Lessons,
    Challenge,
    Duel,
    Tables(Vec<Standings>),
    Links,
    Sheet,
    /// The name of someone who has none yet.
    Introduction,
    /// With the names of those who have records.
    Player(Vec<String>),
}

/// What the answers come to.
enum Filled {
    Game(Setup),
    Assistant(Variant),
    Puzzle(Wanted),
    Match(Variant, Match),
    TicTacToe(TicTacToeSetup),
    Lesson(Unit, PaletteKind),
    Player(PlayerName),
    WithFriends(friends::Wanted),
}

/// Some questions, with their answers so far. Each has a usual answer, and one answer may bring
/// further questions.
#[derive(Clone)]
#[must_use]
pub struct Form {
    lobby: Lobby,
    purpose: Purpose,
    answers: Answers,
}

impl Form {
    fn new(lobby: &Lobby, purpose: Purpose) -> Self {
        Self {
            lobby: lobby.clone(),
            purpose,
            answers: Answers::default(),
        }
    }

    pub(crate) fn custom_game(lobby: &Lobby) -> Self {
        Self::new(lobby, Purpose::CustomGame)
    }

    pub(crate) fn assistant(lobby: &Lobby) -> Self {
        Self::new(lobby, Purpose::Assistant)
    }

    pub(crate) fn puzzle(lobby: &Lobby) -> Self {
        Self::new(lobby, Purpose::Puzzle)
    }

    pub(crate) fn for_two(lobby: &Lobby) -> Self {
        Self::new(lobby, Purpose::Match)
    }

    pub(crate) fn tictactoe(lobby: &Lobby) -> Self {
        Self::new(lobby, Purpose::TicTacToe)
    }

    pub(crate) fn gomoku(lobby: &Lobby) -> Self {
        Self::new(lobby, Purpose::Gomoku)
    }

    pub(crate) fn calendar(lobby: &Lobby) -> Self {
        Self::new(lobby, Purpose::Calendar)
    }

    pub(crate) fn lessons(lobby: &Lobby) -> Self {
        Self::new(lobby, Purpose::Lessons)
    }

    /// The form of an entry of the menu for playing a friend.
    pub(crate) fn with_friends(lobby: &Lobby, item: Item) -> Result<Self, OpenError> {
        let purpose = match item {
            Item::Challenge => Purpose::Challenge,
            Item::Duel => Purpose::Duel,
            Item::Sheet => Purpose::Sheet,
            Item::Tables => {
                let all = Some(lobby.standings()?).filter(|all| !all.is_empty());
                Purpose::Tables(all.ok_or(OpenError::NoTables)?)
            }
            _ => Purpose::Links,
        };
        Ok(Self::new(lobby, purpose))
    }

    pub(crate) fn introduction(lobby: &Lobby) -> Self {
        Self::new(lobby, Purpose::Introduction)
    }

    pub(crate) fn player(lobby: &Lobby) -> Self {
        // A name can be typed even if the records cannot be read.
        let known = lobby.archive().players(&Filter::all()).unwrap_or_default();
        let names = known.iter().map(|total| total.player.to_string());
        Self::new(lobby, Purpose::Player(names.collect()))
    }

    /// What it is for.
    pub fn title_text(&self) -> Text {
        match self.purpose {
            Purpose::CustomGame if self.lobby.is_on_a_screen() => return say!("new-game"),
            Purpose::CustomGame => Item::Custom,
            Purpose::Assistant => Item::Assistant,
            Purpose::Puzzle if self.lobby.is_on_a_screen() => Item::Puzzles,
            Purpose::Puzzle => Item::OwnPuzzle,
            Purpose::Match => Item::Match,
            Purpose::TicTacToe => Item::TicTacToe,
            Purpose::Gomoku => Item::Gomoku,
            Purpose::Calendar => Item::Calendar,
            Purpose::Lessons => Item::Lessons,
            Purpose::Challenge => Item::Challenge,
            Purpose::Duel => Item::Duel,
            Purpose::Tables(_) => Item::Tables,
            Purpose::Links => Item::OpenLink,
            Purpose::Sheet => Item::Sheet,
            Purpose::Introduction => return say!("who-is-playing"),
            Purpose::Player(_) => Item::Player,
        }
        .to_text()
    }

    /// The word for the button that sends it.
    pub fn verb_text(&self) -> Text {
        match self.purpose {
            Purpose::Player(_) => say!("choose"),
            Purpose::Tables(_) | Purpose::Links | Purpose::Sheet => say!("open"),
            _ => say!("start"),
        }
    }

    /// Its questions, in order.
    pub fn fields(&self) -> Vec<Field> {
        let mut fields = Vec::new();
        let _ = self.fill(&mut fields);
        fields
    }

    /// The form with `text` as the answer to `id`. The answers together may still have a
    /// [problem](Form::check).
    ///
    /// # Errors
    /// The text is none of the answers that the question offers.
    pub fn answered(&self, id: FieldId, text: &str) -> Result<Self, InputError> {
        let value = self.field(id).map(|field| field.read(text)).transpose();
        Ok(self.with(id, value.map_err(InputError)?))
    }

    /// The form with `text` as the answer to `field`, if that takes any text. Nothing is checked yet.
    pub fn with_text(&self, field: &Field, text: &str) -> Self {
        let takes_text = matches!(field.takes, AnswerKind::Text(_));
        self.with(field.id, takes_text.then(|| text.to_owned()))
    }

    /// The form with the next of the usual answers to `id`.
    pub fn stepped(&self, id: FieldId, direction: Direction) -> Self {
        self.with(
            id,
            self.field(id).and_then(|field| field.neighbour(direction)),
        )
    }

    /// The rules that the answers come to, if it is about rules.
    ///
    /// # Errors
    /// A sentence that says what is wrong with the answers.
    pub fn check(&self) -> Result<Option<Variant>, InputError> {
        Ok(match self.filled()? {
            Filled::Game(setup) => Some(setup.variant),
            Filled::Assistant(variant)
            | Filled::Puzzle(Wanted::Made(variant, _))
            | Filled::Match(variant, _) => Some(variant),
            Filled::Puzzle(Wanted::Posed(posed)) => {
                posed.check().map_err(InputError)?;
                Some(posed.typed.notebook.variant().clone())
            }
            Filled::WithFriends(wanted) => wanted.variant(),
            Filled::TicTacToe(_) | Filled::Lesson(..) | Filled::Player(_) => None,
        })
    }

    /// Where the answers lead.
    ///
    /// # Errors
    /// Those of [`Form::check`].
    pub fn submit(&self) -> Result<Destination, InputError> {
        let lobby = &self.lobby;
        Ok(match self.filled()? {
            Filled::Game(setup) => {
                Destination::Board(lobby.start(setup).map_err(InputError::of)?.into())
            }
            Filled::Assistant(variant) => Destination::Board(
                lobby
                    .assistant(Notebook::new(variant), Adviser::Best)
                    .into(),
            ),
            Filled::Puzzle(wanted) => {
                let board = match wanted {
                    Wanted::Made(variant, level) => lobby.puzzles(variant).level(level).board(),
                    Wanted::Posed(posed) => {
                        posed.check().map_err(InputError)?;
                        let notebook = &posed.typed.notebook;
                        (lobby.puzzles(notebook.variant().clone())).pose(notebook.rows())
                    }
                };
                Destination::Board(board.map_err(InputError::of)?)
            }
            Filled::Match(_, wanted) => Destination::Board(lobby.start_match(wanted).into()),
            Filled::TicTacToe(setup) => Destination::Grid(Box::new(lobby.start_tictactoe(setup))),
            Filled::Lesson(unit, kind) => {
                Destination::Board(lobby.lesson(unit, kind).map_err(InputError::of)?)
            }
            Filled::WithFriends(wanted) => wanted.open(lobby).map_err(InputError)?,
            Filled::Player(player) => {
                let greeting_text = (player != *lobby.player()).then(|| say!("greeting", player));
                Destination::Player {
                    greeting: greeting_text.as_ref().map(Text::to_string),
                    greeting_text,
                    lobby: lobby.clone().with_player(player),
                }
            }
        })
    }

    fn field(&self, id: FieldId) -> Option<Field> {
        self.fields().into_iter().find(|field| field.id == id)
    }

    fn with(&self, id: FieldId, value: Option<String>) -> Self {
        let mut form = self.clone();
        if id == FieldId::StartFrom {
            form.answers.0.retain(|id, _| !rules::DETAILS.contains(id));
        }
        form.answers.0.extend(value.map(|value| (id, value)));
        form
    }

    fn filled(&self) -> Result<Filled, InputError> {
        self.fill(&mut Vec::new()).map_err(InputError)
    }

    /// Adds its questions to `fields`, and gives what their answers come to.
    fn fill(&self, fields: &mut Vec<Field>) -> Result<Filled, Text> {
        let has_plain_form = self.lobby.is_on_a_screen()
            && !matches!(
                self.purpose,
                Purpose::Player(_)
                    | Purpose::Gomoku
                    | Purpose::Calendar
                    | Purpose::Lessons
                    | Purpose::Tables(_)
                    | Purpose::Links
                    | Purpose::Introduction
            );
        let more = has_plain_form.then(|| {
            self.answers
                .switch(FieldId::More, say!("more-choices"), false)
        });
        let filled = self.fill_in_detail(more.as_ref().is_none_or(Field::is_on), fields);
        fields.extend(more);
        filled
    }

    /// In detail, rules and opponents are chosen by name; otherwise, by picture.
    fn fill_in_detail(&self, is_detailed: bool, fields: &mut Vec<Field>) -> Result<Filled, Text> {
        let (lobby, answers) = (&self.lobby, &self.answers);
        let ask_for_rules = if is_detailed {
            rules::ask
        } else {
            plain::ask_for_rules
        };
        match &self.purpose {
            Purpose::CustomGame if is_detailed => {
                seats::ask_for_a_game(rules::ask(lobby, answers, fields), answers, fields)
                    .map(Filled::Game)
            }
            Purpose::CustomGame => plain::ask_for_a_game(lobby, answers, fields).map(Filled::Game),
            Purpose::Calendar => calendar::ask(lobby, answers, fields).map(Filled::Game),
            Purpose::Lessons => {
                let (unit, kind) = lessons::ask(lobby, answers, fields);
                Ok(Filled::Lesson(unit, kind))
            }
            Purpose::Assistant => ask_for_rules(lobby, answers, fields).map(Filled::Assistant),
            Purpose::Puzzle => {
                let variant = ask_for_rules(lobby, answers, fields);
                puzzle::ask(lobby, variant, answers, fields).map(Filled::Puzzle)
            }
            Purpose::Match => {
                let variant = ask_for_rules(lobby, answers, fields);
                let wanted = for_two::ask(lobby, &variant, answers, fields)?;
                Ok(Filled::Match(variant?, wanted))
            }
            Purpose::TicTacToe if is_detailed => Ok(Filled::TicTacToe(tictactoe::ask_by_name(
                lobby, answers, fields,
            ))),
            Purpose::TicTacToe | Purpose::Gomoku => {
                let last = lobby.usual_tictactoe();
                let usual = if matches!(self.purpose, Purpose::Gomoku) {
                    tictactoe::gomoku()
                } else {
                    last.shape()
                };
                Ok(Filled::TicTacToe(tictactoe::ask_by_picture(
                    last, usual, answers, fields,
                )))
            }
            Purpose::Challenge => {
                friends::ask_for_a_challenge(ask_for_rules(lobby, answers, fields), answers, fields)
                    .map(Filled::WithFriends)
            }
            Purpose::Duel => friends::ask_for_a_duel(
                lobby,
                ask_for_rules(lobby, answers, fields),
                answers,
                fields,
            )
            .map(Filled::WithFriends),
            Purpose::Sheet => {
                friends::ask_for_a_sheet(ask_for_rules(lobby, answers, fields), answers, fields)
                    .map(Filled::WithFriends)
            }
            Purpose::Tables(all) => {
                friends::ask_for_a_table(lobby, all, answers, fields).map(Filled::WithFriends)
            }
            Purpose::Links => friends::ask_for_links(answers, fields).map(Filled::WithFriends),
            Purpose::Introduction => {
                let name = answers
                    .field(
                        FieldId::Name,
                        say!("your-name"),
                        AnswerKind::Text(Vec::new()),
                        "",
                    )
                    .noting(say!("name-for-friends"));
                let player = read_name(&name).and_then(|it| {
                    if it == PlayerName::default() {
                        Err(say!("name-of-your-own"))
                    } else {
                        Ok(it)
                    }
                });
                fields.push(name);
                player.map(Filled::Player)
            }
            Purpose::Player(known) => {
                let name = answers.field(
                    FieldId::Name,
                    say!("your-name"),
                    AnswerKind::Text(known.clone()),
                    self.lobby.player(),
                );
                let player = read_name(&name);
                fields.push(name);
                player.map(Filled::Player)
            }
        }
    }
}

fn read_name(field: &Field) -> Result<PlayerName, Text> {
    field
        .value
        .parse()
        .map_err(|error: NameError| error.to_text())
}
