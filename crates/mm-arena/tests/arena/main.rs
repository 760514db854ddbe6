//! Bots, trees and reports.

mod bots;
mod reports;
mod trees;

use std::num::NonZeroU64;

use mm_arena::{Arena, Entrant, Run};
use mm_config::{BuiltIn, Changes, Registry, Variant};
use mm_core::Seed;

fn classic_with(changes: Changes) -> Variant {
    changes
        .apply(&BuiltIn.presets()[0].variant, &BuiltIn)
        .unwrap()
}

fn classic() -> Variant {
    classic_with(Changes::new())
}

/// With 0 games, it plays every secret.
fn arena(variant: &Variant, games: u64) -> Arena {
    (Arena::new(variant.clone(), NonZeroU64::new(games)).unwrap()).seed(Some(Seed(1)))
}

fn run(arena: &Arena, entrant: &mut dyn Entrant) -> Result<Run, String> {
    (arena.referee(entrant, &mut |_| Ok(()))).map_err(|error| error.to_string())
}

fn seeded(cases: u32) -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases,
        rng_seed: proptest::test_runner::RngSeed::Fixed(18),
        failure_persistence: None,
        ..Default::default()
    }
}
