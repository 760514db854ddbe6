//! The dialogue of a board of rows, whatever is played on it.

use mm_io::{Audience, Console, Echo, Line, Stop};
use mm_play::{Action, CodeBoard, Lobby, Need, Phase, Playable, Role, Scene, Sequel, Topic};
use mm_records::Outcome;

use super::board_help::{help, pointers};
use super::prompter::{Answer, Prompter, Typed};
use super::typed_rows::RowReader;
use crate::Failure;

pub(super) struct BoardDialogue<'a> {
    console: &'a Console,
    prompter: Prompter<'a>,
    lobby: &'a Lobby,
}

/// What a player may want in place of another game.
#[derive(Clone, Copy)]
enum Instead {
    Review,
    Practise,
}

fn messages(scene: &Scene, topics: &[Topic]) -> Vec<Line> {
    let wanted = scene
        .messages
        .iter()
        .filter(|message| topics.contains(&message.topic));
    wanted.map(mm_view::message).collect()
}

impl<'a> BoardDialogue<'a> {
    pub(super) fn new(console: &'a Console, lobby: &'a Lobby) -> Self {
        Self {
            console,
            prompter: Prompter(console),
            lobby,
        }
    }

    pub(super) fn run(&self, first: CodeBoard) -> Result<(), Failure> {
        let mut next = Some(first);
        while let Some(board) = next {
            next = self.ask_sequel(&self.play(board)?)?;
        }
        Ok(())
    }

    fn is_with_a_person(&self) -> bool {
        self.console.audience() == Audience::Person
    }

    /// The board that the player wants after `ended`, if any.
    fn ask_sequel(&self, ended: &CodeBoard) -> Result<Option<CodeBoard>, Stop> {
        let offers = |sequel: Sequel| ended.scene().sequels.contains(&sequel);
        if ended.scene().need == Need::Nothing(Outcome::Abandoned) {
            return Ok(None);
        }
        if offers(Sequel::NextGame) {
            return Ok(ended.follow(Sequel::NextGame));
        }
        if !offers(Sequel::Again) {
            if offers(Sequel::Review)
                && self.is_with_a_person()
                && self.prompter.confirm("Review this game?")?
                && let Some(practice) = self.show_review(ended)?
                && self.prompter.confirm("Practise where it went wrong?")?
            {
                return Ok(Some(practice));
            }
            return Ok(None);
        }
        let (question, mut practice) = (format!("{}?", ended.scene().again()), None);
        loop {
            let others = [
                offers(Sequel::Review).then_some(("review", Instead::Review)),
                practice.as_ref().map(|_| ("practise", Instead::Practise)),
            ];
            let others: Vec<_> = others.into_iter().flatten().collect();
            match self.prompter.go_on(&question, &others)? {
                Answer::No => return Ok(None),
                Answer::Yes => return Ok(ended.follow(Sequel::Again)),
                Answer::Other(Instead::Review) => practice = self.show_review(ended)?,
                Answer::Other(Instead::Practise) => return Ok(practice),
            }
        }
    }

    /// It gives the practice that the review calls for, if any.
    fn show_review(&self, ended: &CodeBoard) -> Result<Option<CodeBoard>, Stop> {
        let (lines, practice) = match ended.review() {
            Some(Ok(review)) => (
                mm_view::render(&review.report().blocks),
                ended.practice(&review),
            ),
            Some(Err(error)) => (vec![error.to_string().into()], None),
            None => return Ok(None),
        };
        self.prompter
            .paragraph(lines.into_iter().chain([Line::new()]))?;
        Ok(practice)
    }

