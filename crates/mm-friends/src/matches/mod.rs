//! The boxed game's match for two: a series of games in which the roles alternate.

mod fixture;
mod game;

use std::collections::HashSet;

use mm_link::{Link, LinkKind};
use mm_records::{Outcome, PlayKind, Record, StoreError, Stored};
use mm_screen::Item;
use mm_session::{Activity, Context, Destination, Entry, OpenError, Play, Saved, Slot, Unfinished};
use mm_words::say;

use self::fixture::{Fixture, MATCH_LINK, game_key, latest_games};
use self::game::MatchGame;
use crate::contest::contest_entry;
use crate::sides::Match;

/// The activity of matches.
#[derive(Clone, Copy, Debug)]
pub struct Matches;

impl Activity for Matches {
    fn entries(&self) -> Vec<Entry> {
        vec![contest_entry(
            Item("match"),
            say!("match"),
            Match::USUAL_GAMES / 2,
        )]
    }

    fn link_kinds(&self) -> &'static [LinkKind] {
        &[MATCH_LINK]
    }

    fn follow(&self, context: &Context, link: &Link) -> Result<Destination, OpenError> {
        Ok(Play::new(MatchGame::follow(context, link)?).into())
    }

    fn owns(&self, record: &Record) -> bool {
        record.kind == PlayKind::Match
    }

    fn restore(&self, slot: Slot) -> Result<Play, OpenError> {
        MatchGame::restore(slot).map(Play::new)
    }

    fn unfinished(&self, context: &Context, saved: &Saved) -> Option<Unfinished> {
        let (fixture, player) = (Fixture::of(context, saved).ok()?, context.player());
        let progress = &fixture.progress;
        let [first, second] = &progress.sides;
        let has_a_side = progress.sides.contains(player);
        fixture.involves(player).then(|| Unfinished {
            player: if has_a_side { player } else { saved.player() }.clone(),
            about: say!("match-between", first, second),
        })
    }

    fn open_series(&self, context: &Context) -> Result<Option<Stored>, StoreError> {
        let (mut games, mut seen) = (latest_games(context)?, HashSet::new());
        games.retain(|Stored { record, .. }| {
            let Some(latest) = record.in_match.as_ref().filter(|it| seen.insert(it.id)) else {
                return false;
            };
            let next = || Saved::find(context, game_key(latest.id, latest.number + 1));
            (latest.host == *context.player() || latest.sides.contains(context.player()))
                && match record.outcome {
                    Outcome::Unfinished => true,
                    Outcome::Abandoned => false,
                    _ => latest.number < latest.games && !next().is_some_and(|it| it.has_ended()),
                }
        });
        Ok(games.into_iter().max_by_key(|it| it.receipt.revision))
    }
}
