//! Reports on the records.

use mm_config::text::{counted, fold};
use mm_io::Audience;
use mm_records::{Filter, Format, Order, Page, PlayerTotal, RecordId, Stored, export};

use crate::questions::backs_out;
use crate::solve::Reporting;
use crate::{Failure, Host, Style, json};

/// The records on a page for a person, and fetched at a time for a program.
const SCREENFUL: u32 = 15;
const BATCH: u32 = 500;

/// Whether the player has already agreed to a deletion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    /// They have.
    Given,
    /// They are to be asked.
    Ask,
}

/// What happens at the end of the history, for a person.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum LastPage {
    Ends,
    Waits,
}

impl Host {
    /// Lists the matching records, newest first.
    pub fn list(&self, filter: &Filter, style: Style) -> Result<(), Failure> {
        match style {
            Style::Text => self.browse(filter, LastPage::Ends),
            Style::Json => self.write_out(filter, Format::Json, Order::NewestFirst),
        }
    }

    pub(crate) fn browse(&self, filter: &Filter, last_page: LastPage) -> Result<(), Failure> {
        let paged = self.console.audience() == Audience::Person;
        let (size, zone, mut past) = (
            if paged { SCREENFUL } else { BATCH },
            self.lobby.now().time_zone().clone(),
            None,
        );
        loop {
            // One more than a page tells whether another follows.
            let mut records = self.lobby.store().select(
                filter,
                Page::Newest {
                    past,
                    size: size + 1,
                },
            )?;
            let more = records.len() > size as usize;
            records.truncate(size as usize);
            if records.is_empty() {
                self.console.say(if *filter == Filter::all() {
                    "No games yet."
                } else {
                    "No games match."
                })?;
                return Ok(if last_page == LastPage::Waits {
                    self.console.wait()
                } else {
                    Ok(())
                }?);
            }
            let repeated_headings = usize::from(!paged && past.is_some());
            self.console.say_all(
                mm_view::history(&records, &zone)
                    .into_iter()
                    .skip(repeated_headings),
            )?;
            let prompt = match (more, last_page) {
                (true, _) => Some("Enter for more, a number to see that game, or q to stop: "),
                (false, LastPage::Waits) => {
                    Some("Press Enter to go on, or type a number to see that game: ")
                }
                (false, LastPage::Ends) => None,
            };
            let goes_on = prompt
                .filter(|_| paged)
                .map_or(Ok(true), |prompt| self.between_pages(prompt))?;
            if !more || !goes_on {
                return Ok(());
            }
            past = records.last().map(|last| last.receipt.id);
        }
    }

    /// Shows the games that are asked for, and says whether to go on to the next page.
    fn between_pages(&self, prompt: &str) -> Result<bool, Failure> {
        loop {
            let text = self.console.ask(prompt)?;
            let Ok(id) = fold(&text).trim_start_matches('#').parse() else {
                return Ok(!backs_out(&text) && fold(&text) != "n");
            };
            self.forgiving(self.show(RecordId(id), &Filter::all(), Style::Text))?;
        }
    }

    pub(crate) fn record(&self, id: RecordId, filter: &Filter) -> Result<Stored, Failure> {
        let among = if *filter == Filter::all() {
            ""
        } else {
            " among those that the filters match"
        };
        let missing = || {
            Failure::Refused(format!(
                "There is no game {id}{among}. The list of records has the numbers."
            ))
        };
        self.lobby
            .last_played(&filter.clone().id(id))?
            .ok_or_else(missing)
    }

    /// Replays the record with `id`, if `filter` matches it.
    pub fn show(&self, id: RecordId, filter: &Filter, style: Style) -> Result<(), Failure> {
        let stored = self.record(id, filter)?;
        self.report(style, &stored, || {
            mm_view::replay(&stored, self.lobby.now().time_zone())
        })
    }

    /// Prints the statistics of each player and contest.
    pub fn statistics(&self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let all = self.lobby.statistics(filter)?;
        self.report(
            style,
            &all.iter().map(json::Figures::from).collect::<Vec<_>>(),
            || mm_view::statistics(&all),
        )
    }

    /// Prints the leaderboard of each set of rules.
    pub fn leaderboards(&self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let boards = self.lobby.leaderboards(filter)?;
        self.report(
            style,
            &boards.iter().map(json::Board::from).collect::<Vec<_>>(),
            || mm_view::leaderboards(&boards),
        )
    }

    /// Prints who has records.
    pub fn players(&self, filter: &Filter, style: Style) -> Result<(), Failure> {
        let players = PlayerTotal::all(&self.lobby.store().histories(filter)?);
        self.report(
            style,
            &players.iter().map(json::Player::from).collect::<Vec<_>>(),
            || mm_view::players(&players),
        )
    }

    /// Judges every matching game that has no figures yet, showing progress.
    pub fn judge(&self, filter: &Filter) -> Result<(), Failure> {
        let progress = Reporting(self.console.progress());
        progress.0.begin("judging");
        let judged = self.lobby.judge(filter, &progress);
        progress.0.end();
        Ok((self.console).say(format!("Judged {}.", counted(judged?, "game")))?)
    }

    /// Writes the matching records out.
    pub fn export(&self, filter: &Filter, format: Format) -> Result<(), Failure> {
        self.write_out(filter, format, Order::OldestFirst)
    }

    fn write_out(&self, filter: &Filter, format: Format, order: Order) -> Result<(), Failure> {
        export(self.lobby.store(), filter, format, order)
            .try_for_each(|piece| Ok(self.console.write_data(&piece?)?))
    }

    /// Deletes the matching records.
    pub fn clear(&self, filter: &Filter, consent: Consent) -> Result<(), Failure> {
        let count = self.lobby.store().count(filter)?;
        let agreed = consent == Consent::Given
            || count == 0
            || self.confirm(&format!("Delete {} for good?", counted(count, "record")))?;
        let deleted = if agreed && count > 0 {
            self.lobby.store().delete(filter)?
        } else {
            0
        };
        Ok(self
            .console
            .say(format!("Deleted {}.", counted(deleted, "record")))?)
    }
}
