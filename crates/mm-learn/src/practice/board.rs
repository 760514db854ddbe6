//! One position to practise, as a [`Flow`].

#[derive(Clone)]
pub(super) struct Practice {
    slot: Slot,
    drill: Drill,
    /// The place of that drill in this round of practice, from 1.
    number: usize,
    later: Vec<Drill>,
    help: HintState,
    /// A first try that was a mistake. The better guess is shown only after a second.
    miss: Option<Verdict>,
    verdict: Option<Verdict>,
    /// Whether the try is saved as an attempt. It is not for another's mistake, or for a position
    /// whose answer has been shown today.
    counts: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct PracticeState {
    number: usize,
    /// This drill and the later ones, as links with spaces between them.
    drills: String,
    uncounted: bool,
    miss: SavedCode,
    guess: SavedCode,
    ended: Option<Outcome>,
}

#[derive(Clone)]
struct Verdict {
    guess: Code,
    grade: Grade,
    critique: Vec<Text>,
    /// How the guess splits the codes, and how a better one does.
    splits: Vec<Partition>,
}

impl Verdict {
    /// A guess that cannot win may still be the best, and then the row that it breaks is beside the point.
    fn trial(&self, rows: &[Row]) -> Trial {
        let mut trial = Trial::new(self.guess, rows);
        let matters = self.grade == Grade::Missed && self.splits.iter().any(|it| it.could_win);
        trial.broken = trial.broken.filter(|_| matters);
        trial
    }

    fn outcome(&self) -> Outcome {
        match self.grade {
            Grade::Missed => Outcome::Lost,
            _ => Outcome::Won,
        }
    }
}

impl Practice {
    /// The first of `drills`, with any help that the player has had with it today.
    pub(super) fn board(context: &Context, drills: &[Drill], number: usize) -> Option<Play> {
        let drill = drills.first()?;
        let position = Link::default().with_position(&drill.variant, &drill.position);
        let subject = format!("practice {} {position}", context.now().date());
        Self::in_slot(Slot::of_open_try(context, &subject), drills, number)
    }

    pub(super) fn restore(slot: Slot) -> Option<Play> {
        let state: PracticeState = slot.state().parse_state();
        let drills = state.drills.split(' ').map(Link::from);
        let drills: Vec<Drill> = drills.filter_map(|it| Drill::read(&it)).collect();
        Self::in_slot(slot, &drills, state.number)
    }

    fn in_slot(slot: Slot, drills: &[Drill], number: usize) -> Option<Play> {
        let (link, (drill, later)) = (slot.state(), drills.split_first()?);
        let (help, questions) = HintState::restore(&link, &drill.variant);
        let state: PracticeState = link.parse_state();
        let counts = match slot.saved() {
            Some(_) => !state.uncounted,
            None => drill.counts(slot.context()),
        };
        let fresh = Self {
            slot,
            counts,
            drill: drill.clone(),
            number,
            later: later.to_vec(),
            help,
            miss: None,
            verdict: None,
        };
        let mut board = ask_again(fresh, &questions, Self::step);
        board.miss = (state.miss.read(&drill.variant)).and_then(|it| board.judge(it).ok());
        board.verdict = (state.guess.read(&drill.variant)).and_then(|it| board.judge(it).ok());
        Some(Play::new(board))
    }

