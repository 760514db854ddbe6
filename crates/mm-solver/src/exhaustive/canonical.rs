//! A canonical form for sets that differ only in the order of their positions and the names of their
//! colours. Such sets cost the same, so they can share a cache entry.

use std::array;
use std::hash::BuildHasher;

use foldhash::fast::FixedState;
use mm_core::{LeadingZero, Rules};

use super::table::{Index, Table};

/// An image of `set` under a symmetry of the rules.
///
/// Positions and colours are put in an order that depends only on how often each colour stands
/// in each position. Where that leaves a tie, equal sets may get different images, which costs
/// time and nothing else.
pub(super) fn of(table: &Table, set: &[Index]) -> Vec<Index> {
    let rules = table.rules();
    let (pegs, colours) = (rules.pegs(), rules.colours());
    let mut counts = [[0u16; Rules::MAX_COLOURS]; Rules::MAX_PEGS];
    for &code in set {
        for (counts, &colour) in counts[..pegs].iter_mut().zip(&table.member(code).pegs) {
            counts[usize::from(colour)] += 1;
        }
    }
    // Without a leading zero, the first position and the digit 0 must stay as they are.
    let pinned = usize::from(rules.leading_zero() == LeadingZero::Forbidden);
    let hash = |count: &u16| FixedState::default().hash_one(count);
    let mark = |position: usize| {
        let hashes = counts[position][..colours].iter().map(hash);
        hashes.fold(0, u64::wrapping_add)
    };
    let mut positions: [usize; Rules::MAX_PEGS] = array::from_fn(|position| position);
    positions[pinned..pegs].sort_by_key(|&position| mark(position));
    let positions = &positions[..pegs];

    let mut order: [usize; Rules::MAX_COLOURS] = array::from_fn(|colour| colour);
    let column = |colour: usize| positions.iter().map(move |&at| counts[at][colour]);
    order[pinned..colours].sort_by(|&a, &b| column(a).cmp(column(b)));
    let mut names = [0; Rules::MAX_COLOURS];
    for (name, &colour) in order[..colours].iter().enumerate() {
        names[colour] = name as u8;
    }
    let rename = |&code: &Index| {
        let pegs = &table.member(code).pegs;
        table.index(positions.iter().map(|&at| names[usize::from(pegs[at])]))
    };
    let mut image: Vec<Index> = set.iter().map(rename).collect();
    image.sort_unstable();
    image
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use mm_core::Repeats;
    use rstest::rstest;

    use super::*;
    use crate::VectorLevel;
    use crate::families::Families;
    use crate::search::GuessSet;

    fn table(repeats: Repeats, zero: LeadingZero) -> Table {
        let rules = Rules::builder()
            .pegs(4)
            .colours(7)
            .repeats(repeats)
            .leading_zero(zero);
        let families = Arc::new(Families::new(rules.build().unwrap()).unwrap());
        Table::new(families, VectorLevel::default(), usize::MAX)
    }

    /// The codes that answer `guess` with the feedback numbered `class`.
    fn part(table: &Table, guess: [u8; 4], class: usize) -> Vec<Index> {
        let all: Vec<Index> = (0..table.len() as Index).collect();
        let classes = table.classes_of(&all, table.index(guess));
        (0..)
            .zip(classes)
            .filter(|pair| pair.1 == class)
            .map(|pair| pair.0)
            .collect()
    }

    /// How every legal guess splits `set`, in no order of guesses.
    fn splits(table: &Table, set: &[Index]) -> Vec<Vec<u32>> {
        let split = |guess| table.sizes(set, guess).to_vec();
        let mut splits: Vec<_> = (0..table.len() as Index).map(split).collect();
        splits.sort();
        splits
    }

    #[rstest]
    fn an_image_is_split_as_its_set_is(
        #[values(Repeats::Allowed, Repeats::Forbidden)] repeats: Repeats,
        #[values(LeadingZero::Allowed, LeadingZero::Forbidden)] zero: LeadingZero,
    ) {
        let table = table(repeats, zero);
        for index in 0..table.len() as Index {
            assert_eq!(table.index(Table::member(&table, index).pegs), index);
        }
        let mut set = part(&table, [5, 0, 3, 1], 4);
        set.retain(|index| index % 3 == 0);
        let image = of(&table, &set);
        assert_ne!(image, set);
        assert_eq!(splits(&table, &image), splits(&table, &set));
    }

    #[test]
    fn sets_that_differ_by_a_symmetry_have_one_image() {
        let table = table(Repeats::Allowed, LeadingZero::Allowed);
        let image = |guess| of(&table, &part(&table, guess, 4));
        assert_eq!(image([0, 0, 1, 2]), image([6, 3, 5, 3]));
        assert_ne!(image([0, 0, 1, 2]), image([0, 0, 1, 1]));
    }
}
