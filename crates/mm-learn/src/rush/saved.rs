//! A rush as a bookmark, and the best among those.

use std::cmp::Reverse;
use std::time::Duration;

use jiff::Timestamp;
use mm_config::{PlayerName, Variant};
use mm_core::Seed;
use mm_link::{Link, LinkKind};
use mm_records::{BoardKey, Filter, GameKind, Retention, StoreError};
use mm_session::{Context, OpenError, Refusal, Slot};
use mm_words::{Text, ToText, say};
use serde::{Deserialize, Serialize};

use super::run::{Miss, Rush, Series};

pub(super) const RUSH_LINK: LinkKind = LinkKind("rush");

/// Each miss is kept beside this with its rows, so that it outlives the version that made them.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct State {
    seed: u64,
    /// In milliseconds since 1970.
    started: i64,
    /// When its clock runs out, counted in the same way.
    ends: i64,
    index: u16,
    solved: u16,
    stopped: bool,
}

/// The length that a link or a saved state names.
pub(super) fn length_in(link: &Link) -> Result<Duration, OpenError> {
    let seconds = link.optional("seconds")?.unwrap_or(Rush::SECONDS);
    Ok(Duration::from_secs(seconds.clamp(1, Rush::MOST_SECONDS)))
}

impl Rush {
    /// A link that starts another rush of this kind.
    pub(super) fn opening(&self) -> Link {
        Link::to(RUSH_LINK)
            .with_position(self.variant(), &[])
            .with("seconds", self.length.as_secs())
    }

    /// Saves it in `slot`, as a rush that `started` then.
    pub fn save(
        &self,
        slot: &Slot,
        started: Timestamp,
        retention: Retention,
    ) -> Result<(), Refusal> {
        let mut state = self.opening().with_state(&State {
            seed: self.series.seed.0,
            started: started.as_millisecond(),
            ends: started.as_millisecond()
                + self
                    .time_left(Duration::ZERO)
                    .map_or(0, |it| it.as_millis() as i64),
            index: self.index,
            solved: self.solved,
            stopped: self.is_stopped,
        });
        for Miss {
            index,
            rows,
            answer,
        } in &self.misses
        {
            let miss = Link::default()
                .with_position(self.variant(), rows)
                .with_code("guess", self.variant(), Some(*answer));
            state = state.with(&format!("miss{index}"), miss);
        }
        slot.bookmark(GameKind::of(self.variant()), retention, &state)
    }

    /// Whether the rush that was saved as `link` still has time `now`. It makes no puzzle to tell.
    pub(super) fn is_running(link: &Link, now: Timestamp) -> bool {
        let State { started, ends, .. } = link.parse_state();
        (started..ends).contains(&now.as_millisecond())
    }

    /// The rush that was saved as `link`, and when it started.
    pub(super) fn restore(link: &Link) -> Result<(Self, Timestamp), OpenError> {
        let (variant, state): (_, State) = (link.variant()?, link.parse_state());
        let miss = |index: u16| {
            let miss = Link::from(link.get(&format!("miss{index}"))?);
            Some(Miss {
                index,
                rows: miss.rows(&variant).ok()?,
                answer: miss.code("guess", &variant).ok()??,
            })
        };
        let series = Series::new(Seed(state.seed));
        let rush = Self {
            puzzle: series.puzzle(&variant, state.index)?,
            series,
            length: length_in(link)?,
            index: state.index,
            solved: state.solved,
            misses: (0..=state.index).filter_map(miss).collect(),
            is_stopped: state.stopped,
        };
        Ok((
            rush,
            Timestamp::from_millisecond(state.started).unwrap_or_default(),
        ))
    }
}

/// A player's highest score in rushes of one length, under one set of rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BestRush {
    /// Whose it is.
    pub player: PlayerName,
    /// The rules.
    pub variant: Variant,
    /// The length.
    pub length: Duration,
    /// The puzzles that they solved.
    pub solved: usize,
}

impl BestRush {
    pub(super) fn is_for(&self, variant: &Variant, length: Duration) -> bool {
        let rules = |it: &Variant| (it.code_set(), it.rules().scoring());
        (rules(&self.variant), self.length) == (rules(variant), length)
    }
}

impl ToText for BestRush {
    fn to_text(&self) -> Text {
        say!(
            "rush-record",
            solved = self.solved,
            seconds = self.length.as_secs(),
            rules = self.variant.caption()
        )
    }
}

/// The score of each rush that `filter` covers and that has an answer, the highest first, with its key.
pub(super) fn scores(
    context: &Context,
    filter: &Filter,
) -> Result<Vec<(BestRush, BoardKey)>, StoreError> {
    let bookmarks = context.store().covered_by(filter)?.into_iter();
    let mut all = Vec::from_iter(
        bookmarks
            .filter(|it| it.retention != Retention::Passing)
            .filter_map(|it| {
                let link = Some(Link::from(&*it.state)).filter(|link| link.is_of(RUSH_LINK))?;
                let (variant, length, solved) = (
                    link.variant().ok()?,
                    length_in(&link).ok()?,
                    link.parse_state::<State>().solved.into(),
                );
                Some((
                    BestRush {
                        player: it.player,
                        variant,
                        length,
                        solved,
                    },
                    it.key,
                ))
            }),
    );
    all.sort_by_key(|(it, _)| Reverse(it.solved));
    Ok(all)
}

/// Each player's best in each kind of rush that `filter` covers, the highest first.
pub(crate) fn best_rushes(context: &Context, filter: &Filter) -> Result<Vec<BestRush>, StoreError> {
    let mut bests: Vec<BestRush> = Vec::new();
    for (score, _) in scores(context, filter)? {
        if !bests
            .iter()
            .any(|it| it.player == score.player && it.is_for(&score.variant, score.length))
        {
            bests.push(score);
        }
    }
    Ok(bests)
}
