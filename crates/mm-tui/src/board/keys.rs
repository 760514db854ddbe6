//! The keys of a board of rows, and what each means. While a row is being built no command is a
//! letter or a digit, so none can collide with a colour.

use mm_config::{Colour, PaletteKind};
use mm_play::{Action, DraftEdit, Edit, MarkingEdit, Need, Phase, Playable, Role, Sequel, Tool};

use super::BoardScreen;
use crate::input::{Input, Key, Target};
use crate::screen::Shortcut;

const ERASE: Shortcut = Shortcut::button("Bksp", "erase", Key::Backspace);
const HINT: Shortcut = Shortcut::button("!", "hint", Key::Char('!'));
const WHY: Shortcut = Shortcut::button(">", "why", Key::Char('>'));
const GRID: Shortcut = Shortcut::button("#", "grid", Key::Char('#'));
const PRACTISE: Shortcut = Shortcut::button("p", "practise", Key::Char('p'));

/// What an input asks for.
pub(super) enum Meaning {
    Edit(Edit),
    Act(Action),
    Follow(Sequel),
    Practise,
}

fn sequel_key(role: Role, sequel: Sequel) -> Shortcut {
    match (sequel, role) {
        (Sequel::Review, _) => Shortcut::button("Tab", "review", Key::Tab),
        (Sequel::NextGame, _) => Shortcut::button("Enter", "next game", Key::Enter),
        (_, Role::Solving | Role::Practising) => Shortcut::button("Enter", "next", Key::Enter),
        _ => Shortcut::button("Enter", "play again", Key::Enter),
    }
}

fn marking_edit(input: Input) -> Option<MarkingEdit> {
    Some(match input {
        Input::Key(Key::Char(digit @ '0'..='9')) => MarkingEdit::Type(digit as u8 - b'0'),
        Input::Key(Key::Char('=')) => MarkingEdit::AllRight,
        Input::Key(Key::Up | Key::Down) => MarkingEdit::Switch,
        Input::Key(key @ (Key::Left | Key::Right)) => MarkingEdit::Step(key.direction()),
        Input::Key(Key::Tab) => MarkingEdit::NextRow,
        Input::Key(Key::Backspace) => MarkingEdit::Erase,
        Input::Click(Target::Count(count, number)) => MarkingEdit::Set(count, number),
        Input::Click(Target::Row(number)) => MarkingEdit::PickRow(number),
        _ => return None,
    })
}

impl BoardScreen {
    pub(super) fn tool(&self) -> Tool {
        self.editor.tool(self.scene())
    }

    pub(super) fn meaning(&self, input: Input) -> Option<Meaning> {
        match (self.board().phase(), input, self.tool()) {
            (Phase::Over, Input::Key(Key::Char('r' | 'R')), _) => {
                Some(Meaning::Follow(Sequel::Review))
            }
            (Phase::Over, Input::Key(Key::Char('p' | 'P')), _) => Some(Meaning::Practise),
            (Phase::Over, Input::Key(key), _) => {
                let mut sequels = self.scene().sequels.iter().copied();
                sequels
                    .find(|&sequel| sequel_key(self.scene().role, sequel).key == Some(key))
                    .map(Meaning::Follow)
            }
            (Phase::Over | Phase::ComputerWatched, ..) => None,
            (_, Input::Key(Key::Enter), _) => Some(Meaning::Edit(Edit::Submit)),
            (_, Input::Key(Key::Char('+')), _) => Some(Meaning::Edit(Edit::OwnGuess)),
            (_, Input::Key(Key::Char('!')), _) | (_, Input::Key(Key::Tab), Tool::Draft) => {
                Some(Meaning::Act(Action::Hint))
            }
            (_, Input::Key(Key::Char('>')), _) => Some(Meaning::Act(Action::Why)),
            (_, Input::Key(Key::Char('#')), _) => Some(Meaning::Act(Action::Grid)),
            (_, Input::Key(Key::Char('l' | 'L')), Tool::Marking) => {
                Some(Meaning::Act(Action::List))
            }
            (_, _, Tool::Marking) => {
                marking_edit(input).map(|edit| Meaning::Edit(Edit::Marking(edit)))
            }
            (_, Input::Key(Key::Char(typed)), Tool::Draft)
                if typed.is_alphanumeric() || typed == Colour::BLANK =>
            {
                Some(Meaning::Edit(Edit::Symbol(typed)))
            }
            (_, _, Tool::Draft) => self
                .draft_edit(input)
                .map(|edit| Meaning::Edit(Edit::Draft(edit))),
        }
    }

