//! The answer to a question of the player's, with what is drawn under it.

use mm_config::Variant;
use mm_io::{Line, Tone};
use mm_screen::{Block, Reply};

use crate::{Renderer, possibilities};

impl Renderer {
    /// The sentence of `reply`, and then its argument, chart or grid. A line that is only supposed has a
    /// bar before it.
    pub fn reply(self, variant: &Variant, reply: &Reply) -> Vec<Line> {
        let sentence = (!reply.text.is_empty()).then(|| self.plain(&reply.text));
        let argument = reply
            .lines
            .iter()
            .zip(1..)
            .map(|(line, number): (_, usize)| {
                let margin = Line::new().faint(format!("{number:>2} "));
                match line.is_supposed {
                    true => margin
                        .toned(Tone::Accent, "│ ")
                        .hanging()
                        .then(self.faint(&line.text)),
                    false => margin.hanging().then(self.plain(&line.text)),
                }
            });
        (sentence.into_iter().chain(argument))
            .chain(self.blocks(&Block::splits(variant, &reply.splits, &[])))
            .chain(possibilities(variant, &reply.grid))
            .collect()
    }
}
