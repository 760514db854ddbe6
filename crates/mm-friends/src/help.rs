//! Hints between people. They are off unless chosen, and an ending says who took any.

use mm_screen::{Action, Command, FieldId, RowsView, Scene};
use mm_session::{Asker, Context, Refusal};
use mm_words::{Text, say};

/// Refuses a question for the coach. Notes are the player's own, and pass.
pub(crate) fn refuse_help(action: Action) -> Result<(), Refusal> {
    match action.is_a_question() && !matches!(action, Action::Note(_)) {
        true => Err(Refusal::Because(say!("hints-are-off"))),
        false => Ok(()),
    }
}

/// Takes every command that asks the coach off `scene`.
pub(crate) fn withdraw_help(scene: &mut Scene<RowsView>) {
    scene.commands.retain(|entry| {
        entry.command != Command::Check && !Action::from(entry.command).is_a_question()
    });
}

/// `Ann took 2 hints.`, unless they took none.
pub fn hints_told(player: &Text, hints: u32) -> Option<Text> {
    (hints > 0).then(|| say!("took-hints", player, hints))
}

/// Asks whether two people want hints. The line game has an option instead, as a script may be answering.
pub(crate) fn ask_for_help(context: &Context, ask: &mut Asker) -> bool {
    context.is_on_a_screen() && ask.switch(FieldId("hints"), say!("allow-hints"), false)
}
