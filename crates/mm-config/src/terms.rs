use mm_core::{Feedback, Mark};
use mm_words::{Place, Text, ToText, say};

/// The words in which a game gives feedback.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Terms {
    /// Black and white.
    Pegs,
    /// Strikes and balls.
    Baseball,
    /// Bulls and cows.
    BullsAndCows,
    /// A and B, as in `1A2B`.
    AB,
}

impl Terms {
    /// The name of the game that uses these words.
    pub fn title_text(self) -> Text {
        match self {
            Self::Pegs => say!("mastermind"),
            Self::Baseball => say!("baseball"),
            Self::BullsAndCows => say!("bulls-and-cows"),
            Self::AB => say!("one-a-two-b"),
        }
    }

    /// The words for a peg in the right place and for one in a wrong place.
    pub fn marks_text(self) -> [Text; 2] {
        [
            say!("black-mark", terms = self),
            say!("white-mark", terms = self),
        ]
    }

    /// `2 black, 1 white`, `1 strike, 2 balls`, `black on 1 and 3`, or `out`.
    pub fn in_words(self, feedback: Feedback) -> Text {
        let black = feedback.black();
        match (feedback.places(), feedback.misplaced()) {
            (_, None) => say!("blacks-alone", terms = self, black),
            _ if feedback.total() == 0 => say!("no-marks", terms = self),
            (None, Some(white)) => say!("feedback", terms = self, black, white),
            (Some(marks), _) => {
                let on = |(kind, mark): (Mark, Text)| {
                    let places: Vec<Place> = marks
                        .clone()
                        .enumerate()
                        .filter(|&(_, it)| it == Some(kind))
                        .map(|(place, _)| Place(place))
                        .collect();
                    (!places.is_empty())
                        .then(|| say!("mark-on-places", mark, places = Text::all_of(places)))
                };
                Text::join(
                    [Mark::Black, Mark::White]
                        .into_iter()
                        .zip(self.marks_text())
                        .map(on),
                    ", ",
                )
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
