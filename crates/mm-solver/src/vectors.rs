use std::fmt;

use fearless_simd::{Level, Simd};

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
            Self::named("avx512", widest.as_avx512()),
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

    /// `sse2`, `sse4.2`, `avx2`, `avx512`, `neon`, `simd128` or `portable`.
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
