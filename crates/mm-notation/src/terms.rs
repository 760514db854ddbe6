use mm_core::{Feedback, Mark};
use mm_words::{Place, Text, ToText, say};

/// The words in which a game gives feedback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Terms {
    /// Black and white.
    Pegs,
    /// Strikes and balls.
    Baseball,
    /// Bulls and cows.
    BullsAndCows,
    /// A and B, as in `1A2B`.
    #[strum(serialize = "1a2b")]
    AB,
}

impl Terms {
    /// The name that records and links store. It must never change.
    pub fn keyword(self) -> &'static str {
        self.into()
    }

    /// Parses a [keyword](Terms::keyword).
    pub fn from_keyword(text: &str) -> Option<Self> {
        text.parse().ok()
    }

    /// The name of the game that uses these words.
    pub fn title(self) -> Text {
        match self {
            Self::Pegs => say!("mastermind"),
            Self::Baseball => say!("baseball"),
            Self::BullsAndCows => say!("bulls-and-cows"),
            Self::AB => say!("one-a-two-b"),
        }
    }

    /// The words for a peg in the right place and for one in a wrong place.
    pub fn marks(self) -> [Text; 2] {
        [
            say!("black-mark", terms = self),
            say!("white-mark", terms = self),
        ]
    }

    /// The [marks](Terms::marks) as they are typed: in English, in lower case.
    pub(crate) fn typed_marks(self) -> [&'static str; 2] {
        match self {
            Self::Pegs => ["black", "white"],
            Self::Baseball => ["strike", "ball"],
            Self::BullsAndCows => ["bull", "cow"],
            Self::AB => ["a", "b"],
        }
    }

    /// `feedback` in words: `2 black, 1 white`, `1 strike, 2 balls`, `black on 1 and 3`, or `out`.
    pub fn in_words(self, feedback: Feedback) -> Text {
        let black = feedback.black();
        match (feedback.places(), feedback.misplaced()) {
            (_, None) => say!("blacks-alone", terms = self, black),
            _ if feedback.total() == 0 => say!("no-marks", terms = self),
            (None, Some(white)) => say!("feedback", terms = self, black, white),
            (Some(marks), _) => {
                let on_places = |kind: Mark, mark: Text| {
                    let marked = marks.clone().zip(0..).filter(|&(it, _)| it == Some(kind));
                    let places = Text::all_of(marked.map(|(_, index)| Place(index)));
                    (!places.is_empty()).then(|| say!("mark-on-places", mark, places))
                };
                let [black, white] = self.marks();
                let parts = [on_places(Mark::Black, black), on_places(Mark::White, white)];
                Text::join(parts, ", ")
            }
        }
    }
}

/// A message chooses its words by their [keyword](Terms::keyword).
impl ToText for Terms {
    fn to_text(&self) -> Text {
        Text::key(self.keyword())
    }
}
