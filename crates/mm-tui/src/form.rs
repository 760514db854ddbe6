//! A form, with all its questions in sight.

use mm_io::{Line, Tone};
use mm_screen::{Direction, Field, InputError};
use mm_session::{Form, LineEnd};
use mm_words::{Text, say};
use ratatui::layout::{Rect, Size};

use crate::canvas::{Canvas, centred};
use crate::input::{Input, Key, Target};
use crate::screen::{Next, Screen, Shortcut};

const LABEL_WIDTH: usize = 21;

pub(crate) struct FormScreen {
    form: Form,
    at: usize,
    /// The question that typing goes on at; at first it starts afresh. It is kept here because
    /// asking the form for it has a whole puzzle read, which is too slow for each key of a paste.
    typing: Option<Field>,
    /// Why the form has just led nowhere.
    refusal: Option<InputError>,
}

impl FormScreen {
    pub(crate) fn new(form: Form) -> Self {
        Self {
            form,
            at: 0,
            typing: None,
            refusal: None,
        }
    }

    fn step(&mut self, index: usize, direction: Direction) {
        if let Some(field) = self.form.fields().get(index).cloned() {
            self.form = self.form.stepped(&field, direction);
            // The answer may have brought other questions before this one.
            self.at = (self.form.fields().iter().position(|it| it.id == field.id)).unwrap_or(index);
        }
    }

    fn edit(&mut self, field: &Field, key: Key) {
        let mut text = field.value.clone();
        match key {
            Key::Char(typed) if self.typing.is_none() => text = typed.into(),
            Key::Char(typed) => text.push(typed),
            Key::Backspace => drop(text.pop()),
            _ => {}
        }
        if !field.takes_text() {
            self.form = (self.form.answered(field.id, &text)).unwrap_or(self.form.clone());
            return;
        }
        self.write(field, text);
    }

    fn write(&mut self, field: &Field, text: String) {
        self.form = self.form.with_value(field, &text);
        let mut typed = field.clone();
        typed.value = text;
        self.typing = Some(typed);
    }

    fn draw_field(&self, canvas: &mut Canvas<'_>, row: Rect, index: usize, field: &Field) {
        let (pointer, tone) = if index == self.at {
            ("▸ ", Tone::Strong)
        } else {
            ("  ", Tone::Plain)
        };
        let arrow = |text: &str| Line::new().toned(Tone::Accent, text);
        // The end of a long answer is where the typing is.
        let room = usize::from(row.width).saturating_sub(LABEL_WIDTH + 7);
        let view = canvas.view;
        let whole = view.words(field.value_text()).replace('\n', "; ");
        let ends = whole.char_indices().rev().map(|(start, _)| &whole[start..]);
        let value = ends
            .take_while(|&end| Line::from(end).width() <= room)
            .last()
            .unwrap_or_default();
        let parts = [
            (
                arrow(pointer)
                    .then(view.toned(tone, &field.label))
                    .padded(LABEL_WIDTH),
                Target::Item(index),
            ),
            (arrow(" ‹ "), Target::Adjust(index, Direction::Back)),
            (
                Line::new().toned(tone, value).padded(8),
                Target::Item(index),
            ),
            (arrow(" › "), Target::Adjust(index, Direction::On)),
            (view.faint(field.about()), Target::Item(index)),
        ];
        (parts.into_iter()).fold(row.x, |x, (line, target)| {
            canvas.button(x, row.y, &line, target).right()
        });
    }
}

impl Screen for FormScreen {
    fn title(&self) -> Text {
        self.form.title.clone()
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        let takes_text = (self.form.fields().get(self.at)).is_some_and(Field::takes_text);
        vec![
            Shortcut::choose(),
            Shortcut::note(
                "←→",
                if takes_text {
                    say!("key-change-or-type")
                } else {
                    say!("key-change")
                },
            ),
            Shortcut::button("Enter", say!("key-go-on"), Key::Enter),
            Shortcut::back(),
        ]
    }

