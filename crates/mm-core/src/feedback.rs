/// The answer to a guess. It holds counts only, so it cannot tell which peg earned what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feedback {
    black: u8,
    white: u8,
}

impl Feedback {
    /// No peg of the guess is in the secret.
    pub const NOTHING: Self = Self::new(0, 0);

    /// These counts. [`Rules::allows`](crate::Rules::allows) says whether they fit a board.
    #[inline]
    pub const fn new(black: u8, white: u8) -> Self {
        Self { black, white }
    }

    /// Pegs of the right colour in the right place: strikes, or bulls.
    #[inline]
    pub const fn black(self) -> u8 {
        self.black
    }

    /// Pegs of a right colour in a wrong place: balls, or cows.
    #[inline]
    pub const fn white(self) -> u8 {
        self.white
    }

    /// Black and white together: the pegs that guess and secret share.
    #[inline]
    pub const fn total(self) -> usize {
        self.black as usize + self.white as usize
    }
}
