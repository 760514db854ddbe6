use std::path::Path;

use mm_config::PlayerName;
use mm_console::{Failure, Host};
use mm_io::Audience;
use mm_learn::{Habits, Mastery, habits_report, mastery_report};
use mm_progress::{
    judged_statistics, leaderboards, leaderboards_report, players_report, replay, statistics_report,
};
use mm_records::{Filter, Format, Leaderboard, Order, RecordId, StoreError, export};
use mm_screen::{Block, Report};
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
            (Style::Json, _) => {
                let (archive, store) = (self.context().archive(), self.context().store());
                let shown = |stored| archive.without_spoilers(stored);
                return self.write(export(
                    store,
                    filter,
                    Format::Json,
                    Order::NewestFirst,
                    shown,
                ));
            }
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
            Style::Json => {
                Printer::of(self.0).json(&self.context().archive().without_spoilers(stored))
            }
            Style::Text => Ok((self.0.prompter()).report(&replay(self.context(), &stored)?)?),
        }
    }

    /// Prints one game of Gomoku as SGF.
    pub fn show_sgf(self, id: RecordId, filter: &Filter) -> Result<(), Failure> {
        let record = self.context().archive().record(id, filter)?.record;
        let refusal = Failure::Refused(say!("sgf-is-for-gomoku", id, game = record.moves.title()));
        Ok(self
            .0
            .prompter()
            .0
            .write_data(&mm_gridgame::sgf_of_record(&record).ok_or(refusal)?)?)
    }

    /// Prints the statistics of each player and contest.
    pub fn statistics(self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let all = judged_statistics(self.context(), filter)?;
        self.print(style, &all, json::Figures::from, |all| {
            let mut report = statistics_report(all);
            let how = (report.unjudged > 0).then_some(say!("how-to-judge"));
            (report.content).extend(how.map(Block::plain));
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

    /// Prints each player's rating in puzzles, and the techniques that they have mastered.
    pub fn puzzles(self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let all = Mastery::all(self.context(), filter)?;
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

    fn write(
        self,
        mut pieces: impl Iterator<Item = Result<String, StoreError>>,
    ) -> Result<(), Failure> {
        pieces.try_for_each(|piece| Ok(self.0.prompter().0.write_data(&piece?)?))
    }

    /// Writes the matching records out whole, oldest first.
    pub fn export(self, filter: &Filter, format: Format) -> Result<(), Failure> {
        self.write(export(
            self.context().store(),
            filter,
            format,
            Order::OldestFirst,
            |whole| whole,
        ))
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
        Ok(prompter.report(&self.0.session().finish_import(&imported))?)
    }

    /// Deletes the matching records and all that goes with them, which it names.
    pub fn clear(self, filter: &Filter, consent: Consent) -> Result<(), Failure> {
        let (found, prompter) = (self.0.session().holdings(filter)?, self.0.prompter());
        let is_agreed = !found.is_empty()
            && (consent == Consent::Given || prompter.confirm(&say!("delete-question", found))?);
        let deleted = match is_agreed {
            true => self.context().store().clear(filter).map(|_| found)?,
            false => Holdings::default(),
        };
        Ok(prompter.say(say!("deleted", deleted))?)
    }

    /// Gives all that is `old`'s to `new`. Merging two players needs consent.
    pub fn rename(
        self,
        old: &PlayerName,
        new: &PlayerName,
        consent: Consent,
    ) -> Result<(), Failure> {
        let (people, prompter) = (self.context().people(), self.0.prompter());
        let held = self
            .0
            .session()
            .holdings(&Filter::all().player(old.clone()))?;
        if !people.has(old) {
            return Err(Failure::Refused(say!("no-such-player", player = old)));
        }
        let is_a_merge = old != new && people.has(new);
        if is_a_merge
            && consent == Consent::Ask
            && !prompter.confirm(&say!("merge-question", old, new))?
        {
            return Ok(prompter.say(say!("not-merged", new))?);
        }
        people.rename(old, new)?;
        Ok(prompter.say(say!("renamed", old, new, held))?)
    }
}
