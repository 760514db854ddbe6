//! A game as a [`Flow`], and its scene while it is in play.

use mm_coach::Basis;
use mm_config::{Countdown, PaletteKind};
use mm_core::Status;
use mm_link::Link;
use mm_records::{Ranking, Seat};
use mm_rows::{
    form_link, marks_explained, offer_to_guesser, offer_to_scorer, rows_scene, spare_peg_explained,
};
use mm_screen::{
    Action, Command, CommandEntry, Item, Message, PlayerEnters, Recap, RowsView, Scene, Topic, Turn,
};
use mm_session::{Flow, Play, Refusal, Slot};
use mm_words::{Text, say};

use super::CodeGame;
use crate::seats::Maker;

/// The menu's entry whose form sets up a game.
pub const CUSTOM_GAME: Item = Item("custom-game");
/// The menu's entry whose form chooses a day's code.
pub const CALENDAR: Item = Item("calendar");

impl CodeGame {
    /// `Mastermind`, or `Mastermind, daily code of 2026-12-25`.
    pub(super) fn title(&self) -> Text {
        let date = self.setup.source.daily().map(|date| date.to_string());
        let daily = date.map(|date| say!("daily-code-of", date));
        Text::join([Some(self.variant().terms().title()), daily], ", ")
    }

    /// The board and this turn's messages and commands, with no briefing and no ending. A match
    /// or a duel adds its own.
    pub fn bare_scene(&self) -> Scene<RowsView> {
        let mut scene = rows_scene(self.title(), self.variant(), self.round.rows(), self.turn);
        scene.view.secret = self.shown_secret();
        scene.view.guesser = Some(say!("whoever-guesses"));
        scene.view.guess_label = Some(say!("my-guess"));
        scene.is_watched = self.seat().is_none();
        if self.seat() == Some(Seat::Maker) {
            scene.view.enters = PlayerEnters::Marks;
        }
        scene.say(Topic::Turn, self.stand_in_remark());
        if self.turn.is_over() {
            scene.offer(self.can_undo_ending().then_some(Command::Undo));
        } else {
            self.describe_turn(&mut scene);
            self.offer_commands(&mut scene);
        }
        scene
    }

    fn describe_turn(&self, scene: &mut Scene<RowsView>) {
        let (variant, rows) = (self.variant(), self.round.rows());
        let is_guessing = self.seat() == Some(Seat::Breaker);
        if is_guessing && self.is_first_game && rows.len() == 1 {
            scene.say(Topic::Turn, [marks_explained(variant)]);
        }
        if let Some(secret) = scene.view.secret {
            let (label, text) = (say!("secret"), variant.code_text(secret));
            scene.say(Topic::Turn, [say!("labelled", label, text)]);
        }
        match rows.last() {
            _ if self.turn != Turn::Guess => {}
            None => scene.instruction = Some(say!("pick-for-each-place", kind = variant.kind())),
            Some(last) => {
                let earlier = scene.view.earlier_row_of(last.guess, rows.len() - 1);
                scene.say(Topic::Turn, earlier.map(|row| say!("same-guess", row)));
                scene.say(Topic::Turn, spare_peg_explained(variant, rows));
            }
        }
        if let Some(diagnosis) = &self.notes.diagnosis {
            scene.view.suspects = diagnosis.suspects.iter().map(|it| it.number).collect();
            scene.say(Topic::Turn, diagnosis.lines(variant));
        } else if let Status::Open { guesses_left } = self.round.status() {
            scene.view.guesses_left = Some(guesses_left);
        }
        self.notes.help.show(&mut scene.view);
        let is_counted_in = self.context().settings().countdown() == Countdown::On
            && variant.kind() == PaletteKind::Digits
            && self.setup.maker == Maker::Random;
        if is_counted_in && rows.is_empty() {
            scene.opening_count = &["3...", "2...", "1..."];
        }
    }

