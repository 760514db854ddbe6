//! A board of rows, whatever is played on it.

mod dock;
mod rows;
mod shield;
mod talk;

use maud::html;
use mm_play::{CodeBoard, Controller, Phase, Playable, Rivals, RowEditor, Scene, Tool, Topic};
use mm_words::{Language, Text, say};

use super::controls::Parts;
use super::{exhibits, help};

/// Each key or gesture of `tool`, and what it does.
fn keys(tool: Tool) -> Vec<(Text, Text)> {
    let key = Text::verbatim;
    match tool {
        Tool::Draft => vec![
            (say!("tap-or-type"), say!("help-place")),
            (say!("drag"), say!("help-drag")),
            (key("Enter"), say!("help-enter")),
            (key("Backspace"), say!("help-erase")),
            (key("← → ↑ ↓"), say!("help-arrows")),
            (key("Space"), say!("help-hold")),
            (key("-"), say!("help-cross-off")),
            (key("="), say!("help-copy")),
            (key("/"), say!("help-check")),
            (key("!"), say!("help-hint")),
            (key(">"), say!("help-why")),
            (key("#"), say!("help-grid")),
        ],
        Tool::Marking => vec![
            (say!("tap-or-type"), say!("help-counts")),
            (key("="), say!("help-all-right")),
            (key("Enter"), say!("help-answer")),
            (key("Backspace"), say!("help-clear")),
            (key("+ *"), say!("help-own-guess")),
            (key("L"), say!("help-list")),
            (key("! > #"), say!("help-questions")),
        ],
    }
}

/// All that is drawn of a board of rows.
pub(super) struct Board<'a> {
    language: Language,
    controller: &'a Controller,
    board: &'a CodeBoard,
    scene: &'a Scene,
    editor: &'a RowEditor,
    /// What the player has in hand, if they have anything to do.
    tool: Option<Tool>,
}

impl<'a> Board<'a> {
    pub(super) fn new(
        language: Language,
        controller: &'a Controller,
        board: &'a CodeBoard,
        editor: &'a RowEditor,
    ) -> Self {
        let is_playing = !matches!(board.phase(), Phase::Over | Phase::ComputerWatched);
        Self {
            language,
            controller,
            board,
            scene: board.scene(),
            editor,
            tool: (is_playing && !controller.is_halted()).then(|| editor.tool(board.scene())),
        }
    }

    pub(super) fn parts(&self) -> Parts {
        Parts {
            title: self.scene.title_text.clone(),
            subtitle: self.scene.caption(),
            stage: html! {
                (rows::board(self))
                @if let Some(rival) = self.scene.rivals.as_ref().map(Rivals::other) { .rival tabindex="0" role="group" aria-label=(self.language.write(&rival.title)) { (exhibits::game(self.language, rival)) } }
            },
            talk: talk::talk(self),
            dock: dock::dock(self),
            rules: html! { (help::example(self.language, &self.scene.variant)) (help::paragraphs(self.language, &self.board.help_text())) },
            keys: keys(self.editor.tool(self.scene)),
            is_won: self.scene.said(Topic::Win).next().is_some(),
        }
    }
}
