//! What is said about a code-breaking game.

use mm_coach::Basis;
use mm_config::Variant;
use mm_core::{Code, Feedback, LeadingZero, Mode, Repeats, Rules};
use mm_records::{Outcome, Ranking, Seat};
use mm_words::{Subject, Text, say};

use crate::{Action, CodeGame, Count, FinalRecord, Maker, Turn, cost};

/// `●●○·`: a sign for each peg. They are sorted, unless each mark belongs to its own peg.
pub fn marks(rules: Rules, feedback: Feedback) -> String {
    signs(feedback, rules.pegs())
}

/// As [`marks`], for a row of so many `places`.
pub fn signs(feedback: Feedback, places: usize) -> String {
    if let Some(marks) = feedback.places() {
        return marks
            .map(|mark| mark.map_or('·', |mark| Count::from(mark).glyph()))
            .collect();
    }
    let (black, white) = (feedback.black().into(), feedback.white().into());
    "●".repeat(black) + &"○".repeat(white) + &"·".repeat(places.saturating_sub(feedback.total()))
}

/// What each mark of `variant` means, a line each.
pub(crate) fn mark_rules(variant: &Variant) -> Vec<Text> {
    let (kind, terms) = (variant.kind(), variant.terms());
    let meaning = |&count: &Count| match count {
        Count::Black => say!("rule-black", kind, terms),
        Count::White => say!("rule-white", kind, terms),
    };
    Count::under(variant.rules()).iter().map(meaning).collect()
}

/// A secret and a guess that earns both kinds of mark, where the rules allow, to show how scoring works.
pub fn example_of(variant: &Variant) -> (Code, Code) {
    let (secret, pegs) = (variant.example(), variant.rules().pegs());
    let spare = variant
        .rules()
        .palette()
        .find(|peg| !secret.pegs().contains(peg));
    let guess = secret.map(|place, _| match spare {
        Some(spare) if place == 2 => spare,
        _ => secret.pegs()[(pegs - place) % pegs],
    });
    (secret, guess)
}

/// The rules of `variant`, with an example, a sentence or two per line.
pub(crate) fn rules_text(variant: &Variant) -> Vec<Text> {
    let (rules, kind) = (variant.rules(), variant.kind());
    let repeats = say!(
        "rule-repeats",
        kind,
        has_repeats = rules.repeats() == Repeats::Allowed
    );
    let zero = (rules.leading_zero() == LeadingZero::Forbidden).then_some(say!("rule-no-zero"));
    let (secret, guess) = example_of(variant);
    let earned = rules.score(secret, guess);
    let indented = |line: Text| Text::join([Text::verbatim("  "), line], "");
    let mut lines = vec![
        say!(
            "rule-aim",
            kind,
            pegs = rules.pegs(),
            guesses = rules.guesses()
        ),
        repeats.then(zero),
        say!("rule-marks", kind, scoring = rules.scoring()),
    ];
    lines.extend(mark_rules(variant).into_iter().map(indented));
    lines.push(say!(
        "rule-example",
        secret = variant.code_text(secret),
        guess = variant.code_text(guess),
        marks = Text::verbatim(marks(rules, earned)).about(Subject::Feedback(earned, rules.pegs()))
    ));
    lines.extend((rules.mode() == Mode::Hard).then_some(say!("rule-hard")));
    lines
}

/// What the marks mean, for a player who has just seen their first.
pub(crate) fn marks_explained(variant: &Variant) -> Text {
    say!(
        "marks-explained",
        scoring = variant.rules().scoring(),
        kind = variant.kind(),
        terms = variant.terms()
    )
}

pub(crate) fn secret_refusal(variant: &Variant) -> Text {
    say!(
        "not-a-legal-secret",
        rules = variant.board_text(),
        example = variant.code_text(variant.example())
    )
}

impl CodeGame {
    /// `Mastermind`, or `Mastermind, daily code of 2026-12-25`.
    pub(crate) fn title_text(&self) -> Text {
        let daily = self
            .daily()
            .map(|date| say!("daily-code-of", date = date.to_string()));
        Text::join([Some(self.variant().terms().title_text()), daily], ", ")
    }

