//! Drawing what stands beside the board: the palette or the feedback keys, and the messages.

use mm_config::PaletteKind;
use mm_config::text::counted;
use mm_core::{Peg, Status};
use mm_io::{Line, Tone};
use mm_play::Turn;
use mm_records::Outcome;
use ratatui::layout::Rect;

use super::CodeScreen;
use crate::canvas::{Canvas, wrap};
use crate::input::{Key, Target};
use crate::sitting::{Phase, Played};

impl CodeScreen {
    pub(super) fn draw_panel(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let used = match self.game().phase() {
            Phase::Over => 0,
            _ if self.is_marking() => self.draw_counts(canvas, area),
            _ => self.draw_palette(canvas, area),
        };
        let title = match (self.game().phase(), self.game().round().status()) {
            (Phase::Over, _) => "Game over".to_owned(),
            (_, Status::Open { guesses_left }) => {
                format!("{} left", counted(guesses_left, "guess"))
            }
            _ => String::new(),
        };
        let inside = canvas.frame(
            Rect {
                y: area.y + used,
                height: area.height.saturating_sub(used),
                ..area
            },
            &title,
        );
        let messages = [self.sitting.alert(), self.messages()].concat();
        canvas.text(inside, &messages);
        if wrap(&messages, inside.width).len() > inside.height.into() {
            canvas.button(
                inside.x,
                area.bottom() - 1,
                &Line::new().toned(Tone::Accent, " ▼ ? for all "),
                Target::Button(Key::Char('?')),
            );
        }
        if self.sitting.is_busy() {
            canvas.put(
                inside.x,
                area.bottom() - 1,
                &Line::new().faint(" thinking "),
            );
        }
    }

    /// Draws the colours, with names and air if there is room, and gives the lines that it took.
    fn draw_palette(&self, canvas: &mut Canvas<'_>, area: Rect) -> u16 {
        let (variant, room) = (self.game().variant(), usize::from(area.width - 4));
        let swatch = |peg: Peg| match self.crossed.contains(&peg) {
            true => Line::new().faint(format!("×{}×", variant.palette().colour(peg).symbol())),
            false => mm_view::peg(variant, peg),
        };
        let name = |peg: Peg| {
            Line::new().toned(
                if self.crossed.contains(&peg) {
                    Tone::Faint
                } else {
                    Tone::Plain
                },
                format!(" {} ", variant.palette().colour(peg).name()),
            )
        };
        let named: Vec<Line> = variant
            .rules()
            .palette()
            .map(|peg| swatch(peg).then(name(peg)))
            .collect();
        let shape = |entries: &[Line], gap: usize| {
            let pitch = entries.iter().map(Line::width).max().unwrap_or(0) + gap;
            let across = ((room + gap) / pitch).max(1);
            (pitch, across, entries.len().div_ceil(across))
        };
        let has_names = variant.palette().kind() != PaletteKind::Digits
            && shape(&named, 1).0 <= room
            && shape(&named, 1).2 <= usize::from(area.height / 4);
        let entries = if has_names {
            named
        } else {
            variant.rules().palette().map(swatch).collect()
        };
        let (pitch, across, down) = shape(&entries, usize::from(room > 20));
        let leading = if 2 * down <= usize::from(area.height / 4) {
            2
        } else {
            1
        };
        let height = ((down - 1) * leading + 3) as u16;
        let title = if self.crossing {
            "Cross off which?".to_owned()
        } else {
            format!("The {}s", variant.colour_word())
        };
        let inside = canvas.frame(
            Rect {
                height: height.min(area.height),
                ..area
            },
            &title,
        );
        for (peg, entry) in variant.rules().palette().zip(&entries) {
            let (x, y) = (peg.index() % across * pitch, peg.index() / across * leading);
            canvas.button(
                inside.x + x as u16,
                inside.y + y as u16,
                entry,
                Target::Colour(peg),
            );
        }
        height
    }

