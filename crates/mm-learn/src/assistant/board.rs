//! The assistant as a [`Flow`].

use mm_coach::{Advice, Adviser, Notebook, OutOfTime};
use mm_config::{Relaxation, Variant};
use mm_core::{Code, Row};
use mm_link::{BadLink, Link, LinkKind, SavedRows};
use mm_records::{GameKind, Outcome, Retention};
use mm_rows::{
    HintState, HintStyle, Position, Scoresheet, ask_again, offer_to_scorer, read_effort, rows_scene,
};
use mm_screen::{Action, Command, PlayerEnters, Scene, Topic, Turn};
use mm_screen::{CommandEntry, Effect, HelpStep, Icon, RowsView};
use mm_session::{Context, Fit, Flow, OpenError, Play, Refusal, Slot, Start, Verdict};
use mm_solver::{Effort, Strategy};
use mm_words::{Text, ToText, say};
use serde::{Deserialize, Serialize};

use super::advice::Assistant;

/// The kind of a link to the assistant, and of its bookmark.
pub(super) const ASSISTANT_LINK: LinkKind = LinkKind("assistant");

#[derive(Clone)]
pub(super) struct AssistantBoard {
    slot: Slot,
    assistant: Assistant,
    /// The rows that undoing puts back, as on a [`Scoresheet`].
    before_win: Option<Vec<Row>>,
    /// `None` until the coach has thought about these rows.
    advice: Option<Result<Advice, OutOfTime>>,
    /// The advice in words, which take a search to find if no code fits.
    said: Vec<Text>,
    /// Other rules under which a code fits the rows, if none does under these.
    other_rules: Vec<Fit>,
    /// The guess that the person plays in place of the proposed one.
    own_guess: Option<Code>,
    /// One that they have just set out, and that only a looser rule allows.
    unlawful: Option<UnlawfulGuess>,
    help: HintState,
}

#[derive(Clone)]
struct UnlawfulGuess {
    guess: Code,
    rule: Relaxation,
    looser: Variant,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
struct AssistantState {
    before_win: SavedRows,
}

impl Start for Assistant {
    fn start(self, context: &Context) -> Result<Play, OpenError> {
        Ok(Play::new(AssistantBoard::new(Slot::drawn(context), self)))
    }
}

impl AssistantBoard {
    fn new(slot: Slot, assistant: Assistant) -> Self {
        Self {
            help: HintState::new(assistant.variant.rules()),
            slot,
            assistant,
            before_win: None,
            advice: None,
            said: Vec::new(),
            other_rules: Vec::new(),
            own_guess: None,
            unlawful: None,
        }
    }

    /// The board that `link` describes, to be saved in `slot`.
    pub(super) fn read(slot: Slot, link: &Link) -> Result<Self, BadLink> {
        let variant = link.variant()?;
        let (rows, own_guess) = (link.rows(&variant)?, link.code("guess", &variant)?);
        let notebook = (rows.into_iter())
            .try_fold(Notebook::new(variant), |notebook, row| notebook.add(row))
            .map_err(|_| BadLink::Damaged("rows"))?;
        let named = |name: &str| Strategy::ALL.iter().copied().find(|it| it.name() == name);
        let adviser = match link.read("strategy", named)? {
            Some(strategy) => Adviser::Strategy(strategy, read_effort(link)?),
            None => Adviser::Best,
        };
        let mut board = Self::new(slot, Assistant::new(notebook, adviser));
        board.own_guess = own_guess;
        Ok(board)
    }

    pub(super) fn restore(slot: Slot) -> Result<Self, BadLink> {
        let state = slot.state();
        let mut board = Self::read(slot, &state)?;
        let (help, mut questions) = HintState::restore(&state, board.variant());
        let AssistantState { before_win } = state.parse_state();
        (board.help, board.before_win) = (help, before_win.read(board.variant()));
        // Why may be about the advice, so that has to come first.
        if !questions.is_empty() {
            questions.insert(0, Action::Think);
        }
        Ok(ask_again(board, &questions, Self::step))
    }

    fn variant(&self) -> &Variant {
        &self.assistant.variant
    }

