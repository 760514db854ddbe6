use crate::Rules;

/// One colour or digit, known by its position in a palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peg(pub(crate) u8);

impl Peg {
    /// The first symbol of a palette: the one that [`LeadingZero`](crate::LeadingZero) is about.
    pub const ZERO: Self = Self(0);

    /// The peg at `index` in a palette, or `None` from [`Rules::MAX_COLOURS`] on.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < Rules::MAX_COLOURS {
            Some(Self(index as u8))
        } else {
            None
        }
    }

    /// The position in the palette, counted from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
