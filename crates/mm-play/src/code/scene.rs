//! A game as a [`CodeBoard`].

use mm_coach::OutOfTime;
use mm_config::{Countdown, PaletteKind};
use mm_core::Status;
use mm_records::{GameKind, Outcome, Page, Ranking, Seat};
use mm_words::{Text, say};

use super::words::{marks_explained, rules_text};
use crate::board::Flow;
use crate::saving::Slot;
use crate::tutor::{Drill, Practice};
use crate::{
    Action, Block, CodeBoard, CodeGame, FollowUp, GameReview, Link, Lobby, Maker, Message, Need,
    Refusal, Role, Scene, Topic, Turn, cost,
};

/// Whether the player has met the marks before.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Experience {
    FirstGame,
    Seasoned,
}

/// The records are read, to see whether this is the player's first game.
impl From<CodeGame> for CodeBoard {
    fn from(game: CodeGame) -> Self {
        let lobby = game.lobby();
        let own = lobby.own().games(GameKind::CODE_BREAKING);
        let page = Page::Newest {
            past: None,
            size: 1,
        };
        let experience = match lobby.store().select(&own, page) {
            Ok(records) if records.is_empty() => Experience::FirstGame,
            _ => Experience::Seasoned,
        };
        Self::new(CodeGame { experience, ..game })
    }
}

impl CodeGame {
    pub(super) fn role(&self) -> Role {
        match self.seat() {
            None => Role::Watching,
            Some(Seat::Maker) => Role::Scoring,
            Some(_) => Role::Guessing,
        }
    }

    fn describe_turn(&self, scene: &mut Scene) {
        let variant = self.variant();
        let secret = (scene.secret).map(|secret| {
            say!(
                "labelled",
                label = say!("secret"),
                text = variant.code_text(secret)
            )
        });
        let is_first_feedback = (self.experience, scene.role, scene.rows.len())
            == (Experience::FirstGame, Role::Guessing, 1);
        scene.say(
            Topic::Turn,
            is_first_feedback.then(|| marks_explained(variant)),
        );
        scene.say(Topic::Turn, secret);
        if let (Role::Guessing, Some(last)) = (scene.role, scene.rows.last())
            && let Some(row) = scene.earlier_row_of(last.guess, scene.rows.len() - 1)
        {
            let repeat = say!("same-guess", row);
            scene.say(Topic::Turn, [repeat]);
        }
        if let Turn::Mend(diagnosis) = self.turn() {
            scene.marked = diagnosis
                .suspects
                .iter()
                .map(|suspect| suspect.number)
                .collect();
            scene.say(Topic::Turn, diagnosis.lines(variant));
        } else if let Status::Open { guesses_left } = self.round.status() {
            scene.guesses_left = Some(guesses_left);
        }

        self.notes.lesson.show(scene);
    }

    fn describe_ending(&self, outcome: Outcome, scene: &mut Scene) {
        scene.say(Topic::of(outcome), self.conclusion_text());
        scene.say(Topic::Share, self.share_text());
        self.describe_overtime(scene);
        scene.record = self.final_record();
        scene
            .sequels
            .extend(self.daily().is_none().then_some(FollowUp::Again));
        scene
            .sequels
            .extend(scene.rows.first().map(|_| FollowUp::Review));
        // A daily code is not sent on, as its table would give it away.
        if self.role() == Role::Guessing
            && self.daily().is_none()
            && scene.secret.is_some()
            && !scene.rows.is_empty()
        {
            scene.sequels.push(FollowUp::Table);
        }
    }
}

impl Flow for CodeGame {
    fn scene(&self) -> Scene {
        if let Some(scene) = self.overtime_scene() {
            return scene;
        }
        let need = match self.turn() {
            Turn::Hide => Need::Secret,
            Turn::Guess => Need::Guess,
            Turn::Think => Need::Thought,
            Turn::Answer(guess) => Need::Feedback(guess),
            Turn::Mend(_) => Need::Mending,
            Turn::Over(outcome) => Need::Nothing(outcome),
        };
        let mut scene = Scene::new(
            self.title_text(),
            self.variant(),
            self.round.rows(),
            self.role(),
            need,
        );
        scene.secret = self.shown_secret();
        scene.guesser = Some(say!("whoever-guesses"));
        scene.say(Topic::Turn, self.fallback());
        scene.can_undo_ending = self.can_undo_ending();
        match (&self.in_match, need) {
            (Some(game), _) => self.describe_match(game, &mut scene),
            (None, Need::Nothing(outcome)) => self.describe_ending(outcome, &mut scene),
            (None, _) => scene.say(Topic::Briefing, self.briefing_text()),
        }
        if !matches!(need, Need::Nothing(_)) {
            self.describe_turn(&mut scene);
        }
        scene
    }

    fn act(&self, action: Action) -> Result<CodeBoard, Refusal> {
        CodeGame::act(self, action).map(CodeBoard::new)
    }

    fn help(&self) -> Vec<Text> {
        rules_text(self.variant())
    }

    fn link(&self) -> Link {
        CodeGame::link(self)
    }

    fn link_to_table(&self) -> Option<Link> {
        self.link_to_challenge()
    }

    fn lobby(&self) -> &Lobby {
        CodeGame::lobby(self)
    }

    fn slot(&self) -> &Slot {
        &self.ledger.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        CodeGame::bookmark(self)
    }

    fn cost(&self, action: Action) -> Option<Text> {
        CodeGame::cost(self, action)
    }

    fn price_of_help(&self) -> Option<Text> {
        (self.ranking == Ranking::Ranked && self.outcome() == Outcome::Unfinished)
            .then_some(cost::RANKED_HINT)
    }

    fn opening_count(&self) -> &'static [&'static str] {
        let is_wanted = self.lobby().settings().countdown() == Countdown::On
            && self.variant().palette().kind() == PaletteKind::Digits
            && self.setup.maker == Maker::Random
            && self.round.rows().is_empty();
        if is_wanted {
            &["3...", "2...", "1..."]
        } else {
            &[]
        }
    }

    fn afterword(&self) -> Vec<Message> {
        let afterword = Topic::Afterword.messages(self.daily_standing()).collect();
        self.lobby().judge_in_background();
        afterword
    }

    fn standing(&self) -> Vec<Block> {
        let won_in = (self.outcome() == Outcome::Won).then_some(self.round.rows().len());
        let figures = self.statistics().filter(|_| self.in_match.is_none());
        figures.map_or_else(Vec::new, |figures| {
            Block::standing(&figures, won_in, self.daily().is_some())
        })
    }

    fn review(&self) -> Option<Result<GameReview, OutOfTime>> {
        Some(CodeGame::review(self).map(|review| GameReview {
            variant: self.variant().clone(),
            secret: self.shown_secret(),
            seat: self.seat(),
            review,
            is_shared: false,
        }))
    }

    fn practice(&self, game: &GameReview, lobby: &Lobby) -> Option<CodeBoard> {
        let drills = Drill::all_of(&game.variant, &game.review, self.ledger.started);
        (self.role() == Role::Guessing).then(|| Practice::board(lobby, &drills, 1))?
    }

    fn follow(&self, follow_up: FollowUp, lobby: &Lobby) -> Option<CodeBoard> {
        match follow_up {
            FollowUp::Again => self.again_in(lobby).map(CodeBoard::from),
            FollowUp::NextGame => self.next_of_match().map(CodeBoard::from),
            FollowUp::Rematch => self.rematch().map(CodeBoard::from),
            FollowUp::Review | FollowUp::Table => None,
        }
    }
}
