//! What the player can do now, and what they are asked.

use super::{Command, CommandEntry, Controller, Play, Question, Stage};
use crate::editor::DraftPurpose;
use crate::{Action, FollowUp, Item, Need, Phase, Playable, Role, RowEditor, Scene, Tool};
use mm_words::{Text, say};

const QUESTIONS: [Command; 4] = [Command::Hint, Command::Why, Command::Grid, Command::List];

fn in_play(scene: &Scene, editor: &RowEditor) -> Vec<Command> {
    use Command::{Cancel, ChangePegs, CrossOff, Erase, Hold, OwnGuess, Undo};
    let is_assisted = scene.role == Role::Assisted;
    let (take_back, others): (_, &[Command]) = match (editor.tool(scene), editor.purpose()) {
        _ if scene.need == Need::Secret => (Erase, &[Command::Peek]),
        _ if scene.role == Role::Learning => (Erase, &[]),
        _ if scene.role == Role::Overtime => (Erase, &[Command::ShowSecret, Hold, CrossOff]),
        (Tool::Draft, Some(_)) => (Erase, &[Cancel]),
        (Tool::Draft, None) => (Erase, &[Hold, CrossOff]),
        (Tool::Marking, _) if !is_assisted => (Undo, &[]),
        (Tool::Marking, _) if editor.marking().row().is_some() => (Undo, &[OwnGuess, ChangePegs]),
        (Tool::Marking, _) => (Undo, &[OwnGuess]),
    };
    let is_asked = |it: &Command| {
        it.action()
            .is_some_and(|it| scene.questions().contains(&it))
    };
    let check = scene.takes_checks().then_some(Command::Check);
    let questions: Vec<Command> = check
        .into_iter()
        .chain(QUESTIONS.into_iter().filter(is_asked))
        .collect();
    [&[Command::Submit, take_back], &questions[..], others].concat()
}

fn submit_name(scene: &Scene, editor: &RowEditor) -> Text {
    match (editor.focus(scene), editor.tool(scene)) {
        (row, _) if row != scene.next_row() => say!("change-row", row),
        (_, Tool::Marking) => say!("answer"),
        _ if scene.need == Need::Secret => say!("hide"),
        _ => say!("guess"),
    }
}

impl Controller {
    /// The commands on offer, the main one first.
    pub fn commands(&self) -> Vec<CommandEntry> {
        let give_up = self.play.can_be_given_up().then_some(Command::GiveUp);
        let mut commands = match (self.stage, self.play.phase(), &self.play) {
            (Stage::Leaving | Stage::Stuck | Stage::Overtaken, ..) => {
                return self.entries([Command::Leave]);
            }
            (_, Phase::ComputerWatched, _) => Vec::new(),
            (_, Phase::Over, Play::Rows(board, _)) => self.after_the_end(board.scene()),

            (_, _, Play::Rows(board, editor)) => in_play(board.scene(), editor),
            (_, _, Play::TicTacToe(game)) => self.commands_of(game),
        };
        commands.extend(give_up.into_iter().chain([Command::Leave]));
        self.entries(commands)
    }

    /// The entry of `command`, if that is on offer.
    pub fn entry(&self, command: Command) -> Option<CommandEntry> {
        (self.commands().into_iter()).find(|entry| entry.command == command)
    }

    fn after_the_end(&self, scene: &Scene) -> Vec<Command> {
        let follow_ups = scene.sequels.iter().map(|follow_up| match follow_up {
            FollowUp::Again => Command::Again,
            FollowUp::Review => Command::Review,
            FollowUp::NextGame => Command::NextGame,
            FollowUp::Rematch => Command::Rematch,
            FollowUp::Table => Command::Table,
        });
        let practice = self
            .recap
            .as_ref()
            .and_then(|recap| recap.practice.as_ref());
        (follow_ups.chain(practice.map(|_| Command::Practise)))
            .chain(scene.can_undo_ending.then_some(Command::Undo))
            .collect()
    }