    fn step(&self, action: Action) -> Result<Self, Refusal> {
        let (mut next, drill, coach) = (self.clone(), &self.drill, self.slot.context().coach());
        match action {
            _ if self.verdict.is_some() => return Err(Refusal::OutOfTurn),
            Action::Guess(guess) => match self.judge(guess)? {
                miss if miss.grade == Grade::Missed && self.miss.is_none() => {
                    next.miss = Some(miss)
                }
                verdict => next.verdict = Some(verdict),
            },
            _ if action.is_a_question() && action != Action::List => {
                let at = Position::new(coach, &drill.variant, &drill.position, HintStyle::Practice);
                next.help = self.help.asked(action, at)?;
            }
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(next)
    }

    fn has_had_help(&self) -> bool {
        self.help.has_helped() || self.miss.is_some()
    }

    fn judge(&self, guess: Code) -> Result<Verdict, Refusal> {
        let (variant, coach) = (&self.drill.variant, self.slot.context().coach());
        let rules = variant.rules();
        let round = Round::replay(rules, self.drill.position.iter().copied())?;
        round.check(guess)?;
        // What a guess loses does not depend on the secret, so any code that fits will do.
        let secret = coach.find(rules, round.rows())?.ok_or(Refusal::Stuck)?;
        let review = coach.review(rules, &[round.rows(), &[rules.row(secret, guess)]].concat())?;
        let grade = match review.moves.last() {
            Some(played) if played.is_mistake() => Grade::Missed,
            _ if self.has_had_help() => Grade::Helped,
            _ => Grade::Clean,
        };
        Ok(Verdict {
            guess,
            grade,
            critique: review.critique(variant),
            splits: review.partitions(RowNumber::from_index(round.rows().len())),
        })
    }

    fn describe_try(&self, scene: &mut Scene<RowsView>) {
        let rows = &self.drill.position;
        scene.view.guesses_left = Some(scene.view.room.saturating_sub(rows.len()));
        if let Some(miss) = &self.miss {
            scene.view.show_trial(miss.trial(rows));
            let fault = miss.critique.first().to_text();
            scene.say(Topic::Turn, [fault.then(say!("one-more-try"))]);
        }
        self.help.show(&mut scene.view);
        let is_free = rows.is_empty() || self.has_had_help();
        offer_to_guesser(scene, say!("hint-about"), |_| {
            (!is_free).then_some(say!("cost-practice-hint"))
        });
    }

    fn describe_verdict(&self, verdict: &Verdict, scene: &mut Scene<RowsView>) {
        scene.view.show_trial(verdict.trial(&self.drill.position));
        scene.view.replies.push(Reply {
            splits: verdict.splits.clone(),
            ..Reply::default()
        });
        let context = self.slot.context();
        let outlook = match (
            self.drill.days_to_go(context, &own_attempts(context)),
            verdict.grade,
        ) {
            _ if !self.counts => say!("practice-uncounted"),
            (0, _) => say!("practice-done"),
            (_, Grade::Clean) => say!("practice-once-more"),
            (_, Grade::Helped) => say!("practice-without-hint"),
            (_, Grade::Missed) => say!("practice-comes-back"),
        };
        let mut critique = verdict.critique.iter().cloned();
        scene.say(Topic::of(verdict.outcome()), critique.next());
        scene.say(Topic::Afterword, critique.chain([outlook]));
        let next = CommandEntry::from(Command::Again).named(say!("next-position"));
        scene.offer(self.later.first().map(|_| next));
    }
}

impl Flow for Practice {
    fn scene(&self) -> Scene {
        let (variant, rows, number) = (&self.drill.variant, &self.drill.position, self.number);
        let title = say!("practice-title", number, count = number + self.later.len());
        let turn = (self.verdict.as_ref()).map_or(Turn::Guess, |it| Turn::Over(it.outcome()));
        let played = variant.code_text(self.drill.mistake.guess);
        let briefing = match rows.len() {
            0 => say!("practice-opening", played),
            _ => say!("practice-briefing", played),
        };
        let mut scene = rows_scene(title, variant, rows, turn);
        (scene.view.source, scene.typing_tip) = (RowSource::Given, say!("pointer-practice"));

        (scene.rules).splice(..0, [briefing.clone(), say!("practice-help")]);
        match &self.verdict {
            Some(verdict) => self.describe_verdict(verdict, &mut scene),
            None => {
                scene.say(Topic::Briefing, [briefing]);
                self.describe_try(&mut scene);
            }
        }
        scene.erased()
    }

    fn act(&self, action: Action) -> Result<Play, Refusal> {
        let (next, context) = (self.step(action)?, self.slot.context());
        // The bookmark goes first: it is refused if another window has had help with the position.
        next.bookmark()?;
        if let Some(Verdict { grade, .. }) = next.verdict
            && self.counts
        {
            let (player, now) = (context.player().clone(), context.now().timestamp());
            let (variant, rows) = (self.drill.variant.clone(), self.drill.rows());
            let attempt = Attempt::new(player, now, Exercise::Practice, variant, rows, grade);
            context.write(|store| store.insert_attempt(&attempt))?;
        }
        Ok(Play::new(next))
    }

    fn slot(&self) -> &Slot {
        &self.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        let (variant, verdict) = (&self.drill.variant, self.verdict.as_ref());
        let drills = [&self.drill].into_iter().chain(&self.later);
        let state = Link::to(LinkKind::PRACTICE).with_state(&PracticeState {
            number: self.number,
            uncounted: !self.counts,
            drills: Vec::from_iter(drills.map(|it| it.link().to_string())).join(" "),
            miss: SavedCode::new(variant, self.miss.as_ref().map(|miss| miss.guess)),
            guess: SavedCode::new(variant, verdict.map(|verdict| verdict.guess)),
            ended: verdict.map(Verdict::outcome),
        });
        let retention = match verdict {
            Some(_) => Retention::Lasting,
            None if self.has_had_help() => Retention::Resumable,
            None => Retention::Passing,
        };
        let state = self.help.added_to(state, variant);
        self.slot.bookmark(GameKind::of(variant), retention, &state)
    }

    fn link(&self) -> Link {
        Link::to(LinkKind::PRACTICE).with_board(self.slot.key())
    }

    fn next(&self, _: Command) -> Option<Play> {
        Self::board(self.slot.context(), &self.later, self.number + 1)
    }

    fn ponder(&self) {
        if self.verdict.is_none() {
            (self.slot.context().coach()).ponder(self.drill.variant.rules(), &self.drill.position);
        }
    }
}

use mm_coach::Partition;
use mm_core::{Code, Round, Row, RowNumber};
use mm_link::{Link, LinkKind, SavedCode};
use mm_records::{Attempt, Exercise, GameKind, Grade, Outcome, Retention};
use mm_rows::{HintState, HintStyle, Position, ask_again, offer_to_guesser, rows_scene};
use mm_screen::{
    Action, Command, CommandEntry, Reply, RowSource, RowsView, Scene, Topic, Trial, Turn,
};
use mm_session::{Context, Flow, Play, Refusal, Slot};
use mm_words::{Text, ToText, say};
use serde::{Deserialize, Serialize};

use super::drills::Drill;
use crate::mastery::own_attempts;
