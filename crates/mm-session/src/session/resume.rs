//! Going on with whatever the player left last, in any activity.

use std::cmp::Reverse;

use mm_config::text::for_a_shell;
use mm_link::{Link, LinkKind};
use mm_records::{Durability, Filter, Page, Stage, StoreError};
use mm_screen::Command;
use mm_words::{Text, say};

use super::Session;
use crate::activity::Unfinished;
use crate::error::OpenError;
use crate::flow::Play;
use crate::saving::Saved;

/// How many unfinished games are looked at. Some, such as duels that wait for a friend, cannot be resumed.
const GAMES_SEARCHED: u32 = 100;

impl Session {
    fn described_as_unfinished(&self, saved: &Saved) -> Option<Unfinished> {
        let activity = self
            .activity_of(saved)
            .filter(|_| !self.has_run_out(&saved.state()))?;
        activity.unfinished(&self.context, saved)
    }

    pub(super) fn has_run_out(&self, state: &Link) -> bool {
        (self.activity_of_link(state)).is_some_and(|it| it.has_run_out(&self.context, state))
    }

    /// The one that was played last of the player's unfinished games, open series and resumable bookmarks.
    fn last_left(&self) -> Result<Option<(Saved, Unfinished)>, StoreError> {
        let (context, store) = (&self.context, self.context.store());
        let unfinished = context.own_filter().stage(Stage::Unfinished);
        let mut games = store.select(&unfinished, Page::RecentlyPlayed(GAMES_SEARCHED))?;
        for activity in self.activities.iter() {
            games.extend(activity.open_series(context)?);
        }
        // A bookmark shares its revision with the game saved before it, so it comes first, to win a tie.
        let bookmarks = store
            .resumable()?
            .into_iter()
            .map(|(time, it)| (time, Saved::Bookmark(it)));
        let mut all =
            Vec::from_iter(bookmarks.chain(games.into_iter().map(|it| (it.saved, it.into()))));
        all.sort_by_key(|&(time, _)| Reverse(time));
        Ok(all.into_iter().find_map(|(_, saved)| {
            self.described_as_unfinished(&saved)
                .map(|about| (saved, about))
        }))
    }

    /// A link to the board of this `kind` that the player left last, if Resume would go on with it.
    pub(super) fn link_to_unfinished(&self, kind: LinkKind) -> Option<Link> {
        let mut bookmarks = self.context.store().resumable().ok()?.into_iter();
        bookmarks.find_map(|(_, bookmark)| {
            let link = Link::to(kind).with_board(bookmark.key);
            let saved = Saved::Bookmark(bookmark);
            (saved.state().is_of(kind) && self.described_as_unfinished(&saved).is_some())
                .then_some(link)
        })
    }

    /// What [`Session::resume`] would give, if the records show anything.
    pub fn unfinished(&self) -> Option<Unfinished> {
        Some(self.last_left().ok()??.1)
    }

    /// The board that the player left last. Between the games of a series, it is the next one.
    pub fn resume(&self) -> Result<Play, OpenError> {
        let nothing = say!("nothing-to-resume", player = self.context.player());
        let (saved, _) = self.last_left()?.ok_or(OpenError::Nothing(nothing))?;
        let play = self.restore(saved)?;
        Ok(play.next(Command::NextGame).unwrap_or(play))
    }

    /// What the player should know as they leave: what would be lost, or what can be resumed.
    pub fn farewell(&self) -> Vec<Text> {
        let (archive, all) = (self.context.archive(), Filter::all());

        if archive.durability() == Durability::InMemory {
            let lost = self.holdings(&all).unwrap_or_default().progress();
            return Vec::from_iter(lost.map(|lost| say!("saving-is-off", lost)));
        }
        let mut lines = Vec::new();
        if let Some(Unfinished { player, about }) = self.unfinished() {
            lines.push(say!("unfinished-is-saved", player, about));
            lines.push(say!("how-to-resume", name = for_a_shell(player.as_str())));
        }

        lines
    }
}