    /// The rules, the adviser and `rows`.
    fn opening(&self, rows: &[Row]) -> Link {
        let link = Link::to(ASSISTANT_LINK).with_position(self.variant(), rows);
        match self.assistant.adviser {
            Adviser::Strategy(strategy, effort) => (link.with("strategy", strategy.name()))
                .with_unless("effort", effort, Effort::default()),
            _ => link,
        }
    }

    /// The opening, with all that the person has reported.
    fn reported(&self) -> Link {
        (self.opening(&self.assistant.rows)).with_code("guess", self.variant(), self.own_guess)
    }

    fn turn(&self) -> Turn {
        match (&self.advice, self.own_guess) {
            (None, _) => Turn::Think,
            (Some(Ok(Advice::Solved(_))), _) => Turn::Over(Outcome::Won),
            (_, Some(guess)) => Turn::Answer(guess),
            (Some(Ok(Advice::Play(plan))), _) => Turn::Answer(plan.guess),
            (Some(Ok(Advice::Mend(_))), _) => Turn::Mend,
            (Some(Err(_)), _) => Turn::Guess,
        }
    }

    fn likelier_rules(&self) -> Vec<Fit> {
        let texts = Vec::from_iter(
            self.assistant
                .rows
                .iter()
                .map(|&row| self.variant().write_row(row)),
        );
        match Verdict::of(self.slot.context(), self.variant(), |_| texts.clone()) {
            Verdict::Others(fits) | Verdict::Doubtful(fits) => fits,
            _ => Vec::new(),
        }
    }

    /// Says that other rules fit, before any row is blamed, and offers to go on under them.
    fn offer_other_rules(&self, scene: &mut Scene<RowsView>) {
        let question = match (&self.unlawful, self.other_rules.first(), self.turn()) {
            (
                Some(UnlawfulGuess {
                    guess,
                    rule,
                    looser,
                }),
                ..,
            ) => say!(
                "guess-needs-rule",
                guess = looser.code_text(*guess),
                rule = *rule
            ),
            (_, Some(fit), Turn::Mend) => fit.to_text(),
            _ => return,
        };
        let name = say!("switch-rules");
        scene.say(
            Topic::Turn,
            [question.then(say!("how-to-switch-rules", name))],
        );
        scene.offer([CommandEntry::own('+', name, Icon::Lock, Effect::Start)]);
    }

    fn step(&self, action: Action) -> Result<Self, Refusal> {
        let (mut next, coach) = (self.clone(), self.slot.context().coach());
        next.unlawful = None;
        match (self.turn(), action) {
            (Turn::Over(_), Action::Undo) => next.score(action)?,
            (Turn::Over(_), _) => return Err(Refusal::OutOfTurn),
            (_, Action::Think) => {
                let advice = self.assistant.advise(coach);
                next.said = match &advice {
                    Ok(advice) => self.assistant.describe(advice),
                    Err(error) => vec![error.to_text()],
                };
                next.other_rules = matches!(advice, Ok(Advice::Mend(_)))
                    .then(|| self.likelier_rules())
                    .unwrap_or_default();
                next.advice = Some(advice);
            }
            _ if action.is_a_question() => {
                let plan = match &self.advice {
                    Some(Ok(Advice::Play(plan))) => Some(plan),
                    _ => None,
                };
                let at =
                    Position::new(coach, self.variant(), &self.assistant.rows, HintStyle::Open);
                next.help = (self.help).asked(action, at.proposing(plan, self.own_guess))?;
            }
            (_, Action::Guess(guess)) => match self.variant().check(guess) {
                Ok(()) => next.own_guess = Some(guess),
                Err(error) => {
                    let allowing = self
                        .variant()
                        .relaxations()
                        .into_iter()
                        .find(|(_, looser)| looser.check(guess).is_ok());
                    let (rule, looser) = allowing.ok_or(Refusal::Because(error.to_text()))?;
                    next.unlawful = Some(UnlawfulGuess {
                        guess,
                        rule,
                        looser,
                    });
                }
            },
            (_, Action::Undo) if self.own_guess.is_some() => next.own_guess = None,
            _ => next.score(action)?,
        }
        Ok(next)
    }

