//! The vector types and helpers that the kernels share: one guess per byte lane.

use fearless_simd::prelude::*;
use fearless_simd::u8x32;

pub(crate) const LANES: usize = 32;

/// One byte for each of a block of guesses, aligned so that no load straddles a cache line.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(32))]
pub(crate) struct Lanes(pub(crate) [u8; LANES]);

impl Lanes {
    #[inline(always)]
    pub(crate) fn load<S: Simd>(&self, simd: S) -> u8x32<S> {
        u8x32::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub(crate) fn of<S: Simd>(vector: u8x32<S>) -> Self {
        Self(vector.to_array())
    }

    /// The sums are copied out and back, or the loop would not become vector instructions.
    #[inline(always)]
    pub(crate) fn add_to(&self, wide: &mut [u32; LANES]) {
        let mut sums = *wide;
        for (sum, more) in sums.iter_mut().zip(self.0) {
            *sum += u32::from(more);
        }
        *wide = sums;
    }
}

/// 255 in the lanes that equal `value` and 0 in the rest, so that subtracting it counts them.
#[inline(always)]
pub(crate) fn matches<S: Simd>(vector: u8x32<S>, value: u8) -> u8x32<S> {
    vector.simd_eq(value).to_vector().cast_unsigned()
}

/// Calls `$kernel::<_, PEGS>` with the number of pegs as a constant, so that its loops unroll.
macro_rules! with_pegs {
    ($pegs:expr, $kernel:ident $arguments:tt) => {
        match $pegs {
            1 => $kernel::<_, 1> $arguments,
            2 => $kernel::<_, 2> $arguments,
            3 => $kernel::<_, 3> $arguments,
            4 => $kernel::<_, 4> $arguments,
            5 => $kernel::<_, 5> $arguments,
            6 => $kernel::<_, 6> $arguments,
            7 => $kernel::<_, 7> $arguments,
            8 => $kernel::<_, 8> $arguments,
            9 => $kernel::<_, 9> $arguments,
            _ => $kernel::<_, 10> $arguments,
        }
    };
}
pub(crate) use with_pegs;