    fn offer_commands(&self, scene: &mut Scene<RowsView>) {
        match (self.seat(), self.turn) {
            (None, _) => return,
            (_, Turn::Hide) => {}
            (Some(Seat::Maker), _) => offer_to_scorer(scene),
            _ => offer_to_guesser(scene, say!("hint-about-game"), |it| self.cost(it)),
        }
        let cost = match self.round.rows() {
            [] => say!("cost-unplayed-game"),
            _ => say!("cost-game"),
        };
        scene.offer([CommandEntry::from(Command::GiveUp).costing(Some(cost))]);
        scene.price_of_help = (self.ranking == Ranking::Ranked).then_some(say!("cost-ranked-hint"));
    }

    /// What `question` would cost a guesser now, if anything.
    fn cost(&self, question: Action) -> Option<Text> {
        let is_counted = match (question, self.notes.help.hints()) {
            (Action::Hint, given @ 1..) => given == 1,
            _ => !self.round.rows().is_empty() && !self.notes.help.has_helped(),
        };
        is_counted.then_some(match self.ranking {
            Ranking::Ranked => say!("cost-ranked-hint"),
            Ranking::Unranked => say!("cost-hint"),
        })
    }

    /// What the player should know before the first move, if anything.
    fn briefing(&self) -> Option<Text> {
        let (maker, breaker) = (self.setup.maker, self.setup.breaker.name_in(self.context()));
        let is_a_daily_again =
            self.setup.source.daily().is_some() && self.ranking == Ranking::Unranked;
        Some(match (self.seat(), maker) {
            (Some(Seat::Maker), _) => say!("briefing-scoring", breaker),
            (None, _) => say!("briefing-watching", breaker, maker),
            (_, Maker::Devious) => say!("briefing-devious"),
            (_, Maker::Human) => say!("briefing-two-people"),
            _ if is_a_daily_again => say!("briefing-daily-practice"),
            _ => return None,
        })
    }

    /// Says so if the computer's last guess was not that of its own strategy.
    fn stand_in_remark(&self) -> Option<Text> {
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
}

impl Flow for CodeGame {
    fn scene(&self) -> Scene {
        let mut scene = match self.overtime.is_open {
            true => self.overtime_scene(),
            false => self.bare_scene(),
        };
        match self.turn {
            _ if self.overtime.is_open => {}
            Turn::Over(outcome) => self.describe_ending(outcome, &mut scene),
            _ => scene.say(Topic::Briefing, self.briefing()),
        }
        // The head of a screen has no room for the whole title.
        if let Some(date) = self
            .setup
            .source
            .daily()
            .filter(|_| self.context().is_on_a_screen())
        {
            (scene.title, scene.caption) = (
                say!("daily-code"),
                Text::join([Text::verbatim(date), scene.caption], " · "),
            );
        }
        let is_daily = self.setup.source.daily().is_some();
        let form = if is_daily { CALENDAR } else { CUSTOM_GAME };
        scene.change = (!self.overtime.is_open).then(|| form_link(form, self.variant().kind()));

        scene.erased()
    }

    fn act(&self, action: Action) -> Result<Play, Refusal> {
        CodeGame::act(self, action).map(Play::new)
    }

    fn slot(&self) -> &Slot {
        &self.log.slot
    }

    fn bookmark(&self) -> Result<(), Refusal> {
        self.save_bookmark()
    }

    fn link(&self) -> Link {
        self.address()
    }

    fn next(&self, _: Command) -> Option<Play> {
        self.again().map(Play::from)
    }

    fn afterword(&self) -> Vec<Message> {
        let result = Topic::Share.messages(self.daily_result().unwrap_or_default());
        let afterword = result
            .chain(Topic::Afterword.messages(self.daily_standing()))
            .collect();
        self.context().judge_in_background();
        afterword
    }

    fn recap(&self) -> Recap {
        self.build_recap()
    }

    fn ponder(&self) {
        if self.seat() == Some(Seat::Breaker) && !self.turn.is_over() {
            (self.context().coach()).ponder(self.round.rules(), self.round.rows());
        }
    }
}
