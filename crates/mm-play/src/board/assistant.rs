//! Advice for someone at a real board.

use mm_coach::{Advice, Adviser, Notebook, OutOfTime, Precision, RatedGuess, Survey};
use mm_config::{Relaxation, Variant};
use mm_core::{Code, RowNumber};
use mm_records::{GameKind, Outcome, Retention};
use mm_solver::{Effort, Strategy};
use mm_words::{Text, ToText, say};

use super::{Flow, Scoresheet};
use crate::link::Kind;
use crate::saving::Slot;
use crate::tutor::{Lesson, Position, ask_again};
use crate::{Action, CodeBoard, Link, LinkError, Lobby, Need, Refusal, Role, Scene, Topic};

/// The codes that are shown beside one piece of advice.
pub const CODES_SHOWN: usize = 20;
/// The codes that are listed on request.
const CODES_LISTED: usize = 300;

/// The rows that a person has reported, and what to play next.
#[derive(Clone)]
pub struct Assistant {
    lobby: Lobby,
    adviser: Adviser,
    slot: Slot,
    variant: Variant,
    sheet: Scoresheet,
    /// `None` until the coach has thought about these rows.
    advice: Option<Result<Advice, OutOfTime>>,
    /// The guess that the person plays in place of the proposed one.
    own_guess: Option<Code>,
    /// The advice in words, which take a search to find if no code fits.
    said: Vec<Text>,
    lesson: Lesson,
    has_left: bool,
}

/// The first of the codes that fit, on request.
pub(crate) fn listing(variant: &Variant, survey: &Survey) -> Text {
    first_codes(variant, survey, CODES_LISTED)
}

fn first_codes(variant: &Variant, survey: &Survey, most: usize) -> Text {
    let codes = survey.codes().iter().take(most);
    let codes = Text::join(codes.map(|&code| variant.code_text(code)), " ");
    match survey.precision() {
        _ if codes.is_empty() => say!("no-code-until-fixed"),
        Precision::Estimate => say!("some-codes", codes),
        Precision::Exact if survey.codes().len() > most => say!("first-codes", most, codes),
        Precision::Exact => say!("codes-left", codes),
    }
}

impl Lobby {
    /// An assistant that starts from the rows of `notebook`.
    pub fn assistant(&self, notebook: Notebook, adviser: Adviser) -> Assistant {
        Assistant {
            lobby: self.clone(),
            adviser,
            slot: Slot::drawn(),
            variant: notebook.variant().clone(),
            sheet: Scoresheet {
                rows: notebook.rows().to_vec(),
                before_win: None,
            },
            advice: None,
            own_guess: None,
            said: Vec::new(),
            lesson: Lesson::new(notebook.variant().rules()),
            has_left: false,
        }
    }
}

impl Assistant {
    pub(crate) fn follow(lobby: &Lobby, link: &Link) -> Result<Self, LinkError> {
        let variant = link.variant()?;
        let (rows, own_guess) = (link.rows("rows", &variant)?, link.code("guess", &variant)?);
        let notebook = (rows.into_iter())
            .try_fold(Notebook::new(variant), |notebook, row| notebook.add(row))
            .map_err(|_| LinkError::Damaged("rows"))?;
        let named = |name: &str| Strategy::ALL.iter().copied().find(|it| it.name() == name);
        let adviser = match link.read("strategy", named)? {
            Some(strategy) => Adviser::Strategy(strategy, link.effort()?),
            None => Adviser::Best,
        };
        Ok(Self {
            own_guess,
            ..lobby.assistant(notebook, adviser)
        })
    }

    /// The assistant that is bookmarked in `slot`.
    pub(crate) fn restore(lobby: &Lobby, slot: Slot) -> Result<Self, LinkError> {
        let state = slot.state();
        let mut assistant = Self {
            slot,
            ..Self::follow(lobby, &state)?
        };
        let before_win = state.rows("before-win", &assistant.variant)?;
        assistant.sheet.before_win = Some(before_win).filter(|rows| !rows.is_empty());
        let (lesson, questions) = Lesson::restore(&state, &assistant.variant);
        assistant.lesson = lesson;
        // Why may be about the advice, so that has to come first.
        if !questions.is_empty() {
            assistant = ask_again(
                assistant,
                &[&[Action::Think], &questions[..]].concat(),
                Self::step,
            );
        }
        Ok(assistant)
    }