    /// Lets `action` change the rows, which the coach has then yet to think about.
    fn score(&mut self, action: Action) -> Result<(), Refusal> {
        let proposed = match self.turn() {
            Turn::Answer(guess) => Some(guess),
            _ => None,
        };
        let (rows, before_win) = (self.assistant.rows.clone(), self.before_win.take());
        let sheet = Scoresheet { rows, before_win }.after(self.variant(), proposed, action)?;
        self.help =
            (self.help).next_turn(self.variant().rules(), &self.assistant.rows, &sheet.rows);
        (self.assistant.rows, self.before_win, self.advice) = (sheet.rows, sheet.before_win, None);
        // A guess that is on the real board still needs its feedback after an earlier row is fixed.
        let is_a_fix = matches!(action, Action::Correct(..) | Action::Replace(..));
        self.own_guess = self.own_guess.filter(|_| is_a_fix);
        Ok(())
    }
}

impl Flow for AssistantBoard {
    fn scene(&self) -> Scene {
        let (variant, rows) = (self.variant(), &self.assistant.rows);
        let mut scene = rows_scene(say!("assistant"), variant, rows, self.turn());
        scene.view.enters = PlayerEnters::GuessesAndMarks;
        scene.view.room = scene.view.room.max(rows.len() + 1);
        (scene.rules, scene.typing_tip) = (vec![say!("assistant-help")], say!("pointer-assistant"));

        scene.say(Topic::Briefing, [say!("assistant-help")]);
        self.offer_other_rules(&mut scene);
        match (&self.advice, self.own_guess) {
            (None, _) => {}
            (Some(Ok(Advice::Solved(code))), _) => {
                scene.view.secret = Some(*code);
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
            scene.view.suspects = diagnosis.suspects.iter().map(|it| it.number).collect();
        }
        match self.turn().is_over() {
            true => scene.offer([Command::Undo]),
            false => offer_to_scorer(&mut scene),
        }
        self.help.show(&mut scene.view);
        // The first thing to ask of the assistant is why it proposes this guess.
        if scene.view.replies.is_empty() && matches!(self.turn(), Turn::Answer(_)) {
            scene.view.next_help = HelpStep::Reason;
        }
        scene.erased()
    }

    fn act(&self, action: Action) -> Result<Play, Refusal> {
        let next = self.step(action)?;
        next.bookmark()?;
        Ok(Play::new(next))
    }

    fn slot(&self) -> &Slot {
        &self.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        let (variant, before_win) = (self.variant(), self.before_win.as_deref());
        let before_win = SavedRows::new(variant, before_win.unwrap_or_default());
        let state = self.reported().with_state(&AssistantState { before_win });
        let retention = match self.turn() {
            _ if self.assistant.rows.is_empty() => Retention::Passing,
            Turn::Over(_) => Retention::Lasting,
            _ => Retention::Resumable,
        };
        let state = self.help.added_to(state, variant);
        self.slot.bookmark(GameKind::of(variant), retention, &state)
    }

    /// While nothing of it is saved, only the link itself can hold its rows.
    fn link(&self) -> Link {
        match self.slot.saved() {
            None => self.reported(),
            Some(_) => self.opening(&[]).with_board(self.slot.key()),
        }
    }

    /// The same rows under the other rules that were offered.
    fn next(&self, _: Command) -> Option<Play> {
        let variant = match &self.unlawful {
            Some(unlawful) => unlawful.looser.clone(),
            None => self.other_rules.first()?.rules.variant.clone(),
        };
        let mut board = Self::new(
            Slot::drawn(self.slot.context()),
            Assistant {
                variant,
                ..self.assistant.clone()
            },
        );
        board.own_guess = self.unlawful.as_ref().map(|it| it.guess);
        board.bookmark().ok().map(|()| Play::new(board))
    }

    fn ponder(&self) {
        if !self.turn().is_over() {
            (self.slot.context().coach()).ponder(self.variant().rules(), &self.assistant.rows);
        }
    }
}
