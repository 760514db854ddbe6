//! What a player's puzzles and practice show.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use mm_config::{PlayerName, Variant};
use mm_core::Row;
use mm_records::{Attempt, Grade};
use mm_session::Context;
use mm_tutor::{Level, Technique};

use mm_records::Exercise;

/// So many clean solves in a row raise the level, and so many misses in a row lower it.
const RUN: u8 = 2;
/// A technique is mastered once it has been needed in so many clean solves.
const MASTERED_AFTER: u64 = 3;

/// One player's standing with the tutor. Only the first try at each puzzle counts, and one that
/// has its answer as a row does not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mastery {
    /// Whose it is.
    pub player: PlayerName,
    /// The level of puzzle that suits them.
    pub level: Level,
    /// The puzzles that they have tried.
    pub puzzles: u64,
    /// Those that they solved.
    pub solved: u64,
    /// Those that they solved at the first try, with no hint.
    pub clean: u64,
    /// Each technique that they have met, the simplest first.
    pub techniques: BTreeMap<Technique, Grasp>,
    /// Their tries at positions to practise.
    pub practised: u64,
    /// Those that they played well, with no hint.
    pub played_well: u64,
    cleans_in_a_row: u8,
    misses_in_a_row: u8,
}

/// How well a player knows one technique.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grasp {
    /// The puzzles that needed it.
    pub met: u64,
    /// Those that were solved cleanly.
    pub clean: u64,
}

impl Grasp {
    /// Whether it has been needed in three clean solves.
    pub fn is_mastered(self) -> bool {
        self.clean >= MASTERED_AFTER
    }
}

/// Equal for the same puzzle, whatever the order of its rows. It is part of a board's key, so it
/// never changes.
pub(crate) fn puzzle_identity(variant: &Variant, rows: &[Row]) -> String {
    let rows: BTreeSet<String> = rows.iter().map(|&row| variant.write_row(row)).collect();
    let rows = Vec::from_iter(rows).join(" ");
    format!("puzzle {} {rows}", variant.code_set())
}

/// The player's attempts; none, if the records cannot be read.
pub(crate) fn own_attempts(context: &Context) -> Vec<Attempt> {
    (context.store().attempts(&context.own_filter())).unwrap_or_default()
}

impl Mastery {
    /// The standing of `player`, from those of `attempts` that are theirs, oldest first.
    pub fn of(player: &PlayerName, attempts: &[Attempt]) -> Self {
        let mut mastery = Self {
            player: player.clone(),
            level: Level::EASIEST,
            puzzles: 0,
            solved: 0,
            clean: 0,
            techniques: BTreeMap::new(),
            practised: 0,
            played_well: 0,
            cleans_in_a_row: 0,
            misses_in_a_row: 0,
        };
        let mut seen = HashSet::new();
        for attempt in attempts.iter().filter(|attempt| attempt.player == *player) {
            match &attempt.exercise {
                Exercise::Puzzle(techniques)
                    if !attempt.rows.iter().any(|row| row.wins())
                        && seen.insert(puzzle_identity(&attempt.variant, &attempt.rows)) =>
                {
                    let known = techniques.iter().map(|it| Technique::named(it.as_str()));
                    let techniques: Vec<Technique> = known.flatten().collect();
                    mastery.count_puzzle(&techniques, attempt.grade);
                    mastery.move_level(&techniques, attempt.grade);
                }
                Exercise::Puzzle(_) => {}
                Exercise::Practice => {
                    mastery.practised += 1;
                    mastery.played_well += u64::from(attempt.grade == Grade::Clean);
                }
            }
        }
        mastery
    }

    /// The standing of each player of `attempts`, in order of their first.
    pub fn all(attempts: &[Attempt]) -> Vec<Self> {
        let mut seen = HashSet::new();
        (attempts.iter())
            .filter(|attempt| seen.insert(attempt.player.key()))
            .map(|attempt| Self::of(&attempt.player, attempts))
            .collect()
    }

    fn count_puzzle(&mut self, techniques: &[Technique], grade: Grade) {
        let clean = u64::from(grade == Grade::Clean);
        self.puzzles += 1;
        self.solved += u64::from(grade != Grade::Missed);
        self.clean += clean;
        for &technique in techniques {
            let grasp = self.techniques.entry(technique).or_default();
            grasp.met += 1;
            grasp.clean += clean;
        }
    }

    /// Solving an easier puzzle, or missing a harder one, says nothing of the level.
    fn move_level(&mut self, techniques: &[Technique], grade: Grade) {
        let hardest = techniques.iter().map(|technique| technique.level()).max();
        let (own, tried) = (self.level, hardest.unwrap_or(Level::EASIEST));
        (self.cleans_in_a_row, self.misses_in_a_row) = match grade {
            Grade::Clean if tried >= own => (self.cleans_in_a_row + 1, 0),
            Grade::Missed if tried <= own => (0, self.misses_in_a_row + 1),
            Grade::Helped => (0, 0),
            _ => return,
        };
        let next = match (self.cleans_in_a_row, self.misses_in_a_row) {
            (RUN, _) => self.level.get() + 1,
            (_, RUN) => self.level.get() - 1,
            _ => return,
        };
        self.level = Level::new(next).unwrap_or(self.level);
        (self.cleans_in_a_row, self.misses_in_a_row) = (0, 0);
    }
}
