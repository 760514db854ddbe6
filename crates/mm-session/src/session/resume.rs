//! Going on with whatever the player left last, in any activity.

use mm_config::text::for_a_shell;
use mm_records::{Durability, Filter, Revision, Stage, StoreError};
use mm_screen::Command;
use mm_words::{Text, ToText, say};

use super::Session;
use crate::activity::Unfinished;
use crate::archive::Holdings;
use crate::error::OpenError;
use crate::flow::Play;
use crate::saving::Saved;

impl Session {
    /// The newest of the player's unfinished games, open series and resumable bookmarks.
    fn last_left(&self) -> Result<Option<(Saved, Unfinished)>, StoreError> {
        let context = &self.context;
        let described = |(revision, saved): (Revision, Saved)| {
            let unfinished = self.activity_of(&saved)?.unfinished(context, &saved)?;
            Some((revision, (saved, unfinished)))
        };
        let unfinished = context.own_filter().stage(Stage::Unfinished);
        let mut games = Vec::from_iter(context.archive().last_played(&unfinished)?);
        for activity in self.activities.iter() {
            games.extend(activity.open_series(context)?);
        }
        let games = games.into_iter().map(|it| (it.receipt.revision, it.into()));
        let bookmark = (context.store().resumable()?.into_iter())
            .find_map(|(revision, it)| described((revision, Saved::Bookmark(it))));
        // A bookmark shares its revision with the game saved before it, so it comes last, to win a tie.
        let all = games.filter_map(described).chain(bookmark);
        Ok(all.max_by_key(|it| it.0).map(|(_, left)| left))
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

    /// What becomes of the records when the player leaves. It is empty if they cannot be read,
    /// which has been warned of if it mattered.
    pub fn farewell(&self) -> Vec<Text> {
        let (archive, all) = (self.context.archive(), Filter::all());
        let Ok(records) = self.context.store().count(&all) else {
            return Vec::new();
        };
        if archive.durability() == Durability::InMemory {
            let lost = match archive.count(&all).unwrap_or_default() {
                played if played == Holdings::default() => return Vec::new(),
                played if records > 0 => played.to_text(),
                _ => say!("puzzles-and-practice"),
            };
            return vec![say!("saving-is-off", lost)];
        }
        let mut lines = Vec::new();
        if let Some(Unfinished { player, about }) = self.unfinished() {
            lines.push(say!("unfinished-is-saved", player, about));
            lines.push(say!("how-to-resume", name = for_a_shell(player.as_str())));
        }
        lines.push(say!("kept-in-all", records));
        lines
    }
}
