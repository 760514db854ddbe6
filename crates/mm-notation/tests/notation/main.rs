//! Palettes, and reading and writing what people type, through the public interface.

mod clues;
mod korean;
mod published;
mod reading;
mod text;
mod variants;

use mm_core::{LeadingZero, Repeats, Rules};
use mm_notation::{Colour, Palette, Terms, Variant};
use proptest::test_runner::{Config, RngSeed};

/// One colour for each letter.
const COLOURS: &str = "Blue,Green,Orange,Purple,Red,Yellow,Maroon,Cyan,Lime,Silver,Teal,Fuchsia,\
    Indigo,Khaki,Navy,Amber,Violet,Denim,Emerald,Heather,Jade,Quartz,Umber,White,Xanthic,Zaffre";

fn palette<'a>(names: impl Iterator<Item = &'a str>) -> Palette {
    let colours = names.map(|name| Colour::named(name, &[]).unwrap());
    Palette::lettered(colours.collect()).unwrap()
}

fn first_colours(count: usize) -> Palette {
    palette(COLOURS.split(',').take(count))
}

fn coloured(names: &str, pegs: usize) -> Variant {
    Variant::new(
        Rules::builder().pegs(pegs),
        palette(names.split(',')),
        Terms::Pegs,
    )
    .unwrap()
}

/// The well-known game called `name`.
fn preset(name: &str) -> Variant {
    let digits = |symbols| Palette::digits(symbols).unwrap();
    let distinct = |pegs| Rules::builder().pegs(pegs).repeats(Repeats::Forbidden);
    let (rules, palette, terms) = match name {
        "classic" => (Rules::builder(), first_colours(6), Terms::Pegs),
        "super" => (Rules::builder().pegs(5), first_colours(8), Terms::Pegs),
        "junior" => (
            Rules::builder().scoring(mm_core::Scoring::Places),
            first_colours(6),
            Terms::Pegs,
        ),
        "original" => return coloured("Red,Blue,Green,Yellow,Black,White", 4),
        "baseball" => (
            distinct(3).leading_zero(LeadingZero::Forbidden),
            digits("0123456789"),
            Terms::Baseball,
        ),
        "baseball-9" => (distinct(3), digits("123456789"), Terms::Baseball),
        "bulls-and-cows" => (distinct(4), digits("0123456789"), Terms::BullsAndCows),
        "lock" => (distinct(3), digits("0123456789"), Terms::BullsAndCows),
        "1a2b" => (distinct(4), digits("0123456789"), Terms::AB),
        _ => panic!("no game is called {name}"),
    };
    Variant::new(rules, palette, terms).unwrap()
}

fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}
