use std::sync::LazyLock;

use mm_core::{LeadingZero, Repeats, Rules, RulesBuilder, Scoring};
use mm_notation::text::{fold, quoted, suggestion};
use mm_notation::{Colour, Palette, PaletteError, Shade, Terms, Variant};
use mm_words::{Text, ToText, say};

/// The settings cannot redefine the first presets. Later ones were added after release, when a
/// user's file may already have used their names.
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
pub struct Preset {
    /// The name that `--rules` takes.
    pub name: String,
    /// The game.
    pub variant: Variant,
    /// Whether the settings may define a preset of the same name in its place.
    pub(crate) is_replaceable: bool,
}

impl Preset {
    /// `variant`, called `name`.
    pub fn new(name: &str, variant: Variant) -> Self {
        Self {
            name: name.to_owned(),
            variant,
            is_replaceable: false,
        }
    }

    pub(crate) fn is_called(&self, name: &str) -> bool {
        name_key(&self.name) == name_key(name)
    }
}

/// No preset has the requested name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct UnknownPreset(Text);

impl ToText for UnknownPreset {
    fn to_text(&self) -> Text {
        self.0.clone()
    }
}

impl UnknownPreset {
    pub(crate) fn new(name: Option<&str>, known: &[Preset]) -> Self {
        let name = name.unwrap_or_default();
        let names = || known.iter().map(|preset| preset.name.as_str());
        let unknown = say!("no-such-preset", name = quoted(name));
        let choices = say!("use-one-of", choices = Text::any_of(names().take(20)));
        Self(unknown.then(suggestion(name, names())).then(choices))
    }
}

/// The form in which names in the settings are compared: `Bulls and Cows` is `bulls-and-cows`.
pub(crate) fn name_key(name: &str) -> String {
    fold(name).replace([' ', '_'], "-")
}

/// The colours that can be chosen by name: those of `registry`, and then the built-in ones.
pub(crate) fn known_colours(registry: &dyn Registry) -> Vec<Colour> {
    [registry.colours(), BuiltIn.colours()].concat()
}

pub(crate) fn named_palette(
    names: &[impl AsRef<str>],
    registry: &dyn Registry,
) -> Result<Palette, PaletteError> {
    // Check the length first, so that a huge list is refused without any look-ups.
    let rules = Rules::builder().colours(names.len());
    rules.build().map_err(PaletteError::Size)?;
    let known = known_colours(registry);
    let colours = names
        .iter()
        .map(|name| Colour::named(name.as_ref(), &known));
    Palette::lettered(colours.collect::<Result<_, _>>()?)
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

/// Both lists are needed several times at start-up, so each is cached.
impl Registry for BuiltIn {
    fn colours(&self) -> Vec<Colour> {
        static CACHE: LazyLock<Vec<Colour>> = LazyLock::new(|| {
            let colour = |&(name, rgb)| Colour::new(name, Some(Shade(rgb))).ok();
            COLOURS.iter().filter_map(colour).collect()
        });
        CACHE.clone()
    }

    fn presets(&self) -> Vec<Preset> {
        static CACHE: LazyLock<Vec<Preset>> = LazyLock::new(built_in_presets);
        CACHE.clone()
    }
}

fn built_in_presets() -> Vec<Preset> {
    let first = |count: usize| Palette::new(BuiltIn.colours()[..count].to_vec());
    let named = |names: &str| named_palette(&Vec::from_iter(names.split(' ')), &BuiltIn);
    let board = |pegs: usize, guesses: usize| Rules::builder().pegs(pegs).guesses(guesses);
    let distinct = |pegs: usize, guesses: usize| board(pegs, guesses).repeats(Repeats::Forbidden);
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
    let mut presets = Vec::new();
    for (name, rules, palette, terms) in table {
        if let Ok(palette) = palette
            && let Ok(variant) = Variant::new(rules, palette, terms)
        {
            let mut preset = Preset::new(name, variant);
            preset.is_replaceable = presets.len() >= RESERVED_NAMES;
            presets.push(preset);
        }
    }
    presets
}
