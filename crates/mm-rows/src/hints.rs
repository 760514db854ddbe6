//! The help that a player has had with one set of rows.

use std::sync::Arc;
use std::time::Duration;

use mm_coach::{Advice, Adviser, Survey};
use mm_config::Variant;
use mm_core::{Code, PlayError, Row, RowNumber, Rules};
use mm_link::Link;
use mm_screen::{Action, HelpStep, Notes, Reply, RowsView, Trial};
use mm_session::Refusal;
use mm_tutor::{Explanation, Findings, Hint, Hinter};
use mm_words::{Text, say};
use serde::{Deserialize, Serialize};

use crate::answer::{Answer, Conclusion, reason_for};
use crate::helped_turns::HelpedTurns;
use crate::listing::first_codes;
use crate::position::{HintStyle, Position};
use crate::questions::Questions;

/// Beside the coach's count of the codes, this keeps a hint within two seconds.
const PATIENCE: Duration = Duration::from_secs(1);

/// The codes that are listed on request.
const CODES_LISTED: usize = 300;

/// What is saved of a turn's help. The questions are asked again, so their answers need no saving.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedHints {
    asked: String,
    known: String,
}

/// `board` once it has answered `questions` again, or as many as it can.
pub fn ask_again<B>(
    board: B,
    questions: &[Action],
    ask: impl Fn(&B, Action) -> Result<B, Refusal>,
) -> B {
    (questions.iter()).fold(board, |board, &it| ask(&board, it).unwrap_or(board))
}

/// The hints, arguments and checks that a player has had in one turn, and what earlier turns' proved.
#[derive(Clone)]
#[must_use]
pub struct HintState {
    helped_turns: HelpedTurns,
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
    /// How many times Hint has given a conclusion or a guess.
    hints: usize,
    /// The two guesses whose splits were drawn last.
    compared: Option<(Code, Option<Code>)>,
    /// Whether a second hint is a guess to play.
    offers_a_guess: bool,
    /// Whether the last search for a hint has found none.
    is_exhausted: bool,
    has_helped: bool,
    has_warned_of_the_grid: bool,
    questions: Questions,
}

impl HintState {
    /// No help yet.
    pub fn new(rules: Rules) -> Self {
        Self::knowing(rules, Findings::new(rules), HelpedTurns::default())
    }

    fn knowing(rules: Rules, known: Findings, helped_turns: HelpedTurns) -> Self {
        Self {
            helped_turns,
            inherited: known,
            known,
            notes: Notes::none(rules),
            checked: None,
            survey: None,
            answers: Vec::new(),
            hints: 0,
            compared: None,
            offers_a_guess: false,
            is_exhausted: false,
            has_helped: false,
            has_warned_of_the_grid: false,
            questions: Questions::default(),
        }
    }

    /// The help once the rows have gone from `before` to `now`. What is known lasts unless a row
    /// was changed or taken back.
    pub fn next_turn(&self, rules: Rules, before: &[Row], now: &[Row]) -> Self {
        let helped_turns = match self.price() {
            0 => self.helped_turns,
            _ => self.helped_turns.with(RowNumber::from_index(before.len())),
        };
        match now.starts_with(before) {
            true => Self::knowing(rules, self.known, helped_turns),
            false => Self::new(rules),
        }
    }

    /// `state` with all that [`HintState::restore`] needs.
    pub fn added_to(&self, state: Link, variant: &Variant) -> Link {
        let known = (!self.inherited.is_empty()).then(|| self.inherited.spelling());
        state
            .with_state(&self.helped_turns)
            .with_state(&SavedHints {
                asked: self.questions.write(variant),
                known: known.unwrap_or_default(),
            })
    }

    /// The help that `state` holds as its turn began, and the questions to put to it again.
    pub fn restore(state: &Link, variant: &Variant) -> (Self, Vec<Action>) {
        let (SavedHints { asked, known }, rules) = (state.parse_state(), variant.rules());
        let known = Findings::from_spelling(rules, &known);
        (
            Self::knowing(rules, known, HelpedTurns::of(state)),
            Questions::read(variant, &asked),
        )
    }