    fn entries(&self, commands: impl IntoIterator<Item = Command>) -> Vec<CommandEntry> {
        let entry = |command: Command| CommandEntry {
            command,
            name: self.name(command),
            about: self.about(command),
            cost: match command {
                // Checking any row costs what any other question does.
                Command::Check => self.play.cost(Action::Why),
                Command::ShowSecret => None,
                _ => command.action().and_then(|action| self.play.cost(action)),
            },
        };
        commands.into_iter().map(entry).collect()
    }

    fn name(&self, command: Command) -> Text {
        let name = match (command, &self.play) {
            (Command::Submit, Play::Rows(board, editor)) => {
                return submit_name(board.scene(), editor);
            }
            (Command::Again, Play::Rows(board, _)) => board.scene().again_text(),
            (Command::Submit | Command::Again, _) => say!("play-again"),
            (Command::Erase, _) => say!("erase"),
            (Command::Hold, _) => say!("hold"),
            (Command::CrossOff, _) => say!("cross-off"),
            (Command::OwnGuess, _) => say!("own-guess"),
            (Command::ChangePegs, _) => say!("change-pegs"),
            (Command::Cancel, _) => say!("cancel"),
            (Command::Undo, Play::TicTacToe(_)) => say!("undo-move"),
            (Command::Earlier, _) => say!("earlier-move"),
            (Command::Later, _) => say!("later-move"),
            (Command::Undo, _) => say!("undo"),
            (Command::Hint, _) => say!("hint"),
            (Command::Check, _) => say!("check"),
            (Command::Why, _) => say!("why"),
            (Command::Grid, _) => say!("grid"),
            (Command::List, _) => say!("list"),
            (Command::GiveUp, _) => say!("give-up"),
            (Command::Leave, _) => say!("leave"),
            (Command::Stay, _) => say!("play-on"),
            (Command::SwapSides, _) => say!("swap-sides"),
            (Command::NextGame, Play::Rows(board, _)) if board.scene().role == Role::Learning => {
                say!("next")
            }
            (Command::NextGame, _) => say!("next-game"),
            (Command::Rematch, Play::Rows(board, _)) if let Some(name) = &board.scene().again => {
                name.clone()
            }
            (Command::Table, Play::Rows(board, _)) if board.scene().is_with_a_friend => {
                say!("results")
            }
            (Command::Table, _) => say!("challenge"),
            (Command::Rematch, _) => say!("rematch"),
            (Command::Peek, _) => say!("peek"),
            (Command::ShowSecret, _) => say!("show-secret"),
            (Command::Review, _) => say!("review"),
            (Command::Practise, _) => say!("practise"),
        };
        let starts_a_board = matches!(command, Command::Again | Command::SwapSides);
        match starts_a_board && self.player != *self.play.lobby().player() {
            true => say!("command-as", name, player = self.player),
            false => name,
        }
    }

    fn about(&self, command: Command) -> Text {
        let role = match &self.play {
            Play::Rows(board, _) => Some(board.scene().role),
            Play::TicTacToe(_) => None,
        };
        match (command, role) {
            (Command::Hint, None) => say!("hint-about-tictactoe"),
            (Command::Hint, Some(Role::Solving)) => say!("hint-about-puzzle"),
            (Command::Hint, Some(Role::Guessing)) => {
                say!("hint-about-game")
            }
            (Command::Hint, Some(Role::Learning)) => say!("hint-about-lesson"),
            (Command::Hint, _) => say!("hint-about"),
            (Command::Check, _) => say!("check-about"),
            (Command::Why, _) => say!("why-about"),
            (Command::Grid, _) => say!("grid-about"),
            (Command::List, _) => say!("list-about"),
            (Command::Undo, None) => say!("undo-about-tictactoe"),
            (Command::Undo, _) => say!("undo-about"),
            (Command::Hold, _) => say!("hold-about"),
            (Command::CrossOff, _) => {
                say!("cross-off-about")
            }
            (Command::OwnGuess, _) => say!("own-guess-about"),
            (Command::ChangePegs, _) => say!("change-pegs-about"),
            (Command::GiveUp, _) => say!("give-up-about"),
            _ => Text::NOTHING,
        }
    }

