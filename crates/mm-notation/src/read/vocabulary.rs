//! Every way of writing feedback in words or signs.

use crate::PaletteKind::{self, Colours, Digits};

/// One pair of words for the marks, in lower case. Beside a count, a prefix of a word is enough.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Notation {
    /// For a peg in the right place, and for one in a wrong place.
    pub(super) marks: [&'static str; 2],
    /// The kind of game in which people use it.
    pub(super) home: PaletteKind,
    /// How it writes one black and two whites, if help messages should list it.
    pub(super) example: Option<&'static str>,
}

const fn notation(
    exact: &'static str,
    misplaced: &'static str,
    home: PaletteKind,
    example: Option<&'static str>,
) -> Notation {
    Notation {
        marks: [exact, misplaced],
        home,
        example,
    }
}

/// Where two would read a form differently, a game's own words win, and then the earlier line.
pub(super) const NOTATIONS: &[Notation] = &[
    notation("black", "white", Colours, Some("1b2w")),
    notation("red", "white", Colours, Some("1 red 2 white")),
    notation("흑", "백", Colours, None),
    notation("●", "○", Colours, None),
    notation("⚫", "⚪", Colours, None),
    notation("🔴", "⚪", Colours, None),
    notation("a", "b", Digits, Some("1A2B")),
    notation("strike", "ball", Digits, Some("1s2b")),
    notation("bull", "cow", Digits, Some("1 bull 2 cows")),
    notation("hit", "blow", Digits, None),
    notation("eat", "bite", Digits, None),
    notation("fermi", "pico", Digits, None),
    notation("+", "-", Digits, None),
    notation("스트라이크", "볼", Digits, None),
    notation("불", "카우", Digits, None),
    notation("ヒット", "ブロー", Digits, None),
];

/// Whole answers that mean no mark at all.
pub(super) const NOTHING: &[&str] = &[
    "0",
    "out",
    "no pegs",
    "nothing",
    "none",
    "bagels",
    "bagel",
    "낫싱",
    "나싱",
    "노카운트",
    "노 카운트",
    "아웃",
    "없음",
    "표시 없음",
];

/// Whole answers that mean a win.
pub(super) const ALL_RIGHT: &[&str] = &["home run", "homerun", "홈런", "삼진", "삼진 아웃", "정답"];

/// What a game of digits calls those that earn nothing, as in `1S 1B 1O`.
pub(super) const OUTS: &[&str] = &["o", "out", "outs", "아웃"];

/// Words that say nothing about the counts.
pub(super) const FILLERS: &[&str] = &[
    "peg",
    "pegs",
    "key",
    "keys",
    "and",
    "개",
    "입니다",
    "이에요",
    "예요",
    "요",
];

/// The counts as an umpire calls them in Korean, from zero.
pub(super) const CALLED_NUMBERS: &[&str] = &["노", "원", "투", "쓰리", "포"];

/// Korean words that are often written with no space around them.
pub(super) const RUN_TOGETHER: [&str; 3] = ["스트라이크", "볼", "아웃"];

/// The counts in words, from zero.
pub(super) const NUMBERS: &[&str] = &[
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];
