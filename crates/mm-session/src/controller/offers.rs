//! What the player can do now, and what they are asked.

use mm_config::PlayerName;
use mm_screen::{Command, CommandEntry, Diagram, HelpStep, RowsView, Scene, Topic, Turn};
use mm_tictactoe::{Board, Square, refusal_text};
use mm_words::{Text, ToText, say};

use super::{Controller, Stage};
use crate::editor::{RowEditor, Tool};

/// Something that the player must answer before play goes on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    /// The question itself.
    pub title: Text,
    /// What follows from a yes.
    pub detail: Text,
    /// The command that says yes.
    pub yes: Command,
    /// The commands that answer it, the safe one first. No other input is taken.
    pub answers: Vec<CommandEntry>,
}

/// The scene's commands at a board of rows, among those of the editor.
fn while_editing(scene: &Scene, board: &RowsView, editor: &RowEditor) -> Vec<CommandEntry> {
    let (tool, row) = (editor.tool(board), editor.focus(board));
    let submit = CommandEntry::from(Command::Submit).named(match tool {
        _ if row != board.next_row() => say!("change-row", row),
        Tool::Marking => say!("answer"),
        Tool::Draft if board.turn == Turn::Hide => say!("hide"),
        Tool::Draft => say!("guess"),
    });
    let undo = scene.entry(Command::Undo).filter(|_| tool == Tool::Marking);
    let mut entries = vec![submit, undo.cloned().unwrap_or(Command::Erase.into())];
    let applies = |entry: &&CommandEntry| match entry.command {
        Command::Undo => false,
        Command::Hold | Command::CrossOff => tool == Tool::Draft && !editor.can_be_cancelled(),
        _ => true,
    };
    entries.extend(scene.commands.iter().filter(applies).cloned());
    entries.extend(editor.commands(board).iter().map(|&it| it.into()));
    entries
}

/// `hint` as the one Help of a screen, at the cost of its next step.
fn help(scene: &Scene, hint: CommandEntry) -> CommandEntry {
    let cost = scene
        .entry(scene.next_help().command())
        .unwrap_or(&hint)
        .cost
        .clone();
    let about = scene
        .entry(Command::Why)
        .map_or(hint.about.clone(), |_| say!("board-help-about"));
    hint.named(say!("board-help"))
        .described(about)
        .costing(cost)
}

impl Controller {
    /// The commands on offer, the main one first.
    pub fn commands(&self) -> Vec<CommandEntry> {
        let scene = self.scene();
        let mut entries = match scene.rows() {
            _ if matches!(self.stage, Stage::Leaving | Stage::Halted) => Vec::new(),
            Some(board) if scene.is_in_play() => while_editing(scene, board, &self.editor),
            _ => scene.commands.clone(),
        };
        if self.play.context().is_on_a_screen() {
            (entries
                .iter_mut()
                .filter(|entry| entry.command == Command::Hint))
            .for_each(|hint| *hint = help(scene, hint.clone()));
        }
        if !entries.is_empty() {
            entries.extend(self.recap.iter().flat_map(|recap| recap.commands.clone()));
        }
        entries.sort_by_key(|entry| entry.command == Command::GiveUp);
        entries.push(Command::Leave.into());

        entries
    }

    /// The entry of `command`, if that is on offer.
    pub fn entry(&self, command: Command) -> Option<CommandEntry> {
        (self.commands().into_iter()).find(|entry| entry.command == command)
    }

