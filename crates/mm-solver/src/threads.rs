//! Work that is shared between threads. Rayon is compiled afresh for each closure, so it is given only one.

use std::ops::Range;
use std::sync::{Mutex, OnceLock};

use crate::error::Result;

/// Halves `range` until each index is a job of its own, which any idle thread may take.
fn each_in(range: Range<usize>, work: &(dyn Fn(usize) -> Result<()> + Sync)) -> Result<()> {
    if range.len() <= 1 {
        return range.into_iter().try_for_each(work);
    }
    let middle = range.start.midpoint(range.end);
    let (first, second) = rayon_core::join(
        || each_in(range.start..middle, work),
        || each_in(middle..range.end, work),
    );
    first.and(second)
}

/// The result of `work` on each of `items`, in their order.
pub(crate) fn side_by_side<T: Send, R: Send + Sync>(
    items: impl Iterator<Item = T>,
    work: impl Fn(T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let slots: Vec<_> = items
        .map(|item| (Mutex::new(Some(item)), OnceLock::new()))
        .collect();
    each_in(0..slots.len(), &|at| {
        let (item, result) = &slots[at];
        if let Some(item) = item.lock().ok().and_then(|mut it| it.take()) {
            let done = work(item)?;
            result.get_or_init(|| done);
        }
        Ok(())
    })?;
    Ok(slots
        .into_iter()
        .filter_map(|(_, result)| result.into_inner())
        .collect())
}

/// Each thread takes the next of `items` as soon as it is free.
pub(crate) fn race<T>(
    items: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> Result<()> + Sync,
) -> Result<()> {
    let items = Mutex::new(items);
    let next = || items.lock().ok()?.next();
    each_in(0..rayon_core::current_num_threads(), &|_| {
        std::iter::from_fn(next).try_for_each(&work)
    })
}
