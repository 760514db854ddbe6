//! Games side by side, and a link with its QR code.

use mm_io::Line;
use mm_screen::{ShareLink, ShownGame};

use crate::board::marked_code;
use crate::{Renderer, marks};

/// Games go side by side as far as this many columns allow.
const WIDTH: usize = 78;
const GAP: usize = 3;

impl Renderer {
    /// The title of `game`, its rows without their words, and any remark.
    pub fn shown_game(self, game: &ShownGame) -> Vec<Line> {
        let rows = game.rows.iter().map(|row| {
            marked_code(&game.variant, *row)
                .plain(" ")
                .then(marks(&game.variant, row.feedback))
        });
        let remark = game.remarks.iter().map(|remark| self.faint(remark));
        [self.strong(&game.title)]
            .into_iter()
            .chain(rows)
            .chain(remark)
            .collect()
    }

    pub(crate) fn games(self, games: &[ShownGame]) -> Vec<Line> {
        let columns: Vec<Vec<Line>> = games.iter().map(|game| self.shown_game(game)).collect();
        let pitch = columns.iter().flatten().map(Line::width).max().unwrap_or(0) + GAP;
        let band = |band: &[Vec<Line>]| {
            let line = |index: usize| {
                let cells = band
                    .iter()
                    .zip(0..)
                    .filter_map(|(column, place)| Some((column.get(index)?, place)));
                cells.fold(Line::new(), |line, (cell, place)| {
                    line.padded(place * pitch).then(cell.clone())
                })
            };
            (0..band.iter().map(Vec::len).max().unwrap_or(0))
                .map(line)
                .collect::<Vec<_>>()
        };
        let bands: Vec<Vec<Line>> = columns
            .chunks(((WIDTH + GAP) / pitch).max(1))
            .map(band)
            .collect();
        bands.join(&Line::new())
    }

    /// The QR code of `link`, two modules to a character. The light ones are inked, for a dark terminal.
    pub fn qr_code(self, link: &ShareLink) -> Vec<Line> {
        let line = |rows: &[Vec<bool>]| {
            let glyph = |x: usize| match (rows[0][x], rows.get(1).is_none_or(|row| row[x])) {
                (false, false) => '█',
                (false, true) => '▀',
                (true, false) => '▄',
                (true, true) => ' ',
            };
            Line::from((0..rows[0].len()).map(glyph).collect::<String>())
        };
        link.qr_code()
            .unwrap_or_default()
            .chunks(2)
            .map(line)
            .collect()
    }
}