    /// It goes to the question in hand, or else to the first that takes text.
    fn takes_paste(&mut self, text: &str) -> bool {
        let fields = self.form.fields().to_vec();
        let mut places = [self.at].into_iter().chain(0..fields.len());
        let Some(at) = places.find(|&at| fields.get(at).is_some_and(Field::takes_text)) else {
            return false;
        };
        let typed = self.typing.take().map(|it| it.value).unwrap_or_default();
        // A puzzle that is pasted is whole, as if an empty line had ended it.
        let end = if fields[at].takes_lines() && text.trim().contains('\n') {
            "\n"
        } else {
            ""
        };
        (self.at, self.refusal) = (at, None);
        self.write(&fields[at], typed + text.trim_end() + end);
        true
    }

    fn is_typing(&self) -> bool {
        self.typing.is_some()
    }

    fn takes(&self, _: char) -> bool {
        true
    }

    fn needs(&self) -> Size {
        Size::new(40, self.form.fields().len() as u16 + 5)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        // Its top stays where it is when an answer brings more questions.
        let (area, fields, view) = (centred(area, 78, 19), self.form.fields(), canvas.view);
        for ((index, field), row) in fields.iter().enumerate().zip(area.rows()) {
            self.draw_field(canvas, row, index, field);
        }
        let y = area.y + fields.len() as u16 + 1;
        let below = Rect::new(
            area.x + 2,
            y,
            area.width - 2,
            area.bottom().saturating_sub(y),
        );
        let rules = match self.refusal.clone().map_or_else(|| self.form.check(), Err) {
            Ok(rules) => rules,
            Err(reason) => {
                canvas.text(below, &[view.toned(Tone::Bad, reason)]);
                return;
            }
        };
        let preview = rules.map(|variant| {
            [
                mm_view::pegs(variant),
                view.faint(variant.caption()),
                Line::new(),
            ]
        });
        let rest = canvas.text(below, preview.as_ref().map_or(&[], |lines| lines));
        if !rest.is_empty() {
            let button =
                Line::new().toned(Tone::Good, format!("[ {} ]", view.words(&self.form.verb)));
            canvas.button(rest.x, rest.y, &button, Target::Button(Key::Enter));
            let rest = canvas.text(rest, &[Line::new(), Line::new()]);
            canvas.text(rest, &view.blocks(self.form.reading()));
        }
    }

    fn handle(&mut self, input: Input) -> Next {
        self.refusal = None;
        if let (Input::Key(key @ Key::Char(_)), Some(field)) = (input, self.typing.clone()) {
            self.edit(&field, key);
            return Next::Stay;
        }
        let fields = self.form.fields().to_vec();
        match (input, fields.get(self.at)) {
            (Input::Key(key @ (Key::Char(_) | Key::Backspace)), Some(field))
                if key != Key::Char(' ') =>
            {
                self.edit(field, key);
                return Next::Stay;
            }
            (Input::Key(Key::Enter), Some(field))
                if field.takes_lines()
                    && self.typing.is_some()
                    && self.form.after_a_line() != LineEnd::Done =>
            {
                if !field.value.ends_with('\n') {
                    self.edit(field, Key::Char('\n'));
                }
                return Next::Stay;
            }
            (Input::Key(key @ (Key::Up | Key::Down | Key::Tab)), _) => {
                self.at = key.direction().step(self.at, fields.len());
            }
            (Input::Key(key @ (Key::Left | Key::Right | Key::Char(' '))), _) => {
                self.step(self.at, key.direction())
            }
            (Input::Click(Target::Adjust(index, direction)), _) => self.step(index, direction),
            (Input::Click(Target::Item(index)), _) if index < fields.len() => self.at = index,
            (Input::Key(Key::Enter), _) => match self.form.submit() {
                Ok(destination) => return Next::GoInstead(destination),
                Err(reason) => self.refusal = Some(reason),
            },
            (Input::Key(Key::Escape), _) => return Next::Close,
            _ => {}
        }
        self.typing = None;
        Next::Stay
    }
}
