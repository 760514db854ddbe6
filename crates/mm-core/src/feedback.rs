use crate::{Rules, Scoring};

/// What one peg of a guess can earn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// The peg has the right colour, in the right place.
    Black,
    /// The peg has a right colour, in a wrong place.
    White,
}

impl Mark {
    /// No mark and the two marks, from the worst to the best.
    pub(crate) const BY_RANK: [Option<Self>; 3] = [None, Some(Self::White), Some(Self::Black)];
}

/// The answer to a guess, under one kind of [`Scoring`]. Of one kind and length, the win sorts last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feedback(Answer);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Answer {
    Counts {
        black: u8,
        white: u8,
    },
    /// The ranks of the marks are the digits of a number in base 3, from left to right.
    Places {
        pegs: u8,
        ranks: u16,
    },
    Blacks(u8),
}

impl Feedback {
    /// The counts when no peg of the guess is in the secret.
    pub const NOTHING: Self = Self::new(0, 0);

    /// Feedback of two counts. [`Rules::allows`] says whether they fit a board.
    #[inline]
    pub const fn new(black: u8, white: u8) -> Self {
        Self(Answer::Counts { black, white })
    }

    /// The number of pegs in place, under [`Scoring::Blacks`].
    #[inline]
    pub const fn of_blacks(black: u8) -> Self {
        Self(Answer::Blacks(black))
    }

    /// A mark or none for each peg, under [`Scoring::Places`]. Any past [`Rules::MAX_PEGS`] are
    /// left out.
    #[inline]
    pub fn of_places(marks: impl IntoIterator<Item = Option<Mark>>) -> Self {
        let rank = |mark: Option<Mark>| match mark {
            None => 0,
            Some(Mark::White) => 1,
            Some(Mark::Black) => 2,
        };
        let marks = marks.into_iter().take(Rules::MAX_PEGS);
        let (pegs, ranks) = marks.fold((0, 0), |(pegs, ranks), mark| {
            (pegs + 1, 3 * ranks + rank(mark))
        });
        Self(Answer::Places { pegs, ranks })
    }

    pub(crate) fn all_of_places(pegs: u8) -> impl Iterator<Item = Self> {
        (0..3u16.pow(pegs.into())).map(move |ranks| Self(Answer::Places { pegs, ranks }))
    }

    /// The feedback of `scoring` that has a black for each of the `pegs`.
    pub(crate) const fn all_black(scoring: Scoring, pegs: u8) -> Self {
        match scoring {
            Scoring::Counts => Self::new(pegs, 0),
            Scoring::Places => Self(Answer::Places {
                pegs,
                ranks: 3u16.pow(pegs as u32) - 1,
            }),
            Scoring::Blacks => Self::of_blacks(pegs),
        }
    }

    /// The kind of scoring that this feedback belongs to.
    #[inline]
    pub const fn scoring(self) -> Scoring {
        match self.0 {
            Answer::Counts { .. } => Scoring::Counts,
            Answer::Places { .. } => Scoring::Places,
            Answer::Blacks(_) => Scoring::Blacks,
        }
    }

    /// Pegs of the right colour in the right place: strikes, or bulls.
    #[inline]
    pub const fn black(self) -> u8 {
        match self.0 {
            Answer::Counts { black, .. } | Answer::Blacks(black) => black,
            Answer::Places { ranks, .. } => count_digits(ranks, 2),
        }
    }

    /// The white marks, for pegs of a right colour in a wrong place: balls, or cows.
    /// [`Scoring::Blacks`] shows none, whatever the pegs are; [`Feedback::misplaced`] tells that apart.
    #[inline]
    pub const fn white(self) -> u8 {
        match self.0 {
            Answer::Counts { white, .. } => white,
            Answer::Places { ranks, .. } => count_digits(ranks, 1),
            Answer::Blacks(_) => 0,
        }
    }

    /// The pegs of a right colour in a wrong place, or `None` under [`Scoring::Blacks`].
    #[inline]
    pub const fn misplaced(self) -> Option<u8> {
        match self.0 {
            Answer::Blacks(_) => None,
            _ => Some(self.white()),
        }
    }

    /// Black and white together. Except under [`Scoring::Blacks`], that is the number of pegs that
    /// guess and secret share.
    #[inline]
    pub const fn total(self) -> usize {
        self.black() as usize + self.white() as usize
    }

    /// The mark of each peg from left to right, under [`Scoring::Places`].
    pub fn places(self) -> Option<impl ExactSizeIterator<Item = Option<Mark>> + Clone> {
        let Answer::Places { pegs, ranks } = self.0 else {
            return None;
        };
        Some((0..pegs).rev().map(move |from_right| {
            Mark::BY_RANK[usize::from(ranks / 3u16.pow(from_right.into()) % 3)]
        }))
    }
}

const fn count_digits(mut ranks: u16, digit: u16) -> u8 {
    let mut count = 0;
    while ranks > 0 {
        count += (ranks % 3 == digit) as u8;
        ranks /= 3;
    }
    count
}
