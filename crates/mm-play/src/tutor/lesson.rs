//! The help that a player has had with one set of rows.

use std::sync::Arc;
use std::time::Duration;

use mm_coach::{Advice, Adviser, Plan, Survey};
use mm_config::Variant;
use mm_core::{Code, PlayError, Row, Rules};
use mm_tutor::{Explanation, Findings, Hint, Hinter};
use mm_words::{Text, say};

use super::Notes;
use super::answer::{Answer, Conclusion, reason_for};
use super::questions::Questions;
use crate::board::listing;
use crate::{Action, Link, Lobby, Refusal, Reply, Role, Scene, Trial};

/// Beside the coach's count of the codes, this keeps a hint within two seconds.
const PATIENCE: Duration = Duration::from_secs(1);

const ASKED: &str = "asked";
const KNOWN: &str = "known";

/// The board that a question is about.
#[derive(Clone, Copy)]
pub(crate) struct Position<'a> {
    pub(super) lobby: &'a Lobby,
    pub(super) variant: &'a Variant,
    pub(super) rows: &'a [Row],
    role: Role,
    /// The guess that the board itself proposes, and any that the player plays in its place.
    proposal: Option<(&'a Plan, Option<Code>)>,
}

impl<'a> Position<'a> {
    pub(crate) fn new(lobby: &'a Lobby, variant: &'a Variant, rows: &'a [Row], role: Role) -> Self {
        Self {
            lobby,
            variant,
            rows,
            role,
            proposal: None,
        }
    }

    pub(crate) fn proposing(self, plan: Option<&'a Plan>, own: Option<Code>) -> Self {
        Self {
            proposal: plan.map(|plan| (plan, own)),
            ..self
        }
    }
}

#[derive(Clone)]
pub(crate) struct Lesson {
    /// What the hints of earlier turns have shown.
    inherited: Findings,
    /// The same, with those of this turn.
    known: Findings,
    notes: Notes,
    /// The code that was checked last.
    checked: Option<Code>,
    /// `None` until it is first needed.
    survey: Option<Arc<Survey>>,
    /// The newest last.
    answers: Vec<Answer>,
    /// What a guesser has been told for each Hint: a conclusion, and then a guess.
    hints: Vec<Text>,
    /// The two guesses whose splits were drawn last.
    compared: Option<(Code, Option<Code>)>,
    has_helped: bool,
    has_warned_of_the_grid: bool,
    questions: Questions,
}

impl Lesson {
    pub(crate) fn new(rules: Rules) -> Self {
        Self::knowing(rules, Findings::new(rules))
    }

    fn knowing(rules: Rules, known: Findings) -> Self {
        Self {
            inherited: known,
            known,
            notes: Notes::none(rules),
            checked: None,
            survey: None,
            answers: Vec::new(),
            hints: Vec::new(),
            compared: None,
            has_helped: false,
            has_warned_of_the_grid: false,
            questions: Questions::default(),
        }
    }

    /// The lesson once the rows have gone from `before` to `now`. What is known lasts unless a row
    /// was changed or taken back.
    pub(crate) fn next_turn(&self, rules: Rules, before: &[Row], now: &[Row]) -> Self {
        match now.starts_with(before) {
            true => Self::knowing(rules, self.known),
            false => Self::new(rules),
        }
    }

    /// `state` with all that [`Lesson::restore`] needs.
    pub(crate) fn added_to(&self, state: Link, variant: &Variant) -> Link {
        (state.with_unless(ASKED, self.questions.write(variant), String::new())).with_any(
            KNOWN,
            (!self.inherited.is_empty()).then(|| self.inherited.spelling()),
        )
    }

    /// The lesson that `state` holds as its turn began, and the questions to put to it again.
    pub(crate) fn restore(state: &Link, variant: &Variant) -> (Self, Vec<Action>) {
        let text = |key: &str| state.get(key).unwrap_or_default();
        let known = Findings::from_spelling(variant.rules(), text(KNOWN));
        (
            Self::knowing(variant.rules(), known),
            Questions::read(variant, text(ASKED)),
        )
    }

