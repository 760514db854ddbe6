//! One round of a race in a room, as a table. It is one bookmark: the invitation, with a line for
//! each result. People keep their records, so what is written here must go on being read.

use std::time::Duration;

use mm_config::{PlayerName, Variant};
use mm_core::{Code, Row};
use mm_link::{Link, stable_hash};
use mm_records::PlayerId;

use super::challenge::{Challenge, ChallengeKind};
use super::seal::{TABLE_LINK, read_attempt, write_attempt};
use super::side::{GameResult, Side};
use super::tables::{Arrival, Tables};

const RESULTS: &str = "results";

/// A round of a race that is over.
#[derive(Clone, Debug)]
pub struct RaceRound {
    /// The code of its room.
    pub room: String,
    /// Its number in the race, from 1.
    pub number: u8,
    /// The second at which it began.
    pub started: i64,
    /// The rules.
    pub variant: Variant,
    /// The code that was to be broken.
    pub secret: Code,
    /// How each player did.
    pub results: Vec<RaceResult>,
}

/// One player's try in a race.
#[derive(Clone, Debug)]
pub struct RaceResult {
    /// Whose it is.
    pub name: PlayerName,
    /// Their rows.
    pub rows: Vec<Row>,
    /// The hints that they took.
    pub hints: u32,
    /// How long they played.
    pub time: Duration,
}

impl Tables<'_> {
    /// Keeps the table of `race`, and says whether the records now have it.
    pub fn keep_race(self, race: &RaceRound) -> bool {
        let RaceRound {
            number, started, ..
        } = *race;
        let kind = ChallengeKind::Race { number, started };
        let mut invitation = Challenge::new(kind, race.variant.clone(), Side::of(self.0));
        invitation.id = stable_hash(&format!("{} {started} {number}", race.room)) as u32;
        invitation.sides[0].secret = Some(race.secret);
        let line = |result: &RaceResult| {
            let attempt = GameResult {
                rows: result.rows.clone(),
                hints: result.hints,
                started,
                time: None,
            };
            let attempt = write_attempt(&race.variant, &attempt);
            format!("{}\t{}\t{attempt}", result.name, result.time.as_millis())
        };
        let lines = Vec::from_iter(race.results.iter().map(line));
        let state = invitation
            .link_to(TABLE_LINK)
            .with(RESULTS, lines.join("\n"));
        Arrival::of_saving(&self.slot(&invitation), &race.variant, &state) == Arrival::New
    }
}

/// The challenge in the bookmark whose `state` this is, after any results of a race, the last first.
pub(super) fn with_results(challenge: Challenge, state: &Link) -> Vec<Challenge> {
    let read = |(line, place): (&str, u64)| {
        let [name, milliseconds, attempt] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let mut attempt = read_attempt(&challenge.variant, challenge.target(1), attempt)?;
        attempt.time = Some(Duration::from_millis(milliseconds.parse().ok()?));
        let mut result = challenge.clone();
        result.sides[1] = Side {
            // A guest is none of the records' players, whatever they are called.
            id: Some(PlayerId(u64::MAX - place)),
            name: Some(name.parse().ok()?),
            secret: None,
            attempt: Some(attempt),
        };
        Some(result)
    };
    let lines = state.get(RESULTS).unwrap_or_default().lines();
    let mut all = Vec::from_iter(lines.zip(0..).filter_map(read));
    all.reverse();
    all.push(challenge);
    all
}
