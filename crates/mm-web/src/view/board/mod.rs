//! A board of rows, whatever is played on it.

mod dock;
mod rows;
mod talk;

use mm_play::{Phase, Playable, Role, Tool, Topic};

use super::table::Parts;
use crate::table::CodePlay;

const DRAFT_KEYS: &[(&str, &str)] = &[
    ("Tap or type", "Put a peg in the marked hole."),
    (
        "Drag",
        "Put a peg in any hole, from the palette or from a row. Drag it off to take it out.",
    ),
    ("Enter", "Play the row."),
    ("Backspace", "Take back the last peg."),
    ("← → ↑ ↓", "Move along the row, and change a peg."),
    (
        "Space",
        "Hold a peg, so that it stays for the next row. A right click does the same.",
    ),
    (
        "-",
        "Cross off the next colour that you pick, as a note to yourself. A right click does the same.",
    ),
    ("=", "Copy the last row. A row's number copies that row."),
    ("!", "Take a hint. A second one says more."),
    (">", "Have the next step of what the rows prove explained."),
    ("#", "See what each hole can still hold."),
];

const MARKING_KEYS: &[(&str, &str)] = &[
    ("Tap or type", "Give the two counts, one after the other."),
    ("=", "Mark every peg as right."),
    ("Enter", "Give the answer."),
    (
        "Backspace",
        "Clear the counts. To change an earlier row, tap its number.",
    ),
    ("L", "List the codes that still fit."),
    (
        "! > #",
        "A hint, the next step of what the rows prove, and what each hole can still hold.",
    ),
];

pub(super) fn parts(play: &CodePlay) -> Parts {
    let (board, scene) = (&play.board, play.scene());
    Parts {
        title: scene.title.clone(),
        subtitle: scene.subtitle.clone(),
        stage: rows::board(play),
        talk: talk::talk(play),
        dock: dock::dock(play),
        rules: board.help(),
        keys: match play.editor.tool(scene) {
            Tool::Draft => DRAFT_KEYS,
            Tool::Marking => MARKING_KEYS,
        },
        stake: (board.can_be_given_up() && board.phase() != Phase::Over).then_some(
            match scene.role {
                _ if scene.maker.is_some() => "the whole match",
                Role::Solving => "the puzzle",
                _ => "the game",
            },
        ),
        is_won: scene.on(Topic::Win).next().is_some(),
    }
}

/// What the player has in hand, if they have anything to do.
fn tool(play: &CodePlay) -> Option<Tool> {
    let is_playing = !matches!(play.board.phase(), Phase::Over | Phase::ComputerWatched);
    is_playing.then(|| play.editor.tool(play.scene()))
}
