//! What the four patterns of a free square come to for one side.

use std::sync::OnceLock;

use super::pattern::{Code, Pattern};
use super::weights::{ATTACK, DEFENCE, MOVER, WAITER};
use crate::rule::Limit;

/// The strongest threat that a stone would make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    None,
    DoubleThree,
    Four,
    /// A four, with something in another direction to follow it.
    FourAndMore,
    FourAndThree,
    /// An open four, or two fours.
    OpenFour,
    Five,
}

#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Rating {
    /// What the square adds to the side's position on its own turn, and on the other's.
    pub(super) worth: [i16; 2],
    /// How likely a best move it is for the side, and for the other, in eighths of a natural logarithm.
    pub(super) promise: [i8; 2],
    pub(super) threat: Threat,
    /// Whether it may be forbidden, so that the rule must be asked.
    pub(super) is_suspect: bool,
}

/// The rating of each [`Code`].
pub(super) type Ratings = [Rating; 1 << 16];

/// The patterns that have weights are those from `Dead` to `OpenFour`.
const WEIGHED: usize = 11;
/// A table of weights has one for each pair of them.
pub(crate) const PAIRS: usize = WEIGHED * (WEIGHED + 1) / 2;

/// The places in a table of weights of the six pairs of directions.
pub(crate) fn pairs(patterns: [Pattern; 4]) -> [usize; 6] {
    let places = patterns.map(|it| (it as usize).clamp(1, WEIGHED) - 1);
    [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(|(one, other)| {
        let (low, high) = (
            places[one].min(places[other]),
            places[one].max(places[other]),
        );
        high * (high + 1) / 2 + low
    })
}

fn rating(code: Code, limit: Limit) -> Rating {
    use Pattern::*;
    let mut patterns = code.patterns();
    patterns.sort_unstable();
    let count = |wanted: [Pattern; 2]| patterns.iter().filter(|it| wanted.contains(it)).count();
    let (threes, fours) = (count([OpenThree, WideThree]), count([Four, OpenFour]));
    let is_foul = limit == Limit::NoFoul && (fours > 1 || patterns[3] == Foul);
    let is_free = limit < Limit::NoDoubleThree;
    let is_suspect = !patterns.contains(&Five) && (is_foul || (!is_free && threes > 1));
    let threat = match patterns {
        [Taken, ..] => return Rating::default(),
        _ if patterns.contains(&Five) => Threat::Five,
        _ if is_foul => Threat::None,
        [.., OpenFour] | [.., Four, Four] if !is_suspect => Threat::OpenFour,
        // Where moves can be forbidden, the three may not be a real one.
        [.., OpenThree | WideThree, Four] if is_free => Threat::FourAndThree,
        [.., second, Four | OpenFour] if second >= Two => Threat::FourAndMore,
        [.., Four | OpenFour] => Threat::Four,
        _ if threes > 1 && is_free => Threat::DoubleThree,
        _ => Threat::None,
    };
    let pairs = pairs(if is_suspect { [Dead; 4] } else { patterns });
    let sum = |table: &[i16; PAIRS]| pairs.iter().map(|&it| table[it]).sum::<i16>();
    Rating {
        worth: [&MOVER, &WAITER].map(sum),
        promise: [&ATTACK, &DEFENCE].map(|table| (sum(table) / 16).clamp(-128, 127) as i8),
        threat,
        is_suspect,
    }
}

pub(super) fn ratings(limit: Limit) -> &'static Ratings {
    static TABLES: [OnceLock<Box<Ratings>>; 4] = [const { OnceLock::new() }; 4];
    TABLES[limit as usize].get_or_init(|| {
        let all = Box::from_iter((0..=u16::MAX).map(|code| rating(Code(code), limit)));
        all.try_into()
            .unwrap_or_else(|_| unreachable!("there is a rating for each code"))
    })
}
