//! Keeping within the memory that the system allows.

use std::sync::LazyLock;

use crate::error::{Result, SolveError};

/// With this many bytes, every cache has its full size.
const AMPLE: u64 = (2 << 30) - 1;
/// An upper bound on what playing a strategy out takes for each code, with its part of the tree.
const BYTES_PER_CODE: u64 = 100;

/// The most bytes that this process can have, as far as the system says.
static LIMIT: LazyLock<u64> = LazyLock::new(|| {
    let limits = [
        Some(isize::MAX as u64),
        #[cfg(target_family = "wasm")]
        Some(256 << 20), // A browser never takes memory back.
        #[cfg(all(unix, not(target_os = "openbsd")))]
        rustix::process::getrlimit(rustix::process::Resource::As).current,
        #[cfg(unix)]
        rustix::process::getrlimit(rustix::process::Resource::Data).current,
        #[cfg(target_os = "linux")]
        ram_and_swap(),
    ];
    limits.into_iter().flatten().fold(u64::MAX, u64::min)
});

#[cfg(target_os = "linux")]
fn ram_and_swap() -> Option<u64> {
    let info = rustix::system::sysinfo();
    let units = u128::from(info.totalram) + u128::from(info.totalswap);
    (units * u128::from(info.mem_unit)).try_into().ok()
}

/// The size of a cache that would like `bytes`. It is halved for each halving of memory.
pub(crate) fn cache(bytes: usize) -> usize {
    bytes >> (0..8).take_while(|times| AMPLE >> times > *LIMIT).count()
}

/// Checks that there is room to play a strategy against so many `codes`.
pub(crate) fn check(codes: u64) -> Result<()> {
    let bytes = codes * BYTES_PER_CODE;
    if bytes > *LIMIT {
        return Err(SolveError::Memory(bytes.div_ceil(1_000_000)));
    }
    Ok(())
}