    /// The lesson once it has answered `question`. The rows must be the same each time.
    pub(crate) fn asked(&self, question: Action, at: Position<'_>) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.questions.push(question);
        if let Action::Note(notes) = question {
            return Ok(Self { notes, ..next });
        }
        let nudged = match next.answers.pop_if(|answer| !answer.lasts()) {
            Some(Answer::Nudge(hint)) => Some(hint),
            _ => None,
        };
        let unchecked = self.notes.row.filter(|&row| self.checked != Some(row));
        let answer = match (question, unchecked) {
            (Action::Check(code), _) | (Action::Hint, Some(code)) => next.check(code, at)?,
            (Action::Hint, None) => next.hint(nudged, at)?,
            (Action::Why, _) => next.why(nudged, at)?,
            (Action::Grid, _) => Answer::Plain(next.grid(at)),
            _ => {
                let survey = at.lobby.coach().survey(at.variant.rules(), at.rows)?;
                Answer::Plain(Reply::of(listing(at.variant, &survey)))
            }
        };
        if let Answer::Conclusion(conclusion) = &answer {
            next.known = next
                .known
                .and(conclusion.hint.summary.findings)
                .and(conclusion.proven());
        }
        next.answers.push(answer);
        Ok(next)
    }

    fn check(&mut self, code: Code, at: Position<'_>) -> Result<Answer, Refusal> {
        at.variant.rules().check(code).map_err(PlayError::from)?;
        self.checked = Some(code);
        self.has_helped |= !at.rows.is_empty();
        Ok(Answer::Check(Trial::new(code, at.rows)))
    }

    fn hint(&mut self, nudged: Option<Arc<Hint>>, at: Position<'_>) -> Result<Answer, Refusal> {
        if at.role == Role::Guessing && !self.hints.is_empty() {
            return self.suggest(at);
        }
        let is_nudge = at.role == Role::Solving && nudged.is_none();
        let (answer, text) = match self.next_hint(nudged, at)? {
            Some(hint) if is_nudge => return Ok(Answer::Nudge(hint)),
            Some(hint) => {
                let is_counted = at.role != Role::Solving;
                let count = self
                    .survey
                    .as_deref()
                    .filter(|survey| is_counted && survey.count() > 0);
                let text = hint.summary.text.clone().then(count);
                (self.conclude(hint, say!("a-hint", hint = text), 0), text)
            }
            // This hint is free, so it must not give the count of the codes away.
            None => {
                let text = self
                    .nothing_more(at)
                    .then((at.role == Role::Guessing).then_some(say!("another-hint")));
                (Answer::Plain(Reply::of(say!("a-hint", hint = text))), text)
            }
        };
        self.hints.push(text);
        Ok(answer)
    }

    /// A guess to play. Asking once more only brings the same one to the fore.
    fn suggest(&mut self, at: Position<'_>) -> Result<Answer, Refusal> {
        if let Some(given) = self
            .answers
            .iter()
            .position(|it| matches!(it, Answer::Suggestion(_)))
        {
            return Ok(self.answers.remove(given));
        }
        let Advice::Play(plan) =
            at.lobby
                .coach()
                .ask(Adviser::Best, at.variant.rules(), at.rows)?
        else {
            return Err(Refusal::OutOfTurn);
        };
        self.hints.push(plan.summary(at.variant));
        Ok(Answer::Suggestion(Arc::new(plan)))
    }

    /// The reason for the guess that was suggested last, or else the next line of an argument.
    fn why(&mut self, nudged: Option<Arc<Hint>>, at: Position<'_>) -> Result<Answer, Refusal> {
        let suggested = match self.answers.last() {
            Some(Answer::Suggestion(plan)) => Some((&**plan, self.notes.row.or(self.checked))),
            Some(_) => None,
            None => at.proposal,
        };
        if let Some((plan, own)) = suggested.filter(|(plan, _)| plan.survey.count() > 1) {
            let own = own.filter(|&own| own != plan.guess);
            if self.compared.replace((plan.guess, own)) != Some((plan.guess, own)) {
                return Ok(Answer::Plain(reason_for(plan, own, at)?));
            }
        }
        let newest = self
            .answers
            .iter()
            .rposition(|it| matches!(it, Answer::Conclusion(_)));
        if let Some(index) = newest.filter(|_| nudged.is_none())
            && let Answer::Conclusion(conclusion) = self.answers[index].clone()
            && conclusion.lines_left() > 0
        {
            self.answers.remove(index);
            return Ok(Answer::Conclusion(Conclusion {
                told: conclusion.told + 1,
                ..conclusion
            }));
        }
        Ok(match self.next_hint(nudged, at)? {
            Some(hint) => self.conclude(hint.clone(), hint.conclusion.clone(), 1),
            None => Answer::Plain(Reply::of(self.nothing_more(at))),
        })
    }

