use mm_records::Outcome;
use mm_words::Text;

/// What a [`Message`] is about. A front end decides from this where it goes and how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// What to know before the first move.
    Briefing,
    /// What to know in this turn.
    Turn,
    /// The answer to a question, on a grid. A board of rows has [replies](crate::Reply) instead.
    Reply,
    /// A win.
    Win,
    /// Any other ending.
    Ending,
    /// One line of a block to pass on to others.
    Share,
    /// What is worth knowing once the ending has been seen.
    Afterword,
    /// What must be read before the next board is shown.
    Idea,
}

/// A sentence or a short paragraph for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    /// What it is about.
    pub topic: Topic,
    /// What it says.
    pub text: Text,
}

impl Topic {
    /// The topic of an ending with `outcome`.
    pub fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won => Self::Win,
            _ => Self::Ending,
        }
    }

    /// A message on this topic for each of `texts`.
    pub fn messages(self, texts: impl IntoIterator<Item = Text>) -> impl Iterator<Item = Message> {
        (texts.into_iter()).map(move |text| Message { topic: self, text })
    }
}
