//! Work that is shared between threads. Rayon is compiled afresh for each closure, so it is given only one.

use std::sync::{Mutex, OnceLock};

use rayon::prelude::*;

use crate::error::Result;

fn each_up_to(count: usize, work: &(dyn Fn(usize) -> Result<()> + Sync)) -> Result<()> {
    (0..count)
        .into_par_iter()
        .with_max_len(1)
        .try_for_each(work)
}

/// The result of `work` on each of `items`, in their order.
pub(crate) fn side_by_side<T: Send, R: Send + Sync>(
    items: impl Iterator<Item = T>,
    work: impl Fn(T) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let slots: Vec<_> = items
        .map(|item| (Mutex::new(Some(item)), OnceLock::new()))
        .collect();
    each_up_to(slots.len(), &|at| {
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
    each_up_to(rayon::current_num_threads(), &|_| {
        std::iter::from_fn(next).try_for_each(&work)
    })
}
