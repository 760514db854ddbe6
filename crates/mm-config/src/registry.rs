use std::sync::LazyLock;

use mm_core::{LeadingZero, Repeats, Rules, RulesBuilder, Scoring};

use crate::{Colour, Palette, Shade, Terms, Variant};

/// The first presets have always been built in. A user may have had a later one's name first.
const RESERVED_NAMES: usize = 5;

/// Where colours and presets come from.
pub trait Registry: Send + Sync {
    /// The colours that `--colours N` takes its first N from.
    fn colours(&self) -> Vec<Colour>;

    /// The named games. The first is the default.
    fn presets(&self) -> Vec<Preset>;
}

/// A [`Variant`] with a name.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Preset {
    /// What `--rules` calls it.
    pub name: String,
    /// The game.
    pub variant: Variant,
    /// Whether a preset of the same name in the settings takes its place.
    pub(crate) gives_way: bool,
}

impl Preset {
    /// `variant`, called `name`.
    pub fn new(name: &str, variant: Variant) -> Self {
        Self {
            name: name.to_owned(),
            variant,
            gives_way: false,
        }
    }
}

/// The registry that comes with the game.
#[derive(Clone, Copy, Debug, Default)]
pub struct BuiltIn;

const COLOURS: [(&str, [u8; 3]); 26] = [
    ("Blue", [30, 90, 230]),
    ("Green", [20, 130, 55]),
    ("Orange", [255, 145, 20]),
    ("Purple", [145, 60, 200]),
    ("Red", [215, 35, 40]),
    ("Yellow", [250, 225, 40]),
    ("Maroon", [128, 0, 32]),
    ("Cyan", [40, 215, 230]),
    ("Lime", [160, 240, 50]),
    ("Silver", [180, 184, 190]),
    ("Teal", [0, 125, 125]),
    ("Fuchsia", [255, 90, 220]),
    ("Indigo", [75, 0, 130]),
    ("Khaki", [200, 185, 125]),
    ("Navy", [15, 30, 115]),
    ("Amber", [255, 191, 0]),
    ("Violet", [200, 150, 255]),
    ("Denim", [60, 105, 155]),
    ("Emerald", [80, 200, 120]),
    ("Heather", [165, 140, 175]),
    ("Jade", [0, 168, 130]),
    ("Quartz", [247, 202, 201]),
    ("Umber", [105, 70, 45]),
    ("White", [245, 245, 245]),
    ("Xanthic", [205, 205, 10]),
    ("Zaffre", [0, 20, 185]),
];

/// Both lists are asked for several times before a first prompt, so each is made once.
impl Registry for BuiltIn {
    fn colours(&self) -> Vec<Colour> {
        static MADE: LazyLock<Vec<Colour>> = LazyLock::new(BuiltIn::make_colours);
        MADE.clone()
    }

    fn presets(&self) -> Vec<Preset> {
        static MADE: LazyLock<Vec<Preset>> = LazyLock::new(|| BuiltIn.make_presets());
        MADE.clone()
    }
}

impl BuiltIn {
    fn make_colours() -> Vec<Colour> {
        COLOURS
            .iter()
            .filter_map(|&(name, rgb)| Colour::new(name, Some(Shade(rgb))).ok())
            .collect()
    }

    fn make_presets(&self) -> Vec<Preset> {
        let first = |count: usize| Palette::new(self.colours().into_iter().take(count).collect());
        let named = |names: &str| {
            let colours = names.split(' ').map(|name| Colour::named(name, self));
            Palette::lettered(colours.collect::<Result<_, _>>()?)
        };
        let board = |pegs: usize, guesses: usize| Rules::builder().pegs(pegs).guesses(guesses);
        let distinct =
            |pegs: usize, guesses: usize| board(pegs, guesses).repeats(Repeats::Forbidden);
        let no_zero = |rules: RulesBuilder| rules.leading_zero(LeadingZero::Forbidden);
        #[rustfmt::skip]
        let table = [
            ("classic", board(4, 12), first(6), Terms::Pegs),
            ("super", board(5, 12), first(8), Terms::Pegs),
            ("baseball", no_zero(distinct(3, 9)), Palette::digits("0123456789"), Terms::Baseball),
            ("baseball-9", distinct(3, 9), Palette::digits("123456789"), Terms::Baseball),
            ("bulls-and-cows", distinct(4, 10), Palette::digits("0123456789"), Terms::BullsAndCows),
            ("lock", distinct(3, 9), Palette::digits("0123456789"), Terms::BullsAndCows),
            ("1a2b", distinct(4, 10), Palette::digits("0123456789"), Terms::AB),
            ("original", board(4, 10), named("Red Blue Green Yellow Black White"), Terms::Pegs),
            ("eight-colour", board(4, 12), named("White Pink Green Red Orange Silver Yellow Blue"), Terms::Pegs),
            ("junior", board(4, 8).scoring(Scoring::Places), first(6), Terms::Pegs),
        ];
        table
            .into_iter()
            .enumerate()
            .filter_map(|(index, (name, rules, palette, terms))| {
                Some(Preset {
                    gives_way: index >= RESERVED_NAMES,
                    ..Preset::new(name, Variant::new(rules, palette.ok()?, terms).ok()?)
                })
            })
            .collect()
    }
}
