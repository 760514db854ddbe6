use mm_words::{Text, ToText, say};

use crate::picture::{Icon, Picture};

/// One answer that a form's question offers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Choice {
    /// What options and addresses call it.
    pub keyword: String,
    /// What a player sees it called.
    pub name: Text,
    /// A few words on it.
    pub about: Text,
    /// What a page draws for it.
    pub picture: Option<Picture>,
    /// Whether a page sets it out beside the other answers, and not in a list that drops down.
    pub is_in_sight: bool,
}

impl Choice {
    /// A choice with no picture.
    pub fn new(keyword: &str, name: Text, about: Text) -> Self {
        Self {
            keyword: keyword.to_owned(),
            name,
            about,
            picture: None,
            is_in_sight: false,
        }
    }

    /// The same, [in sight](Choice::is_in_sight).
    pub fn in_sight(self) -> Self {
        Self {
            is_in_sight: true,
            ..self
        }
    }

    /// The same, in sight with a picture.
    pub fn pictured(self, picture: Picture) -> Self {
        Self {
            picture: Some(picture),
            ..self.in_sight()
        }
    }

    /// The same with an icon for its picture.
    pub fn with_icon(self, icon: Icon) -> Self {
        self.pictured(Picture::Icon(icon))
    }
}

/// What the screens offer in place of the names of presets and strategies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each is the difficulty of that name")]
pub enum Difficulty {
    Easy = 1,
    Medium = 2,
    Hard = 3,
}

impl Difficulty {
    /// Every difficulty, the easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// What addresses call it.
    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize - 1]
    }

    /// It as a choice, with its stars.
    pub fn choice(self, about: Text) -> Choice {
        Choice::new(self.name(), self.to_text(), about).pictured(Picture::Stars(self as u8))
    }
}

impl ToText for Difficulty {
    fn to_text(&self) -> Text {
        say!("difficulty", name = Text::key(self.name()))
    }
}