    /// The help once it has answered `question`. The rows must be the same each time.
    pub fn asked(&self, question: Action, at: Position<'_>) -> Result<Self, Refusal> {
        let mut next = self.clone();
        next.questions.push(question);
        next.offers_a_guess = at.style == HintStyle::Game;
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
                let survey = at.coach.survey(at.variant.rules(), at.rows)?;
                Answer::Plain(Reply::of(first_codes(at.variant, &survey, CODES_LISTED)))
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
        if at.style == HintStyle::Game && self.hints > 0 {
            return self.suggest(at);
        }
        let is_nudge = at.style == HintStyle::Puzzle && nudged.is_none();
        let answer = match self.next_hint(nudged, at)? {
            Some(hint) if is_nudge => return Ok(Answer::Nudge(hint)),
            Some(hint) => {
                let is_counted = at.style != HintStyle::Puzzle;
                let count = self
                    .survey
                    .as_deref()
                    .filter(|survey| is_counted && survey.count() > 0);
                let text = hint
                    .summary
                    .text
                    .clone()
                    .then(count.map(|text| say!("in-brackets", text)));
                self.conclude(hint, say!("a-hint", hint = text), 0)
            }
            // This hint is free, so it must not give the count of the codes away.
            None => Answer::Plain(Reply::of(say!("a-hint", hint = self.nothing_more(at)))),
        };
        self.hints += 1;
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
        let Advice::Play(plan) = at.coach.ask(Adviser::Best, at.variant.rules(), at.rows)? else {
            return Err(Refusal::OutOfTurn);
        };
        self.hints += 1;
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
            // A hint stays on show, so its argument needs no heading.
            let text = match conclusion.told {
                0 => Text::NOTHING,
                _ => {
                    self.answers.remove(index);
                    conclusion.text
                }
            };
            let told = conclusion.told + 1;
            return Ok(Answer::Conclusion(Conclusion {
                text,
                told,
                ..conclusion
            }));
        }
        Ok(match self.next_hint(nudged, at)? {
            Some(hint) => {
                let heading = (hint.lines.len() > 1).then(|| hint.conclusion.clone());
                self.conclude(hint, heading.unwrap_or_default(), 1)
            }
            None => Answer::Plain(Reply::of(self.nothing_more(at))),
        })
    }

    /// In a puzzle it holds only what has been explained, and so is free.
    fn grid(&mut self, at: Position<'_>) -> Reply {
        let kind = at.variant.kind();
        if at.style == HintStyle::Puzzle {
            return Reply {
                grid: self.known.grid(),
                ..Reply::of(say!("hints-leave", kind))
            };
        }
        let explanation = Explanation::within(at.variant, at.rows, PATIENCE);
        self.has_helped |= !explanation.steps().is_empty();
        let grid = explanation.grid();
        let shows_the_secret =
            at.style == HintStyle::Game && grid.iter().all(|colours| colours.len() == 1);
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
        self.is_exhausted = at.rows.is_empty();
        if nudged.is_some() || at.rows.is_empty() {
            return Ok(nudged);
        }
        let survey = match &self.survey {
            Some(survey) => survey.clone(),
            None => Arc::new(at.coach.survey(at.variant.rules(), at.rows)?),
        };
        let hinter = Hinter::new(at.variant, at.rows, &survey)
            .after(self.known)
            .beyond(self.notes.findings)
            .within(PATIENCE);
        let hint = match at.style {
            HintStyle::Game | HintStyle::Practice => hinter.for_the_guesser().find(),
            _ => hinter.find(),
        };
        self.survey = Some(survey);
        self.has_helped |= hint.is_some();
        self.is_exhausted = hint.is_none();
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
    pub fn having_checked(mut self, code: Code) -> Self {
        self.checked = Some(code);
        self
    }

    /// Whether it has told the player anything that follows from the rows.
    pub fn has_helped(&self) -> bool {
        self.has_helped
    }

    /// How many times Hint has given a conclusion or a guess.
    pub fn hints(&self) -> usize {
        self.hints
    }

    /// What it has cost a guesser: one hint for all its help, and one for a guess to play.
    pub fn price(&self) -> u32 {
        u32::from(self.has_helped) + u32::from(self.hints > 1)
    }

    /// Whether it has given the whole code away.
    pub fn has_told_the_code(&self) -> bool {
        self.known.code().is_some()
    }

    /// What Help gives next: a nudge, each line of its reason and, in a game, the best guess and its reason.
    fn next_step(&self) -> HelpStep {
        match self
            .answers
            .iter()
            .rfind(|it| it.lasts() || matches!(it, Answer::Nudge(_)))
        {
            Some(Answer::Conclusion(it)) if it.lines_left() > 0 => HelpStep::Reason,
            Some(Answer::Suggestion(plan))
                if self.compared.is_none() && plan.survey.count() > 1 =>
            {
                HelpStep::Reason
            }
            Some(Answer::Nudge(_)) => HelpStep::Conclusion,
            _ if self.offers_a_guess && self.hints == 1 => HelpStep::BestGuess,
            _ if self.offers_a_guess && self.hints == 0 => HelpStep::Nudge,
            _ if self.is_exhausted => HelpStep::Nothing,
            _ if self.offers_a_guess => HelpStep::More,
            _ => HelpStep::Nudge,
        }
    }

    /// Puts what is known on `board`.
    pub fn show_findings(&self, board: &mut RowsView) {
        (board.findings, board.notes, board.next_help) = (self.known, self.notes, self.next_step());
    }

    /// Puts its answers on `board`, and what is known.
    pub fn show(&self, board: &mut RowsView) {
        self.show_findings(board);
        for answer in &self.answers {
            board.replies.push(answer.reply(board));
        }
        if let Some(newest) = self.answers.last() {
            newest.light(board);
        }
    }
}
