//! The forms for a new game.

use mm_config::{Changes, ColourChoice, Preset};
use mm_core::{Mode, Repeats, Rules};
use mm_io::{Line, Tone};
use mm_play::{Breaker, Contender, GridSetup, Lobby, Maker, Setup};
use mm_tictactoe::Mark;
use ratatui::layout::{Rect, Size};

use crate::canvas::{Canvas, centred};
use crate::code::CodeScreen;
use crate::grid::GridScreen;
use crate::input::{Input, Key, Target, step};
use crate::screen::{Next, Screen, Shortcut};

/// A label, and a ring of values with a few words on each.
struct Field {
    label: &'static str,
    values: Vec<(String, &'static str)>,
    at: usize,
}

impl Field {
    fn new<T: ToString>(
        label: &'static str,
        values: impl IntoIterator<Item = T>,
        about: fn(&T) -> &'static str,
        chosen: impl ToString,
    ) -> Self {
        let values: Vec<_> = values
            .into_iter()
            .map(|value| (value.to_string(), about(&value)))
            .collect();
        Self {
            label,
            at: values
                .iter()
                .position(|value| value.0 == chosen.to_string())
                .unwrap_or(0),
            values,
        }
    }

    fn switch(label: &'static str, on: bool) -> Self {
        Self::new(label, ["no", "yes"], |_| "", if on { "yes" } else { "no" })
    }
}

enum Kind {
    Code(Vec<Preset>),
    TicTacToe,
}

pub(crate) struct Form {
    lobby: Lobby,
    kind: Kind,
    fields: Vec<Field>,
    at: usize,
}

/// The fields that a preset fills in.
fn rule_fields(rules: Rules) -> [Field; 5] {
    [
        Field::new("Pegs", 1..=Rules::MAX_PEGS, |_| "", rules.pegs()),
        Field::new("Colours", 2..=Rules::MAX_COLOURS, |_| "", rules.colours()),
        Field::new("Guesses", 1..=Rules::MAX_GUESSES, |_| "", rules.guesses()),
        Field::switch("Repeats", rules.repeats() == Repeats::Allowed),
        Field::switch("Hard mode", rules.mode() == Mode::Hard),
    ]
}

impl Form {
    pub(crate) fn code(lobby: Lobby) -> Self {
        let (presets, usual) = (lobby.presets(), lobby.variant(None).ok());
        let usual = presets
            .iter()
            .find(|preset| Some(&preset.variant) == usual.as_ref());
        let mut fields = vec![Field::new(
            "Preset",
            presets.iter().map(|preset| &preset.name),
            |_| "",
            usual.map_or("", |preset| &preset.name),
        )];
        fields.extend(rule_fields(
            usual
                .map(|preset| preset.variant.rules())
                .unwrap_or_default(),
        ));
        fields.push(Field::new(
            "Who hides",
            Maker::all(),
            |maker| maker.about(),
            Maker::default(),
        ));
        fields.push(Field::new(
            "Who guesses",
            Breaker::all(),
            |breaker| breaker.about(),
            Breaker::default(),
        ));
        Self {
            lobby,
            kind: Kind::Code(presets),
            fields,
            at: 0,
        }
    }

    pub(crate) fn tictactoe(lobby: Lobby) -> Self {
        let seat = |label, mark| {
            Field::new(
                label,
                Contender::all(),
                |seat| seat.about(),
                GridSetup::new(None, None).contender(mark),
            )
        };
        Self {
            lobby,
            kind: Kind::TicTacToe,
            fields: vec![seat("X, first", Mark::X), seat("O", Mark::O)],
            at: 0,
        }
    }

    /// The game that the fields of a code form describe, or why there is none.
    fn setup(&self, presets: &[Preset]) -> Result<Setup, String> {
        let [
            preset,
            pegs,
            colours,
            guesses,
            repeats,
            hard,
            maker,
            breaker,
        ] = std::array::from_fn(|index| self.fields[index].at);
        let base = &presets
            .get(preset)
            .ok_or("There is no preset to start from.")?
            .variant;
        let changes = Changes::new()
            .pegs(pegs + 1)
            .colours(
                Some(colours + 2)
                    .filter(|&count| count != base.rules().colours())
                    .map(ColourChoice::First),
            )
            .guesses(guesses + 1)
            .repeats([Repeats::Forbidden, Repeats::Allowed][repeats])
            .mode([Mode::Normal, Mode::Hard][hard]);
        let variant = changes
            .apply(base, self.lobby.registry())
            .map_err(|error| error.to_string())?;
        let setup = Setup::new(variant)
            .maker(Maker::all()[maker])
            .breaker(Breaker::all()[breaker]);
        setup
            .check()
            .map(|()| setup)
            .map_err(|error| error.to_string())
    }