    /// The question that the player must answer first, if there is one.
    pub fn question(&self) -> Option<Question> {
        if let (Stage::HandingOver, Play::Rows(board, _)) = (self.stage, &self.play) {
            let mut answers = self.entries([Command::Stay]);
            answers[0].name = say!("ready");
            return Some(Question {
                title: say!("hand-over", guesser = board.scene().guesser),
                detail: say!("hand-over-about"),
                yes: Command::Stay,
                answers,
            });
        }
        let (title, yes, yes_name) = match self.stage {
            Stage::AskingToGiveUp => (
                say!("give-up-question"),
                Command::GiveUp,
                say!("yes-give-up"),
            ),
            Stage::AskingToLeave => (say!("leave-question"), Command::Leave, say!("yes-leave")),
            _ => return None,
        };
        let detail = match &self.play {
            play if yes == Command::GiveUp => play.cost(Action::GiveUp).unwrap_or_default(),
            Play::Rows(board, _) if board.scene().role == Role::Assisted => {
                say!("leave-assistant")
            }
            Play::Rows(board, _) if !board.can_be_resumed() => {
                say!("leave-puzzle")
            }
            _ => say!("leave-game"),
        };
        let give_up =
            (yes == Command::Leave && self.play.can_be_given_up()).then_some(Command::GiveUp);
        let mut answers = self.entries([Command::Stay, yes].into_iter().chain(give_up));
        answers[1].name = yes_name;
        Some(Question {
            title,
            detail,
            yes,
            answers,
        })
    }

    /// What the player is to do next on a screen, where that is not plain from the last move.
    pub fn instruction(&self) -> Option<Text> {
        let (scene, editor) = match &self.play {
            Play::Rows(board, editor) => (board.scene(), editor),
            Play::TicTacToe(game) => return game.instruction(),
        };
        let (kind, terms) = (scene.variant.kind(), scene.variant.terms());
        let row = editor.focus(scene);
        Some(match (scene.need, editor.purpose()) {
            (Need::Nothing(_) | Need::Thought, _) => return None,
            _ if scene.role == Role::Learning => return None,
            (Need::Secret, _) => say!("set-out-secret", maker = scene.maker_text()),
            _ if editor.draft().is_crossing() => {
                say!("pick-to-cross-off", kind)
            }
            (_, Some(DraftPurpose::OwnGuess)) => say!("set-out-own-guess"),
            (_, Some(DraftPurpose::Row(_))) => {
                say!("set-out-row", row)
            }
            _ if row != scene.next_row() => {
                say!(
                    "give-true-counts",
                    row,
                    terms,
                    scoring = scene.variant.rules().scoring()
                )
            }
            (Need::Feedback(_), _) => say!("question", text = scene.prompt_text()),
            _ if scene.rows.is_empty() && scene.role == Role::Guessing => {
                say!("pick-for-each-place", kind)
            }
            _ => return None,
        })
    }

    /// The form in which the rules or the opponent of this kind of board are changed, if there is one.
    pub fn sheet(&self) -> Option<Item> {
        let Play::Rows(board, _) = &self.play else {
            return Some(Item::TicTacToe);
        };
        match board.scene().role {
            _ if self.play.link().is_daily() => Some(Item::Calendar),
            _ if !board.scene().scores.is_empty() || board.scene().is_with_a_friend => None,
            Role::Solving => Some(Item::OwnPuzzle),
            Role::Learning => Some(Item::Lessons),
            Role::Guessing | Role::Scoring | Role::Watching => Some(Item::Custom),
            _ => None,
        }
    }

    /// What a hint would cost now, to be shown before one is taken.
    pub fn price_of_a_hint(&self) -> Option<Text> {
        self.entry(Command::Hint)?.cost
    }
}
