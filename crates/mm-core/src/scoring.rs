use crate::{Code, Feedback, Mark, Rules};

/// How a guess is scored, which decides what its feedback reveals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Scoring {
    /// How many pegs are in place, and how many more are of a right colour.
    #[default]
    Counts,
    /// A mark for each peg. Whites go from the left, while the secret has a spare peg of that colour.
    Places,
    /// Only how many pegs are in place.
    Blacks,
}

impl Scoring {
    /// Every kind.
    pub const ALL: &[Self] = &[Self::Counts, Self::Places, Self::Blacks];

    /// The name that options, records and links use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Counts => "counts",
            Self::Places => "places",
            Self::Blacks => "blacks",
        }
    }

    /// Parses a [name](Scoring::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// The feedback that `guess` earns against `secret`.
    #[inline]
    pub fn score(self, secret: Code, guess: Code) -> Feedback {
        let pairs = || secret.pegs().iter().zip(guess.pegs());
        match self {
            Self::Counts => secret.score(guess),
            Self::Blacks => Feedback::of_blacks(
                pairs()
                    .map(|(hidden, played)| u8::from(hidden == played))
                    .sum(),
            ),
            Self::Places => {
                let mut spare = [0u8; Rules::MAX_COLOURS];
                pairs().for_each(|(hidden, played)| {
                    spare[hidden.index()] += u8::from(hidden != played)
                });
                Feedback::of_places(pairs().map(|(hidden, played)| {
                    let is_white = (hidden != played) & (spare[played.index()] > 0);
                    spare[played.index()] -= u8::from(is_white);
                    Mark::BY_RANK[2 * usize::from(hidden == played) + usize::from(is_white)]
                }))
            }
        }
    }

    /// Every well-formed feedback of this kind for a code of length `pegs`, in order.
    pub(crate) fn shapes(self, pegs: u8) -> Vec<Feedback> {
        match self {
            Self::Counts => (0..=pegs)
                .flat_map(|black| (0..=pegs - black).map(move |white| Feedback::new(black, white)))
                .collect(),
            Self::Blacks => (0..=pegs).map(Feedback::of_blacks).collect(),
            Self::Places => Feedback::all_of_places(pegs).collect(),
        }
    }
}
