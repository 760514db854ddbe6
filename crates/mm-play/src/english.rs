//! The released functions that give English. The front ends use the [`Text`] behind each.

use std::fmt::Display;

use jiff::tz::TimeZone;
use mm_coach::Advice;
use mm_config::Variant;
use mm_records::{Record, RecordId, Seat, Stored};
use mm_tictactoe::Mark;
use mm_words::{Text, ToText, english};

use crate::code::{rules_text, secret_refusal};
use crate::{
    AnswerKind, Archive, Assistant, Block, Breaker, CODES_SHOWN, CodeBoard, CodeGame, Emphasis,
    Field, Form, GameList, GameReview, InputError, Item, Lobby, Maker, Piece, Scene, Table,
    TicTacToe, Topic,
};

/// The rules of Tic-Tac-Toe in English, a sentence or two per line.
pub const GRID_RULES: &[&str] = &[
    english!("tictactoe-turns"),
    english!("tictactoe-aim"),
    english!("tictactoe-draw"),
];

fn lines(texts: &[Text]) -> Vec<String> {
    texts.iter().map(Text::to_string).collect()
}

/// The rules of `variant` in English, with an example, a sentence or two per line.
pub fn rules_of(variant: &Variant) -> Vec<String> {
    lines(&rules_text(variant))
}

fn spell_out(pieces: &mut [Piece]) {
    for piece in pieces {
        if let Piece::Said(emphasis, text) = piece {
            *piece = Piece::Text(*emphasis, text.to_string());
        }
    }
}

impl Block {
    /// [`Block::summary_text`] in English.
    pub fn summary(id: Option<RecordId>, record: &Record) -> Self {
        Self::summary_text(id, record).in_english()
    }

    fn in_english(mut self) -> Self {
        match &mut self {
            Self::Heading(pieces) | Self::Text(pieces) => spell_out(pieces),
            Self::Table(table) => table
                .rows
                .iter_mut()
                .for_each(|row| spell_out(&mut row.cells)),
            _ => {}
        }
        self
    }

    pub(crate) fn all_in_english(blocks: Vec<Self>) -> Vec<Self> {
        blocks.into_iter().map(Self::in_english).collect()
    }
}

impl Table {
    /// A bar for each number of guesses from 1 on, in proportion to its count of `what`.
    pub fn histogram(what: &str, counts: &[u64]) -> Self {
        Self::spread(what.to_text(), counts).in_english()
    }

    /// A row for each of `records`, with its date in `zone`.
    pub fn history(records: &[Stored], zone: &TimeZone) -> Self {
        Self::history_hiding(records, zone, |_| false).in_english()
    }

    fn in_english(mut self) -> Self {
        self.rows
            .iter_mut()
            .for_each(|row| spell_out(&mut row.cells));
        self
    }
}

impl Scene {
    pub(crate) fn with_english(self) -> Self {
        Self {
            title: self.title_text.to_string(),
            subtitle: self.subtitle_text.to_string(),
            ..self
        }
    }

    /// [`Scene::said`] in English.
    pub fn on(&self, topic: Topic) -> impl DoubleEndedIterator<Item = &str> {
        self.messages_on(topic).map(|message| message.text.as_str())
    }

    /// [`Scene::countdown_text`] in English.
    pub fn countdown(&self) -> Option<String> {
        Some(self.countdown_text()?.to_string())
    }

    /// [`Scene::prompt_text`] in English.
    pub fn prompt(&self) -> String {
        self.prompt_text().to_string()
    }

    /// [`Scene::news_text`] in English.
    pub fn news(&self) -> Option<String> {
        Some(self.news_text()?.to_string())
    }

    /// What [`FollowUp::Again`](crate::FollowUp::Again) is called here.
    pub fn again(&self) -> &'static str {
        self.again_text().fixed_english()
    }
}

impl CodeBoard {
    /// [`CodeBoard::help_text`] in English.
    pub fn help(&self) -> Vec<String> {
        lines(&self.help_text())
    }
}

impl Assistant {
    /// [`Assistant::answer_listing`] in English, with [`CODES_SHOWN`] codes.
    pub fn answer(&self, advice: &Advice) -> Vec<String> {
        lines(&self.answer_listing(advice, CODES_SHOWN))
    }

    /// [`Assistant::in_numbers_text`] in English.
    pub fn in_numbers(&self, advice: &Advice) -> Option<String> {
        Some(self.in_numbers_text(advice)?.to_string())
    }
}