    fn play(&self, mut board: CodeBoard) -> Result<CodeBoard, Failure> {
        self.introduce(&board)?;
        while board.phase() != Phase::Over {
            let Some(action) = self.ask_action(&board)? else {
                continue;
            };
            if let Some(next) = self.prompter.accept(self.lobby, board.perform(action))? {
                self.show_change(board.scene(), action, next.scene())?;
                board = next;
            }
        }
        let scene = board.scene();
        self.prompter
            .paragraph(messages(scene, &[Topic::Win, Topic::Ending]))?;
        (self.console).say_all(
            (scene.record.iter()).map(|ended| mm_view::summary(ended.id, &ended.record)),
        )?;
        self.prompter.paragraph(scene.on(Topic::Share))?;
        self.prompter.paragraph(scene.on(Topic::Afterword))?;
        self.prompter
            .paragraph(board.afterword().iter().map(mm_view::message))?;
        Ok(board)
    }

    fn introduce(&self, board: &CodeBoard) -> Result<(), Stop> {
        let scene = board.scene();
        for &count in board
            .opening_count()
            .iter()
            .filter(|_| self.is_with_a_person())
        {
            self.console.say(Line::new().strong(count))?;
            self.console.pause(CodeBoard::COUNTING_PACE);
        }
        let heading = Line::new()
            .strong(&scene.title)
            .plain(format!(": {}", scene.subtitle));
        self.prompter
            .paragraph([heading, mm_view::palette(&scene.variant)])?;
        self.console.say_all(scene.on(Topic::Briefing))?;
        self.console.say_all(pointers(scene))?;
        self.show_rows(scene)?;
        self.announce(scene)
    }

    fn show_rows(&self, scene: &Scene) -> Result<(), Stop> {
        self.prompter
            .paragraph(mm_view::rows(&scene.variant, &scene.rows))
    }

    fn show_change(&self, before: &Scene, action: Action, scene: &Scene) -> Result<(), Stop> {
        let has_grown = scene.rows.len() == before.rows.len() + 1;
        match action {
            Action::Hint | Action::List | Action::Why | Action::Grid => {
                self.console.say_all(scene.on(Topic::Reply).next_back())?;
                let grid = scene.grid.as_deref().unwrap_or_default();
                return (self.console).say_all(mm_view::possibilities(&scene.variant, grid));
            }
            _ if scene.rows == before.rows => {}
            // A person sees the whole board each turn; a transcript needs each row once.
            _ if has_grown && (action == Action::Think || !self.is_with_a_person()) => {
                self.console
                    .say_all(mm_view::rows(&scene.variant, &scene.rows).pop())?;
            }
            _ => self.show_rows(scene)?,
        }
        self.announce(scene)
    }

    /// Says what the player needs to know for the turn that begins.
    fn announce(&self, scene: &Scene) -> Result<(), Stop> {
        let (variant, notes) = (&scene.variant, messages(scene, &[Topic::Turn]));
        let left = Line::from(
            scene
                .countdown()
                .map(|left| left + "  ")
                .unwrap_or_default(),
        );
        let last = match scene.need {
            Need::Guess => Some(left.then(mm_view::pegs(variant))),
            Need::Feedback(guess) if scene.role != Role::Assisted => {
                Some(left.plain("My guess: ").then(mm_view::code(variant, guess)))
            }
            Need::Feedback(_) | Need::Mending => None,
            Need::Secret | Need::Thought | Need::Nothing(_) => return self.console.say_all(notes),
        };
        self.prompter.paragraph(notes.into_iter().chain(last))
    }

    /// The next action, or `None` if what was typed asks for none.
    fn ask_action(&self, board: &CodeBoard) -> Result<Option<Action>, Stop> {
        let scene = board.scene();
        let echo = match scene.need {
            Need::Thought => {
                self.console.pause(board.phase().pause());
                return Ok(Some(Action::Think));
            }
            Need::Secret => Echo::Hidden,
            _ => Echo::Shown,
        };
        match self
            .prompter
            .turn(&format!("{}: ", scene.prompt()), echo, &|| help(board))?
        {
            Typed::GiveUp => Ok(Some(Action::GiveUp)),
            Typed::Hint => Ok(Some(Action::Hint)),
            Typed::Board => self
                .show_rows(scene)
                .and_then(|()| self.announce(scene))
                .map(|()| None),
            Typed::Text(text) => RowReader::new(self.console, self.lobby, scene).read(&text),
        }
    }
}
