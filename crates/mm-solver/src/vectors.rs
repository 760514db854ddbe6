use std::fmt;

use fearless_simd::{Level, Simd};

/// Works out `$work` with `$simd` as the instructions of a [`VectorLevel`]. The work is compiled once for each
/// level, so AVX-512 is left out: a block of guesses fits a vector of AVX2. Work that gains little from
/// SSE4.2 names the levels that it wants.
#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
macro_rules! with_vectors {
    ($vectors:expr, $simd:ident => $work:expr) => {
        with_vectors!($vectors, $simd => $work, as_avx2, as_sse4_2, as_sse2)
    };
    ($vectors:expr, $simd:ident => $work:expr, $($level:ident),*) => {
        $(if let Some($simd) = $vectors.level.$level() {
            fearless_simd::Simd::vectorize($simd, #[inline(always)] || $work)
        } else)* {
            unreachable!("Rust's targets for x86 have SSE2")
        }
    };
}

#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
macro_rules! with_vectors {
    ($vectors:expr, $simd:ident => $work:expr $(, $level:ident)*) => {
        fearless_simd::dispatch!($vectors.level, $simd => $work)
    };
}

pub(crate) use with_vectors;

/// A set of vector instructions that this CPU has. The default is its widest.
#[derive(Clone, Copy, Debug)]
pub struct VectorLevel {
    name: &'static str,
    pub(crate) level: Level,
}

impl VectorLevel {
    /// Every level of this CPU, narrowest first. There is at least one.
    pub fn available() -> Vec<Self> {
        let widest = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            Self::named("sse2", widest.as_sse2()),
            Self::named("sse4.2", widest.as_sse4_2()),
            Self::named("avx2", widest.as_avx2()),
        ];
        #[cfg(target_arch = "aarch64")]
        let levels = [Self::named("neon", widest.as_neon())];
        #[cfg(target_feature = "simd128")]
        let levels = [Self::named("simd128", widest.as_wasm_simd128())];
        #[cfg(not(any(
            target_arch = "x86",
            target_arch = "x86_64",
            target_arch = "aarch64",
            target_feature = "simd128"
        )))]
        let levels = [None];
        let mut levels: Vec<Self> = levels.into_iter().flatten().collect();
        if levels.is_empty() {
            levels.push(Self {
                name: "portable",
                level: widest,
            });
        }
        levels
    }

    fn named(name: &'static str, simd: Option<impl Simd>) -> Option<Self> {
        simd.map(|simd| Self {
            name,
            level: simd.level(),
        })
    }

    /// `sse2`, `sse4.2`, `avx2`, `neon`, `simd128` or `portable`.
    pub fn name(self) -> &'static str {
        self.name
    }
}

impl Default for VectorLevel {
    fn default() -> Self {
        let levels = Self::available();
        levels[levels.len() - 1]
    }
}

impl fmt::Display for VectorLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name)
    }
}
