use std::path::Path;

use mm_console::{Failure, Host};
use mm_io::Audience;
use mm_learn::{Habits, Mastery, habits_report, mastery_report};
use mm_progress::{
    judged_statistics, leaderboards, leaderboards_report, players_report, replay, statistics_report,
};
use mm_records::{Filter, Format, Leaderboard, Order, RecordId};
use mm_screen::{Block, Emphasis, Report};
use mm_session::{Context, GameList, Holdings};
use mm_words::{Text, say};
use serde::Serialize;

use crate::json;
use crate::printer::{Printer, Style};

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
pub struct RecordReports<'a>(pub &'a Host);

impl<'a> RecordReports<'a> {
    fn context(self) -> &'a Context {
        self.0.context()
    }

    /// Prints `all` as an array of JSON objects, or else as their `report`.
    fn print<'t, T, J: Serialize>(
        self,
        style: Style,
        all: &'t [T],
        object: fn(&'t T) -> J,
        report: impl FnOnce(&[T]) -> Report,
    ) -> Result<(), Failure> {
        let objects: Vec<J> = all.iter().map(object).collect();
        Printer::of(self.0).blocks(style, &objects, || report(all).content)
    }

    /// Lists the matching records, newest first.
    pub fn list(self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let size = match (style, self.0.prompter().0.audience()) {
            (Style::Json, _) => return self.export(filter, Format::Json, Order::NewestFirst),
            (Style::Text, Audience::Person) => GameList::SCREENFUL,
            (Style::Text, Audience::Program) => BATCH,
        };
        (self.0).browse(self.context().archive().games(filter.clone(), size)?)
    }

    /// Prints what each habit costs each player.
    pub fn habits(self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let all = Habits::all(self.context(), filter)?;
        self.print(style, &all, json::HabitsObject::from, habits_report)
    }

    /// Replays the record with `id`, if `filter` matches it.
    pub fn show(self, id: RecordId, filter: &Filter, style: Style) -> Result<(), Failure> {
        let stored = self.context().archive().record(id, filter)?;
        match style {
            Style::Json => Printer::of(self.0).json(&stored),
            Style::Text => Ok((self.0.prompter()).report(&replay(self.context(), &stored)?)?),
        }
    }

    /// Prints the statistics of each player and contest.
    pub fn statistics(self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let all = judged_statistics(self.context(), filter)?;
        self.print(style, &all, json::Figures::from, |all| {
            let mut report = statistics_report(all);
            let how = (report.unjudged > 0).then_some(say!("how-to-judge"));
            (report.content).extend(how.map(|it| Block::text(Emphasis::Plain, it)));
            report
        })
    }

    /// Prints the leaderboard of each set of rules.
    pub fn leaderboards(self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let all = leaderboards(self.context(), filter)?;
        let report = |all: &[Leaderboard]| leaderboards_report(self.context(), all);
        self.print(style, &all, json::Board::from, report)
    }

    /// Prints who has records.
    pub fn players(self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let all = self.context().archive().players(filter)?;
        self.print(style, &all, json::Player::from, players_report)
    }

    /// Prints each player's level in puzzles, and the techniques that they have mastered.
    pub fn puzzles(self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let all = Mastery::all(&self.context().store().attempts(filter)?);
        self.print(style, &all, json::Standing::from, mastery_report)
    }

    /// Judges every matching game that has no figures yet, showing progress.
    pub fn judge(self, filter: &Filter) -> Result<(), Failure> {
        let (archive, label) = (
            self.context().archive(),
            say!(self.context().language() => "judging"),
        );
        let games = Printer::of(self.0).with_progress(&label, |it| archive.judge(filter, it))?;
        Ok(self.0.prompter().say(say!("judged", games))?)
    }

    /// Writes the matching records out.
    pub fn export(self, filter: &Filter, format: Format, order: Order) -> Result<(), Failure> {
        let mut pieces = mm_records::export(self.context().store(), filter, format, order);
        pieces.try_for_each(|piece| Ok(self.0.prompter().0.write_data(&piece?)?))
    }

    /// Writes a sound copy of the records to a new file.
    pub fn back_up(self, path: &Path) -> Result<(), Failure> {
        self.context().store().back_up(path)?;
        let file = Text::verbatim(path.display());
        Ok(self.0.prompter().say(say!("copied-to", file))?)
    }

    /// Adds what another records file has.
    pub fn import(self, path: &Path) -> Result<(), Failure> {
        let (imported, prompter) = (self.context().store().import(path)?, self.0.prompter());
        imported.warning.iter().for_each(|it| prompter.warn(it));
        Ok(prompter.report(&Holdings::report_of(&imported))?)
    }

    /// Deletes the matching records, and the tries at puzzles and practice that go with them.
    pub fn clear(self, filter: &Filter, consent: Consent) -> Result<(), Failure> {
        let (found, prompter) = (self.context().archive().count(filter)?, self.0.prompter());
        let mut deleted = Holdings::default();
        // Even with nothing to count, there may be bookmarks to delete.
        if consent == Consent::Given
            || (found != deleted && prompter.confirm(&say!("delete-question", found))?)
        {
            let cleared = self.context().store().clear(filter)?;
            (deleted.records, deleted.attempts) = (cleared.games, cleared.attempts);
        }
        Ok(prompter.say(say!("deleted", deleted))?)
    }
}
