//! Another try at a position where the player went wrong.

use jiff::Timestamp;
use mm_coach::{Habit, Partition};
use mm_core::{Code, Round, Row, RowNumber};
use mm_records::{Attempt, Exercise, GameKind, Grade, Outcome, Retention};
use mm_words::{Text, ToText, say};

use super::{Drill, Lesson, Position, ask_again, attempts, drills, save_attempt};
use crate::board::Flow;
use crate::code::rules_text;
use crate::link::Kind;
use crate::saving::Slot;
use crate::{
    Action, CodeBoard, FollowUp, GameReview, Link, LinkError, Lobby, Need, OpenError, Refusal,
    Reply, Role, Scene, Topic, Trial, cost,
};

#[derive(Clone)]
pub(crate) struct Practice {
    lobby: Lobby,
    slot: Slot,
    drill: Drill,
    /// The place of that drill in this round of practice, from 1.
    number: usize,
    later: Vec<Drill>,
    lesson: Lesson,
    /// A first try that was a mistake. The better guess is shown only after a second.
    miss: Option<Verdict>,
    verdict: Option<Verdict>,
    has_left: bool,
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
        trial.broken = trial.broken.filter(|_| {
            self.grade == Grade::Missed && self.splits.iter().any(|split| split.could_win)
        });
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
    /// The first of the positions that are due. The player's recent games are reviewed for that,
    /// which may take a moment.
    pub(crate) fn due(lobby: &Lobby, only: Option<Habit>) -> Result<CodeBoard, OpenError> {
        Self::board(lobby, &drills::due(lobby, only)?, 1)
            .ok_or_else(|| OpenError::NothingToPractise(lobby.player().clone()))
    }

    /// The costliest mistake of `game`, and then the others.
    pub(crate) fn of_game(lobby: &Lobby, game: &GameReview) -> Result<CodeBoard, OpenError> {
        Self::board(
            lobby,
            &Drill::all_of(&game.variant, &game.review, Timestamp::UNIX_EPOCH),
            1,
        )
        .ok_or_else(|| OpenError::NothingToPractise(lobby.player().clone()))
    }

    /// The first of `drills`, with any help that the player has had with it today.
    pub(crate) fn board(lobby: &Lobby, drills: &[Drill], number: usize) -> Option<CodeBoard> {
        let drill = drills.first()?;
        let position = Link::default().with_position(&drill.variant, &drill.position);
        let subject = format!("practice {} {position}", lobby.now().date());
        Self::in_slot(lobby, Slot::of_open_try(lobby, &subject), drills, number)
    }

    /// The position that is bookmarked in `slot`.
    pub(crate) fn restore(lobby: &Lobby, slot: Slot) -> Result<CodeBoard, LinkError> {
        let state = slot.state();
        let links = state.get("drills").unwrap_or_default().split(' ');
        let drills: Vec<Drill> = links
            .filter_map(|link| Drill::read(&Link::from(link)))
            .collect();
        let number = state.needed::<u16>("number")?.into();
        Self::in_slot(lobby, slot, &drills, number).ok_or(LinkError::Damaged("drills"))
    }

    fn in_slot(lobby: &Lobby, slot: Slot, drills: &[Drill], number: usize) -> Option<CodeBoard> {
        let (state, (drill, later)) = (slot.state(), drills.split_first()?);
        let (lesson, questions) = Lesson::restore(&state, &drill.variant);
        let fresh = Self {
            lobby: lobby.clone(),
            slot,
            drill: drill.clone(),
            number,
            later: later.to_vec(),
            lesson,
            miss: None,
            verdict: None,
            has_left: false,
        };
        let mut practice = ask_again(fresh, &questions, Self::step);
        if let Ok(Some(guess)) = state.code("miss", &drill.variant) {
            practice.miss = practice.judge(guess).ok();
        }
        if let Ok(Some(guess)) = state.code("guess", &drill.variant) {
            practice.verdict = practice.judge(guess).ok();
        }
        Some(CodeBoard::new(practice))
    }

    fn step(&self, action: Action) -> Result<Self, Refusal> {
        let (mut next, drill) = (self.clone(), &self.drill);
        match action {
            _ if self.need() != Need::Guess => return Err(Refusal::OutOfTurn),
            Action::Guess(guess) => match self.judge(guess)? {
                miss if miss.grade == Grade::Missed && self.miss.is_none() => {
                    next.miss = Some(miss)
                }
                verdict => next.verdict = Some(verdict),
            },
            _ if action.is_a_question() && action != Action::List => {
                let position = Position::new(
                    &self.lobby,
                    &drill.variant,
                    &drill.position,
                    Role::Practising,
                );
                next.lesson = self.lesson.asked(action, position)?;
            }
            Action::GiveUp => next.has_left = true,
            _ => return Err(Refusal::OutOfTurn),
        }
        Ok(next)
    }

    fn has_had_help(&self) -> bool {
        self.lesson.has_helped() || self.miss.is_some()
    }

    fn need(&self) -> Need {
        match &self.verdict {
            Some(verdict) => Need::Nothing(verdict.outcome()),
            None if self.has_left => Need::Nothing(Outcome::Abandoned),
            None => Need::Guess,
        }
    }

