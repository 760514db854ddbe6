//! The commands about rows: `score`, `assist` and `review`.

use clap::Args;
use mm_coach::{Adviser, Notebook};
use mm_config::PlayerName;
use mm_console::Failure;
use mm_core::{Mode, PlayError, Round, RowNumber};
use mm_learn::Assistant;
use mm_records::{Filter, RecordId};
use mm_reports::CoachReports;
use mm_reports::{Extras, Style};
use mm_solver::Strategy;
use mm_words::{ToText, say};

use super::codes::{code, rows};
use super::effort::EffortOption;
use super::options::{Json, PlayerOptions, RecordOptions};
use super::refusal::blame;
use super::rules::RuleOptions;
use super::values::{number, one_of, player, within};
use super::wiring::Wiring;

const MOST_RATED: usize = 100;

#[derive(Args)]
pub(super) struct Score {
    /// The hidden code
    secret: String,
    /// The code that is played against it
    guess: String,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Score {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        let host = wiring.host(&PlayerOptions::without_records())?;
        let variant = self.rules.variant(wiring, host.context(), None)?;
        let (secret, guess) = (
            code(host.context(), &variant, "SECRET", &self.secret)?,
            code(host.context(), &variant, "GUESS", &self.guess)?,
        );
        CoachReports(&host).score(&variant, secret, guess, self.json.style())
    }
}

#[derive(Args)]
pub(super) struct Assist {
    /// The rows so far, each as GUESS=FEEDBACK, such as BBGG=1,2; with none, it is a dialogue
    #[arg(value_name = "ROW")]
    rows: Vec<String>,
    /// How to choose the next guess [default: the coach's best guess; for the field guess of --json, knuth]
    #[arg(long, value_name = "NAME", value_parser = one_of(Strategy::ALL, Strategy::name))]
    strategy: Option<Strategy>,
    /// Say what this guess would give away; it may be repeated
    #[arg(long, value_name = "GUESS")]
    rate: Vec<String>,
    /// Rate the N best guesses that are unlike each other
    #[arg(long, value_name = "N", value_parser = within(1..=MOST_RATED))]
    top: Option<usize>,
    /// List every code that fits, where they can be listed
    #[arg(long)]
    all: bool,
    #[command(flatten)]
    effort: EffortOption,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    record: RecordOptions,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Assist {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        // One answer saves nothing.
        let no_save = self.record.no_save || !self.rows.is_empty();
        let host = wiring.host(
            &RecordOptions {
                no_save,
                ..self.record
            }
            .into(),
        )?;
        let variant = self.rules.variant(wiring, host.context(), None)?;
        let effort = self.effort.of(self.strategy)?;
        let style = self.json.style();
        let adviser = match (self.strategy, style) {
            (Some(named), _) => Adviser::Strategy(named, effort),
            (None, Style::Json) => Adviser::Usual,
            (None, _) => Adviser::Best,
        };
        if self.rate.len() > MOST_RATED {
            return Err(Failure::Refused(say!(
                "too-many-to-rate",
                most = MOST_RATED
            )));
        }
        let mut extras = Extras::default();
        (extras.top, extras.lists_all) = (self.top, self.all);
        for guess in &self.rate {
            extras
                .rate
                .push(code(host.context(), &variant, "--rate", guess)?);
        }
        if self.rows.is_empty() && style == Style::Text && extras == Extras::default() {
            return host.play(Assistant::new(Notebook::new(variant), adviser));
        }
        let typed = rows(&host, &self.rules, &variant, &self.rows, style)?;
        let broken = (extras.rate.iter())
            .find_map(|&guess| RowNumber::ruling_out(guess, typed.notebook.rows()));
        if let Some(row) = broken.filter(|_| variant.rules().mode() == Mode::Hard) {
            return Err(blame("--rate")(say!("hard-mode-rules-out", row)));
        }
        CoachReports(&host).advise(&typed, adviser, &extras, style)
    }
}

#[derive(Args)]
pub(super) struct Review {
    /// A recorded game's number; or, with --secret, the guesses [default: the last finished game]
    #[arg(value_name = "N|GUESS")]
    words: Vec<String>,
    /// Review these guesses against this secret
    #[arg(long, value_name = "CODE", requires = "words")]
    secret: Option<String>,
    /// Whose game it is [default: from the settings, or the login name]
    #[arg(
        long,
        value_name = "NAME",
        conflicts_with = "secret",
        allow_hyphen_values = true, value_parser = player
    )]
    player: Option<PlayerName>,
    #[command(flatten)]
    json: Json,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Review {
    pub(super) fn run(self, wiring: &Wiring) -> Result<(), Failure> {
        let host = wiring.host(&PlayerOptions::of(self.player.clone()))?;
        let Some(secret) = &self.secret else {
            return CoachReports(&host).review_record(
                self.record()?,
                &Filter::all().player(self.player),
                self.json.style(),
            );
        };
        let variant = self.rules.variant(wiring, host.context(), None)?;
        let secret = code(host.context(), &variant, "--secret", secret)?;
        let round = self.words.iter().zip(1..).try_fold(
            Round::new(variant.rules()),
            |round, (text, number): (_, usize)| {
                let culprit = say!("guess-at-fault", number);
                let guess = code(host.context(), &variant, &culprit, text)?;
                round
                    .play(guess, variant.rules().score(secret, guess))
                    .map_err(|error| match error {
                        PlayError::Over => {
                            blame(&culprit)(say!("too-many-guesses", guesses = number - 1))
                        }
                        other => blame(&culprit)(other.to_text()),
                    })
            },
        )?;
        CoachReports(&host).review(&variant, secret, round.rows(), self.json.style())
    }

    fn record(&self) -> Result<Option<RecordId>, Failure> {
        if self.rules.are_given() {
            return Err(Failure::Refused(say!("recorded-game-has-rules")));
        }
        let id = match &self.words[..] {
            [] => return Ok(None),
            [word] => number("")(word).ok(),
            _ => None,
        };
        id.map(|id| Some(RecordId(id)))
            .ok_or_else(|| Failure::Refused(say!("give-one-game")))
    }
}
