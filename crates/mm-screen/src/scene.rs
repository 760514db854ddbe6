//! All that a front end shows of a board at one moment.

use jiff::Timestamp;
use mm_coach::OutOfTime;
use mm_link::Link;
use mm_records::Outcome;
use mm_words::{Text, say};

use crate::action::{HelpStep, Turn};
use crate::command::{Command, CommandEntry};
use crate::grid::GridView;
use crate::message::{Message, Topic};
use crate::report::{Block, FinalRecord, Report};
use crate::review::GameReview;
use crate::rows::RowsView;

/// The two kinds of board that a front end can draw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum View {
    /// Rows of pegs.
    Rows(Box<RowsView>),
    /// Squares.
    Grid(Box<GridView>),
}

impl From<RowsView> for View {
    fn from(view: RowsView) -> Self {
        Self::Rows(Box::new(view))
    }
}

impl From<GridView> for View {
    fn from(view: GridView) -> Self {
        Self::Grid(Box::new(view))
    }
}

/// What it means to leave a board before it ends.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Leaving {
    /// The player is not asked.
    Free,
    /// The player is asked first, and told that Resume will offer the board.
    Resumable,
}

/// A board at one moment, with its words and its commands. An activity builds it round a view of
/// its own type, and [erases](Scene::erased) that type last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene<V = View> {
    /// The board itself.
    pub view: V,
    /// `Mastermind`, or `Assistant`.
    pub title: Text,
    /// What follows the title in the line game.
    pub subtitle: Text,
    /// What follows the title on a screen, where the pegs themselves are on show.
    pub caption: Text,
    /// What there is to say, in order.
    pub messages: Vec<Message>,
    /// What the player can ask for. The controller adds the commands that edit a move, and Leave.
    pub commands: Vec<CommandEntry>,
    /// What asks for a move in the line game: `Guess 2`.
    pub prompt: Text,
    /// What the line game says, at the start, of the words that can be typed.
    pub typing_tip: Text,
    /// What the player is to do next on a screen, where that is not plain from the last move.
    pub instruction: Option<Text>,
    /// How it is played, a sentence or two per line.
    pub rules: Vec<Text>,
    /// What the line game says, at the start, of the cost of help.
    pub price_of_help: Option<Text>,
    /// The words with which the line game counts a person in.
    pub opening_count: &'static [&'static str],
    /// What it means to leave now.
    pub leaving: Leaving,
    /// When the player's time runs out, if a clock is running.
    pub deadline: Option<Timestamp>,
    /// Whether the computer has every seat.
    pub is_watched: bool,

    /// Its record, once it is over.
    pub record: Option<FinalRecord>,
    /// The form in which its rules or its opponent are changed.
    pub change: Option<Link>,
    /// A link that opens it afresh for anyone, and what that link is called.
    pub share: Option<(Text, Link)>,
}

impl<V: Into<View>> Scene<V> {
    /// `view` under `title`, with nothing to say and no command.
    pub fn new(title: Text, view: V) -> Self {
        Self {
            view,
            title,
            subtitle: Text::NOTHING,
            caption: Text::NOTHING,
            messages: Vec::new(),
            commands: Vec::new(),
            prompt: Text::NOTHING,
            typing_tip: say!("pointer"),
            instruction: None,
            rules: Vec::new(),
            price_of_help: None,
            opening_count: &[],
            leaving: Leaving::Resumable,
            deadline: None,
            is_watched: false,

            record: None,
            change: None,
            share: None,
        }
    }

    /// Adds a message for each of `texts`.
    pub fn say(&mut self, topic: Topic, texts: impl IntoIterator<Item = Text>) {
        self.messages.extend(topic.messages(texts));
    }

    /// Adds each of `commands`.
    pub fn offer(&mut self, commands: impl IntoIterator<Item = impl Into<CommandEntry>>) {
        self.commands.extend(commands.into_iter().map(Into::into));
    }

    /// Says that `command`, if it is on offer, would cost this.
    pub fn price(&mut self, command: Command, cost: Text) {
        if let Some(entry) = self.commands.iter_mut().find(|it| it.command == command) {
            entry.cost = Some(cost);
        }
    }

    /// The scene as a front end takes it.
    pub fn erased(self) -> Scene {
        Scene {
            view: self.view.into(),
            title: self.title,
            subtitle: self.subtitle,
            caption: self.caption,
            messages: self.messages,
            commands: self.commands,
            prompt: self.prompt,
            typing_tip: self.typing_tip,
            instruction: self.instruction,
            rules: self.rules,
            price_of_help: self.price_of_help,
            opening_count: self.opening_count,
            leaving: self.leaving,
            deadline: self.deadline,
            is_watched: self.is_watched,

            record: self.record,
            change: self.change,
            share: self.share,
        }
    }
}

impl Scene {
    /// What the board is waiting for.
    pub fn turn(&self) -> Turn {
        match &self.view {
            View::Rows(view) => view.turn,
            View::Grid(view) => view.turn,
        }
    }

    /// The view, if it is of rows.
    pub fn rows(&self) -> Option<&RowsView> {
        match &self.view {
            View::Rows(view) => Some(view),
            View::Grid(_) => None,
        }
    }

    /// What Help gives next. A grid has only the best move.
    pub fn next_help(&self) -> HelpStep {
        self.rows()
            .map_or(HelpStep::BestGuess, |board| board.next_help)
    }

    /// The view, if it is of a grid.
    pub fn grid(&self) -> Option<&GridView> {
        match &self.view {
            View::Rows(_) => None,
            View::Grid(view) => Some(view),
        }
    }

    /// Whether a person has a move to make, now or once the computer has replied.
    pub fn is_in_play(&self) -> bool {
        !self.turn().is_over() && !self.is_watched
    }

    /// Whether there is a win to celebrate.
    pub fn is_won(&self) -> bool {
        let outcome = self.record.as_ref().map(|ended| ended.record.outcome);
        self.said(Topic::Win).next().is_some() || outcome == Some(Outcome::Won)
    }

    /// The entry of `command`, if the scene offers it.
    pub fn entry(&self, command: Command) -> Option<&CommandEntry> {
        self.commands.iter().find(|entry| entry.command == command)
    }

    /// Its messages on any of `topics`, in order.
    pub fn on(&self, topics: &[Topic]) -> impl Iterator<Item = &Message> {
        (self.messages.iter()).filter(|message| topics.contains(&message.topic))
    }

    /// What it has to say on `topic`.
    pub fn said(&self, topic: Topic) -> impl Iterator<Item = &Text> {
        let messages = self.messages.iter().filter(move |it| it.topic == topic);
        messages.map(|message| &message.text)
    }
}

/// What is worked out after an ending has been shown, since it may take a while.
#[derive(Clone, Debug, Default)]
pub struct Recap {
    /// What is left to say.
    pub afterword: Vec<Message>,
    /// What is left to show, under that.
    pub appendix: Vec<Block>,
    /// The player's figures, with this game marked among them.
    pub standing: Vec<Block>,
    /// The review of a game of rows.
    pub review: Option<Result<GameReview, OutOfTime>>,
    /// The review of any other game, as a page.
    pub page: Option<Report>,
    /// The commands that the review brings.
    pub commands: Vec<CommandEntry>,
}

impl Recap {
    /// The review as a page, for where it is not stepped through on a board.
    pub fn report(&self) -> Option<Report> {
        match &self.review {
            Some(Ok(review)) => Some(review.report()),
            Some(Err(error)) => Some(Report::of_text(say!("review"), [error])),
            None => self.page.clone(),
        }
    }
}
