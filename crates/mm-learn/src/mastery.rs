//! What a player's puzzles and practice show.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use mm_config::{PlayerName, Variant};
use mm_core::Row;
use mm_records::{Attempt, Exercise, Filter, Grade, StoreError};
use mm_session::Context;
use mm_tutor::{Level, Rating, Technique};

use crate::rush::BestRush;
use crate::strength::Strength;
/// A technique is mastered once it has been needed in so many clean solves.
const MASTERED_AFTER: u64 = 3;

/// One player's standing with the tutor. Only the first try at each puzzle counts, and one that
/// has its answer as a row does not.
#[derive(Clone, Debug, PartialEq)]
pub struct Mastery {
    /// Whose it is.
    pub player: PlayerName,
    /// How strong they are.
    pub strength: Strength,
    /// Their rating at the start, and after each puzzle.
    pub ratings: Vec<Rating>,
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
    /// Their best in each kind of rush, the highest first.
    pub rushes: Vec<BestRush>,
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
            strength: Strength::default(),
            ratings: vec![Strength::default().rating()],
            puzzles: 0,
            solved: 0,
            clean: 0,
            techniques: BTreeMap::new(),
            practised: 0,
            played_well: 0,
            rushes: Vec::new(),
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
                    mastery.count_puzzle(&techniques, attempt);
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

    /// The standing of each player who has an attempt or a rush that `filter` covers.
    pub fn all(context: &Context, filter: &Filter) -> Result<Vec<Self>, StoreError> {
        let attempts = context.store().attempts(filter)?;
        let rushes = BestRush::all(context, filter)?;
        let players =
            (attempts.iter().map(|it| &it.player)).chain(rushes.iter().map(|it| &it.player));
        let standing = |player: &PlayerName| Self {
            rushes: Vec::from_iter(rushes.iter().filter(|it| it.player == *player).cloned()),
            ..Self::of(player, &attempts)
        };
        let mut seen = HashSet::new();
        Ok(players
            .filter(|it| seen.insert(it.key()))
            .map(standing)
            .collect())
    }

    /// The level of puzzle that suits them.
    pub fn level(&self) -> Level {
        self.strength.aim().level()
    }

    fn count_puzzle(&mut self, techniques: &[Technique], &Attempt { grade, rating, .. }: &Attempt) {
        let hardest = techniques.iter().map(|technique| technique.level()).max();
        let typical = Rating::typical(hardest.unwrap_or(Level::EASIEST));
        self.strength = self.strength.after(rating.map_or(typical, Rating), grade);
        self.ratings.push(self.strength.rating());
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
}
