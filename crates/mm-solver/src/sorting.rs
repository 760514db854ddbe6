//! A sort is large, and is compiled afresh for each key. These take the key by reference, so one serves each kind of item.

use std::cmp::Reverse;

/// Sorts by rising `key`. Equal items keep their order.
pub(crate) fn sort_by<T>(items: &mut [T], key: &dyn Fn(&T) -> u64) {
    items.sort_by_key(key);
}

pub(crate) fn largest_first(sizes: &mut [u32]) {
    sizes.sort_unstable_by_key(|&size| Reverse(size));
}
