//! A rush as a bookmark, and the best among those.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

use jiff::Timestamp;
use mm_config::{PlayerName, Variant};
use mm_core::Seed;
use mm_link::{Link, LinkKind};
use mm_records::{BoardKey, Bookmark, Filter, GameKind, Retention, StoreError};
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
    /// The puzzles that they solved.
    pub solved: usize,
    variant: Variant,
    length: Duration,
    pub(super) board: BoardKey,
}

impl BestRush {
    /// The player's own under `variant`, if they have solved a puzzle in a rush of that `length`.
    pub(super) fn own(context: &Context, variant: &Variant, length: Duration) -> Option<Self> {
        let mut all = Self::all(context, &context.own_filter()).ok()?.into_iter();
        all.find(|it| {
            it.variant.code_set() == variant.code_set() && it.length == length && it.solved > 0
        })
    }

    /// Those that `filter` covers, the highest first. Only a player's first rush with a seed counts.
    pub(crate) fn all(context: &Context, filter: &Filter) -> Result<Vec<Self>, StoreError> {
        let read = |Bookmark {
                        key,
                        player,
                        retention,
                        state,
                        ..
                    }| {
            let link = Some(Link::from(&*state))
                .filter(|it| it.is_of(RUSH_LINK) && retention != Retention::Passing)?;
            let (state, length): (State, _) = (link.parse_state(), length_in(&link).ok()?);
            let (solved, variant) = (state.solved.into(), link.variant().ok()?);
            Some((
                state,
                Self {
                    player,
                    solved,
                    variant,
                    length,
                    board: key,
                },
            ))
        };
        let mut all = Vec::from_iter(
            context
                .store()
                .covered_by(filter)?
                .into_iter()
                .rev()
                .filter_map(read),
        );
        let (mut seeds, mut kinds) = (HashSet::new(), HashSet::new());
        let whose = |it: &Self| (it.player.clone(), it.variant.code_set());
        all.sort_by_key(|(state, _)| state.started);
        all.retain(|(state, it)| seeds.insert((whose(it), state.seed)));
        all.sort_by_key(|(_, it)| Reverse(it.solved));
        all.retain(|(_, it)| kinds.insert((whose(it), it.length)));
        Ok(all.into_iter().map(|(_, best)| best).collect())
    }
}

impl ToText for BestRush {
    fn to_text(&self) -> Text {
        let (seconds, rules) = (self.length.as_secs(), self.variant.caption());
        say!("rush-record", solved = self.solved, seconds, rules)
    }
}