impl CodeGame {
    /// `Mastermind`, or `Mastermind, daily code of 2026-12-25`.
    pub fn title(&self) -> String {
        self.title_text().to_string()
    }

    /// What the player should know before the first move, if anything.
    pub fn briefing(&self) -> Option<String> {
        Some(self.briefing_text()?.to_string())
    }

    /// What to say of a typed secret that is not legal. The real reason would repeat part of it.
    pub fn secret_refusal(&self) -> String {
        secret_refusal(self.variant()).to_string()
    }

    /// How it ended, and the secret; `None` until it is over.
    pub fn conclusion(&self) -> Option<String> {
        Some(self.conclusion_text()?.to_string())
    }

    /// For a daily code that is over: lines to share, with the feedback and no colour.
    pub fn share(&self) -> Vec<String> {
        lines(&self.share_text())
    }
}

impl TicTacToe {
    /// [`TicTacToe::label_text`] in English.
    pub fn label(&self, mark: Mark) -> String {
        self.label_text(mark).to_string()
    }

    /// [`TicTacToe::score_line_text`] in English.
    pub fn score_line(&self) -> String {
        self.score_line_text().to_string()
    }

    /// [`TicTacToe::conclusion_text`] in English.
    pub fn conclusion(&self) -> Vec<String> {
        lines(&self.conclusion_text())
    }
}

impl Maker {
    /// A few words for a menu.
    pub fn about(self) -> &'static str {
        self.about_text().fixed_english()
    }
}

impl Breaker {
    /// A few words for a menu.
    pub fn about(self) -> &'static str {
        self.about_text().fixed_english()
    }
}

impl Item {
    /// What a menu calls it.
    pub fn name(self) -> &'static str {
        self.to_text().fixed_english()
    }
}

impl Form {
    /// [`Form::title_text`] in English.
    pub fn title(&self) -> &str {
        self.title_text().fixed_english()
    }

    /// [`Form::verb_text`] in English.
    pub fn verb(&self) -> &str {
        self.verb_text().fixed_english()
    }
}

impl Field {
    /// [`Field::about_text`] in English.
    pub fn about(&self) -> &str {
        let AnswerKind::Choice(choices) = &self.takes else {
            return self.note;
        };
        (choices.iter().find(|choice| choice.name == self.value))
            .map_or(self.note, |choice| &choice.about)
    }
}

impl GameList {
    /// [`GameList::table_text`] in English.
    ///
    /// # Errors
    /// What to say instead, if there is no game.
    pub fn table(&self) -> Result<Table, &'static str> {
        self.table_text()
            .map(Table::in_english)
            .map_err(|instead| instead.fixed_english())
    }
}

impl GameReview {
    /// [`GameReview::heading_text`] in English.
    pub fn heading(&self) -> Block {
        self.heading_text().in_english()
    }

    /// [`GameReview::legend_text`] in English.
    pub fn legend(&self) -> Vec<Block> {
        Block::all_in_english(self.legend_text())
    }

    /// The card and, if the reader made the guesses, advice, in English.
    pub fn verdict(&self) -> Vec<Block> {
        let advice = self
            .review
            .advice_text(&self.variant)
            .into_iter()
            .filter(|_| self.seat == Some(Seat::Breaker));
        let advice = advice.map(|line| Block::text(Emphasis::Plain, line));
        Block::all_in_english(self.card().into_iter().chain(advice).collect())
    }
}

impl Archive<'_> {
    /// [`Archive::farewell_text`] in English.
    pub fn farewell(self) -> Vec<String> {
        lines(&self.farewell_text())
    }
}

impl Lobby {
    /// A few words on the game that [`Lobby::resume`] would give, if the store shows one.
    pub fn unfinished(&self) -> Option<String> {
        Some(self.unfinished_text()?.to_string())
    }

    /// [`Lobby::take_warning_text`] in English.
    pub fn take_warning(&self) -> Option<String> {
        Some(self.take_warning_text()?.to_string())
    }

    /// [`Lobby::with_way_out_text`], for a `reason` in English.
    pub fn with_way_out(
        &self,
        reason: impl Display,
        variant: &Variant,
        takes: impl Fn(&Variant) -> bool,
    ) -> InputError {
        self.with_way_out_text(Text::verbatim(reason), variant, takes)
    }
}
