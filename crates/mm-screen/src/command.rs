//! What a player can ask for at a board, apart from setting out a move.

use mm_link::Link;
use mm_words::{Text, ToText, say};
use serde::{Deserialize, Serialize};

use crate::picture::Icon;

/// Something that a button, a key or a typed word asks for. It serialises as its name, such as `give-up`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    /// Play the row or the feedback that is in hand.
    Submit,
    /// Take back the last peg that was placed.
    Erase,
    /// Keep the last peg that was placed for the next row.
    Hold,
    /// Have the next colour crossed off rather than placed.
    CrossOff,
    /// Set out a guess in place of the proposed one.
    OwnGuess,
    /// Change the pegs of the chosen row.
    ChangePegs,
    /// Go back from either of those two to giving feedback.
    Cancel,
    /// Show the secret that is being set out, or cover it again.
    Peek,
    /// Take back the last move.
    Undo,
    /// Take a hint. On a screen it is Help, which goes on to the reason and then to the best guess.
    Hint,
    /// See whether the row in hand could be the secret.
    Check,
    /// Have the last hint explained, and then the next.
    Why,
    /// See what each place can still hold.
    Grid,
    /// See the codes that still fit.
    List,
    /// See the secret, which costs nothing.
    ShowSecret,
    /// Give up, once that is confirmed.
    GiveUp,
    /// Leave the board, once that is confirmed if it is in play.
    Leave,
    /// Answer a question by playing on.
    Stay,
    /// Start another board of the same kind.
    Again,
    /// Go on to the next board of a series, which needs no asking.
    NextGame,
    /// Start again between the same two players.
    Rematch,
    /// See the review.
    Review,
    /// Go back a move in the review.
    Earlier,
    /// Go on a move in the review.
    Later,
    /// A command of the activity's own, known by its key. While a row is being built, letters and
    /// digits are pegs, so choose another key for a command that is offered then.
    Own(char),
}

/// What the controller does with a [`Command`] that a scene offers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// It becomes an action on this board.
    Act,
    /// It starts another board.
    Start,
    /// The front end shows the review in the board's recap.
    ShowReview,
    /// The front end opens this link, which may belong to any activity.
    Open(Link),
}

impl Command {
    /// Whether a screen keeps it out of a beginner's way, among the tools.
    pub fn is_a_tool(self) -> bool {
        matches!(
            self,
            Self::Check | Self::Grid | Self::List | Self::Hold | Self::CrossOff
        )
    }

    /// Whether it is the usual way on from an ending, which a plain yes chooses in the line game.
    pub fn leads_on(self) -> bool {
        matches!(self, Self::Again | Self::NextGame | Self::Rematch)
    }
}

/// A command that is on offer, with all that a front end needs to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct CommandEntry {
    /// What it asks for.
    pub command: Command,
    /// What comes of it.
    pub effect: Effect,
    /// What its button says.
    pub name: Text,
    /// A few words on what it does, where its name does not say.
    pub about: Text,
    /// A sentence on what it would cost the player now, unless it is free.
    pub cost: Option<Text>,
    /// What its button shows.
    pub icon: Option<Icon>,
    /// After an ending in the line game: the phrase that chooses it, and the question that offers
    /// it when there is nothing to play again.
    pub typed: Option<(Text, Text)>,
}

/// The command with its usual words, icon and effect.
impl From<Command> for CommandEntry {
    fn from(command: Command) -> Self {
        use Command::*;
        const NONE: Text = Text::NOTHING;
        let (name, about, icon) = match command {
            Submit => (say!("guess"), NONE, None),
            Erase => (say!("erase"), NONE, Some(Icon::Erase)),
            Hold => (say!("hold"), say!("hold-about"), Some(Icon::Lock)),
            CrossOff => (
                say!("cross-off"),
                say!("cross-off-about"),
                Some(Icon::Cross),
            ),
            OwnGuess => (say!("own-guess"), say!("own-guess-about"), Some(Icon::Pen)),
            ChangePegs => (
                say!("change-pegs"),
                say!("change-pegs-about"),
                Some(Icon::Board),
            ),
            Cancel => (say!("cancel"), NONE, Some(Icon::Undo)),
            Peek => (say!("peek"), NONE, Some(Icon::Eye)),
            Undo => (say!("undo"), say!("undo-about"), Some(Icon::Undo)),
            Hint => (say!("hint"), say!("hint-about"), Some(Icon::Bulb)),
            Check => (say!("check"), say!("check-about"), Some(Icon::Tick)),
            Why => (say!("why"), say!("why-about"), Some(Icon::Steps)),
            Grid => (say!("grid"), say!("grid-about"), Some(Icon::Grid)),
            List => (say!("list"), say!("list-about"), Some(Icon::List)),
            ShowSecret => (say!("show-secret"), NONE, Some(Icon::Eye)),
            GiveUp => (say!("give-up"), say!("give-up-about"), None),
            Leave => (say!("leave"), NONE, None),
            Stay => (say!("play-on"), NONE, None),
            Again => (say!("play-again"), NONE, None),
            NextGame => (say!("next-game"), NONE, None),
            Rematch => (say!("rematch"), NONE, None),
            Review => (say!("review"), NONE, None),
            Earlier => (say!("earlier-move"), NONE, None),
            Later => (say!("later-move"), NONE, None),
            Own(key) => (key.to_text(), NONE, None),
        };
        let effect = match command {
            Again | NextGame | Rematch => Effect::Start,
            Review => Effect::ShowReview,
            _ => Effect::Act,
        };
        let typed = match command {
            Review => Some((say!("to-review"), say!("review-question"))),
            Undo => Some((say!("to-undo"), say!("undo-question"))),
            _ => None,
        };
        Self {
            command,
            effect,
            name,
            about,
            cost: None,
            icon,
            typed,
        }
    }
}

impl CommandEntry {
    /// The same under another name.
    pub fn named(self, name: Text) -> Self {
        Self { name, ..self }
    }

    /// The same with other words on what it does.
    pub fn described(self, about: Text) -> Self {
        Self { about, ..self }
    }

    /// The same at this cost, if any.
    pub fn costing(self, cost: Option<Text>) -> Self {
        Self { cost, ..self }
    }

    /// The same, chosen in the line game by this phrase.
    pub fn typed_as(mut self, phrase: Text) -> Self {
        self.typed = Some((phrase, say!("question", text = self.name)));
        self
    }

    /// An activity's [own](Command::Own) command, which the line game offers by its name.
    pub fn own(key: char, name: Text, icon: Icon, effect: Effect) -> Self {
        let mut entry = Self::from(Command::Own(key)).named(name.clone());
        (entry.icon, entry.effect) = (Some(icon), effect);
        entry.typed_as(name)
    }

    /// What it does, and then any cost.
    pub fn about_with_cost(&self) -> Text {
        match &self.cost {
            Some(cost) => say!("sentence", text = self.about).then(cost),
            None => self.about.clone(),
        }
    }
}