    /// In a puzzle it holds only what has been explained, and so is free.
    fn grid(&mut self, at: Position<'_>) -> Reply {
        let kind = at.variant.kind();
        if at.role == Role::Solving {
            return Reply {
                grid: self.known.grid(),
                ..Reply::of(say!("hints-leave", kind))
            };
        }
        let explanation = Explanation::within(at.variant, at.rows, PATIENCE);
        self.has_helped |= !explanation.steps().is_empty();
        let grid = explanation.grid();
        let shows_the_secret =
            at.role == Role::Guessing && grid.iter().all(|colours| colours.len() == 1);
        if shows_the_secret && !std::mem::replace(&mut self.has_warned_of_the_grid, true) {
            return Reply::of(say!("grid-shows-the-secret"));
        }
        Reply {
            grid,
            ..Reply::of(say!("rows-leave-for-places", kind))
        }
    }

    /// The hint that the player has been `nudged` towards, or else the best that is left.
    fn next_hint(
        &mut self,
        nudged: Option<Arc<Hint>>,
        at: Position<'_>,
    ) -> Result<Option<Arc<Hint>>, Refusal> {
        if nudged.is_some() || at.rows.is_empty() {
            return Ok(nudged);
        }
        let survey = match &self.survey {
            Some(survey) => survey.clone(),
            None => Arc::new(
                at.lobby
                    .coach()
                    .survey_for_a_hint(at.variant.rules(), at.rows)?,
            ),
        };
        let hinter = Hinter::new(at.variant, at.rows, &survey)
            .after(self.known)
            .beyond(self.notes.findings)
            .within(PATIENCE);
        let hint = match at.role {
            Role::Guessing | Role::Practising => hinter.for_the_guesser().find(),
            _ => hinter.find(),
        };
        self.survey = Some(survey);
        self.has_helped |= hint.is_some();
        Ok(hint.map(Arc::new))
    }

    fn conclude(&self, hint: Arc<Hint>, text: Text, told: usize) -> Answer {
        Answer::Conclusion(Conclusion {
            hint,
            text,
            before: self.known,
            told,
        })
    }

    fn nothing_more(&self, at: Position<'_>) -> Text {
        match self.known.code() {
            Some(code) => say!("the-code-is", code = at.variant.code_text(code)),
            None if self.known.is_empty() && self.notes.findings.is_empty() => {
                say!("nothing-yet", kind = at.variant.kind())
            }
            None => say!("nothing-more"),
        }
    }

    /// The same, for a player who has been shown elsewhere whether `code` fits.
    pub(super) fn having_checked(mut self, code: Code) -> Self {
        self.checked = Some(code);
        self
    }

    /// Whether it has told the player anything that follows from the rows.
    pub(crate) fn has_helped(&self) -> bool {
        self.has_helped
    }

    /// What a guesser has been told for each Hint.
    pub(crate) fn hints(&self) -> &[Text] {
        &self.hints
    }

    /// What it has cost a guesser: one hint for all its help, and one for a guess to play.
    pub(crate) fn price(&self) -> u32 {
        u32::from(self.has_helped) + u32::from(self.hints.len() > 1)
    }

    /// Whether it has given the whole code away.
    pub(super) fn is_told_out(&self) -> bool {
        self.known.code().is_some()
    }

    /// Puts what is known on `scene`.
    pub(super) fn show_findings(&self, scene: &mut Scene) {
        (scene.findings, scene.notes) = (self.known, self.notes);
    }

    /// Puts its answers on `scene`, and what is known.
    pub(crate) fn show(&self, scene: &mut Scene) {
        self.show_findings(scene);
        for answer in &self.answers {
            scene.reply(answer.reply(scene));
        }
        if let Some(newest) = self.answers.last() {
            newest.light(scene);
        }
    }
}
