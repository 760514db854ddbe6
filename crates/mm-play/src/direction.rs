/// Which way to go round a ring of things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the one before, and from the first to the last.
    Back,
    /// To the one after, and from the last to the first.
    On,
}

impl Direction {
    /// The index one step from `at` in a ring of `len`.
    pub fn step(self, at: usize, len: usize) -> usize {
        let len = len.max(1);
        match self {
            Self::Back => (at + len - 1) % len,
            Self::On => (at + 1) % len,
        }
    }
}