    /// Draws a line of numbers to choose from for each mark, and gives the lines that it took.
    fn draw_counts(&self, canvas: &mut Canvas<'_>, area: Rect) -> u16 {
        let (variant, across) = (self.game().variant(), (area.width - 4) / 3);
        let each = 1 + (variant.rules().pegs() as u16 + 1).div_ceil(across);
        let inside = canvas.frame(
            Rect {
                height: 2 * each + 2,
                ..area
            },
            &format!("Row {}", self.focus()),
        );
        for (field, (mark, word)) in ['●', '○']
            .into_iter()
            .zip(variant.terms().marks())
            .enumerate()
        {
            let (top, pointer) = (
                inside.y + field as u16 * each,
                if field == self.marking.field() {
                    "▸"
                } else {
                    " "
                },
            );
            canvas.put(
                inside.x - 1,
                top,
                &Line::new()
                    .toned(Tone::Accent, pointer)
                    .plain(format!(" {mark} {word}")),
            );
            for count in 0..=variant.rules().pegs() as u8 {
                let chosen = count == self.marking.counts()[field];
                let line = if chosen {
                    Line::new().strong(format!("[{count}]"))
                } else {
                    Line::new().toned(Tone::Accent, format!(" {count} "))
                };
                canvas.button(
                    inside.x + u16::from(count) % across * 3,
                    top + 1 + u16::from(count) / across,
                    &line,
                    Target::Count(field, count),
                );
            }
        }
        2 * each + 2
    }

    /// Paragraphs, the most pressing first, since the last may not fit.
    pub(super) fn messages(&self) -> Vec<Line> {
        let (game, variant) = (self.game(), self.game().variant());
        let texts = |lines: Vec<String>| lines.into_iter().map(Line::from).collect::<Vec<_>>();
        let [exact, misplaced] = variant.terms().marks();
        let legend = vec![
            Line::new().faint(format!("● {exact}: right place")),
            Line::new().faint(format!("○ {misplaced}: wrong place")),
        ];
        let paragraphs: Vec<Vec<Line>> = match game.turn() {
            Turn::Over(outcome) => {
                let tone = if outcome == Outcome::Won {
                    Tone::Good
                } else {
                    Tone::Strong
                };
                let record = game.final_record().map(|ended| {
                    Line::new().faint(ended.id.map_or_else(
                        || "Not saved.".to_owned(),
                        |id| format!("This is game {id}."),
                    ))
                });
                let review = match &self.review {
                    Some(Ok(review)) => mm_view::verdict(variant, review, game.seat()),
                    Some(Err(error)) => vec![error.to_string().into()],
                    None => Vec::new(),
                };
                vec![
                    vec![Line::new().toned(tone, game.conclusion().unwrap_or_default())],
                    texts(game.share()),
                    texts(self.daily_standing.iter().cloned().collect()),
                    review,
                    record.into_iter().collect(),
                ]
            }
            Turn::Mend(diagnosis) => vec![
                texts(diagnosis.describe(variant)),
                vec![Line::new().faint("Tab picks a row, and Enter changes it.")],
            ],
            Turn::Hide => vec![vec![
                Line::new().strong("Maker, enter the secret. It is not shown."),
            ]],
            _ => {
                let hints = game
                    .hints()
                    .iter()
                    .rev()
                    .map(|hint| vec![Line::new().toned(Tone::Accent, "Hint: ").plain(hint)]);
                let secret = game
                    .shown_secret()
                    .map(|secret| format!("Secret: {}", variant.write_code(secret)));
                let rows = game.round().rows();
                let last = rows.last().map(|row| {
                    format!(
                        "Row {}: {}",
                        rows.len(),
                        variant.terms().describe(row.feedback)
                    )
                });
                [texts(
                    secret
                        .into_iter()
                        .chain(last)
                        .chain(game.fallback())
                        .collect(),
                )]
                .into_iter()
                .chain(hints)
                .chain([texts(game.briefing().into_iter().collect()), legend])
                .collect()
            }
        };
        paragraphs
            .into_iter()
            .filter(|lines| !lines.is_empty())
            .collect::<Vec<_>>()
            .join(&Line::new())
    }
}