    /// The rules and the adviser.
    fn opening(&self) -> Link {
        let link = Link::to(Kind::Assistant).with_position(&self.variant, &[]);
        match self.adviser {
            Adviser::Strategy(strategy, effort) => (link.with("strategy", strategy.name()))
                .with_unless("effort", effort, Effort::default()),
            _ => link,
        }
    }

    /// The opening, with all that the person has reported.
    fn reported(&self) -> Link {
        (self
            .opening()
            .with_rows("rows", &self.variant, &self.sheet.rows))
        .with_code("guess", &self.variant, self.own_guess)
    }

    /// What to do after its rows.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn advise(&self) -> Result<Advice, OutOfTime> {
        let rules = self.variant().rules();
        (self.lobby.coach()).ask(self.adviser, rules, &self.sheet.rows)
    }

    /// What each of `guesses` would give away after its rows, and then the `top` best unlike guesses.
    ///
    /// # Errors
    /// On a large board, time ran out.
    pub fn rate(&self, guesses: &[Code], top: usize) -> Result<Vec<RatedGuess>, OutOfTime> {
        let (coach, rules, rows) = (self.lobby.coach(), self.variant.rules(), &self.sheet.rows);
        let mut rated = match guesses {
            [] => Vec::new(),
            _ => coach.rate(rules, rows, guesses)?,
        };
        if top > 0 {
            rated.extend(coach.best_guesses(rules, rows, top)?);
        }
        Ok(rated)
    }

    /// `advice` in full, as the one answer that it gives, with at most so many of the `codes` that fit.
    pub fn answer_listing(&self, advice: &Advice, codes: usize) -> Vec<Text> {
        let mut lines = self.describe(advice);
        if let Advice::Play(plan) = advice
            && plan.survey.count() > 1
        {
            lines.push(first_codes(self.variant(), &plan.survey, codes));
        }
        lines
    }

    fn variant(&self) -> &Variant {
        &self.variant
    }

    fn describe(&self, advice: &Advice) -> Vec<Text> {
        let variant = self.variant();
        match advice {
            Advice::Solved(code) => vec![say!("solved", code = variant.code_text(*code))],
            Advice::Play(plan) => vec![plan.survey.to_text(), plan.summary(variant)],
            Advice::Mend(diagnosis) => [self.rules_to_blame(), diagnosis.lines(variant)].concat(),
        }
    }

    /// A question for each rule without which some code would fit.
    fn rules_to_blame(&self) -> Vec<Text> {
        let question = |(rule, looser): (Relaxation, Variant)| {
            let found = self.lobby.coach().find(looser.rules(), &self.sheet.rows);
            let (code, option) = (looser.code_text(found.ok()??), rule.option());
            Some(say!("does-your-game-allow", rule, code, option))
        };
        self.variant()
            .relaxations()
            .into_iter()
            .filter_map(question)
            .collect()
    }

    /// The codes of `advice` again, with each colour as its number, if they can be written so.
    pub fn in_numbers_text(&self, advice: &Advice) -> Option<Text> {
        let numbers = |&code: &Code| self.variant().write_numbers(code);
        Some(match advice {
            Advice::Solved(code) => say!("solved-in-numbers", code = numbers(code)?),
            Advice::Play(plan) => {
                let shown = plan.survey.codes().iter().take(CODES_SHOWN);
                let left = shown.map(numbers).collect::<Option<Vec<_>>>()?.join(" ");
                say!("play-in-numbers", left, guess = numbers(&plan.guess)?)
            }
            Advice::Mend(_) => return None,
        })
    }

    fn need(&self) -> Need {
        match (&self.advice, self.own_guess) {
            _ if self.has_left => Need::Nothing(Outcome::Abandoned),
            (None, _) => Need::Thought,
            (Some(Ok(Advice::Solved(_))), _) => Need::Nothing(Outcome::Won),
            (_, Some(guess)) => Need::Feedback(guess),
            (Some(Ok(Advice::Play(plan))), _) => Need::Feedback(plan.guess),
            (Some(Ok(Advice::Mend(_))), _) => Need::Mending,
            (Some(Err(_)), _) => Need::Guess,
        }
    }

    fn step(&self, action: Action) -> Result<Self, Refusal> {
        let mut next = self.clone();
        match (self.need(), action) {
            (Need::Nothing(Outcome::Won), Action::Undo) => next = self.scored(action)?,
            (Need::Nothing(_), _) => return Err(Refusal::OutOfTurn),
            (_, Action::Think) => {
                let advice = self.advise();
                next.said = advice
                    .as_ref()
                    .map_or_else(|error| vec![error.to_text()], |it| self.describe(it));
                next.advice = Some(advice);
            }
            (_, Action::GiveUp) => next.has_left = true,
            _ if action.is_a_question() => {
                let plan = match &self.advice {
                    Some(Ok(Advice::Play(plan))) => Some(plan),
                    _ => None,
                };
                let position =
                    Position::new(&self.lobby, &self.variant, &self.sheet.rows, Role::Assisted);
                next.lesson = self
                    .lesson
                    .asked(action, position.proposing(plan, self.own_guess))?;
            }
            (_, Action::Guess(guess)) => {
                (self.variant.rules().check(guess)).map_err(mm_coach::NoteError::from)?;
                next.own_guess = Some(guess);
            }
            (_, Action::Undo) if self.own_guess.is_some() => next.own_guess = None,
            _ => next = self.scored(action)?,
        }
        Ok(next)
    }

    /// The assistant once `action` has changed its rows, and before it has thought about them.
    fn scored(&self, action: Action) -> Result<Self, Refusal> {
        let proposed = match self.need() {
            Need::Feedback(guess) => Some(guess),
            _ => None,
        };
        // A guess that is on the real board still needs its feedback after an earlier row is fixed.
        let is_a_fix = matches!(action, Action::Correct(..) | Action::Replace(..));
        let sheet = self.sheet.after(&self.variant, proposed, action)?;
        Ok(Self {
            lesson: self
                .lesson
                .next_turn(self.variant.rules(), &self.sheet.rows, &sheet.rows),
            sheet,
            advice: None,
            own_guess: self.own_guess.filter(|_| is_a_fix),
            ..self.clone()
        })
    }
}