    fn draft_edit(&self, input: Input) -> Option<DraftEdit> {
        let rows = &self.scene().rows;
        Some(match input {
            Input::Key(key @ (Key::Left | Key::Right)) => DraftEdit::Move(key.direction()),
            Input::Key(key @ (Key::Up | Key::Down)) => DraftEdit::Cycle(key.direction()),
            Input::Key(Key::Backspace) => DraftEdit::Erase,
            Input::Key(Key::Delete) => DraftEdit::Clear,
            Input::Key(Key::Char(' ')) => DraftEdit::Hold,
            Input::Key(Key::Char('-')) => DraftEdit::CrossOffNext,
            Input::Key(Key::Char('=')) => DraftEdit::Copy(rows.last()?.guess),
            Input::Click(Target::Row(number)) => DraftEdit::Copy(rows.get(number.index())?.guess),
            Input::Click(Target::Colour(peg)) => DraftEdit::Choose(peg),
            Input::RightClick(Target::Colour(peg)) => DraftEdit::CrossOff(peg),
            Input::Click(Target::Hole(at)) => DraftEdit::MoveTo(at),
            Input::RightClick(Target::Hole(at)) => DraftEdit::HoldAt(at),
            _ => return None,
        })
    }

    pub(super) fn keys(&self) -> Vec<Shortcut> {
        let scene = self.scene();
        let place = match scene.variant.palette().kind() {
            PaletteKind::Digits => Shortcut::note("0-9", "place"),
            _ => Shortcut::note("A-Z", "place"),
        };
        let own_guess = |action| {
            (scene.role == Role::Assisted).then_some(Shortcut::button("+", action, Key::Char('+')))
        };
        match (self.board().phase(), self.tool()) {
            (Phase::Over | Phase::ComputerWatched, _) => (scene
                .sequels
                .iter()
                .copied()
                .map(|sequel| sequel_key(scene.role, sequel))
                .chain(self.aftermath.practice.as_ref().map(|_| PRACTISE))
                .chain([Shortcut::LEAVE]))
            .collect(),
            _ if scene.need == Need::Secret => {
                vec![
                    place,
                    Shortcut::button("Enter", "hide it", Key::Enter),
                    ERASE,
                    Shortcut::LEAVE,
                ]
            }
            (_, Tool::Marking) => [
                Shortcut::note("0-9", "both counts"),
                Shortcut::button("Enter", "answer", Key::Enter),
            ]
            .into_iter()
            .chain(own_guess("own guess"))
            .chain([
                Shortcut::LEAVE,
                Shortcut::note("←↑↓→", "change"),
                Shortcut::button("=", "all right", Key::Char('=')),
                Shortcut::button("Tab", "fix a row", Key::Tab),
                Shortcut::button("Bksp", "undo", Key::Backspace),
                Shortcut::button("l", "list", Key::Char('l')),
                HINT,
                WHY,
                GRID,
            ])
            .collect(),
            (_, Tool::Draft) => [place, Shortcut::button("Enter", "guess", Key::Enter), ERASE]
                .into_iter()
                .chain(own_guess("back to feedback"))
                .chain([
                    HINT,
                    Shortcut::LEAVE,
                    WHY,
                    GRID,
                    Shortcut::note("←→", "move"),
                    Shortcut::note("↑↓", "change"),
                    Shortcut::button("=", "copy last row", Key::Char('=')),
                    Shortcut::button("Space", "hold", Key::Char(' ')),
                    Shortcut::button("-", "cross off", Key::Char('-')),
                ])
                .collect(),
        }
    }

    pub(super) fn more_keys(&self) -> Vec<Shortcut> {
        let notes: &[(&str, &str)] = match self.tool() {
            Tool::Marking => &[("Click", "a count to set it, or a row to fix it")],
            Tool::Draft => &[
                ("Del", "empty this hole"),
                ("Space", "hold this peg, so that it stays for the next row"),
                (
                    "-",
                    "cross off the colour that you type next, as a note to yourself",
                ),
                ("!", "hint, as Tab does; a second one says more"),
                (
                    "Click",
                    "a colour to place it, a hole to go there, a row to copy it",
                ),
                (
                    "Right click",
                    "a hole to hold its peg, a colour to cross it off",
                ),
            ],
        };
        let scrolling = ("PgUp PgDn", "scroll a long board; so does the wheel");
        ([scrolling].iter().chain(notes))
            .map(|&(keys, action)| Shortcut::note(keys, action))
            .collect()
    }
}