    fn judge(&self, guess: Code) -> Result<Verdict, Refusal> {
        let (drill, lobby) = (&self.drill, &self.lobby);
        let (variant, rules) = (&drill.variant, drill.variant.rules());
        let round = Round::replay(rules, drill.position.iter().copied())?;
        round.check(guess)?;
        // What a guess loses does not depend on the secret, so any code that fits will do.
        let secret = (lobby.coach().find(rules, round.rows())?).ok_or(Refusal::Stuck)?;
        let rows = [round.rows(), &[rules.row(secret, guess)]].concat();
        let review = lobby.coach().review(rules, &rows)?;
        let grade = match review.moves.last() {
            Some(played) if played.is_mistake() => Grade::Missed,
            _ if self.has_had_help() => Grade::Helped,
            _ => Grade::Clean,
        };
        Ok(Verdict {
            guess,
            grade,
            critique: review.critique_text(variant),
            splits: review.partitions(RowNumber::from_index(round.rows().len())),
        })
    }

    fn outlook(&self, grade: Grade) -> Text {
        let days_to_go = self.drill.days_to_go(&self.lobby, &attempts(&self.lobby));
        match (days_to_go, grade) {
            (0, _) => say!("practice-done"),
            (_, Grade::Clean) => say!("practice-once-more"),
            (_, Grade::Helped) => say!("practice-without-hint"),
            _ => say!("practice-comes-back"),
        }
    }

    fn briefing(&self) -> Text {
        let drill = &self.drill;
        let played = drill.variant.code_text(drill.mistake.guess);
        match drill.position.len() {
            0 => say!("practice-opening", played),
            _ => say!("practice-briefing", played),
        }
    }
}

impl Flow for Practice {
    fn scene(&self) -> Scene {
        let (variant, rows) = (&self.drill.variant, &self.drill.position);
        let title = say!(
            "practice-title",
            number = self.number,
            count = self.number + self.later.len()
        );
        let mut scene = Scene::new(title, variant, rows, Role::Practising, self.need());
        let Some(verdict) = &self.verdict else {
            scene.guesses_left = Some(scene.room.saturating_sub(rows.len()));
            scene.say(Topic::Briefing, [self.briefing()]);
            if let Some(miss) = &self.miss {
                scene.show_trial(miss.trial(rows));
                scene.say(
                    Topic::Turn,
                    [miss.critique.first().to_text().then(say!("one-more-try"))],
                );
            }
            self.lesson.show(&mut scene);
            return scene;
        };
        scene.show_trial(verdict.trial(rows));
        scene.replies.push(Reply {
            splits: verdict.splits.clone(),
            ..Reply::default()
        });
        let mut critique = verdict.critique.iter().cloned();
        scene.say(Topic::of(verdict.outcome()), critique.next());
        scene.say(
            Topic::Afterword,
            critique.chain([self.outlook(verdict.grade)]),
        );
        let has_next = !self.later.is_empty();
        scene.sequels.extend(has_next.then_some(FollowUp::Again));
        scene
    }

    fn act(&self, action: Action) -> Result<CodeBoard, Refusal> {
        let (next, drill) = (self.step(action)?, &self.drill);
        // The bookmark goes first: it is refused if another window has had help with the position.
        next.bookmark()?;
        if let Some(Verdict { grade, .. }) = next.verdict {
            let (player, now) = (self.lobby.player().clone(), self.lobby.now().timestamp());
            let variant = drill.variant.clone();
            let attempt = Attempt::new(
                player,
                now,
                Exercise::Practice,
                variant,
                drill.rows(),
                grade,
            );
            save_attempt(&self.lobby, &attempt)?;
        }
        Ok(CodeBoard::new(next))
    }

    fn help(&self) -> Vec<Text> {
        let judged = say!("practice-help");
        [
            vec![self.briefing(), judged],
            rules_text(&self.drill.variant),
        ]
        .concat()
    }

    fn link(&self) -> Link {
        Link::to(Kind::Practice).with_board(self.slot.key())
    }

    fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    fn slot(&self) -> &Slot {
        &self.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        let (variant, verdict) = (&self.drill.variant, self.verdict.as_ref());
        let drills = [&self.drill].into_iter().chain(&self.later);
        let drills: Vec<String> = drills.map(|drill| drill.link().to_string()).collect();
        let state = (self.lesson.added_to(Link::to(Kind::Practice), variant))
            .with("number", self.number)
            .with("drills", drills.join(" "))
            .with_code("miss", variant, self.miss.as_ref().map(|miss| miss.guess))
            .with_code("guess", variant, verdict.map(|verdict| verdict.guess))
            .with_ending(verdict.map_or(Outcome::Unfinished, Verdict::outcome));
        let retention = match self.has_had_help() || verdict.is_some() {
            true => Retention::Lasting,
            false => Retention::Passing,
        };
        (self.slot).bookmark(&self.lobby, GameKind::of(variant), retention, &state)
    }

    fn cost(&self, action: Action) -> Option<Text> {
        let is_free = self.drill.position.is_empty() || self.has_had_help();
        (action.is_a_question() && !is_free).then_some(cost::PRACTICE_HINT)
    }

    fn follow(&self, _: FollowUp, lobby: &Lobby) -> Option<CodeBoard> {
        Self::board(lobby, &self.later, self.number + 1)
    }
}