impl From<Assistant> for CodeBoard {
    fn from(assistant: Assistant) -> Self {
        Self::new(assistant)
    }
}

impl Flow for Assistant {
    fn scene(&self) -> Scene {
        let (variant, rows) = (self.variant(), &self.sheet.rows);
        let mut scene = Scene::new(
            say!("assistant"),
            variant,
            rows,
            Role::Assisted,
            self.need(),
        );
        scene.room = scene.room.max(rows.len() + 1);
        scene.say(Topic::Briefing, self.help());
        match (&self.advice, self.own_guess) {
            (None, _) => {}
            _ if self.has_left => {}
            (Some(Ok(Advice::Solved(code))), _) => {
                scene.secret = Some(*code);
                scene.can_undo_ending = true;
                scene.say(Topic::Win, self.said.clone());
                scene.say(Topic::Ending, [say!("that-took", guesses = rows.len())]);
            }
            (_, Some(guess)) => {
                let guess = variant.code_text(guess);
                scene.say(Topic::Turn, [say!("you-play-own", guess)]);
            }
            (Some(_), _) => scene.say(Topic::Turn, self.said.clone()),
        }
        if let Some(Ok(Advice::Mend(diagnosis))) = &self.advice {
            let suspects = diagnosis.suspects.iter().map(|suspect| suspect.number);
            scene.marked = suspects.collect::<Vec<RowNumber>>();
        }
        self.lesson.show(&mut scene);
        scene
    }

    fn act(&self, action: Action) -> Result<CodeBoard, Refusal> {
        let next = self.step(action)?;
        next.bookmark()?;
        Ok(CodeBoard::new(next))
    }

    /// While nothing of it is saved, only the link itself can hold its rows.
    fn link(&self) -> Link {
        match self.slot.is_empty() {
            true => self.reported(),
            false => self.opening().with_board(self.slot.key()),
        }
    }

    fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    fn slot(&self) -> &Slot {
        &self.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        let before_win = self.sheet.before_win.as_deref().unwrap_or_default();
        let state = self
            .reported()
            .with_rows("before-win", &self.variant, before_win);
        let state = self.lesson.added_to(state, &self.variant);
        let game = GameKind::of(&self.variant);
        let retention = match self.slot.is_pinned() && !self.sheet.rows.is_empty() {
            true => Retention::Lasting,
            false => Retention::Passing,
        };
        (self.slot).bookmark(&self.lobby, game, retention, &state)
    }

    fn help(&self) -> Vec<Text> {
        vec![say!("assistant-help")]
    }
}