    fn start(&self) -> Option<Box<dyn Screen>> {
        let seat = |index: usize| Some(Contender::all()[self.fields[index].at]);
        Some(match &self.kind {
            Kind::Code(presets) => Box::new(CodeScreen::new(
                self.lobby.start(self.setup(presets).ok()?).ok()?,
            )),
            Kind::TicTacToe => Box::new(GridScreen::new(
                self.lobby.start_grid(GridSetup::new(seat(0), seat(1))),
            )),
        })
    }

    fn adjust(&mut self, index: usize, key: Key) {
        self.at = index;
        let field = &mut self.fields[index];
        field.at = step(field.at, field.values.len(), key);
        if let (Kind::Code(presets), 0) = (&self.kind, index)
            && let Some(preset) = presets.get(field.at)
        {
            let rules = rule_fields(preset.variant.rules());
            self.fields.splice(1..=rules.len(), rules);
        }
    }
}

impl Screen for Form {
    fn title(&self) -> String {
        if matches!(self.kind, Kind::TicTacToe) {
            "Tic-Tac-Toe"
        } else {
            "Custom game"
        }
        .to_owned()
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        let buttons = [
            Shortcut::button("Enter", "start", Key::Enter),
            Shortcut::button("Esc", "back", Key::Escape),
        ];
        [
            Shortcut::note("↑↓", "choose"),
            Shortcut::note("←→", "change"),
        ]
        .into_iter()
        .chain(buttons)
        .collect()
    }

    fn needs(&self) -> Size {
        Size::new(40, self.fields.len() as u16 + 5)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let area = centred(area, 78, self.fields.len() as u16 + 8);
        for ((index, field), row) in self.fields.iter().enumerate().zip(area.rows()) {
            let (pointer, tone) = if index == self.at {
                ("▸ ", Tone::Strong)
            } else {
                ("  ", Tone::Plain)
            };
            let (value, about) = field
                .values
                .get(field.at)
                .map_or(("", ""), |(value, about)| (value, about));
            let label = canvas.button(
                row.x,
                row.y,
                &Line::new()
                    .toned(Tone::Accent, pointer)
                    .toned(tone, field.label)
                    .padded(13),
                Target::Item(index),
            );
            let less = canvas.button(
                label.right(),
                row.y,
                &Line::new().toned(Tone::Accent, " ‹ "),
                Target::Adjust(index, Key::Left),
            );
            let value = canvas.button(
                less.right(),
                row.y,
                &Line::new().toned(tone, value).padded(8),
                Target::Item(index),
            );
            let more = canvas.button(
                value.right(),
                row.y,
                &Line::new().toned(Tone::Accent, " › "),
                Target::Adjust(index, Key::Right),
            );
            canvas.put(more.right(), row.y, &Line::new().faint(about));
        }
        let below = area.y + self.fields.len() as u16 + 1;
        let below = Rect {
            x: area.x + 2,
            y: below,
            width: area.width - 2,
            height: area.bottom() - below,
        };
        let preview = match &self.kind {
            Kind::Code(presets) => self.setup(presets).map(|Setup { variant, .. }| {
                vec![
                    variant
                        .rules()
                        .palette()
                        .map(|peg| mm_view::peg(&variant, peg))
                        .collect(),
                    Line::new().faint(variant.to_string()),
                    Line::new(),
                ]
            }),
            Kind::TicTacToe => Ok(Vec::new()),
        };
        match preview {
            Ok(lines) => {
                let rest = canvas.text(below, &lines);
                if !rest.is_empty() {
                    canvas.button(
                        rest.x,
                        rest.y,
                        &Line::new().toned(Tone::Good, "[ Start ]"),
                        Target::Button(Key::Enter),
                    );
                }
            }
            Err(reason) => drop(canvas.text(below, &[Line::new().toned(Tone::Bad, reason)])),
        }
    }

    fn handle(&mut self, input: Input) -> Next {
        match input {
            Input::Key(key @ (Key::Up | Key::Down | Key::Tab)) => {
                self.at = step(self.at, self.fields.len(), key)
            }
            Input::Key(key @ (Key::Left | Key::Right | Key::Char(' '))) => {
                self.adjust(self.at, key)
            }
            Input::Click(Target::Adjust(index, key)) if index < self.fields.len() => {
                self.adjust(index, key)
            }
            Input::Click(Target::Item(index)) if index < self.fields.len() => self.at = index,
            Input::Key(Key::Enter) => return self.start().map_or(Next::Stay, Next::Replace),
            Input::Key(Key::Escape) => return Next::Close,
            _ => {}
        }
        Next::Stay
    }
}