    /// The question that the player must answer first, if there is one.
    pub fn question(&self) -> Option<Question> {
        let (scene, stay) = (self.scene(), CommandEntry::from(Command::Stay));
        let give_up = scene.entry(Command::GiveUp).cloned();
        let (title, detail, yes, answers) = match self.stage {
            Stage::HandingOver => {
                let title = say!("hand-over", guesser = scene.rows()?.guesser);

                // A guess may be typed ahead of the page, so its Enter must still mean Submit.
                let ready = vec![CommandEntry::from(Command::Submit).named(say!("ready"))];
                (title, say!("hand-over-about"), Command::Submit, ready)
            }
            Stage::AskingToGiveUp => {
                let yes = give_up?.named(say!("yes-give-up"));
                let (title, detail) = (say!("give-up-question"), yes.cost.to_text());
                (title, detail, Command::GiveUp, vec![stay, yes])
            }
            Stage::AskingToLeave => {
                let detail = say!("leave-game");
                let yes = CommandEntry::from(Command::Leave).named(say!("yes-leave"));
                let answers = [stay, yes].into_iter().chain(give_up).collect();
                (say!("leave-question"), detail, Command::Leave, answers)
            }
            _ => return None,
        };
        Some(Question {
            title,
            detail,
            yes,
            answers,
        })
    }

    /// What the player is to do next on a screen, where that is not plain from the last move.
    pub fn instruction(&self) -> Option<Text> {
        let scene = Some(self.scene()).filter(|scene| scene.turn().is_a_persons())?;
        let under_way = (scene.rows()).and_then(|board| self.editor.instruction(board));
        let foul = self
            .aimed_foul()
            .filter(|_| self.notice.is_none())
            .and_then(|(board, aim)| refusal_text(board, aim));
        foul.or(under_way).or(scene.instruction.clone())
    }

    /// The position of a grid and the aim, if that is a forbidden point.
    fn aimed_foul(&self) -> Option<(Board, Square)> {
        let diagram = &self
            .scene()
            .grid()
            .filter(|grid| grid.turn == Turn::Place)?
            .diagram;
        self.aim
            .filter(|&aim| diagram.forbidden.contains(aim))
            .map(|aim| (diagram.board, aim))
    }

    /// `diagram` as it is to be drawn: an aim at a forbidden point lights the stones that forbid it.
    pub fn with_aim(&self, diagram: &Diagram) -> Diagram {
        let foul = self.aimed_foul().and_then(|(board, aim)| board.foul(aim));
        Diagram {
            lit: foul.map_or(diagram.lit, |foul| foul.stones),
            ..diagram.clone()
        }
    }

    /// Whose board it is, unless two sides share it and each has their name on it.
    pub fn owner(&self) -> Option<&PlayerName> {
        let is_shared = (self.scene().rows()).is_some_and(|board| {
            !board.scores.is_empty() || board.rivals.is_some() || board.turn == Turn::Hide
        });
        (!is_shared).then(|| self.play.context().player())
    }

    /// The lines of any result that the player can pass on to others.
    pub fn result_to_share(&self) -> Vec<Text> {
        let afterword = self.recap.iter().flat_map(|recap| &recap.afterword);
        let all = self.scene().messages.iter().chain(afterword);
        all.filter(|it| it.topic == Topic::Share)
            .map(|it| it.text.clone())
            .collect()
    }

    /// What a hint would cost now, to be shown before the first of a turn is taken.
    pub fn price_of_a_hint(&self) -> Option<Text> {
        let is_first = self
            .scene()
            .rows()
            .is_none_or(|board| board.replies.is_empty());
        self.entry(Command::Hint)?.cost.filter(|_| is_first)
    }

    /// What Help gives next and at what cost, to be shown under what it has just given.
    pub fn what_help_gives_next(&self) -> Option<Text> {
        let (help, board) = (self.entry(Command::Hint)?, self.scene().rows()?);
        self.scene()
            .entry(Command::Why)
            .filter(|_| board.next_help != HelpStep::Nothing)?;
        let step = match board
            .replies
            .last()
            .filter(|it| !it.lines.is_empty() && it.lines_left > 0)
        {
            Some(reply) => say!(
                "step-line",
                number = reply.lines.len() + 1,
                lines = reply.lines.len() + reply.lines_left
            ),
            None => board.next_help.to_text(),
        };
        Some(say!("help-gives-next", step).then(help.cost))
    }
}
