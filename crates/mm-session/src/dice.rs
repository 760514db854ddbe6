use mm_core::{Dice, Seed};

/// The dice of `seed` once they have made so many `picks`; with no seed, any dice. So a saved
/// series goes on as it would have.
pub fn dice_after(seed: Option<Seed>, picks: u16) -> Dice {
    let mut dice = seed.map_or_else(Dice::new, Dice::seeded);
    for _ in 0..picks {
        dice.below(1);
    }
    dice
}
