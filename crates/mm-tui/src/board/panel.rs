//! Drawing what stands beside the board: the palette or the feedback keys, and the messages.

use mm_config::PaletteKind;
use mm_core::{Peg, Scoring};
use mm_io::{Line, Tone};
use mm_screen::{Count, RowSource, Topic, Turn};
use mm_session::Tool;
use mm_view::Renderer;
use mm_words::{Text, say};
use ratatui::layout::Rect;

use super::RowsDrawing;
use crate::canvas::{Canvas, wrap};
use crate::input::{Key, Target};

impl RowsDrawing<'_> {
    pub(super) fn draw_panel(&self, canvas: &mut Canvas<'_>, area: Rect, alert: Vec<Line>) {
        let (used, title) = match (self.board.turn, self.tool()) {
            (Turn::Over(_), _) => (
                0,
                (self.board.source == RowSource::Played).then_some(say!("game-over")),
            ),
            (_, Tool::Marking) if self.board.variant.rules().scoring() == Scoring::Places => {
                (self.draw_places(canvas, area), self.board.countdown())
            }
            (_, Tool::Marking) => (self.draw_counts(canvas, area), self.board.countdown()),
            (_, Tool::Draft) => (self.draw_palette(canvas, area), self.board.countdown()),
        };
        let inside = canvas.frame(
            Rect {
                y: area.y + used,
                height: area.height.saturating_sub(used),
                ..area
            },
            title,
        );
        let messages = [
            alert,
            self.messages(canvas.view.within(inside.width.into())),
        ]
        .concat();
        // A long argument keeps in sight its newest line, and what Help gives next. The page of keys has the rest.
        let next = self
            .controller
            .what_help_gives_next()
            .map(|it| canvas.view.faint(it));
        let is_arguing = self
            .board
            .replies
            .last()
            .is_some_and(|reply| !reply.lines.is_empty());
        let last_wanted = messages
            .iter()
            .position(|line| is_arguing && next.as_ref() == Some(line));
        let skipped = last_wanted.map_or(0, |last| {
            wrap(&messages[..=last], inside.width)
                .len()
                .saturating_sub(inside.height.into())
        });
        let lines = wrap(&messages, inside.width);
        canvas.text(inside, &lines[skipped..]);
        if lines.len() > inside.height.into() {
            canvas.button(
                inside.x,
                area.bottom() - 1,
                &Line::new().toned(
                    Tone::Accent,
                    format!(" ▼ {} ", canvas.view.words(say!("for-all"))),
                ),
                Target::Button(Key::Char('?')),
            );
        }
        if self.is_busy {
            canvas.put(
                inside.x,
                area.bottom() - 1,
                &Line::new().faint(format!(" {} ", canvas.view.words(say!("thinking")))),
            );
        }
    }

    /// Draws the colours, with names and air if there is room, and gives the lines that it took.
    fn draw_palette(&self, canvas: &mut Canvas<'_>, area: Rect) -> u16 {
        let (variant, room) = (&self.board.variant, usize::from(area.width - 4));
        let view = canvas.view;
        let is_crossed =
            |peg: Peg| self.editor.draft().is_crossed(peg) || self.board.findings.is_out(peg);
        let swatch = |peg: Peg| match is_crossed(peg) {
            true => Line::new().faint(format!("×{}×", variant.palette().colour(peg).symbol())),
            false => mm_view::peg(variant, peg),
        };
        let name = |peg: Peg| {
            Line::new().toned(
                if is_crossed(peg) {
                    Tone::Faint
                } else {
                    Tone::Plain
                },
                format!(" {} ", view.words(variant.colour_text(peg))),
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
        let title = if self.editor.draft().is_crossing() {
            say!("cross-off-which")
        } else {
            say!("palette", kind = variant.kind())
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

    /// Draws each place with the mark that it has been given, and gives the lines that it took.
    fn draw_places(&self, canvas: &mut Canvas<'_>, area: Rect) -> u16 {
        let (rules, across) = (self.board.variant.rules(), ((area.width - 4) / 5).max(1));
        let height = (rules.pegs() as u16).div_ceil(across) + 2;
        let inside = canvas.frame(
            Rect { height, ..area },
            say!("row-number", row = self.editor.focus(self.board)),
        );
        for (sign, place) in mm_screen::marks(rules, self.editor.marking().feedback())
            .chars()
            .zip(0u16..)
        {
            let line = Line::new()
                .toned(Tone::Accent, format!("{}", (place + 1) % 10))
                .strong(format!("[{sign}]"));
            canvas.button(
                inside.x + place % across * 5,
                inside.y + place / across,
                &line,
                Target::Hole(place.into()),
            );
        }
        height
    }

    /// Draws a line of numbers to choose from for each mark, and gives the lines that it took.
    fn draw_counts(&self, canvas: &mut Canvas<'_>, area: Rect) -> u16 {
        let (variant, across) = (&self.board.variant, (area.width - 4) / 3);
        let each = 1 + (variant.rules().pegs() as u16 + 1).div_ceil(across);
        let counts = Count::under(variant.rules());
        let height = counts.len() as u16 * each + 2;
        let inside = canvas.frame(
            Rect { height, ..area },
            say!("row-number", row = self.editor.focus(self.board)),
        );
        let marking = self.editor.marking();
        let is_an_earlier_row = self.editor.focus(self.board) != self.board.next_row();
        let words = variant.terms().marks();
        for ((field, word), index) in counts.iter().copied().zip(words).zip(0..) {
            let (top, pointer) = (
                inside.y + index * each,
                if field == marking.focus() { "▸" } else { " " },
            );
            canvas.put(
                inside.x - 1,
                top,
                &Line::new().toned(Tone::Accent, pointer).plain(format!(
                    " {} {}",
                    field.glyph(),
                    canvas.view.words(word)
                )),
            );
            for count in 0..=variant.rules().pegs() as u8 {
                let chosen = (marking.is_touched() || is_an_earlier_row)
                    && count == field.of(marking.feedback());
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
        height
    }

    /// The answers of this turn, the newest first, and under that one what is known so far.
    fn replies(&self, view: Renderer) -> Vec<Vec<Line>> {
        let board = self.board;
        let mut paragraphs: Vec<_> = (board.replies.iter().rev())
            .map(|reply| view.reply(&board.variant, reply))
            .collect();
        let Some(newest) = paragraphs.first_mut() else {
            return paragraphs;
        };
        newest.extend(
            self.controller
                .what_help_gives_next()
                .map(|next| view.faint(next)),
        );
        if board.focus.is_some() {
            newest.push(view.faint(if board.is_supposing() {
                say!("supposed-so-far")
            } else {
                say!("known-so-far")
            }));
            newest.extend(mm_view::possibilities(
                &board.variant,
                &board.findings_supposed().grid(),
            ));
        }
        paragraphs
    }

    /// Paragraphs, the most pressing first, since the last may not fit.
    pub(super) fn messages(&self, view: Renderer) -> Vec<Line> {
        let board = self.board;
        let on = |topics: &[Topic]| -> Vec<Line> {
            let wanted = self.scene.on(topics);
            wanted.map(|message| view.message(message)).collect()
        };
        let aside = |text: Text| view.faint(text);
        let mut paragraphs = self.replies(view);
        if let Turn::Over(_) = board.turn {
            paragraphs.insert(
                0,
                on(&[Topic::Idea, Topic::Turn, Topic::Win, Topic::Ending]),
            );
            paragraphs.extend([on(&[Topic::Share]), on(&[Topic::Afterword])]);
            if let Some(recap) = self.controller.recap() {
                paragraphs.extend(view.paragraphs(&recap.afterword));
                paragraphs.push(view.blocks(&recap.appendix));
                paragraphs.extend(recap.review.iter().map(|review| match review {
                    Ok(review) => view.blocks(&review.summary()),
                    Err(error) => vec![view.plain(error)],
                }));
                paragraphs.push(view.blocks(&recap.standing));
            }
            paragraphs.push(Vec::from_iter(
                board
                    .secret
                    .map(|_| aside(say!("legend-earned", kind = board.variant.kind()))),
            ));
            paragraphs.push(
                self.scene
                    .record
                    .iter()
                    .map(|ended| aside(ended.whereabouts()))
                    .collect(),
            );
        } else {
            let instruction = self.controller.instruction().map(|text| view.strong(text));
            let price = self.controller.price_of_a_hint();
            paragraphs.insert(
                0,
                instruction
                    .or(board.news().map(|news| view.plain(news)))
                    .into_iter()
                    .collect(),
            );
            paragraphs.extend([on(&[Topic::Turn]), on(&[Topic::Briefing])]);
            paragraphs.push(board.legend().into_iter().chain(price).map(aside).collect());
        }
        if let Some(rivals) = &board.rivals {
            paragraphs.insert(1, view.shown_game(rivals.other()));
        }
        paragraphs.retain(|lines| !lines.is_empty());
        paragraphs.join(&Line::new())
    }
}
