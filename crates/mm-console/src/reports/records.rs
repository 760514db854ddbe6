use std::path::Path;

use mm_io::{Audience, Console, Line};
use mm_play::{GameList, Holdings, Lobby, Report};
use mm_records::{Filter, Format, Order, RecordId};
use mm_words::{Text, say};

use super::Printer;
use crate::dialogue::{LastPage, Pager, Prompter};
use crate::{Failure, Style, json};

/// The records that are fetched at a time for a program.
const BATCH: u32 = 500;

/// Whether the player has already agreed to a deletion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    /// The player has agreed.
    Given,
    /// The player is to be asked.
    Ask,
}

/// Prints the records, and what is worked out from them.
#[derive(Clone, Copy)]
pub struct RecordReports<'a> {
    console: &'a Console,
    lobby: &'a Lobby,
}

impl<'a> RecordReports<'a> {
    pub(crate) fn new(console: &'a Console, lobby: &'a Lobby) -> Self {
        Self { console, lobby }
    }

    fn printer(self) -> Printer<'a> {
        Printer(self.console)
    }

    fn prompter(self) -> Prompter<'a> {
        Prompter(self.console)
    }

    fn lines(self, report: &Report) -> Vec<Line> {
        self.prompter().view().blocks(&report.content)
    }

    /// Lists the matching records, newest first.
    pub fn list(self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let size = match (style, self.console.audience()) {
            (Style::Json, _) => return self.write_out(filter, Format::Json, Order::NewestFirst),
            (Style::Text, Audience::Person) => GameList::SCREENFUL,
            (Style::Text, Audience::Program) => BATCH,
        };
        let games = self.lobby.archive().games(filter.clone(), size)?;
        Pager::new(self.console, self.lobby).browse(games, LastPage::Ends)
    }

    /// Prints what each habit costs each player.
    pub fn habits(self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let all = self.lobby.habits(filter)?;
        let objects: Vec<_> = all.iter().map(json::HabitsObject::from).collect();
        self.printer()
            .report(style, &objects, || self.lines(&Report::habits(&all)))
    }

    /// Replays the record with `id`, if `filter` matches it.
    pub fn show(self, id: RecordId, filter: &Filter, style: Style) -> Result<(), Failure> {
        let stored = self
            .lobby
            .archive()
            .record(id, filter)
            .map_err(self.prompter().failure())?;
        match style {
            Style::Json => self.printer().json(&stored),
            Style::Text => {
                let replay = self
                    .lobby
                    .archive()
                    .replay(&stored)
                    .map_err(self.prompter().failure())?;
                Ok(self.console.say_all(self.lines(&replay))?)
            }
        }
    }

    /// Prints the statistics of each player and contest.
    pub fn statistics(self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let all = self.lobby.statistics(filter)?;
        let objects: Vec<_> = all.iter().map(json::Figures::from).collect();
        (self.printer()).report(style, &objects, || {
            let at_once = (all.iter().any(|figures| figures.unjudged > 0))
                .then(|| self.prompter().view().plain(say!("how-to-judge")));
            self.lines(&Report::statistics(&all))
                .into_iter()
                .chain(at_once)
                .collect()
        })
    }

    /// Prints the leaderboard of each set of rules.
    pub fn leaderboards(self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let boards = self.lobby.leaderboards(filter)?;
        let objects: Vec<_> = boards.iter().map(json::Board::from).collect();
        (self.printer()).report(style, &objects, || {
            self.lines(&Report::leaderboards(&boards))
        })
    }

    /// Prints who has records.
    pub fn players(self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let players = self.lobby.archive().players(filter)?;
        let objects: Vec<_> = players.iter().map(json::Player::from).collect();
        (self.printer()).report(style, &objects, || self.lines(&Report::players(&players)))
    }

    /// Prints each player's level in puzzles, and the techniques that they have mastered.
    pub fn puzzles(self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let all = self.lobby.archive().mastery(filter)?;
        let objects: Vec<_> = all.iter().map(json::Standing::from).collect();
        (self.printer()).report(style, &objects, || self.lines(&Report::mastery(&all)))
    }

    /// Judges every matching game that has no figures yet, showing progress.
    pub fn judge(self, filter: &Filter) -> Result<(), Failure> {
        let judged = (self.printer())
            .with_progress(&say!(self.console.language() => "judging"), |watcher| {
                self.lobby.judge(filter, watcher)
            })?;
        Ok(self.prompter().say(say!("judged", games = judged))?)
    }

    /// Writes the matching records out.
    pub fn export(self, filter: &Filter, format: Format) -> Result<(), Failure> {
        self.write_out(filter, format, Order::OldestFirst)
    }

    fn write_out(self, filter: &Filter, format: Format, order: Order) -> Result<(), Failure> {
        (self.lobby.archive().export(filter, format, order))
            .try_for_each(|piece| Ok(self.console.write_data(&piece?)?))
    }

    /// Warns of whatever the reports so far have had to leave out.
    pub fn warn_of_damage(self) {
        Prompter(self.console).warn_of_records(self.lobby);
    }

    /// Writes a sound copy of the records to a new file.
    pub fn back_up(self, path: &Path) -> Result<(), Failure> {
        self.lobby.archive().back_up(path)?;
        Ok(self
            .prompter()
            .say(say!("copied-to", file = Text::verbatim(path.display())))?)
    }

    /// Adds what another records file has.
    pub fn import(self, path: &Path) -> Result<(), Failure> {
        let imported = self.lobby.archive().import(path)?;
        (imported.warning.iter()).for_each(|warning| self.console.warn(warning));
        Ok((self.console).say_all(self.lines(&Report::imported(&imported)))?)
    }

    /// Deletes the matching records, and the tries at puzzles and practice that go with them.
    pub fn clear(self, filter: &Filter, consent: Consent) -> Result<(), Failure> {
        let archive = self.lobby.archive();
        let found = archive.count(filter)?;
        let question = say!("delete-question", found);
        // Even with nothing to count, there may be bookmarks to delete.
        let agreed = consent == Consent::Given
            || (found != Holdings::default() && Prompter(self.console).confirm(&question)?);
        let deleted = match agreed {
            true => archive.delete(filter)?,
            false => Holdings::default(),
        };
        Ok(self.prompter().say(say!("deleted", deleted))?)
    }
}
