use mm_records::Outcome;
use mm_words::Text;

/// What a [`Message`] is about. A front end decides from this where it goes and how it looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// What to know before the first move.
    Briefing,
    /// What to know in this turn.
    Turn,
    /// Something that the player has asked for in this turn, such as a hint.
    Reply,
    /// A win.
    Win,
    /// Any other ending.
    Ending,
    /// One line of a block to pass on to others.
    Share,
    /// What is worth knowing once the ending has been seen.
    Afterword,
    /// What a lesson teaches.
    Idea,
}

/// A sentence or a short paragraph for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Message {
    /// What it is about.
    pub topic: Topic,
    /// What it says.
    pub said: Text,
    /// The same in English.
    pub text: String,
}

impl Topic {
    /// That of an ending with `outcome`.
    pub(crate) fn of(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won => Self::Win,
            _ => Self::Ending,
        }
    }

    pub(crate) fn messages(
        self,
        texts: impl IntoIterator<Item = Text>,
    ) -> impl Iterator<Item = Message> {
        (texts.into_iter()).map(move |said| Message {
            topic: self,
            text: said.to_string(),
            said,
        })
    }
}