    /// What the player should know before the first move, if anything.
    pub(crate) fn briefing_text(&self) -> Option<Text> {
        let (maker, breaker) = (self.setup.maker, self.setup.breaker.name_in(self.lobby()));
        Some(match self.seat() {
            Some(Seat::Maker) => say!("briefing-scoring", breaker),
            None => say!("briefing-watching", breaker, maker),
            _ if maker == Maker::Devious => {
                say!("briefing-devious")
            }
            _ if maker == Maker::Human => {
                say!("briefing-two-people")
            }
            _ if self.daily().is_some() && self.ranking == Ranking::Unranked => {
                say!("briefing-daily-practice")
            }
            _ => return None,
        })
    }

    /// Says so if the computer's last guess was not that of its own strategy.
    pub(super) fn fallback(&self) -> Option<Text> {
        let ((row, basis), breaker) = (self.notes.choice?, self.setup.breaker);
        let is_newest = match self.seat() {
            Some(_) => self.pending().is_some() && row.index() == self.round.rows().len(),
            None => true,
        };
        match basis {
            Basis::StandIn if is_newest => Some(say!("guess-by-stand-in", row, breaker)),
            Basis::Sample if is_newest => Some(say!("guess-from-sample", row, breaker)),
            _ => None,
        }
    }

    /// What `action` would cost the player now, if anything.
    pub(super) fn cost(&self, action: Action) -> Option<Text> {
        let is_unplayed = self.round.rows().is_empty();
        let is_counted = match (action, self.notes.lesson.hints().len()) {
            (Action::GiveUp, _) if self.in_match.is_some() => return Some(cost::MATCH),
            (Action::GiveUp, _) if is_unplayed => return Some(cost::UNPLAYED_GAME),
            (Action::GiveUp, _) => return Some(cost::GAME),
            (Action::Hint, given @ 1..) => given == 1,
            _ => action.is_a_question() && !is_unplayed && !self.notes.lesson.has_helped(),
        };
        (is_counted && self.turn() == Turn::Guess).then_some(match self.ranking {
            Ranking::Ranked => cost::RANKED_HINT,
            Ranking::Unranked => cost::HINT,
        })
    }

    /// How it ended, and the secret; `None` until it is over.
    pub(crate) fn conclusion_text(&self) -> Option<Text> {
        let Turn::Over(outcome) = self.turn() else {
            return None;
        };
        let guesses = self.round.rows().len();
        let verdict = match (self.seat(), outcome) {
            (None, Outcome::Abandoned) => say!("game-stopped"),
            (_, Outcome::Abandoned) => say!("gave-up"),
            (Some(Seat::Maker), Outcome::Won) => {
                say!("code-held-out-win", guesses)
            }
            (Some(Seat::Maker), _) => {
                say!("code-broken-loss", guesses)
            }
            (Some(_), Outcome::Won) => say!("you-win", guesses),
            (Some(_), _) => say!("you-lose"),
            (None, Outcome::Won) => say!("computer-wins", guesses),
            (None, _) => say!("code-held-out", guesses),
        };
        Some(verdict.then(self.secret_told()))
    }

    /// A sentence that gives the secret if it may be seen.
    pub(super) fn secret_told(&self) -> Option<Text> {
        Some(say!(
            "secret-was",
            secret = self.variant().code_text(self.shown_secret()?)
        ))
    }

    /// For a daily code that is over: lines to share, with the feedback and no colour.
    pub(crate) fn share_text(&self) -> Vec<Text> {
        let (Some(date), Some(FinalRecord { record, .. })) = (self.daily(), self.final_record())
        else {
            return Vec::new();
        };
        let rules = self.round.rules();
        let used = if record.outcome == Outcome::Won {
            self.round.rows().len().to_string()
        } else {
            "X".to_owned()
        };
        let (title, is_ranked) = (
            self.variant().terms().title_text(),
            record.ranking == Ranking::Ranked,
        );
        let heading = say!(
            "share-heading",
            title,
            date = date.to_string(),
            used,
            most = rules.guesses(),
            hints = record.hints,
            is_ranked
        );
        let heading = Text::join(
            [
                Some(heading),
                (rules.mode() == Mode::Hard).then_some(say!("hard-mode-on")),
            ],
            " · ",
        );
        let rows = self
            .round
            .rows()
            .iter()
            .map(|row| Text::verbatim(marks(rules, row.feedback)));
        [heading]
            .into_iter()
            .chain(rows)
            .chain(self.lobby().site().map(Text::verbatim))
            .collect()
    }
}
