use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// Fixes a sequence of random draws, on every machine and in every version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seed(pub u64);

/// A source of uniform random numbers.
///
/// This type names its generator (ChaCha8) and does its own range reduction, because rand's
/// defaults for both may change between versions and seeded secrets must not.
#[derive(Debug)]
pub struct Dice(ChaCha8Rng);

impl Dice {
    /// Unpredictable dice, seeded by the system.
    pub fn new() -> Self {
        Self(rand::make_rng())
    }

    /// Dice that always fall the same way for this seed.
    pub fn seeded(seed: Seed) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.0.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 up to but not including `bound`; 0 if `bound` is 0.
    pub fn below(&mut self, bound: u64) -> u64 {
        let bound = bound.max(1);
        // Draws under 2⁶⁴ mod bound would favour the low results.
        let unfair = bound.wrapping_neg() % bound;
        loop {
            let draw = self.0.next_u64();
            if draw >= unfair {
                return draw % bound;
            }
        }
    }

    /// One of `items`, or `None` if there are none.
    pub fn pick<T>(&mut self, mut items: impl ExactSizeIterator<Item = T>) -> Option<T> {
        items.nth(self.below(items.len() as u64) as usize)
    }
}

impl Default for Dice {
    fn default() -> Self {
        Self::new()
    }
}
