//! A board of rows, whatever is played on it.

mod board;
mod dock;
mod shield;
mod talk;

use maud::html;
use mm_screen::{Rivals, RowsView, Scene};
use mm_session::{Controller, RowEditor, Tool};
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
            (key("#"), say!("help-grid")),
        ],
        Tool::Marking => vec![
            (say!("tap-or-type"), say!("help-counts")),
            (key("="), say!("help-all-right")),
            (key("Enter"), say!("help-answer")),
            (key("Backspace"), say!("help-clear")),
            (key("+ *"), say!("help-own-guess")),
            (key("L"), say!("help-list")),
            (key("! #"), say!("help-questions")),
        ],
    }
}

/// All that is drawn of a board of rows.
pub(super) struct RowsPage<'a> {
    language: Language,
    controller: &'a Controller,
    scene: &'a Scene,
    board: &'a RowsView,
    editor: &'a RowEditor,
    /// What the player has in hand, if they have anything to do.
    tool: Option<Tool>,
}

impl<'a> RowsPage<'a> {
    pub(super) fn new(language: Language, controller: &'a Controller, board: &'a RowsView) -> Self {
        let (scene, editor) = (controller.scene(), controller.editor());
        let tool = (scene.is_in_play() && !controller.is_halted()).then(|| editor.tool(board));
        Self {
            language,
            controller,
            scene,
            board,
            editor,
            tool,
        }
    }

    pub(super) fn parts(&self) -> Parts {
        Parts {
            stage: html! {
                (board::board(self))
                @if let Some(rival) = self.board.rivals.as_ref().map(Rivals::other) { .rival tabindex="0" role="group" aria-label=(self.language.write(&rival.title)) { (exhibits::game(self.language, rival)) } }
            },
            talk: talk::talk(self),
            dock: dock::dock(self),
            rules: html! { (help::example(self.language, &self.board.variant)) (help::paragraphs(self.language, &self.scene.rules)) },
            keys: keys(self.editor.tool(self.board)),
        }
    }
}
