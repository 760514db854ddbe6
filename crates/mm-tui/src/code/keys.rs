//! The keys of the code-breaking board. While a row is being built none is a letter or a digit,
//! so none can collide with a colour.

use mm_config::PaletteKind;

use mm_play::Turn;

use super::CodeScreen;
use crate::input::Key;
use crate::screen::Shortcut;
use crate::sitting::{Phase, Played};

const LEAVE: Shortcut = Shortcut::button("Esc", "leave", Key::Escape);

impl CodeScreen {
    pub(super) fn keys(&self) -> Vec<Shortcut> {
        let pegs = if self.game().variant().palette().kind() == PaletteKind::Digits {
            "0-9"
        } else {
            "A-Z"
        };
        match self.game().phase() {
            Phase::Over => {
                let again = self.game().daily().is_none().then_some(Shortcut::button(
                    "Enter",
                    "play again",
                    Key::Enter,
                ));
                let review = self
                    .game()
                    .round()
                    .rows()
                    .first()
                    .map(|_| Shortcut::button("Tab", "review", Key::Tab));
                again.into_iter().chain(review).chain([LEAVE]).collect()
            }
            Phase::ComputerWatched => vec![LEAVE],
            _ if self.game().turn() == Turn::Hide => vec![
                Shortcut::note(pegs, "place"),
                Shortcut::button("Enter", "hide it", Key::Enter),
                Shortcut::button("Bksp", "erase", Key::Backspace),
                LEAVE,
            ],
            _ if self.is_marking() => vec![
                Shortcut::note("0-9", "both counts"),
                Shortcut::button("Enter", "answer", Key::Enter),
                LEAVE,
                Shortcut::note("←↑↓→", "change"),
                Shortcut::button("=", "all right", Key::Char('=')),
                Shortcut::button("Tab", "fix a row", Key::Tab),
                Shortcut::button("Bksp", "undo", Key::Backspace),
            ],
            _ => vec![
                Shortcut::note(pegs, "place"),
                Shortcut::button("Enter", "guess", Key::Enter),
                Shortcut::button("Bksp", "erase", Key::Backspace),
                Shortcut::button("!", "hint", Key::Char('!')),
                LEAVE,
                Shortcut::note("←→", "move"),
                Shortcut::note("↑↓", "change"),
                Shortcut::button("=", "copy last row", Key::Char('=')),
                Shortcut::button("Space", "hold", Key::Char(' ')),
                Shortcut::button("-", "cross off", Key::Char('-')),
            ],
        }
    }

    pub(super) fn more_keys(&self) -> Vec<Shortcut> {
        let mut keys = vec![Shortcut::note(
            "PgUp PgDn",
            "scroll a long board; so does the wheel",
        )];
        if self.is_marking() {
            keys.push(Shortcut::note(
                "Click",
                "a count to set it, or a row to fix it",
            ));
        } else {
            keys.extend([
                Shortcut::note("Del", "empty this hole"),
                Shortcut::note("Space", "hold this peg, so that it stays for the next row"),
                Shortcut::note(
                    "-",
                    "cross off the colour that you type next, as a note to yourself",
                ),
                Shortcut::note(
                    "!",
                    "hint, as Tab does; the second of a turn offers a guess",
                ),
                Shortcut::note(
                    "Click",
                    "a colour to place it, a hole to go there, a row to copy it",
                ),
                Shortcut::note(
                    "Right click",
                    "a hole to hold its peg, a colour to cross it off",
                ),
            ]);
        }
        keys
    }
}
