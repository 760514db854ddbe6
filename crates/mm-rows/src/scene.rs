//! The parts of a scene that every board of rows has.

use mm_config::Variant;
use mm_core::Row;
use mm_screen::{Action, Command, CommandEntry, RowSource, RowsView, Scene, Turn};
use mm_words::{Text, ToText, say};

use crate::words::rules_in_full;

/// A board at which the player guesses, with its rules and its prompt, and no command yet.
pub fn rows_scene(title: Text, variant: &Variant, rows: &[Row], turn: Turn) -> Scene<RowsView> {
    let mut scene = Scene::new(title, RowsView::new(variant, rows, turn));
    (scene.subtitle, scene.caption) = (variant.to_text(), variant.caption());
    scene.rules = rules_in_full(variant);
    match turn {
        Turn::Hide => {
            ask_for_secret(&mut scene, say!("maker"));
            scene.instruction = Some(say!("friend-sets-out-secret"));
        }
        Turn::Mend => scene.prompt = say!("prompt-mend"),
        Turn::Answer(guess) => {
            scene.prompt = say!("feedback-for", guess = variant.code_text(guess));
            scene.instruction = Some(say!("question", text = scene.prompt));
        }
        _ => scene.prompt = say!("guess-number", number = scene.view.next_row()),
    }
    scene
}

/// The same for `rows` that are set at the start, with room for one answer under them.
pub fn given_rows_scene(
    title: Text,
    variant: &Variant,
    rows: &[Row],
    turn: Turn,
) -> Scene<RowsView> {
    let mut scene = rows_scene(title, variant, rows, turn);
    (scene.view.source, scene.view.room) = (RowSource::Given, rows.len() + 1);
    if turn == Turn::Guess {
        scene.prompt = say!("prompt-answer");
    }
    scene
}

/// Has `scene` ask `maker` for the secret, if it is waiting for one.
pub fn ask_for_secret(scene: &mut Scene<RowsView>, maker: impl ToText) {
    if scene.view.turn == Turn::Hide {
        scene.prompt = say!("prompt-secret", maker);
        scene.instruction = Some(say!("set-out-secret", maker));
    }
}

/// Offers help and notes to a player who guesses. `hint` says what Hint does, and `cost` what a
/// question would cost now.
pub fn offer_to_guesser(
    scene: &mut Scene<RowsView>,
    hint: Text,
    cost: impl Fn(Action) -> Option<Text>,
) {
    let entry =
        |command: Command, action: Action| CommandEntry::from(command).costing(cost(action));
    // Checking any row costs what any other question does.
    scene.offer([
        entry(Command::Check, Action::Why),
        entry(Command::Hint, Action::Hint).described(hint),
        entry(Command::Why, Action::Why),
        entry(Command::Grid, Action::Grid),
    ]);
    scene.offer([Command::Hold, Command::CrossOff]);
}

/// Offers Undo and help, all free, to a player who gives feedback.
pub fn offer_to_scorer(scene: &mut Scene<RowsView>) {
    use Command::{Grid, Hint, List, Undo, Why};
    scene.offer([Undo, Hint, Why, Grid, List]);
}
