use foldhash::HashMap;
use mm_core::{Code, Dice, Rules, Seed};

/// Every code once, in the order of `seed`. It shuffles as it goes, so a sample of a huge board is
/// quick, and a longer run starts with the games of a shorter one.
pub(crate) fn shuffled(rules: Rules, seed: Seed) -> impl Iterator<Item = Code> {
    let (codes, mut dice) = (rules.codes(), Dice::seeded(seed));
    // The places that no longer hold their own index.
    let mut moved = HashMap::<u64, u64>::default();
    let count = codes.count();
    (0..count).filter_map(move |place| {
        let drawn = place + dice.below(count - place);
        let displaced = moved.remove(&place).unwrap_or(place);
        if drawn == place {
            return codes.get(displaced);
        }
        codes.get(moved.insert(drawn, displaced).unwrap_or(drawn))
    })
}
